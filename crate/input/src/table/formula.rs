//! Text that a spreadsheet would run as a formula is written after an apostrophe, which reading removes.
//!
//! A spreadsheet may be set to another separator than the file's. It then cuts a cell into pieces, whatever its quotes,
//! so each piece is guarded as a cell is.

/// A spreadsheet runs a cell that starts with one of these.
const FORMULA_STARTS: [char; 4] = ['=', '+', '-', '@'];
const SEPARATORS: [char; 5] = [',', ';', '\t', '\r', '\n'];

/// Leading apostrophes are looked through, so that guarding and unguarding undo each other.
fn looks_like_formula(piece: &str) -> bool {
    piece.trim_start_matches(['\'', '"', ' ']).starts_with(FORMULA_STARTS)
}

/// Each piece ends with the separator that follows it.
fn pieces(text: &str, delimiter: char) -> impl Iterator<Item = &str> {
    text.split_inclusive(move |letter| letter != delimiter && SEPARATORS.contains(&letter))
}

fn guard_piece(piece: &str) -> [&str; 2] {
    [if looks_like_formula(piece) { "'" } else { "" }, piece]
}

pub(super) fn guard(text: &str, delimiter: char) -> String {
    pieces(text, delimiter).flat_map(guard_piece).collect()
}

/// Guards only what another separator would bring to the start of a cell.
pub(super) fn guard_later_pieces(text: &str, delimiter: char) -> String {
    let mut pieces = pieces(text, delimiter);
    pieces.next().into_iter().chain(pieces.flat_map(guard_piece)).collect()
}

pub(super) fn unguard(text: &str, delimiter: char) -> String {
    let unguarded = pieces(text, delimiter);
    unguarded.map(|piece| piece.strip_prefix('\'').filter(|rest| looks_like_formula(rest)).unwrap_or(piece)).collect()
}
