use duelab_roster::write_roster;

use super::*;

/// The bonus of the first class against each of the others.
fn bonuses(import: &Import) -> Vec<f64> {
    let bonus = import.classes[0].bonus.as_ref().unwrap();
    let against = |class: &Class| class.tags.iter().flatten().find_map(|tag| bonus.get(tag)).copied().unwrap_or(0.0);
    import.classes[1..].iter().map(against).collect()
}

/// The first class has a bonus of 1 against the first key, 2 against the second, and so on. Each other has one tag.
fn sheet(keys: &[&str], tags: &[&str]) -> String {
    let titles: String = keys.iter().map(|key| format!(",Bonus vs {key}")).collect();
    let amounts: String = (1..=keys.len()).map(|amount| format!(",{amount}")).collect();
    let others: String = tags.iter().enumerate().map(|(index, tag)| format!("Unit {index},9,1,{tag}\n")).collect();
    format!("Name,HP,Damage,Tags{titles}\nHero,9,1,{amounts}\n{others}")
}

#[test]
fn a_polish_bonus_meets_its_tag() {
    let import = read(include_str!("sheets/polish-tag.csv"));
    assert_eq!(bonuses(&import), [6.0]);
    assert!(remarks(&import).is_empty());
}

#[test]
fn a_bonus_meets_every_spelling_of_its_tag_in_any_alphabet() {
    for spellings in [
        ["jeździec", "JEŹDZIEC", "Jez\u{301}dziec"],
        ["τοξότης", "ΤΟΞΟΤΗΣ", "Τοξο\u{301}της"],
        ["герой", "ГЕРОЙ", "Герои\u{306}"],
        ["atlı", "ATLI", "Atlı"],
        ["işçi", "İŞÇİ", "I\u{307}s\u{327}c\u{327}i"],
        ["fußvolk", "FUSSVOLK", "Fußvolk"],
    ] {
        for key in spellings {
            let text = sheet(&[key], &spellings);
            let import = read(&text);
            assert_eq!(bonuses(&import), [1.0; 3], "{key}");
            assert!(remarks(&import).is_empty(), "{key}");
            assert_eq!(write_roster(&import.classes, Some(&import.sheet)).unwrap(), text);
        }
    }
}

#[test]
fn a_title_typed_without_accents_meets_its_tag() {
    assert_eq!(bonuses(&read(&sheet(&["lucznik", "jezdziec"], &["Jeździec", "Łucznik"]))), [2.0, 1.0]);
}

#[test]
fn words_that_a_sheet_tells_apart_stay_apart() {
    assert_eq!(bonuses(&read(&sheet(&["kat", "kąt"], &["Kąt", "Kat"]))), [2.0, 1.0]);
    assert_eq!(bonuses(&read(&sheet(&["kır", "kir"], &["Kir", "Kır"]))), [2.0, 1.0]);
    assert_eq!(bonuses(&read(&sheet(&["kat"], &["kąt", "kat"]))), [0.0, 1.0]);
    let one_unused = read(&sheet(&["kąt", "kat"], &["kat"]));
    assert_eq!(bonuses(&one_unused), [2.0]);
    assert_eq!(remarks(&one_unused), ["unused-bonus"]);
}

#[test]
fn an_armor_meets_its_damage_type_in_any_alphabet() {
    let import = read("Name,HP,Damage,Damage type,Armor vs огонь\nA,9,1,ОГОНЬ,2\nB,9,1,Огонь,3\n");
    assert_eq!(import.classes[0].armor_against(import.classes[1].damage_type()), 2.0);
    assert!(remarks(&import).is_empty());
}
