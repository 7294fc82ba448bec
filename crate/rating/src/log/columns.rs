//! Matches as columns of numbers, which is how millions of them cross to JavaScript and back.

use std::rc::Rc;

use duelab_input::{Date, InputCode, Path, Problem, Problems, TypedDate, within};

use super::Log;
use crate::RatingCode;
use crate::game::{Game, Player, Sides};

/// Each text is listed once, and matches refer to it by its position.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct MatchColumns {
    pub names: Vec<String>,
    /// Such as `2026-12-25`.
    pub dates: Vec<String>,
    pub skills: Vec<String>,
    /// How many players the first side of each match has.
    pub size_a: Vec<u32>,
    pub size_b: Vec<u32>,
    /// Positions in `names`: the first side and then the second, match after match.
    pub players: Vec<u32>,
    /// What the first side scored: 1, 0.5 or 0.
    pub score: Vec<f64>,
    /// A position in `dates`, or [`Self::NONE`].
    pub date: Vec<i32>,
    /// A position in `skills`, or [`Self::NONE`].
    pub skill: Vec<i32>,
    /// 1 where nobody plays at home, else 0.
    pub neutral: Vec<u8>,
}

impl MatchColumns {
    /// The position that stands for no date, or for no skill.
    pub const NONE: i32 = -1;

    /// Checks that the columns agree in length, and that every position is in its list.
    fn check_shape(&self) -> Result<(), Problems> {
        let mut problems = Problems::default();
        let path = Path::Root.key("columns");
        let matches = self.score.len() as f64;
        let members: u64 = self.size_a.iter().chain(&self.size_b).map(|&size| u64::from(size)).sum();

        let mut check_length = |column: &str, length: usize, wanted: f64| {
            within(length as f64, [wanted, wanted], &path.key(column).key("length"), &mut problems);
        };
        check_length("sizeA", self.size_a.len(), matches);
        check_length("sizeB", self.size_b.len(), matches);
        check_length("date", self.date.len(), matches);
        check_length("skill", self.skill.len(), matches);
        check_length("neutral", self.neutral.len(), matches);
        check_length("players", self.players.len(), members as f64);

        let last_of = |list: &[String]| list.len() as f64 - 1.0;
        let none = f64::from(Self::NONE);
        check_values(&self.players, [0.0, last_of(&self.names)], &path.key("players"), &mut problems);
        check_values(&self.date, [none, last_of(&self.dates)], &path.key("date"), &mut problems);
        check_values(&self.skill, [none, last_of(&self.skills)], &path.key("skill"), &mut problems);
        check_values(&self.neutral, [0.0, 1.0], &path.key("neutral"), &mut problems);
        problems.or(())
    }
}

/// Reports the first value of a column that is out of range. The range is empty if it is that of an empty list.
fn check_values<T: Copy + Into<f64>>(column: &[T], [min, max]: [f64; 2], path: &Path, problems: &mut Problems) {
    let mut values = column.iter().map(|&value| value.into());
    if let Some(found) = values.find(|value| !(min..=max).contains(value)) {
        let problem = Problem::new(InputCode::OutOfRange).with("found", found).with("min", min).with("max", max);
        problems.add(problem.at(path));
    }
}

/// The item at a position that has been checked, unless the position is [`MatchColumns::NONE`].
fn item_at<T>(list: &[T], position: i32) -> Option<&T> {
    list.get(usize::try_from(position).ok()?)
}

/// A date is refused if it takes other dates to tell its day from its month.
fn read_date(text: &str) -> Result<Date, Problem> {
    match TypedDate::parse(text) {
        Some(TypedDate::Plain(date)) => Ok(date),
        _ => Err(Problem::new(RatingCode::BadDate).with("found", text)),
    }
}

/// Words a number that is not finite as JavaScript does, since a problem holds only finite numbers.
fn not_a_number(score: f64) -> Problem {
    let found = score.to_string().replace("inf", "Infinity");
    Problem::new(InputCode::ExpectedNumber).with("found", found.as_str())
}

impl Log {
    pub fn columns(&self) -> MatchColumns {
        let mut columns = MatchColumns {
            names: self.players.all().to_vec(),
            skills: self.skills.all().to_vec(),
            ..MatchColumns::default()
        };
        let mut last_date = None;
        for game in self.games(None) {
            // A log is in order of date, so a date is new if it is not the last one.
            if let Some(date) = game.date
                && last_date.replace(date) != Some(date)
            {
                columns.dates.push(date.to_string());
            }
            columns.size_a.push(game.sides.a.len() as u32);
            columns.size_b.push(game.sides.b.len() as u32);
            columns.players.extend(game.sides.players());
            columns.score.push(game.score);
            columns.date.push(if game.date.is_some() { columns.dates.len() as i32 - 1 } else { MatchColumns::NONE });
            columns.skill.push(game.skill.map_or(MatchColumns::NONE, |skill| skill as i32));
            columns.neutral.push(game.is_neutral.into());
        }
        columns
    }

    /// Adds matches, and puts the log in order again. If some are refused, the others are still added.
    pub fn extend(&mut self, columns: &MatchColumns) -> Result<(), Problems> {
        columns.check_shape()?;
        if columns.score.is_empty() {
            return Ok(());
        }
        let numbers: Vec<Player> = columns.names.iter().map(|name| self.players.intern(name)).collect();
        let players: Vec<Player> = columns.players.iter().map(|&position| numbers[position as usize]).collect();
        let skills: Vec<u32> = columns.skills.iter().map(|skill| self.skills.intern(skill)).collect();
        let dates: Vec<Result<Date, Problem>> = columns.dates.iter().map(|date| read_date(date)).collect();

        let mut problems = Problems::default();
        let path = Path::Root.key("matches");
        let mut unread = players.as_slice();
        self.matches.reserve(columns.score.len());
        self.members.reserve(players.len());
        for (index, &score) in columns.score.iter().enumerate() {
            let (a, rest) = unread.split_at(columns.size_a[index] as usize);
            let (b, rest) = rest.split_at(columns.size_b[index] as usize);
            unread = rest;
            if !score.is_finite() {
                problems.add(not_a_number(score).at(&path.index(index).key("score")));
                continue;
            }
            let date = match item_at(&dates, columns.date[index]) {
                None => None,
                Some(Ok(date)) => Some(*date),
                Some(Err(problem)) => {
                    problems.add(problem.clone().at(&path.index(index)));
                    continue;
                }
            };
            let skill = item_at(&skills, columns.skill[index]).copied();
            let is_neutral = columns.neutral[index] == 1;
            if let Err(problem) = self.push(Game { sides: Sides { a, b }, score, date, skill, is_neutral }) {
                problems.add(problem.at(&path.index(index)));
            }
        }
        self.order();
        problems.or(())
    }

    /// This log and then some more matches. A log may be large, so it is copied only if there is something to add.
    pub fn extended(self: &Rc<Self>, columns: &MatchColumns) -> Result<Rc<Self>, Problems> {
        if columns.score.is_empty() {
            columns.check_shape()?;
            return Ok(Rc::clone(self));
        }
        let mut log = Self::clone(self);
        log.extend(columns)?;
        Ok(Rc::new(log))
    }
}
