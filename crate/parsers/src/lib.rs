//! What must hold of every parser, on any bytes: no panic, no NaN, and whatever is written reads back the same.
//!
//! `samples/` has a folder of files for each. Tests and the fuzzer start from them, and findings join them.

use std::cell::RefCell;
use std::rc::Rc;

use duelab_diplomacy::{Campaign, RunOptions, Scenario, World};
use duelab_duel::{MatchupCache, Project, ProjectInput};
use duelab_formula::{Formula, NoNames};
use duelab_input::{Problem, Table, Value, decode};
use duelab_rating::{DateOrder, RateOptions, ReadLogOptions, Standings, System, read_list, read_log};
use duelab_roster::{ReadOptions, read_damage, read_roster, write_roster};
use duelab_search::{Meter, Progress, Random, Task};
use duelab_strategy::blackjack::{self, Language};
use duelab_strategy::equilibrium::{Finder, Found};
use duelab_strategy::{Format, Game, read_game, write_game};

/// It gives nothing if the text is refused, and panics if something does not hold.
pub type Trial = fn(&str) -> Option<()>;

pub const PARSERS: [(&str, Trial); 9] = [
    ("table", table),
    ("roster", roster),
    ("damage", damage),
    ("formula", formula),
    ("project", project),
    ("rules", rules),
    ("log", log),
    ("game", game),
    ("scenario", scenario),
];

/// Whether the bytes were read.
pub fn attempt(trial: Trial, bytes: &[u8]) -> bool {
    decode(bytes).ok().and_then(|text| trial(&text)).is_some()
}

/// What some work gives within about 20 ms.
fn briefly<T, F: Future<Output = Option<T>> + 'static>(work: impl FnOnce(Rc<Meter>) -> F) -> Option<T> {
    match Task::new(u64::MAX, work).step(2e7) {
        Progress::Done(output) => output,
        _ => None,
    }
}

fn table(text: &str) -> Option<()> {
    read_list(text);
    assert_eq!(Table::parse(text, 10_000).ok()?.text(), text);
    Some(())
}

fn roster(text: &str) -> Option<()> {
    let import = read_roster(text, &ReadOptions::default()).ok()?;
    let own = write_roster(&import.classes, Some(&import.sheet)).unwrap();
    assert_eq!(own, import.sheet.text);
    let clean = write_roster(&import.classes, None).unwrap();
    let again = read_roster(&clean, &ReadOptions::default()).unwrap_or_else(|problems| panic!("{clean}\n{problems:?}"));
    assert_eq!(write_roster(&again.classes, None).unwrap(), clean);
    Some(())
}

fn damage(text: &str) -> Option<()> {
    assert!(read_damage(text).ok()?.damage.is_finite());
    Some(())
}

fn formula(text: &str) -> Option<()> {
    let is_in_the_text = |problem: &Problem| {
        assert!((1..=text.chars().count() + 1).contains(&problem.column.unwrap()), "{problem:?}");
    };
    let formula = Formula::compile(text, &mut NoNames).inspect_err(is_in_the_text).ok()?;
    let roll = formula.roll(&NoNames, &mut Random::new(1)).inspect_err(is_in_the_text);
    assert!(roll.iter().all(|value| value.is_finite()));
    let distribution = formula.distribution(&NoNames).inspect_err(is_in_the_text).ok()?;
    let outcomes = &distribution.outcomes;
    assert!(outcomes.is_sorted_by(|first, second| first.value < second.value));
    assert!(outcomes.iter().all(|outcome| outcome.value.is_finite() && outcome.chance > 0.0 && outcome.chance <= 1.0));
    assert!((outcomes.iter().map(|outcome| outcome.chance).sum::<f64>() - 1.0).abs() < 1e-9);
    assert!(distribution.mean().is_finite() && distribution.deviation().is_finite());
    if !formula.is_random() {
        assert_eq!(roll, Ok(outcomes[0].value));
    }
    Some(())
}

