//! A cell of bonuses that name their own tags: `+3 pikes; +6 against archers/slingers`, or `Cavalry: 10`.

use duelab_input::{Number, fold};

use crate::cell::has_digit;
use crate::words;

const ENTRY_SEPARATORS: [char; 3] = [';', '|', '\n'];
const TAG_SEPARATORS: [char; 3] = ['/', '&', ','];
/// In bytes. Anything longer is a remark.
const LONGEST_TAG: usize = 80;

/// One bonus of a list.
pub(crate) struct ListedBonus<'a> {
    /// As it was typed, such as `+3`.
    pub amount: &'a str,
    pub tag: String,
}

/// The bonuses of a cell, unless a part of it lacks an amount or a tag.
pub(crate) fn split_bonuses(cell: &str) -> Option<Vec<ListedBonus<'_>>> {
    let mut bonuses = Vec::new();
    for entry in cell.split(ENTRY_SEPARATORS).flat_map(split_at_commas).filter(|entry| !entry.trim().is_empty()) {
        let words = words_outside_brackets(entry);
        let (amounts, tag_words): (Vec<&str>, Vec<&str>) = words.partition(|word| Number::find(word).is_some());
        let [amount] = amounts[..] else { return None };
        let tags = tags_in(&tag_words);
        if tags.is_empty() || tags.iter().any(|tag| tag.len() > LONGEST_TAG) {
            return None;
        }
        bonuses.extend(tags.into_iter().map(|tag| ListedBonus { amount, tag }));
    }
    Some(bonuses)
}

/// A comma parts two bonuses in `+3 pikes, +5 rams`, but two tags in `+3 pikes, rams`.
fn split_at_commas(text: &str) -> Vec<&str> {
    let parts: Vec<&str> = text.split(", ").collect();
    if parts.iter().all(|part| has_digit(part)) { parts } else { vec![text] }
}

fn words_outside_brackets(entry: &str) -> impl Iterator<Item = &str> {
    let outside = entry.split(['(', ')']).step_by(2);
    outside
        .flat_map(|part| part.split(|letter: char| letter.is_whitespace() || letter == ':'))
        .filter(|word| !word.is_empty())
}

fn tags_in(typed_words: &[&str]) -> Vec<String> {
    let mut phrase = String::new();
    for &word in typed_words {
        let folded = fold(word);
        if words::AND.contains(&folded.as_str()) {
            phrase.push('/');
        } else if !words::VERSUS.contains(&folded.as_str()) {
            phrase.push_str(word);
            phrase.push(' ');
        }
    }
    phrase.split(TAG_SEPARATORS).map(str::trim).filter(|tag| !tag.is_empty()).map(String::from).collect()
}

/// `+4 to hit` and `+5 melee` are no bonuses against a tag, although they have that shape.
pub(crate) fn is_bonus_list(cell: &str) -> bool {
    let names_foes = |bonus: &ListedBonus| !words::mentions(&fold(&bonus.tag), words::BESIDE_BONUS);
    split_bonuses(cell).is_some_and(|bonuses| bonuses.iter().any(names_foes))
}

/// Whether a tag would be read back as it is.
pub(crate) fn fits_in_list(tag: &str) -> bool {
    matches!(split_bonuses(&format!("+1 {tag}")).as_deref(), Some([only]) if only.tag == tag)
}
