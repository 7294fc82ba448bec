//! Classes back into the sheet that they came from.

mod compound_cells;
mod damage_cells;
mod row;

use duelab_duel::Class;
use duelab_input::{Problems, Table};

use self::row::RowWriter;
use crate::Sheet;
use crate::clean::{clean_csv, meanings_for};
use crate::grid::Grid;
use crate::keys::dealt_types;
use crate::limits::{check_class_count, check_column_count};
use crate::meaning::Meaning;
use crate::notation::Notation;
use crate::reader::Reader;

/// A change can alter how other cells read, as a first `armor.fire` column does to `Armor`. So the sheet is read again
/// and mended until it says what the classes do.
const MOST_PASSES: usize = 5;

/// CSV text; with a sheet, the user's own text, in which only the cells that differ are changed.
pub fn write_roster(classes: &[Class], sheet: Option<&Sheet>) -> Result<String, Problems> {
    check_class_count(classes.len())?;
    check_column_count(meanings_for(classes).len())?;
    let Some(sheet) = sheet else { return Ok(clean_csv(classes)) };
    Ok(with_classes(Grid::restore(sheet)?, classes).table.text())
}

/// The grid with a row for each class, in their order.
pub(crate) fn with_classes(mut grid: Grid, classes: &[Class]) -> Grid {
    let meanings = meanings_for(classes);
    // A column that was blank, or held numbers, may have to hold words now.
    for heading in &mut grid.headings {
        let is_same_stat =
            |meaning: &&Meaning| meaning.own_name().is_some() && meaning.own_name() == heading.own_name();
        if let Some(meaning) = meanings.iter().find(is_same_stat) {
            heading.meaning = Some(meaning.clone());
        }
    }
    // The notations are those of the sheet as it was typed, even if the rows that showed them are about to go.
    let notations = Notation::of_columns(&grid);
    let old_classes = Reader::new(&grid).classes();
    grid.arrange(&old_classes, classes);

    let mut editor = Editor { grid, notations, is_mending: false, has_changed: false };
    for _ in 0..MOST_PASSES {
        editor.write_classes(classes, &meanings);
        if !editor.has_changed {
            break;
        }
        editor.start_mending();
    }
    editor.grid
}

/// The extension that suits what [`write_roster`] gave: `csv`, `tsv` or `md`.
pub fn extension_of(text: &str) -> &'static str {
    Table::open(text).0.extension()
}

/// A sheet that is being changed, one pass after another.
struct Editor {
    grid: Grid,
    /// One for each of the grid's headings.
    notations: Vec<Notation>,
    /// Whether this is a later pass.
    is_mending: bool,
    /// Whether this pass has changed a cell.
    has_changed: bool,
}

impl Editor {
    fn write_classes(&mut self, classes: &[Class], meanings: &[Meaning]) {
        let dealt = dealt_types(classes);
        let as_read = Reader::new(&self.grid).classes();
        for (index, (class, old)) in classes.iter().zip(&as_read).enumerate() {
            let row = self.grid.rows[index];
            let is_new = self.grid.cell_for(row, Meaning::HP).is_empty();
            RowWriter { editor: self, row, is_new, class, old, dealt: &dealt }.write(meanings);
        }
    }

    fn start_mending(&mut self) {
        self.notations = Notation::of_columns(&self.grid);
        self.is_mending = true;
        self.has_changed = false;
    }

    /// The notation of the column for `meaning`, which is added if the sheet has none.
    fn notation_for(&mut self, meaning: &Meaning) -> &Notation {
        let index = self.column_for(meaning);
        &self.notations[index]
    }

    fn column_for(&mut self, meaning: &Meaning) -> usize {
        let index = self.grid.column_for(meaning);
        if index == self.notations.len() {
            self.notations.extend(Notation::of_columns(&self.grid).pop());
            self.has_changed = true;
        }
        index
    }

    fn set(&mut self, row: usize, meaning: &Meaning, content: Content) {
        let index = self.column_for(meaning);
        let place = self.grid.direction.locate(row, self.grid.headings[index].column);
        let table = &mut self.grid.table;
        let (Content::Number(text) | Content::Text(text)) = content;
        if text == table.cell(place.row, place.column) {
            return;
        }
        match content {
            Content::Number(_) => table.set(place.row, place.column, text),
            Content::Text(_) => table.set_text(place.row, place.column, text),
        }
        self.has_changed = true;
    }
}

/// What goes in a cell. A spreadsheet must not run a text as a formula, whereas a number may start with a minus sign.
#[derive(Clone, Copy)]
enum Content<'a> {
    Number(&'a str),
    Text(&'a str),
}
