//! Damage as it is typed: `12`, `2d6+3`, `8-12`, `5 (1d6+2)`.

use duelab_duel::{Dice, DuelCode, decimals};
use duelab_input::{Decimal, Number, Problem, number_text, output, record};

use crate::SheetCode;
use crate::grid::quoting;
use crate::notation::{Notation, rounded, value_of};

const DASHES: [char; 4] = ['-', '−', '–', '—'];

record! {
    /// A fixed amount, and dice that add to it.
    pub struct Damage {
        damage "damage": f64;
        dice "dice": String,
    }
}

/// Reads `12`, `2d6+3`, `d6`, `1d4-1` or `8-12`, which is 7 + 1d5.
pub fn read_damage(cell: &str) -> Result<Damage, Problem> {
    parse(cell.trim(), Decimal::Point)
}

output! {
    /// The least and the most of a damage.
    pub struct DamageRange {
        pub low: f64,
        pub high: f64,
    }
}

/// Whether a cell gives its damage as a range, such as `8-12`.
pub fn is_damage_range(cell: &str) -> bool {
    split_roll(cell.trim()).is_some_and(|(_, roll, _)| split_range(roll).is_some())
}

fn amount(text: &str, decimal: Decimal) -> Option<f64> {
    value_of(&Number::find(text.trim()).filter(|number| number.unit().is_empty())?, decimal)
}

fn parse(text: &str, decimal: Decimal) -> Result<Damage, Problem> {
    let bad = || quoting(Problem::new(SheetCode::BadDamage), text);
    if let Some(damage) = amount(text, decimal) {
        return Ok(Damage { damage, dice: None });
    }
    if let Some((low, _, high)) = split_range(text) {
        return Damage::between(amount(low, decimal).ok_or_else(bad)?, amount(high, decimal).ok_or_else(bad)?);
    }
    let mut sum = Damage::default();
    let mut sign = 1.0;
    let mut rest = text;
    loop {
        let end = rest.char_indices().find(|(_, letter)| *letter == '+' || DASHES.contains(letter));
        let term = rest[..end.map_or(rest.len(), |(at, _)| at)].trim();
        match (amount(term, decimal), Dice::parse(term)) {
            (Some(amount), _) => sum.damage = rounded(sum.damage + sign * amount, 9),
            (_, Ok(_)) if sign > 0.0 && sum.dice.is_none() => sum.dice = Some(term.to_ascii_lowercase()),
            (_, Err(problem)) if problem.is(DuelCode::TooManyDice) => return Err(problem),
            _ => return Err(bad()),
        }
        let Some((at, letter)) = end else { return if sum.dice.is_some() { Ok(sum) } else { Err(bad()) } };
        (sign, rest) = (if letter == '+' { 1.0 } else { -1.0 }, &rest[at + letter.len_utf8()..]);
    }
}

/// The two ends of a range, and what is typed between them.
fn split_range(text: &str) -> Option<(&str, &str, &str)> {
    let mark = ["-", "−", "–", "—", "~", "..", "to", "à"].into_iter().find(|mark| text.contains(mark))?;
    let (low, high) = text.split_once(mark).filter(|_| !text.contains(['d', 'D']))?;
    let low = low.trim_end();
    let high = high.trim_start();
    Some((low, &text[low.len()..text.len() - high.len()], high))
}

/// A cell with a roll or a range: the average and bracket before it, the roll itself, and the remark after it.
fn split_roll(cell: &str) -> Option<(&str, &str, &str)> {
    let roll_from = |start: usize| {
        let inner = cell[start..].split(['(', ')']).next()?;
        let end = start + inner.rfind(|letter: char| letter.is_ascii_digit())? + 1;
        Number::find(&cell[start..end]).is_none().then(|| (&cell[..start], &cell[start..end], &cell[end..]))
    };
    let bracketed = cell.find('(').and_then(|at| roll_from(at + 1));
    roll_from(0).or(bracketed.filter(|(_, roll, _)| parse(roll, Decimal::Point).is_ok()))
}

