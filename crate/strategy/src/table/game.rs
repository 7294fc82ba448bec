//! A table of payoffs and its checking.

use duelab_input::{Path, Problem, Problems, output};

use crate::code::GameCode;
use crate::exact::{Exact, common_denominator};
use crate::matrix::{MAX_STRATEGIES, MatrixGame, check_length, check_size};
use crate::names::{check_player_count, named_players, number_unnamed};
use crate::seat::BySeat;
use crate::tree::{TreeGame, TreeNode};

const MAX_PROFILES: usize = 20_000;

/// The strategy of each player.
pub(crate) type Profile = Vec<usize>;

output! {
    /// `payoffs` has a list for each profile of strategies, in which the last player's strategy changes fastest.
    pub struct TableGame {
        pub title: String,
        pub players: Vec<String>,
        pub strategies: Vec<Vec<String>>,
        pub payoffs: Vec<Vec<Exact>>,
    }
}

/// Refuses numbers of strategies that make no table, or too large a one.
pub(crate) fn count_profiles(sizes: &[usize]) -> Result<usize, Problem> {
    if let [rows, cols] = *sizes {
        check_size(rows, cols)?;
    }
    let count = sizes.iter().fold(1_usize, |count, &size| count.saturating_mul(size));
    if count == 0 {
        return Err(Problem::new(GameCode::EmptyMatrix));
    }
    if count > MAX_PROFILES || sizes.iter().any(|&size| size > MAX_STRATEGIES) {
        return Err(Problem::new(GameCode::TableTooLarge).with("max", MAX_STRATEGIES).with("count", MAX_PROFILES));
    }
    Ok(count)
}

impl TableGame {
    /// Refuses what is no game, and names the players and the strategies that have no name.
    pub(crate) fn checked(mut self) -> Result<Self, Problems> {
        let at_strategies = |problem: Problem| problem.at(&Path::Root.key("strategies"));
        let players = self.strategies.len();
        check_player_count(players).map_err(at_strategies)?;
        let profiles = count_profiles(&self.sizes()).map_err(at_strategies)?;
        self.players = named_players(self.players, players)?;
        self.strategies.iter_mut().for_each(|names| number_unnamed(names));
        let mut problems = Problems::default();
        let path = Path::Root.key("payoffs");
        check_length(self.players.len(), players, &Path::Root.key("players"), &mut problems);
        check_length(self.payoffs.len(), profiles, &path, &mut problems);
        for (index, payoffs) in self.payoffs.iter().enumerate() {
            check_length(payoffs.len(), players, &path.index(index), &mut problems);
        }
        common_denominator(self.payoffs.iter().flatten())?;
        problems.or(self)
    }

    /// How many strategies each player has.
    pub(crate) fn sizes(&self) -> Vec<usize> {
        self.strategies.iter().map(Vec::len).collect()
    }

    /// How far apart two profiles are listed, when a player's strategies in them are next to each other.
    pub(crate) fn stride(&self, player: usize) -> usize {
        self.strategies[player + 1..].iter().map(Vec::len).product()
    }

    pub(crate) fn profile(&self, index: usize) -> Profile {
        (0..self.strategies.len()).map(|player| index / self.stride(player) % self.strategies[player].len()).collect()
    }

    pub(crate) fn index_of(&self, profile: &[usize]) -> usize {
        profile.iter().zip(&self.strategies).fold(0, |index, (strategy, names)| index * names.len() + strategy)
    }

    /// In the order of the payoffs.
    pub(crate) fn profiles(&self) -> impl Iterator<Item = Profile> + use<'_> {
        (0..self.strategies.iter().map(Vec::len).product()).map(|index| self.profile(index))
    }

    pub(crate) fn of_matrix(MatrixGame { title, players, rows, cols, a, b }: MatrixGame) -> Self {
        let cells = a.into_iter().flatten().zip(b.into_iter().flatten());
        Self {
            title,
            players,
            strategies: vec![rows, cols],
            payoffs: cells.map(|(first, second)| vec![first, second]).collect(),
        }
    }

    /// There must be two players.
    pub(crate) fn into_matrix(self) -> MatrixGame {
        let Self { title, players, strategies, payoffs } = self;
        let rows = strategies[0].clone();
        let cols = strategies[1].clone();
        let mut matrix = MatrixGame { title, players, rows, cols, ..MatrixGame::default() };
        for row in payoffs.chunks(strategies[1].len()) {
            matrix.push_row(row.iter().map(|cell| BySeat { first: cell[0].clone(), second: cell[1].clone() }));
        }
        matrix
    }

    /// Each player has one information set.
    pub(crate) fn into_tree(self) -> TreeGame {
        let mut nodes = Vec::new();
        for (index, payoffs) in self.payoffs.iter().enumerate() {
            // A player's node comes before the first of the leaves that are under it.
            for (player, names) in self.strategies.iter().enumerate() {
                if index % (self.stride(player) * names.len()) == 0 {
                    nodes.push(TreeNode {
                        actions: Some(names.clone()),
                        ..TreeNode::decision(player, Some(String::new()))
                    });
                }
            }
            nodes.push(TreeNode::leaf(payoffs.clone()));
        }
        TreeGame { title: self.title, players: self.players, nodes }
    }
}
