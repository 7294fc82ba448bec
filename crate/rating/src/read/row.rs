//! One row of a table as a match.

use duelab_input::{Problem, Table, excerpt, fold};

use super::TypedMatch;
use super::dates::DateCell;
use super::layout::Layout;
use super::result::{Dialect, is_unplayed, points, score_line};
use super::team::players_in;
use crate::RatingCode;
use crate::game::{BySide, LOSS, WIN, score_between};
use crate::log::key_of;

const YES_WORDS: &[&str] = &["true", "1", "yes", "y", "oui", "vrai"];
/// This starts `Total`, `Totals` and `Totaux`.
const TOTAL_STEM: &str = "tota";

#[derive(Clone, Copy)]
pub(super) struct Row<'a> {
    pub table: &'a Table,
    pub index: usize,
}

impl<'a> Row<'a> {
    pub fn cells(self) -> Vec<&'a str> {
        (0..self.table.row_width(self.index)).map(|column| self.cell(column)).collect()
    }

    fn cell(self, column: usize) -> &'a str {
        self.table.cell(self.index, column)
    }

    fn line(self) -> usize {
        self.table.line(self.index)
    }

    pub fn filled_columns(self) -> impl Iterator<Item = usize> {
        (0..self.table.row_width(self.index)).filter(move |&column| !self.cell(column).is_empty())
    }

    fn problem(self, code: RatingCode, column: usize) -> Problem {
        Problem::new(code).with("found", excerpt(self.cell(column)).as_str()).in_cell(self.line(), column + 1)
    }

    fn players(self, columns: &[usize]) -> Vec<&'a str> {
        columns.iter().flat_map(|&column| players_in(self.cell(column))).collect()
    }

    /// A caption has only one cell, and a total lacks a side.
    fn is_caption_or_total(self, sides: &BySide<Vec<&str>>) -> bool {
        let mut filled = self.filled_columns();
        let (Some(first), Some(_)) = (filled.next(), filled.next()) else { return true };
        (sides.a.is_empty() || sides.b.is_empty()) && fold(self.cell(first)).starts_with(TOTAL_STEM)
    }
}

/// What the top of a table says of how to read its rows.
pub(super) struct RowReader {
    layout: Layout,
    titles: Vec<String>,
    /// One for each of the layout's result columns.
    dialects: Vec<Dialect>,
}

impl RowReader {
    /// The dialects are judged from the rows that the header's table holds so far.
    pub fn new(header: Row, layout: Layout) -> Self {
        let dialect_of = |&column: &usize| {
            let rows = header.index + 1..header.table.height();
            Dialect::of(&rows.map(|row| header.table.cell(row, column)).collect::<Vec<_>>())
        };
        let dialects = layout.results.iter().map(dialect_of).collect();
        Self { layout, titles: header.cells().into_iter().map(String::from).collect(), dialects }
    }

    /// Files that were joined end to end repeat their titles.
    pub fn is_skipped(&self, row: Row) -> bool {
        let repeats_title = |column: usize| self.titles.get(column).is_some_and(|title| title == row.cell(column));
        let sides = &self.layout.sides;
        row.filled_columns().next().is_none()
            || (repeats_title(sides.a[0]) && repeats_title(sides.b[0]) && row.filled_columns().all(repeats_title))
    }

    pub fn read<'a>(&self, row: Row<'a>) -> Result<TypedMatch<'a>, Problem> {
        if let Some(column) = row.filled_columns().find(|&column| column >= self.titles.len()) {
            return Err(row.problem(RatingCode::ShiftedRow, column));
        }
        let layout = &self.layout;
        let sides = layout.sides.as_ref().map(|columns| row.players(columns));
        let score = if row.is_caption_or_total(&sides) { None } else { self.score(row, &sides)? };
        for (names, columns) in [(&sides.a, &layout.sides.a), (&sides.b, &layout.sides.b)] {
            if score.is_some() && names.is_empty() {
                return Err(Problem::new(RatingCode::NoPlayer).in_cell(row.line(), columns[0] + 1));
            }
        }
        let date = layout.date.map(|column| DateCell { text: row.cell(column), column: column + 1 });
        Ok(TypedMatch {
            line: row.line(),
            sides,
            score,
            date: date.unwrap_or_default(),
            skill: layout.skill.map_or("", |column| row.cell(column)),
            is_neutral: layout.neutral.is_some_and(|column| YES_WORDS.contains(&fold(row.cell(column)).as_str())),
        })
    }

    /// The first side's score, or nothing if the match is unplayed. Points outrank a result.
    fn score(&self, row: Row, sides: &BySide<Vec<&str>>) -> Result<Option<f64>, Problem> {
        if let Some(columns) = self.layout.points
            && !is_unplayed(row.cell(columns.a))
            && !is_unplayed(row.cell(columns.b))
        {
            let points_in = |column| points(row.cell(column)).ok_or_else(|| row.problem(RatingCode::BadPoints, column));
            return Ok(Some(score_between(points_in(columns.a)?, points_in(columns.b)?)));
        }
        let mut first_refused = None;
        for (&column, &dialect) in self.layout.results.iter().zip(&self.dialects) {
            let cell = row.cell(column);
            if is_unplayed(cell) {
                continue;
            }
            if let Some(score) = read_result(cell, dialect, sides) {
                return Ok(Some(score));
            }
            first_refused.get_or_insert(column);
        }
        match first_refused {
            Some(column) => Err(row.problem(RatingCode::BadResult, column)),
            None => Ok(self.layout.is_winner_first.then_some(WIN)),
        }
    }
}

/// A number outranks a name, and a name outranks a word, so that a player may be called `White`.
fn read_result(cell: &str, dialect: Dialect, sides: &BySide<Vec<&str>>) -> Option<f64> {
    if let Some(score) = score_line(cell) {
        return Some(score);
    }
    match points(cell) {
        Some(number) => dialect.read_number(number).or_else(|| score_by_name(cell, sides)),
        None => score_by_name(cell, sides).or_else(|| dialect.read_word(cell)),
    }
}

/// The first side's score, if the cell names the winner.
fn score_by_name(cell: &str, sides: &BySide<Vec<&str>>) -> Option<f64> {
    let is_named = |side: &[&str]| players_in(cell).all(|name| side.iter().any(|own| key_of(own) == key_of(name)));
    if is_named(&sides.a) {
        Some(WIN)
    } else if is_named(&sides.b) {
        Some(LOSS)
    } else {
        None
    }
}
