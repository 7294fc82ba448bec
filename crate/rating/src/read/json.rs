//! A log in JSON or JSON Lines, as a table: each object is a row, and each of its keys a column.

use std::borrow::Cow;
use std::collections::BTreeMap;

use duelab_input::{InputCode, Problem, Value, lines};
use duelab_search::Meter;
use indexmap::IndexSet;
use rustc_hash::FxBuildHasher;
use serde_json::value::RawValue;

use super::row::Row;
use super::table::RowSource;
use super::title::{Party, Role, role_of};

/// Keys beyond this many are left unread. So many come only of data that has nothing to do with a result.
const MOST_TITLES: usize = 5000;
const WORK_PER_BYTE: f64 = 20.0;

pub(super) fn is_json(text: &str) -> bool {
    // A remark or a fence above it is then reported as bad JSON, which is the cause.
    let body = text.split_inclusive('\n').skip_while(|line| line.starts_with("//") || line.starts_with("```"));
    let mut marks = body.flat_map(str::chars).filter(|mark| !mark.is_whitespace());
    matches!((marks.next(), marks.next()), (Some('['), Some('{' | ']')) | (Some('{'), Some('"')))
}

/// The text of one object.
struct Record<'a> {
    line: usize,
    json: &'a str,
}

/// Finds the lines on which some slices of a text start. They come in order.
fn on_their_lines<'a>(text: &'a str, slices: Vec<&'a RawValue>) -> Vec<Record<'a>> {
    let mut line = 1;
    let mut counted = 0;
    let record = |slice: &'a RawValue| {
        let start = slice.get().as_ptr().addr() - text.as_ptr().addr();
        line += lines(&text[counted..start]).count() - 1;
        counted = start;
        Record { line, json: slice.get() }
    };
    slices.into_iter().map(record).collect()
}

/// The objects of a list, of the longest list in an object such as `{ "matches": [] }`, or of each line.
fn split_into_records(text: &str) -> Result<Vec<Record<'_>>, Problem> {
    let syntax_error =
        |error: serde_json::Error| Problem::new(InputCode::BadJson).in_cell(error.line(), error.column().max(1));
    if text.trim_start().starts_with('[') {
        return Ok(on_their_lines(text, serde_json::from_str(text).map_err(syntax_error)?));
    }
    let filled_lines = || {
        let trimmed = lines(text).map(|(number, line)| (number, line.trim_end().trim_end_matches(',')));
        trimmed.filter(|(_, line)| !line.is_empty())
    };
    match serde_json::from_str::<BTreeMap<String, &RawValue>>(text) {
        Ok(fields) => {
            let lists = fields.into_values().map(RawValue::get).filter(|json| json.starts_with('[') && is_json(json));
            Ok(match lists.max_by_key(|json| json.len()) {
                Some(list) => on_their_lines(text, serde_json::from_str(list).map_err(syntax_error)?),
                None => vec![Record { line: 1, json: text }],
            })
        }
        Err(_) if filled_lines().take(3).any(|(_, line)| line.starts_with('{') && line.ends_with('}')) => {
            Ok(filled_lines().map(|(line, json)| Record { line, json }).collect())
        }
        Err(error) => Err(syntax_error(error)),
    }
}

fn text_of(value: Value) -> String {
    match value {
        Value::Text(text) => text.trim().into(),
        Value::Number(number) => number.to_string(),
        Value::Bool(truth) => truth.to_string(),
        _ => String::new(),
    }
}

/// Gives each cell with its title. A list under one side's title is a team, and any other has a column for each item,
/// so that `"players": ["Ana", "Ben"]` is `players 1` and `players 2`.
fn flatten(title: String, value: Value, visit: &mut impl FnMut(String, String)) {
    let names_a_side =
        || matches!(role_of(&title), Some(Role::Player(party) | Role::Team(party)) if party != Party::Unsaid);
    match value {
        Value::Map(fields) => {
            for (key, field) in fields.0 {
                flatten(if title.is_empty() { key } else { format!("{title} {key}") }, field, visit);
            }
        }
        Value::List(items) if items.iter().all(|item| matches!(item, Value::Text(_))) && names_a_side() => {
            visit(title, items.into_iter().map(text_of).collect::<Vec<_>>().join(" + "));
        }
        Value::List(items) => {
            items.into_iter().zip(1..).for_each(|(item, number)| flatten(format!("{title} {number}"), item, visit));
        }
        plain => visit(title, text_of(plain)),
    }
}

impl Record<'_> {
    fn visit_cells(&self, mut visit: impl FnMut(String, String)) -> Result<(), Problem> {
        match Value::parse(self.json).map_err(|problem| problem.on_line(self.line))? {
            object @ Value::Map(_) => flatten(String::new(), object, &mut visit),
            other => {
                let problem = Problem::new(InputCode::ExpectedObject).with("found", other.excerpt().as_str());
                return Err(problem.on_line(self.line));
            }
        }
        Ok(())
    }
}

pub(super) struct Records<'a> {
    titles: IndexSet<String, FxBuildHasher>,
    records: Vec<Record<'a>>,
    /// The titles are the first row.
    rows_read: usize,
}

impl<'a> Records<'a> {
    /// Looks at every object, since any of them may have a key of its own, such as a fifth player.
    pub async fn open(text: &'a str, meter: &Meter) -> Result<Self, Problem> {
        let records = split_into_records(text)?;
        let mut titles = IndexSet::default();
        for record in &records {
            // A record's problem is reported when its turn comes.
            let _ = record.visit_cells(|title, _| {
                if titles.len() < MOST_TITLES {
                    titles.insert(title);
                }
            });
            meter.work(WORK_PER_BYTE * record.json.len() as f64).await;
        }
        Ok(Self { titles, records, rows_read: 0 })
    }
}

impl<'a> RowSource<'a> for Records<'a> {
    fn read(&mut self, row: &mut Row<'a>) -> Option<Result<(), Problem>> {
        let number = self.rows_read;
        self.rows_read += 1;
        let Some(index) = number.checked_sub(1) else {
            *row = Row { line: 1, number, cells: self.titles.iter().cloned().map(Cow::Owned).collect() };
            return Some(Ok(()));
        };
        let record = self.records.get(index)?;
        *row = Row { line: record.line, number, cells: vec![Cow::Borrowed(""); self.titles.len()] };
        Some(record.visit_cells(|title, text| {
            if let Some(column) = self.titles.get_index_of(&title) {
                row.cells[column] = Cow::Owned(text);
            }
        }))
    }

    fn share_read(&self) -> f64 {
        (self.rows_read as f64 / (self.records.len() + 1) as f64).min(1.0)
    }
}
