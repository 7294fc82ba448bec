//! The things to rank: a list as people type it, or a column of a table.

use duelab_input::{Table, fold, lines};

const MOST_CELLS: usize = 20_000;

fn is_title(cell: &str) -> bool {
    let titles =
        ["name", "names", "item", "items", "thing", "things", "title", "nom", "noms", "titre", "chose", "choses"];
    titles.contains(&fold(cell).as_str())
}

/// The column with a title such as "Name", else the first of words. Commas alone make no table, since names have them.
fn column_in(text: &str) -> Option<Vec<String>> {
    let table = Table::parse(text, MOST_CELLS).ok()?;
    let mut cells =
        (0..table.height().min(5)).flat_map(|row| (0..table.row_width(row)).map(move |column| (row, column)));
    let is_table = text.trim().contains(['\r', '\n']) && text.contains(['\t', '|', ';']) && table.width() > 1;
    let is_wordy = |column: &usize| {
        (0..table.height()).filter(|&row| table.cell(row, *column).contains(char::is_alphabetic)).count() > 1
    };
    let (first, column) = match cells.find(|&(row, column)| is_title(table.cell(row, column))) {
        Some((row, column)) if row == 0 || table.row_width(row) > 1 => (row + 1, column),
        _ => (0, (0..table.width()).find(is_wordy).filter(|_| is_table)?),
    };
    // Under a lone title, a comma is part of a name.
    let is_lone = first == 1 && table.row_width(0) == 1 && table.width() > 1;
    let names = if is_lone {
        lines(text).skip(1).map(|(_, line)| line.into()).collect()
    } else {
        (first..table.height()).map(|row| table.cell(row, column).into()).collect()
    };
    Some(names)
}

/// The names in a file, one a line. Any other text is given back as it is.
pub fn read_list(text: &str) -> String {
    column_in(text).map_or_else(|| text.into(), |names| names.join("\n"))
}

#[cfg(test)]
mod tests {
    use super::read_list;

    #[test]
    fn a_table_gives_its_column_of_names() {
        let forms = [
            "Name\nTea, green\nCocoa",
            "Price,Name\n2,\"Tea, green\"\n3,Cocoa\n",
            "Drinks\n\nNom;Prix\r\nTea, green;2\r\nCocoa;3",
            "1\tTea, green\t2\n2\tCocoa\t3",
            "| Item | Price |\n|---|---|\n| Tea, green | 2 |\n| Cocoa | 3 |",
            "Tea, green\nCocoa",
        ];
        for text in forms {
            assert_eq!(read_list(text).trim(), "Tea, green\nCocoa", "{text}");
        }
    }
}