fn project(text: &str) -> Option<()> {
    let project = ProjectInput::open(&Value::parse(text).ok()?).ok()?;
    assert_eq!(
        ProjectInput::open(&Value::parse(&serde_json::to_string(&project).unwrap()).unwrap()).unwrap().classes.len(),
        project.classes.len()
    );
    let project = Project::new(&project).ok()?;
    let evaluation = briefly(|meter| async move { project.evaluate(&MatchupCache::default(), &meter).await.ok() })?;
    assert!(evaluation.objective.is_finite());
    assert!(
        evaluation.pairs.iter().all(|pair| (0.0..=100.0).contains(&pair.win_rate)
            && (pair.score + pair.mean_duration + pair.hp_edge).is_finite())
    );
    Some(())
}

fn rules(text: &str) -> Option<()> {
    thread_local! {
        static TABLE: blackjack::Table = blackjack::Table::new(&Default::default()).unwrap();
    }
    TABLE.with(|table| {
        let check = table.check(text).ok()?;
        if check.gaps.is_empty() {
            assert_eq!(table.check(&table.write(&check.actions, Language::Fr)).unwrap().actions, check.actions);
        }
        Some(())
    })
}

fn log(text: &str) -> Option<()> {
    let text = text.to_owned();
    briefly(|meter| async move {
        let options = ReadLogOptions { date_order: Some(DateOrder::DayFirst), columns: None };
        let log = Rc::new(read_log(&text, &options, &|_| {}, &meter).await.ok()?);
        for &system in System::ALL {
            let options = RateOptions { system: Some(system), ..RateOptions::default() };
            let Ok(standings) = Standings::new(log.clone(), &options, &|_| {}, &meter).await else { continue };
            let entries = standings.page("", 0, usize::MAX).entries;
            assert!(entries.iter().all(|entry| (entry.rating + entry.deviation.unwrap_or(0.0)).is_finite()));
        }
        Some(())
    })
}

/// A game without its names, which a table or an outline may tidy.
fn bare(game: Game) -> String {
    match game {
        Game::Matrix(matrix) => format!("{:?}", (matrix.a, matrix.b)),
        Game::Table(table) => format!("{:?}", table.payoffs),
        Game::Tree(tree) => {
            let nodes =
                tree.nodes.into_iter().map(|it| (it.player, it.actions.map(|list| list.len()), it.chances, it.payoffs));
            format!("{:?}", nodes.collect::<Vec<_>>())
        }
    }
}

fn game(text: &str) -> Option<()> {
    let (game, _) = read_game(text, false).ok()?;
    write_game(game.clone(), Format::Latex).unwrap();
    for format in [Format::Gambit, Format::Text] {
        let written = write_game(game.clone(), format).unwrap();
        let (again, _) = read_game(&written, false).unwrap_or_else(|problems| panic!("{written}\n{problems:?}"));
        if format == Format::Gambit {
            assert_eq!(write_game(again.clone(), format).unwrap(), written);
        }
        assert_eq!(bare(again), bare(game.clone()), "{written}");
    }
    if let Ok(finder) = Finder::new(game, None) {
        briefly(|meter| async move {
            let found = RefCell::default();
            finder.find(&found, &meter).await;
            let Found { regret, payoffs, .. } = found.take();
            assert!(regret < f64::MAX && payoffs.iter().all(|payoff| payoff.value.is_finite()));
            Some(())
        });
    }
    Some(())
}

fn scenario(text: &str) -> Option<()> {
    let scenario = Scenario::open(&Value::parse(text).ok()?).ok()?;
    Scenario::open(&Value::parse(&serde_json::to_string(scenario.input()).unwrap()).unwrap()).unwrap();
    let campaign =
        Campaign { options: RunOptions { years: Some(3.0), ..RunOptions::default() }, ..Campaign::default() };
    let mut world = World::new(&scenario, &campaign).unwrap();
    let told = serde_json::to_string(&(
        world.chronicle(|_| true).ok()?,
        world.snapshot(),
        world.explain_attitude(0, 1),
        world.offers(0, 1),
    ))
    .unwrap();
    // NaN is written as null.
    assert!(text.contains("null") || !told.contains("null"), "{told}");
    Some(())
}
