//! A matrix as people paste or save it: pairs such as `3, 1` or `(3;1)`, or one number a cell for a zero-sum game,
//! with or without the strategies' names.

use duelab_input::{Problem, Problems, Table, excerpt, lines};

use super::sheet_layout::{CORNER_MARK, Layout};
use super::sheet_spacing::{is_spaced, with_plain_pairs, with_tabs_between_cells};
use crate::code::GameCode;
use crate::exact::Exact;
use crate::marks::Marks;
use crate::matrix::{Cell, MatrixGame};
use crate::payoff_list::{count_numbers, read_payoffs_with};
use crate::seat::BySeat;

const MAX_CELLS: usize = 50_000;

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
    let cells = layout.rows.iter().flat_map(|&row| layout.cols.iter().map(move |&col| Cell { row, col }));
    let texts = cells.map(|Cell { row, col }| table.cell(row, col));
    let marks = if layout.is_zero_sum { Marks::of_numbers(texts) } else { Marks::of_lists(texts) };
    let mut problems = Problems::default();
    for &row in &layout.rows {
        game.push_row(layout.cols.iter().map(|&col| {
            read_cell(table.cell(row, col), &layout, marks).unwrap_or_else(|problem| {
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
    let rewrite = |line: &str| if line.contains('\t') { line.to_owned() } else { with_plain_pairs(line) };
    let mut rewritten: Vec<String> = lines(text).map(|(_, line)| rewrite(line)).collect();
    if separator == Separator::Spaces {
        rewritten = with_tabs_between_cells(&rewritten);
    }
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

fn read_cell(text: &str, layout: &Layout, marks: Marks) -> Result<BySeat<Exact>, Problem> {
    let refusal = |code| Err(Problem::new(code).with("found", excerpt(text).as_str()));
    if text.is_empty() {
        return Err(Problem::new(GameCode::EmptyPayoffs));
    }
    if !layout.is_zero_sum {
        if layout.has_pairs_like_decimals && count_numbers(text) == 1 {
            return refusal(GameCode::LoneNumber);
        }
        let payoffs = read_payoffs_with(text, 2, marks)?;
        return Ok(BySeat::from_fn(|seat| payoffs[seat.index()].clone()));
    }
    let payoff = marks.read(text.trim_matches(['(', ')']))?;
    // Accountants write −1 as `(1)`.
    if text.starts_with('(') {
        return refusal(GameCode::AmbiguousPayoff);
    }
    Ok(BySeat { second: Exact(-&payoff.0), first: payoff })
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
pub(super) fn on_one_line(name: &str) -> String {
    match name.replace(char::is_control, " ").trim() {
        "" => "–".into(),
        name => name.into(),
    }
}
