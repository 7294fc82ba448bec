//! Chess games in PGN: a few tags of each, with moves and comments skipped.

use duelab_input::{Problem, Problems, excerpt, lines};
use duelab_search::Meter;

use super::dates::DateCell;
use super::result::{is_blank, score_line};
use super::{LogBuilder, TypedMatch};
use crate::RatingCode;
use crate::game::BySide;

const BYTE_ORDER_MARK: char = '\u{feff}';
/// A text is PGN if one of this many first lines starts with a tag.
const DEEPEST_FIRST_TAG: usize = 50;
const WORK_PER_LINE: f64 = 200.0;
const WORK_PER_BYTE: f64 = 3.0;

/// Such as `[White "Ana"]`.
struct Tag<'a> {
    name: &'a str,
    value: String,
}

/// The tag that a text starts with, and what follows it.
fn split_tag(text: &str) -> Option<(Tag<'_>, &str)> {
    let (name, rest) = text.strip_prefix('[')?.split_once('"')?;
    let name = name.trim();
    if name.is_empty() || !name.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'_') {
        return None;
    }
    // Files do not always escape the quotes within a value, so it ends at the first quote before a bracket.
    rest.match_indices('"').find_map(|(end, _)| {
        let after = rest[end + 1..].trim_start().strip_prefix(']')?;
        let value = rest[..end].replace("\\\"", "\"").replace("\\\\", "\\").trim().into();
        Some((Tag { name, value }, after.trim_start()))
    })
}

pub(super) fn is_pgn(text: &str) -> bool {
    let mut top = lines(text.trim_start_matches(BYTE_ORDER_MARK)).take(DEEPEST_FIRST_TAG);
    top.any(|(_, line)| split_tag(line.trim()).is_some())
}

struct TagValue {
    text: String,
    line: usize,
}

fn text_of(value: &Option<TagValue>) -> &str {
    value.as_ref().map_or("", |value| &value.text)
}

#[derive(Default)]
struct PgnGame {
    first_line: usize,
    white: Option<TagValue>,
    black: Option<TagValue>,
    result: Option<TagValue>,
    date: Option<TagValue>,
    utc_date: Option<TagValue>,
    /// The last word of its moves so far, which is its result once they are over.
    last_word: Option<String>,
}

impl PgnGame {
    /// Where the value of a tag is kept, if that tag is read.
    fn slot(&mut self, name: &str) -> Option<&mut Option<TagValue>> {
        let slots = [
            ("White", &mut self.white),
            ("Black", &mut self.black),
            ("Result", &mut self.result),
            ("Date", &mut self.date),
            ("UTCDate", &mut self.utc_date),
        ];
        slots.into_iter().find(|(known, _)| known.eq_ignore_ascii_case(name)).map(|(_, slot)| slot)
    }

    /// A tag belongs to the next game if it follows moves, or if this game already has it.
    fn ends_before(&mut self, tag: &Tag) -> bool {
        self.last_word.is_some() || self.slot(tag.name).is_some_and(|slot| slot.is_some())
    }

    fn score(&self) -> Result<Option<f64>, Problem> {
        let Some(result) = self.result.as_ref().filter(|result| !result.text.is_empty()) else {
            return Ok(self.last_word.as_deref().and_then(score_line));
        };
        // A game that both sides forfeit is written 0-0.
        if is_blank(&result.text) || result.text == "0-0" {
            return Ok(None);
        }
        let problem = || Problem::new(RatingCode::BadResult).with("found", excerpt(&result.text).as_str());
        score_line(&result.text).map(Some).ok_or_else(|| problem().on_line(result.line))
    }

    fn date(&self) -> &str {
        let date = text_of(&self.date);
        let utc_date = text_of(&self.utc_date);
        let is_unsure = date.is_empty() || date.contains('?');
        if is_unsure && !utc_date.is_empty() { utc_date } else { date }
    }

    fn typed(&self) -> Result<TypedMatch<'_>, Problem> {
        let names = BySide { a: text_of(&self.white), b: text_of(&self.black) };
        Ok(TypedMatch {
            line: self.first_line,
            // PGN writes an unknown name as a question mark.
            sides: names.map(|name| vec![if name == "?" { "" } else { name }]),
            score: self.score()?,
            date: DateCell { text: self.date(), column: 1 },
            skill: "",
            is_neutral: false,
        })
    }
}

struct PgnReader<'a> {
    builder: &'a mut LogBuilder,
    /// There is none before the first tag.
    game: Option<PgnGame>,
    /// The line of the comment that is open, if one is.
    open_comment: Option<usize>,
}

impl PgnReader<'_> {
    fn read_line(&mut self, text: &str, line: usize) -> Result<(), Problems> {
        // PGN leaves lines that start with a percent sign to other programs.
        if text.starts_with('%') {
            return Ok(());
        }
        // Files that were joined end to end have a byte-order mark in the middle.
        let mut rest = text.trim_start_matches(BYTE_ORDER_MARK).trim();
        while !rest.is_empty() {
            if self.open_comment.is_some() {
                rest = self.skip_comment(rest);
            } else if let Some((tag, after)) = split_tag(rest) {
                self.add_tag(tag, line)?;
                rest = after;
            } else {
                rest = self.skip_moves(rest, line);
            }
        }
        Ok(())
    }

    fn skip_comment<'t>(&mut self, text: &'t str) -> &'t str {
        let Some((_, after)) = text.split_once('}') else { return "" };
        self.open_comment = None;
        after.trim_start()
    }

    /// Moves run up to a brace, which opens a comment, or to a semicolon, which makes one of the rest of the line.
    fn skip_moves<'t>(&mut self, text: &'t str, line: usize) -> &'t str {
        let (moves, after) = text.split_at(text.find(['{', ';']).unwrap_or(text.len()));
        if let (Some(game), Some(word)) = (&mut self.game, moves.split_whitespace().next_back()) {
            game.last_word = Some(word.into());
        }
        let Some(comment) = after.strip_prefix('{') else { return "" };
        self.open_comment = Some(line);
        comment
    }

    fn add_tag(&mut self, tag: Tag, line: usize) -> Result<(), Problems> {
        if self.game.as_mut().is_some_and(|game| game.ends_before(&tag)) {
            self.end_game()?;
        }
        let game = self.game.get_or_insert_with(|| PgnGame { first_line: line, ..PgnGame::default() });
        if let Some(slot) = game.slot(tag.name) {
            *slot = Some(TagValue { text: tag.value, line });
        }
        Ok(())
    }

    fn end_game(&mut self) -> Result<(), Problems> {
        match self.game.take() {
            Some(game) => self.builder.take(game.typed()),
            None => Ok(()),
        }
    }
}

pub(super) async fn read(
    text: &str,
    builder: &mut LogBuilder,
    progress: &dyn Fn(f64),
    meter: &Meter,
) -> Result<(), Problems> {
    let mut reader = PgnReader { builder, game: None, open_comment: None };
    let mut bytes_read = 0;
    for (number, line) in lines(text.trim_start_matches(BYTE_ORDER_MARK)) {
        reader.read_line(line, number)?;
        bytes_read += line.len() + 1;
        progress(bytes_read as f64 / (text.len() + 1) as f64);
        meter.work(WORK_PER_LINE + WORK_PER_BYTE * line.len() as f64).await;
    }
    if let Some(line) = reader.open_comment {
        return Err(Problem::new(RatingCode::OpenComment).on_line(line).into());
    }
    reader.end_game()
}
