//! What stands in the way of an action.

use duelab_input::Problem;

use crate::DiplomacyCode;
use crate::act::{Motive, Order};
use crate::vocabulary::Verb;
use crate::world::World;

impl World<'_> {
    /// Why an action can't be taken now. The script needs nobody's consent.
    pub(crate) fn obstacle(&self, order: &Order, motive: Motive) -> Option<Problem> {
        let Order { verb, actor, target, what, .. } = *order;
        let own = &self.nations[actor];
        let other = &self.nations[target];
        let view = self.view(actor, target);
        let has_pact = view.pacts.iter().any(|pact| what.is_none_or(|kind| kind == pact.kind));
        let are_rivals = own.rivals.contains(&target);
        let is_done = match verb {
            Verb::ImproveRelations => view.relations >= 100.0,
            Verb::DamageRelations => view.relations <= -100.0,
            Verb::SignPact => has_pact,
            Verb::DeclareRivalry => are_rivals,
            Verb::Embargo => view.embargoes,
            Verb::UnlockJournal => what.is_some_and(|entry| view.journal.contains(&entry)),
            Verb::ChangeGovernment => what == Some(own.ideology) || self.rules().ideologies.len() < 2,
            Verb::ChangeStrategy => what == Some(own.strategy) || self.rules().strategies.len() < 2,
            Verb::ReduceAutonomy => other.overlord == Some(actor) && other.autonomy <= 0.0,
            Verb::GrantAutonomy => other.overlord == Some(actor) && other.autonomy >= 100.0,
            _ => false,
        };
        let is_refused = || {
            are_rivals || self.player == Some(target) || !self.rules().signers.contains(&self.attitude(target, actor))
        };
        match verb {
            _ if is_done => Some(Problem::new(DiplomacyCode::AlreadySo)),
            Verb::SignPact if motive != Motive::Script && is_refused() => {
                Some(Problem::new(DiplomacyCode::PactRefused))
            }
            Verb::BreakPact if !has_pact => Some(Problem::new(DiplomacyCode::NoPact)),
            Verb::EndRivalry if !are_rivals => Some(Problem::new(DiplomacyCode::NoRivalry)),
            Verb::LiftEmbargo if !view.embargoes => Some(Problem::new(DiplomacyCode::NoEmbargo)),
            Verb::ReduceAutonomy | Verb::GrantAutonomy if other.overlord != Some(actor) => {
                Some(Problem::new(DiplomacyCode::NotSubject))
            }
            _ => self.play_obstacle(order),
        }
    }

    fn play_obstacle(&self, &Order { verb, actor, target, .. }: &Order) -> Option<Problem> {
        if verb.joins_play() {
            let Some(play) = self.play_of(target).map(|place| &self.plays[place]) else {
                return Some(Problem::new(DiplomacyCode::NoPlay));
            };
            let is_in = play.leaders.contains(&actor) || play.backers.iter().any(|side| side.contains(&actor));
            return is_in.then(|| Problem::new(DiplomacyCode::InPlay));
        }
        let truce = self.view(actor, target).truce;
        match verb {
            _ if !verb.opens_play() => None,
            Verb::DemandIndependence if self.nations[actor].overlord != Some(target) => {
                Some(Problem::new(DiplomacyCode::NotOverlord))
            }
            Verb::Subjugate if !self.may_subjugate(actor, target) => Some(Problem::new(DiplomacyCode::NotFree)),
            _ if self.play_of(actor).or(self.play_of(target)).is_some() => Some(Problem::new(DiplomacyCode::InPlay)),
            _ if truce.is_some_and(|month| f64::from(self.month - month) < self.constants().truce_months) => {
                Some(Problem::new(DiplomacyCode::Truce))
            }
            _ => None,
        }
    }
}
