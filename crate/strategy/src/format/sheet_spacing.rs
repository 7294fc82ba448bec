//! Rewrites the lines of a pasted matrix, so that a table can be split at its separators.

use duelab_input::lines;

use crate::payoff_pair::{count_numbers, read_payoffs, split_payoffs};

/// A longer text is no matrix that someone typed, and is not worth reading in two ways.
const MAX_SPACED_BYTES: usize = 100_000;

/// Whether spaces alone seem to separate the cells.
pub(super) fn is_spaced(text: &str) -> bool {
    if text.contains(['\t', '|', '"']) || text.len() >= MAX_SPACED_BYTES {
        return false;
    }
    let has_digit = |line: &&str| line.contains(|character: char| character.is_ascii_digit());
    lines(text).map(|(_, line)| line).filter(has_digit).all(|line| {
        let cells = with_tabs(line);
        cells.contains('\t') && cells.split('\t').any(|cell| count_numbers(cell) > 0)
    })
}

/// Puts tabs between the cells of a line that has only spaces between them.
pub(super) fn with_tabs(line: &str) -> String {
    let mut text = String::new();
    for word in line.split(' ').filter(|word| !word.is_empty()) {
        if !text.is_empty() {
            let is_in_brackets = text.rfind('(') > text.rfind(')');
            let continues_pair = text.ends_with([',', ';']) || word.starts_with([',', ';']);
            text.push(if is_in_brackets || continues_pair { ' ' } else { '\t' });
        }
        text += word;
    }
    text
}

/// Rewrites each pair in brackets without a comma or a semicolon, which the table would take for its separator.
pub(super) fn with_plain_pairs(line: &str) -> String {
    let mut text = String::new();
    let mut rest = line;
    while let Some((before, opened)) = rest.split_once('(')
        && let Some((inside, after)) = opened.split_once(')')
    {
        let inside = match read_payoffs(inside) {
            Ok(_) => split_payoffs(inside).join(" ").replace(',', "."),
            Err(_) => inside.to_owned(),
        };
        text += &format!("{before}({inside})");
        rest = after;
    }
    text + rest
}
