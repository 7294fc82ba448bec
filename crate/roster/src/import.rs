//! From a file's text to checked classes.

use duelab_duel::{Roster, RulesInput};
use duelab_input::{Problem, Problems, Value, excerpt};

use crate::grid::{Grid, Heading};
use crate::json::{JsonRoster, is_json};
use crate::limits::check_class_count;
use crate::mapping::{Choices, map_columns};
use crate::meaning::Meaning;
use crate::propose::propose;
use crate::reader::Reader;
use crate::title::{Guess, understand};
use crate::{Column, Import, ImportWithRanges, ReadOptions, Sheet, SheetCode, SheetColumn};

const MOST_PROBLEMS: usize = 200;
/// The problem of a missing column lists no more of the sheet's titles than this.
const MOST_TITLES_LISTED: usize = 20;

/// Reads a table or JSON into classes, with rules that fit them.
pub fn read_roster(text: &str, options: &ReadOptions) -> Result<Import, Problems> {
    read_roster_with_ranges(text, options).map(|read| read.import)
}

/// Reads as [`read_roster`] does, and also says which classes had their damage typed as a range.
pub fn read_roster_with_ranges(text: &str, options: &ReadOptions) -> Result<ImportWithRanges, Problems> {
    if !is_json(text) {
        return read_table(text, options, None);
    }
    let json = JsonRoster::read(text)?;
    match read_table(&json.csv, options, json.rules.clone()) {
        Ok(mut read) => {
            json.relocate(&mut read.import.notes);
            read.import.notes.extend(json.notes);
            Ok(read)
        }
        Err(Problems(mut problems)) => {
            json.relocate(&mut problems);
            Err(Problems(problems))
        }
    }
}

/// The columns and how each is understood, even where [`read_roster`] finds problems in them.
pub fn read_columns(text: &str, options: &ReadOptions) -> Result<Vec<Column>, Problems> {
    let csv = if is_json(text) { &JsonRoster::read(text)?.csv } else { text };
    let choices = options.columns.clone().unwrap_or_default();
    let mut grid = find_grid(csv, &choices)?;
    map_columns(&mut grid, &choices)?;
    // Without hit points there is no telling a class from a caption.
    if grid.has(Meaning::HP) {
        grid.keep_classes();
    }
    Ok(grid.headings.iter().map(|heading| describe(&grid, heading)).collect())
}

fn describe(grid: &Grid, heading: &Heading) -> Column {
    let choices = match understand(&heading.title) {
        Guess::Ambiguous(meanings) => Some(meanings.iter().map(|&meaning| meaning.into()).collect()),
        _ => None,
    };
    Column {
        title: heading.title.clone(),
        sample: excerpt(grid.cells(heading.column).next().unwrap_or("")),
        field: heading.meaning.as_ref().map(Meaning::name),
        choices,
    }
}

fn find_grid(text: &str, choices: &Choices) -> Result<Grid, Problem> {
    let topic = |cell: &str| match (choices.get(cell), understand(cell)) {
        (Some(Some(chosen)), _) => Some(chosen.clone()),
        (_, Guess::Sure(meaning) | Guess::Likely(meaning)) => Some(meaning.name()),
        (None, Guess::Unknown) => None,
        // A title that is ambiguous, or that the user leaves unread, is still a title, about something of its own.
        _ => Some(cell.into()),
    };
    Grid::find(text, &topic)
}

/// Without `rules`, some are proposed.
fn read_table(text: &str, options: &ReadOptions, rules: Option<RulesInput>) -> Result<ImportWithRanges, Problems> {
    let choices = options.columns.clone().unwrap_or_default();
    let mut grid = find_grid(text, &choices)?;
    let mut notes = map_columns(&mut grid, &choices)?;
    check_columns(&grid)?;
    notes.extend(grid.keep_classes());
    check_class_count(grid.rows.len())?;
    if grid.rows.is_empty() {
        return Err(Problem::new(SheetCode::NoClasses).into());
    }

    let mut reader = Reader::new(&grid);
    let mut classes = reader.classes();
    reader.check_widths();
    reader.note_unused_keys(&classes);
    let units = reader.units();
    let mut proposals = Vec::new();
    let rules = rules.unwrap_or_else(|| propose(&classes, units, &mut proposals));
    reader.round(&mut classes, &rules);
    if let Err(Problems(problems)) = Roster::new(&classes, &rules) {
        for problem in problems {
            reader.refuse_at_path(problem);
        }
    }
    reader.problems.0.truncate(MOST_PROBLEMS);

    let ranges = reader.ranges(&classes);
    notes.extend(reader.notes);
    notes.extend(proposals);
    let import = Import { classes, rules, sheet: sheet_of(text, &grid), notes };
    reader.problems.or(ImportWithRanges { import, ranges })
}

fn sheet_of(text: &str, grid: &Grid) -> Sheet {
    let column = |heading: &Heading| SheetColumn {
        title: heading.title.clone(),
        field: heading.meaning.as_ref().map(Meaning::name),
    };
    Sheet { text: text.into(), columns: grid.headings.iter().map(column).collect() }
}

/// A roster needs a name, hit points and damage, and can't have two columns of one meaning.
fn check_columns(grid: &Grid) -> Result<(), Problems> {
    let mut problems = Problems::default();
    if !grid.has(&Meaning::Name) {
        problems.add(missing_column(grid, SheetCode::NoNameColumn));
    }
    if !grid.has(Meaning::HP) {
        problems.add(missing_column(grid, SheetCode::NoHpColumn));
    }
    if !Meaning::DAMAGE_PARTS.iter().any(|part| grid.has(part)) {
        problems.add(missing_column(grid, SheetCode::NoDamageColumn));
    }
    for (index, heading) in grid.headings.iter().enumerate() {
        let Some(meaning) = &heading.meaning else { continue };
        let clashes = |other: &&Heading| other.meaning.as_ref().is_some_and(|other| other.clashes_with(meaning));
        if let Some(earlier) = grid.headings[..index].iter().find(clashes) {
            let problem = Problem::new(SheetCode::MeaningTwice).with("other", excerpt(&earlier.title).as_str());
            problems.add(grid.place(problem, grid.header, heading));
        }
    }
    problems.or(())
}

fn missing_column(grid: &Grid, code: SheetCode) -> Problem {
    let titles = grid.headings.iter().take(MOST_TITLES_LISTED).map(|heading| excerpt(&heading.title).as_str().into());
    let line = grid.headings.first().map(|first| grid.line(grid.header, first.column));
    Problem { line, ..Problem::new(code).with("titles", Value::List(titles.collect())) }
}
