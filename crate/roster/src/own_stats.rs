//! Columns that mean nothing to the plain fight, as stats of the designer's own, which formulas read.

use std::collections::HashSet;

use duelab_duel::{Class, Field, RulesInput, StatValue, names_in_formulas};
use duelab_input::{Decimal, Number, Value};

use crate::cell::{is_blank, value_of};
use crate::grid::Grid;
use crate::meaning::Meaning;

/// What may follow an own number, and leaves it as it is: `50%`, a save of `3+`, a move of `6"`.
pub(crate) const OWN_UNITS: &[&str] = &["", "%", "+", "\""];
/// A name starts with this when its title does not start with a letter.
const PLAIN_NAME: &str = "column";

/// A number that is too large for a stat, such as a serial number, counts as a word.
pub(crate) fn is_own_number(cell: &str) -> bool {
    let number = Number::find(cell).filter(|number| matches!(number.prefix.trim(), "" | "+"));
    let number = number.filter(|number| OWN_UNITS.contains(&number.unit()));
    let value = number.and_then(|number| value_of(&number, Decimal::Point));
    value.is_some_and(|value| Field::Own.limit().problem(value).is_none())
}

/// A word that would pass for a number or for a blank is written between quotation marks.
pub(crate) fn word_cell(word: &str) -> String {
    let is_plain = !is_blank(word) && !is_own_number(word) && !word.starts_with('"') && word.trim() == word;
    if is_plain { word.into() } else { Value::from(word).json() }
}

/// The inverse of [`word_cell`].
pub(crate) fn read_word(cell: &str) -> String {
    match cell.starts_with('"').then(|| Value::parse(cell)) {
        Some(Ok(Value::Text(word))) => word,
        _ => cell.into(),
    }
}

pub(crate) fn own_stat<'a>(class: &'a Class, name: &str) -> Option<&'a StatValue> {
    class.stats.as_ref()?.get(name)
}

pub(crate) fn set_own_stat(class: &mut Class, name: &str, value: StatValue) {
    class.stats.get_or_insert_default().insert(name, value);
}

/// `Sp. Atk` gives `spAtk`, and `ATK` gives `atk`.
fn name_of(title: &str) -> String {
    if title.trim() == "#" {
        return "number".into();
    }
    let is_in_name = |letter: char| letter.is_alphanumeric() || letter == '_';
    let mut name = String::new();
    for word in title.split(|letter| !is_in_name(letter)) {
        let is_shouted = !word.contains(char::is_lowercase);
        let word = if is_shouted { word.to_lowercase() } else { word.into() };
        let mut letters = word.chars();
        let Some(first) = letters.next() else { continue };
        if name.is_empty() {
            name.extend(first.to_lowercase());
        } else {
            name.extend(first.to_uppercase());
        }
        name.extend(letters);
    }
    // A change of case may split an accent from its letter.
    name.retain(is_in_name);
    if name.starts_with(char::is_alphabetic) { name } else { format!("{PLAIN_NAME}{name}") }
}

/// The names that are in use, whatever their case.
pub(crate) struct TakenNames(HashSet<String>);

impl TakenNames {
    /// The built-in names are taken too, since an own stat would hide them from formulas.
    pub fn new<'a>(names: impl Iterator<Item = &'a str>) -> Self {
        let built_in = names_in_formulas(&[], &RulesInput::default());
        let built_in = built_in.iter().filter_map(|name| name.strip_prefix("a.")).map(str::to_lowercase);
        Self(built_in.chain(names.map(str::to_lowercase)).collect())
    }

    pub fn has(&self, name: &str) -> bool {
        self.0.contains(&name.to_lowercase())
    }

    /// The name itself if it is free, or else with the least number that makes it so.
    pub fn take(&mut self, wanted: &str) -> String {
        let mut name = String::from(wanted);
        let mut number = 1;
        while !self.0.insert(name.to_lowercase()) {
            number += 1;
            name = format!("{wanted}{number}");
        }
        name
    }
}

/// A column that is not read, by its position among the headings, and the name that it would have as a stat.
pub(crate) struct UnreadColumn {
    pub index: usize,
    pub name: String,
}

impl Grid {
    pub fn unread_columns(&self) -> Vec<UnreadColumn> {
        let mut taken = TakenNames::new(self.headings.iter().filter_map(|heading| heading.own_name()));
        let unread = self.headings.iter().enumerate().filter(|(_, heading)| heading.meaning.is_none());
        let named = |(index, _)| UnreadColumn { index, name: taken.take(&name_of(&self.headings[index].title)) };
        unread.map(named).collect()
    }

    /// Makes a column an own stat: of numbers if all its filled cells are numbers, and else of words.
    pub fn read_as_own(&mut self, index: usize, name: &str) {
        let holds_numbers = self.cells(self.headings[index].column).all(|cell| is_blank(cell) || is_own_number(cell));
        let meaning = if holds_numbers { Meaning::keyed(Field::Own, name) } else { Meaning::Word(name.into()) };
        self.headings[index].meaning = Some(meaning);
    }

    /// The meaning `stats.<name>` does not say whether a column holds numbers or words. The cells of the classes do.
    pub fn tell_words_from_numbers(&mut self) {
        for index in 0..self.headings.len() {
            if let Some(name) = self.headings[index].own_name().map(String::from) {
                self.read_as_own(index, &name);
            }
        }
    }
}
