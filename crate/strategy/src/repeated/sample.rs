//! One match, with its dice rolled.

use duelab_input::output;
use duelab_search::Random;

use super::contest::{Contest, Outcome};
use crate::seat::{BySeat, Seat};

const SHOWN_ROUNDS: usize = 24;

output! {
    #[cfg_attr(feature = "types", ts(rename = "RepeatedRound"))]
    pub struct Round {
        /// Those in which the moves were chosen, and those that follow.
        pub states: BySeat<usize>,
        pub next_states: BySeat<usize>,
        pub cooperated: BySeat<bool>,
        /// Whether a move came out as the other one.
        pub slipped: BySeat<bool>,
        /// So far.
        pub totals: BySeat<f64>,
    }
}

impl Contest {
    /// The first rounds between two strategies. There are none if either is not in the list.
    pub fn sample(&self, players: BySeat<usize>, seed: u64) -> Vec<Round> {
        let (Some(first), Some(second)) = (self.strategies.get(players.first), self.strategies.get(players.second))
        else {
            return Vec::new();
        };
        let machines = BySeat { first, second };
        let mut random = Random::new(seed);
        let mut last = Round::default();
        let mut play = || {
            let states = last.next_states;
            let state_of = |seat: Seat| &machines[seat].states[states[seat]];
            let slipped = BySeat::from_fn(|_| random.chance(self.noise));
            let cooperated =
                BySeat::from_fn(|seat| random.chance(state_of(seat).cooperates.approximate()) != slipped[seat]);
            let outcome =
                |seat: Seat| Outcome { cooperated: cooperated[seat], other_cooperated: cooperated[seat.other()] };
            let next_states = BySeat::from_fn(|seat| state_of(seat).after(outcome(seat)));
            let totals = BySeat::from_fn(|seat| last.totals[seat] + self.payoffs.of(outcome(seat)));
            last = Round { states, next_states, cooperated, slipped, totals };
            last.clone()
        };
        (0..SHOWN_ROUNDS).map(|_| play()).collect()
    }
}
