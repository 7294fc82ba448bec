//! Both players' payoffs in one cell, as people type them.

use duelab_input::{Problem, excerpt};

use crate::code::GameCode;
use crate::exact::Exact;
use crate::seat::BySeat;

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

pub fn read_payoffs(text: &str) -> Result<BySeat<Exact>, Problem> {
    match split_payoffs(text)[..] {
        [first, second] => Ok(BySeat { first: Exact::parse(first)?, second: Exact::parse(second)? }),
        _ => Err(Problem::new(GameCode::ExpectedPayoffs).with("found", excerpt(text.trim()).as_str())),
    }
}

/// How many numbers a cell holds, or 0 if it holds anything else.
pub(crate) fn count_numbers(cell: &str) -> usize {
    let parts = split_payoffs(cell);
    if parts.iter().all(|part| Exact::parse(part).is_ok()) { parts.len() } else { 0 }
}
