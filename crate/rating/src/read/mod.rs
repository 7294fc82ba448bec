//! Match logs as people keep them: tables in several layouts, and PGN.

mod dates;
mod layout;
mod list;
mod pgn;
mod result;
mod row;
mod table;
mod team;
mod title;

use duelab_input::{Problem, Problems};
use duelab_search::Meter;

pub use self::dates::DateOrder;
use self::dates::{DateCell, DateReader};
pub use self::list::read_list;
pub use self::team::read_team;
use crate::RatingCode;
use crate::game::{BySide, Game, Player};
use crate::log::Log;

/// A file with this many problems is likely not a log at all, so reading stops.
const MOST_PROBLEMS: usize = 100;

/// A match as it was typed, in whatever format.
struct TypedMatch<'a> {
    line: usize,
    sides: BySide<Vec<&'a str>>,
    /// Nothing if it is unplayed.
    score: Option<f64>,
    date: DateCell<'a>,
    skill: &'a str,
    is_neutral: bool,
}

/// Lines that have the same thing to be said of them. They share one note, which points at the first.
#[derive(Default)]
struct NotedLines {
    first: Option<usize>,
    count: usize,
}

impl NotedLines {
    fn add(&mut self, line: usize) {
        self.first.get_or_insert(line);
        self.count += 1;
    }

    fn note(&self, code: RatingCode) -> Option<Problem> {
        Some(Problem::new(code).with("count", self.count).on_line(self.first?))
    }
}

/// Gathers the matches that the reader of a format finds, and their problems.
#[derive(Default)]
struct LogBuilder {
    log: Log,
    problems: Problems,
    dates: DateReader,
    unplayed: NotedLines,
    undated: NotedLines,
    /// The players of the match in hand. The lists are kept, so that no match has to allocate its own.
    players: BySide<Vec<Player>>,
}

impl LogBuilder {
    /// Records a match or its problem. Fails once there is no point in reading on.
    fn take(&mut self, typed: Result<TypedMatch, Problem>) -> Result<(), Problems> {
        let Err(problem) = typed.and_then(|typed| self.add(typed)) else { return Ok(()) };
        let is_full = problem.is(RatingCode::LogTooLarge);
        self.problems.add(problem);
        if is_full || self.problems.0.len() >= MOST_PROBLEMS {
            return Err(std::mem::take(&mut self.problems));
        }
        Ok(())
    }

    fn add(&mut self, typed: TypedMatch) -> Result<(), Problem> {
        let Some(score) = typed.score else {
            self.unplayed.add(typed.line);
            return Ok(());
        };
        let date = self.dates.read(typed.date, typed.line, self.log.match_count())?;
        if date.is_none() {
            self.undated.add(typed.line);
        }
        for (players, names) in [(&mut self.players.a, typed.sides.a), (&mut self.players.b, typed.sides.b)] {
            players.clear();
            players.extend(names.into_iter().map(|name| self.log.players.intern(name)));
        }
        let sides = self.players.as_ref().map(Vec::as_slice);
        let skill = (!typed.skill.is_empty()).then(|| self.log.skills.intern(typed.skill));
        let game = Game { sides, score, date, skill, is_neutral: typed.is_neutral };
        self.log.push(game).map_err(|problem| problem.on_line(typed.line))
    }

    fn finish(self, asked_order: Option<DateOrder>) -> Result<Log, Problems> {
        let Self { mut log, mut problems, dates, unplayed, undated, .. } = self;
        let order = dates.settle_order(asked_order, &mut problems);
        if problems.is_empty() && log.match_count() + unplayed.count == 0 {
            problems.add(Problem::new(RatingCode::NoMatches));
        }
        problems.or(())?;

        dates.correct(&mut log, order);
        log.notes.extend(unplayed.note(RatingCode::Unplayed));
        // A log without any date is in the order of its file, and needs no note.
        if undated.count < log.match_count() {
            log.notes.extend(undated.note(RatingCode::Undated));
        }
        log.order();
        Ok(log)
    }
}

/// `meanings` stand for the titles of a table, if there are any.
/// `progress` is told the share of the text that has been read.
pub async fn read_log(
    text: &str,
    order: Option<DateOrder>,
    meanings: &[String],
    progress: &dyn Fn(f64),
    meter: &Meter,
) -> Result<Log, Problems> {
    let mut builder = LogBuilder::default();
    if pgn::is_pgn(text) {
        pgn::read(text, &mut builder, progress, meter).await?;
    } else {
        table::read(text, meanings, &mut builder, progress, meter).await?;
    }
    builder.finish(order)
}
