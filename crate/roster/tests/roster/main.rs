//! The sheets here are invented for these tests.

mod alphabets;
mod cells;
mod compound;
mod export;
mod json;
mod layouts;
mod long;
mod own_stats;
mod presets;
mod properties;
mod ranges;
mod rules;
mod titles;
mod unread;

use duelab_duel::Class;
use duelab_input::{Path, Problem, Read, Value};
use duelab_roster::{Import, ReadOptions, Sheet, read_roster, write_roster};

const FRENCH: &str = include_str!("sheets/french.csv");
const MONSTERS: &str = include_str!("sheets/monsters.csv");
const CHAMPIONS: &str = include_str!("sheets/champions.tsv");
const RTS: &str = include_str!("sheets/rts.csv");
const ACROSS: &str = include_str!("sheets/across.md");

fn from_json<T: Read>(json: &str) -> T {
    T::from_value(&Value::parse(json).unwrap(), &Path::Root).unwrap()
}

fn class(json: &str) -> Class {
    from_json(json)
}

fn mapping(columns: &str) -> ReadOptions {
    ReadOptions { columns: Some(from_json(columns)) }
}

#[track_caller]
fn read(text: &str) -> Import {
    read_roster(text, &ReadOptions::default()).unwrap()
}

#[track_caller]
fn problems(text: &str) -> Vec<Problem> {
    read_roster(text, &ReadOptions::default()).unwrap_err().0
}

/// The sheet goes through JSON, as it does in saved work.
#[track_caller]
fn edited(text: &str, edit: impl Fn(&mut Vec<Class>)) -> String {
    let mut import = read(text);
    let sheet: Sheet = from_json(&serde_json::to_string(&import.sheet).unwrap());
    edit(&mut import.classes);
    write_roster(&import.classes, Some(&sheet)).unwrap()
}

fn codes(problems: &[Problem]) -> Vec<&str> {
    problems.iter().map(|problem| problem.code).collect()
}

/// The codes of the notes about the sheet, without those about the rules.
fn remarks(import: &Import) -> Vec<&str> {
    codes(&import.notes).into_iter().filter(|code| !code.starts_with("proposed-")).collect()
}
