use duelab_duel::{Field, Stat};
use duelab_roster::{AdoptedStats, adopt_stats, read_damage, unread_stats};

use super::*;

const SHEET: &str = "Name,HP,Damage,Sp. Atk,Type 1,Save\nA,9,1,\"1,5\",Fire,3+\nB,8,2,,,4+\n";

fn adopt(classes: Vec<Class>, sheet: Sheet, names: &[&str]) -> AdoptedStats {
    let names: Vec<String> = names.iter().map(|&name| name.into()).collect();
    adopt_stats(classes, sheet, &names).unwrap()
}

#[test]
fn unread_columns_have_distinct_names_that_hide_nothing() {
    let import = read("Name,HP,Damage,Sp. Atk,SP ATK,Type 1,Сила удара,2nd,?,Bonus,#\nA,9,1,1,1,1,1,1,1,1,1\n");
    let names: Vec<String> = unread_stats(&import.sheet).unwrap().into_iter().map(|stat| stat.name).collect();
    assert_eq!(names, ["spAtk", "spAtk2", "type1", "силаУдара", "column2nd", "column", "bonus2", "number"]);
}

#[test]
fn adopted_columns_follow_renamed_and_added_classes() {
    let Import { mut classes, sheet, .. } = read(SHEET);
    classes[0].name = "Renamed".into();
    classes.reverse();
    classes.push(class(r#"{"name":"New","hp":5,"damage":5}"#));
    let adopted = adopt(classes, sheet, &["spatk", "type1"]);
    let stats: Vec<_> = adopted.classes.iter().map(|class| serde_json::to_string(&class.stats).unwrap()).collect();
    let blank = r#"{"spAtk":0.0,"type1":""}"#;
    assert_eq!(stats, [blank, r#"{"spAtk":1.5,"type1":"Fire"}"#, blank]);
    assert_eq!(unread_stats(&adopted.sheet).unwrap().len(), 1);
}

#[test]
fn an_export_writes_adopted_stats_back_as_they_were_typed() {
    let import = read(SHEET);
    let AdoptedStats { mut classes, sheet } = adopt(import.classes, import.sheet, &["spAtk", "type1", "save"]);
    assert_eq!(write_roster(&classes, Some(&sheet)).unwrap(), SHEET);
    Stat::keyed(Field::Own, "save").set(&mut classes[0], 2.0, &[]);
    classes[1].stats = Some(from_json(r#"{"spAtk":7,"type1":"Ice","save":4}"#));
    let expected = "Name,HP,Damage,Sp. Atk,Type 1,Save\nA,9,1,\"1,5\",Fire,2+\nB,8,2,7,Ice,4+\n";
    assert_eq!(write_roster(&classes, Some(&sheet)).unwrap(), expected);
}

#[test]
fn a_name_that_no_column_has_is_refused() {
    let import = read(SHEET);
    let refusal = adopt_stats(import.classes, import.sheet, &["luck".into()]).unwrap_err();
    assert_eq!(codes(&refusal.0), ["unknown-title"]);
}

#[test]
fn own_stats_and_growth_can_be_chosen() {
    let options = mapping(r#"{"Luck":"stats.luck","Side":"stats.side","Up":"growth.luck"}"#);
    let import = read_roster("Name,HP,Damage,Luck,Side,Up\nA,9,1,3,red,0.5\n", &options).unwrap();
    let expected = r#"{"name":"A","hp":9,"damage":1,"stats":{"luck":3,"side":"red"},"growth":{"luck":0.5}}"#;
    assert_eq!(import.classes, [class(expected)]);
}

#[test]
fn titles_of_growth_are_read_when_their_stat_is() {
    for title in ["HP per level", "HP+", "HP growth", "Health/lvl", "PV par niveau", "growth.hp"] {
        let import = read(&format!("Name,{title},HP,Damage,Luck per level\nA,4,9,1,2\n"));
        assert_eq!(import.classes, [class(r#"{"name":"A","hp":9,"damage":1,"growth":{"hp":4}}"#)], "{title}");
        assert_eq!(remarks(&import), ["unknown-column"]);
    }
    let import = read("Name,HP,ATK,DEF,AGI,ATK+,DEF+\nA,90,9,3,4,2,1\n");
    assert_eq!(import.classes[0].growth, Some(from_json(r#"{"damage":2,"def":1}"#)));
}

#[test]
fn a_game_that_keeps_its_hit_points_under_stats_has_no_own_stats() {
    let import = read(r#"[{"name":"A","stats":{"hp":9,"damage":2,"luck":1}}]"#);
    assert_eq!(import.classes, [class(r#"{"name":"A","hp":9,"damage":2}"#)]);
}

#[test]
fn damage_is_any_expression_with_dice() {
    let cases = [
        ("1d8+1d4", 0.0, "1d8+1d4"),
        ("4d6kh3 + 2", 2.0, "4d6kh3"),
        ("76±20%", 0.0, "76±20%"),
        ("2d6!", 0.0, "2d6!"),
        ("2*(1d6+1)", 0.0, "2*(1d6+1)"),
        ("d6 > 3 ? 1 : 2+5", 0.0, "d6 > 3 ? 1 : 2+5"),
    ];
    for (cell, damage, dice) in cases {
        let import = read(&format!("Name,HP,Damage\nA,9,{cell}\n"));
        assert_eq!((import.classes[0].damage, import.classes[0].dice.as_deref()), (Some(damage), Some(dice)));
        assert!(remarks(&import).is_empty(), "{cell}");
        assert_eq!(read_damage(cell).unwrap().dice.as_deref(), Some(dice));
    }
}

#[test]
fn classes_without_damage_are_written_without_it() {
    let text = "Name,HP\nA,9\n";
    let added = edited(text, |classes| classes.push(class(r#"{"name":"B","hp":5}"#)));
    assert_eq!(added, "Name,HP\nA,9\nB,5\n");
    assert_eq!(write_roster(&read(&added).classes, None).unwrap(), "name,hp\nA,9\nB,5\n");
    assert_eq!(edited(&added, |classes| classes[1].damage = Some(3.0)), "Name,HP,damage\nA,9,0\nB,5,3\n");
}
