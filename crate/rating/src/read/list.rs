//! The things to rank: a list as people type it, or a column of a table.

use duelab_input::{Table, fold, lines};

const MOST_CELLS: usize = 20_000;
/// A title is looked for in this many rows.
const DEEPEST_TITLE: usize = 5;
const TITLES: &[&str] =
    &["name", "names", "item", "items", "thing", "things", "title", "nom", "noms", "titre", "chose", "choses"];
/// These are titles at the top of a table's first column of words, and may be things anywhere else.
const KINDS: &[&str] = &["game", "film", "movie", "book", "song", "option", "idea", "feature", "jeu", "livre", "idee"];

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

/// Names have commas too, as in `Tea, green`. Commas make a table only if they split every row alike, and either no
/// space follows them or they set a column of figures apart.
fn is_table(table: &Table, text: &str) -> bool {
    let rows: Vec<usize> =
        (0..table.height()).filter(|&row| !table.cell(row, 0).is_empty() || table.row_width(row) > 1).collect();
    if rows.len() < 2 || table.width() < 2 {
        return false;
    }
    let is_even = rows.iter().all(|&row| table.row_width(row) == table.width());
    let is_spaced = lines(text).all(|(_, line)| line.matches(',').count() == line.matches(", ").count());
    let has_figures = (0..table.width()).any(|column| holds_figures(table, column));
    table.delimiter != ',' || (is_even && (!is_spaced || has_figures))
}

fn has_letters(cell: &str) -> bool {
    cell.contains(char::is_alphabetic)
}

/// Whether a column has only figures under its first row, and some.
fn holds_figures(table: &Table, column: usize) -> bool {
    let cells = || (1..table.height()).map(|row| table.cell(row, column)).filter(|cell| !cell.is_empty());
    cells().next().is_some() && !cells().any(has_letters)
}

/// The first row holds titles if it has a word above a column of figures.
fn first_column_of_words(table: &Table, text: &str) -> Option<NameColumn> {
    if !is_table(table, text) {
        return None;
    }
    let has_words =
        |&column: &usize| (0..table.height()).filter(|&row| has_letters(table.cell(row, column))).count() > 1;
    let column = (0..table.width()).find(has_words)?;
    let is_titled = |column: usize| has_letters(table.cell(0, column)) && holds_figures(table, column);
    let has_titles = (0..table.width()).any(is_titled) || KINDS.contains(&fold(table.cell(0, column)).as_str());
    Some(NameColumn { column, first_row: has_titles.into() })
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
