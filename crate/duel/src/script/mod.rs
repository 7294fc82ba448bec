//! What a roster adds to the plain fight: formulas, conditions, effects and levels, checked and compiled once.

mod compile;
mod names;

use std::ops::Range;
use std::rc::Rc;

use duelab_formula::{Distribution, Formula, OpenRoll, Values};
use duelab_input::Problem;
use duelab_search::Random;

pub(crate) use compile::{Script, written};
pub use names::names_in_formulas;

use crate::combat::{Action, Fighter};
use crate::rules::Rules;
use crate::side::{BySide, Side};
use crate::{Field, Recipient};

/// What an action has beyond its numbers.
#[derive(Clone, Debug, Default)]
pub(crate) struct ActionScript {
    pub formula: Option<Rc<BoundFormula>>,
    pub when: Option<Rc<BoundFormula>>,
    pub uses: Option<u16>,
    /// In percent.
    pub drain: f64,
    pub effect: Option<Effect>,
    pub aim: Aim,
    pub recipient: Option<Recipient>,
    /// The code of its damage type, as a word.
    pub damage_type: f64,
}

/// Where the heal and the effect of an action that strikes no blow go.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) enum Aim {
    /// To its user, once the foe is in range.
    #[default]
    Unstated,
    /// To its user, at any distance.
    User,
    Foe,
}

impl ActionScript {
    /// Whether a fight has to follow both fighters together for it.
    pub fn keeps_state(&self) -> bool {
        let reads_health = self.formula.as_ref().is_some_and(|formula| formula.reads_hp.any(|&reads| reads));
        reads_health
            || self.when.is_some()
            || self.uses.is_some()
            || self.drain > 0.0
            || self.effect.is_some()
            || self.aim != Aim::Unstated
    }
}

/// Amounts of health are in points.
#[derive(Clone, Debug)]
pub(crate) struct Effect {
    /// Effects with the same name have the same number.
    pub identity: usize,
    pub name: Option<String>,
    pub goes: u32,
    pub chance: f64,
    pub is_on_user: bool,
    pub damage: f64,
    pub heal: f64,
    pub stuns: bool,
    pub shield: f64,
    pub additions: Vec<Addition>,
}

#[derive(Clone, Debug)]
pub(crate) struct Addition {
    pub slots: Range<usize>,
    pub amount: f64,
}

/// A formula whose names are tied to the numbers of two fighters. Side `A` is the one that it calls `a`.
#[derive(Debug)]
pub(crate) struct BoundFormula {
    formula: Formula,
    sources: Vec<Source>,
    charts: Rc<[Chart]>,
    pub reads_hp: BySide<bool>,
    /// Where the designer wrote it.
    path: String,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Source {
    Level,
    Of(Side, Quantity),
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Quantity {
    Hp,
    MaxHp,
    Slot(usize),
    /// These depend on the action that is used.
    Damage,
    Dice,
    DamageType,
    Armor,
    Bonus,
}

/// Its words are given by their codes.
#[derive(Debug)]
struct Chart {
    entries: rustc_hash::FxHashMap<ChartCell, f64>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
struct ChartCell {
    row: u64,
    column: u64,
}

/// What a formula may read. Side `A` is the one that acts.
#[derive(Clone, Copy)]
pub(crate) struct Situation<'a> {
    pub fighters: BySide<&'a Fighter>,
    /// In units.
    pub hp: BySide<i64>,
    pub action: &'a Action,
    pub rules: &'a Rules,
}

struct Reading<'a> {
    bound: &'a BoundFormula,
    situation: Situation<'a>,
}

impl Values for Reading<'_> {
    fn variable(&self, slot: usize) -> f64 {
        let Situation { fighters, hp, action, rules } = self.situation;
        let Source::Of(side, quantity) = self.bound.sources[slot] else { return fighters.a.level };
        let fighter = fighters[side];
        let own_action = if side == Side::A { action } else { fighter.plain_attack() };
        match quantity {
            Quantity::Hp => rules.points(hp[side] as f64),
            Quantity::MaxHp => rules.points(fighter.hp as f64),
            Quantity::Slot(slot) => fighter.values[slot],
            Quantity::Damage if std::ptr::eq(own_action, fighter.plain_attack()) => fighter.value(Field::Damage),
            Quantity::Damage => rules.points(own_action.damage as f64),
            // An action that has dice gets a formula of its own, with them written in.
            Quantity::Dice => 0.0,
            Quantity::DamageType => own_action.script.as_ref().map_or(0.0, |script| script.damage_type),
            Quantity::Armor => fighter.values[action.armor_slot],
            Quantity::Bonus => fighter.bonus_against(fighters[side.other()]),
        }
    }

    fn chart(&self, chart: usize, row: f64, column: f64) -> f64 {
        let cell = ChartCell { row: row.to_bits(), column: column.to_bits() };
        self.bound.charts[chart].entries.get(&cell).copied().unwrap_or(1.0)
    }
}

impl BoundFormula {
    pub fn distribution(&self, situation: Situation) -> Result<Distribution, Box<Problem>> {
        self.formula.distribution(&Reading { bound: self, situation }).map_err(|problem| self.placed(problem))
    }

    pub fn roll(&self, situation: Situation, random: &mut Random) -> Result<f64, Box<Problem>> {
        self.formula.roll(&Reading { bound: self, situation }, random).map_err(|problem| self.placed(problem))
    }

    pub fn roll_openly(&self, situation: Situation, random: &mut Random) -> Result<OpenRoll, Box<Problem>> {
        self.formula.roll_openly(&Reading { bound: self, situation }, random).map_err(|problem| self.placed(problem))
    }

    /// Whether it reads anything of the foe.
    pub fn reads_foe(&self) -> bool {
        self.sources.iter().any(|source| matches!(source, Source::Of(Side::B, _) | Source::Of(_, Quantity::Bonus)))
    }

    /// The chance that it is true, for a condition.
    pub fn chance(&self, situation: Situation) -> Result<f64, Box<Problem>> {
        if self.formula.is_random() {
            let outcomes = self.distribution(situation)?.outcomes;
            return Ok(outcomes.iter().filter(|outcome| outcome.value != 0.0).map(|outcome| outcome.chance).sum());
        }
        let value = self.formula.value(&Reading { bound: self, situation }).map_err(|problem| self.placed(problem))?;
        Ok(f64::from(value != 0.0))
    }

    /// Whether it reads a number of the one who strikes.
    pub fn reads_slot(&self, slot: usize) -> bool {
        let is_damage = slot == Field::Damage as usize && self.sources.contains(&Source::Of(Side::A, Quantity::Damage));
        is_damage || self.sources.contains(&Source::Of(Side::A, Quantity::Slot(slot)))
    }

    pub fn is_random(&self) -> bool {
        self.formula.is_random()
    }

    fn placed(&self, problem: Problem) -> Box<Problem> {
        Box::new(Problem { path: Some(self.path.clone()), ..problem })
    }
}
