//! How a column writes its numbers: its decimal mark, its unit, and whether 0.85 stands for 85%.

mod units;

use duelab_duel::Field;
use duelab_input::{Decimal, Number, Problem, fold, number_text};

use self::units::{ColumnUnits, FRACTION_TO_PERCENT, PERCENT_TO_MULTIPLIER};
pub(crate) use self::units::{LEAST_PERCENT_MULTIPLIER, is_chance};
use crate::cell::{quoting, rounded, tidy, value_of};
use crate::compound::split_pair;
use crate::damage::TypedRange;
use crate::grid::{Grid, Heading};
use crate::meaning::Meaning;
use crate::{SheetCode, words};

/// The attacks a second that can be read, and the cooldown that they become, which is to the millisecond.
const SLOWEST_RATE: f64 = 1e-6;
const FASTEST_RATE: f64 = 1000.0;
pub(crate) const COOLDOWN_DECIMALS: u32 = 3;
/// A millisecond is too large a part of a cooldown that is shorter than this, so it is read to the microsecond.
const SHORT_COOLDOWN: f64 = 0.1;
const SHORT_COOLDOWN_DECIMALS: u32 = 6;
const MOST_RATE_DECIMALS: u32 = 8;

/// A cell's number and the remark after it: `15 (shield)`, `80/320`, `30 ft., fly 60 ft.`.
fn split_remark(cell: &str, field: Field) -> (&str, &str) {
    let starts_remark = |&(at, letter): &(usize, char)| match (letter, cell.as_bytes().get(at + 1)) {
        ('(', _) => true,
        ('/', Some(b'0'..=b'9')) => field == Field::Range && !cell.starts_with("1/"),
        (',', Some(b' ')) => matches!(field, Field::Range | Field::Speed),
        _ => false,
    };
    cell.split_at(cell.char_indices().find(starts_remark).map_or(cell.len(), |(at, _)| at))
}

/// The least range of `1-4` with the mark after it, and the most. Any other cell has nothing before its number.
fn split_least(text: &str, field: Field) -> (&str, &str) {
    let range = if field == Field::Range { TypedRange::split(text) } else { None };
    let most = range.filter(|range| Number::find(range.low).is_some()).map_or(text, |range| range.high);
    text.split_at(text.len() - most.len())
}

/// The numbers of a cell, each with its unit.
fn numbers_in<'a>(cell: &'a str, heading: &Heading, field: Field) -> impl Iterator<Item = &'a str> + use<'a> {
    let pair = if matches!(heading.meaning, Some(Meaning::ArmorPair(_))) { split_pair(cell) } else { None };
    let texts = pair.unwrap_or([split_least(split_remark(cell, field).0, field).1, ""]);
    texts.into_iter().filter(|text| Number::find(text).is_some())
}

fn rounded_cooldown(seconds: f64) -> f64 {
    rounded(seconds, if seconds < SHORT_COOLDOWN { SHORT_COOLDOWN_DECIMALS } else { COOLDOWN_DECIMALS })
}

/// The decimal mark where no cell of the sheet shows it.
fn customary_decimal(delimiter: char, field: Field, cells: &[&str]) -> Decimal {
    // Nobody counts hit points in thousandths.
    let groups_hit_points = field == Field::Hp && cells.iter().any(|cell| cell.contains(','));
    if delimiter == ';' && !groups_hit_points { Decimal::Comma } else { Decimal::Point }
}

/// The rate with the fewest decimals that reads back as a cooldown.
fn rate_for(cooldown: f64) -> f64 {
    let exact = 1.0 / cooldown.max(1.0 / FASTEST_RATE);
    let reads_back = |rate: &f64| rounded_cooldown(1.0 / rate) == rounded_cooldown(cooldown);
    (0..=MOST_RATE_DECIMALS).map(|decimals| rounded(exact, decimals)).find(reads_back).unwrap_or(exact)
}

pub(crate) struct Notation {
    field: Field,
    /// The cells are attacks a second, and the field is the cooldown.
    is_rate: bool,
    pub decimal: Decimal,
    /// Whether the column's own cells show its decimal mark.
    is_decimal_shown: bool,
    is_comma_separated: bool,
    /// The first cell that has a number, after which an empty cell is written.
    model: String,
    units: ColumnUnits,
}

impl Notation {
    /// One for each of the grid's headings.
    pub fn of_columns(grid: &Grid) -> Vec<Self> {
        let numeric = grid.headings.iter().filter(|heading| heading.has_built_in_numbers());
        let sheet_decimal = Decimal::shown_by(numeric.flat_map(|heading| grid.cells(heading.column)));
        grid.headings.iter().map(|heading| Self::of(grid, heading, sheet_decimal)).collect()
    }

