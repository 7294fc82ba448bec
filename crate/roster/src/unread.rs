//! The cells of a sheet that no fight uses, by which a page can still sort and filter its classes.

use duelab_duel::Class;
use duelab_input::{Problems, output};

use crate::Sheet;
use crate::grid::{Grid, Heading};
use crate::limits::check_class_count;
use crate::predecessors::predecessors;
use crate::reader::Reader;

output! {
    /// The columns of a sheet that are not read.
    pub struct SheetCells {
        pub titles: Vec<String>,
        /// For each class, its cell under each title. A class that was added since the import has empty cells.
        pub rows: Vec<Vec<String>>,
    }
}

/// A class has the cells of the row that an export would write it in. Without a sheet, there are no columns.
pub fn sheet_cells(classes: &[Class], sheet: Option<&Sheet>) -> Result<SheetCells, Problems> {
    check_class_count(classes.len())?;
    let Some(sheet) = sheet else {
        return Ok(SheetCells { titles: Vec::new(), rows: vec![Vec::new(); classes.len()] });
    };

    let grid = Grid::restore(sheet)?;
    let old_classes = Reader::new(&grid).classes();
    let unread: Vec<&Heading> = grid.headings.iter().filter(|heading| heading.meaning.is_none()).collect();
    let cells_of = |from: Option<usize>| {
        let cell = |heading: &&Heading| from.map_or("", |from| grid.cell(grid.rows[from], heading.column)).into();
        unread.iter().map(cell).collect()
    };
    Ok(SheetCells {
        titles: unread.iter().map(|heading| heading.title.clone()).collect(),
        rows: predecessors(&old_classes, classes).into_iter().map(cells_of).collect(),
    })
}
