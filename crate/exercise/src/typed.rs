//! A number as a student types it: a fraction, a decimal with either mark, or a percentage.

use duelab_input::{Problem, excerpt};
use duelab_strategy::Exact;

use crate::code::ExerciseCode;

/// What a number is, which says how closely it must be given.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Unit {
    /// In percent. It needs two significant digits.
    Chance,
    /// To the nearest point.
    Rating,
    /// To two decimals.
    Plain,
}

const SLACK: f64 = 1e-9;

impl Unit {
    pub fn tolerance(self, right: f64) -> f64 {
        SLACK
            + match self {
                Self::Chance if right > 0.0 => 10_f64.powf(right.min(99.0).log10().floor() - 1.0) / 2.0,
                Self::Chance => 0.0,
                Self::Rating => 0.5,
                Self::Plain => 0.005,
            }
    }

    /// A chance above 1 is taken for a percentage that lacks its sign.
    pub fn read(self, text: &str) -> Result<f64, Problem> {
        let mut plain: String = text.chars().filter(|character| !character.is_whitespace()).collect();
        // Nobody gives a rating to three decimals, so this comma marks thousands.
        if self == Self::Rating
            && plain.split_once(',').is_some_and(|(_, after)| after.find('.').unwrap_or(after.len()) == 3)
        {
            plain = plain.replacen(',', "", 1);
        }
        let refusal = |_| Problem::new(ExerciseCode::NotANumber).with("found", excerpt(text.trim()).as_str());
        let number = Exact::parse(&plain).map_err(refusal)?.approximate();
        let is_fraction_of_one = number <= 1.0 || plain.contains(['%', '/']);
        Ok(if self == Self::Chance && is_fraction_of_one { 100.0 * number } else { number })
    }

    pub fn check(self, text: &str, right: f64) -> Result<(), Problem> {
        let typed = self.read(text)?;
        let gap = (typed - right).abs();
        if gap <= self.tolerance(right) {
            return Ok(());
        }
        // One digit fewer, such as 0.3 for 1/3.
        let digit = 20.0 * (self.tolerance(right) - SLACK);
        let is_rounded = digit > 0.0 && ((right / digit).round() * digit - typed).abs() < SLACK && !text.contains('/');
        Err(Problem::new(if is_rounded {
            ExerciseCode::RoundedTooMuch
        } else if typed > right {
            ExerciseCode::TooHigh
        } else {
            ExerciseCode::TooLow
        }))
    }

    pub fn write(self, value: f64) -> String {
        let rounded = (value * 1e4).round() / 1e4;
        if self == Self::Chance { format!("{rounded}%") } else { rounded.to_string() }
    }
}
