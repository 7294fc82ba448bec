//! A game in a table or in a tree, as plain data.

use duelab_input::{Path, Problems, Read, Value, check_keys, choose, field};
use serde::Serialize;

use crate::matrix::MatrixGame;
use crate::names::check_two_players;
use crate::table::TableGame;
use crate::tree::{Tree, TreeGame};

const KINDS: [&str; 3] = ["matrix", "table", "tree"];

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Game {
    Matrix(MatrixGame),
    /// For any number of players but two.
    Table(TableGame),
    Tree(TreeGame),
}

impl Read for Game {
    fn read(value: &Value, path: &Path, problems: &mut Problems) -> Self {
        let kind = match value.get("kind") {
            Some(kind) => KINDS[choose(kind, &KINDS, &path.key("kind"), problems)],
            None if value.get("nodes").is_some() => "tree",
            None if value.get("strategies").is_some() => "table",
            None => "matrix",
        };
        let own_keys: &[&str] = match kind {
            "tree" => &["nodes"],
            "table" => &["strategies", "payoffs"],
            _ => &["rows", "cols", "A", "B"],
        };
        // The notes of the file that a game was read from may come back with it.
        check_keys(value, &[own_keys, &["kind", "title", "players", "notes"]].concat(), path, problems);
        let players = field_or_default(value, "players", path, problems);
        let rows = field_or_default(value, "rows", path, problems);
        let cols = field_or_default(value, "cols", path, problems);
        let title = field_or_default(value, "title", path, problems);
        match kind {
            "tree" => Self::Tree(TreeGame { title, players, nodes: field(value, "nodes", path, problems) }),
            "table" => {
                let strategies = field(value, "strategies", path, problems);
                Self::Table(TableGame { title, players, strategies, payoffs: field(value, "payoffs", path, problems) })
            }
            _ => {
                let a = field(value, "A", path, problems);
                let b = field(value, "B", path, problems);
                Self::Matrix(MatrixGame { title, players, rows, cols, a, b })
            }
        }
    }
}

fn field_or_default<T: Read + Default>(value: &Value, key: &str, path: &Path, problems: &mut Problems) -> T {
    field::<Option<T>>(value, key, path, problems).unwrap_or_default()
}

impl Game {
    /// Refuses what is no game, and names the strategies that have no name. A table for two becomes a matrix.
    pub fn checked(self) -> Result<Self, Problems> {
        Ok(match self {
            Self::Matrix(matrix) => Self::Matrix(matrix.checked()?),
            Self::Table(table) => {
                let table = table.checked()?;
                if table.players.len() == 2 { Self::Matrix(table.into_matrix().checked()?) } else { Self::Table(table) }
            }
            Self::Tree(tree) => Self::Tree(Tree::new(tree)?.game),
        })
    }

    /// The game itself, or a tree's reduced normal form.
    pub fn into_table(self) -> Result<TableGame, Problems> {
        match self {
            Self::Matrix(matrix) => Ok(TableGame::of_matrix(matrix.checked()?)),
            Self::Table(table) => table.checked(),
            Self::Tree(tree) => Tree::new(tree)?.table()?.checked(),
        }
    }

    /// As [`Self::into_table`], for a game of two.
    pub fn normal_form(self) -> Result<MatrixGame, Problems> {
        let table = match self {
            Self::Matrix(matrix) => return matrix.checked(),
            other => other.into_table()?,
        };
        check_two_players(table.players.len())?;
        table.into_matrix().checked()
    }

    /// The game itself, or a tree in which the players of a table choose in turn, unseen.
    pub fn into_tree(self) -> Result<Tree, Problems> {
        match self {
            Self::Tree(tree) => Tree::new(tree),
            other => Tree::new(other.into_table()?.into_tree()),
        }
    }
}
