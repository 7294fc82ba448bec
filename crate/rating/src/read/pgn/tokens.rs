//! PGN as a stream of tokens. A line may hold several games, and a tag may span lines.

use duelab_input::{Problem, excerpt, lines};

use crate::RatingCode;
use crate::read::BYTE_ORDER_MARK;

/// The standard allows a value 255 characters.
const LONGEST_TAG: usize = 2000;

pub(super) enum Token<'a> {
    /// Such as `[White "Ana"]`.
    Tag { name: &'a str, value: String },
    /// A move, its number or a result.
    Word(&'a str),
    /// What is passed over with a note.
    Flaw(Problem),
}

/// The tag that a text starts with, and its length.
pub(super) fn split_tag(text: &str) -> Option<(Token<'_>, usize)> {
    let inside = text.strip_prefix('[')?.trim_start();
    let name = &inside[..inside.find(|letter: char| !letter.is_ascii_alphanumeric() && letter != '_')?];
    let quoted = inside[name.len()..].trim_start().strip_prefix('"').filter(|_| !name.is_empty())?;
    // Files do not always escape the quotes within a value, so it ends only at a quote before a bracket.
    let on_line = quoted.bytes().take(LONGEST_TAG).take_while(|byte| !b"\r\n".contains(byte)).enumerate();
    let ends = on_line.filter(|&(at, byte)| byte == b'"' && quoted[at + 1..].trim_start().starts_with(']'));
    let is_escaped = |at: usize| quoted[..at].bytes().rev().take_while(|&byte| byte == b'\\').count() % 2 == 1;
    let (end, _) = ends.clone().find(|&(at, _)| !is_escaped(at)).or_else(|| ends.clone().next())?;
    let value = quoted[..end].split("\\\\").map(|part| part.replace("\\\"", "\"")).collect::<Vec<_>>().join("\\");
    let after_bracket = &quoted[end + 1..].trim_start()[1..];
    Some((Token::Tag { name, value: value.trim().into() }, text.len() - after_bracket.len()))
}

pub(super) struct Tokens<'a> {
    pub rest: &'a str,
    /// The line on which the rest starts.
    pub line: usize,
    is_at_line_start: bool,
    /// No brace in the rest closes a comment.
    is_past_last_brace: bool,
}

impl<'a> Tokens<'a> {
    pub fn new(text: &'a str) -> Self {
        Self { rest: text, line: 1, is_at_line_start: true, is_past_last_brace: false }
    }

    fn take(&mut self, length: usize) -> &'a str {
        let (taken, rest) = self.rest.split_at(length);
        if taken.contains(['\r', '\n']) {
            self.line += lines(taken).count() - 1;
        }
        self.is_at_line_start = taken.ends_with(['\r', '\n']);
        self.rest = rest;
        taken
    }

    /// Takes at least one letter.
    fn take_until(&mut self, is_end: impl Fn(char) -> bool) -> &'a str {
        let mut letters = self.rest.char_indices().skip(1);
        self.take(letters.find(|&(_, letter)| is_end(letter)).map_or(self.rest.len(), |(at, _)| at))
    }

    /// A comment that never closes ends where the next game starts, so that no game is lost in it.
    fn skip_comment(&mut self) -> Option<Token<'a>> {
        let brace = if self.is_past_last_brace { None } else { self.rest.find('}') };
        self.is_past_last_brace = brace.is_none();
        let next_game = match brace {
            Some(brace) => self.rest[..brace].find("\n[Event "),
            None => Some(self.rest.find("\n[").unwrap_or(self.rest.len())),
        };
        let flaw = next_game.map(|_| Token::Flaw(Problem::new(RatingCode::OpenComment).on_line(self.line)));
        self.take(next_game.map(|at| self.rest[..at].trim_end().len()).or(brace.map(|at| at + 1)).unwrap_or(1));
        flaw
    }

    fn tag(&mut self) -> Token<'a> {
        if let Some((tag, length)) = split_tag(self.rest) {
            self.take(length);
            return tag;
        }
        let text = self.take_until(|letter| matches!(letter, ']' | '[' | '\r' | '\n'));
        self.rest = self.rest.strip_prefix(']').unwrap_or(self.rest);
        Token::Flaw(Problem::new(RatingCode::BadTag).with("found", excerpt(&text[1..]).as_str()).on_line(self.line))
    }

    /// The next token, with the line on which it starts.
    pub fn next(&mut self) -> Option<(Token<'a>, usize)> {
        // Files that were joined end to end have a byte-order mark in the middle.
        let is_space = |letter: char| letter.is_whitespace() || letter == BYTE_ORDER_MARK;
        loop {
            let line = self.line;
            match self.rest.chars().next()? {
                '[' => return Some((self.tag(), line)),
                '{' => {
                    if let Some(flaw) = self.skip_comment() {
                        return Some((flaw, line));
                    }
                }
                // PGN leaves lines that start with a percent sign to other programs.
                mark if mark == ';' || (mark == '%' && self.is_at_line_start) => {
                    self.take_until(|letter| matches!(letter, '\r' | '\n'));
                }
                letter if is_space(letter) => {
                    self.take_until(|letter| !is_space(letter));
                }
                _ => return Some((Token::Word(self.take_until(|next| is_space(next) || "[{;".contains(next))), line)),
            }
        }
    }
}
