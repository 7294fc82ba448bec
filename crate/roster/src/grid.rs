//! Where the titles and the classes are in a table. Whichever way the sheet runs, a class is a *row* here and a stat
//! is a *column*.

use duelab_duel::{DuelCode, MOST_CLASSES};
use duelab_input::{InputCode, Problem, Table, excerpt, number_text};

use crate::SheetCode;
use crate::meaning::Meaning;

pub(crate) const MOST_COLUMNS: usize = 300;
const MOST_CELLS: usize = 200_000;
const MOST_BYTES: usize = 2_000_000;
/// How many rows of remarks may come before the titles.
const DEEPEST_HEADER: usize = 40;

pub(crate) struct Grid {
    pub table: Table,
    /// Whether the classes run across the table and the stats down.
    pub across: bool,
    pub header: usize,
    pub headings: Vec<Heading>,
    /// The rows after the titles that are not empty.
    pub rows: Vec<usize>,
}

pub(crate) struct Heading {
    pub column: usize,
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
}

pub(crate) fn check_size(text: &str) -> Result<(), Problem> {
    if text.len() > MOST_BYTES { Err(too_large()) } else { Ok(()) }
}

fn too_large() -> Problem {
    let problem = Problem::new(SheetCode::SheetTooLarge).with("classes", MOST_CLASSES).with("cells", MOST_CELLS);
    problem.with("megabytes", MOST_BYTES / 1_000_000)
}

pub(crate) fn check_class_count(found: usize) -> Result<(), Problem> {
    if found > MOST_CLASSES {
        return Err(Problem::new(DuelCode::TooManyClasses).with("found", found).with("max", MOST_CLASSES));
    }
    Ok(())
}

pub(crate) fn check_column_count(found: usize) -> Result<(), Problem> {
    if found > MOST_COLUMNS { Err(Problem::new(SheetCode::TooManyColumns).with("max", MOST_COLUMNS)) } else { Ok(()) }
}

/// The rows and the columns of a table that hold something.
fn filled(table: &Table) -> [Vec<usize>; 2] {
    let mut used = [vec![false; table.height()], vec![false; table.width()]];
    for row in 0..table.height() {
        for column in (0..table.row_width(row)).filter(|&column| !table.cell(row, column).is_empty()) {
            (used[0][row], used[1][column]) = (true, true);
        }
    }
    used.map(|used| (0..used.len()).filter(|&index| used[index]).collect())
}

impl Grid {
    /// Takes for its header the row or the column whose cells are about the most things, hit points above all.
    /// `topic` says what a title is about: `Hero` and `Monster` count once, as they may be a column of names.
    pub fn find(text: &str, topic: &dyn Fn(&str) -> Option<String>) -> Result<Self, Problem> {
        check_size(text)?;
        let table = Table::parse(text, MOST_CELLS)
            .map_err(|problem| if problem.is(InputCode::TooManyCells) { too_large() } else { problem })?;
        let filled = filled(&table);
        let mut grid = Self { table, across: false, header: 0, headings: Vec::new(), rows: Vec::new() };
        // One title may be chance. Without two, the header is the first row that is about as full as any.
        let mut best = (1, false, grid.first_full_row(&filled[0], &filled[1]).ok_or(Problem::new(SheetCode::NoTable))?);
        for across in [false, true] {
            grid.across = across;
            for &row in filled[usize::from(across)].iter().take(DEEPEST_HEADER) {
                let mut topics = Vec::new();
                for &column in filled[usize::from(!across)].iter().take(MOST_COLUMNS) {
                    let cell = grid.cell(row, column);
                    let found = if cell.is_empty() { None } else { topic(cell) };
                    topics.extend(found.filter(|found| !topics.contains(found)));
                }
                let has_hp = topics.len() > 1 && topics.iter().any(|topic| topic == "hp");
                let score = topics.len() + if has_hp { MOST_COLUMNS } else { 0 };
                if score > best.0 {
                    best = (score, across, row);
                }
            }
        }
        (_, grid.across, grid.header) = best;
        let mut columns = filled[usize::from(!grid.across)].clone();
        check_column_count(columns.len())?;
        grid.rows = filled[usize::from(grid.across)].clone();
        grid.rows.retain(|&row| row > grid.header);
        if grid.across {
            grid.drop_captions(&mut columns, topic);
        }
        grid.name_columns(&columns);
        Ok(grid)
    }

    fn first_full_row(&self, rows: &[usize], columns: &[usize]) -> Option<usize> {
        let count = |row: usize| columns.iter().filter(|&&column| !self.cell(row, column).is_empty()).count();
        let rows = &rows[..rows.len().min(DEEPEST_HEADER)];
        let fullest = rows.iter().map(|&row| count(row)).max().filter(|&fullest| fullest > 1)?;
        rows.iter().copied().find(|&row| count(row) * 2 > fullest)
    }

    /// Where classes run across, the lines above and below the table are not stats.
    fn drop_captions(&self, columns: &mut Vec<usize>, topic: &dyn Fn(&str) -> Option<String>) {
        let mut has_begun = false;
        columns.retain(|&column| {
            let count = self.cells(column).count();
            let is_title = topic(self.cell(self.header, column)).is_some();
            has_begun |= count * 2 > self.rows.len() || (count > 0 && is_title);
            has_begun && (count > 0 || is_title)
        });
    }

    fn name_columns(&mut self, columns: &[usize]) {
        for &column in columns {
            let mut title = String::from(self.cell(self.header, column));
            if title.is_empty() && self.cells(column).next().is_none() {
                continue;
            }
            while title.is_empty() || self.headings.iter().any(|heading| heading.title == title) {
                title.push_str(if title.is_empty() { "#" } else { " #" });
                title.push_str(&number_text((column + 1) as f64));
            }
            self.headings.push(Heading { column, title, meaning: None });
        }
    }

    /// A cell's row and column in the table.
    pub fn locate(&self, row: usize, column: usize) -> (usize, usize) {
        if self.across { (column, row) } else { (row, column) }
    }

    pub fn cell(&self, row: usize, column: usize) -> &str {
        let (row, column) = self.locate(row, column);
        self.table.cell(row, column)
    }

    /// The cells of a column that are not empty.
    pub fn cells(&self, column: usize) -> impl Iterator<Item = &str> {
        self.rows.iter().map(move |&row| self.cell(row, column)).filter(|cell| !cell.is_empty())
    }

    pub fn heading(&self, meaning: &Meaning) -> Option<&Heading> {
        self.headings.iter().find(|heading| heading.is(meaning))
    }

    /// A row's cell under a meaning; empty if the sheet has no such column.
    pub fn cell_for(&self, row: usize, meaning: &Meaning) -> &str {
        self.heading(meaning).map_or("", |heading| self.cell(row, heading.column))
    }

    /// Gives a problem its line, its column and the column's title.
    pub fn place(&self, problem: Problem, row: usize, heading: &Heading) -> Problem {
        let (row, column) = self.locate(row, heading.column);
        problem.with("title", excerpt(&heading.title).as_str()).in_cell(self.table.line(row), column + 1)
    }
}

/// A problem that quotes what the user typed.
pub(crate) fn quoting(problem: Problem, found: &str) -> Problem {
    problem.with("found", excerpt(found).as_str())
}
