//! Chess games in PGN: a few tags of each, with moves and comments skipped.

mod tokens;

use duelab_input::{Problem, Problems, excerpt, lines, time_of_day};
use duelab_search::Meter;

use self::tokens::{Token, Tokens, split_tag};
use super::builder::{LogBuilder, Tally, TypedMatch, TypedSide};
use super::dates::{DateCell, is_date};
use super::result::{is_blank, is_forfeit, score_line};
use super::team::is_bye;
use crate::RatingCode;
use crate::game::places_after;
use crate::log::Moment;

/// A text is PGN if one of this many first lines starts with a tag.
const DEEPEST_FIRST_TAG: usize = 50;
const WORK_PER_TOKEN: f64 = 100.0;
const READ_TAGS: [&str; 9] =
    ["White", "Black", "Result", "Date", "UTCDate", "UTCTime", "Time", "StartTime", "Termination"];

pub(super) fn is_pgn(text: &str) -> bool {
    lines(text).take(DEEPEST_FIRST_TAG).any(|(_, line)| split_tag(line.trim()).is_some())
}

struct Tag {
    name: &'static str,
    value: String,
    line: usize,
}

#[derive(Default)]
struct PgnGame<'a> {
    first_line: usize,
    /// From 1, in the order of the file.
    number: usize,
    tags: Vec<Tag>,
    /// The last word of its moves so far, which is its result once they are over.
    last_word: Option<&'a str>,
}

impl PgnGame<'_> {
    fn tag(&self, name: &str) -> Option<&Tag> {
        self.tags.iter().find(|tag| tag.name.eq_ignore_ascii_case(name))
    }

    fn value(&self, name: &str) -> &str {
        self.tag(name).map_or("", |tag| &tag.value)
    }

    /// White's score, unless the game is unfinished or forfeited. A game that both sides forfeit is written 0-0.
    fn score(&self) -> Result<Option<f64>, Problem> {
        let Some(result) = self.tag("Result").filter(|result| !result.value.is_empty()) else {
            return Ok(self.last_word.filter(|&word| word != "0-0").and_then(score_line));
        };
        let text = result.value.as_str();
        if is_blank(text) || text == "0-0" || is_forfeit(text) || is_forfeit(self.value("Termination")) {
            return Ok(None);
        }
        let problem = || Problem::new(RatingCode::BadResult).with("found", excerpt(text).as_str());
        score_line(text).map(Some).ok_or_else(|| problem().on_line(result.line))
    }

    fn date(&self) -> &str {
        let date = self.value("Date");
        let utc_date = self.value("UTCDate");
        if !is_date(date) && is_date(utc_date) { utc_date } else { date }
    }

    /// Players who consult have colons between their names. An unknown name is a question mark.
    fn side(&self, colour: &str, place: f64) -> TypedSide<'_> {
        let value = self.value(colour);
        let is_team = value.split(':').all(|name| name.trim().starts_with(char::is_alphabetic));
        let names = value.splitn(if is_team { usize::MAX } else { 1 }, ':').map(str::trim);
        TypedSide { names: names.map(|name| if name == "?" { "" } else { name }).collect(), place, class: "" }
    }

    fn add_to(&self, builder: &mut LogBuilder) -> Result<(), Problem> {
        for (colour, other) in [("White", "Black"), ("Black", "White")] {
            if is_bye(self.value(colour)) {
                builder.give_bye(self.first_line, &[self.value(other)]);
                return Ok(());
            }
        }
        let Some(score) = self.score()? else {
            builder.skip_unplayed(self.first_line);
            return Ok(());
        };
        let [white_place, black_place] = places_after(score);
        let time = ["UTCTime", "Time", "StartTime"].into_iter().find_map(|name| time_of_day(self.value(name)));
        builder.add(&TypedMatch {
            line: self.first_line,
            number: self.number,
            sides: [self.side("White", white_place), self.side("Black", black_place)].into(),
            date: DateCell { text: self.date(), column: None },
            moment: Moment { time, ..Moment::default() },
            ..TypedMatch::default()
        })
    }
}

fn end_game(game: &PgnGame, builder: &mut LogBuilder) -> Result<(), Problems> {
    // What comes before the first tag is no game.
    let added = if game.number == 0 { Ok(()) } else { game.add_to(builder) };
    builder.forgive(added)
}

pub(super) async fn read(
    text: &str,
    builder: &mut LogBuilder,
    progress: &dyn Fn(f64),
    meter: &Meter,
) -> Result<(), Problems> {
    let mut tokens = Tokens::new(text);
    let mut game = PgnGame::default();
    let mut bad_tags = Tally::default();
    let mut open_comments = Tally::default();
    while let Some((token, line)) = tokens.next() {
        match token {
            Token::Word(word) => game.last_word = Some(word),
            Token::Flaw(problem) if problem.is(RatingCode::BadTag) => bad_tags.add(|| problem),
            Token::Flaw(problem) => open_comments.add(|| problem),
            Token::Tag { name, value } => {
                // A tag belongs to the next game if it follows moves, or if this game already has it.
                if game.number == 0 || game.last_word.is_some() || game.tag(name).is_some() {
                    end_game(&game, builder)?;
                    game = PgnGame { first_line: line, number: game.number + 1, ..PgnGame::default() };
                    progress(1.0 - tokens.rest.len() as f64 / text.len() as f64);
                }
                if let Some(name) = READ_TAGS.into_iter().find(|known| known.eq_ignore_ascii_case(name)) {
                    game.tags.push(Tag { name, value, line });
                }
            }
        }
        meter.work(WORK_PER_TOKEN).await;
    }
    builder.log.notes.extend(bad_tags.note());
    builder.log.notes.extend(open_comments.note());
    end_game(&game, builder)
}
