//! Chess games in PGN: four tags of each, with moves and comments skipped.

use duelab_input::{Problem, Problems, excerpt, lines};
use duelab_search::Meter;

use super::result::{is_blank, score_line};
use super::{Reader, Typed};
use crate::RatingCode;

const TAGS: [&str; 5] = ["White", "Black", "Result", "Date", "UTCDate"];

/// The name and the value of the tag that a text starts with, and what follows it.
fn tag(text: &str) -> Option<(&str, String, &str)> {
    let (name, rest) = text.strip_prefix('[')?.split_once('"')?;
    let end = rest.match_indices('"').map(|(at, _)| at).find(|&at| rest[at + 1..].trim_start().starts_with(']'))?;
    let name = Some(name.trim())
        .filter(|name| !name.is_empty() && name.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'_'))?;
    Some((
        name,
        rest[..end].replace("\\\"", "\"").replace("\\\\", "\\").trim().into(),
        rest[end + 1..].trim_start()[1..].trim_start(),
    ))
}

pub(super) fn is_pgn(text: &str) -> bool {
    lines(text.trim_start_matches('\u{feff}')).take(50).any(|(_, line)| tag(line.trim()).is_some())
}

#[derive(Default)]
struct Game {
    /// Each of [`TAGS`], with its line.
    tags: [(String, usize); 5],
    first_line: usize,
    /// The last word of its moves.
    ending: Option<String>,
}

impl Game {
    fn typed(&self) -> Result<Typed<'_>, Problem> {
        let [white, black, result, date, utc] = self.tags.each_ref().map(|(value, _)| value.as_str());
        let score = match result {
            "" => self.ending.as_deref().and_then(score_line),
            _ if is_blank(result) || result == "0-0" => None,
            _ => Some(score_line(result).ok_or_else(|| {
                Problem::new(RatingCode::BadResult).with("found", excerpt(result).as_str()).on_line(self.tags[2].1)
            })?),
        };
        let sides = [white, black].map(|name| vec![if name == "?" { "" } else { name }]);
        let date = if date.is_empty() || (date.contains('?') && !utc.is_empty()) { utc } else { date };
        Ok(Typed { line: self.first_line, sides, score, date: (date, 1), skill: "", is_neutral: false })
    }
}

pub(super) async fn read(
    text: &str,
    reader: &mut Reader,
    progress: &dyn Fn(f64),
    meter: &Meter,
) -> Result<(), Problems> {
    let mut game = Game::default();
    let mut comment = None;
    let mut done = 0;
    for (line, whole) in lines(text.trim_start_matches('\u{feff}')) {
        let mut rest = if whole.starts_with('%') { "" } else { whole.trim_start_matches('\u{feff}').trim() };
        while !rest.is_empty() {
            if comment.is_some() {
                (comment, rest) = rest.split_once('}').map_or((comment, ""), |(_, after)| (None, after.trim_start()));
            } else if let Some((name, value, after)) = tag(rest) {
                let index = TAGS.iter().position(|known| known.eq_ignore_ascii_case(name));
                if game.first_line > 0 && (game.ending.is_some() || index.is_some_and(|index| game.tags[index].1 > 0)) {
                    reader.take(std::mem::take(&mut game).typed())?;
                }
                game.first_line = if game.first_line == 0 { line } else { game.first_line };
                index.into_iter().for_each(|index| game.tags[index] = (value.clone(), line));
                rest = after;
            } else {
                let (moves, after) = rest.split_at(rest.find(['{', ';']).unwrap_or(rest.len()));
                game.ending = moves
                    .split_whitespace()
                    .next_back()
                    .map(Into::into)
                    .filter(|_| game.first_line > 0)
                    .or(game.ending);
                (comment, rest) = after.strip_prefix('{').map_or((None, ""), |inside| (Some(line), inside));
            }
        }
        done += whole.len() + 1;
        progress(done as f64 / (text.len() + 1) as f64);
        meter.work(200.0 + 3.0 * whole.len() as f64).await;
    }
    if let Some(line) = comment {
        return Err(Problem::new(RatingCode::OpenComment).on_line(line).into());
    }
    if game.first_line > 0 { reader.take(game.typed()) } else { Ok(()) }
}
