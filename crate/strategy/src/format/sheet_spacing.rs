//! Rewrites the lines of a pasted matrix, so that a table can be split at its separators.

use duelab_input::lines;

use crate::payoff_list::{count_numbers, join_payoffs, read_payoffs, split_payoffs};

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

/// Puts tabs between the cells of a table that has only spaces between them. A name may be several words.
pub(super) fn with_tabs_between_cells(lines: &[String]) -> Vec<String> {
    let tabbed: Vec<String> = lines.iter().map(|line| with_tabs(line)).collect();
    let least_numbers =
        if tabbed.iter().flat_map(|line| line.split('\t')).any(|cell| count_numbers(cell) > 1) { 2 } else { 1 };
    let count_payoffs =
        |line: &String| line.rsplit('\t').take_while(|cell| count_numbers(cell) >= least_numbers).count();
    let Some(width) = tabbed.iter().map(count_payoffs).max().filter(|&width| width > 0) else { return tabbed };
    let first_row = tabbed.iter().position(|line| count_payoffs(line) == width).unwrap_or(0);
    let rewrite = |(index, line): (usize, &String)| {
        let cells: Vec<&str> = line.split('\t').collect();
        if index + 1 == first_row && cells.len() > width + 1 {
            return header_with_tabs(&lines[index], width).unwrap_or_else(|| line.clone());
        }
        let (name, payoffs) = cells.split_at(cells.len().saturating_sub(width));
        let is_all_words = name.iter().all(|word| count_numbers(word) < least_numbers);
        if name.len() > 1 && is_all_words && count_payoffs(line) == width {
            format!("{}\t{}", name.join(" "), payoffs.join("\t"))
        } else {
            line.clone()
        }
    };
    tabbed.iter().enumerate().map(rewrite).collect()
}

/// The names of so many columns, which wide gaps separate, or which all have as many words.
fn header_with_tabs(line: &str, width: usize) -> Option<String> {
    let by_gaps: Vec<&str> = line.split("  ").map(str::trim).filter(|name| !name.is_empty()).collect();
    if (width..=width + 1).contains(&by_gaps.len()) {
        return Some(by_gaps.join("\t"));
    }
    let words: Vec<&str> = line.split_whitespace().collect();
    let names: Vec<String> = words.chunks(words.len() / width).map(|words| words.join(" ")).collect();
    words.len().is_multiple_of(width).then(|| names.join("\t"))
}

/// Puts tabs between the words and pairs of a line.
fn with_tabs(line: &str) -> String {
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
        let inside = match read_payoffs(inside, 2) {
            Ok(payoffs) if split_payoffs(inside).iter().any(|part| part.contains(',')) => join_payoffs(&payoffs, " "),
            Ok(_) => split_payoffs(inside).join(" "),
            Err(_) => inside.to_owned(),
        };
        text += &format!("{before}({inside})");
        rest = after;
    }
    text + rest
}