    fn of(grid: &Grid, heading: &Heading, sheet_decimal: Option<Decimal>) -> Self {
        // A column that holds no numbers is given the field that has the fewest rules.
        let field = heading.field().unwrap_or(Field::Cost);
        let read_cells = grid.cells(heading.column).take_while(|_| heading.field().is_some());
        let cells: Vec<&str> = read_cells.flat_map(|cell| numbers_in(cell, heading, field)).collect();
        let own_decimal = Decimal::shown_by(cells.iter().copied());
        let decimal =
            own_decimal.or(sheet_decimal).unwrap_or_else(|| customary_decimal(grid.table.delimiter, field, &cells));
        // A literal title says nothing of units, even if it is `armor.resist`.
        let title = if heading.is_literal() { "" } else { &heading.title };
        Self {
            field,
            is_rate: heading.is(&Meaning::AttackRate),
            decimal,
            is_decimal_shown: own_decimal.is_some(),
            is_comma_separated: grid.table.delimiter == ',',
            model: cells.first().map_or("0", |cell| cell.trim_end()).into(),
            units: ColumnUnits::new(field, title, &cells, decimal),
        }
    }

    pub fn is_in_percent(&self) -> bool {
        self.units.is_in_percent
    }

    pub fn is_in_seconds(&self) -> bool {
        self.is_rate || self.units.is_in_seconds
    }

    pub fn is_over_period(&self) -> bool {
        self.units.is_over_period
    }

    /// Reads a cell that is not blank, and adds to `notes` whatever it guesses or leaves out.
    pub fn read(&self, cell: &str, notes: &mut Vec<Problem>) -> Result<f64, Problem> {
        let mut note = |code: SheetCode, value: f64| notes.push(quoting(code, cell).with("value", value));
        let (text, remark) = split_remark(cell, self.field);
        if self.field == Field::Range && words::MELEE.contains(&fold(text).as_str()) {
            note(SheetCode::MeleeRange, 0.0);
            return Ok(0.0);
        }
        let (least, text) = split_least(text, self.field);
        let number = Number::find(text).ok_or_else(|| quoting(SheetCode::BadNumber, cell))?;
        let typed = value_of(&number, self.decimal).ok_or_else(|| quoting(SheetCode::BadNumber, cell))?;
        let known_scale = self.units.scale_of(&number);
        if known_scale.is_none() && !self.units.is_sheets_own(&number) {
            return Err(quoting(SheetCode::BadUnit, cell));
        }
        if let Some(first_unit) = self.units.other_length_than(&number) {
            return Err(quoting(SheetCode::MixedUnits, cell).with("unit", first_unit));
        }

        let scale = known_scale.unwrap_or(1.0);
        let value = if scale == 1.0 { typed } else { tidy(typed * scale) };
        if number.is_ambiguous() && self.is_decimal_a_guess(text) {
            note(SheetCode::AmbiguousNumber, typed);
        }
        if !remark.is_empty() || known_scale.is_none() {
            note(SheetCode::IgnoredText, value);
        }
        if !least.is_empty() {
            if self.least_value(least) > typed {
                return Err(quoting(SheetCode::BadNumber, cell));
            }
            note(SheetCode::LeastRange, value);
        }
        if self.units.is_over_period && scale < 1.0 {
            note(SheetCode::PerSecond, value);
        } else if scale == FRACTION_TO_PERCENT {
            note(SheetCode::FractionAsPercent, value);
        } else if scale == PERCENT_TO_MULTIPLIER {
            note(SheetCode::PercentAsMultiplier, value);
        }
        if !self.is_rate {
            return Ok(value);
        }

        if !(SLOWEST_RATE..=FASTEST_RATE).contains(&value) {
            return Err(quoting(SheetCode::BadRate, cell));
        }
        let cooldown = rounded_cooldown(1.0 / value);
        note(SheetCode::RateAsCooldown, cooldown);
        Ok(cooldown)
    }

    /// `least` is a number and the mark of a range.
    fn least_value(&self, least: &str) -> f64 {
        Number::find(least).and_then(|number| value_of(&number, self.decimal)).unwrap_or(0.0)
    }

    /// In a comma-separated file, nobody doubts that a point is a decimal mark.
    fn is_decimal_a_guess(&self, text: &str) -> bool {
        let is_plain_csv = self.is_comma_separated && self.decimal == Decimal::Point && !text.contains(',');
        !self.is_decimal_shown && !is_plain_csv
    }

    /// Writes `value` as `cell` is written. With `spell_unit`, it does not rely on the rest of the column.
    pub fn write(&self, value: f64, cell: &str, spell_unit: bool) -> String {
        let (text, remark) = split_remark(cell, self.field);
        let (least, text) = split_least(text, self.field);
        let own_number = Number::find(text);
        let Some(mut model) = own_number.or_else(|| Number::find(&self.model)) else { return number_text(value) };
        let remark = if own_number.is_some() { remark } else { "" };
        if spell_unit
            && model.unit().is_empty()
            && let Some(unit) = self.units.unit_to_spell()
        {
            model.suffix = unit;
        }

        let mut typed = if self.is_rate { rate_for(value) } else { value };
        if let Some(scale) = self.units.scale_of(&model).filter(|&scale| scale != 1.0) {
            typed = tidy(typed / scale);
        }
        let decimal = Decimal::shown_by([text].into_iter()).unwrap_or(self.decimal);
        let least = if own_number.is_some() && self.least_value(least) <= typed { least } else { "" };
        format!("{least}{}{remark}", model.rewrite(typed, decimal))
    }
}
