//! A tree game as plain data, which is yet to be checked.

use duelab_input::{Problem, output, record};
use num_traits::{One, Signed};

use crate::code::GameCode;
use crate::exact::{Exact, common_denominator};

record! {
    /// A decision has a `player` and `actions`; chance has `actions` and `chances`; a leaf has `payoffs`.
    pub struct TreeNode {
        ;
        /// Counting from 0.
        player "player": f64,
        /// The nodes of a player that have the same one can't be told apart.
        set "set": String,
        actions "actions": Vec<String>,
        chances "chances": Vec<Exact>,
        payoffs "payoffs": Vec<Exact>,
    }
}

output! {
    /// Each node is followed by the subtree of each of its actions in turn.
    pub struct TreeGame {
        pub title: String,
        pub players: Vec<String>,
        pub nodes: Vec<TreeNode>,
    }
}

impl TreeNode {
    /// A decision whose actions are yet to be listed.
    pub(crate) fn decision(player: usize, set: Option<String>) -> Self {
        Self { player: Some(player as f64), set, ..Self::default() }
    }

    pub(crate) fn leaf(payoffs: Vec<Exact>) -> Self {
        Self { payoffs: Some(payoffs), ..Self::default() }
    }

    /// The player who moves, if it is a decision.
    pub(crate) fn mover(&self) -> Option<usize> {
        self.player.map(|player| player as usize)
    }

    pub(crate) fn action_names(&self) -> &[String] {
        self.actions.as_deref().unwrap_or_default()
    }

    /// It must be exactly one of a decision, a leaf and a move of chance.
    pub(super) fn check(&self, players: usize) -> Result<(), Problem> {
        let actions = self.action_names().len();
        match (self.player, &self.chances, &self.payoffs) {
            (Some(player), None, None) if actions > 0 && (0..players).any(|known| known as f64 == player) => Ok(()),
            (None, None, Some(payoffs)) if actions == 0 && payoffs.len() == players => Ok(()),
            (None, Some(chances), None) if actions > 0 && chances.len() == actions => check_chances(chances),
            _ => Err(Problem::new(GameCode::BadNode)),
        }
    }
}

fn check_chances(chances: &[Exact]) -> Result<(), Problem> {
    // Fractions that are too fine would take too long to add.
    common_denominator(chances)?;
    let total = Exact(chances.iter().map(|chance| &chance.0).sum());
    if !total.0.is_one() || chances.iter().any(|chance| chance.0.is_negative()) {
        return Err(Problem::new(GameCode::BadChances).with("found", total.to_string().as_str()));
    }
    Ok(())
}
