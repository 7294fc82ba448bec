//! A matrix or a tree game, as plain data.

use duelab_input::{Path, Problem, Problems, Read, Value, check_keys, choose, field};
use serde::Serialize;

use crate::GameCode;
use crate::matrix::MatrixGame;
use crate::tree::{Tree, TreeGame};

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Game {
    Matrix(MatrixGame),
    Tree(TreeGame),
}

impl Read for Game {
    fn read(value: &Value, path: &Path, problems: &mut Problems) -> Self {
        let is_tree = match value.get("kind") {
            Some(kind) => choose(kind, &["matrix", "tree"], &path.key("kind"), problems) == 1,
            None => value.get("nodes").is_some(),
        };
        let own: &[&str] = if is_tree { &["nodes"] } else { &["rows", "cols", "A", "B"] };
        // The notes of the file that a game was read from may come back with it.
        check_keys(value, &[own, &["kind", "title", "players", "notes"]].concat(), path, problems);
        let [players, rows, cols] =
            ["players", "rows", "cols"].map(|key| field::<Option<_>>(value, key, path, problems).unwrap_or_default());
        let title = field::<Option<_>>(value, "title", path, problems).unwrap_or_default();
        if is_tree {
            Self::Tree(TreeGame { title, players, nodes: field(value, "nodes", path, problems) })
        } else {
            let [a, b] = ["A", "B"].map(|key| field(value, key, path, problems));
            Self::Matrix(MatrixGame { title, players, rows, cols, a, b })
        }
    }
}

/// Two names, which are numbers unless given.
pub(crate) fn two_players(players: Vec<String>) -> Result<Vec<String>, Problem> {
    match players.len() {
        0 => Ok(vec!["1".into(), "2".into()]),
        2 => Ok(players),
        count => Err(Problem::new(GameCode::TwoPlayers).with("found", count)),
    }
}

impl Game {
    /// Refuses what is no game, and names the strategies that have no name.
    pub fn checked(self) -> Result<Self, Problems> {
        Ok(match self {
            Self::Matrix(matrix) => Self::Matrix(matrix.checked()?),
            Self::Tree(tree) => Self::Tree(Tree::new(tree)?.game),
        })
    }

    /// The game itself, or a tree's reduced normal form.
    pub fn normal_form(self) -> Result<MatrixGame, Problems> {
        match self {
            Self::Matrix(matrix) => matrix.checked(),
            Self::Tree(tree) => Tree::new(tree)?.normal_form()?.matrix.checked(),
        }
    }
}
