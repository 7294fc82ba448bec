//! How the fights of a pair end, over all their rolls.
//!
//! Goals, insights and the solver ask an [`Evaluator`], and do not know how it gets its answers.
//! [`Roster::evaluator`] is the one place that chooses the method.

mod coarse;
#[cfg(test)]
mod coarse_tests;
mod convolution;
mod health;
mod kernel;
mod precision;
mod simd;
mod tally;
#[cfg(test)]
mod tests;

use duelab_input::Problem;

pub(crate) use tally::Tally;

use crate::combat::Duel;
use crate::side::{BySide, Pair, Side};
use crate::{DuelCode, Endings, Field, Roster};

/// The most multiplications that one fighter's fate may take: about a tenth of a second.
const MOST_WORK: f64 = 3e8;

/// A duel that would take too long to work out.
#[derive(Clone, Copy, Debug)]
pub(crate) struct TooLarge;

/// A method that works out duels well enough to report them.
pub(crate) trait Evaluator {
    fn tally(&mut self, duel: Duel) -> Result<Tally, TooLarge>;

    /// Tells `observer` every way in which the fight can end, with the sides seated as they are.
    fn observe(&mut self, duel: Duel, observer: &mut dyn Observer) -> Result<(), TooLarge>;

    /// For each side, the turn by which it has fallen in half the fights, were the other never to fall.
    /// It is one more than the fight's turns for a side that outlasts them.
    fn median_falls(&mut self, duel: Duel) -> Result<BySide<usize>, TooLarge>;

    /// What the answers have cost since the last call, in about nanoseconds.
    fn take_work(&mut self) -> f64;

    /// The quicker, rougher form of the method, for a search that follows this many duels.
    fn estimator(&self, duels: usize) -> Box<dyn Estimator>;
}

/// Receives the distributions of a fight.
pub(crate) trait Observer {
    /// The chances that the fight ends on the next turn, from the first on.
    fn turn(&mut self, endings: Endings);

    /// Adds to the chance that a side ends the fight standing, with `hp` units of health.
    fn survivor(&mut self, side: Side, hp: i64, chance: f64);
}

/// Follows numbered duels through a search, whose trials each differ a little from the one that it last kept.
pub(crate) trait Estimator {
    /// `changed` says how each fighter differs from the kept trial. What follows from the rest may be reused.
    fn estimate(&mut self, number: usize, duel: Duel, changed: BySide<Changed>) -> Result<Tally, TooLarge>;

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
            Cost => {}
        }
    }
}

/// About how far luck moves the damage of a whole fight, as a share of it.
pub(crate) fn luck_in(duel: Duel) -> f64 {
    let luck = BySide::from_fn(|side| precision::Forecast::new(duel.led_by(side)).luck);
    libm::hypot(luck.a, luck.b)
}

impl Roster {
    /// The method that suits the roster's fights.
    pub(crate) fn evaluator(&self) -> Box<dyn Evaluator> {
        Box::new(convolution::Convolution::new(precision::Precision::among(self.pair_count())))
    }

    pub(crate) fn tally(&self, pair: Pair, evaluator: &mut dyn Evaluator) -> Result<Tally, Problem> {
        evaluator.tally(self.duel_of(pair)).map_err(|TooLarge| self.too_large(pair))
    }

    pub(crate) fn too_large(&self, pair: Pair) -> Problem {
        let names = pair.map(|class| self.classes[class].name.as_str());
        Problem::new(DuelCode::FightTooLarge).with("max", MOST_WORK / 1e6).with("a", names.a).with("b", names.b)
    }
}
