//! Where the titles and the classes are in a table. Whichever way the sheet runs, a class is a *row* here and a stat
//! is a *column*.

mod arrange;
mod classes;
mod header;
mod restore;
mod spill;
mod stacked_titles;

use duelab_duel::Field;
use duelab_input::{Problem, Table, excerpt};

use crate::limits::LONG_ROSTER;
use crate::meaning::Meaning;

/// Says what a title is about, if anything. `Hero` and `Monster` are about one thing, as they may be a column of names.
type Topic<'a> = &'a dyn Fn(&str) -> Option<String>;

pub(crate) struct Grid {
    pub table: Table,
    pub direction: Direction,
    /// The row of titles.
    pub header: usize,
    pub headings: Vec<Heading>,
    /// The rows after the titles that are not empty.
    pub rows: Vec<usize>,
    /// How many rows look like classes, but could not be read as such.
    left_out: usize,
    /// The rows whose last cell runs on past the last title.
    spilled_rows: Vec<usize>,
}

/// Which way the classes run in the table. The stats run the other way.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Direction {
    Down,
    Across,
}

/// A cell's place in the table itself.
pub(crate) struct TablePlace {
    pub row: usize,
    pub column: usize,
}

impl Direction {
    pub fn locate(self, row: usize, column: usize) -> TablePlace {
        match self {
            Self::Down => TablePlace { row, column },
            Self::Across => TablePlace { row: column, column: row },
        }
    }

    fn cell(self, table: &Table, row: usize, column: usize) -> &str {
        let place = self.locate(row, column);
        table.cell(place.row, place.column)
    }
}

pub(crate) struct Heading {
    pub column: usize,
    /// The title as it was typed. It may be empty, or the same as another.
    pub label: String,
    pub title: String,
    pub meaning: Option<Meaning>,
}

impl Heading {
    pub fn is(&self, meaning: &Meaning) -> bool {
        self.meaning.as_ref() == Some(meaning)
    }

    /// Whether the title is the very name of its meaning, as in a clean export: nothing about it is a guess.
    pub fn is_literal(&self) -> bool {
        self.meaning.as_ref().is_some_and(|meaning| meaning.name() == self.title)
    }

    /// The field that the column feeds, if it holds numbers.
    pub fn field(&self) -> Option<Field> {
        self.meaning.as_ref()?.field()
    }

    /// Whether it holds numbers of the plain fight. Only these say which rows are classes and how decimals are marked,
    /// so that adopting a column changes nothing else.
    pub fn has_built_in_numbers(&self) -> bool {
        self.field().is_some_and(|field| !matches!(field, Field::Own | Field::Growth))
    }

    pub fn own_name(&self) -> Option<&str> {
        self.meaning.as_ref()?.own_name()
    }

    /// The damage type of an armour, or the tag of a bonus.
    pub fn key(&self, field: Field) -> Option<&str> {
        match &self.meaning {
            Some(Meaning::Stat(stat)) if stat.field == field => stat.key.as_deref(),
            _ => None,
        }
    }

    /// The damage types that the column gives an armour against.
    pub fn armor_types(&self) -> &[String] {
        self.meaning.as_ref().map_or(&[], Meaning::armor_types)
    }
}

impl Grid {
    pub fn cell(&self, row: usize, column: usize) -> &str {
        self.direction.cell(&self.table, row, column)
    }

    /// The cells of a column that are not empty.
    pub fn cells(&self, column: usize) -> impl Iterator<Item = &str> {
        self.rows.iter().map(move |&row| self.cell(row, column)).filter(|cell| !cell.is_empty())
    }

    pub fn heading(&self, meaning: &Meaning) -> Option<&Heading> {
        self.headings.iter().find(|heading| heading.is(meaning))
    }

    pub fn has(&self, meaning: &Meaning) -> bool {
        self.heading(meaning).is_some()
    }

    pub fn has_damage(&self) -> bool {
        Meaning::DAMAGE_PARTS.iter().any(|part| self.has(part))
    }

    /// Whether a column gives the armour against a damage type.
    pub fn has_armor_against(&self, kind: &str) -> bool {
        self.headings.iter().flat_map(Heading::armor_types).any(|own| own == kind)
    }

    pub fn is_long(&self) -> bool {
        self.rows.len() + self.left_out >= LONG_ROSTER
    }

    /// A row's cell under a meaning; empty if the sheet has no such column.
    pub fn cell_for(&self, row: usize, meaning: &Meaning) -> &str {
        self.heading(meaning).map_or("", |heading| self.cell(row, heading.column))
    }

    /// The line of the file that a cell is on.
    pub fn line(&self, row: usize, column: usize) -> usize {
        self.table.line(self.direction.locate(row, column).row)
    }

    /// Gives a problem its line, its column and the column's title.
    pub fn place(&self, problem: Problem, row: usize, heading: &Heading) -> Problem {
        let place = self.direction.locate(row, heading.column);
        problem.with("title", excerpt(&heading.title).as_str()).in_cell(self.table.line(place.row), place.column + 1)
    }
}
