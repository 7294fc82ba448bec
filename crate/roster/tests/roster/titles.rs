use duelab_roster::{MEANINGS, read_columns};

use super::*;

fn meaning_of(title: &str) -> Option<String> {
    let mut columns = read_columns(&format!("{title};x\n1;1\n"), &ReadOptions::default()).unwrap();
    columns.swap_remove(0).field
}

#[test]
fn titles_are_understood_in_english_and_french() {
    for (meaning, titles) in [
        ("hp", &["HP", "H.P.", "Hit points", "max_hp", "Base health", "PV", "Points de vie", "HP (level 1)"][..]),
        ("damage", &["Attack", "Dégâts", "DEGATS", "Damage per hit"]),
        ("dice", &["Dice", "Dés", "Dés de dégâts"]),
        ("minDamage", &["Min damage", "Dégâts (min)"]),
        ("heal", &["Soin", "Heal per turn", "HP/s", "HP5", "HP/5", "Health regen (per 5 s)"]),
        ("range", &["Portée", "Range (m)", "Range (squares)"]),
        ("manaRegen", &["MP5", "Mana per 10 sec"]),
        ("speed", &["MS", "movement_rate", "speed.walk"]),
        ("strikes", &["Attacks", "Attacks per round", "Nombre d’attaques"]),
        ("cooldown", &["Reload (s)", "Attack speed (s)", "Temps de recharge"]),
        ("attackRate", &["Attacks/s", "Attaques par seconde", "Attack speed (/s)"]),
        ("hitChance", &["Accuracy (%)", "Hit %", "Précision"]),
        ("toHit", &["To hit", "Attack bonus"]),
        ("ac", &["AC", "Armor class", "Classe d'armure"]),
        ("armor", &["Armour", "AR", "Damage reduction (%)"]),
        ("armor.melee", &["Melee armor", "Armor (melee)", "Armure de mêlée", "Armor vs melee"]),
        ("armor.fire", &["Fire resistance (%)", "fireRes"]),
        ("armor.physical", &["Armure physique"]),
        ("bonus.cavalry", &["Bonus vs cavalry", "Bonus damage vs. Cavalry"]),
    ] {
        titles.iter().for_each(|title| assert_eq!(meaning_of(title).as_deref(), Some(meaning), "{title}"));
    }
}

#[test]
fn every_meaning_is_its_own_title() {
    for &meaning in MEANINGS.iter().filter(|meaning| !["bonus", "abilities"].contains(meaning)) {
        assert_eq!(meaning_of(meaning).as_deref(), Some(meaning));
    }
}

#[test]
fn lookalikes_are_not_guessed() {
    for title in [
        "Armor pen",
        "Armor piercing",
        "Armor per level",
        "Damage/s",
        "HP (%)",
        "HP (per level)",
        "Gold",
        "HP 10",
        "HP level",
        "growth.luck",
    ] {
        assert_eq!(meaning_of(title), None, "{title}");
    }
}

#[test]
fn ambiguous_unknown_and_repeated_titles_each_have_their_note() {
    let import = read("Name,HP,Attack,Damage,Defense,Attack speed,Wood,Armor\nA,9,1,2,3,4,5,leather\n");
    assert_eq!(import.classes, [class(r#"{"name":"A","hp":9,"damage":2}"#)]);
    let expected = ["repeated-column", "ambiguous-column", "ambiguous-column", "unknown-column", "text-column"];
    assert_eq!(remarks(&import), expected);
}

#[test]
fn a_choice_overrides_a_title() {
    let text = "Who,Grit,Damage,Punch,Defense,Vs. cavalry,Speed,Tags\nA,9,1,2,3,4,5,Cavalry\n";
    let options = mapping(r#"{"Grit":"hp","Punch":"damage","Defense":"armor","Vs. cavalry":"bonus","Speed":null}"#);
    let expected = r#"{"name":"A","hp":9,"damage":2,"armor":3,"bonus":{"Cavalry":4},"tags":["Cavalry"]}"#;
    let import = read_roster(text, &options).unwrap();
    assert_eq!(import.classes, [class(expected)]);
    assert_eq!(remarks(&import), ["guessed-names", "repeated-column"]);
}

#[test]
fn a_bare_armor_takes_its_type_from_the_title() {
    let text = "Name,HP,Damage,Magic defense,Vs. fire\nA,9,1,2,3\n";
    let import = read_roster(text, &mapping(r#"{"Magic defense":"armor","Vs. fire":"armor"}"#)).unwrap();
    assert_eq!(import.classes[0].armor, Some(from_json(r#"{"magic":2,"fire":3}"#)));
    assert_eq!(remarks(&import), ["unused-armor", "unused-armor"]);
}

#[test]
fn a_misspelt_choice_has_a_hint() {
    let options = mapping(r#"{"Defence":"armor","HP":"damge"}"#);
    let found = read_roster("Name,HP,Damage,Defense\nA,1,1,1\n", &options).unwrap_err().0;
    assert_eq!(codes(&found), ["unknown-title", "unknown-meaning"]);
    assert_eq!(found[0].values.get("hint"), Some(&"Defense".into()));
    assert_eq!(found[1].values.get("hint"), Some(&"damage".into()));
}

#[test]
fn two_columns_cannot_be_given_one_meaning() {
    let found = read_roster("Name,HP,a,b\nA,1,1,1\n", &mapping(r#"{"a":"damage","b":"damage"}"#)).unwrap_err().0;
    assert_eq!(codes(&found), ["meaning-twice"]);
}

#[test]
fn columns_are_listed_when_the_roster_cannot_be_read() {
    let columns = read_columns("Einheit,Leben,Leben,,Defense\nRitter,oops,2,3,4\n", &ReadOptions::default()).unwrap();
    let expected = r##"[{"title":"Einheit","sample":"Ritter","field":"name"},{"title":"Leben","sample":"oops"},
        {"title":"Leben #3","sample":"2"},{"title":"#4","sample":"3"},
        {"title":"Defense","sample":"4","choices":["armor","ac","dodge"]}]"##;
    assert_eq!(columns, from_json::<Vec<_>>(expected));
}

#[test]
fn keys_meet_their_tags_whatever_the_spelling() {
    let text = "Name,HP,Damage,Damage type,Piercing armor,Tags,Bonus vs spearmen\nA,9,1,Pierce.,2,Spearman,3\nB,9,1,PIERCE,,spearman,\n";
    let import = read(text);
    let [a, b] = &import.classes[..] else { panic!("two classes") };
    assert_eq!(a.armor_against(b.damage_type()), 2.0);
    assert_eq!(a.bonus.as_ref().unwrap().get(&b.tags.as_ref().unwrap()[0]), Some(&3.0));
    assert!(write_roster(&import.classes, Some(&import.sheet)).is_ok_and(|written| written == text));
}
