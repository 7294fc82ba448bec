//! What the tests of several modules share.

use duelab_input::{Path, Read, Value};
use proptest::option;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use serde_json::json;

use crate::{Class, Project, ProjectInput, Roster, RulesInput};

pub const LITTLE_MMO: &str = include_str!("../../../www/engine/examples/little-mmo.json");
pub const ARENA: &str = include_str!("../../../www/engine/examples/arena.json");

pub fn project(json: &str) -> Project {
    Project::new(&ProjectInput::open(&Value::parse(json).unwrap()).unwrap()).unwrap()
}

pub fn read<T: Read>(json: serde_json::Value) -> T {
    T::from_value(&Value::parse(&json.to_string()).unwrap(), &Path::Root).unwrap()
}

pub fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() }
}

pub fn one_of(options: serde_json::Value) -> impl Strategy<Value = serde_json::Value> {
    option::of(prop::sample::select(options.as_array().unwrap().clone())).prop_map(Option::unwrap_or_default)
}

pub fn class(keeps_state: bool) -> impl Strategy<Value = Class> {
    let effects = json!([
        { "name": "Poison", "turns": 2, "chance": 50, "damage": 2 },
        { "name": "Daze", "turns": 1, "chance": 30, "stun": true },
        { "name": "Sunder", "turns": 2, "add": { "guard": -1, "armor": -1 } },
        { "turns": 2, "on": "self", "shield": 3, "heal": 1 },
    ]);
    let abilities = json!([
        [{ "heal": 5, "uses": 1, "when": "a.hp < 0.5 * a.maxHp" }],
        [{ "when": "b.hp <= 4 and chance(50)", "formula": "b.hp" }],
        [{ "target": "self", "cooldown": 3, "effect": { "turns": 2, "add": { "might": 2, "strikes": 1 } } }],
        [{ "target": "foe", "uses": 1, "effect": { "name": "Poison", "turns": 3, "damage": 1 } }],
        [{ "formula": "d3 + floor((a.maxHp - a.hp) / 3)", "manaCost": 3, "drain": 50, "strikes": 2 }],
    ]);
    let plain_abilities =
        json!([[{ "formula": "2d2 + a.might", "cooldown": 2, "heal": 2 }], [{ "damage": 4, "manaCost": 3 }]]);
    let stateful = move |options| one_of(if keeps_state { options } else { json!([null]) });
    let numbers = (
        4..14,
        1..4,
        0..3,
        one_of(json!([1, 2])),
        one_of(json!([2])),
        one_of(json!([4, 8])),
        one_of(json!(["d2", "d2+d3"])),
    );
    let extras =
        (stateful(effects), stateful(json!([50])), one_of(if keeps_state { abilities } else { plain_abilities }));
    (numbers, extras).prop_map(|((hp, might, guard, heal, strikes, range, dice), (effect, drain, abilities))| {
        read(json!({
            "name": "A", "hp": hp, "damage": might, "dice": dice, "hitChance": 75, "heal": heal, "strikes": strikes,
            "range": range, "mana": 4, "manaRegen": 1, "stats": { "might": might, "guard": guard },
            "effect": effect, "drain": drain, "abilities": abilities,
        }))
    })
}

pub fn duel(keeps_state: bool) -> impl Strategy<Value = Roster> {
    let formulas = one_of(json!([
        "chance(70) ? a.might + d2 - b.guard : 0",
        "r = d4; r == 4 ? a.dice + a.dice + r : r - b.armor"
    ]));
    let initiatives = one_of(json!(["a.might", "d3 + a.guard"]));
    let distances = prop_oneof![Just(0), 0..12];
    let rules = (formulas, initiatives, 1..7, distances, any::<bool>(), one_of(json!(["first"])));
    (class(keeps_state), class(keeps_state), rules).prop_map(|(a, b, (formula, initiative, rows, distance, overheal, ties))| {
        let rules: RulesInput = read(json!({
            "formula": formula, "initiative": initiative, "rows": rows, "distance": distance, "overheal": overheal, "ties": ties,
        }));
        Roster::duel(a, b, &rules).unwrap()
    })
}
