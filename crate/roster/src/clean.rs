//! Classes as a plain CSV, whose titles are the names of their fields.

use duelab_duel::{Armor, Class, Field, Stat};
use duelab_input::{Table, Value, number_text};

use crate::grid::MOST_COLUMNS;
use crate::meaning::{MEANINGS, Meaning};
use crate::notation::{is_blank, is_chance};
use crate::reader::TAG_SEPARATORS;

/// Every meaning that one of the classes may have a value for, keyed ones included.
pub(crate) fn meanings(classes: &[Class]) -> Vec<Meaning> {
    let mut meanings = Vec::new();
    for meaning in MEANINGS.iter().filter_map(|name| Meaning::parse(name).ok()) {
        meanings.push(meaning.clone());
        for class in classes {
            let (field, keyed) = match (&class.armor, &class.bonus) {
                (Some(Armor::ByType(armors)), _) if meaning == *Meaning::ARMOR => (Field::Armor, armors),
                (_, Some(bonuses)) if meaning == *Meaning::BONUS => (Field::Bonus, bonuses),
                _ => continue,
            };
            for keyed in keyed.iter().map(|(key, _)| Meaning::Stat(Stat::keyed(field, key))) {
                // One too many is enough for the caller to refuse the roster.
                if meanings.len() <= MOST_COLUMNS && !meanings.contains(&keyed) {
                    meanings.push(keyed);
                }
            }
        }
    }
    meanings
}

/// The cell of a class under a meaning that is not a number.
pub(crate) fn text(class: &Class, meaning: &Meaning) -> Option<String> {
    match meaning {
        Meaning::Name => Some(class.name.clone()),
        Meaning::Dice => class.dice.clone(),
        Meaning::DamageType => class.damage_type.clone(),
        Meaning::Kites => class.kites.map(|kites| if kites { "yes" } else { "no" }.into()),
        Meaning::Abilities => serde_json::to_string(class.abilities.as_ref()?).ok().map(|json| whole_numbers(&json)),
        Meaning::Tags => {
            let tags: Vec<&str> = class.tags.as_ref()?.iter().map(String::as_str).collect();
            let is_plain = |tag: &&str| {
                !is_blank(tag) && tag.trim() == *tag && !tag.contains(TAG_SEPARATORS) && !tag.starts_with('[')
            };
            Some(if tags.iter().all(is_plain) { tags.join(", ") } else { Value::from(&tags[..]).json() })
        }
        _ => None,
    }
}

/// Writes `12.0` as `12`, outside the strings of a JSON text.
fn whole_numbers(json: &str) -> String {
    let mut text = String::new();
    let mut in_string = false;
    let mut escaped = false;
    for letter in json.chars() {
        if !in_string && matches!(letter, ',' | '}') && text.ends_with(".0") {
            text.truncate(text.len() - 2);
        }
        in_string ^= letter == '"' && !escaped;
        escaped = letter == '\\' && !escaped;
        text.push(letter);
    }
    text
}

/// Units are spelt wherever a bare number could be taken for a fraction or a percentage.
fn number(class: &Class, stat: &Stat) -> Option<String> {
    let has_one_armor = matches!(class.armor, Some(Armor::All(_)));
    let value = stat.given(class).filter(|_| !(stat.field == Field::Armor && stat.key.is_some() && has_one_armor))?;
    let unit = match stat.field {
        Field::CritMultiplier if value >= 50.0 => "x",
        field if is_chance(field) => "%",
        _ => "",
    };
    Some(number_text(value) + unit)
}

pub(crate) fn clean_csv(classes: &[Class]) -> String {
    let mut table = Table::csv();
    let mut column = 0;
    for meaning in meanings(classes) {
        let cell = |class| if let Meaning::Stat(stat) = &meaning { number(class, stat) } else { text(class, &meaning) };
        let cells: Vec<Option<String>> = classes.iter().map(cell).collect();
        // The first three are the name, the hit points and the damage, which even an empty roster has.
        if column >= 3 && cells.iter().all(Option::is_none) {
            continue;
        }
        table.set(0, column, &meaning.name());
        let set = if matches!(meaning, Meaning::Stat(_)) { Table::set } else { Table::set_text };
        for (index, cell) in cells.iter().enumerate() {
            set(&mut table, index + 1, column, cell.as_deref().unwrap_or(""));
        }
        column += 1;
    }
    table.text()
}
