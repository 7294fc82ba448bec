//! What an editor asks of classes and projects.

use duelab_duel::{Bounds, Class, GoalInput, MatchupCache, Project, ProjectInput, Roster, RulesInput, StatTable};
use duelab_input::{Map, Path, Read, Value};
use duelab_search::Task;
use serde_json::{Value as Json, json, to_value};

fn read<T: Read>(json: Json) -> T {
    T::from_value(&Value::parse(&json.to_string()).unwrap(), &Path::Root).unwrap()
}

fn class(mut fields: Json) -> Class {
    for (key, value) in [("name", json!("A")), ("hp", json!(10)), ("damage", json!(2))] {
        fields.as_object_mut().unwrap().entry(key).or_insert(value);
    }
    read(fields)
}

fn columns(table: &StatTable, is_used: bool) -> Vec<&str> {
    table.columns.iter().filter(|column| column.is_used == is_used).map(|column| column.stat.as_str()).collect()
}

#[test]
fn a_table_lists_the_columns_of_classes_that_are_not_valid() {
    let table = StatTable::new(&[
        class(json!({ "hp": -5, "armor": { "ice": 3 }, "tags": ["big"], "bonus": { "undead": 4 } })),
        class(json!({ "armor": 7, "damageType": "fire", "dodge": 400 })),
    ]);
    assert_eq!(columns(&table, true), ["hp", "damage", "damageType", "armor.ice", "dodge", "tags", "bonus.undead"]);
    assert!(["armor.physical", "armor.fire", "bonus.big"].iter().all(|stat| columns(&table, false).contains(stat)));
    assert_eq!(table.damage_types, ["ice", "physical", "fire"]);
    let first = json!({ "hp": -5.0, "damage": 2.0, "armor.ice": 3.0, "bonus.undead": 4.0 });
    assert_eq!(to_value(&table.rows[0].values).unwrap(), first);
    assert_eq!(table.rows[1].values.get("armor.fire"), Some(&7.0));
}

#[test]
fn armor_is_one_column_that_can_be_split_once_there_are_two_damage_types() {
    let armors = |classes: &[Class]| -> Vec<String> {
        let stats = StatTable::new(classes).columns.into_iter().map(|column| column.stat);
        stats.filter(|stat| stat.starts_with("armor")).collect()
    };
    let plain = class(json!({ "armor": 1 }));
    assert_eq!(armors(std::slice::from_ref(&plain)), ["armor"]);
    assert_eq!(armors(&[plain, class(json!({ "damageType": "fire" }))]), ["armor", "armor.physical", "armor.fire"]);
}

#[test]
fn a_class_is_random_only_where_a_roll_decides_something() {
    let is_random = |own, other| StatTable::new(&[class(own), class(other)]).rows[0].is_random;
    assert!(is_random(json!({ "abilities": [{ "dice": "d4" }] }), json!({})));
    assert!(is_random(json!({ "dodge": 5 }), json!({})));
    assert!(is_random(json!({ "toHit": 3 }), json!({ "ac": 12 })));
    assert!(!is_random(json!({ "toHit": 3 }), json!({})));
    assert!(!is_random(json!({ "critChance": 100, "hitChance": 0 }), json!({})));
}

#[test]
fn a_stat_is_set_or_removed() {
    let types = ["fire".to_string(), "ice".to_string()];
    let edits = [
        (json!({}), "heal", Some(3.0), json!({ "heal": 3 })),
        (json!({ "heal": 3 }), "heal", None, json!({})),
        (json!({ "armor": 2 }), "armor.ice", Some(5.0), json!({ "armor": { "fire": 2, "ice": 5 } })),
        (json!({ "armor": 2 }), "armor.ice", None, json!({ "armor": { "fire": 2 } })),
        (json!({ "bonus": { "big": 1 } }), "bonus.big", None, json!({})),
    ];
    for (before, stat, value, after) in edits {
        assert_eq!(class(before).with_stat(stat, value, &types), Ok(class(after)));
    }
    let refusal = |stat, value| class(json!({})).with_stat(stat, value, &types).unwrap_err().code;
    assert_eq!(refusal("hp", None), "missing-field");
    assert_eq!(refusal("luck", Some(1.0)), "unknown-stat");
    assert_eq!(refusal("heal", Some(f64::NAN)), "expected-number");
}

