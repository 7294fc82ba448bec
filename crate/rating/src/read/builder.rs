//! Gathers the matches that the reader of a format finds. An odd one is left out with a note, unless most are odd.

use duelab_input::{Problem, Problems};
use smallvec::SmallVec;

use super::dates::{DateCell, DateOrder, DateReader};
use crate::RatingCode;
use crate::game::{BySide, Game, Labels, Placing, Player, rank_sides};
use crate::log::{Log, Moment, check_side_count};

/// A file that starts with this many problems is likely not a log at all, so reading stops.
const MOST_PROBLEMS: usize = 100;
/// The rows that are left out are all counted, and this many get a note of their own.
const MOST_ODD_ROWS_NOTED: usize = 20;

#[derive(Default)]
pub(super) struct TypedSide<'a> {
    pub names: SmallVec<[&'a str; 2]>,
    /// The lower is the better.
    pub place: f64,
    pub class: &'a str,
}

pub(super) type TypedSides<'a> = SmallVec<[TypedSide<'a>; 2]>;

/// A match as it was typed, in whatever format.
#[derive(Default)]
pub(super) struct TypedMatch<'a> {
    pub line: usize,
    /// It tells this match from the others of its file, whatever the columns are taken to mean.
    pub number: usize,
    pub sides: TypedSides<'a>,
    pub date: DateCell<'a>,
    pub moment: Moment,
    pub skill: &'a str,
    pub is_neutral: bool,
    /// One of its cells tells another result than the one that counts.
    pub is_contradicted: bool,
    /// A side that it names has no result, and is left out.
    pub has_non_starter: bool,
}

/// Lines that have the same thing to be said of them. They share the note of the first.
#[derive(Default)]
pub(super) struct Tally {
    first: Option<Problem>,
    pub count: usize,
}

impl Tally {
    pub fn add(&mut self, note: impl FnOnce() -> Problem) {
        self.first.get_or_insert_with(note);
        self.count += 1;
    }

    pub fn add_line(&mut self, code: RatingCode, line: usize) {
        self.add(|| Problem::new(code).on_line(line));
    }

    pub fn note(&self) -> Option<Problem> {
        Some(self.first.clone()?.with("count", self.count))
    }
}

#[derive(Default)]
pub(super) struct LogBuilder {
    pub log: Log,
    dates: DateReader,
    moments: Vec<Moment>,
    /// The problems of the first rows that were left out.
    problems: Problems,
    odd_rows: usize,
    unplayed: Tally,
    contradicted: Tally,
    non_starters: Tally,
    /// These are of the match in hand. The lists are kept, so that no match has to allocate its own.
    players: Vec<Player>,
    placings: Vec<Placing>,
    places: Vec<f64>,
}

/// The rows may be odd because a column was misunderstood, so the first problem says what each was taken for.
fn refusal(mut problems: Problems, log: &Log) -> Problems {
    let columns = &log.reading.columns;
    if let Some(first) = problems.0.first_mut().filter(|_| !columns.is_empty()) {
        let titles: Vec<&str> = columns.iter().map(|column| column.title.as_str()).collect();
        let meanings: Vec<&str> = columns.iter().map(|column| column.meaning.as_str()).collect();
        *first = first.clone().with("titles", &titles[..]).with("meanings", &meanings[..]);
    }
    problems
}

impl LogBuilder {
    pub fn skip_unplayed(&mut self, line: usize) {
        self.unplayed.add_line(RatingCode::Unplayed, line);
    }

    pub fn skip_non_starter(&mut self, line: usize) {
        self.non_starters.add_line(RatingCode::NonStarter, line);
    }

    pub fn give_bye(&mut self, line: usize, names: &[&str]) {
        self.skip_unplayed(line);
        self.log.byes.extend(names.iter().map(|&name| name.into()));
    }

    /// Takes the outcome of reading a row. It fails once there is no point in reading on.
    pub fn forgive(&mut self, read: Result<(), Problem>) -> Result<(), Problems> {
        let Err(problem) = read else { return Ok(()) };
        if problem.is(RatingCode::LogTooLarge) {
            return Err(problem.into());
        }
        self.odd_rows += 1;
        if self.odd_rows <= MOST_PROBLEMS {
            self.problems.add(problem);
        }
        if self.odd_rows >= MOST_PROBLEMS && self.is_mostly_odd() {
            return Err(refusal(std::mem::take(&mut self.problems), &self.log));
        }
        Ok(())
    }

    fn is_mostly_odd(&self) -> bool {
        self.odd_rows > self.log.match_count()
    }

    pub fn add(&mut self, typed: &TypedMatch) -> Result<(), Problem> {
        let on_its_line = |problem: Problem| problem.on_line(typed.line);
        check_side_count(typed.sides.len()).map_err(on_its_line)?;
        self.players.clear();
        self.placings.clear();
        self.places.clear();
        for side in &typed.sides {
            self.players.extend(side.names.iter().map(|name| self.log.players.intern(name)));
            self.placings.push(Placing { size: side.names.len() as u32, rank: 1 });
            self.places.push(side.place);
        }
        rank_sides(&mut self.placings, &self.places);
        let classes = match typed.sides.as_slice() {
            [a, b] => BySide { a, b }.map(|side| self.log.classes.intern_given(side.class)),
            _ => BySide::default(),
        };
        let labels = Labels { skill: self.log.skills.intern_given(typed.skill), classes, is_neutral: typed.is_neutral };
        let index = self.log.match_count();
        let game = Game { players: &self.players, placings: &self.placings, date: None, labels: &labels };
        self.log.push(game, typed.number as u32).map_err(on_its_line)?;

        let when = self.dates.read(typed.date, typed.line, index);
        if let Some(date) = when.date {
            self.log.set_date(index, date);
        }
        let moment = Moment { rough_date: when.rough_date, time: typed.moment.time.or(when.time), ..typed.moment };
        if moment != Moment::default() {
            self.moments.resize(index, Moment::default());
            self.moments.push(moment);
        }
        if typed.has_non_starter {
            self.skip_non_starter(typed.line);
        }
        if typed.is_contradicted {
            self.contradicted.add_line(RatingCode::Contradiction, typed.line);
        }
        Ok(())
    }

    pub fn finish(self, asked_order: Option<DateOrder>) -> Result<Log, Problems> {
        let is_mostly_odd = self.is_mostly_odd();
        let Self { mut log, mut problems, odd_rows, dates, moments, unplayed, contradicted, non_starters, .. } = self;
        if is_mostly_odd {
            return Err(refusal(problems, &log));
        }
        if log.match_count() + unplayed.count + non_starters.count == 0 {
            return Err(Problem::new(RatingCode::NoMatches).into());
        }
        if odd_rows > 0 {
            log.notes.push(Problem::new(RatingCode::OddRows).with("count", odd_rows));
            problems.0.truncate(MOST_ODD_ROWS_NOTED);
            log.notes.append(&mut problems.0);
        }
        log.notes.extend(unplayed.note());
        log.notes.extend(non_starters.note());
        log.notes.extend(contradicted.note());
        dates.settle(&mut log, asked_order)?;
        log.order_by(moments);
        Ok(log)
    }
}
