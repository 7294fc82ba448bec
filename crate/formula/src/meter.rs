//! The count of work that keeps every formula short and small.

use crate::code::{Fallible, FormulaCode};

/// A tenth of a second. Memory is paid for before it is taken, so this bounds it too.
const MAX_WORK: f64 = 1e8;

/// Work is in about nanoseconds. It is counted, not timed, so that every machine refuses the same formulas.
#[derive(Debug, Default)]
pub struct Meter {
    pub work: f64,
    /// The place to blame if the work runs out.
    pub column: usize,
}

impl Meter {
    #[inline]
    pub fn pay(&mut self, work: f64) -> Fallible<()> {
        self.work += work;
        if self.work <= MAX_WORK { Ok(()) } else { Err(self.refusal()) }
    }

    pub fn refusal(&self) -> Box<duelab_input::Problem> {
        FormulaCode::TooCostly.at(self.column.max(1)).into()
    }
}
