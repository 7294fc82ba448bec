use duelab_roster::{Damage, read_damage};

use super::*;

#[test]
fn damage_is_a_number_a_roll_or_a_range() {
    for (cell, damage, dice) in [
        ("12", 12.0, None),
        (" 1,5 ", 1.5, None),
        ("2d6+3", 3.0, Some("2d6")),
        ("3 + 2D6", 3.0, Some("2d6")),
        ("d6", 0.0, Some("d6")),
        ("1d4-1", -1.0, Some("1d4")),
        ("8-12", 7.0, Some("1d5")),
        ("8 – 12", 7.0, Some("1d5")),
        ("8 à 12", 7.0, Some("1d5")),
        ("8-8", 8.0, None),
    ] {
        assert_eq!(read_damage(cell), Ok(Damage { damage, dice: dice.map(String::from) }), "{cell}");
    }
}

#[test]
fn other_damage_is_refused_with_its_cause() {
    for cell in ["", "lots", "2d", "0d6", "1d6+luck", "2d6+", "12-Aug", "1+2", "NaN"] {
        assert_eq!(read_damage(cell).unwrap_err().code, "bad-damage", "{cell}");
    }
    assert_eq!(read_damage("12-8").unwrap_err().code, "bad-range");
    assert_eq!(read_damage("1-2.5").unwrap_err().code, "bad-range");
    assert_eq!(read_damage("999999999999d6").unwrap_err().code, "too-many-dice");
}

#[test]
fn a_french_sheet_is_read_whole() {
    let expected = r#"{"name":"Guerrier","hp":1200,"damage":79,"dice":"1d41","damageType":"Physique","heal":0,"range":1.5,
        "hitChance":85,"cooldown":1.5,"armor":{"Physique":12,"Magique":2},"tags":["Fantassin"],"bonus":{"Cavalier":15},"cost":1500}"#;
    assert_eq!(read(FRENCH).classes[0], class(expected));
}

#[test]
fn a_stat_block_keeps_its_numbers_and_notes_its_remarks() {
    let import = read(MONSTERS);
    let expected = r#"{"name":"Bog rat","hp":7,"ac":15,"speed":30,"toHit":4,"damage":2,"dice":"1d6","range":5}"#;
    assert_eq!(import.classes[0], class(expected));
    assert_eq!((import.classes[2].speed, import.classes[2].range), (Some(20.0), Some(80.0)));
    assert!(remarks(&import).contains(&"ignored-text"));
}

#[test]
fn fractions_rates_and_percentages_are_converted_with_a_note() {
    let import = read_roster(CHAMPIONS, &mapping(r#"{"Attack speed":"attackRate"}"#)).unwrap();
    let expected = r#"{"name":"Ilsa","hp":600,"damage":60,"cooldown":1.25,"armor":{"magic":30,"physical":25},
        "critChance":25,"critMultiplier":1.75,"growth":{"hp":100}}"#;
    assert_eq!(import.classes[0], class(expected));
    for code in ["rate-as-cooldown", "fraction-as-percent", "percent-as-multiplier"] {
        assert!(remarks(&import).contains(&code), "{code}");
    }
}

#[test]
fn a_chance_below_one_is_no_fraction_beside_larger_ones() {
    assert_eq!(read("Name,HP,Damage,Dodge\nA,9,1,0.5\nB,9,1,20\n").classes[0].dodge, Some(0.5));
}

#[test]
fn an_ambiguous_number_follows_its_column_or_gets_a_note() {
    let settled = read("Name;HP;Damage;Range\nA;9;1;1,200\nB;9;1;2,5\n");
    assert_eq!((settled.classes[0].range, remarks(&settled)), (Some(1.2), vec![]));
    let guessed = read("Name;HP;Damage\nA;1,200;1\n");
    assert_eq!((guessed.classes[0].hp, remarks(&guessed)), (1200.0, vec!["ambiguous-number"]));
}

#[test]
fn a_third_decimal_of_health_is_rounded_with_a_note() {
    let import = read("Name,HP,Damage,Range\nA,33.3333,1,0.3333\n");
    assert_eq!(import.classes, [class(r#"{"name":"A","hp":33.33,"damage":1,"range":0.3333}"#)]);
    assert_eq!(remarks(&import), ["rounded-number"]);
}

#[test]
fn an_empty_speed_takes_its_default_with_a_note() {
    let import = read("Name,HP,Damage,Speed,Heal,Range\nA,9,-,,n/a,Melee\nB,9,1,2,3,4\n");
    assert_eq!(import.classes[0], class(r#"{"name":"A","hp":9,"damage":0,"range":0}"#));
    assert_eq!(remarks(&import), ["default-used", "melee-range"]);
}

#[test]
fn every_bad_cell_is_reported_at_once() {
    let found =
        problems("Title\nName,HP,Damage,Range,Dodge,Kites\nA,lots,2d,4 m,120,maybe\nA,,3,9 ft,1O,no\nC,-5,,1,1,yes\n");
    let mut places: Vec<_> = found.iter().map(|one| (one.line.unwrap(), one.column.unwrap(), one.code)).collect();
    places.sort();
    let expected = [
        (3, 2, "bad-number"),
        (3, 3, "bad-damage"),
        (3, 5, "out-of-range"),
        (3, 6, "bad-yes-no"),
        (4, 1, "same-name"),
        (4, 2, "empty-cell"),
        (4, 4, "mixed-units"),
        (4, 5, "bad-unit"),
        (5, 2, "out-of-range"),
        (5, 3, "empty-cell"),
    ];
    assert_eq!(places, expected);
    assert_eq!(found[0].values.get("found"), Some(&"lots".into()));
}

#[test]
fn a_bad_cell_of_a_sheet_that_runs_across_is_where_the_file_has_it() {
    let found = problems("Stat,A,B,C\nHP,1,2,0\nDamage,1,1,1\n");
    assert_eq!((codes(&found), found[0].line, found[0].column), (vec!["out-of-range"], Some(2), Some(4)));
}

#[test]
fn a_regeneration_over_several_seconds_is_read_by_the_second() {
    let text = "Name,HP,Damage,HP5,Mana regen (per 10 s)\nA,9,1,3,25\n";
    assert_eq!(read(text).classes, [class(r#"{"name":"A","hp":9,"damage":1,"heal":0.6,"manaRegen":2.5}"#)]);
    assert_eq!(edited(text, |classes| classes[0].heal = Some(0.7)), text.replace(",3,", ",3.5,"));
}

#[test]
fn a_formula_that_failed_or_has_no_value_is_named() {
    let found = problems("Name,HP,Damage,Armor,Range,Tags\nA,9,1,#REF!,=B2/2,#N/A\nB,9,1,#VALEUR!,=B3/2,foot\n");
    let places: Vec<_> = found.iter().map(|one| (one.line.unwrap(), one.column.unwrap(), one.code)).collect();
    let expected = [
        (2, 4, "cell-in-error"),
        (2, 5, "formula-without-value"),
        (2, 6, "cell-in-error"),
        (3, 4, "cell-in-error"),
        (3, 5, "formula-without-value"),
    ];
    assert_eq!(places, expected);
}
