//! How the fights of a pair end, over all their rolls.
//!
//! Goals, insights and the solver ask an [`Evaluator`], and do not know how it gets its answers.
//! [`Roster::evaluator`] is the one place that chooses the method.

mod coarse;
#[cfg(test)]
mod coarse_tests;
mod convolution;
mod grid;
mod health;
mod joint;
mod kernel;
mod ledger;
mod machine;
mod precision;
mod sampled;
mod scripted;
#[cfg(test)]
mod scripted_tests;
mod simd;
mod tally;
#[cfg(test)]
mod tests;

use duelab_input::Problem;

pub(crate) use grid::add_scaled;
pub(crate) use tally::Tally;

use crate::combat::{Action, Duel};
use crate::side::{BySide, Pair, Side};
use crate::{DuelCode, Endings, Field, Roster};

/// The most multiplications that one fighter's fate may take: about a tenth of a second.
const MOST_WORK: f64 = 3e8;

/// Why a duel can't be worked out.
#[derive(Clone, Debug)]
pub(crate) enum Failure {
    /// It would take too long.
    TooLarge,
    /// A formula has no value in it.
    Formula(Box<Problem>),
}

impl From<Box<Problem>> for Failure {
    fn from(problem: Box<Problem>) -> Self {
        Self::Formula(problem)
    }
}

/// A method that works out duels well enough to report them.
pub(crate) trait Evaluator {
    fn tally(&mut self, duel: Duel) -> Result<Tally, Failure>;

    /// Tells `observer` every way in which the fight can end, with the sides seated as they are.
    fn observe(&mut self, duel: Duel, observer: &mut dyn Observer) -> Result<(), Failure>;

    /// For each side, the turn by which it has fallen in half the fights, were the other never to fall.
    /// It is one more than the fight's turns for a side that outlasts them.
    fn median_falls(&mut self, duel: Duel) -> Result<BySide<usize>, Failure>;

    /// What the answers have cost since the last call, in about nanoseconds.
    fn take_work(&mut self) -> f64;

    /// The quicker, rougher form of the method, for a search that follows this many duels.
    fn estimator(&self, duels: usize) -> Box<dyn Estimator>;
}

/// Receives the distributions of a fight.
pub(crate) trait Observer {
    /// Adds to the chances that the fight ends on a turn, counted from 1.
    fn turn(&mut self, turn: usize, endings: Endings);

    /// Adds to the chance that a side ends the fight standing, with `hp` units of health.
    fn survivor(&mut self, side: Side, hp: i64, chance: f64);
}

/// Follows numbered duels through a search, whose trials each differ a little from the one that it last kept.
pub(crate) trait Estimator {
    /// `changed` says how each fighter differs from the kept trial. What follows from the rest may be reused.
    fn estimate(&mut self, number: usize, duel: Duel, changed: BySide<Changed>) -> Result<Tally, Failure>;

    /// Makes the last estimate of a duel the kept one.
    fn keep(&mut self, number: usize);

    /// What the estimates have cost since the last call, in about nanoseconds.
    fn take_work(&mut self) -> f64;

    /// The relative error that an estimate may have.
    fn tolerance(&self) -> f64;
}

/// How a fighter differs from what it was.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Changed {
    pub anything: bool,
    /// What becomes of its own health.
    pub defence: bool,
    /// What it does to its opponent's.
    pub offence: bool,
}

impl Changed {
    pub const NOTHING: Self = Self { anything: false, defence: false, offence: false };
    pub const EVERYTHING: Self = Self { anything: true, defence: true, offence: true };

    pub fn add(&mut self, field: Field) {
        use Field::*;
        self.anything = true;
        match field {
            Hp | Heal | Armor | Dodge | Ac => self.defence = true,
            Damage | Strikes | HitChance | ToHit | CritChance | CritMultiplier | Bonus => self.offence = true,
            // These change who acts when.
            Range | Speed | Cooldown | Mana | ManaRegen => *self = Self::EVERYTHING,
            Own | Growth => *self = Self::EVERYTHING,
            Cost => {}
        }
    }
}

/// About how far luck moves the damage of a whole fight, as a share of it.
pub(crate) fn luck_in(duel: Duel) -> f64 {
    if duel.fighters.any(|fighter| fighter.actions.iter().any(rolls_in_script)) {
        return 1.0;
    }
    let luck = BySide::from_fn(|side| precision::Forecast::new(duel.led_by(side)).luck);
    libm::hypot(luck.a, luck.b)
}

fn rolls_in_script(action: &Action) -> bool {
    action.formula().is_some_and(|formula| formula.is_random())
        || action.effect().is_some_and(|effect| effect.chance < 1.0)
}

/// The method for this many pairs, which have formulas or effects if they are scripted.
pub(crate) fn evaluator_among(pairs: usize, is_scripted: bool) -> Box<dyn Evaluator> {
    let precision = precision::Precision::among(pairs);
    if is_scripted {
        return Box::new(scripted::Scripted::new(precision, scripted::Effort::of_answer(precision)));
    }
    Box::new(convolution::Convolution::new(precision))
}

impl Roster {
    /// The method that suits the roster's fights.
    pub(crate) fn evaluator(&self) -> Box<dyn Evaluator> {
        evaluator_among(self.pair_count(), self.is_scripted())
    }

    pub(crate) fn tally(&self, pair: Pair, evaluator: &mut dyn Evaluator) -> Result<Tally, Problem> {
        evaluator.tally(self.duel_of(pair)).map_err(|failure| self.problem_of(failure, pair))
    }

    pub(crate) fn problem_of(&self, failure: Failure, pair: Pair) -> Problem {
        let problem = match failure {
            Failure::TooLarge => Problem::new(DuelCode::FightTooLarge).with("max", MOST_WORK / 1e6),
            Failure::Formula(problem) => *problem,
        };
        let names = pair.map(|class| self.classes[class].name.as_str());
        problem.with("a", names.a).with("b", names.b)
    }
}
