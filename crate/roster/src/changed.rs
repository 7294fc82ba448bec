//! The cells that an export would change, so that a patch note can quote the sheet itself.

use duelab_duel::Class;
use duelab_input::{Problems, output};

use crate::Sheet;
use crate::grid::Grid;
use crate::limits::check_class_count;
use crate::reader::Reader;
use crate::write::with_classes;

output! {
    pub struct ChangedCell {
        /// As the sheet names it.
        pub class: String,
        pub title: String,
        /// What the column holds, such as `attackRate`, and the field of a class that it feeds, such as `cooldown`.
        pub meaning: String,
        pub field: String,
        pub from: String,
        pub to: String,
    }
}

/// `classes` are some of the sheet's, under the names that it gives them. Only columns of numbers are compared.
pub fn changed_cells(classes: &[Class], sheet: &Sheet) -> Result<Vec<ChangedCell>, Problems> {
    check_class_count(classes.len())?;
    let before = Grid::restore(sheet)?;
    let mut all = Reader::new(&before).classes();
    let mut changed_rows = Vec::new();
    for class in classes {
        if let Some(index) = all.iter().position(|old| old.name == class.name) {
            all[index] = class.clone();
            changed_rows.push(index);
        }
    }
    let after = with_classes(Grid::restore(sheet)?, &all);
    let mut cells = Vec::new();
    for index in changed_rows {
        for (old, new) in before.headings.iter().zip(&after.headings) {
            let Some((meaning, field)) = old.meaning.as_ref().zip(old.field()) else { continue };
            let from = before.cell(before.rows[index], old.column);
            let to = after.cell(after.rows[index], new.column);
            if from != to {
                cells.push(ChangedCell {
                    class: all[index].name.clone(),
                    title: old.title.clone(),
                    meaning: meaning.name(),
                    field: field.word().into(),
                    from: from.into(),
                    to: to.into(),
                });
            }
        }
    }
    Ok(cells)
}
