//! One game, card by card.
//!
//! Each player draws from a pile of its own, so that a deal can be replayed with other strategies.

use duelab_input::output;
use duelab_search::Random;

use super::check::Check;
use super::game::Action;
use super::table::Table;
use crate::automaton::Turn;
use crate::seat::{BySeat, Seat};

output! {
    pub struct Step {
        pub seat: Seat,
        /// The card drawn; none for standing.
        #[serde(skip_serializing_if = "Option::is_none")]
        pub card: Option<u8>,
        /// The line of the rule that fired.
        #[serde(skip_serializing_if = "Option::is_none")]
        pub line: Option<usize>,
        pub scores: BySeat<u8>,
    }
}

output! {
    pub struct Deal {
        pub steps: Vec<Step>,
        /// The first player's, unless the game awaits a person's choice.
        #[serde(skip_serializing_if = "Option::is_none")]
        pub payoff: Option<f64>,
    }
}

pub enum Player<'a> {
    Rules(&'a Check),
    /// The choices made so far.
    Person(&'a [Action]),
}

pub(super) struct Decision {
    pub action: Action,
    /// The line of the rule that made it, if one did.
    pub line: Option<usize>,
}

impl Table {
    pub fn deal<'a>(&self, first: Player<'a>, second: Player<'a>, seed: u64) -> Deal {
        let mut players = BySeat { first, second };
        let decide = |seat: Seat, node| match &mut players[seat] {
            Player::Rules(check) => self.decide_by_rules(check, node),
            Player::Person(choices) => choices.split_off_first().map(|&action| Decision { action, line: None }),
        };
        self.play_out(decide, &[], seed)
    }

    pub(super) fn decide_by_rules(&self, check: &Check, node: usize) -> Option<Decision> {
        let situation = self.situation_of[node]?;
        Some(Decision { action: check.actions[situation]?, line: Some(check.lines[situation].firing) })
    }

    /// Plays until the end, or until `decide` has no answer for a seat at a node.
    /// The first cards drawn, by either player, are those at the indices `stacked`. The others come from the seed.
    pub(super) fn play_out(
        &self,
        mut decide: impl FnMut(Seat, usize) -> Option<Decision>,
        stacked: &[usize],
        seed: u64,
    ) -> Deal {
        let graph = &self.graph;
        let mut piles = BySeat::from_fn(|seat| Random::new(seed.wrapping_mul(2).wrapping_add(seat as u64)));
        let mut stacked = stacked.iter().copied();
        let mut node = graph.start();
        let mut steps = Vec::new();
        while let Some(seat) = graph.nodes[node].mover() {
            let Some(Decision { action, line }) = decide(seat, node) else { break };
            node = graph.edges(node)[action as usize].to;
            let mut card = None;
            if action == Action::Hit {
                let index = stacked.next().unwrap_or_else(|| piles[seat].below(self.game.cards.len()));
                card = Some(self.game.cards[index]);
                node = graph.edges(node)[index].to;
            }
            steps.push(Step { seat, card, line, scores: graph.nodes[node].state.scores });
        }
        let payoff = match graph.nodes[node].turn {
            Turn::Final(payoffs) => Some(payoffs.first),
            Turn::Player(_) | Turn::Chance => None,
        };
        Deal { steps, payoff }
    }
}
