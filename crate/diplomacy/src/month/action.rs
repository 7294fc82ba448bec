//! What each action does, and the events that it sets off.

use super::catalyst::Magnitudes;
use super::desire::pick_by_weight;
use crate::pair::Pair;
use crate::scenario::CheckedAction;
use crate::state::{Deed, Entry, FULL_AUTONOMY, Trigger, World};
use crate::vocabulary::{Attitude, Event, Verb};

/// The weight of an ideology that no group holds. It lets a country without groups change its government too.
const UNSUPPORTED_IDEOLOGY_WEIGHT: f64 = 1e-9;

/// Who decides on an action.
#[derive(Clone, Copy, PartialEq)]
pub enum Initiator {
    Script,
    Player,
    /// An AI, with its attitude toward the target.
    Ai(Attitude),
}

impl World<'_> {
    /// Records an action and carries it out. It must have no obstacle.
    pub(crate) fn act(&mut self, mut action: CheckedAction, initiator: Initiator) {
        if action.what.is_none() {
            action.what = self.choose_what(&action);
        }
        let named = self.named(&action);
        let attitude = match initiator {
            Initiator::Ai(attitude) if action.verb.has_target() => Some(attitude),
            _ => None,
        };
        self.log.push(Entry::Deed(Deed { action: named.clone(), attitude }));
        self.trigger = Trigger { action: named, is_by_person: !matches!(initiator, Initiator::Ai(_)) };
        self.carry_out(&action);
    }

    fn carry_out(&mut self, action: &CheckedAction) {
        let pair = action.pair();
        // Every verb that reads `what` has one by now.
        let what = action.what.unwrap_or_default();
        let amount = action.amount.unwrap_or(self.constants().step);
        match action.verb {
            Verb::ImproveRelations => self.shift_relations(pair, amount),
            Verb::DamageRelations => self.shift_relations(pair, -amount),
            Verb::SignPact => self.sign_pact(pair, what),
            Verb::BreakPact => self.break_pact(pair, what),
            Verb::DeclareRivalry => self.declare_rivalry(pair),
            Verb::EndRivalry => self.end_rivalry(pair),
            Verb::Embargo => {
                self.ties[pair].has_embargo = true;
                self.offend(pair, Event::EmbargoImposed);
            }
            Verb::LiftEmbargo => {
                self.ties[pair].has_embargo = false;
                self.shift_relations(pair, amount);
            }
            Verb::ReduceAutonomy => self.shift_autonomy(pair, -amount, Event::AutonomyReduced),
            Verb::GrantAutonomy => self.shift_autonomy(pair, amount, Event::AutonomyGranted),
            Verb::DemandLand | Verb::Humiliate | Verb::Subjugate | Verb::DemandIndependence => self.open_play(action),
            Verb::Back | Verb::Oppose => self.join_play(action),
            Verb::UnlockJournal => {
                self.ties[pair].journal.push(what);
                self.raise(Event::JournalUnlocked, pair);
            }
            Verb::Incident => self.set_off(what, pair, Magnitudes::default()),
            Verb::Bankrupt => {
                self.countries[action.actor].last_bankruptcy = Some(self.month);
                self.broadcast(Event::Bankruptcy, action.actor);
            }
            Verb::ChangeGovernment => self.change_government(action.actor, what),
            Verb::ChangeStrategy => {
                self.countries[action.actor].strategy = what;
                self.broadcast(Event::StrategyChanged, action.actor);
            }
            Verb::GainInfamy => self.gain_infamy(action.actor, amount),
        }
    }

    /// What an action is about when it does not say.
    fn choose_what(&mut self, action: &CheckedAction) -> Option<usize> {
        match action.verb {
            Verb::BreakPact => self.ties[action.pair()].pacts.last().map(|pact| pact.kind),
            Verb::ChangeStrategy => self.draw_strategy(action.actor),
            Verb::ChangeGovernment => self.draw_ideology(action.actor),
            _ => None,
        }
    }

    /// Every other strategy is as likely.
    fn draw_strategy(&mut self, country: usize) -> Option<usize> {
        let mut weights = vec![1.0; self.rules().strategies.len()];
        weights[self.countries[country].strategy] = 0.0;
        pick_by_weight(&weights, self.roll())
    }

    /// A new government comes from an interest group, by clout.
    fn draw_ideology(&mut self, country: usize) -> Option<usize> {
        let mut weights = vec![UNSUPPORTED_IDEOLOGY_WEIGHT; self.rules().ideologies.len()];
        for group in self.groups(country) {
            weights[group.ideology] += group.clout;
        }
        weights[self.countries[country].ideology] = 0.0;
        pick_by_weight(&weights, self.roll())
    }

    fn shift_autonomy(&mut self, pair: Pair, change: f64, event: Event) {
        let subject = &mut self.countries[pair.to];
        subject.autonomy = (subject.autonomy + change).clamp(0.0, FULL_AUTONOMY);
        self.raise(event, pair);
    }

    fn declare_rivalry(&mut self, pair: Pair) {
        let earlier_rivals = self.countries[pair.to].rivals.clone();
        for side in pair.both_ways() {
            self.countries[side.from].rivals.push(side.to);
        }
        self.offend(pair, Event::RivalryDeclared);
        for rival in earlier_rivals {
            self.raise(Event::SharedRival, Pair::new(pair.from, rival));
        }
    }

    fn end_rivalry(&mut self, pair: Pair) {
        for side in pair.both_ways() {
            self.countries[side.from].rivals.retain(|&rival| rival != side.to);
        }
        self.raise(Event::RivalryEnded, pair);
    }

    fn change_government(&mut self, country: usize, new_ideology: usize) {
        let old_ideology = std::mem::replace(&mut self.countries[country].ideology, new_ideology);
        let wide_gap = self.constants().divergence;
        for pair in self.pairs_from(country) {
            let other_ideology = self.countries[pair.to].ideology;
            let gap_before = self.rules().ideology_gap(old_ideology, other_ideology);
            let gap_after = self.rules().ideology_gap(new_ideology, other_ideology);
            if gap_after >= wide_gap && gap_after > gap_before {
                self.raise(Event::Divergence, pair);
            } else if gap_before >= wide_gap && gap_after < wide_gap {
                self.raise(Event::Convergence, pair);
            }
        }
    }
}
