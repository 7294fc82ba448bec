//! A matrix as people paste or save it: pairs such as `3, 1` or `(3;1)`, or one number a cell for a zero-sum game,
//! with or without the strategies' names.

use duelab_input::{Problem, Problems, Table, excerpt, lines};

use crate::exact::split_payoffs;
use crate::matrix::{MatrixGame, too_large};
use crate::{Exact, read_payoffs};

const MOST_CELLS: usize = 50_000;

/// Rewrites a line so that no pair in brackets holds the table's separator.
fn shielded(line: &str) -> String {
    let (mut text, mut rest) = (String::new(), line);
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

fn from_table(table: &Table, notes: &mut Vec<Problem>) -> Result<MatrixGame, Problems> {
    let places = || (0..table.height()).flat_map(|row| (0..table.row_width(row)).map(move |col| (row, col)));
    let counts: Vec<((usize, usize), usize)> = places()
        .map(|(row, col)| ((row, col), numbers(table.cell(row, col))))
        .filter(|(_, count)| *count > 0)
        .collect();
    let area = |least: usize| {
        let (rows, cols) = (
            || counts.iter().filter(|cell| cell.1 >= least).map(|cell| cell.0.0),
            || counts.iter().filter(|cell| cell.1 >= least).map(|cell| cell.0.1),
        );
        Some((rows().min()?..=rows().max()?, cols().min()?..=cols().max()?))
    };
    // `0,5` is a decimal where whole numbers stand alone among such cells.
    let is_bare =
        |&((row, col), count): &((usize, usize), usize)| count == 1 || Exact::parse(table.cell(row, col)).is_ok();
    let has_lone = |(rows, cols): &(_, _)| {
        counts.iter().any(|((row, col), count)| {
            *count == 1
                && std::ops::RangeInclusive::contains(rows, row)
                && std::ops::RangeInclusive::contains(cols, col)
        })
    };
    let is_zero_sum = area(2).is_none_or(|pairs| counts.iter().all(is_bare) && has_lone(&pairs));
    let (rows, cols) = area(if is_zero_sum { 1 } else { 2 }).ok_or_else(|| Problem::new("no-matrix"))?;
    let is_filled = |row, col| !table.cell(row, col).is_empty();
    let (mut top, mut left) = (*rows.start(), *cols.start());
    if is_zero_sum && !is_filled(top, left) && top < *rows.end() && left < *cols.end() {
        (top, left) = (top + 1, left + 1);
    }
    // A whole last row or column of bad cells is still part of the matrix.
    let cols: Vec<usize> =
        (left..table.width()).filter(|&col| (top..=*rows.end()).any(|row| is_filled(row, col))).collect();
    let rows: Vec<usize> = (top..table.height())
        .filter(|&row| {
            cols.iter().filter(|&&col| is_filled(row, col)).count() > usize::from(row > *rows.end() && left == 0)
        })
        .collect();
    too_large(rows.len(), cols.len()).map_or(Ok(()), Err)?;
    let header = (0..top)
        .rfind(|&row| cols.iter().any(|&col| is_filled(row, col)))
        .filter(|&row| (0..table.row_width(row)).filter(|&col| is_filled(row, col)).count() * 2 > cols.len());
    let side = (0..left).rfind(|&col| rows.iter().any(|&row| is_filled(row, col)));
    let (mut game, mut problems) = (MatrixGame::default(), Problems::default());
    // Names typed above the cells alone start in the first column.
    let shift = header
        .filter(|&row| cols.last().is_some_and(|&last| table.row_width(row) == last) && left == 1)
        .map_or(0, |_| 1);
    game.cols = header.map_or(Vec::new(), |row| cols.iter().map(|&col| table.cell(row, col - shift).into()).collect());
    game.rows = side.map_or(Vec::new(), |col| rows.iter().map(|&row| table.cell(row, col).into()).collect());
    let corner = header.zip(side).and_then(|(row, col)| table.cell(row, col).split_once(['\\', '/']));
    game.players = corner.map_or(Vec::new(), |(first, second)| vec![first.trim().into(), second.trim().into()]);
    for &row in &rows {
        let mut payoffs = |&col: &usize| {
            let cell = table.cell(row, col);
            let read = match cell {
                "" => Err(Problem::new("empty-payoffs")),
                _ if is_zero_sum => Exact::parse(cell.trim_matches(['(', ')'])).map(|own| [own.clone(), Exact(-own.0)]),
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
        Problem::new("skipped-text")
            .with("found", excerpt(table.cell(row, col)).as_str())
            .in_cell(table.line(row), col + 1)
    });
    let game = problems.or(game)?;
    notes.extend(is_zero_sum.then(|| Problem::new("read-as-zero-sum")).into_iter().chain(skipped));
    Ok(game)
}

pub(super) fn read(text: &str, notes: &mut Vec<Problem>) -> Result<MatrixGame, Problems> {
    let mut read = |rewrite: &dyn Fn(&str) -> String| {
        let text: Vec<String> = lines(text).map(|(_, line)| rewrite(&shielded(line))).collect();
        from_table(&Table::parse(&text.join("\n"), MOST_CELLS)?, notes)
    };
    let mut filled = lines(text).filter(|(_, line)| line.contains(|letter: char| letter.is_ascii_digit()));
    let is_spaced = !text.contains(['\t', '|', '"'])
        && text.len() < 100_000
        && filled.all(|(_, line)| tabbed(line).split('\t').skip(1).any(|cell| numbers(cell) > 0));
    if is_spaced {
        read(&tabbed).or_else(|problems| read(&|line| line.into()).map_err(|_| problems))
    } else {
        read(&|line| line.into())
    }
}

/// With tabs between cells, as a spreadsheet takes it.
pub(super) fn write(game: &MatrixGame) -> String {
    let mut table = Table::csv();
    table.delimiter = '\t';
    table.set_text(0, 0, &game.players.join(" \\ "));
    game.cols.iter().enumerate().for_each(|(col, name)| table.set_text(0, col + 1, name));
    for (row, name) in game.rows.iter().enumerate() {
        table.set_text(row + 1, 0, name);
        (0..game.cols.len()).for_each(|col| {
            table.set_text(row + 1, col + 1, &format!("({}; {})", game.a[row][col].text(), game.b[row][col].text()))
        });
    }
    table.text()
}
