//! The count of work that keeps every formula short and small.

use crate::code::{Fallible, FormulaCode};

/// A tenth of a second.
const MAX_WORK: f64 = 1e8;
/// 32 MB. Work alone would let a deeply nested formula keep a long list at each level.
const MAX_HELD: usize = 2_000_000;

/// Work is in about nanoseconds. It is counted, not timed, so that every machine refuses the same formulas.
#[derive(Debug, Default)]
pub struct Meter {
    pub work: f64,
    /// The place to blame if the work runs out.
    pub column: usize,
    /// The outcomes that wait in memory while another part of the formula is counted.
    held: usize,
}

impl Meter {
    #[inline]
    pub fn pay(&mut self, work: f64) -> Fallible<()> {
        self.work += work;
        if self.work <= MAX_WORK { Ok(()) } else { Err(self.refusal()) }
    }

    pub fn hold(&mut self, outcomes: usize) -> Fallible<()> {
        self.held += outcomes;
        if self.held <= MAX_HELD { Ok(()) } else { Err(self.refusal()) }
    }

    pub fn release(&mut self, outcomes: usize) {
        self.held -= outcomes;
    }

    pub fn refusal(&self) -> Box<duelab_input::Problem> {
        FormulaCode::TooCostly.at(self.column.max(1)).into()
    }
}
