//! The rounds of a knockout, as people name them.

use super::title::words_of;

/// From the first to the last. The words are as [`words_of`] gives them, without spaces.
const STAGES: &[&[&str]] = &[
    &["rr", "roundrobin", "group", "groups", "groupstage", "pool", "pools", "poule", "poules"],
    &["r128", "roundof128"],
    &["r64", "roundof64"],
    &["r32", "roundof32", "seiziemes", "seiziemesdefinale", "seiziemedefinale"],
    &["r16", "roundof16", "huitiemes", "huitiemesdefinale", "huitiemedefinale"],
    &["qf", "quarter", "quarters", "quarterfinal", "quarterfinals", "quart", "quartdefinale", "quartsdefinale"],
    &["sf", "semi", "semis", "semifinal", "semifinals", "demi", "demifinale", "demifinales"],
    &["br", "bronze", "thirdplace", "3rdplace", "petitefinale"],
    &["f", "final", "finals", "thefinal", "finale"],
    &["gf", "grandfinal", "grandfinals", "grandefinale"],
];

/// A later stage is greater.
pub(super) fn stage_of(cell: &str) -> Option<u8> {
    if cell.bytes().all(|byte| byte.is_ascii_digit()) {
        return None;
    }
    let name = words_of(cell).concat();
    STAGES.iter().position(|names| names.contains(&name.as_str())).map(|stage| stage as u8)
}

/// The first number of a cell, such as the 3 of `Round 3`.
pub(super) fn serial_of(cell: &str) -> Option<u32> {
    cell.split(|letter: char| !letter.is_ascii_digit()).find(|digits| !digits.is_empty())?.parse().ok()
}
