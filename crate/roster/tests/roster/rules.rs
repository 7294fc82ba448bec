use duelab_duel::{ArmorRule, RulesInput, TimeUnit};

use super::*;

fn rules(text: &str) -> RulesInput {
    read(text).rules
}

#[test]
fn a_fight_starts_at_the_longest_range_and_each_rule_is_said() {
    let import = read("Name,HP,Damage,Range,Armor\nA,10,5,3,1\nB,10,5,12,0\n");
    assert_eq!(import.rules, from_json(r#"{"rows":20,"distance":12,"overheal":false,"armor":"flat"}"#));
    assert_eq!(
        codes(&import.notes),
        ["proposed-distance", "proposed-flat-armor", "proposed-rows", "proposed-no-overheal"]
    );
}

#[test]
fn the_tick_divides_the_cooldowns() {
    let tick = |title: &str, a: &str, b: &str| {
        let rules = rules(&format!("Name,HP,Damage,{title}\nA,9,1,{a}\nB,9,1,{b}\n"));
        rules.seconds_per_turn.filter(|_| rules.time_unit == Some(TimeUnit::Second))
    };
    assert_eq!(tick("Cooldown", "2", "3"), None);
    assert_eq!(tick("Cooldown", "1.8", "3"), Some(0.6));
    assert_eq!(tick("Cooldown", "2 s", "500 ms"), Some(0.5));
    assert_eq!(tick("Reload (s)", "2", "3"), Some(1.0));
    assert_eq!(tick("Reload (ms)", "1500", "250"), Some(0.25));
    assert_eq!(tick("Reload (s)", "1.01", "1"), Some(0.025));
    assert_eq!(tick("Reload (s)", "0", "0"), Some(0.05));
}

#[test]
fn the_tick_keeps_every_attack_rate_within_two_percent() {
    for rates in [[15.0, 10.0], [3.0, 2.0], [60.0, 25.0], [0.658, 0.625], [7.0, 9.0], [12.0, 11.0]] {
        let [a, b] = rates;
        let import = read(&format!("Name,HP,Damage,Attacks/s\nA,1000,10,{a}\nB,1000,11,{b}\n"));
        let tick = import.rules.seconds_per_turn.unwrap();
        for (class, rate) in import.classes.iter().zip(rates) {
            let ticks = (class.cooldown.unwrap() / tick - 1e-3).ceil();
            assert!((ticks * tick * rate - 1.0).abs() < 0.022, "{rates:?}: {tick}");
        }
        assert!(import.rules.rows < Some(10_000.0), "{rates:?}");
    }
}

#[test]
fn a_class_that_strikes_on_every_tick_is_pointed_out() {
    assert_eq!(remarks(&read("Name,HP,Damage,Reload (s)\nA,9,1,2\nBomb,9,5,0\n")), ["zero-cooldown"]);
    assert!(remarks(&read("Name,HP,Damage,Reload (s)\nA,9,1,2\nSheep,9,0,0\n")).is_empty());
}

#[test]
fn large_armors_beside_a_magic_resistance_diminish() {
    let rule = |armor: u32| rules(&format!("Name,HP,AD,AR,MR\nA,600,60,{armor},30\nB,500,55,{armor},30\n")).armor;
    assert_eq!(rule(30), Some(ArmorRule::Diminishing));
    assert_eq!(rule(3), Some(ArmorRule::Flat));
}

#[test]
fn the_armor_formula_fits_the_numbers() {
    let rule =
        |title: &str, armor: &str| rules(&format!("Name,HP,Damage,{title}\nA,99,20,{armor}\nB,99,30,{armor}\n")).armor;
    assert_eq!(rule("Armor", "5"), Some(ArmorRule::Flat));
    assert_eq!(rule("Armor", "45"), Some(ArmorRule::Diminishing));
    assert_eq!(rule("Armor", "45%"), Some(ArmorRule::Percent));
    assert_eq!(rule("Physical resistance (%)", "5"), Some(ArmorRule::Percent));
}

#[test]
fn the_rows_outlast_the_slowest_fight() {
    // Each turn takes (10 − 2) × 50% − 2 = 2 HP, so 200 HP last 100 turns.
    let rows = rules("Name,HP,Damage,Armor,Accuracy,Heal\nA,200,10,2,50,2\nB,200,10,2,50,2\n").rows.unwrap();
    assert!((200.0..=500.0).contains(&rows), "{rows}");
}

#[test]
fn a_fight_that_cannot_end_does_not_lengthen_the_table() {
    assert_eq!(rules("Name,HP,Damage,Heal,Speed,Range\nA,9,1,5,0,0\nB,9,0,5,0,7\n").rows, Some(20.0));
}

#[test]
fn the_rows_stop_at_their_limit_with_a_note() {
    let import = read("Name,HP,Damage\nA,1000000,1\nB,1000000,1\n");
    assert_eq!(import.rules.rows, Some(10_000.0));
    assert!(codes(&import.notes).contains(&"proposed-most-rows"));
}
