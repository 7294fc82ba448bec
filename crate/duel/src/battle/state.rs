//! All that the rest of a battle depends on, but for the number of the turn.

use crate::combat::{Borne, Clock, Condition, Readiness};
use crate::side::BySide;

/// An effect's source is a kind.
pub(super) type BorneEffect = Borne<usize>;

/// What a fighter has to keep track of, unless it only strikes.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub(super) struct Kit {
    pub readiness: Readiness,
    pub condition: Condition<usize>,
    /// Its stats with what its effects add, in the arsenal.
    pub form: usize,
    /// Whether it has come to only striking, having used up its abilities.
    pub only_strikes: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Delayed {
    Heal { unit: usize, amount: i64 },
    Effect { unit: usize, borne: BorneEffect },
}

/// The lists have an entry for each unit, or are empty where the battle has no use for them.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub(super) struct State {
    /// The units, in the order in which they act.
    pub order: Vec<usize>,
    /// How many of them have had their go in this turn.
    pub goes_played: usize,
    pub clock: Clock,
    /// How many times heal and mana arrive in this turn.
    pub pulses: i64,
    /// In units of health. When all act at once, it is brought between 0 and its cap only at the end of a turn.
    pub hp: Vec<i64>,
    pub kits: Vec<Kit>,
    /// How far each has come from its side's starting line.
    pub advances: Vec<i64>,
    /// Where the next spread blow on each side starts to look for its target.
    pub next_spread: BySide<usize>,
    /// How many of each side have struck without range in this turn, where the rules have a front.
    pub at_the_front: BySide<usize>,

    // When all act at once:
    /// The health at the start of the turn, which formulas read.
    pub opening_hp: Vec<i64>,
    /// Once a whole side is down, it takes the blows that are left in the turn.
    pub last_to_fall: BySide<usize>,
    /// How far each will go at the end of the turn.
    pub steps: Vec<i64>,
    /// What else comes about at the end of the turn.
    pub delayed: Vec<Delayed>,
}

impl State {
    /// Unlike a derived `clone_from`, it keeps its lists' memory.
    pub fn copy(&mut self, other: &Self) {
        self.order.clone_from(&other.order);
        self.goes_played = other.goes_played;
        self.clock = other.clock;
        self.pulses = other.pulses;
        self.hp.clone_from(&other.hp);
        self.kits.clone_from(&other.kits);
        self.advances.clone_from(&other.advances);
        self.next_spread = other.next_spread;
        self.at_the_front = other.at_the_front;
        self.opening_hp.clone_from(&other.opening_hp);
        self.last_to_fall = other.last_to_fall;
        self.steps.clone_from(&other.steps);
        self.delayed.clone_from(&other.delayed);
    }
}
