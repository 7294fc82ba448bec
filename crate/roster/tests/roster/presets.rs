use duelab_duel::Roster;
use duelab_roster::{PresetName, apply_preset};

use super::*;

const JRPG: &str = "Name,HP,ATK,DEF,AGI,Element,Luck\nA,130,12,8,5,Fire,3\nB,140,11,9,6,Ice,\n";
const BATTLER: &str = "Name,Type 1,Type 2,HP,Attack,Defense,Sp. Atk,Sp. Def,Speed\n\
    Ember,Fire,,60,45,45,95,45,70\nFern,Grass,Steel,60,45,95,45,45,40\nPuff,Normal,,60,45,45,45,45,50\n\
    Wisp,Ghost,,60,45,45,45,45,50\n";
const WARGAME: &str = "Name,Wounds,A,WS,S,T,Sv,AP,D\nA,2,3,3+,4,4,3+,-1,2\nB,3,2,4+,8,5,5+,0,1\n";

fn suggested(import: &Import) -> Option<&Value> {
    import.notes.iter().find(|note| note.code == "proposed-preset")?.values.get("preset")
}

/// The least, the mean and the most of a blow.
fn blow(import: &Import, striker: usize, target: usize) -> (f64, f64, f64) {
    let duel = Roster::duel(import.classes[striker].clone(), import.classes[target].clone(), &import.rules).unwrap();
    let blow = duel.blow_chances(None).unwrap();
    (blow.outcomes[0].damage, blow.mean, blow.outcomes.last().unwrap().damage)
}

#[test]
fn every_preset_makes_any_roster_valid_and_its_fights_end() {
    let bare = "Name,HP\nA,300\nB,400\n";
    let odd = "Name,HP,Damage,Accuracy,Crit,Def,Type,Save\nA,30,2d6+9,90,10,tough,1,\nB,40,15,80,,weak,2,4+\n";
    for text in [bare, odd, JRPG, BATTLER, WARGAME, CHAMPIONS, MONSTERS] {
        for &preset in PresetName::ALL {
            let Import { classes, rules, sheet, .. } = read(text);
            let applied = apply_preset(preset, classes, rules, Some(sheet)).unwrap();
            Roster::new(&applied.classes, &applied.rules).unwrap();
            let again = apply_preset(preset, applied.classes.clone(), applied.rules.clone(), applied.sheet.clone());
            assert_eq!(again.unwrap(), applied, "{preset:?} twice on {text}");
            if text == bare || text == odd {
                let duel = Roster::duel(applied.classes[0].clone(), applied.classes[1].clone(), &applied.rules);
                assert!(duel.unwrap().odds().unwrap().timeout < 0.01, "{preset:?} on {text}");
            }
        }
    }
}

#[test]
fn a_preset_adopts_only_the_columns_that_it_needs() {
    let Import { classes, rules, sheet, .. } = read("Name,HP,Attack,Defense,Notes\nA,90,9,3,slow\n");
    let applied = apply_preset(PresetName::Jrpg, classes, rules, Some(sheet)).unwrap();
    assert_eq!(applied.rules.formula.as_deref(), Some("vary(max(0, a.attack * 4 - b.defense * 2), 20)"));
    assert_eq!(applied.classes[0].stats, Some(from_json(r#"{"defense":3,"agi":10}"#)));
    assert_eq!(applied.sheet.unwrap().columns[3].field.as_deref(), Some("stats.defense"));
}

#[test]
fn jrpg_titles_bring_the_formula_and_its_elements() {
    let import = read(JRPG);
    assert_eq!(suggested(&import), Some(&"jrpg".into()));
    assert_eq!(import.rules.initiative.as_deref(), Some("a.agi"));
    assert_eq!(import.classes[1].stats, Some(from_json(r#"{"def":9,"agi":6,"luck":0}"#)));
    // (12 × 4 − 9 × 2) × 2 is 60, give or take a fifth.
    assert!(matches!(blow(&import, 0, 1), (48.0, _, 72.0)));
    assert_eq!(write_roster(&import.classes, Some(&import.sheet)).unwrap(), JRPG);
}

#[test]
fn a_chosen_defence_keeps_the_plain_fight() {
    let import = read_roster(JRPG, &mapping(r#"{"DEF":"armor"}"#)).unwrap();
    assert_eq!((import.rules.formula, &import.classes[0].stats), (None, &None));
}

#[test]
fn a_monster_strikes_with_its_better_stat_against_both_types() {
    let import = read(BATTLER);
    assert_eq!(suggested(&import), Some(&"monsters".into()));
    // At level 50 the special stats are 100 and 50: (22 × 80 × 2 / 50 + 2) × 1.5 × 4 is 434.4, out of 120 hit points.
    assert!(matches!(blow(&import, 0, 1), (185.0, _, 217.0)));
    assert_eq!(blow(&import, 2, 3), (0.0, 0.0, 0.0));
}

#[test]
fn a_wargame_rolls_to_hit_to_wound_and_to_save() {
    let import = read(WARGAME);
    assert_eq!(suggested(&import), Some(&"wargame".into()));
    // Three attacks hit on 3+, wound on 5+, are saved on 6+, and deal 2 each.
    let (_, mean, most) = blow(&import, 0, 1);
    assert!((mean - 3.0 * (4.0 / 6.0) * (2.0 / 6.0) * (5.0 / 6.0) * 2.0).abs() < 1e-12);
    assert_eq!(most, 6.0);
}

#[test]
fn d20_and_moba_titles_bring_only_a_note() {
    for (text, preset) in [("Name,HP,AC,To hit,Damage,Str\nA,9,12,4,1d8,14\n", "d20"), (CHAMPIONS, "moba")] {
        let import = read(text);
        assert_eq!(suggested(&import), Some(&preset.into()));
        assert_eq!((import.rules.formula, &import.classes[0].stats), (None, &None));
    }
}

#[test]
fn a_sheet_without_damage_gets_the_simplest_formula_that_fits() {
    let import = read("Name,HP,Power,Defense,Notes\nA,90,9,3,slow\n");
    assert_eq!(import.classes, [class(r#"{"name":"A","hp":90,"stats":{"power":9,"defense":3}}"#)]);
    assert_eq!(import.rules.formula.as_deref(), Some("max(1, a.power - b.defense)"));
    assert_eq!(remarks(&import), ["unknown-column", "no-damage-column"]);
    assert_eq!(read("Name,HP\nA,50\n").rules.formula.as_deref(), Some("vary(10, 20)"));
}

#[test]
fn only_a_speed_that_moves_nobody_is_the_order_of_turns() {
    let initiative = |titles: &str| read(&format!("Name,HP,Damage,{titles}\nA,9,1,5,1\nB,9,1,6,1\n")).rules.initiative;
    assert_eq!(initiative("Speed,Cost").as_deref(), Some("a.speed"));
    assert_eq!(initiative("Speed,Range"), None);
    assert_eq!(initiative("Move speed,Cost"), None);
}

#[test]
fn the_usual_types_have_51_weaknesses_61_resistances_and_8_immunities() {
    let charts = read(BATTLER).rules.charts.unwrap();
    let cells = || charts.get("types").unwrap().iter().flat_map(|(_, row)| row.iter());
    let count = |multiplier: f64| cells().filter(|&(_, &cell)| cell == multiplier).count();
    assert_eq!([2.0, 0.5, 0.0].map(count), [51, 61, 8]);
    assert!(cells().all(|(kind, _)| charts.get("types").unwrap().get(kind).is_some()));
}
