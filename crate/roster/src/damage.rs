//! Damage as it is typed: `12`, `2d6+3`, `8-12`, `5 (1d6+2)`, or any expression with dice.

mod expression;

use duelab_duel::{Class, Dice, DuelCode, Roll, decimals};
use duelab_input::{Decimal, Number, Problem, number_text, output, record};

use self::expression::{fits_beside_remark, is_sum, read_expression};
use crate::SheetCode;
use crate::cell::{quoting, rounded, tidy, value_of};
use crate::notation::Notation;

const SIGNS: [char; 5] = ['+', '-', '−', '–', '—'];
/// What may stand between the two ends of a range. The first that a text has is the one.
const RANGE_MARKS: &[&str] = &["-", "−", "–", "—", "~", "..", "to", "à"];
/// The width of a range is a whole number if it is one to this many decimals.
const WIDTH_DECIMALS: u32 = 6;
/// A wider range is named by this number in its refusal, which would otherwise quote an exponent.
const MOST_SIDES_NAMED: f64 = 1e9;

record! {
    /// A fixed amount, and dice that add to it.
    pub struct Damage {
        damage "damage": f64;
        dice "dice": String,
    }
}

output! {
    /// The least and the most of a damage.
    pub struct DamageRange {
        pub low: f64,
        pub high: f64,
    }
}

/// Reads `12`, `2d6+3`, `d6`, `1d4-1`, `4d6kh3`, or `8-12`, which is 7 + 1d5.
pub fn read_damage(cell: &str) -> Result<Damage, Problem> {
    parse(cell.trim(), Decimal::Point)
}

/// Whether a cell gives its damage as a range, such as `8-12`.
pub fn is_damage_range(cell: &str) -> bool {
    RollCell::split(cell.trim()).is_some_and(|cell| TypedRange::split(cell.roll).is_some())
}

/// A number without a unit.
fn amount(text: &str, decimal: Decimal) -> Option<f64> {
    let number = Number::find(text.trim()).filter(|number| number.unit().is_empty())?;
    value_of(&number, decimal)
}

/// A text that is no expression either keeps the problem that it has as a plain damage.
fn parse(text: &str, decimal: Decimal) -> Result<Damage, Problem> {
    parse_plain(text, decimal)
        .or_else(|problem| read_expression(text, decimal).filter(|_| problem.is(SheetCode::BadDamage)).ok_or(problem))
}

fn parse_plain(text: &str, decimal: Decimal) -> Result<Damage, Problem> {
    if let Some(amount) = amount(text, decimal) {
        return Ok(Damage::fixed(amount));
    }
    let Some(range) = TypedRange::split(text) else { return parse_sum(text, decimal) };
    match (amount(range.low, decimal), amount(range.high, decimal)) {
        (Some(low), Some(high)) => Damage::between(low, high),
        _ => Err(quoting(SheetCode::BadDamage, text)),
    }
}

/// One roll of dice, with any number of amounts added or taken away.
fn parse_sum(text: &str, decimal: Decimal) -> Result<Damage, Problem> {
    let bad_damage = || quoting(SheetCode::BadDamage, text);
    let signs = ["+"].into_iter().chain(text.matches(SIGNS));
    let mut sum = Damage::default();
    for (sign, term) in signs.zip(text.split(SIGNS).map(str::trim)) {
        let is_added = sign == "+";
        if let Some(amount) = amount(term, decimal) {
            sum.damage = tidy(if is_added { sum.damage + amount } else { sum.damage - amount });
            continue;
        }
        match Dice::parse(term) {
            Ok(_) if is_added && sum.dice.is_none() => sum.dice = Some(term.to_lowercase()),
            Err(problem) if problem.is(DuelCode::TooManyDice) => return Err(problem),
            _ => return Err(bad_damage()),
        }
    }
    if sum.dice.is_some() { Ok(sum) } else { Err(bad_damage()) }
}

/// Such as `8 - 12`.
pub(crate) struct TypedRange<'a> {
    pub low: &'a str,
    /// The mark, with the spaces around it.
    between: &'a str,
    pub high: &'a str,
}

impl<'a> TypedRange<'a> {
    pub fn split(text: &'a str) -> Option<Self> {
        // In `1d4-1` and `uniform(1, 4)-1`, the dash is a minus sign.
        if text.contains(['d', 'D', '(', '±']) {
            return None;
        }
        let (low, high) = RANGE_MARKS.iter().find_map(|mark| text.split_once(mark))?;
        let low = low.trim_end();
        let high = high.trim_start();
        Some(Self { low, between: &text[low.len()..text.len() - high.len()], high })
    }
}

/// A cell with dice or a range in it, such as `5 (1d6+2) piercing`.
#[derive(Default)]
struct RollCell<'a> {
    /// The average and its bracket, if the roll is given in brackets.
    before: &'a str,
    roll: &'a str,
    after: &'a str,
}

