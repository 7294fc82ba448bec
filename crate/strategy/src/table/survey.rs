//! Best replies and pure equilibria.

use duelab_input::output;

use super::game::{Profile, TableGame};

output! {
    pub struct TableSurvey {
        /// In the order of the payoffs.
        pub profiles: Vec<Vec<usize>>,
        /// For each profile, whether each player's strategy is a best reply to the others'.
        pub best_replies: Vec<Vec<bool>>,
        /// The places of the profiles that are equilibria.
        pub equilibria: Vec<usize>,
    }
}

impl TableGame {
    pub fn survey(&self) -> TableSurvey {
        let profiles: Vec<Profile> = self.profiles().collect();
        let mut best_replies = vec![vec![false; self.players.len()]; profiles.len()];
        for (player, names) in self.strategies.iter().enumerate() {
            let stride = self.stride(player);
            for first in (0..profiles.len()).filter(|&index| profiles[index][player] == 0) {
                let rivals = (0..names.len()).map(|strategy| first + strategy * stride);
                let best = rivals.clone().map(|index| &self.payoffs[index][player]).max();
                rivals.for_each(|index| best_replies[index][player] = Some(&self.payoffs[index][player]) == best);
            }
        }
        let equilibria = (0..profiles.len()).filter(|&index| !best_replies[index].contains(&false)).collect();
        TableSurvey { profiles, best_replies, equilibria }
    }

    pub fn pure_equilibria(&self) -> Vec<Profile> {
        self.survey().equilibria.into_iter().map(|index| self.profile(index)).collect()
    }
}
