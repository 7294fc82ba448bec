//! One game, card by card. Each player draws from a pile of its own, so that a deal can be replayed with other strategies.

use duelab_input::output;
use duelab_search::Random;

use super::{Action, Check, Table};
use crate::{Seat, Turn};

output! {
    pub struct Step {
        /// 0 for the first player.
        pub seat: usize,
        /// The card drawn; none for standing.
        #[serde(skip_serializing_if = "Option::is_none")]
        pub card: Option<u8>,
        /// The line of the rule that fired.
        #[serde(skip_serializing_if = "Option::is_none")]
        pub line: Option<usize>,
        pub scores: [u8; 2],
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

/// A choice and the line of its rule, from a state's position in the graph.
pub(super) type Chooser<'a> = &'a mut dyn FnMut(Seat, usize) -> Option<(Action, Option<usize>)>;

impl Table {
    pub(super) fn by_rules(&self, check: &Check, node: usize) -> Option<(Action, Option<usize>)> {
        let index = self.situation_of[node]?;
        Some((check.actions[index]?, Some(check.lines[index][0])))
    }

    /// The first cards drawn, by either player, are `stacked`; the others come from the seed.
    pub(super) fn play_out(&self, choose: Chooser, stacked: &[usize], seed: u64) -> Deal {
        let mut piles = [0, 1].map(|pile| Random::new(seed.wrapping_mul(2).wrapping_add(pile)));
        let mut node = self.graph.start();
        let mut stacked = stacked.iter().copied();
        let mut deal = Deal::default();
        while let Turn::Player(seat) = self.graph.nodes[node].turn {
            let Some((action, line)) = choose(seat, node) else { return deal };
            node = self.graph.edges(node)[action as usize].to;
            let card = (action == Action::Hit)
                .then(|| stacked.next().unwrap_or_else(|| piles[seat as usize].below(self.game.cards.len())));
            node = card.map_or(node, |card| self.graph.edges(node)[card].to);
            deal.steps.push(Step {
                seat: seat as usize,
                card: card.map(|card| self.game.cards[card]),
                line,
                scores: self.graph.nodes[node].state.scores,
            });
        }
        if let Turn::Final([payoff, _]) = self.graph.nodes[node].turn {
            deal.payoff = Some(payoff);
        }
        deal
    }

    pub fn deal<'a>(&self, first: Player<'a>, second: Player<'a>, seed: u64) -> Deal {
        let mut players = [first, second];
        let mut choose = |seat: Seat, node| match &mut players[seat as usize] {
            Player::Rules(check) => self.by_rules(check, node),
            Player::Person(choices) => choices.split_off_first().map(|&action| (action, None)),
        };
        self.play_out(&mut choose, &[], seed)
    }
}
