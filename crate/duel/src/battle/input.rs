//! A battle as its designer writes it.

use duelab_input::{Path, Problem, Problems, Read, Value, choice, record};
use serde::Serialize;

use crate::side::BySide;
use crate::{Class, DuelCode, RulesInput};

record! {
    #[cfg_attr(feature = "types", ts(rename = "Battle"))]
    pub struct BattleInput {
        classes "classes": Vec<Class>,
        /// Two lists. The figures are for the first side.
        sides "sides": Vec<Vec<Squad>>;
        rules "rules": RulesInput,
        targeting "targeting": TargetingInput,
        /// Whether targets are picked from the state at the start of the turn, when all act at once.
        overkill "overkill": bool,
    }
}

record! {
    /// Fighters of one class: `count` of them, or as many as `budget` buys, or else one.
    pub struct Squad {
        class "class": String;
        count "count": f64,
        budget "budget": f64,
    }
}

choice! {
    /// Which of the foes that stand in range a blow goes for.
    pub enum Targeting { Listed "listed", Weakest "weakest", Random "random", Spread "spread", }
}

/// One for both sides, or one for the blows of each.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
#[serde(untagged)]
pub enum TargetingInput {
    Both(Targeting),
    Each(Targeting, Targeting),
}

impl TargetingInput {
    pub(super) fn by_side(self) -> BySide<Targeting> {
        match self {
            Self::Both(both) => BySide { a: both, b: both },
            Self::Each(a, b) => BySide { a, b },
        }
    }
}

impl Read for TargetingInput {
    fn read(value: &Value, path: &Path, problems: &mut Problems) -> Self {
        if !matches!(value, Value::List(_)) {
            return Self::Both(Read::read(value, path, problems));
        }
        match Vec::<Targeting>::read(value, path, problems)[..] {
            [a, b] => Self::Each(a, b),
            ref list => {
                problems.add(Problem::new(DuelCode::NotTwoSides).with("found", list.len()).at(path));
                Self::Both(Targeting::default())
            }
        }
    }
}
