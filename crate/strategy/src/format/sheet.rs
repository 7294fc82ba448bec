//! A matrix as people paste or save it: pairs such as `3, 1` or `(3;1)`, or one number a cell for a zero-sum game,
//! with or without the strategies' names.

use std::ops::RangeInclusive;

use duelab_input::{Problem, Problems, Table, excerpt, fold, lines};

use crate::exact::split_payoffs;
use crate::matrix::{MatrixGame, too_large};
use crate::{Exact, GameCode, read_payoffs};

const MOST_CELLS: usize = 50_000;

/// Rewrites a line so that no pair in brackets holds the table's separator.
fn shielded(line: &str) -> String {
    let mut text = String::new();
    let mut rest = line;
    while let Some((before, (inside, after))) =
        rest.split_once('(').and_then(|(before, rest)| Some((before, rest.split_once(')')?)))
    {
        let parts: Vec<String> = split_payoffs(inside).into_iter().map(|part| part.replace(',', ".")).collect();
        let inside = if read_payoffs(inside).is_ok() { parts.join(" ") } else { inside.into() };
        text.extend([before, "(", &inside, ")"]);
        rest = after;
    }
    text + rest
}

/// The cells of a line that has only spaces between them, with tabs instead.
fn tabbed(line: &str) -> String {
    let mut text = String::new();
    for word in line.split(' ').filter(|word| !word.is_empty()) {
        let is_inside = text.ends_with([',', ';']) || word.starts_with([',', ';']) || text.rfind('(') > text.rfind(')');
        text.extend([
            if text.is_empty() {
                ""
            } else if is_inside {
                " "
            } else {
                "\t"
            },
            word,
        ]);
    }
    text
}

/// How many numbers a cell holds, or 0 if it holds anything else.
fn numbers(cell: &str) -> usize {
    let parts = split_payoffs(cell);
    if parts.iter().all(|part| Exact::parse(part).is_ok()) { parts.len() } else { 0 }
}

/// The one number of a cell. Accountants write −1 as `(1)`, and `1,200` has two readings.
fn lone(cell: &str) -> Result<Exact, Problem> {
    let number = Exact::parse(cell.trim_matches(['(', ')']))?;
    let digits = cell.trim_start_matches(['-', '−', '+']).split_once(',');
    let is_grouped =
        digits.is_some_and(|(before, after)| before.len() <= 3 && !before.starts_with('0') && after.len() == 3);
    if is_grouped || cell.starts_with('(') {
        Err(Problem::new(GameCode::AmbiguousPayoff).with("found", excerpt(cell).as_str()))
    } else {
        Ok(number)
    }
}

/// The place of a cell that holds numbers, and how many.
type Count = ((usize, usize), usize);

/// The rows and the columns of the cells that hold at least so many numbers.
fn area(counts: &[Count], least: usize) -> Option<(RangeInclusive<usize>, RangeInclusive<usize>)> {
    let places = || counts.iter().filter(|(_, count)| *count >= least).map(|(place, _)| *place);
    let rows = || places().map(|(row, _)| row);
    let cols = || places().map(|(_, col)| col);
    Some((rows().min()?..=rows().max()?, cols().min()?..=cols().max()?))
}

/// Whether each cell holds one number. `0,5` is a decimal where whole numbers stand alone among such cells.
fn is_zero_sum(table: &Table, counts: &[Count]) -> bool {
    let (Some((rows, cols)), Some(all)) = (area(counts, 2), area(counts, 1)) else { return true };
    let is_single = rows.start() == rows.end() && cols.start() == cols.end();
    // Numbers in the first row or column may be names.
    let is_payoff = |(row, col): (usize, usize)| match (row > *all.0.start(), col > *all.1.start()) {
        (true, true) => true,
        (false, false) if is_single => true,
        _ => rows.contains(&row) && cols.contains(&col),
    };
    counts.iter().all(|&((row, col), count)| count == 1 || Exact::parse(table.cell(row, col)).is_ok())
        && counts.iter().any(|&(place, count)| count == 1 && is_payoff(place))
}

/// Under a corner such as `Ann \ Bob`, the first row and column are names, even those that look like payoffs.
pub(super) fn has_corner(first_cell: &str) -> bool {
    first_cell.contains(" \\ ")
}

