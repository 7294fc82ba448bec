//! What stands in the way of an action.

use super::action::Initiator;
use crate::code::DiplomacyCode;
use crate::pair::Pair;
use crate::scenario::CheckedAction;
use crate::state::{FULL_AUTONOMY, MAX_RELATIONS, World};
use crate::vocabulary::Verb;

impl World<'_> {
    /// Why an action can't be taken now, if it can't.
    pub(crate) fn obstacle(&self, action: &CheckedAction, initiator: Initiator) -> Option<DiplomacyCode> {
        let pair = action.pair();
        // The script needs nobody's consent.
        let needs_consent = initiator != Initiator::Script;
        match action.verb {
            _ if self.changes_nothing(action) => Some(DiplomacyCode::AlreadySo),
            Verb::SignPact if needs_consent && !self.would_sign(pair.reversed()) => Some(DiplomacyCode::PactRefused),
            Verb::BreakPact if !self.has_pact(pair, action.what) => Some(DiplomacyCode::NoPact),
            Verb::EndRivalry if !self.are_rivals(pair) => Some(DiplomacyCode::NoRivalry),
            Verb::LiftEmbargo if !self.ties[pair].has_embargo => Some(DiplomacyCode::NoEmbargo),
            Verb::ReduceAutonomy | Verb::GrantAutonomy if !self.is_overlord(pair) => Some(DiplomacyCode::NotSubject),
            Verb::DemandIndependence if !self.is_overlord(pair.reversed()) => Some(DiplomacyCode::NotOverlord),
            Verb::Subjugate if !self.may_subjugate(pair) => Some(DiplomacyCode::NotFree),
            verb if verb.opens_play() => self.obstacle_to_demand(pair),
            verb if verb.joins_play() => self.obstacle_to_joining(pair),
            _ => None,
        }
    }

    fn changes_nothing(&self, action: &CheckedAction) -> bool {
        let pair = action.pair();
        let actor = &self.countries[action.actor];
        let target = &self.countries[action.target];
        let tie = &self.ties[pair];
        match action.verb {
            Verb::ImproveRelations => tie.relations >= MAX_RELATIONS,
            Verb::DamageRelations => tie.relations <= -MAX_RELATIONS,
            Verb::SignPact => self.has_pact(pair, action.what),
            Verb::DeclareRivalry => self.are_rivals(pair),
            Verb::Embargo => tie.has_embargo,
            Verb::UnlockJournal => action.what.is_some_and(|entry| tie.journal.contains(&entry)),
            Verb::ChangeGovernment => action.what == Some(actor.ideology) || self.rules().ideologies.len() < 2,
            Verb::ChangeStrategy => action.what == Some(actor.strategy) || self.rules().strategies.len() < 2,
            Verb::ReduceAutonomy => self.is_overlord(pair) && target.autonomy <= 0.0,
            Verb::GrantAutonomy => self.is_overlord(pair) && target.autonomy >= FULL_AUTONOMY,
            _ => false,
        }
    }

    fn obstacle_to_demand(&self, pair: Pair) -> Option<DiplomacyCode> {
        if self.play_led_by(pair.from).is_some() || self.play_led_by(pair.to).is_some() {
            Some(DiplomacyCode::InPlay)
        } else if self.is_within(self.ties[pair].last_settlement, self.constants().truce_months) {
            Some(DiplomacyCode::Truce)
        } else {
            None
        }
    }

    fn obstacle_to_joining(&self, pair: Pair) -> Option<DiplomacyCode> {
        match self.play_led_by(pair.to) {
            None => Some(DiplomacyCode::NoPlay),
            Some(play) if play.involves(pair.from) => Some(DiplomacyCode::InPlay),
            Some(_) => None,
        }
    }

    /// Whether a country accepts a pact with another. Nobody signs for the reader's country.
    fn would_sign(&self, pair: Pair) -> bool {
        !self.are_rivals(pair)
            && self.campaign.player != Some(pair.from)
            && self.rules().signers.contains(&self.attitude(pair))
    }

    /// Without a kind, any pact will do.
    fn has_pact(&self, pair: Pair, kind: Option<usize>) -> bool {
        self.ties[pair].pacts.iter().any(|pact| kind.is_none_or(|kind| kind == pact.kind))
    }

    fn are_rivals(&self, pair: Pair) -> bool {
        self.countries[pair.from].rivals.contains(&pair.to)
    }

    fn is_overlord(&self, pair: Pair) -> bool {
        self.countries[pair.to].overlord == Some(pair.from)
    }
}
