//! The players of a side, as they are typed in one cell or one field.

use crate::log::key_of;

/// What stands in the place of an opponent for a player who has none.
const BYE_WORDS: &[&str] = &["bye", "exempt", "exempte", "spielfrei"];

#[inline]
pub(super) fn is_bye(name: &str) -> bool {
    let word = name.trim_matches(['(', ')', '[', ']', '-', '*', ' ']);
    BYE_WORDS.iter().any(|bye| word.eq_ignore_ascii_case(bye))
}

/// Whether a cell names somebody, and only players of this side.
pub(super) fn names_all(cell: &str, side: &[&str]) -> bool {
    let is_in_side = |name: &str| side.contains(&name) || side.iter().any(|own| key_of(own) == key_of(name));
    !cell.is_empty() && players_in(cell).all(is_in_side)
}

/// `Ana + Ben` is two players, and `C++` is one. A blank cell has none.
#[inline]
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
