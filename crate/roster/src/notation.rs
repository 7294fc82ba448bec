//! How a column writes its numbers: its decimal mark, its unit, and whether 0.85 stands for 85%.

use duelab_duel::Field;
use duelab_input::{Decimal, Number, Problem, fold, number_text};

use crate::SheetCode;
use crate::grid::{Grid, Heading, quoting};
use crate::meaning::Meaning;
use crate::title::{Guess, among, mentions, says_seconds, understand};

const LENGTHS: &str = "m km cm meter meters metre metres ft feet foot pieds yd yards tile tiles case cases square \
squares hex hexes px u unit units";
const TIMES: &str = "s sec secs second seconds seconde secondes turn turns round rounds tour tours";
const AMOUNTS: &str = "pt pts point points hp pv mp g gp gold po or";

pub(crate) fn is_blank(cell: &str) -> bool {
    cell.len() < 8 && among(" - -- – — − n/a na none null aucun aucune", &cell.to_ascii_lowercase())
}

pub(crate) fn has_digit(cell: &str) -> bool {
    cell.bytes().any(|byte| byte.is_ascii_digit())
}

pub(crate) fn rounded(value: f64, places: u32) -> f64 {
    let scale = f64::from(10_u32.pow(places));
    if value.abs() < 1e9 { (value * scale).round() / scale + 0.0 } else { value }
}

pub(crate) fn is_chance(field: Field) -> bool {
    matches!(field, Field::HitChance | Field::Dodge | Field::CritChance)
}

/// A number under a convention, or under the other one if only that can read it.
pub(crate) fn value_of(number: &Number, decimal: Decimal) -> Option<f64> {
    number.value(decimal).or(number.value(Decimal::Point)).or(number.value(Decimal::Comma))
}

/// A cell's number and the remark after it: `15 (shield)`, `80/320`, `30 ft., fly 60 ft.`.
fn split_remark(cell: &str, field: Field) -> (&str, &str) {
    let is_distance = matches!(field, Field::Range | Field::Speed);
    let starts_remark = |&(at, letter): &(usize, char)| match (letter, cell.as_bytes().get(at + 1)) {
        ('(', _) => true,
        ('/', Some(b'0'..=b'9')) => field == Field::Range && !cell.starts_with("1/"),
        (',', Some(b' ')) => is_distance,
        _ => false,
    };
    cell.split_at(cell.char_indices().find(starts_remark).map_or(cell.len(), |(at, _)| at))
}

pub(crate) struct Notation {
    field: Field,
    is_rate: bool,
    pub decimal: Decimal,
    /// Whether the column's own cells show its decimal mark.
    is_shown: bool,
    is_csv: bool,
    /// What a number without a unit is multiplied by.
    scale: f64,
    /// The first cell that has a number, after which an empty cell is written.
    model: String,
    /// The first unit in the column, folded, and whether every cell has it.
    unit: (String, bool),
    pub in_percent: bool,
    pub in_seconds: bool,
}

impl Notation {
    /// `sheet_decimal` is the mark that the other columns show.
    pub fn of(grid: &Grid, heading: &Heading, sheet_decimal: Option<Decimal>) -> Self {
        let field = heading.meaning.as_ref().and_then(Meaning::field).unwrap_or(Field::Cost);
        let title = if heading.is_literal() { String::new() } else { fold(&heading.title) };
        let mut cells: Vec<&str> = grid.cells(heading.column).map(|cell| split_remark(cell, field).0).collect();
        cells.retain(|cell| Number::find(cell).is_some());
        let numbers: Vec<Number> = cells.iter().filter_map(|cell| Number::find(cell)).collect();
        let shown = Decimal::shown_by(cells.iter().copied());
        let decimal = shown.or(sheet_decimal).unwrap_or(match grid.table.delimiter {
            ',' => Decimal::Point,
            // Nobody counts hit points in thousandths.
            _ if field == Field::Hp && cells.iter().any(|cell| cell.contains(',')) => Decimal::Point,
            ';' => Decimal::Comma,
            _ => Decimal::Point,
        });
        let mut units = Vec::new();
        let mut bare = Vec::new();
        for number in &numbers {
            match (number.unit(), number.prefix.trim()) {
                ("", "" | "+") => bare.extend(value_of(number, decimal).map(f64::abs)),
                (unit, _) => units.push(fold(unit)),
            }
        }
        let says = |test: fn(&str) -> bool| test(&title) || units.iter().any(|unit| test(unit));
        let says_percent = says(|text| text.contains('%'));
        let could_be_shares = is_chance(field) || (field == Field::Armor && (says_percent || title.contains("resist")));
        let is_share = |&value: &f64| value > 0.0 && (value < 1.0 || field == Field::HitChance);
        let scale = match field {
            _ if could_be_shares && bare.iter().all(|&value| value <= 1.0) && bare.iter().any(is_share) => 100.0,
            Field::CritMultiplier if !bare.is_empty() && bare.iter().all(|&value| value >= 50.0) => 0.01,
            Field::Cooldown if mentions(&title, "ms") => 0.001,
            _ => 1.0,
        };
        let unit = units.first().cloned().unwrap_or_default();
        let is_shared = units.len() > 1 && bare.is_empty() && units.iter().all(|other| *other == unit);
        let is_rate = heading.is(&Meaning::AttackRate);
        Self {
            field,
            is_rate,
            decimal,
            is_shown: shown.is_some(),
            is_csv: grid.table.delimiter == ',',
            scale,
            model: cells.first().map_or("0", |cell| cell.trim_end()).into(),
            unit: (unit, is_shared),
            in_percent: says_percent || scale == 100.0,
            in_seconds: is_rate || says(says_seconds),
        }
    }

