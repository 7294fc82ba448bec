//! From a file's text to checked classes.

use duelab_duel::{Roster, RulesInput};
use duelab_input::{Map, Problem, Problems, Value, excerpt};

use crate::grid::{Grid, check_class_count};
use crate::json::{Converted, is_json};
use crate::mapping::map_columns;
use crate::meaning::Meaning;
use crate::propose::propose;
use crate::reader::{BLOWS, Reader};
use crate::title::{Guess, understand};
use crate::{Column, Import, ImportWithRanges, ReadOptions, Sheet, SheetCode, SheetColumn};

const MOST_PROBLEMS: usize = 200;

/// Reads a table or JSON into classes, with rules that fit them.
pub fn read_roster(text: &str, options: &ReadOptions) -> Result<Import, Problems> {
    read_roster_with_ranges(text, options).map(|read| read.import)
}

/// Reads as [`read_roster`] does, and also says which classes had their damage typed as a range.
pub fn read_roster_with_ranges(text: &str, options: &ReadOptions) -> Result<ImportWithRanges, Problems> {
    if !is_json(text) {
        return read_table(text, options, None);
    }
    let json = Converted::new(text)?;
    let mut read = read_table(&json.csv, options, json.rules.clone());
    match &mut read {
        Ok(ImportWithRanges { import: Import { notes: found, .. }, .. }) | Err(Problems(found)) => {
            found.iter_mut().for_each(|one| json.relocate(one))
        }
    }
    read.map(|mut read| {
        read.import.notes.extend(json.notes);
        read
    })
}

/// The columns and how each is understood, even where [`read_roster`] finds problems in them.
pub fn read_columns(text: &str, options: &ReadOptions) -> Result<Vec<Column>, Problems> {
    let json = is_json(text).then(|| Converted::new(text)).transpose()?;
    let (mut grid, _) = mapped_grid(json.as_ref().map_or(text, |json| &json.csv), options)?;
    if grid.heading(Meaning::HP).is_some() {
        grid.keep_classes();
    }
    let columns = grid.headings.iter().map(|heading| Column {
        title: heading.title.clone(),
        sample: excerpt(grid.cells(heading.column).next().unwrap_or("")),
        field: heading.meaning.as_ref().map(Meaning::name),
        choices: match understand(&heading.title) {
            Guess::Ambiguous(choices) => Some(choices.split(',').map(String::from).collect()),
            _ => None,
        },
    });
    Ok(columns.collect())
}

fn mapped_grid(text: &str, options: &ReadOptions) -> Result<(Grid, Vec<Problem>), Problems> {
    let none = Map::default();
    let chosen = options.columns.as_ref().unwrap_or(&none);
    let mut grid = Grid::find(text, &|cell| match (chosen.get(cell), understand(cell)) {
        (Some(Some(name)), _) => Some(name.clone()),
        (_, Guess::Sure(meaning) | Guess::Likely(meaning)) => Some(meaning.name()),
        (None, Guess::Unknown) => None,
        _ => Some(cell.into()),
    })?;
    let notes = map_columns(&mut grid, chosen)?;
    Ok((grid, notes))
}

fn read_table(text: &str, options: &ReadOptions, rules: Option<RulesInput>) -> Result<ImportWithRanges, Problems> {
    let (mut grid, mut notes) = mapped_grid(text, options)?;
    check_columns(&grid)?;
    notes.append(&mut grid.keep_classes());
    check_class_count(grid.rows.len())?;
    if grid.rows.is_empty() {
        return Err(Problem::new(SheetCode::NoClasses).into());
    }
    let mut reader = Reader::new(&grid);
    let mut classes = reader.classes();
    reader.check_widths();
    reader.note_keys(&classes);
    let mut proposals = Vec::new();
    let units = reader.units();
    let rules = rules.unwrap_or_else(|| propose(&classes, units, &mut proposals));
    reader.round(&mut classes, &rules);
    if let Err(problems) = Roster::new(&classes, &rules) {
        problems.0.into_iter().for_each(|problem| reader.refuse_at_path(problem));
    }
    reader.problems.0.truncate(MOST_PROBLEMS);
    notes.append(&mut reader.notes);
    notes.append(&mut proposals);
    let columns = grid.headings.iter().map(|heading| SheetColumn {
        title: heading.title.clone(),
        field: heading.meaning.as_ref().map(Meaning::name),
    });
    let ranges = reader.ranges(&classes);
    let sheet = Sheet { text: text.into(), columns: columns.collect() };
    reader.problems.or(ImportWithRanges { import: Import { classes, rules, sheet, notes }, ranges })
}

fn check_columns(grid: &Grid) -> Result<(), Problems> {
    let mut problems = Problems::default();
    let titles =
        Value::List(grid.headings.iter().take(20).map(|heading| excerpt(&heading.title).as_str().into()).collect());
    let required: [(&[&Meaning], Problem); 3] = [
        (&[&Meaning::Name], Problem::new(SheetCode::NoNameColumn)),
        (&[Meaning::HP], Problem::new(SheetCode::NoHpColumn)),
        (&BLOWS, Problem::new(SheetCode::NoDamageColumn)),
    ];
    for (meanings, mut problem) in required {
        if meanings.iter().all(|meaning| grid.heading(meaning).is_none()) {
            problem.line = grid.headings.first().map(|first| grid.table.line(grid.locate(grid.header, first.column).0));
            problems.add(problem.with("titles", titles.clone()));
        }
    }
    for (index, heading) in grid.headings.iter().enumerate() {
        let Some(meaning) = &heading.meaning else { continue };
        let mut earlier = grid.headings[..index].iter();
        if let Some(other) =
            earlier.find(|other| other.meaning.as_ref().is_some_and(|other| other.clashes_with(meaning)))
        {
            let problem = Problem::new(SheetCode::MeaningTwice).with("other", excerpt(&other.title).as_str());
            problems.add(grid.place(problem, grid.header, heading));
        }
    }
    problems.or(())
}
