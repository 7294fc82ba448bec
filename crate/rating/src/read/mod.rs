//! Match logs as people keep them: tables in several layouts, and PGN.

mod layout;
mod list;
mod pgn;
mod result;
mod table;

use duelab_input::{Date, Problem, Problems, TypedDate, choice, excerpt};
use duelab_search::Meter;

pub use self::list::read_list;

use crate::{Log, RatingCode};

choice! {
    /// How to read a date such as 3/4/26.
    pub enum DateOrder { DayFirst "dayFirst", MonthFirst "monthFirst", }
}

/// A match as it was typed.
struct Typed<'a> {
    line: usize,
    sides: [Vec<&'a str>; 2],
    /// Nothing if it is unplayed.
    score: Option<f64>,
    /// With its column.
    date: (&'a str, usize),
    skill: &'a str,
    is_neutral: bool,
}

#[derive(Default)]
struct Reader {
    log: Log,
    problems: Problems,
    numbers: [Vec<u32>; 2],
    /// The last date as it was typed, and as it was read.
    last_date: (String, Option<TypedDate>),
    /// The matches whose date depends on the order, with their month-first reading.
    doubtful: Vec<(usize, Date)>,
    /// The first date that can only be day first, the first that can only be month first, and the first that can be both.
    witnesses: [Option<Problem>; 3],
    /// The first line and the number of the matches that are unplayed, and of those without a date.
    unplayed: (usize, usize),
    undated: (usize, usize),
}

fn tally(found: &mut (usize, usize), line: usize) {
    *found = (if found.1 == 0 { line } else { found.0 }, found.1 + 1);
}

impl Reader {
    fn date(&mut self, line: usize, (text, column): (&str, usize)) -> Result<Option<Date>, Problem> {
        let about = |code| Problem::new(code).with("found", excerpt(text).as_str()).in_cell(line, column);
        if result::is_blank(text) || text.contains('?') {
            tally(&mut self.undated, line);
            return Ok(None);
        }
        if self.last_date.0 != text {
            self.last_date = (text.into(), TypedDate::parse(text));
        }
        let (date, witness, code) = match self.last_date.1.ok_or_else(|| about(RatingCode::BadDate))? {
            TypedDate::Plain(date) => return Ok(Some(date)),
            TypedDate::DayFirst(date) => (date, 0, RatingCode::MixedDates),
            TypedDate::MonthFirst(date) => (date, 1, RatingCode::MixedDates),
            TypedDate::Either(day_first, month_first) => {
                self.doubtful.push((self.log.matches.len(), month_first));
                (day_first, 2, RatingCode::AmbiguousDates)
            }
        };
        self.witnesses[witness].get_or_insert_with(|| about(code));
        Ok(Some(date))
    }

    fn add(&mut self, Typed { line, sides, score, date, skill, is_neutral }: Typed) -> Result<(), Problem> {
        let Some(score) = score else {
            tally(&mut self.unplayed, line);
            return Ok(());
        };
        let date = self.date(line, date)?;
        for (numbers, names) in self.numbers.iter_mut().zip(sides) {
            numbers.clear();
            numbers.extend(names.into_iter().map(|name| self.log.players.number(name)));
        }
        let skill = (!skill.is_empty()).then(|| self.log.skills.number(skill));
        self.log
            .push([&self.numbers[0], &self.numbers[1]], score, date, skill, is_neutral)
            .map_err(|problem| problem.on_line(line))
    }

    /// Records a match or its problem. Fails once there is no point in reading on.
    fn take(&mut self, typed: Result<Typed, Problem>) -> Result<(), Problems> {
        if let Err(problem) = typed.and_then(|typed| self.add(typed)) {
            let is_final = problem.is(RatingCode::LogTooLarge) || self.problems.0.len() >= 99;
            self.problems.add(problem);
            return if is_final { Err(std::mem::take(&mut self.problems)) } else { Ok(()) };
        }
        Ok(())
    }

    fn finish(self, order: Option<DateOrder>) -> Result<Log, Problems> {
        let Self { mut log, mut problems, witnesses: [day_first, month_first, either], .. } = self;
        let is_month_first = match (day_first, month_first, either) {
            (Some(one), Some(other), _) => return Err(Problems([problems.0, vec![one, other]].concat())),
            (None, None, Some(doubt)) if order.is_none() => return Err(Problems([problems.0, vec![doubt]].concat())),
            (day_first, month_first, _) => {
                month_first.is_some() || (day_first.is_none() && order == Some(DateOrder::MonthFirst))
            }
        };
        if problems.is_empty() && log.matches.len() + self.unplayed.1 == 0 {
            problems.add(Problem::new(RatingCode::NoMatches));
        }
        log = problems.or(log)?;
        self.doubtful
            .into_iter()
            .filter(|_| is_month_first)
            .for_each(|(index, date)| log.matches[index].date = Some(date));
        let note = |problem: Problem, (line, count): (usize, usize)| {
            (count > 0).then(|| problem.with("count", count).on_line(line))
        };
        log.notes.extend(note(Problem::new(RatingCode::Unplayed), self.unplayed));
        log.notes.extend(
            note(Problem::new(RatingCode::Undated), self.undated).filter(|_| self.undated.1 < log.matches.len()),
        );
        log.order();
        Ok(log)
    }
}

/// `meanings` stand for the titles of a table, if there are any. `progress` is told the share of the text that has been read.
pub async fn read_log(
    text: &str,
    order: Option<DateOrder>,
    meanings: &[String],
    progress: &dyn Fn(f64),
    meter: &Meter,
) -> Result<Log, Problems> {
    let mut reader = Reader::default();
    if pgn::is_pgn(text) {
        pgn::read(text, &mut reader, progress, meter).await?;
    } else {
        table::read(text, meanings, &mut reader, progress, meter).await?;
    }
    reader.finish(order)
}
