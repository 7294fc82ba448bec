//! Objects of any shape as a table, with a column for each path in them.

use duelab_duel::Field;
use duelab_input::{Map, Number, Path, Problem, Table, Value, number_text};

use crate::cell::starts_with_number;
use crate::damage::read_damage;
use crate::limits::{check_cell_count, check_column_count};
use crate::meaning::Meaning;
use crate::title::{Guess, understand};

/// More keys than this are looked up each time.
const MOST_KEYS_REMEMBERED: usize = 100;
/// In bytes. A longer text is a description.
const LONGEST_FIGURE: usize = 24;

/// Nested objects give titles such as `stats.hp`. A list stays whole in its cell, and if it lists objects, the numbers
/// of one of them get columns too: `actions.damage_dice`.
#[derive(Default)]
pub(super) struct FlatTable {
    titles: Vec<String>,
    rows: Vec<Vec<Value>>,
    /// The titles of the columns that come from one item of a list.
    pub item_titles: Vec<String>,
    /// What each key has been found to mean, since thousands of objects have the same few keys.
    meanings: Map<Option<Meaning>>,
}

/// A number, a roll or an amount with its unit, under the last key of its path.
struct Figure<'a> {
    key: &'a str,
    value: &'a Value,
}

impl FlatTable {
    pub fn of<'a>(objects: impl Iterator<Item = &'a Value>) -> Result<Self, Problem> {
        let mut flat = Self::default();
        for object in objects {
            let mut row = Vec::new();
            flat.add(object, &Path::Root, &mut row)?;
            flat.rows.push(row);
            check_cell_count(flat.rows.len() * flat.titles.len())?;
        }
        Ok(flat)
    }

    fn add(&mut self, value: &Value, path: &Path, row: &mut Vec<Value>) -> Result<(), Problem> {
        match value {
            Value::Map(fields) => fields.iter().try_for_each(|(key, value)| self.add(value, &path.key(key), row)),
            Value::List(items) => {
                self.set(path.text(), Value::Text(value.json()), row)?;
                self.add_main_item(items, path, row)
            }
            _ => self.set(path.text(), value.clone(), row),
        }
    }

    /// The main item is the first that deals damage, or else the first. Abilities are read from their own cell.
    fn add_main_item(&mut self, items: &[Value], path: &Path, row: &mut Vec<Value>) -> Result<(), Problem> {
        if self.meaning_of(&path.text()) == Some(Meaning::Abilities) {
            return Ok(());
        }
        let mut figures_by_item = items.iter().map(figures_in);
        let first = figures_by_item.clone().next();
        let attack = figures_by_item.find(|figures| figures.iter().any(|figure| self.is_damage(figure.key)));
        for Figure { key, value } in attack.or(first).unwrap_or_default() {
            let title = path.key(key).text();
            if !self.item_titles.contains(&title) {
                self.item_titles.push(title.clone());
            }
            self.set(title, value.clone(), row)?;
        }
        Ok(())
    }

    fn is_damage(&mut self, key: &str) -> bool {
        self.meaning_of(key).is_some_and(|meaning| meaning.field() == Some(Field::Damage))
    }

    fn meaning_of(&mut self, key: &str) -> Option<Meaning> {
        if let Some(meaning) = self.meanings.get(key) {
            return meaning.clone();
        }
        let meaning = match understand(key) {
            Guess::Sure(meaning) | Guess::Likely(meaning) => Some(meaning),
            _ => None,
        };
        if self.meanings.0.len() < MOST_KEYS_REMEMBERED {
            self.meanings.insert(key, meaning.clone());
        }
        meaning
    }

    /// Of two values under one title, the first stays.
    fn set(&mut self, title: String, value: Value, row: &mut Vec<Value>) -> Result<(), Problem> {
        let column = self.titles.iter().position(|known| *known == title).unwrap_or(self.titles.len());
        if column == self.titles.len() {
            check_column_count(column + 1)?;
            self.titles.push(title);
        }
        row.resize(self.titles.len(), Value::Null);
        if row[column] == Value::Null {
            row[column] = value;
        }
        Ok(())
    }

    pub fn csv(&self) -> String {
        let has_decimal_commas = self.rows.iter().flatten().any(shows_decimal_comma);
        let mut table = Table::csv();
        for (column, title) in self.titles.iter().enumerate() {
            table.set_text(0, column, title);
        }
        // A new row is as wide as the one above it, which makes the delimiter plain when the text is read again.
        for (row, values) in (1..).zip(&self.rows) {
            table.insert_row(row);
            for (column, value) in values.iter().enumerate() {
                match value {
                    Value::Null => {}
                    Value::Number(number) => table.set(row, column, &number_cell(*number, has_decimal_commas)),
                    Value::Text(text) => table.set_text(row, column, text),
                    _ => table.set(row, column, &value.json()),
                }
            }
        }
        table.text()
    }
}

fn figures_in(item: &Value) -> Vec<Figure<'_>> {
    let mut figures = Vec::new();
    if let Value::Map(_) = item {
        collect_figures("", item, &mut figures);
    }
    figures
}

fn collect_figures<'a>(key: &'a str, value: &'a Value, figures: &mut Vec<Figure<'a>>) {
    match value {
        Value::Map(fields) => fields.iter().for_each(|(key, value)| collect_figures(key, value, figures)),
        Value::List(items) => items.iter().for_each(|item| collect_figures(key, item, figures)),
        // A number as a key is a rank in some table of the item's own.
        _ if !key.contains(char::is_alphabetic) => {}
        Value::Number(_) => figures.push(Figure { key, value }),
        Value::Text(text) if is_figure(text) => figures.push(Figure { key, value }),
        _ => {}
    }
}

fn is_figure(text: &str) -> bool {
    text.len() <= LONGEST_FIGURE && (starts_with_number(text) || read_damage(text).is_ok())
}

fn shows_decimal_comma(value: &Value) -> bool {
    matches!(value, Value::Text(text) if text.contains(',') && Number::find(text).is_some())
}

/// Beside a text such as `1,5 m`, the number 1.125 would pass for 1125. A fourth decimal leaves it one reading.
fn number_cell(number: f64, has_decimal_commas: bool) -> String {
    let text = number_text(number);
    let is_ambiguous = has_decimal_commas && Number::find(&text).is_some_and(|number| number.is_ambiguous());
    if is_ambiguous { text + "0" } else { text }
}