fn from_table(table: &Table, notes: &mut Vec<Problem>) -> Result<MatrixGame, Problems> {
    let places = || (0..table.height()).flat_map(|row| (0..table.row_width(row)).map(move |col| (row, col)));
    let has_corner = has_corner(table.cell(0, 0)) && !table.cell(0, 1).is_empty();
    let is_total =
        |row, col| matches!(fold(table.cell(row, col)).as_str(), "total" | "totals" | "totaux" | "sum" | "somme");
    let (last_row, last_col) = places()
        .filter(|&(row, col)| !table.cell(row, col).is_empty())
        .fold((0, 0), |last, (row, col)| (row, last.1.max(col)));
    let height = last_row + usize::from(has_corner || !(0..2).any(|col| is_total(last_row, col)));
    let width = last_col + usize::from(has_corner || !(0..height).any(|row| is_total(row, last_col)));
    let counts: Vec<Count> = places()
        .filter(|&(row, col)| row < height && col < width)
        .filter(|&(row, col)| !has_corner || row * col > 0)
        .map(|(row, col)| ((row, col), numbers(table.cell(row, col))))
        .filter(|(_, count)| *count > 0)
        .collect();
    let is_zero_sum = is_zero_sum(table, &counts);
    let (rows, cols) =
        area(&counts, if is_zero_sum { 1 } else { 2 }).ok_or_else(|| Problem::new(GameCode::NoMatrix))?;
    let is_filled = |row, col| !table.cell(row, col).is_empty();
    let mut top = *rows.start();
    let mut left = *cols.start();
    // An empty corner lies between names that are numbers, unless there are other names around it.
    let is_named = (left > 0 && is_filled(top + 1, left - 1)) || (top > 0 && is_filled(top - 1, left + 1));
    if is_zero_sum && !is_named && !is_filled(top, left) && top < *rows.end() && left < *cols.end() {
        (top, left) = (top + 1, left + 1);
    }
    // A whole last row or column of bad cells is still part of the matrix.
    let cols: Vec<usize> = (left..width).filter(|&col| (top..=*rows.end()).any(|row| is_filled(row, col))).collect();
    let rows: Vec<usize> = (top..height)
        .filter(|&row| {
            cols.iter().filter(|&&col| is_filled(row, col)).count() > usize::from(row > *rows.end() && left == 0)
        })
        .collect();
    too_large(rows.len(), cols.len()).map_or(Ok(()), Err)?;
    let header = (0..top)
        .rfind(|&row| cols.iter().any(|&col| is_filled(row, col)))
        .filter(|&row| (0..table.row_width(row)).filter(|&col| is_filled(row, col)).count() * 2 > cols.len());
    let side = (0..left).rfind(|&col| rows.iter().any(|&row| is_filled(row, col)));
    let mut game = MatrixGame::default();
    let mut problems = Problems::default();
    // Names typed above the cells alone start in the first column.
    let shift = header
        .filter(|&row| cols.last().is_some_and(|&last| table.row_width(row) == last) && left == 1)
        .map_or(0, |_| 1);
    game.cols = header.map_or(Vec::new(), |row| cols.iter().map(|&col| table.cell(row, col - shift).into()).collect());
    game.rows = side.map_or(Vec::new(), |col| rows.iter().map(|&row| table.cell(row, col).into()).collect());
    let corner = header.zip(side).and_then(|(row, col)| {
        let corner = table.cell(row, col);
        corner.split_once(" \\ ").or_else(|| corner.split_once(['\\', '/']))
    });
    game.players = corner.map_or(Vec::new(), |(first, second)| vec![first.trim().into(), second.trim().into()]);
    for &row in &rows {
        let mut payoffs = |&col: &usize| {
            let cell = table.cell(row, col);
            let read = match cell {
                "" => Err(Problem::new(GameCode::EmptyPayoffs)),
                _ if is_zero_sum => lone(cell).map(|own| [own.clone(), Exact(-own.0)]),
                _ => read_payoffs(cell),
            };
            read.map_err(|problem| problems.add(problem.in_cell(table.line(row), col + 1))).unwrap_or_default().into()
        };
        let (a, b) = cols.iter().map(&mut payoffs).map(|pair: (Exact, Exact)| pair).unzip();
        game.a.push(a);
        game.b.push(b);
    }
    let is_used = |&(row, col): &(usize, usize)| {
        !is_filled(row, col)
            || header == Some(row)
            || (rows.contains(&row) && (side == Some(col) || cols.contains(&col)))
    };
    let skipped = places().find(|place| !is_used(place)).map(|(row, col)| {
        Problem::new(GameCode::SkippedText)
            .with("found", excerpt(table.cell(row, col)).as_str())
            .in_cell(table.line(row), col + 1)
    });
    let game = problems.or(game)?;
    notes.extend(is_zero_sum.then(|| Problem::new(GameCode::ReadAsZeroSum)).into_iter().chain(skipped));
    Ok(game)
}

pub(super) fn read(text: &str, notes: &mut Vec<Problem>) -> Result<MatrixGame, Problems> {
    let mut read = |rewrite: &dyn Fn(&str) -> String| {
        let text: Vec<String> = lines(text)
            .map(|(_, line)| if line.contains('\t') { rewrite(line) } else { rewrite(&shielded(line)) })
            .collect();
        from_table(&Table::parse(&text.join("\n"), MOST_CELLS)?, notes)
    };
    let mut filled = lines(text)
        .filter(|(_, line)| line.contains(|letter: char| letter.is_ascii_digit()))
        .map(|(_, line)| tabbed(line));
    let is_spaced = !text.contains(['\t', '|', '"'])
        && text.len() < 100_000
        && filled.all(|line| line.contains('\t') && line.split('\t').any(|cell| numbers(cell) > 0));
    if is_spaced {
        // Read another way, a line with a slip in it would pass for a name above one column of pairs.
        read(&tabbed)
            .or_else(|problems| read(&|line| line.into()).ok().filter(|game| game.cols.len() > 1).ok_or(problems))
    } else {
        read(&|line| line.into())
    }
}

/// With tabs between cells, as a spreadsheet takes it.
pub(super) fn write(game: &MatrixGame) -> String {
    let mut table = Table::csv();
    table.delimiter = '\t';
    let tidy = |name: &str| {
        Some(name.replace(char::is_control, " ").trim().to_owned())
            .filter(|name| !name.is_empty())
            .unwrap_or("–".into())
    };
    table.set_text(0, 0, &[0, 1].map(|seat| tidy(&game.players[seat])).join(" \\ "));
    game.cols.iter().enumerate().for_each(|(col, name)| table.set_text(0, col + 1, &tidy(name)));
    for (row, name) in game.rows.iter().enumerate() {
        table.set_text(row + 1, 0, &tidy(name));
        (0..game.cols.len()).for_each(|col| {
            table.set_text(row + 1, col + 1, &format!("({}; {})", game.a[row][col].text(), game.b[row][col].text()))
        });
    }
    table.text()
}