impl<'a> RollCell<'a> {
    fn split(cell: &'a str) -> Option<Self> {
        let parts = Self::starting_at(cell, 0).or_else(|| {
            let bracketed = Self::starting_at(cell, cell.find('(')? + 1)?;
            parse(bracketed.roll, Decimal::Point).is_ok().then_some(bracketed)
        });
        // What surrounds the roll in `2d6!` or `2*(1d6+1)` is no remark, but the rest of an expression.
        let is_cut = match &parts {
            Some(parts) => parts.has_remark() || parts.before.len() > 1,
            None => Number::find(cell).is_none_or(|number| !number.unit().is_empty()),
        };
        let is_expression =
            || [Decimal::Point, Decimal::Comma].into_iter().any(|mark| read_expression(cell, mark).is_some());
        if is_cut && is_expression() { Some(Self { roll: cell, ..Self::default() }) } else { parts }
    }

    /// A roll runs to the last digit before a bracket, and is more than a plain number.
    fn starting_at(cell: &'a str, start: usize) -> Option<Self> {
        let (before, rest) = cell.split_at(start);
        let up_to_bracket = rest.split(['(', ')']).next()?;
        let (roll, after) = rest.split_at(up_to_bracket.rfind(|letter: char| letter.is_ascii_digit())? + 1);
        Number::find(roll).is_none().then_some(Self { before, roll, after })
    }

    /// Whether more follows the roll than the bracket that closes it.
    fn has_remark(&self) -> bool {
        let closing = if self.before.is_empty() { "" } else { ")" };
        self.after.len() > closing.len()
    }
}

impl Damage {
    pub(crate) fn fixed(damage: f64) -> Self {
        Self { damage, dice: None }
    }

    pub(crate) fn of(class: &Class) -> Self {
        Self { damage: class.damage.unwrap_or(0.0), dice: class.dice.clone() }
    }

    /// Every whole step from `low` to `high` is as likely as the others.
    pub(crate) fn between(low: f64, high: f64) -> Result<Self, Problem> {
        let sides = rounded(high - low + 1.0, WIDTH_DECIMALS);
        if sides == 1.0 {
            return Ok(Self::fixed(low));
        }
        if sides < 1.0 || decimals(sides) > 0 {
            return Err(Problem::new(SheetCode::BadRange).with("min", low).with("max", high));
        }
        let dice = format!("1d{}", number_text(sides.min(MOST_SIDES_NAMED)));
        Dice::parse(&dice)?;
        Ok(Self { damage: tidy(low - 1.0), dice: Some(dice) })
    }

    fn roll(&self) -> Option<Roll> {
        Roll::parse(self.dice.as_ref()?).ok()
    }

    pub(crate) fn mean(&self) -> f64 {
        self.damage + self.roll().map_or(0.0, |roll| roll.mean())
    }

    /// `d6` and `1d6` are the same dice.
    pub(crate) fn has_dice_of(&self, other: &Self) -> bool {
        self.dice == other.dice || (self.roll().is_some() && self.roll() == other.roll())
    }

    /// The ends of a damage that is one die and a constant.
    pub fn range(&self) -> Option<DamageRange> {
        let die = self.roll()?.plain().filter(|dice| dice.count == 1)?;
        Some(DamageRange { low: tidy(self.damage + 1.0), high: tidy(self.damage + f64::from(die.sides)) })
    }

    /// The ends to write for this damage, if they would read back as it is.
    /// A negative end or a die of one side would not.
    pub(crate) fn ends(&self) -> Option<DamageRange> {
        if self.dice.is_none() {
            return Some(DamageRange { low: self.damage, high: self.damage });
        }
        self.range().filter(|range| range.low >= 0.0 && range.low < range.high)
    }

    pub(crate) fn from_cell(cell: &str, notation: &Notation, notes: &mut Vec<Problem>) -> Result<Self, Problem> {
        let Some(parts) = RollCell::split(cell) else {
            return notation.read(cell, notes).map(Self::fixed).map_err(|_| quoting(SheetCode::BadDamage, cell));
        };
        let damage = parse(parts.roll, notation.decimal)?;
        if !parts.after.is_empty() && !parts.after.starts_with([' ', '(', ')']) {
            return Err(quoting(SheetCode::BadDamage, cell));
        }
        if parts.has_remark() {
            notes.push(quoting(SheetCode::IgnoredText, cell).with("value", parts.roll));
        }
        Ok(damage)
    }

    /// Writes this damage as `cell` is written.
    pub(crate) fn to_cell(&self, cell: &str, notation: &Notation) -> String {
        let parts = RollCell::split(cell);
        let Some(dice) = &self.dice else {
            let model = if parts.is_some() { "" } else { cell };
            return notation.write(self.damage, model, false);
        };
        let RollCell { before, roll: old_roll, after } = parts.filter(|_| fits_beside_remark(dice)).unwrap_or_default();
        let number = |value: f64| number_text(value).replace('.', &notation.decimal.mark().to_string());

        let roll = if let (Some(old), Some(ends)) = (TypedRange::split(old_roll), self.ends()) {
            format!("{}{}{}", number(ends.low), old.between, number(ends.high))
        } else if self.damage == 0.0 {
            dice.clone()
        } else {
            let space = if old_roll.contains(' ') { " " } else { "" };
            let sign = if self.damage < 0.0 { '-' } else { '+' };
            let dice = if is_sum(dice) { dice.clone() } else { format!("({dice})") };
            format!("{dice}{space}{sign}{space}{}", number(self.damage.abs()))
        };
        if before.is_empty() { roll + after } else { format!("{} ({roll}{after}", number(self.mean().floor())) }
    }
}
