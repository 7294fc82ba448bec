//! Damage that is typed as any expression with dice: `1d8+1d4`, `4d6kh3+2`, `76±20%`.

use duelab_duel::Roll;
use duelab_input::{Decimal, fold};

use super::{Damage, amount};
use crate::words::mentions;

/// An amount at the end stays apart from the dice, as in `2d6+3`, so that the solver can change it.
pub(super) fn read_expression(text: &str, decimal: Decimal) -> Option<Damage> {
    split_amount(text, decimal).or_else(|| is_roll(text).then(|| Damage { damage: 0.0, dice: Some(text.into()) }))
}

fn is_roll(text: &str) -> bool {
    Roll::parse(text).is_ok()
}

fn split_amount(text: &str, decimal: Decimal) -> Option<Damage> {
    let (head, tail) = text.split_at(text.rfind(['+', '-'])?);
    let size = amount(&tail[1..], decimal)?;
    let head = head.trim_end();
    let bracketed = head.strip_prefix('(').and_then(|rest| rest.strip_suffix(')')).filter(|inner| is_roll(inner));
    let dice = bracketed.or_else(|| (is_sum(head) && is_roll(head)).then_some(head))?;
    Some(Damage { damage: if tail.starts_with('-') { -size } else { size }, dice: Some(dice.into()) })
}

/// Whether an amount that is written after these dice adds to all of them.
pub(super) fn is_sum(dice: &str) -> bool {
    let is_arithmetic = |letter: char| letter.is_ascii_alphanumeric() || " +-*/!(),.".contains(letter);
    dice.chars().all(is_arithmetic) && !dice.starts_with('!') && !mentions(&fold(dice), &["and", "or", "not"])
}

/// Whether a cell can give these dice between an average and a remark, which start and end at brackets and digits.
pub(super) fn fits_beside_remark(dice: &str) -> bool {
    is_sum(dice) && !dice.contains('(') && dice.ends_with(|letter: char| letter.is_ascii_digit())
}
