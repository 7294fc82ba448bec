//! Positions in a text.

use std::ops::Range;

/// A part of a text, in bytes. Its methods take the text that was tokenized.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Span {
    pub start: usize,
    pub end: usize,
}

impl Span {
    pub fn range(self) -> Range<usize> {
        self.start..self.end
    }

    pub fn text(self, source: &str) -> &str {
        &source[self.range()]
    }

    /// The column where it starts, in characters, counting from 1.
    pub fn column(self, source: &str) -> usize {
        source[..self.start].chars().count() + 1
    }

    /// From the start of this span to the end of `last`.
    pub(crate) fn through(self, last: Self) -> Self {
        Self { start: self.start, end: last.end }
    }
}

impl From<Range<usize>> for Span {
    fn from(range: Range<usize>) -> Self {
        Self { start: range.start, end: range.end }
    }
}
