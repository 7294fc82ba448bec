//! A matrix as people paste or save it: pairs such as `3, 1` or `(3;1)`, or one number a cell for a zero-sum game,
//! with or without the strategies' names.

use duelab_input::{Problem, Problems, Table, excerpt, lines};

use super::sheet_layout::{CORNER_MARK, Layout};
use super::sheet_spacing::{is_spaced, with_plain_pairs, with_tabs};
use crate::code::GameCode;
use crate::exact::Exact;
use crate::matrix::{Cell, MatrixGame};
use crate::payoff_pair::read_payoffs;
use crate::seat::BySeat;

const MAX_CELLS: usize = 50_000;
const DIGITS_PER_GROUP: usize = 3;

#[derive(Clone, Copy, PartialEq)]
enum Separator {
    Spaces,
    /// Whichever the table turns out to have.
    Detected,
}

/// Whether a text starts as an exported table does, whatever the names in it look like.
pub(super) fn starts_as_exported(text: &str) -> bool {
    let Some((corner, _)) = text.lines().next().and_then(|line| line.split_once('\t')) else { return false };
    let is_one_cell = corner.starts_with('"') || !corner.contains('"');
    is_one_cell && corner.contains(CORNER_MARK)
}

pub(super) fn read(text: &str, notes: &mut Vec<Problem>) -> Result<MatrixGame, Problems> {
    if !is_spaced(text) {
        return read_with(Separator::Detected, text, notes);
    }
    read_with(Separator::Spaces, text, notes).or_else(|problems| match read_with(Separator::Detected, text, notes) {
        // A single column is no proof of another separator: a line with a slip in it would pass for its name.
        Ok(game) if game.cols.len() > 1 => Ok(game),
        _ => Err(problems),
    })
}

fn read_with(separator: Separator, text: &str, notes: &mut Vec<Problem>) -> Result<MatrixGame, Problems> {
    let table = split(text, separator)?;
    let layout = Layout::find(&table)?;
    let mut game = read_names(&table, &layout);
    let mut problems = Problems::default();
    for &row in &layout.rows {
        game.push_row(layout.cols.iter().map(|&col| {
            read_cell(table.cell(row, col), layout.is_zero_sum).unwrap_or_else(|problem| {
                problems.add(locate(problem, &table, Cell { row, col }));
                BySeat::default()
            })
        }));
    }
    problems.or(())?;
    if layout.is_zero_sum {
        notes.push(Problem::new(GameCode::ReadAsZeroSum));
    }
    if let Some(cell) = layout.first_skipped_cell(&table) {
        let note = Problem::new(GameCode::SkippedText).with("found", excerpt(table.cell(cell.row, cell.col)).as_str());
        notes.push(locate(note, &table, cell));
    }
    Ok(game)
}

fn split(text: &str, separator: Separator) -> Result<Table, Problem> {
    let rewrite = |line: &str| {
        let line = if line.contains('\t') { line.to_owned() } else { with_plain_pairs(line) };
        if separator == Separator::Spaces { with_tabs(&line) } else { line }
    };
    let rewritten: Vec<String> = lines(text).map(|(_, line)| rewrite(line)).collect();
    Table::parse(&rewritten.join("\n"), MAX_CELLS)
}

fn locate(problem: Problem, table: &Table, cell: Cell) -> Problem {
    problem.in_cell(table.line(cell.row), cell.col + 1)
}

/// A game that has its names, and no payoffs yet.
fn read_names(table: &Table, layout: &Layout) -> MatrixGame {
    let mut game = MatrixGame::default();
    if let Some(header) = layout.header {
        let shift = usize::from(layout.is_header_shifted);
        game.cols = layout.cols.iter().map(|&col| table.cell(header, col - shift).into()).collect();
    }
    if let Some(side) = layout.side {
        game.rows = layout.rows.iter().map(|&row| table.cell(row, side).into()).collect();
    }
    if let (Some(header), Some(side)) = (layout.header, layout.side) {
        let corner = table.cell(header, side);
        if let Some((first, second)) = corner.split_once(CORNER_MARK).or_else(|| corner.split_once(['\\', '/'])) {
            game.players = vec![first.trim().into(), second.trim().into()];
        }
    }
    game
}

fn read_cell(text: &str, is_zero_sum: bool) -> Result<BySeat<Exact>, Problem> {
    if text.is_empty() {
        return Err(Problem::new(GameCode::EmptyPayoffs));
    }
    if !is_zero_sum {
        return read_payoffs(text);
    }
    let payoff = Exact::parse(text.trim_matches(['(', ')']))?;
    // Accountants write −1 as `(1)`.
    if text.starts_with('(') || may_group_thousands(text) {
        return Err(Problem::new(GameCode::AmbiguousPayoff).with("found", excerpt(text).as_str()));
    }
    Ok(BySeat { second: Exact(-&payoff.0), first: payoff })
}

/// `1,200` has two readings, and `0,200` has one.
fn may_group_thousands(number: &str) -> bool {
    let Some((before, after)) = number.trim_start_matches(['-', '−', '+']).split_once(',') else { return false };
    before.len() <= DIGITS_PER_GROUP && !before.starts_with('0') && after.len() == DIGITS_PER_GROUP
}

/// With tabs between cells, as a spreadsheet takes it.
pub(super) fn write(game: &MatrixGame) -> String {
    let mut table = Table::csv();
    table.delimiter = '\t';
    let players: Vec<String> = game.players.iter().map(|name| on_one_line(name)).collect();
    table.set_text(0, 0, &players.join(CORNER_MARK));
    for (col, name) in game.cols.iter().enumerate() {
        table.set_text(0, col + 1, &on_one_line(name));
    }
    for (row, name) in game.rows.iter().enumerate() {
        table.set_text(row + 1, 0, &on_one_line(name));
        for col in 0..game.cols.len() {
            table.set_text(row + 1, col + 1, &format!("({}; {})", game.a[row][col], game.b[row][col]));
        }
    }
    table.text()
}

/// A name as a cell can hold it, which is never empty.
fn on_one_line(name: &str) -> String {
    match name.replace(char::is_control, " ").trim() {
        "" => "–".into(),
        name => name.into(),
    }
}
