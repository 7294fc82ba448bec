//! The advice on goals whose obstacle is known.

use std::cell::RefCell;

use FreedomKind::{Bound, Order, Rows, Shift};
use duelab_duel::{Advice, FreedomKind, ProjectInput};
use duelab_input::Value;
use duelab_search::Task;

const LITTLE_MMO: &str = include_str!("../../../www/engine/examples/little-mmo.json");

fn input(json: &str) -> ProjectInput {
    ProjectInput::open(&Value::parse(json).unwrap()).unwrap()
}

/// The freedoms with which the goal is met.
fn remedies(input: ProjectInput) -> Vec<Advice> {
    let mut task = Task::new(u64::MAX, |meter| async move {
        let found = RefCell::new(Vec::new());
        Advice::gather(&input, &input, &found, &meter).await.unwrap();
        found.into_inner()
    });
    task.finish().unwrap().into_iter().filter(|advice| advice.met).collect()
}

fn kinds(remedies: &[Advice]) -> Vec<FreedomKind> {
    remedies.iter().map(|advice| advice.freedom.kind).collect()
}

/// Two classes without dice, of which only the health may change.
fn pair(orc: &str, elf: &str, rows: u32, goal: &str) -> ProjectInput {
    input(&format!(
        r#"{{
            "classes": [{{ "name": "Orc", {orc} }}, {{ "name": "Elf", {elf} }}],
            "rules": {{ "rows": {rows}, "distance": 0 }},
            "variables": {{ "hp": {{ "min": 10, "max": 400 }} }},
            "goal": {{ "kind": "targets", {goal} }}
        }}"#
    ))
}

#[test]
fn a_limit_on_shifts_is_raised_no_further_than_it_takes() {
    // 100 and 60 meet at 75, which is 25% from each.
    let goal = r#""field": { "winRate": [47, 53] }, "maxShift": 20"#;
    let found = remedies(pair(r#""hp": 100, "damage": 1"#, r#""hp": 60, "damage": 1"#, 200, goal));
    let shift = found.iter().find(|advice| advice.freedom.kind == Shift).unwrap();
    assert_eq!(shift.freedom.value, Some(30.0));
    assert!(!kinds(&found).contains(&Bound));
}

#[test]
fn a_class_that_is_ahead_in_everything_needs_to_be_overtaken() {
    let goal = r#""field": { "hpEdge": [-0.05, 0.05] }, "keepOrder": true"#;
    let found = remedies(pair(r#""hp": 200, "damage": 8"#, r#""hp": 190, "damage": 4"#, 200, goal));
    assert!(kinds(&found).contains(&Order));
}

#[test]
fn fights_that_time_out_need_more_rows() {
    // At the least, 90 health lasts 30 turns.
    let unit = r#""hp": 100, "damage": 3"#;
    let found = remedies(pair(unit, unit, 20, r#""winRate": [45, 55], "maxShift": 10"#));
    let rows = found.iter().find(|advice| advice.freedom.kind == Rows).unwrap();
    assert!(rows.freedom.value.unwrap() > 30.0);
}

#[test]
fn a_bound_is_widened_well_beyond_twice_its_range() {
    let mut project = input(LITTLE_MMO);
    for (stat, bounds) in &mut project.variables.as_mut().unwrap().0 {
        match stat.as_str() {
            "hp" => bounds.max = 35.0,
            "damage" => bounds.min = 15.0,
            _ => {}
        }
    }
    let found = remedies(project);
    let health = found.iter().find(|advice| advice.freedom.stat.as_deref() == Some("hp")).unwrap();
    assert_eq!((health.freedom.kind, health.objective), (Bound, 1536.0));
}
