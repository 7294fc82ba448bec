//! How large a sheet may be.

use duelab_duel::{DuelCode, MOST_CLASSES};
use duelab_input::{InputCode, Problem, Table};

use crate::SheetCode;

pub(crate) const MOST_COLUMNS: usize = 300;
const MOST_CELLS: usize = 1_000_000;
const MOST_MEGABYTES: usize = 25;
/// A roster of this many classes is a game's whole table, in which a few oddities are to be expected. A shorter one was
/// typed for the occasion, and an oddity in it is a slip.
pub(crate) const LONG_ROSTER: usize = 30;

fn too_large() -> Problem {
    Problem::new(SheetCode::SheetTooLarge)
        .with("classes", MOST_CLASSES)
        .with("cells", MOST_CELLS)
        .with("megabytes", MOST_MEGABYTES)
}

pub(crate) fn check_size(text: &str) -> Result<(), Problem> {
    if text.len() > MOST_MEGABYTES * 1_000_000 { Err(too_large()) } else { Ok(()) }
}

pub(crate) fn check_cell_count(found: usize) -> Result<(), Problem> {
    if found > MOST_CELLS { Err(too_large()) } else { Ok(()) }
}

pub(crate) fn parse_within_limits(text: &str) -> Result<Table, Problem> {
    check_size(text)?;
    Table::parse(text, MOST_CELLS)
        .map_err(|problem| if problem.is(InputCode::TooManyCells) { too_large() } else { problem })
}

pub(crate) fn check_class_count(found: usize) -> Result<(), Problem> {
    if found > MOST_CLASSES {
        return Err(Problem::new(DuelCode::TooManyClasses).with("found", found).with("max", MOST_CLASSES));
    }
    Ok(())
}

pub(crate) fn check_column_count(found: usize) -> Result<(), Problem> {
    if found > MOST_COLUMNS {
        return Err(Problem::new(SheetCode::TooManyColumns).with("max", MOST_COLUMNS));
    }
    Ok(())
}
