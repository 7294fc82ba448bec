//! The classes of a mapped sheet. In a long one, a few rows that can't be read cost a note each, rather than the file.

use std::collections::HashSet;

use duelab_duel::{Class, Roster, RulesInput};
use duelab_input::{Problem, Problems, excerpt};

use crate::SheetCode;
use crate::grid::Grid;
use crate::meaning::Meaning;
use crate::preset::Suggestion;
use crate::propose::{propose, propose_script};
use crate::reader::{Reader, RowProblem};

const MOST_PROBLEMS: usize = 200;
/// At most one row in this many is left out. With more, a column has been misunderstood.
const ROWS_PER_ODD_ROW: usize = 10;
/// The rows that remain are read again, since a column's notation and the rules depend on them.
const MOST_READINGS: usize = 5;

pub(crate) struct Reading {
    pub classes: Vec<Class>,
    pub rules: RulesInput,
    pub notes: Vec<Problem>,
    /// The names of the classes whose damage was typed as a range.
    pub ranges: Vec<String>,
    /// The rows that could not be read, in order.
    pub left_out: Vec<usize>,
}

/// Without `rules`, some are proposed, after the `suggestion`.
pub(crate) fn read_classes(
    grid: &mut Grid,
    rules: Option<&RulesInput>,
    suggestion: Suggestion,
) -> Result<Reading, Problems> {
    let most_odd_rows = if grid.is_long() { grid.rows.len() / ROWS_PER_ODD_ROW } else { 0 };
    let mut problems: Vec<RowProblem> = Vec::new();
    let mut odd_rows = HashSet::new();
    for _ in 0..MOST_READINGS {
        grid.tell_words_from_numbers();
        match read_every_row(grid, rules, suggestion) {
            Ok(reading) => return Ok(reading.without(problems, grid)),
            Err(found) => problems.extend(found),
        }
        odd_rows.extend(problems.iter().filter_map(|problem| problem.row));
        if odd_rows.len() > most_odd_rows || problems.iter().any(|problem| problem.row.is_none()) {
            break;
        }
        grid.leave_out(&odd_rows);
    }
    Err(Problems(problems.into_iter().take(MOST_PROBLEMS).map(|found| found.problem).collect()))
}

fn read_every_row(grid: &Grid, given: Option<&RulesInput>, suggestion: Suggestion) -> Result<Reading, Vec<RowProblem>> {
    let mut reader = Reader::new(grid);
    let mut classes = reader.classes();
    reader.check_widths();
    reader.note_unused_keys(&classes);
    let units = reader.units();
    let mut proposals = Vec::new();
    let mut rules = given.cloned().unwrap_or_else(|| propose(&classes, units, &mut proposals));
    reader.round(&mut classes, &rules);
    if given.is_none() || suggestion.needs_formula {
        propose_script(grid, suggestion, &mut classes, &mut rules, &mut proposals);
    }
    if let Err(Problems(problems)) = Roster::new(&classes, &rules) {
        for problem in problems {
            reader.refuse_at_path(problem);
        }
    }
    if !reader.problems.is_empty() {
        return Err(reader.problems);
    }
    let ranges = reader.ranges(&classes);
    let mut notes = reader.notes;
    notes.extend(proposals);
    Ok(Reading { classes, rules, notes, ranges, left_out: Vec::new() })
}

impl Reading {
    /// Notes how many rows were left out, and then the first problem of each, with its name as `leftOut`.
    fn without(mut self, problems: Vec<RowProblem>, grid: &Grid) -> Self {
        let mut causes: Vec<(usize, Problem)> =
            problems.into_iter().filter_map(|found| Some((found.row?, found.problem))).collect();
        causes.sort_by_key(|&(row, _)| row);
        causes.dedup_by_key(|&mut (row, _)| row);
        if causes.is_empty() {
            return self;
        }
        self.left_out = causes.iter().map(|&(row, _)| row).collect();
        let count = Problem::new(SheetCode::RowsLeftOut).with("count", causes.len());
        let named = |(row, cause): (usize, Problem)| {
            cause.with("leftOut", excerpt(grid.cell_for(row, &Meaning::Name)).as_str())
        };
        self.notes.splice(..0, [count].into_iter().chain(causes.into_iter().take(MOST_PROBLEMS).map(named)));
        self
    }
}
