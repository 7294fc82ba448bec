//! Dice such as `2d6`, and the chance of each total.

use duelab_input::{Problem, excerpt};

use crate::DuelCode;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Dice {
    pub count: u32,
    pub sides: u32,
}

impl Dice {
    const MOST: u32 = 100;
    const LARGEST_TOTAL: u32 = 10_000;
    /// A single die, which is what a range such as `800-1200` is, needs no table of chances.
    const MOST_SIDES_ALONE: u32 = 1_000_000_000;

    pub fn parse(text: &str) -> Result<Self, Problem> {
        let whole = |digits: &str| {
            let is_whole = !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit());
            is_whole.then(|| digits.parse().unwrap_or(u32::MAX)).filter(|&number| number > 0)
        };
        let dice = text.trim().split_once(['d', 'D']).and_then(|(count, sides)| {
            Some(Self { count: if count.is_empty() { 1 } else { whole(count)? }, sides: whole(sides)? })
        });
        match dice {
            None => Err(Problem::new(DuelCode::BadDice).with("found", excerpt(text).as_str())),
            Some(dice) if dice.is_too_large() => {
                let problem = Problem::new(DuelCode::TooManyDice).with("count", f64::from(Self::MOST));
                Err(problem.with("total", f64::from(Self::LARGEST_TOTAL)))
            }
            Some(dice) => Ok(dice),
        }
    }

    fn is_too_large(self) -> bool {
        if self.count == 1 {
            return self.sides > Self::MOST_SIDES_ALONE;
        }
        self.count > Self::MOST || self.count.saturating_mul(self.sides) > Self::LARGEST_TOTAL
    }

    pub fn mean(self) -> f64 {
        f64::from(self.count * (self.sides + 1)) / 2.0
    }

    /// The chance of each total, from `count` up.
    pub fn chances(self) -> Vec<f64> {
        let sides = self.sides as usize;
        let mut chances = vec![1.0];
        for _ in 0..self.count {
            // Running sums lose the far tail to cancellation, so only the rising half is summed, then mirrored.
            let length = chances.len() + sides - 1;
            let mut next = vec![0.0; length];
            let mut sum = 0.0;
            for total in 0..length.div_ceil(2) {
                let entering = chances.get(total).copied().unwrap_or(0.0);
                let leaving = total.checked_sub(sides).map_or(0.0, |gone| chances[gone]);
                sum += entering - leaving;
                next[total] = sum / sides as f64;
                next[length - 1 - total] = next[total];
            }
            chances = next;
        }
        chances
    }
}
