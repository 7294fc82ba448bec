use duelab_roster::{DamageRange, is_damage_range, read_damage, read_roster_with_ranges};

use super::*;

fn ranges(text: &str) -> Vec<String> {
    read_roster_with_ranges(text, &ReadOptions::default()).unwrap().ranges
}

#[test]
fn the_reader_says_whose_damage_was_typed_as_a_range() {
    let text = "Name,HP,Damage,Notes\nA,9,8-12,\nB,9,1d5+7,8-12\nC,9,3 à 6,\nD,9,1d4-1,\nE,9,5-5,\nF,9,4 (2–6),\n";
    assert_eq!(ranges(text), ["A", "C", "F"]);
    assert_eq!(ranges("Name,HP,Min damage,Max damage,Damage\nA,9,1,3,\nB,9,,,d6\nC,9,2,2,\n"), ["A"]);
    assert_eq!(ranges(r#"[{"unit":"A","hp":9,"attack":"2-4"},{"unit":"B","hp":9,"attack":"d4"}]"#), ["A"]);
}

#[test]
fn one_die_and_a_constant_have_two_ends() {
    assert_eq!(read_damage("d5+7").unwrap().range(), Some(DamageRange { low: 8.0, high: 12.0 }));
    assert_eq!(read_damage("2d6").unwrap().range(), None);
    assert_eq!(read_damage("7").unwrap().range(), None);
}

#[test]
fn a_dash_makes_a_range_only_between_two_numbers() {
    assert!(is_damage_range(" 8 - 12 "));
    assert!(!["-3", "1d4-1", "-", "12"].into_iter().any(is_damage_range));
}
