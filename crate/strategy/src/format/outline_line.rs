//! One line of an outline, and the names in it.

use super::place::Place;
use super::quotation::Quotation;

const SPACES_PER_TAB: usize = 4;

/// A line without its margin and its comment.
pub(super) struct Line<'a> {
    pub indent: usize,
    /// What comes before the colon, if there is one.
    pub label: Option<&'a str>,
    /// What comes after the colon, or else the whole line.
    pub content: &'a str,
    pub start: Place,
    pub start_of_content: Place,
}

impl<'a> Line<'a> {
    /// A blank line gives nothing.
    pub fn new(number: usize, whole: &'a str) -> Option<Self> {
        let text = split_outside_quotes(whole, '#').map_or(whole.trim(), |(text, _)| text);
        if text.is_empty() {
            return None;
        }
        let margin = &whole[..whole.len() - whole.trim_start().len()];
        let (label, content) = match split_outside_quotes(text, ':') {
            Some((label, content)) => (Some(label), content),
            None => (None, text),
        };
        let column = margin.chars().count() + 1;
        Some(Self {
            indent: margin.chars().map(|space| if space == '\t' { SPACES_PER_TAB } else { 1 }).sum(),
            label,
            content,
            start: Place { line: number, column },
            start_of_content: Place { line: number, column: column + text.chars().count() - content.chars().count() },
        })
    }
}

/// Quotation marks protect a name only if they enclose all of it.
pub(super) fn read_name(text: &str) -> String {
    match Quotation::at_start_of(text) {
        Some(quotation) if quotation.length == text.len() => quotation.inside,
        _ => text.into(),
    }
}

/// Splits at the first `mark` outside quotation marks, and trims both parts.
pub(super) fn split_outside_quotes(text: &str, mark: char) -> Option<(&str, &str)> {
    let mut position = 0;
    loop {
        position += text[position..].find([mark, '"'])?;
        if let Some(after) = text[position..].strip_prefix(mark) {
            return Some((text[..position].trim(), after.trim()));
        }
        // A quotation mark that never closes is an ordinary character.
        position += Quotation::at_start_of(&text[position..]).map_or(1, |quotation| quotation.length);
    }
}
