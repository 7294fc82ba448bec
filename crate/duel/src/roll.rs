//! The dice of a blow: plain ones such as `2d6`, or any expression without names, such as `1d8+1d4`.

use duelab_formula::{Formula, NoNames, round_half_up};
use duelab_input::Problem;

use crate::{Dice, DuelCode};

#[derive(Clone, Debug, PartialEq)]
pub enum Roll {
    Plain(Dice),
    Listed(Totals),
}

/// Whole totals from the least up, and the chance of each.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Totals {
    pub values: Vec<i64>,
    pub chances: Vec<f64>,
}

/// In points. A greater total is lethal to any fighter.
const GREATEST_TOTAL: f64 = 1e11;

pub(crate) fn whole_total(value: f64, least: f64) -> i64 {
    round_half_up(value).clamp(least, GREATEST_TOTAL) as i64
}

impl Totals {
    /// Each value is rounded, and counts as at least `least`.
    pub(crate) fn new(outcomes: &[duelab_formula::Outcome], least: f64) -> Self {
        let mut totals = Self::default();
        for outcome in outcomes {
            let value = whole_total(outcome.value, least);
            match totals.chances.last_mut() {
                Some(chance) if totals.values.last() == Some(&value) => *chance += outcome.chance,
                _ => {
                    totals.values.push(value);
                    totals.chances.push(outcome.chance);
                }
            }
        }
        totals
    }
}

impl Roll {
    /// A text that is no expression with dice has the problem that it has as plain dice.
    pub fn parse(text: &str) -> Result<Self, Problem> {
        let problem = match Dice::parse(text) {
            Ok(dice) => return Ok(Self::Plain(dice)),
            Err(problem) if problem.is(DuelCode::TooManyDice) => return Err(problem),
            Err(problem) => problem,
        };
        let formula = Formula::compile(text, &mut NoNames).ok().filter(Formula::is_random);
        let distribution = formula.and_then(|formula| formula.distribution(&NoNames).ok());
        let totals = distribution.map(|distribution| Totals::new(&distribution.outcomes, -GREATEST_TOTAL));
        // Dice with a single total, such as `0d6`, are a slip rather than a roll.
        totals.filter(|totals| totals.values.len() > 1).map(Self::Listed).ok_or(problem)
    }

    pub fn plain(&self) -> Option<Dice> {
        match self {
            Self::Plain(dice) => Some(*dice),
            Self::Listed(_) => None,
        }
    }

    pub fn mean(&self) -> f64 {
        match self {
            Self::Plain(dice) => dice.mean(),
            Self::Listed(Totals { values, chances }) => {
                values.iter().zip(chances).map(|(&value, chance)| value as f64 * chance).sum()
            }
        }
    }
}
