//! A log that is being made of the matches that a program gives.

use duelab_input::{Date, InputCode, Path, Problem, Problems, TypedDate};

use super::{Log, MatchColumns, check_side_count};
use crate::RatingCode;
use crate::game::{BySide, Game, Labels, Placing, Player, check_score, places_after, rank_sides};

#[derive(Default)]
pub struct LogDraft {
    log: Log,
    /// The log's number for each name that the batches have listed.
    players: Vec<Player>,
    /// How many matches the batches have had.
    count: usize,
    problems: Problems,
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

/// Takes the first `count` items off a list.
fn take<'a, T>(unread: &mut &'a [T], count: usize) -> &'a [T] {
    let (taken, rest) = unread.split_at(count);
    *unread = rest;
    taken
}

fn rank(placings: &mut [Placing], results: &[f64], is_ranked: bool) -> Result<(), Problem> {
    check_side_count(placings.len())?;
    // A problem holds only finite numbers, so any other is worded as JavaScript does.
    if let Some(result) = results.iter().find(|result| !result.is_finite()) {
        let found = result.to_string().replace("inf", "Infinity");
        return Err(Problem::new(InputCode::ExpectedNumber).with("found", found.as_str()));
    }
    if is_ranked {
        rank_sides(placings, results);
    } else {
        check_score(results[0])?;
        rank_sides(placings, &places_after(results[0]));
    }
    Ok(())
}

impl LogDraft {
    /// `matches` is how many are expected.
    pub fn new(matches: usize) -> Self {
        let mut draft = Self::default();
        draft.log.reserve(matches);
        draft
    }

    pub(super) fn continuing(log: Log) -> Self {
        Self { log, ..Self::default() }
    }

    /// Each match is numbered by its position among all those of the batches. Its problem waits for the end.
    pub fn add(&mut self, columns: &MatchColumns) -> Result<(), Problems> {
        columns.check_shape(self.players.len())?;
        let log = &mut self.log;
        self.players.extend(columns.names.iter().map(|name| log.players.intern(name)));
        let skills: Vec<u32> = columns.skills.iter().map(|skill| log.skills.intern(skill)).collect();
        let classes: Vec<_> = columns.classes.iter().map(|class| log.classes.intern_given(class.trim())).collect();
        let dates: Vec<Result<Date, Problem>> = columns.dates.iter().map(|date| read_date(date)).collect();
        let players: Vec<Player> = columns.players.iter().map(|&position| self.players[position as usize]).collect();

        let mut unread_sizes = columns.side_sizes.as_slice();
        let mut unread_players = players.as_slice();
        let mut unread_results = columns.results.as_slice();
        let mut placings = Vec::new();
        for (index, &side_count) in columns.side_counts.iter().enumerate() {
            let is_ranked = columns.is_ranked[index] != 0;
            let sizes = take(&mut unread_sizes, side_count as usize);
            let players = take(&mut unread_players, sizes.iter().sum::<u32>() as usize);
            let results = take(&mut unread_results, if is_ranked { sizes.len() } else { 1 });
            let class_positions = BySide { a: columns.class_a[index], b: columns.class_b[index] };
            let labels = Labels {
                skill: item_at(&skills, columns.skill[index]).copied(),
                classes: class_positions.map(|position| *item_at(&classes, position)?),
                is_neutral: columns.neutral[index] != 0,
            };
            placings.clear();
            placings.extend(sizes.iter().map(|&size| Placing { size, rank: 1 }));
            let added = rank(&mut placings, results, is_ranked).and_then(|()| {
                let date = item_at(&dates, columns.date[index]).cloned().transpose()?;
                log.push(Game { players, placings: &placings, date, labels: &labels }, self.count as u32)
            });
            if let Err(problem) = added {
                self.problems.add(problem.at(&Path::Root.key("matches").index(self.count)));
            }
            self.count += 1;
        }
        Ok(())
    }

    /// The log with its matches as they came.
    pub(super) fn unordered(self) -> Result<Log, Problems> {
        self.problems.or(self.log)
    }

    pub fn finish(self) -> Result<Log, Problems> {
        let mut log = self.unordered()?;
        log.order();
        Ok(log)
    }
}
