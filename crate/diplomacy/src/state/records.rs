//! What a world writes down as it goes, so that each decision can be explained.

use std::rc::Rc;

use duelab_input::{Problem, output};
use serde::{Serialize, Serializer};

use super::side::BySide;
use crate::scenario::Action;
use crate::vocabulary::{Attitude, Desire, Direction, Stance};

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Entry {
    Deed(Deed),
    Skipped { action: Action, problem: Problem },
    Reaction(Rc<Reaction>),
    Lobby(Rc<Lobby>),
    Settlement(Settlement),
}

output! {
    /// An action that was taken.
    pub struct Deed {
        pub action: Action,
        /// For an AI, its attitude toward the target.
        #[serde(skip_serializing_if = "Option::is_none")]
        pub attitude: Option<Attitude>,
    }
}

output! {
    /// A country thinks again about another. It may keep its desire.
    pub struct Reaction {
        pub month: u32,
        pub from: String,
        pub to: String,
        pub before: Desire,
        pub after: Desire,
        /// Its attitude just after.
        pub attitude: Attitude,
        /// The old model has none.
        #[cfg_attr(feature = "types", ts(optional = false))]
        pub cause: Option<Cause>,
        #[serde(skip)]
        pub is_after_event: bool,
    }
}

impl Reaction {
    pub fn is_change(&self) -> bool {
        self.before != self.after
    }
}

output! {
    pub struct Cause {
        pub catalyst: String,
        pub direction: Direction,
        /// What set it off.
        pub action: Action,
        /// Its chance of reopening the desire, in percent, after the factors.
        pub chance: f64,
        pub factors: Vec<Factor>,
        /// From 0 to 100. Below the chance, the desire is drawn again.
        pub roll: f64,
        #[serde(skip_serializing_if = "Option::is_none")]
        pub draw: Option<Draw>,
    }
}

output! {
    pub struct Factor { pub name: String, pub times: f64 }
}

output! {
    pub struct Draw {
        pub options: Vec<Candidate>,
        /// From 0 to 100. The options' chances lie end to end, and it falls in the one that is drawn.
        pub roll: f64,
    }
}

output! {
    /// A desire that lies in the catalyst's direction, or the present one.
    pub struct Candidate {
        pub desire: Desire,
        /// Its strategy first, then each term that applies.
        pub terms: Vec<Weight>,
        /// Their sum, or 0 if that is less.
        pub weight: f64,
        /// In percent.
        pub chance: f64,
        /// The term that rules it out.
        #[serde(skip_serializing_if = "Option::is_none")]
        pub forbidden_by: Option<String>,
    }
}

output! {
    /// One term of a sum.
    pub struct Weight { pub name: String, pub weight: f64 }
}

impl Weight {
    /// A term of 0 explains nothing, and is not recorded.
    pub(crate) fn unless_zero(name: &str, weight: f64) -> Option<Self> {
        (weight != 0.0).then(|| Self { name: name.into(), weight })
    }

    /// It starts from 0, because `Iterator::sum` gives −0 for no terms, and a reader would see that sign.
    pub(crate) fn total(terms: &[Self]) -> f64 {
        terms.iter().fold(0.0, |sum, term| sum + term.weight)
    }
}

output! {
    pub struct Lobby {
        pub month: u32,
        pub country: String,
        pub target: String,
        pub stance: Stance,
        pub members: Vec<String>,
        pub cause: LobbyCause,
    }
}

output! {
    pub struct LobbyCause {
        pub catalyst: String,
        pub action: Action,
        /// In percent.
        pub chance: f64,
        pub roll: f64,
        pub wills: Vec<Will>,
    }
}

output! {
    /// Why a group joins: its terms add up to the will that is needed, or more.
    pub struct Will { pub group: String, pub clout: f64, pub terms: Vec<Weight> }
}

output! {
    /// How a play ended.
    pub struct Settlement {
        pub month: u32,
        /// The demand.
        pub action: Action,
        /// The power of its side, then of the other.
        pub strengths: BySide<f64>,
        pub is_war: bool,
        pub is_won: bool,
    }
}

output! {
    /// What a catalyst may do, before any die is cast.
    pub struct Prospect {
        pub catalyst: String,
        pub from: String,
        pub to: String,
        /// Each other desire that it may lead to, and the chance of that in percent.
        #[cfg_attr(feature = "types", ts(as = "Vec<(Desire, f64)>"))]
        pub turns: Vec<DesireChance>,
        pub lobbies: Vec<LobbyChance>,
    }
}

output! {
    /// A lobby that some groups would join.
    pub struct LobbyChance { pub stance: Stance, pub chance: f64, pub wills: Vec<Will> }
}

/// It is written as `[desire, chance]`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct DesireChance {
    pub desire: Desire,
    pub chance: f64,
}

impl Serialize for DesireChance {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        (self.desire, self.chance).serialize(serializer)
    }
}
