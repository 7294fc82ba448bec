//! A search on simulated cores, whose islands advance and report in any order.

use duelab_duel::{Balance, BalanceOptions, Island, Project, ProjectInput, Report, Status};
use duelab_input::Value;
use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};
use rand_xoshiro::Xoshiro256PlusPlus;

const LITTLE_MMO: &str = include_str!("../../../www/engine/examples/little-mmo.json");
const ARENA: &str = include_str!("../../../www/engine/examples/arena.json");

/// No health gives A exactly the same chances as both others, but nothing proves it, so a search spends its budget.
const NEVER_EVEN: &str = r#"{
    "classes": [
        { "name": "A", "hp": 400, "damage": 5, "dice": "3d20", "hitChance": 83 },
        { "name": "B", "hp": 500, "damage": 2, "dice": "2d30", "critChance": 17 },
        { "name": "C", "hp": 300, "damage": 9, "dice": "4d12", "dodge": 11 }
    ],
    "rules": { "rows": 60, "distance": 0 },
    "cells": [{ "class": "A", "stat": "hp", "min": 200, "max": 900 }],
    "goal": { "kind": "targets", "winRate": [50, 50], "pairs": [{ "a": "B", "b": "C", "ignore": true }] }
}"#;

fn project(json: &str) -> Project {
    Project::new(&ProjectInput::open(&Value::parse(json).unwrap()).unwrap()).unwrap()
}

fn options(evaluations: Option<u64>) -> BalanceOptions {
    BalanceOptions { seed: 7, evaluations, ..BalanceOptions::default() }
}

struct Run {
    report: Report,
    islands: usize,
}

fn run(project: &Project, options: BalanceOptions, cores: usize) -> Run {
    let mut timing = Xoshiro256PlusPlus::seed_from_u64(cores as u64);
    let mut balance = Balance::new(project.clone(), options);
    let mut running = Vec::new();
    let mut islands = 0;
    while !balance.is_over() {
        while running.len() < cores {
            let Some(order) = balance.next_island() else { break };
            running.push(Island::new(project.clone(), order));
            islands += 1;
        }
        running.shuffle(&mut timing);
        let mut island = running.pop().expect("a search that is not over has an island to run");
        let is_over = island.step(timing.random_range(1e5..1e8)).unwrap();
        balance.receive(island.report());
        if !is_over {
            running.push(island);
        }
    }
    for stopped in running {
        balance.receive(stopped.report());
    }
    Run { report: balance.report(), islands }
}

#[test]
fn a_search_that_spends_its_budget_gives_the_same_report_on_any_number_of_cores() {
    let project = project(NEVER_EVEN);
    let alone = run(&project, options(Some(60_001)), 1);
    assert!(alone.islands >= 4, "{}", alone.islands);
    assert_eq!((alone.report.status, alone.report.evaluations), (Status::BestFound, 60_001.0));
    assert!(alone.report.trace.is_sorted_by_key(|point| point.evaluations));
    for cores in [2, 5, 16] {
        assert_eq!(run(&project, options(Some(60_001)), cores).report, alone.report);
    }
}

#[test]
fn a_search_that_finishes_gives_the_same_report_on_any_number_of_cores() {
    let project = project(LITTLE_MMO);
    let alone = run(&project, options(None), 1);
    assert_eq!((alone.report.status, alone.report.objective, alone.islands), (Status::Optimal, 1536.0, 1));
    for cores in [2, 5, 16] {
        assert_eq!(run(&project, options(None), cores).report, alone.report);
    }
}

#[test]
fn a_race_is_won_by_any_island() {
    let project = project(LITTLE_MMO);
    let mut balance = Balance::new(project.clone(), BalanceOptions { race: true, ..options(None) });
    balance.next_island();
    let mut second = Island::new(project, balance.next_island().unwrap());
    while !second.step(1e9).unwrap() {}
    balance.receive(second.report());
    assert!(balance.is_over());
    assert_eq!(balance.report().objective, 1536.0);
}

#[test]
fn a_report_before_any_island_judges_the_start() {
    let project = project(NEVER_EVEN);
    let report = Balance::new(project.clone(), options(None)).report();
    assert_eq!((report.status, report.evaluations, report.changes.len()), (Status::BestFound, 0.0, 0));
    assert_eq!((report.objective, report.ceiling, report.missed.len()), (0.0, 2.0, 2));
    assert_eq!(run(&project, options(Some(0)), 2).report, report);
}

#[test]
fn an_infeasible_project_needs_one_island_and_names_its_contradictions() {
    let project = project(&ARENA.replace(r#""margin": 50"#, r#""margin": 5000"#));
    let Run { report, islands } = run(&project, options(None), 16);
    assert_eq!((report.status, islands), (Status::Infeasible, 1));
    assert_eq!(report.problems[0].code, "lead-impossible");
    assert_eq!(project.contradictions(), report.problems);
}

#[test]
fn a_project_without_variables_needs_one_island() {
    let project = project(&NEVER_EVEN.replace(r#""min": 200, "max": 900"#, r#""locked": true"#));
    for budget in [None, Some(1), Some(1_000_000)] {
        let Run { report, islands } = run(&project, options(budget), 16);
        assert_eq!((report.problems[0].code, islands), ("nothing-to-change", 1));
    }
}
