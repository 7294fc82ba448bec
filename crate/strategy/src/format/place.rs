//! A place in a file.

use duelab_input::Problem;

/// Both count from 1.
#[derive(Clone, Copy)]
pub(super) struct Place {
    pub line: usize,
    pub column: usize,
}

impl Place {
    pub const START: Self = Self { line: 1, column: 1 };

    pub fn locate(self, problem: Problem) -> Problem {
        problem.in_cell(self.line, self.column)
    }
}
