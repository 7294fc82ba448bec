//! An exercise, a reply to it, and its mark, as plain data. The first two are stored, so their shape is a promise.

use duelab_input::{Problem, choice, output, record};

use crate::data::Data;
use crate::measures::Measure;

choice! {
    #[cfg_attr(feature = "types", ts(rename = "MarkedWidget"))]
    pub enum Widget {
        Matrix "matrix", Tree "tree", Blackjack "blackjack", Casino "casino", Tictactoe "tictactoe", Repeated "repeated",
        Balance "balance", Duel "duel", Battle "battle", Dice "dice", Elo "elo", Ratings "ratings", Diplomacy "diplomacy",
    }
}

choice! {
    /// `number` asks for the measure of the first condition, and `change` for data that meets them all.
    pub enum QuestionKind {
        Equilibria "equilibria", PureEquilibria "pureEquilibria", Dominated "dominated", Induction "induction",
        Number "number", Change "change",
    }
}

record! {
    /// Both bounds are included. Without any, the measure is only read.
    pub struct Condition {
        measure "measure": Measure;
        min "min": f64,
        max "max": f64,
    }
}

record! {
    pub struct Question {
        kind "kind": QuestionKind;
        conditions "conditions": Vec<Condition>,
        /// The places in the data that may change, such as `classes.*.hp`.
        free "free": Vec<String>,
        most_changes "mostChanges": f64,
    }
}

record! {
    pub struct Exercise {
        /// It ties a reply to its exercise, and seeds each student's numbers.
        id "id": String,
        widget "widget": Widget,
        /// As the widget's event `change` gives it.
        data "data": Data,
        question "question": Question;
        /// The teacher's own words.
        text "text": String,
    }
}

record! {
    /// A question takes one of these.
    pub struct Reply {
        ;
        /// Numbers as they were typed: one, a payoff for each player, or a row of chances for each equilibrium.
        rows "rows": Vec<Vec<String>>,
        /// Profiles of strategies, or a player and one of its strategies.
        picks "picks": Vec<Vec<f64>>,
        data "data": Data,
    }
}

choice! {
    #[cfg_attr(feature = "types", ts(rename = "MarkStatus"))]
    pub enum Status { Unanswered "unanswered", NotYet "notYet", Solved "solved", }
}

output! {
    pub struct Mark {
        pub status: Status,
        #[serde(skip_serializing_if = "Option::is_none")]
        pub reason: Option<Problem>,
        /// For a change: the value of each condition's measure, once they could all be read.
        pub readings: Vec<f64>,
        /// The first condition that is not met.
        #[serde(skip_serializing_if = "Option::is_none")]
        pub missed: Option<usize>,
    }
}

impl Condition {
    /// What rounding can't be blamed for.
    const SLACK: f64 = 1e-9;

    pub(crate) fn is_met(&self, value: f64) -> bool {
        self.min.is_none_or(|min| value >= min - Self::SLACK) && self.max.is_none_or(|max| value <= max + Self::SLACK)
    }
}

impl Question {
    pub(crate) fn all_conditions(&self) -> &[Condition] {
        self.conditions.as_deref().unwrap_or_default()
    }
}
