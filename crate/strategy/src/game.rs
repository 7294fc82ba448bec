//! A matrix or a tree game, as plain data.

use duelab_input::{Path, Problems, Read, Value, check_keys, choose, field};
use serde::Serialize;

use crate::matrix::MatrixGame;
use crate::tree::{Tree, TreeGame};

const KINDS: [&str; 2] = ["matrix", "tree"];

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
            Some(kind) => KINDS[choose(kind, &KINDS, &path.key("kind"), problems)] == "tree",
            None => value.get("nodes").is_some(),
        };
        let own_keys: &[&str] = if is_tree { &["nodes"] } else { &["rows", "cols", "A", "B"] };
        // The notes of the file that a game was read from may come back with it.
        check_keys(value, &[own_keys, &["kind", "title", "players", "notes"]].concat(), path, problems);
        let players = field_or_default(value, "players", path, problems);
        let rows = field_or_default(value, "rows", path, problems);
        let cols = field_or_default(value, "cols", path, problems);
        let title = field_or_default(value, "title", path, problems);
        if is_tree {
            Self::Tree(TreeGame { title, players, nodes: field(value, "nodes", path, problems) })
        } else {
            let a = field(value, "A", path, problems);
            let b = field(value, "B", path, problems);
            Self::Matrix(MatrixGame { title, players, rows, cols, a, b })
        }
    }
}

fn field_or_default<T: Read + Default>(value: &Value, key: &str, path: &Path, problems: &mut Problems) -> T {
    field::<Option<T>>(value, key, path, problems).unwrap_or_default()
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
