//! Titles on two rows, where one cell of the upper row spans several columns: `Damage` above `Min` and `Max`.

use super::{Grid, Topic};
use crate::cell::starts_with_number;

/// The two cells above a column.
struct Stack<'a> {
    /// The upper cell, or the one that spans it from the left.
    group: &'a str,
    /// Whether the group starts in an earlier column.
    is_spanned: bool,
    own: &'a str,
}

impl Stack<'_> {
    fn has_two_parts(&self) -> bool {
        !self.group.is_empty() && !self.own.is_empty() && self.group != self.own
    }

    fn joined(&self) -> String {
        format!("{} {}", self.group, self.own)
    }

    fn needs_group(&self, topic: Topic) -> bool {
        self.has_two_parts() && topic(self.own).is_none() && topic(&self.joined()).is_some()
    }

    /// Nothing shows where a group ends, so a title that is known by itself stays out of one that it does not fit.
    /// Any word would fit as the type of an armour, whose topic has a dot in it.
    fn label(&self, topic: Topic) -> String {
        if !self.has_two_parts() {
            return if self.own.is_empty() { self.group } else { self.own }.into();
        }
        let joined = self.joined();
        let fits_group = topic(&joined).is_some_and(|topic| !topic.contains('.'));
        if fits_group || topic(self.own).is_none() { joined } else { self.own.into() }
    }
}

impl Grid {
    /// The titles of `columns`, if they take the header and the row below or above it. The lower row becomes the header.
    pub(super) fn take_stacked_titles(&mut self, columns: &[usize], topic: Topic) -> Option<Vec<String>> {
        let mut lower_rows = [self.header + 1, self.header].into_iter();
        let (lower, labels) =
            lower_rows.find_map(|lower| Some((lower, self.stacked_labels(lower, columns, topic)?)))?;
        self.header = lower;
        self.rows.retain(|&row| row > lower);
        Some(labels)
    }

    fn stacked_labels(&self, lower: usize, columns: &[usize], topic: Topic) -> Option<Vec<String>> {
        let upper = lower.checked_sub(1)?;
        let is_caption = columns.iter().skip(1).all(|&column| self.cell(upper, column).is_empty());
        let holds_numbers = |row: usize| columns.iter().any(|&column| starts_with_number(self.cell(row, column)));
        if is_caption || holds_numbers(upper) || holds_numbers(lower) {
            return None;
        }
        let stacks = self.stacks(upper, lower, columns);
        let is_stacked = stacks.iter().any(|stack| stack.is_spanned && stack.needs_group(topic));
        is_stacked.then(|| stacks.iter().map(|stack| stack.label(topic)).collect())
    }

    fn stacks(&self, upper: usize, lower: usize, columns: &[usize]) -> Vec<Stack<'_>> {
        let mut stacks: Vec<Stack> = Vec::new();
        for &column in columns {
            let above = self.cell(upper, column);
            let own = self.cell(lower, column);
            let open_group = stacks.last().filter(|left| left.has_two_parts()).map(|left| left.group);
            let span = open_group.filter(|&group| !own.is_empty() && (above.is_empty() || above == group));
            stacks.push(Stack { group: span.unwrap_or(above), is_spanned: span.is_some(), own });
        }
        stacks
    }
}
