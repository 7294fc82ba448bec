//! The players of a side, as they are typed in one cell or one field.

/// `Ana + Ben` is two players, and `C++` is one. A blank cell has none.
pub(super) fn players_in(cell: &str) -> impl Iterator<Item = &str> {
    let is_team = cell.as_bytes().contains(&b'+') && cell.split('+').all(|part| !part.trim().is_empty());
    let most_parts = if is_team { usize::MAX } else { 1 };
    cell.splitn(most_parts, '+').map(str::trim).filter(|name| !name.is_empty())
}

/// The names in a field, read as a cell of a log is. A blank field gives one empty name, which a log refuses as missing.
pub fn read_team(text: &str) -> Vec<String> {
    let names: Vec<String> = players_in(text).map(String::from).collect();
    if names.is_empty() { vec![String::new()] } else { names }
}