impl Damage {
    /// Every whole step from `low` to `high` is as likely as the others.
    pub(crate) fn between(low: f64, high: f64) -> Result<Self, Problem> {
        let sides = rounded(high - low + 1.0, 6);
        if sides == 1.0 {
            return Ok(Self { damage: low, dice: None });
        }
        if sides < 1.0 || decimals(sides) > 0 {
            return Err(Problem::new(SheetCode::BadRange).with("min", low).with("max", high));
        }
        let dice = String::from("1d") + &number_text(sides.min(1e9));
        Dice::parse(&dice)?;
        Ok(Self { damage: rounded(low - 1.0, 9), dice: Some(dice) })
    }

    fn roll(&self) -> Option<Dice> {
        Dice::parse(self.dice.as_ref()?).ok()
    }

    pub(crate) fn mean(&self) -> f64 {
        self.damage + self.roll().map_or(0.0, Dice::mean)
    }

    /// `d6` and `1d6` are the same dice.
    pub(crate) fn has_dice_of(&self, other: &Self) -> bool {
        self.dice == other.dice || (self.roll().is_some() && self.roll() == other.roll())
    }

    /// The ends of a damage that is one die and a constant.
    pub fn range(&self) -> Option<DamageRange> {
        let dice = self.roll().filter(|dice| dice.count == 1)?;
        Some(DamageRange { low: rounded(self.damage + 1.0, 9), high: rounded(self.damage + f64::from(dice.sides), 9) })
    }

    /// The least and the most, if a range can say this damage.
    pub(crate) fn ends(&self) -> Option<[f64; 2]> {
        if self.dice.is_none() {
            return Some([self.damage; 2]);
        }
        let dice = self.roll().filter(|dice| dice.count == 1 && dice.sides > 1 && self.damage >= -1.0)?;
        Some([1, dice.sides].map(|face| rounded(self.damage + f64::from(face), 9)))
    }

    pub(crate) fn from_cell(cell: &str, notation: &Notation, notes: &mut Vec<Problem>) -> Result<Self, Problem> {
        let Some((before, roll, after)) = split_roll(cell) else {
            return match notation.read(cell, notes) {
                Ok(damage) => Ok(Self { damage, dice: None }),
                Err(_) => Err(quoting(Problem::new(SheetCode::BadDamage), cell)),
            };
        };
        let damage = parse(roll, notation.decimal)?;
        if !after.is_empty() && !after.starts_with([' ', '(', ')']) {
            return Err(quoting(Problem::new(SheetCode::BadDamage), cell));
        } else if after.len() > usize::from(!before.is_empty()) {
            notes.push(quoting(Problem::new(SheetCode::IgnoredText), cell).with("value", roll));
        }
        Ok(damage)
    }

    /// Writes this damage as `cell` is written.
    pub(crate) fn to_cell(&self, cell: &str, notation: &Notation) -> String {
        let Some(dice) = &self.dice else {
            return notation.write(self.damage, if split_roll(cell).is_some() { "" } else { cell }, false);
        };
        let (before, roll, after) = split_roll(cell).unwrap_or_default();
        let mark = if notation.decimal == Decimal::Comma { "," } else { "." };
        let number = |value: f64| number_text(value).replace('.', mark);
        let mut text = if before.is_empty() { String::new() } else { number(self.mean().floor()) + " (" };
        if let (Some((_, between, _)), Some([low, high])) = (split_range(roll), self.ends()) {
            return text + &number(low) + between + &number(high) + after;
        }
        text.push_str(dice);
        if self.damage != 0.0 {
            let space = if roll.contains(' ') { " " } else { "" };
            text = text + space + if self.damage < 0.0 { "-" } else { "+" } + space + &number(self.damage.abs());
        }
        text + after
    }
}
