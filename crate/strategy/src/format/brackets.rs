//! A matrix as a program writes it: `[[0, -1], [1, 0]]`, `[[0 -1] [1 0]]`, `[0 -1; 1 0]`, or with a pair in each cell.

use crate::payoff_list::count_numbers;

/// The parts of a text between the separators that are outside any bracket.
fn split_outside_brackets(text: &str, is_separator: impl Fn(char) -> bool) -> Vec<&str> {
    let mut depth = 0;
    let ends_part = |character: char| {
        depth += i32::from("[(".contains(character)) - i32::from("])".contains(character));
        depth == 0 && is_separator(character)
    };
    text.split(ends_part).map(str::trim).filter(|part| !part.is_empty()).collect()
}

fn inside_brackets(text: &str) -> Option<&str> {
    let is_one_group = split_outside_brackets(text, |character| character != ']').len() == 1;
    text.strip_prefix('[')?.strip_suffix(']').filter(|_| is_one_group)
}

/// The same matrix with tabs between its cells. Any other text gives nothing.
pub(super) fn as_table(text: &str) -> Option<String> {
    let is_between_items = |character: char| character == ',' || character.is_whitespace();
    let (name, bracketed) = text.split_at(text.find('[')?);
    let is_expression = name.trim().is_empty() || name.trim_end().ends_with(['=', '(']);
    let whole = inside_brackets(bracketed.trim_end().trim_end_matches([')', ';'])).filter(|_| is_expression)?.trim();
    let rows: Vec<&str> = if whole.starts_with('[') {
        split_outside_brackets(whole, is_between_items).into_iter().map(inside_brackets).collect::<Option<_>>()?
    } else {
        split_outside_brackets(whole, |character| character == ';' || character == '\n')
    };
    let cells: Vec<Vec<&str>> = rows.into_iter().map(|row| split_outside_brackets(row, is_between_items)).collect();
    let is_matrix = whole.starts_with('[') || cells.len() > 1;
    let has_payoffs = cells.iter().flatten().any(|cell| count_numbers(cell) > 0);
    (is_matrix && has_payoffs).then(|| cells.iter().map(|row| row.join("\t") + "\n").collect())
}