fn quartet(edit: impl FnOnce(&mut ProjectInput)) -> Project {
    let classes = ["A", "B", "C", "D"].map(|name| class(json!({ "name": name, "dice": "d4", "range": 100 })));
    let goal = read(json!({ "kind": "targets", "winRate": [45, 55] }));
    let mut input = ProjectInput { classes: classes.into(), goal: Some(goal), ..ProjectInput::default() };
    edit(&mut input);
    Project::new(&input).unwrap()
}

#[test]
fn an_edit_changes_the_pairs_of_its_class_unless_it_changes_how_all_are_judged() {
    let changed = |edit: fn(&mut ProjectInput)| quartet(edit).changed_pairs(&quartet(|_| {}));
    assert_eq!(changed(|_| {}), Some(vec![]));
    assert_eq!(changed(|input| input.classes[2].hp = 30.0), Some(vec![1, 3, 5]));
    assert_eq!(changed(|input| input.classes[2].hp = 30.5), None);
    assert_eq!(changed(|input| input.classes.truncate(3)), None);
    assert_eq!(changed(|input| input.goal = Some(read(json!({ "kind": "targets", "winRate": [40, 60] })))), None);
}

#[test]
fn an_update_holds_the_changed_pairs_and_the_whole_objective() {
    let mut task = Task::new(0, |meter| async move {
        let edited = quartet(|input| input.classes[2].hp = 30.0);
        edited.evaluate_since(Some(&quartet(|_| {})), &MatchupCache::default(), &meter).await
    });
    let evaluation = task.finish().unwrap().unwrap().evaluation;
    let pairs: Vec<String> = evaluation.pairs.iter().map(|pair| format!("{}{}", pair.a, pair.b)).collect();
    assert_eq!(pairs, ["AC", "BC", "CD"]);
    assert_eq!((evaluation.objective, evaluation.ceiling), (3.0, 6.0));
}

#[test]
fn a_proposed_goal_is_on_win_rates_only_where_luck_counts() {
    let field = |extra: serde_json::Value| {
        let classes = [class(extra.clone()), Class { name: "B".into(), ..class(extra) }];
        to_value(GoalInput::proposed(&classes, &RulesInput::default()).field).unwrap()
    };
    assert_eq!(field(json!({ "dice": "d6" })), json!({ "winRate": [47.0, 53.0] }));
    assert_eq!(field(json!({})), json!({ "hpEdge": [-0.05, 0.05] }));
    assert_eq!(field(json!({ "hp": 1500, "damage": 100, "dice": "d3" })), json!({ "hpEdge": [-0.05, 0.05] }));
    assert_eq!(field(json!({ "cost": 40 })), json!({ "trade": [0.9, 1.1] }));
}

#[test]
fn a_proposed_project_varies_health_and_damage_unless_a_class_is_not_valid() {
    let variables = |hp: f64| {
        let classes = vec![class(json!({ "hp": hp, "damage": 8 })), class(json!({ "name": "B", "hp": 200 }))];
        ProjectInput::proposed(classes, RulesInput::default()).variables
    };
    let expected = json!({ "hp": { "min": 50, "max": 400, "step": 10, "fromPresent": true }, "damage": { "min": 1, "max": 16, "step": 1, "fromPresent": true } });
    assert_eq!(to_value(variables(100.0)).unwrap(), to_value(read::<Map<Bounds>>(expected)).unwrap());
    assert_eq!(variables(-1.0), None);
}

#[test]
fn a_fight_tells_its_outcome_and_where_the_fighters_stand() {
    let fight = |a, b| Roster::duel(class(a), class(b), &read(json!({ "distance": 10 }))).unwrap().fight(0).unwrap();
    assert_eq!(fight(json!({ "hp": 11 }), json!({})).outcome.word(), "a-wins");
    assert_eq!(fight(json!({}), json!({ "hp": 11 })).outcome.word(), "b-wins");
    assert_eq!(fight(json!({}), json!({})).outcome.word(), "double-ko");
    assert_eq!(fight(json!({ "heal": 2 }), json!({ "heal": 2 })).outcome.word(), "timeout");
    // They close 8 of the 10 on the first turn, then share the last 2 as 6 is to 2.
    let rows = fight(json!({ "speed": 6 }), json!({ "speed": 2 })).rows;
    let positions: Vec<[f64; 2]> = rows[..3].iter().map(|row| [row.a.position, row.b.position]).collect();
    assert_eq!(positions, [[0.0, 10.0], [6.0, 8.0], [7.5, 7.5]]);
}
