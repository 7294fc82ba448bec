//! A log in a table, read a few thousand rows at a time.

use duelab_input::{Problem, Problems, Table, excerpt, fold};
use duelab_search::Meter;

use super::layout::Layout;
use super::result::{Dialect, is_blank, is_postponed, outcome, points, score_line};
use super::{Reader, Typed};
use crate::RatingCode;
use crate::log::key_of;

const ROWS_AT_ONCE: usize = 2000;
const MOST_CELLS_AT_ONCE: usize = 1_000_000;
/// How many titles a page may offer to explain.
const MOST_OFFERED: usize = 40;
const DEEPEST_HEADER: usize = 40;

struct Sheet {
    layout: Layout,
    titles: Vec<String>,
    dialects: Vec<Dialect>,
}

/// `Ana + Ben` is two players, and `C++` is one.
fn players(cell: &str) -> impl Iterator<Item = &str> {
    let is_team = cell.as_bytes().contains(&b'+') && cell.split('+').all(|part| !part.trim().is_empty());
    cell.splitn(if is_team { usize::MAX } else { 1 }, '+').map(str::trim).filter(|name| !name.is_empty())
}

impl Sheet {
    fn score(&self, table: &Table, row: usize, sides: &[Vec<&str>; 2]) -> Result<Option<f64>, Problem> {
        let bad = |problem: Problem, column: usize| {
            problem.with("found", excerpt(table.cell(row, column)).as_str()).in_cell(table.line(row), column + 1)
        };
        let is_unplayed = |column: usize| {
            let cell = table.cell(row, column);
            points(cell).is_none() && (is_blank(cell) || is_postponed(cell))
        };
        if let Some(columns) = self.layout.scores.filter(|columns| !columns.iter().any(|&column| is_unplayed(column))) {
            let [own, other] = columns.map(|column| {
                points(table.cell(row, column)).ok_or_else(|| bad(Problem::new(RatingCode::BadPoints), column))
            });
            return Ok(Some(outcome(own?, other?)));
        }
        let mut refused = None;
        for (&column, dialect) in
            self.layout.results.iter().zip(&self.dialects).filter(|(column, _)| !is_unplayed(**column))
        {
            let cell = table.cell(row, column);
            let is_named =
                |side: &Vec<&str>| players(cell).all(|name| side.iter().any(|player| key_of(player) == key_of(name)));
            let by_name = || sides.iter().position(is_named).map(|side| 1.0 - side as f64);
            match score_line(cell)
                .or_else(|| points(cell).and_then(|_| dialect.read(cell)))
                .or_else(by_name)
                .or_else(|| dialect.read(cell))
            {
                Some(score) => return Ok(Some(score)),
                None => refused = refused.or(Some(column)),
            }
        }
        refused.map_or(Ok(self.layout.is_winner_first.then_some(1.0)), |column| {
            Err(bad(Problem::new(RatingCode::BadResult), column))
        })
    }

    /// Nothing for a row that is empty, or that repeats the titles.
    fn typed<'a>(&self, table: &'a Table, row: usize) -> Option<Result<Typed<'a>, Problem>> {
        let Layout { sides, date, skill, neutral, .. } = &self.layout;
        let line = table.line(row);
        let cell = |column: &Option<usize>| column.map_or("", |column| table.cell(row, column));
        let filled = || (0..table.row_width(row)).filter(|&column| !table.cell(row, column).is_empty());
        if filled().next().is_none()
            || sides.iter().all(|side| table.cell(row, side[0]) == self.titles[side[0]])
                && filled().all(|column| self.titles.get(column).is_some_and(|title| title == table.cell(row, column)))
        {
            return None;
        }
        if let Some(column) = filled().find(|&column| column >= self.titles.len()) {
            return Some(Err(Problem::new(RatingCode::ShiftedRow)
                .with("found", excerpt(table.cell(row, column)).as_str())
                .in_cell(line, column + 1)));
        }
        let names = sides
            .each_ref()
            .map(|columns| columns.iter().flat_map(|&column| players(table.cell(row, column))).collect::<Vec<&str>>());
        // A caption or a total has no match in it.
        let is_total = names.iter().any(Vec::is_empty)
            && filled().next().is_some_and(|column| fold(table.cell(row, column)).starts_with("tota"));
        let score = if is_total || filled().nth(1).is_none() { Ok(None) } else { self.score(table, row, &names) };
        let is_neutral = !cell(neutral).is_empty()
            && matches!(fold(cell(neutral)).as_str(), "true" | "1" | "yes" | "y" | "oui" | "vrai");
        Some(score.and_then(|score| match names.iter().position(Vec::is_empty).filter(|_| score.is_some()) {
            Some(side) => Err(Problem::new(RatingCode::NoPlayer).in_cell(line, sides[side][0] + 1)),
            None => Ok(Typed {
                line,
                sides: names,
                score,
                date: (cell(date), date.map_or(0, |column| column + 1)),
                skill: cell(skill),
                is_neutral,
            }),
        }))
    }
}

pub(super) async fn read(
    text: &str,
    meanings: &[String],
    reader: &mut Reader,
    progress: &dyn Fn(f64),
    meter: &Meter,
) -> Result<(), Problems> {
    let (mut table, mut rest) = Table::open(text);
    table.read_on(&mut rest, ROWS_AT_ONCE, MOST_CELLS_AT_ONCE)?;
    let titles = |row: usize| (0..table.row_width(row)).map(|column| table.cell(row, column)).collect::<Vec<&str>>();
    let heads = || 0..table.height().min(DEEPEST_HEADER);
    let likeliest = heads().rev().max_by_key(|&row| titles(row).iter().filter(|title| !title.is_empty()).count());
    let likeliest = likeliest.ok_or_else(|| Problem::new(RatingCode::NoMatches))?;
    let found = match meanings {
        [] => heads().find_map(|row| Some((row, Layout::of(&titles(row))?))),
        _ => Layout::of(&meanings.iter().map(String::as_str).take(titles(likeliest).len()).collect::<Vec<_>>())
            .map(|layout| (likeliest, layout)),
    };
    let (header, layout) = found.ok_or_else(|| {
        let titles = titles(likeliest);
        Problem::new(RatingCode::NoLayout)
            .with("found", excerpt(&titles.join(", ")).as_str())
            .with("titles", &titles[..titles.len().min(MOST_OFFERED)])
    })?;
    let dialects = layout
        .results
        .iter()
        .map(|&column| {
            Dialect::of((header + 1..table.height()).map(|row| table.cell(row, column)).collect::<Vec<_>>().into_iter())
        })
        .collect();
    let sheet = Sheet { layout, titles: titles(header).into_iter().map(Into::into).collect(), dialects };
    let mut first = header + 1;
    loop {
        (first..table.height()).filter_map(|row| sheet.typed(&table, row)).try_for_each(|typed| reader.take(typed))?;
        if rest.is_empty() {
            return Ok(());
        }
        progress(1.0 - rest.len() as f64 / text.len() as f64);
        meter.work(2e6).await;
        table.read_on(&mut rest, ROWS_AT_ONCE, MOST_CELLS_AT_ONCE)?;
        first = 0;
    }
}
