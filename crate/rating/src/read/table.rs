//! A log in a table, read a few thousand rows at a time.

use duelab_input::{Problem, Problems, Table, excerpt};
use duelab_search::Meter;

use super::LogBuilder;
use super::layout::Layout;
use super::row::{Row, RowReader};
use crate::RatingCode;

const ROWS_AT_ONCE: usize = 2000;
const MOST_CELLS_AT_ONCE: usize = 1_000_000;
const WORK_AT_ONCE: f64 = 2e6;
/// How many titles a page may offer to explain.
const MOST_TITLES_OFFERED: usize = 40;
/// The titles are looked for in this many rows, since captions may come before them.
const DEEPEST_HEADER: usize = 40;

/// The row of titles, and what they mean.
fn find_header<'a>(table: &'a Table, meanings: &[String]) -> Result<(Row<'a>, Layout), Problem> {
    let top_rows = || (0..table.height().min(DEEPEST_HEADER)).map(|index| Row { table, index });
    // Of several rows that are as full, `max_by_key` gives the last, so they are offered from the bottom up.
    let fullest = top_rows().rev().max_by_key(|row| row.filled_columns().count());
    let fullest = fullest.ok_or_else(|| Problem::new(RatingCode::NoMatches))?;
    let titles = fullest.cells();

    let header = if meanings.is_empty() {
        top_rows().find_map(|row| Some((row, Layout::of(&row.cells())?)))
    } else {
        let meanings: Vec<&str> = meanings.iter().take(titles.len()).map(String::as_str).collect();
        Layout::of(&meanings).map(|layout| (fullest, layout))
    };
    header.ok_or_else(|| {
        Problem::new(RatingCode::NoLayout)
            .with("found", excerpt(&titles.join(", ")).as_str())
            .with("titles", &titles[..titles.len().min(MOST_TITLES_OFFERED)])
    })
}

pub(super) async fn read(
    text: &str,
    meanings: &[String],
    builder: &mut LogBuilder,
    progress: &dyn Fn(f64),
    meter: &Meter,
) -> Result<(), Problems> {
    let (mut table, mut unread) = Table::open(text);
    table.read_on(&mut unread, ROWS_AT_ONCE, MOST_CELLS_AT_ONCE)?;
    let (header, layout) = find_header(&table, meanings)?;
    let unread_columns = header.cells().into_iter().enumerate().filter(|(column, _)| !layout.reads(*column));
    builder.log.unread_titles =
        unread_columns.map(|(_, title)| excerpt(title)).filter(|title| !title.is_empty()).collect();
    let reader = RowReader::new(header, layout);
    let mut first_row = header.index + 1;
    loop {
        for index in first_row..table.height() {
            let row = Row { table: &table, index };
            if !reader.is_skipped(row) {
                builder.take(reader.read(row))?;
            }
        }
        if unread.is_empty() {
            return Ok(());
        }
        progress(1.0 - unread.len() as f64 / text.len() as f64);
        meter.work(WORK_AT_ONCE).await;
        table.read_on(&mut unread, ROWS_AT_ONCE, MOST_CELLS_AT_ONCE)?;
        first_row = 0;
    }
}
