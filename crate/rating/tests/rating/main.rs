//! The logs here are invented for these tests.

mod bradley_terry;
mod classes;
mod columns;
mod fields;
mod forecasts;
mod json;
mod lists;
mod ordering;
mod pairings;
mod pgn;
mod populations;
mod rankings;
mod results;
mod seasons;
mod standings;
mod systems;
mod tables;

use std::rc::Rc;

use duelab_input::{Path, Problem, Problems, Read, Value};
use duelab_rating::{DateOrder, Entry, Log, MatchColumns, Meanings, RateOptions, ReadLogOptions, Standings, read_log};
use duelab_search::{Meter, Task};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() }
}

#[track_caller]
fn from_json<T: Read>(json: &str) -> T {
    T::from_value(&Value::parse(json).unwrap(), &Path::Root).unwrap()
}

fn finish<F: Future + 'static>(start: impl FnOnce(Rc<Meter>) -> F) -> F::Output {
    Task::new(u64::MAX, start).finish().unwrap()
}

fn read_with(text: &str, order: Option<DateOrder>, meanings: &[&str]) -> Result<Log, Problems> {
    let text = text.to_owned();
    let meanings: Vec<_> = meanings.iter().map(|&meaning| Some(meaning.into())).collect();
    let columns = (!meanings.is_empty()).then_some(Meanings::InOrder(meanings));
    let options = ReadLogOptions { date_order: order, columns };
    finish(|meter| async move { read_log(&text, &options, &|_| {}, &meter).await })
}

#[track_caller]
fn read(text: &str) -> Log {
    read_with(text, None, &[]).unwrap()
}

#[track_caller]
fn refusal(text: &str) -> Vec<String> {
    places(&read_with(text, None, &[]).expect_err("the log is refused").0)
}

/// Each problem as its code and its place, such as `bad-date 2:1`.
fn places(problems: &[Problem]) -> Vec<String> {
    let place = |problem: &Problem| {
        let line = problem.line.map(|line| format!(" {line}"));
        let column = problem.column.map(|column| format!(":{column}"));
        let path = problem.path.as_ref().map(|path| format!(" {path}"));
        [Some(problem.code.to_owned()), line, column, path].into_iter().flatten().collect()
    };
    problems.iter().map(place).collect()
}

fn columns(log: &Log) -> MatchColumns {
    log.columns(0, usize::MAX)
}

fn notes(log: &Log) -> Vec<String> {
    places(&log.summary().notes)
}

/// Each match as a line such as `Ana+Ben 0.5 Cy 2026-12-25`, or `Ana=2 Ben=1 Cy=3` with the ranks of more sides.
fn matches(log: &Log) -> Vec<String> {
    let listed = log.match_page("", 0, usize::MAX).matches;
    let lines = listed.into_iter().rev().map(|listed| {
        let names = listed.sides.iter().map(|side| {
            let class = side.class.as_ref().map(|class| format!("({class})")).unwrap_or_default();
            side.players.join("+") + &class
        });
        let mut words: Vec<String> = match &listed.sides[..] {
            [a, b] => {
                let mut words: Vec<String> = names.collect();
                words.insert(1, (0.5 + (f64::from(b.rank) - f64::from(a.rank)) / 2.0).to_string());
                words
            }
            sides => names.zip(sides).map(|(name, side)| format!("{name}={}", side.rank)).collect(),
        };
        words.extend(listed.date.into_iter().chain(listed.skill));
        words.extend(listed.is_neutral.then(|| "neutral".into()));
        words.join(" ")
    });
    lines.collect()
}

fn try_rate(log: Log, options: &str) -> Result<Standings, Problems> {
    let options: RateOptions = from_json(options);
    finish(|meter| async move { Standings::new(Rc::new(log), &options, &|_| {}, &meter).await })
}

#[track_caller]
fn rate(text: &str, options: &str) -> Standings {
    try_rate(read(text), options).unwrap()
}

fn entries(standings: &Standings) -> Vec<Entry> {
    standings.page("", 0, usize::MAX).entries
}

#[track_caller]
fn entry(standings: &Standings, name: &str) -> Entry {
    standings.card(name).unwrap().entry
}

#[track_caller]
fn assert_near(found: f64, expected: f64, tolerance: f64) {
    assert!((found - expected).abs() <= tolerance, "{found} is not within {tolerance} of {expected}");
}

/// Elo's formula, as it is usually written.
fn chance(own: f64, other: f64) -> f64 {
    1.0 / (1.0 + 10_f64.powf((other - own) / 400.0))
}

/// A game between two of the players `P0` to `P5`.
#[derive(Clone, Copy, Debug)]
struct Played {
    a: usize,
    b: usize,
    score: f64,
}

const PLAYERS: usize = 6;

fn any_games() -> impl Strategy<Value = Vec<Played>> {
    let game = (0..PLAYERS, 1..PLAYERS, 0..=2_u8).prop_map(|(a, offset, halves)| Played {
        a,
        b: (a + offset) % PLAYERS,
        score: f64::from(halves) / 2.0,
    });
    proptest::collection::vec(game, 1..60)
}

fn table_of(games: &[Played]) -> String {
    let rows: String = games.iter().map(|Played { a, b, score }| format!("P{a},P{b},{score}\n")).collect();
    format!("a,b,result\n{rows}")
}

fn number_of(entry: &Entry) -> usize {
    entry.name[1..].parse().unwrap()
}
