//! The forms that chances take while a formula is counted.

use std::ops::Deref;
use std::rc::Rc;

use crate::code::Fallible;
use crate::distribution::{Outcome, Tally};
use crate::meter::Meter;

/// Outcomes by rising value. A plain number takes no allocation.
#[derive(Clone)]
pub enum Chances {
    Certain(Outcome),
    Several(Rc<Vec<Outcome>>),
}

impl Chances {
    pub fn into_outcomes(self) -> Vec<Outcome> {
        match self {
            Self::Certain(outcome) => vec![outcome],
            Self::Several(outcomes) => Rc::unwrap_or_clone(outcomes),
        }
    }
}

impl Deref for Chances {
    type Target = [Outcome];

    fn deref(&self) -> &[Outcome] {
        match self {
            Self::Certain(outcome) => std::slice::from_ref(outcome),
            Self::Several(outcomes) => outcomes,
        }
    }
}

impl From<Vec<Outcome>> for Chances {
    fn from(outcomes: Vec<Outcome>) -> Self {
        Self::Several(Rc::new(outcomes))
    }
}

/// The chances of a condition. Each is summed apart, so that what can't happen has a chance of exactly 0.
#[derive(Clone, Copy, Default)]
pub struct Truth {
    pub yes: f64,
    pub no: f64,
}

impl Truth {
    pub fn add(&mut self, holds: bool, chance: f64) {
        if holds { self.yes += chance } else { self.no += chance }
    }

    pub fn chances(self) -> Chances {
        let outcomes = [Outcome { value: 0.0, chance: self.no }, Outcome { value: 1.0, chance: self.yes }];
        outcomes.into_iter().filter(|outcome| outcome.chance > 0.0).collect::<Vec<_>>().into()
    }
}

/// Cases that exclude each other, each with its weight.
pub struct Mixture {
    tally: Tally,
    shared: Vec<SharedCase>,
}

/// Outcomes that may come again, as the damage of a hit does for each face of a d20. They are tallied once.
struct SharedCase {
    outcomes: Rc<Vec<Outcome>>,
    weight: f64,
}

impl Mixture {
    pub fn new() -> Self {
        Self { tally: Tally::with_capacity(32), shared: Vec::new() }
    }

    pub fn add(&mut self, chances: Chances, weight: f64, meter: &mut Meter) -> Fallible<()> {
        match chances {
            Chances::Several(outcomes) if Rc::strong_count(&outcomes) > 1 => {
                match self.shared.iter_mut().find(|case| Rc::ptr_eq(&case.outcomes, &outcomes)) {
                    Some(case) => case.weight += weight,
                    None => self.shared.push(SharedCase { outcomes, weight }),
                }
                Ok(())
            }
            _ => self.tally.add_all(&chances, weight, meter),
        }
    }

    /// How many outcomes it keeps in memory.
    pub fn size(&self) -> usize {
        self.tally.capacity()
    }

    pub fn finish(mut self, meter: &mut Meter) -> Fallible<Vec<Outcome>> {
        for case in &self.shared {
            self.tally.add_all(&case.outcomes, case.weight, meter)?;
        }
        self.tally.finish(meter)
    }
}
