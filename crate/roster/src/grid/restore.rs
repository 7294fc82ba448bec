//! The grid of a sheet that was saved with its work.

use duelab_input::{Path, Problem};

use super::{Grid, Heading};
use crate::limits::{check_class_count, check_column_count};
use crate::meaning::Meaning;
use crate::{Sheet, SheetCode, SheetColumn};

impl Grid {
    /// The columns as a sheet saves them.
    pub fn sheet_columns(&self) -> Vec<SheetColumn> {
        let column = |heading: &Heading| SheetColumn {
            title: heading.title.clone(),
            field: heading.meaning.as_ref().map(Meaning::name),
        };
        self.headings.iter().map(column).collect()
    }

    pub fn restore(sheet: &Sheet) -> Result<Self, Problem> {
        find_again(sheet).map_err(|problem| problem.at(&Path::Root.key("sheet")))
    }
}

/// The saved titles find the header again, whatever titles are understood by then.
fn find_again(sheet: &Sheet) -> Result<Grid, Problem> {
    check_column_count(sheet.columns.len())?;
    let mismatch = || Problem::new(SheetCode::SheetMismatch);
    let topic = |cell: &str| sheet.columns.iter().any(|column| column.title == cell).then(|| cell.into());
    let mut grid = Grid::find(&sheet.text, &topic)?;
    for column in &sheet.columns {
        let Some(field) = &column.field else { continue };
        let meaning = Meaning::parse(field)?;
        let heading = grid.headings.iter_mut().find(|heading| heading.title == column.title).ok_or_else(mismatch)?;
        heading.meaning = Some(meaning);
    }
    if !grid.has(&Meaning::Name) || !grid.has(Meaning::HP) {
        return Err(mismatch());
    }
    grid.keep_classes();
    grid.leave_out(&sheet.left_out.iter().flatten().map(|&row| row as usize).collect());
    check_class_count(grid.rows.len())?;
    grid.tell_words_from_numbers();
    Ok(grid)
}
