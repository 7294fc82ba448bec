//! What a number may be.

use duelab_input::{InputCode, Path, Problem, Problems};

/// In a sheet or a tier list.
pub const MOST_CLASSES: usize = 5000;
/// In a project, whose every pair is worked out.
pub const MOST_BALANCED: usize = 200;
pub const MOST_ROWS: f64 = 10_000.0;
pub(crate) const MOST_HP: f64 = 1e9;
pub(crate) const FARTHEST: f64 = 1e6;
pub(crate) const MOST_ABILITIES: usize = 16;
/// The abilities and the plain attack.
pub(crate) const MOST_ACTIONS: usize = MOST_ABILITIES + 1;
/// As a share of the armour scale. At minus the scale, the formula divides by zero.
pub(crate) const LEAST_DIMINISHING_ARMOR: f64 = -0.99;
/// Health is counted in hundredths at the finest.
pub(crate) const MOST_HP_DECIMALS: u32 = 2;
/// Of damage types, and of tags that a bonus names.
pub(crate) const MOST_KEYS: usize = 64;
pub(crate) const LEVEL: Limit = Limit::whole(0.0, 10_000.0);
pub(crate) const MOST_LEVELS: usize = 20;
/// Of the designer's own stats.
pub(crate) const MOST_OWN_STATS: usize = 300;
/// On one side of a battle.
pub const MOST_FIGHTERS: usize = 1000;
pub(crate) const SPLASH: Limit = Limit::whole(0.0, MOST_FIGHTERS as f64);
pub(crate) const FRONT: Limit = Limit::whole(1.0, MOST_FIGHTERS as f64);
/// In percent.
pub(crate) const SHIFT: Limit = Limit::any(0.0, 1e6);

#[derive(Clone, Copy, Debug)]
pub struct Limit {
    pub min: f64,
    pub max: f64,
    pub decimals: Option<u32>,
}

/// How many decimals it takes to write `value`, up to 9.
pub fn decimals(value: f64) -> u32 {
    let fits = |places: &u32| {
        let scaled = value * f64::from(10_u32.pow(*places));
        (scaled - scaled.round_ties_even()).abs() <= 1e-13 * scaled.abs()
    };
    (0..9).find(fits).unwrap_or(9)
}

/// Removes what floating point adds to a sum of decimals.
pub(crate) fn tidy(value: f64) -> f64 {
    (value * 1e9).round_ties_even() / 1e9
}

impl Limit {
    pub(crate) const fn any(min: f64, max: f64) -> Self {
        Self { min, max, decimals: None }
    }

    pub(crate) const fn whole(min: f64, max: f64) -> Self {
        Self { min, max, decimals: Some(0) }
    }

    pub(crate) const fn hundredths(min: f64, max: f64) -> Self {
        Self { min, max, decimals: Some(MOST_HP_DECIMALS) }
    }

    pub fn problem(&self, value: f64) -> Option<Problem> {
        let problem = match self.decimals {
            _ if !(self.min..=self.max).contains(&value) => {
                Problem::new(InputCode::OutOfRange).with("min", self.min).with("max", self.max)
            }
            Some(0) if decimals(value) > 0 => Problem::new(InputCode::NotWhole),
            Some(most) if decimals(value) > most => {
                Problem::new(InputCode::TooManyDecimals).with("max", f64::from(most))
            }
            _ => return None,
        };
        Some(problem.with("found", value))
    }

    /// Records the problem of a value, if it has one, and gives a value that is safe to go on with.
    pub(crate) fn check(&self, value: f64, path: &Path, problems: &mut Problems) -> f64 {
        if let Some(problem) = self.problem(value) {
            problems.add(problem.at(path));
        }
        if value.is_nan() { self.min } else { value.clamp(self.min, self.max) }
    }
}