    /// What a number's own unit multiplies it by, if that unit suits the column.
    fn scale_of(&self, number: &Number) -> Option<f64> {
        let folded = fold(number.unit());
        let word = folded.split(' ').next().unwrap_or("");
        let is_times = among("x X ×", number.unit()) || among("x X ×", number.prefix.trim());
        let names_field = || matches!(understand(word), Guess::Sure(meaning) if meaning.field() == Some(self.field));
        Some(match (self.field, word) {
            (Field::CritMultiplier, "%") => 0.01,
            (field, "%") => (is_chance(field) || field == Field::Armor).then_some(1.0)?,
            (field, _) if is_times => matches!(field, Field::CritMultiplier | Field::Strikes).then_some(1.0)?,
            (_, "") => among(" . $ € £", number.unit()).then_some(self.scale)?,
            (_, "k") => 1000.0,
            (Field::Cooldown, "ms") => 0.001,
            (Field::Cooldown, "min") => 60.0,
            (Field::Range | Field::Speed, _) if among(LENGTHS, word) => 1.0,
            (Field::Cooldown | Field::Heal | Field::ManaRegen, _) if among(TIMES, word) => 1.0,
            _ => (among(AMOUNTS, word) || names_field()).then_some(1.0)?,
        })
    }

    /// Reads a cell that is not blank, and adds to `notes` whatever it guesses or leaves out.
    pub fn read(&self, cell: &str, notes: &mut Vec<Problem>) -> Result<f64, Problem> {
        let mut note = |note: Problem, value: f64| notes.push(quoting(note, cell).with("value", value));
        let (text, remark) = split_remark(cell, self.field);
        if self.field == Field::Range && among("melee contact touch cac", &fold(text)) {
            note(Problem::new(SheetCode::MeleeRange), 0.0);
            return Ok(0.0);
        }
        let bad = || quoting(Problem::new(SheetCode::BadNumber), cell);
        let number = Number::find(text).ok_or_else(bad)?;
        let typed = value_of(&number, self.decimal).ok_or_else(bad)?;
        let unit = fold(number.unit());
        let known_scale = self.scale_of(&number);
        let is_own_word = self.unit.1 && number.suffix.starts_with(' ') && !unit.is_empty() && !unit.contains('%');
        let scale = known_scale
            .or(is_own_word.then_some(1.0))
            .ok_or_else(|| quoting(Problem::new(SheetCode::BadUnit), cell))?;
        let is_length = |unit: &str| matches!(self.field, Field::Range | Field::Speed) && mentions(unit, LENGTHS);
        if is_length(&unit) && is_length(&self.unit.0) && unit.bytes().next() != self.unit.0.bytes().next() {
            return Err(quoting(Problem::new(SheetCode::MixedUnits), cell).with("unit", self.unit.0.as_str()));
        }
        let mut value = if scale == 1.0 { typed } else { rounded(typed * scale, 9) };
        let is_plain_csv = self.is_csv && self.decimal == Decimal::Point && !text.contains(',');
        if number.is_ambiguous() && !self.is_shown && !is_plain_csv {
            note(Problem::new(SheetCode::AmbiguousNumber), typed);
        }
        if !remark.is_empty() || known_scale.is_none() {
            note(Problem::new(SheetCode::IgnoredText), value);
        }
        if scale == 100.0 {
            note(Problem::new(SheetCode::FractionAsPercent), value);
        } else if scale == 0.01 {
            note(Problem::new(SheetCode::PercentAsMultiplier), value);
        }
        if self.is_rate {
            if !(1e-6..=1000.0).contains(&value) {
                return Err(quoting(Problem::new(SheetCode::BadRate), cell));
            }
            value = rounded(1.0 / value, 3);
            note(Problem::new(SheetCode::RateAsCooldown), value);
        }
        Ok(value)
    }

    /// Writes `value` as `cell` is written. With `spell_unit`, it does not rely on the rest of the column.
    pub fn write(&self, value: f64, cell: &str, spell_unit: bool) -> String {
        let (text, remark) = split_remark(cell, self.field);
        let (number, remark) = match Number::find(text) {
            Some(number) => (Some(number), remark),
            None => (Number::find(&self.model), ""),
        };
        let Some(mut number) = number else { return number_text(value) };
        if spell_unit && self.scale != 1.0 && self.field != Field::Cooldown && number.unit().is_empty() {
            number.suffix = if self.field == Field::CritMultiplier { "x" } else { "%" };
        }
        let mut typed = value;
        if self.is_rate {
            let rate = 1.0 / value.max(0.001);
            let mut shortest = (0..9).map(|places| rounded(rate, places));
            typed = shortest.find(|rate| rounded(1.0 / rate, 3) == rounded(value, 3)).unwrap_or(rate);
        }
        if let Some(scale) = self.scale_of(&number).filter(|&scale| scale != 1.0) {
            typed = rounded(typed / scale, 9);
        }
        let own_decimal = Decimal::shown_by([text].iter().copied());
        number.rewrite(typed, own_decimal.unwrap_or(self.decimal)) + remark
    }
}
