//! Where the chance of a battle comes from: dice that are really rolled, or every way in which they can fall, in turn.

use duelab_input::Problem;
use duelab_search::Random;

use crate::lottery::Lottery;
use crate::script::{BoundFormula, Situation};

/// Something that happens in a battle. Fighters are units, and amounts are in units of health.
#[derive(Clone, Copy, Debug)]
pub(super) enum Event {
    Go {
        unit: usize,
        action: Option<usize>,
        is_stunned: bool,
    },
    Blow {
        target: usize,
        dealt: i64,
    },
    Heal {
        target: usize,
        amount: i64,
    },
    /// A go starts with what its fighter's effects take from it.
    Endure {
        unit: usize,
        suffering: i64,
    },
}

pub(super) trait Fate {
    fn draw(&mut self, lottery: &Lottery<i64>) -> i64;

    /// In `0..count`.
    fn below(&mut self, count: usize) -> usize;

    fn happens(&mut self, chance: f64) -> bool;

    fn roll(&mut self, formula: &BoundFormula, situation: Situation) -> Result<f64, Box<Problem>>;

    /// Whether the battle is to pause after the present go.
    fn wants_pause(&self) -> bool {
        false
    }

    fn witness(&mut self, _: Event) {}
}

impl Fate for Random {
    #[inline]
    fn draw(&mut self, lottery: &Lottery<i64>) -> i64 {
        lottery.pick(self.bits())
    }

    #[inline]
    fn below(&mut self, count: usize) -> usize {
        Random::below(self, count)
    }

    #[inline]
    fn happens(&mut self, chance: f64) -> bool {
        self.chance(chance)
    }

    fn roll(&mut self, formula: &BoundFormula, situation: Situation) -> Result<f64, Box<Problem>> {
        formula.roll(situation, self)
    }
}

#[derive(Clone, Copy)]
struct Fork {
    taken: usize,
    ways: usize,
}

/// Takes one way at each fork. The same steps are played again and again, until every path has been taken.
pub(super) struct Forks {
    path: Vec<Fork>,
    depth: usize,
    /// Of the path so far.
    pub chance: f64,
    /// What formulas have taken, in about nanoseconds.
    pub work: f64,
}

impl Forks {
    pub fn new() -> Self {
        Self { path: Vec::new(), depth: 0, chance: 1.0, work: 0.0 }
    }

    /// Goes back to the start, and says whether a path is left.
    pub fn turn_to_next_path(&mut self) -> bool {
        self.depth = 0;
        self.chance = 1.0;
        while let Some(last) = self.path.last_mut() {
            last.taken += 1;
            if last.taken < last.ways {
                return true;
            }
            self.path.pop();
        }
        false
    }

    fn fork(&mut self, ways: usize, chance_of: impl Fn(usize) -> f64) -> usize {
        if ways == 1 {
            return 0;
        }
        if self.depth == self.path.len() {
            self.path.push(Fork { taken: 0, ways });
        }
        let taken = self.path[self.depth].taken;
        self.depth += 1;
        self.chance *= chance_of(taken);
        taken
    }
}

impl Fate for Forks {
    fn draw(&mut self, Lottery { tickets, .. }: &Lottery<i64>) -> i64 {
        tickets[self.fork(tickets.len(), |way| tickets[way].chance)].value
    }

    fn below(&mut self, count: usize) -> usize {
        self.fork(count, |_| 1.0 / count as f64)
    }

    fn happens(&mut self, chance: f64) -> bool {
        chance >= 1.0 || (chance > 0.0 && self.fork(2, |way| [chance, 1.0 - chance][way]) == 0)
    }

    fn roll(&mut self, formula: &BoundFormula, situation: Situation) -> Result<f64, Box<Problem>> {
        let distribution = formula.distribution(situation)?;
        self.work += distribution.work;
        let outcomes = distribution.outcomes;
        Ok(outcomes[self.fork(outcomes.len(), |way| outcomes[way].chance)].value)
    }

    fn wants_pause(&self) -> bool {
        self.depth > 0
    }
}
