//! Cells that hold several values.

use duelab_duel::{Class, Field, Stat};
use duelab_input::Problem;

use crate::SheetCode;
use crate::bonus_list::split_bonuses;
use crate::cell::quoting;
use crate::compound::split_pair;
use crate::keys::ColumnKeys;
use crate::notation::Notation;

/// A roster can't name this many tags, so a longer list is refused whatever the rest of it says.
const MOST_BONUSES: usize = 100;

/// A single number among pairs is the armour against both types.
pub(super) fn read_armor_pair(
    class: &mut Class,
    types: &[String; 2],
    cell: &str,
    notation: &Notation,
    notes: &mut Vec<Problem>,
) -> Result<(), Problem> {
    for (kind, text) in types.iter().zip(split_pair(cell).unwrap_or([cell, cell])) {
        Stat::keyed(Field::Armor, kind).set(class, notation.read(text, notes)?, &[]);
    }
    let [first, second] = types;
    notes.push(quoting(SheetCode::ArmorPair, cell).with("first", first.as_str()).with("second", second.as_str()));
    Ok(())
}

/// Of two bonuses against one tag, the first counts.
pub(super) fn read_bonuses(
    class: &mut Class,
    keys: &ColumnKeys,
    cell: &str,
    notation: &Notation,
    notes: &mut Vec<Problem>,
) -> Result<(), Problem> {
    let is_zero = notation.read(cell, &mut Vec::new()) == Ok(0.0);
    let bonuses = split_bonuses(cell).or(is_zero.then(Vec::new));
    let mut has_unused_part = cell.contains('(');
    for bonus in bonuses.ok_or_else(|| quoting(SheetCode::BadBonuses, cell))?.iter().take(MOST_BONUSES) {
        let stat = Stat::keyed(Field::Bonus, &keys.respell(&bonus.tag));
        match stat.given(class) {
            Some(_) => has_unused_part = true,
            None => stat.set(class, notation.read(bonus.amount, notes)?, &[]),
        }
    }
    if has_unused_part {
        notes.push(quoting(SheetCode::IgnoredBonus, cell));
    }
    Ok(())
}
