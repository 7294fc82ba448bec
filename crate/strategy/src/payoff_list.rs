//! All the players' payoffs in one cell, as people type them.

use duelab_input::{Problem, excerpt};

use crate::code::GameCode;
use crate::exact::Exact;
use crate::marks::Marks;

/// The first that splits a cell is its separator. So a comma is a decimal mark only beside another separator.
const SEPARATORS: [&str; 5] = [";", "|", ", ", " ", ","];

/// The parts of `3, 1`, `(3;1)`, `0,5 ; 1` or `3 1`.
pub(crate) fn split_payoffs(text: &str) -> Vec<&str> {
    let bare = text.trim().trim_start_matches(['(', '[']).trim_end_matches([')', ']']).trim();
    for separator in SEPARATORS {
        let parts: Vec<&str> = bare.split(separator).map(str::trim).filter(|part| !part.is_empty()).collect();
        let cuts_a_number = separator == " " && parts.iter().any(|part| is_fragment(part));
        if parts.len() > 1 && !cuts_a_number {
            return parts;
        }
    }
    vec![bare]
}

/// Whether a part is what a space leaves of `1 / 3`, `50 %` or `3 ,1`.
fn is_fragment(part: &str) -> bool {
    part.starts_with([',', '/', '%']) || part.ends_with('/')
}

/// A cell that stands alone, with a payoff for each player.
pub fn read_payoffs(text: &str, players: usize) -> Result<Vec<Exact>, Problem> {
    read_payoffs_with(text, players, Marks::of_lists([text]))
}

/// `marks` are those of the whole game.
pub(crate) fn read_payoffs_with(text: &str, players: usize, marks: Marks) -> Result<Vec<Exact>, Problem> {
    let parts = split_payoffs(text);
    let refusal = |code| Problem::new(code).with("found", excerpt(text.trim()).as_str());
    if parts.len() != players {
        return Err(match players {
            2 => refusal(GameCode::ExpectedPayoffs),
            _ => refusal(GameCode::PayoffCount).with("count", players),
        });
    }
    // `1,000` and `0,05` are each one number, and nobody writes a payoff as `000` or `05`.
    let is_padded = |part: &&str| part.len() > 1 && part.starts_with('0') && part.bytes().all(|it| it.is_ascii_digit());
    if parts.iter().skip(1).any(|part| is_padded(part) && text.contains(&format!(",{part}"))) {
        return Err(refusal(GameCode::AmbiguousPayoff));
    }
    parts.into_iter().map(|part| marks.read(part)).collect()
}

/// How many numbers a cell holds, or 0 if it holds anything else.
pub(crate) fn count_numbers(cell: &str) -> usize {
    let parts = split_payoffs(cell);
    if parts.iter().all(|part| Marks::is_number(part)) { parts.len() } else { 0 }
}

/// Payoffs as text, with a separator between them.
pub(crate) fn join_payoffs(payoffs: &[Exact], separator: &str) -> String {
    payoffs.iter().map(Exact::to_string).collect::<Vec<_>>().join(separator)
}
