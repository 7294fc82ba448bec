//! Dominated strategies. To one player, all the others together are a single opponent, so a matrix decides.

use duelab_input::output;
use duelab_search::Meter;

use super::game::TableGame;
use crate::exact::Exact;
use crate::matrix::MatrixGame;

/// Against more profiles of the others than this, the linear program of a mix would take too long.
const MOST_REPLIES_FOR_A_MIX: usize = 256;
/// About the nanoseconds that it takes to copy a profile's payoff into a matrix.
const PROFILE_WORK: f64 = 1000.0;

output! {
    pub struct TableDomination {
        pub player: usize,
        pub strategy: usize,
        pub is_strict: bool,
        /// The share of each of the player's strategies in the mix that beats it.
        pub by: Vec<Exact>,
    }
}

output! {
    pub struct TableDominance {
        /// In the game as it is.
        pub dominated: Vec<TableDomination>,
        /// The steps of the iterated elimination of strictly dominated strategies.
        pub strict: Vec<TableDomination>,
        /// In a very large table, only single strategies are tried.
        pub tries_mixes: bool,
    }
}

impl TableGame {
    pub async fn dominance(&self, meter: &Meter) -> TableDominance {
        let tries_mixes = self.sizes().iter().all(|size| self.payoffs.len() / size <= MOST_REPLIES_FOR_A_MIX);
        let mut remaining: Vec<Vec<usize>> = self.sizes().into_iter().map(|size| (0..size).collect()).collect();
        let mut dominated = Vec::new();
        for player in 0..self.players.len() {
            dominated.extend(self.dominated(player, &remaining, tries_mixes, meter).await);
        }
        let mut strict = Vec::new();
        loop {
            let count = strict.len();
            for player in 0..self.players.len() {
                let found = self.dominated(player, &remaining, tries_mixes, meter).await;
                for step in found.into_iter().filter(|step| step.is_strict) {
                    remaining[player].retain(|&strategy| strategy != step.strategy);
                    strict.push(step);
                }
            }
            if strict.len() == count {
                return TableDominance { dominated, strict, tries_mixes };
            }
        }
    }

    async fn dominated(
        &self,
        player: usize,
        remaining: &[Vec<usize>],
        tries_mixes: bool,
        meter: &Meter,
    ) -> Vec<TableDomination> {
        let own = &remaining[player];
        let mut rows = vec![Vec::new(); self.strategies[player].len()];
        for (profile, payoffs) in self.profiles().zip(&self.payoffs) {
            if profile.iter().zip(remaining).all(|(strategy, left)| left.contains(strategy)) {
                rows[profile[player]].push(payoffs[player].clone());
            }
        }
        rows.retain(|row| !row.is_empty());
        meter.work(PROFILE_WORK * self.payoffs.len() as f64).await;
        let found = MatrixGame::of_row_payoffs(rows).dominated_rows(tries_mixes, meter).await;
        let renumbered = found.into_iter().map(|domination| {
            let mut by = vec![Exact::default(); self.strategies[player].len()];
            own.iter().zip(domination.by).for_each(|(&strategy, share)| by[strategy] = share);
            TableDomination { player, strategy: own[domination.strategy], is_strict: domination.is_strict, by }
        });
        renumbered.collect()
    }
}
