//! The plain data that goes in and out.

use duelab_duel::{Class, RulesInput};
use duelab_input::{Map, Problem, record};
use serde::Serialize;

record! {
    pub struct ReadOptions {
        ;
        /// What a title means, or `null` to leave its column unread.
        #[cfg_attr(feature = "types", ts(as = "Option<std::collections::BTreeMap<String, Option<String>>>"))]
        columns "columns": Map<Option<String>>,
    }
}

record! {
    /// What an export needs to give the user's own layout back. Saved work holds it, so its shape is fixed.
    pub struct Sheet {
        text "text": String,
        columns "columns": Vec<SheetColumn>;
        /// The rows of the table that could not be read as classes, counted from 0. An export leaves them as they are.
        left_out "leftOut": Vec<f64>,
    }
}

record! {
    pub struct SheetColumn {
        title "title": String;
        /// A meaning, such as `hp` or `armor.fire`.
        field "field": String,
    }
}

record! {
    /// A column, as it is shown to someone who may correct its meaning.
    pub struct Column {
        /// Unique in its sheet: a missing or repeated title ends with the column's number, as in `#3`.
        title "title": String,
        /// The first cell that is not empty.
        sample "sample": String;
        field "field": String,
        /// The likely meanings of an ambiguous title.
        choices "choices": Vec<String>,
    }
}

/// A roster that was read, with rules that fit it and a note for everything that was guessed or left out.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
pub struct Import {
    pub classes: Vec<Class>,
    pub rules: RulesInput,
    pub sheet: Sheet,
    pub notes: Vec<Problem>,
}

/// An import, with what a page needs to show each damage as it was typed.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
pub struct ImportWithRanges {
    pub import: Import,
    /// The names of the classes whose damage was typed as a range: `8-12`, or a least and a most.
    pub ranges: Vec<String>,
}
