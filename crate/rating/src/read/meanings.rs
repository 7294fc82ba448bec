//! What a reader says that the columns of a log hold.

use duelab_input::{Map, Path, Problem, Problems, Read, Value, excerpt, unknown};
use serde::Serialize;

use super::layout::Roles;
use super::row::Row;
use super::title::{Role, role_of};
use crate::RatingCode;
use crate::log::key_of;

/// A meaning is any title that Duelab knows, such as `Player 1`. Nothing, or an empty one, leaves a column unread.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(
    feature = "types",
    derive(ts_rs::TS),
    ts(rename = "LogMeanings", type = "Record<string, string | null> | (string | null)[]")
)]
pub enum Meanings {
    /// The other columns mean what their titles say.
    ByTitle(Map<Option<String>>),
    /// From the first column. Those beyond the list are unread.
    InOrder(Vec<Option<String>>),
}

impl Serialize for Meanings {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self {
            Self::ByTitle(meanings) => meanings.serialize(serializer),
            Self::InOrder(meanings) => meanings.serialize(serializer),
        }
    }
}

fn role_meant(meaning: &Option<String>) -> Option<Role> {
    role_of(meaning.as_deref()?)
}

impl Read for Meanings {
    fn read(value: &Value, path: &Path, problems: &mut Problems) -> Self {
        let check = |meaning: &Option<String>, path: &Path, problems: &mut Problems| {
            if let Some(text) = meaning.as_ref().filter(|text| !text.is_empty() && role_of(text).is_none()) {
                problems.add(Problem::new(RatingCode::UnknownRole).with("found", excerpt(text).as_str()).at(path));
            }
        };
        if let Value::List(_) = value {
            let meanings = Vec::read(value, path, problems);
            meanings.iter().enumerate().for_each(|(index, meaning)| check(meaning, &path.index(index), problems));
            return Self::InOrder(meanings);
        }
        let meanings = Map::read(value, path, problems);
        meanings.iter().for_each(|(title, meaning)| check(meaning, &path.key(title), problems));
        Self::ByTitle(meanings)
    }
}

fn has_title(row: &Row, title: &str) -> bool {
    row.cells.iter().any(|cell| key_of(cell) == key_of(title))
}

impl Meanings {
    /// Whether the meanings are given by titles, which this row all has.
    pub(super) fn are_of(&self, row: &Row) -> bool {
        matches!(self, Self::ByTitle(meanings) if meanings.iter().all(|(title, _)| has_title(row, title)) && !meanings.0.is_empty())
    }

    /// `roles` are those that the `titles` would have by themselves.
    pub(super) fn correct(&self, mut roles: Roles, titles: &Row) -> Result<Roles, Problem> {
        let meanings = match self {
            Self::ByTitle(meanings) => meanings,
            Self::InOrder(meanings) => {
                return Ok(Roles((0..roles.0.len()).map(|column| role_meant(meanings.get(column)?)).collect()));
            }
        };
        for (title, meaning) in meanings.iter() {
            if !has_title(titles, title) {
                let known: Vec<&str> = titles.filled_columns().map(|column| titles.cell(column)).collect();
                let path = Path::Root.key("options");
                return Err(unknown(RatingCode::NoSuchTitle, title, &known).at(&path.key("columns").key(title)));
            }
            let is_titled = |&column: &usize| key_of(titles.cell(column)) == key_of(title);
            (0..roles.0.len()).filter(is_titled).for_each(|column| roles.0[column] = role_meant(meaning));
        }
        Ok(roles)
    }
}
