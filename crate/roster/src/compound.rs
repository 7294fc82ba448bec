//! Columns whose cells hold several values, as those of strategy games do: two armours, or a list of bonuses.

use duelab_duel::Field;
use duelab_input::{Number, fold};

use crate::bonus_list::is_bonus_list;
use crate::meaning::Meaning;
use crate::title::TitleKey;
use crate::words::{self, mentions};

/// What two armours are against when their title does not say.
const USUAL_ARMOR_TYPES: [&str; 2] = ["melee", "pierce"];

/// The two numbers of `0/3`, as they were typed.
pub(crate) fn split_pair(cell: &str) -> Option<[&str; 2]> {
    let (first, second) = cell.split_once('/')?;
    let pair = [first.trim(), second.trim()];
    pair.iter().all(|part| Number::find(part).is_some()).then_some(pair)
}

fn are_mostly(cells: &[&str], test: impl Fn(&str) -> bool) -> bool {
    2 * cells.iter().filter(|cell| test(cell)).count() > cells.len()
}

/// `Attack bonus` is what a class adds to its roll to hit, unless its cells name those whom it is against.
pub(crate) fn lists_bonuses(title: &str, cells: &[&str]) -> bool {
    let title = fold(title);
    let is_about_bonus = mentions(&title, words::BONUS) || mentions(&title, words::VERSUS);
    let is_about_armor = mentions(&title, words::ARMOR) || mentions(&title, words::DEFENCE);
    is_about_bonus && !is_about_armor && are_mostly(cells, |cell| !cell.contains('%') && is_bonus_list(cell))
}

/// The meaning of an armour whose cells are pairs, or of a bonus whose cells are lists. Any other stays as it is.
pub(crate) fn with_several_values(meaning: Meaning, title: &str, cells: &[&str]) -> Meaning {
    match meaning.field() {
        _ if !matches!(meaning, Meaning::Stat(_)) => meaning,
        Some(Field::Armor) if are_mostly(cells, |cell| split_pair(cell).is_some()) => armor_pair(title),
        Some(Field::Bonus) if are_mostly(cells, is_bonus_list) => Meaning::Bonuses,
        _ => meaning,
    }
}

/// The title may name the two damage types, as `Armor (physical/magic)` does.
fn armor_pair(title: &str) -> Meaning {
    let key = TitleKey::of(title).text;
    let named = key.split_once(' ').filter(|(first, second)| !second.contains(' ') && first != second);
    Meaning::ArmorPair(named.map_or(USUAL_ARMOR_TYPES, <[&str; 2]>::from).map(String::from))
}
