//! From a file's text to checked classes.

use duelab_duel::RulesInput;
use duelab_input::{Problem, Problems, Value, excerpt};

use crate::cell::is_blank;
use crate::grid::{Grid, Heading};
use crate::json::{JsonRoster, is_json};
use crate::limits::check_class_count;
use crate::mapping::{Choices, map_columns, suits_none};
use crate::meaning::Meaning;
use crate::preset::Suggestion;
use crate::reading::read_classes;
use crate::title::{Guess, understand};
use crate::{Column, Import, ImportWithRanges, ReadOptions, Sheet, SheetCode};

/// The problem of a missing column lists no more of the sheet's titles than this.
const MOST_TITLES_LISTED: usize = 30;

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
    match read_table(&json.csv, options, json.rules.as_ref()) {
        Ok(mut read) => {
            json.relocate(&mut read.import.notes);
            json.note_lists(&mut read.import);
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
    let json = is_json(text).then(|| JsonRoster::read(text)).transpose()?;
    let csv = json.as_ref().map_or(text, |json| &json.csv);
    let choices = options.columns.clone().unwrap_or_default();
    let mut grid = find_grid(csv, &choices)?;
    map_columns(&mut grid, &choices)?;
    // Without hit points there is no telling a class from a caption.
    if grid.has(Meaning::HP) {
        grid.keep_classes();
        read_for_formulas(&mut grid, &choices, json.as_ref().and_then(|json| json.rules.as_ref()), &mut Vec::new());
    }
    Ok(grid.headings.iter().map(|heading| describe(&grid, heading)).collect())
}

fn describe(grid: &Grid, heading: &Heading) -> Column {
    let cells: Vec<&str> = grid.cells(heading.column).filter(|cell| !is_blank(cell)).collect();
    let choices = match understand(&heading.label) {
        Guess::Ambiguous(meanings) if !suits_none(&cells, meanings) => {
            Some(meanings.iter().map(|&meaning| meaning.into()).collect())
        }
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
        (_, Guess::Sure(meaning) | Guess::Likely(meaning) | Guess::Nested(meaning)) => Some(meaning.name()),
        (None, Guess::Unknown) => None,
        // A title that is ambiguous, or that the user leaves unread, is still a title, about something of its own.
        _ => Some(cell.into()),
    };
    Grid::find(text, &topic)
}

/// Without `rules`, some are proposed.
fn read_table(text: &str, options: &ReadOptions, rules: Option<&RulesInput>) -> Result<ImportWithRanges, Problems> {
    let choices = options.columns.clone().unwrap_or_default();
    let mut grid = find_grid(text, &choices)?;
    let mut notes = map_columns(&mut grid, &choices)?;
    check_columns(&grid)?;
    notes.extend(grid.keep_classes());
    check_class_count(grid.rows.len())?;
    if grid.rows.is_empty() {
        return Err(Problem::new(SheetCode::NoClasses).into());
    }
    notes.extend(grid.spill_note());
    let suggestion = read_for_formulas(&mut grid, &choices, rules, &mut notes);

    let reading = read_classes(&mut grid, rules, suggestion)?;
    notes.extend(reading.notes);
    guard_names(&mut grid);
    let sheet = sheet_of(&grid, &reading.left_out);
    let import = Import { classes: reading.classes, rules: reading.rules, sheet, notes };
    Ok(ImportWithRanges { import, ranges: reading.ranges })
}

/// Reads the columns of growth, and those that a proposed formula needs. They lose the notes that call them unread.
fn read_for_formulas(
    grid: &mut Grid,
    choices: &Choices,
    rules: Option<&RulesInput>,
    notes: &mut Vec<Problem>,
) -> Suggestion {
    let is_unread: Vec<bool> = grid.headings.iter().map(|heading| heading.meaning.is_none()).collect();
    let is_open = |heading: &Heading| choices.get(&heading.title).is_none();
    grid.tell_words_from_numbers();
    grid.read_growth(is_open);
    // Rules that come with the file stand, unless they leave the classes with no damage at all.
    let are_rules_enough = rules.is_some_and(|rules| rules.formula.is_some() || grid.has_damage());
    let suggestion = if are_rules_enough { Suggestion::default() } else { Suggestion::of(grid, choices) };
    let adoption = suggestion.adopt_columns(grid, choices);

    for (heading, was_unread) in grid.headings.iter().zip(is_unread) {
        if was_unread && heading.meaning.is_some() {
            let place = grid.place(Problem::new(SheetCode::UnknownColumn), grid.header, heading);
            notes.retain(|note| (note.line, note.column) != (place.line, place.column));
        }
    }
    if suggestion.needs_formula && !grid.has_damage() {
        notes.push(missing_column(grid, SheetCode::NoDamageColumn));
    }
    notes.extend(adoption);
    suggestion
}

/// A name such as `x;=1+1` is text in its own file. It must stay so however the export is opened.
fn guard_names(grid: &mut Grid) {
    let Some(column) = grid.heading(&Meaning::Name).map(|heading| heading.column) else { return };
    for &row in &grid.rows {
        let place = grid.direction.locate(row, column);
        grid.table.guard_within(place.row, place.column);
    }
}

fn sheet_of(grid: &Grid, left_out: &[usize]) -> Sheet {
    Sheet {
        text: grid.table.text(),
        columns: grid.sheet_columns(),
        left_out: (!left_out.is_empty()).then(|| left_out.iter().map(|&row| row as f64).collect()),
    }
}

/// A roster needs a name and hit points, and can't have two columns of one meaning.
fn check_columns(grid: &Grid) -> Result<(), Problems> {
    let mut problems = Problems::default();
    if !grid.has(&Meaning::Name) {
        problems.add(missing_column(grid, SheetCode::NoNameColumn));
    }
    if !grid.has(Meaning::HP) {
        problems.add(missing_column(grid, SheetCode::NoHpColumn));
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
    let listed = grid.headings.iter().take(MOST_TITLES_LISTED).map(|heading| Value::Text(excerpt(&heading.title)));
    let titles = listed.chain((grid.headings.len() > MOST_TITLES_LISTED).then(|| "…".into()));
    let line = grid.headings.first().map(|first| grid.line(grid.header, first.column));
    Problem { line, ..Problem::new(code).with("titles", Value::List(titles.collect())) }
}
