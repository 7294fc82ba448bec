//! The things to rank: a list as people type it, or a column of a table.

use duelab_input::{Table, fold, lines};

const MOST_CELLS: usize = 20_000;
/// A title is looked for in this many rows.
const DEEPEST_TITLE: usize = 5;
const TITLES: &[&str] =
    &["name", "names", "item", "items", "thing", "things", "title", "nom", "noms", "titre", "chose", "choses"];

/// Where the names are in a table.
struct NameColumn {
    column: usize,
    first_row: usize,
}

/// A title word that is alone on a later line is just one of the things.
fn titled_column(table: &Table) -> Option<NameColumn> {
    let rows = 0..table.height().min(DEEPEST_TITLE);
    let mut places = rows.flat_map(|row| (0..table.row_width(row)).map(move |column| (row, column)));
    let (row, column) = places.find(|&(row, column)| TITLES.contains(&fold(table.cell(row, column)).as_str()))?;
    (row == 0 || table.row_width(row) > 1).then_some(NameColumn { column, first_row: row + 1 })
}

/// Commas alone make no table, since names have them.
fn first_column_of_words(table: &Table, text: &str) -> Option<NameColumn> {
    let is_table = text.trim().contains(['\r', '\n']) && text.contains(['\t', '|', ';']) && table.width() > 1;
    if !is_table {
        return None;
    }
    let has_words = |&column: &usize| {
        (0..table.height()).filter(|&row| table.cell(row, column).contains(char::is_alphabetic)).count() > 1
    };
    (0..table.width()).find(has_words).map(|column| NameColumn { column, first_row: 0 })
}

fn names_in_table(text: &str) -> Option<String> {
    let table = Table::parse(text, MOST_CELLS).ok()?;
    let NameColumn { column, first_row } = titled_column(&table).or_else(|| first_column_of_words(&table, text))?;
    // Under a lone title, a comma is part of a name.
    let has_lone_title = first_row == 1 && table.row_width(0) == 1 && table.width() > 1;
    let names: Vec<&str> = if has_lone_title {
        lines(text).skip(1).map(|(_, line)| line).collect()
    } else {
        (first_row..table.height()).map(|row| table.cell(row, column)).collect()
    };
    Some(names.join("\n"))
}

/// The names in a file, one a line: its column with a title such as "Name", else its first of words.
/// Any text that is not a table is given back as it is.
pub fn read_list(text: &str) -> String {
    names_in_table(text).unwrap_or_else(|| text.into())
}
