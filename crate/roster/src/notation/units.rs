//! The units of a column, from its title and from its cells.

use duelab_duel::Field;
use duelab_input::{Decimal, Number, fold};

use crate::cell::value_of;
use crate::own_stats::OWN_UNITS;
use crate::title::{Guess, regeneration_period, understand};
use crate::words::{self, mentions};

pub(super) const FRACTION_TO_PERCENT: f64 = 100.0;
pub(super) const PERCENT_TO_MULTIPLIER: f64 = 0.01;
const MILLISECOND: f64 = 0.001;
const MINUTE: f64 = 60.0;
const THOUSAND: f64 = 1000.0;
/// A critical multiplier of this much or more is taken for a percentage.
pub(crate) const LEAST_PERCENT_MULTIPLIER: f64 = 50.0;
const TIMES_SIGNS: &[&str] = &["x", "X", "×"];
/// What may follow a number without being a unit.
const NO_UNITS: &[&str] = &["", ".", "$", "€", "£"];

pub(crate) fn is_chance(field: Field) -> bool {
    matches!(field, Field::HitChance | Field::Dodge | Field::CritChance)
}

pub(super) struct ColumnUnits {
    field: Field,
    /// What a number without a unit is multiplied by.
    bare_scale: f64,
    /// The first unit in the column, folded. It is empty if there is none.
    first_unit: String,
    /// Whether the column has several numbers, and all of them have that unit.
    is_unit_shared: bool,
    pub is_in_percent: bool,
    pub is_in_seconds: bool,
    /// Whether a regeneration is given over several seconds, as under `HP5`.
    pub is_over_period: bool,
}

/// Whether numbers without a unit are shares of 1.
/// A column of ones is so only for a hit chance, since 1% would be absurd.
fn are_fractions(bare: &[f64], field: Field) -> bool {
    let is_telling = |&value: &f64| value > 0.0 && (value < 1.0 || field == Field::HitChance);
    bare.iter().all(|&value| value <= 1.0) && bare.iter().any(is_telling)
}

fn are_percentages(bare: &[f64]) -> bool {
    !bare.is_empty() && bare.iter().all(|&value| value >= LEAST_PERCENT_MULTIPLIER)
}

impl ColumnUnits {
    pub fn new(field: Field, title: &str, cells: &[&str], decimal: Decimal) -> Self {
        let mut units = Vec::new();
        let mut bare = Vec::new();
        for number in cells.iter().filter_map(|cell| Number::find(cell)) {
            if number.unit().is_empty() && matches!(number.prefix.trim(), "" | "+") {
                bare.extend(value_of(&number, decimal).map(f64::abs));
            } else {
                units.push(fold(number.unit()));
            }
        }
        let period = regeneration_period(title).filter(|_| matches!(field, Field::Heal | Field::ManaRegen));
        let title = fold(title);
        let labels = || units.iter().chain([&title]);
        let says_percent = labels().any(|label| label.contains('%'));

        let is_resistance = field == Field::Armor && (says_percent || title.contains("resist"));
        let bare_scale = match field {
            _ if (is_chance(field) || is_resistance) && are_fractions(&bare, field) => FRACTION_TO_PERCENT,
            Field::CritMultiplier if are_percentages(&bare) => PERCENT_TO_MULTIPLIER,
            Field::Cooldown if mentions(&title, &["ms"]) => MILLISECOND,
            _ => period.map_or(1.0, f64::recip),
        };
        let first_unit = units.first().cloned().unwrap_or_default();
        Self {
            field,
            bare_scale,
            is_unit_shared: units.len() > 1 && bare.is_empty() && units.iter().all(|unit| *unit == first_unit),
            first_unit,
            is_in_percent: says_percent || bare_scale == FRACTION_TO_PERCENT,
            is_in_seconds: labels().any(|label| mentions(label, words::SECONDS)),
            is_over_period: period.is_some(),
        }
    }

    /// What a number's own unit multiplies it by, if that unit suits the column.
    pub fn scale_of(&self, number: &Number) -> Option<f64> {
        let folded = fold(number.unit());
        let word = folded.split(' ').next().unwrap_or("");
        let is_times = TIMES_SIGNS.contains(&number.unit()) || TIMES_SIGNS.contains(&number.prefix.trim());
        match (self.field, word) {
            (Field::Own | Field::Growth, _) if OWN_UNITS.contains(&number.unit()) => Some(1.0),
            (Field::CritMultiplier, "%") => Some(PERCENT_TO_MULTIPLIER),
            (field, "%") => (is_chance(field) || field == Field::Armor).then_some(1.0),
            (field, _) if is_times => matches!(field, Field::CritMultiplier | Field::Strikes).then_some(1.0),
            (_, "") => NO_UNITS.contains(&number.unit()).then_some(self.bare_scale),
            (_, "k") => Some(THOUSAND),
            (Field::Cooldown, "ms") => Some(MILLISECOND),
            (Field::Cooldown, "min") => Some(MINUTE),
            _ => self.is_plain_unit(word).then_some(1.0),
        }
    }

    /// Whether a word is a unit that leaves a number of this column as it is. The stat's own name is one: `12 damage`.
    fn is_plain_unit(&self, word: &str) -> bool {
        let is_time = word != "ms" && (words::SECONDS.contains(&word) || words::TURNS.contains(&word));
        let suits_field = match self.field {
            Field::Range | Field::Speed => words::LENGTHS.contains(&word),
            Field::Cooldown | Field::Heal | Field::ManaRegen => is_time,
            _ => false,
        };
        suits_field
            || words::AMOUNTS.contains(&word)
            || matches!(understand(word), Guess::Sure(meaning) if meaning.field() == Some(self.field))
    }

    /// An unknown word that follows every number of a column is taken for a unit of the game's own.
    pub fn is_sheets_own(&self, number: &Number) -> bool {
        let unit = fold(number.unit());
        self.is_unit_shared && number.suffix.starts_with(' ') && !unit.is_empty() && !unit.contains('%')
    }

    /// The column's unit of length, if a number has another. `m` and `metres` start alike, and are taken for one.
    pub fn other_length_than(&self, number: &Number) -> Option<&str> {
        let unit = fold(number.unit());
        let are_lengths = matches!(self.field, Field::Range | Field::Speed)
            && mentions(&unit, words::LENGTHS)
            && mentions(&self.first_unit, words::LENGTHS);
        (are_lengths && unit.chars().next() != self.first_unit.chars().next()).then_some(&self.first_unit)
    }

    /// The unit that makes a number safe from the scale that the column's other cells suggest.
    pub fn unit_to_spell(&self) -> Option<&'static str> {
        if self.bare_scale == FRACTION_TO_PERCENT {
            Some("%")
        } else if self.bare_scale == PERCENT_TO_MULTIPLIER {
            Some("x")
        } else {
            None
        }
    }
}
