//! A log in a table, read a row at a time.

use duelab_input::{Problem, Problems, Rows, excerpt};
use duelab_search::Meter;

use super::LogColumn;
use super::builder::LogBuilder;
use super::header::{Header, find_header};
use super::layout::{Circumstances, Shape};
use super::long::LongReader;
use super::meanings::Meanings;
use super::outcome::WideReader;
use super::row::{Row, filled_cells};
use crate::RatingCode;

/// The layout and the dialects are judged from this many first rows. The meter is paid once for as many.
const ROWS_AT_ONCE: usize = 2000;
const WORK_AT_ONCE: f64 = 1e6;
const MOST_UNREAD_TITLES_LISTED: usize = 60;

/// Where the rows of a table come from.
pub(super) trait RowSource<'a> {
    /// Puts the next row in `row`, if there is one.
    fn read(&mut self, row: &mut Row<'a>) -> Option<Result<(), Problem>>;

    fn share_read(&self) -> f64;
}

/// Rows with a separator between their cells.
pub(super) struct Delimited<'a> {
    rows: Rows<'a>,
    length: usize,
}

impl<'a> Delimited<'a> {
    pub fn new(text: &'a str) -> Self {
        Self { rows: Rows::new(text), length: text.len() }
    }
}

impl<'a> RowSource<'a> for Delimited<'a> {
    #[inline]
    fn read(&mut self, row: &mut Row<'a>) -> Option<Result<(), Problem>> {
        Some(self.rows.read(&mut row.cells)?.map(|line| {
            row.line = line;
            row.number = line;
        }))
    }

    fn share_read(&self) -> f64 {
        1.0 - self.rows.bytes_left() as f64 / self.length.max(1) as f64
    }
}

enum MatchReader<'a> {
    Wide(WideReader),
    Long(LongReader<'a>),
}

struct TableReader<'a> {
    /// There are none if the first row is a match.
    titles: Option<Row<'a>>,
    width: usize,
    circumstances: Circumstances,
    matches: MatchReader<'a>,
}

impl<'a> TableReader<'a> {
    fn read(&mut self, row: &Row<'a>, builder: &mut LogBuilder) -> Result<(), Problem> {
        if self.is_skipped(row) {
            return Ok(());
        }
        if let Some(column) = (self.width..row.cells.len()).find(|&column| !row.cell(column).is_empty()) {
            return Err(row.problem(RatingCode::ShiftedRow, column));
        }
        match &mut self.matches {
            MatchReader::Wide(wide) => wide.read(row, self.circumstances.read(row), builder),
            MatchReader::Long(long) => long.read(row, builder),
        }
    }

    /// Files that were joined end to end repeat their titles.
    fn is_skipped(&self, row: &Row) -> bool {
        let repeats = |titles: &Row| titles.filled_columns().all(|column| titles.cell(column) == row.cell(column));
        row.filled_columns().next().is_none() || self.titles.as_ref().is_some_and(repeats)
    }
}

/// Tells the log what its columns were taken for, with a note of whatever was guessed or left unread.
fn report_reading(header: &Header, titles: &Row, sample: &[Row], builder: &mut LogBuilder) {
    let log = &mut builder.log;
    let meanings = header.layout.roles(titles.cells.len()).titles();
    let column = |(title, meaning): (&_, String)| LogColumn { title: excerpt(title), meaning };
    log.reading.columns = titles.cells.iter().map(|title| &**title).zip(meanings).map(column).collect();

    if !header.has_titles {
        log.notes.push(Problem::new(RatingCode::NoTitles).on_line(titles.line));
    }
    if matches!(&header.layout.shape, Shape::Wide(wide) if wide.is_halved) {
        log.notes.push(Problem::new(RatingCode::TwoTeams));
    }
    let name_if_unread = |(index, column): (usize, &LogColumn)| {
        let is_unread = column.meaning.is_empty() && filled_cells(sample, index).next().is_some();
        let is_titled = header.has_titles && !column.title.is_empty();
        is_unread.then(|| if is_titled { column.title.clone() } else { format!("#{}", index + 1) })
    };
    let unread: Vec<String> = log.reading.columns.iter().enumerate().filter_map(name_if_unread).collect();
    if !unread.is_empty() {
        let mut listed: Vec<&str> = unread.iter().take(MOST_UNREAD_TITLES_LISTED).map(String::as_str).collect();
        listed.extend((listed.len() < unread.len()).then_some("…"));
        log.notes.push(Problem::new(RatingCode::UnreadColumns).with("count", unread.len()).with("titles", &listed[..]));
    }
}

pub(super) async fn read<'a>(
    mut source: impl RowSource<'a>,
    meanings: Option<&Meanings>,
    builder: &mut LogBuilder,
    progress: &dyn Fn(f64),
    meter: &Meter,
) -> Result<(), Problems> {
    let mut top = Vec::new();
    let mut unsplit = Vec::new();
    let mut row = Row::default();
    while top.len() + unsplit.len() < ROWS_AT_ONCE
        && let Some(read) = source.read(&mut row)
    {
        match read {
            Ok(()) => top.push(row.clone()),
            Err(problem) => unsplit.push(problem),
        }
    }
    let header = find_header(&top, meanings).map_err(|problem| unsplit.first().cloned().unwrap_or(problem))?;
    let titles = &top[header.index];
    let sample = &top[header.index + usize::from(header.has_titles)..];
    report_reading(&header, titles, sample, builder);

    let matches = match header.layout.shape {
        Shape::Wide(wide) => {
            // Rows differ in length, so the estimate has some to spare.
            builder.log.reserve((1.2 * top.len() as f64 / source.share_read()) as usize);
            MatchReader::Wide(WideReader::new(wide, titles, sample))
        }
        Shape::Long(long) => MatchReader::Long(LongReader::new(long, sample)),
    };
    let mut reader = TableReader {
        titles: header.has_titles.then(|| titles.clone()),
        width: titles.cells.len(),
        circumstances: header.layout.circumstances,
        matches,
    };
    for row in sample {
        let read = reader.read(row, builder);
        builder.forgive(read)?;
    }
    unsplit.into_iter().try_for_each(|problem| builder.forgive(Err(problem)))?;
    for count in 0_usize.. {
        let Some(split) = source.read(&mut row) else { break };
        let read = split.and_then(|()| reader.read(&row, builder));
        builder.forgive(read)?;
        if count.is_multiple_of(ROWS_AT_ONCE) {
            progress(source.share_read());
            meter.work(WORK_AT_ONCE).await;
        }
    }
    match reader.matches {
        MatchReader::Wide(_) => Ok(()),
        MatchReader::Long(long) => long.finish(&reader.circumstances, builder),
    }
}
