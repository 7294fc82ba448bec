use duelab_duel::{Ability, Armor, Field, Recipient, Stat, StatValue, StatusEffect};
use duelab_input::Map;
use duelab_roster::{read_columns, read_damage};
use proptest::collection::vec;
use proptest::option::of;
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;

use super::*;

const SHEETS: &[&str] = &[
    FRENCH,
    MONSTERS,
    CHAMPIONS,
    RTS,
    "Name,HP,Damage,,HP5,Notes\n,,Min,Max,,\nA,9,1,3,2,slow, steady\nB,8,2,2,5,\n",
    "Name,HP,Damage,Dice,Armor,Dodge\nA,9,1,d6,2,0.25\nB,8,,2d4+1,,0.1\nC,7,d8,,1,",
    "Name;HP;Dice;Reload (ms);Crit damage\nA;1.200;2d6+1;1500;150\n",
    "| | A | B |\n|-|-|-|\n| HP | 9 | 8 |\n| Min damage | 1 | 2 |\n| Max damage | 3 | 2 |\n\nSigned\n",
];

const EXPRESSIONS: &[&str] = &["1d8+1d4", "4d6kh3", "76±20%", "5d6cs>=4", "(1d2)d4", "d%", "uniform(1, 4)", "4dF"];

fn hundredths(least: i32, most: i32) -> impl Strategy<Value = f64> {
    prop_oneof![least..=most, least..=100].prop_map(|count| f64::from(count) / 100.0)
}

prop_compose! {
    fn any_class()(
        name in "[A-Zé=+@'\"<_-]([a-z ,;|\"']{0,6}[a-z>)])?",
        (hp, damage, heal) in (hundredths(1, 300_000), hundredths(0, 5000), of(hundredths(0, 900))),
        (range, cooldown) in (of((0..9000).prop_map(|count| f64::from(count) / 1000.0)), of(hundredths(1, 500))),
        (hit_chance, dodge, crit_multiplier) in (of(hundredths(0, 10_000)), of(hundredths(0, 10_000)), of(hundredths(0, 9000))),
        dice in of(prop_oneof![3 => "[1-3]d[2-9]", 1 => select(EXPRESSIONS).prop_map(String::from)]),
        damage_type in of(select(&["fire", "ice"][..])),
        armor in of(prop_oneof![
            hundredths(-500, 900).prop_map(Armor::All),
            hundredths(0, 900).prop_map(|armor| Armor::ByType(Map(vec![("fire".into(), armor)]))),
        ]),
        (tags, bonus) in (of(vec("[a-c=][a-c,/]?", 1..3)), of(hundredths(-500, 900))),
        (kites, cure) in (of(any::<bool>()), of(hundredths(0, 900))),
        (luck, creed) in (of(hundredths(-500, 900)), of("[a-b=1 \",-]{1,3}|none")),
        (gain, drain, poison) in (of(hundredths(0, 900)), of(hundredths(0, 9000)), of(hundredths(0, 900))),
    ) -> Class {
        let lasting = poison.map(|damage| StatusEffect { turns: 2.0, damage: Some(damage), ..StatusEffect::default() });
        let abilities = cure.map(|heal| vec![Ability {
            name: Some(name.clone()), heal: Some(heal), when: Some("a.hp < 9".into()), uses: Some(2.0),
            target: Some(Recipient::Foe), formula: Some("max(1, 2d6)".into()), drain, effect: lasting.clone(),
            ..Ability::default()
        }]);
        // The first stat is in every class that has any, so that all list their stats in one order.
        let creed = creed.map(|word| ("crédo".into(), StatValue::Word(word)));
        let stats = luck.map(|luck| Map([("luck".into(), StatValue::Number(luck))].into_iter().chain(creed).collect()));
        let growth = gain.map(|gain| Map(vec![("hp".into(), gain)]));
        let damage_type = damage_type.map(String::from);
        let bonus = bonus.map(|bonus| Map(vec![("__proto__".into(), bonus)]));
        Class {
            name, hp, damage: Some(damage), heal, range, cooldown, hit_chance, dodge, crit_multiplier, dice, damage_type, armor, tags,
            bonus, kites, abilities, stats, growth, drain, effect: lasting, ..Class::default()
        }
    }
}

fn any_roster() -> impl Strategy<Value = Vec<Class>> {
    vec(any_class(), 1..5).prop_map(|mut classes| {
        classes.iter_mut().enumerate().for_each(|(index, class)| class.name += &index.to_string());
        classes
    })
}

/// What a fight depends on, whether it is given or left to its default.
fn effect(class: &Class, roster: &[Class]) -> String {
    let fields = Field::ALL.iter().filter(|field| !matches!(field, Field::Armor | Field::Bonus));
    let numbers: Vec<_> = fields.map(|&field| Stat::from(field).value(class)).collect();
    let armors: Vec<_> = roster.iter().map(|other| class.armor_against(other.damage_type())).collect();
    let bonus = Stat::keyed(Field::Bonus, "__proto__").given(class).unwrap_or(0.0);
    let words = (&class.name, &class.dice, class.damage_type(), &class.tags, class.kites == Some(true));
    let scripted = (&class.stats, &class.growth, class.drain, &class.effect, class.abilities());
    format!("{numbers:?} {armors:?} {bonus} {words:?} {scripted:?}")
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 200, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn a_clean_export_reads_back_to_the_same_classes(classes in any_roster()) {
        prop_assert_eq!(read(&write_roster(&classes, None).unwrap()).classes, classes);
    }

    #[test]
    fn any_roster_fits_in_any_sheet(text in select(SHEETS), mut classes in any_roster()) {
        let import = read(text);
        classes[0].name = import.classes.last().unwrap().name.clone();
        let written = write_roster(&classes, Some(&import.sheet)).unwrap();
        let effects = |all: &[Class]| all.iter().map(|class| effect(class, &classes)).collect::<Vec<_>>();
        prop_assert_eq!(effects(&read(&written).classes), effects(&classes), "{}", written);
    }

    #[test]
    fn a_damaged_sheet_is_refused_or_written_back_byte_for_byte(
        text in select(SHEETS),
        edits in vec((any::<prop::sample::Index>(), 0..4_usize, "[0-9d,;|.%()\"\t\n é–+-]{0,3}"), 1..5),
    ) {
        let mut letters: Vec<char> = text.chars().collect();
        for (place, length, typed) in edits {
            let start = place.index(letters.len());
            letters.splice(start..(start + length).min(letters.len()), typed.chars());
        }
        let text: String = letters.into_iter().collect();
        let _ = read_columns(&text, &ReadOptions::default());
        if let Ok(import) = read_roster(&text, &ReadOptions::default()) {
            prop_assert_eq!(&write_roster(&import.classes, Some(&import.sheet)).unwrap(), &import.sheet.text);
            // A name that could be cut into a formula gains an apostrophe.
            prop_assert_eq!(import.sheet.text.replace('\'', ""), text);
            prop_assert!(write_roster(&read(FRENCH).classes, Some(&import.sheet)).is_ok());
            prop_assert!(write_roster(&[], Some(&import.sheet)).is_ok());
        }
    }

    #[test]
    fn typed_damage_is_finite_or_refused(cell in "[0-9dDe+–.,àto ()-]{0,10}") {
        prop_assert!(read_damage(&cell).map_or(true, |read| read.damage.is_finite()));
    }
}
