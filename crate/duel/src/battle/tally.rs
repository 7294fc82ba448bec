//! Adds up the ways in which a battle ends, and turns them into odds.

use duelab_input::output;

use super::lineup::Battlefield;
use crate::sampling::{error_of_chance, error_of_mean};
use crate::side::{BySide, Side};
use crate::{Field, FightOutcome};

output! {
    /// For the first side. Chances are fractions.
    pub struct BattleOdds {
        pub win: f64,
        pub loss: f64,
        pub double_ko: f64,
        pub timeout: f64,
        /// In turns, or in seconds where the rules count them.
        pub mean_duration: f64,
        /// A bound on the error of each chance, which holds 95% of the time. It is 0 when the odds are exact.
        pub error: f64,
        /// The same, for the mean duration.
        pub duration_error: f64,
        /// `turns[n]` is the chance that it ends on turn `n`.
        pub turns: Vec<f64>,
        pub sides: Vec<SideOdds>,
    }
}

output! {
    pub struct SideOdds {
        /// `survivors[n]` is the chance that `n` are left.
        pub survivors: Vec<f64>,
        pub any_falls: f64,
        /// For each fighter, in the order of the list.
        pub fighters: Vec<FighterOdds>,
        /// The expected share of its starting health that the side keeps.
        pub health_kept: f64,
        /// The cost of the side, and the expected cost of those who fall, where all have one.
        #[serde(skip_serializing_if = "Option::is_none")]
        pub value: Option<f64>,
        #[serde(skip_serializing_if = "Option::is_none")]
        pub value_lost: Option<f64>,
    }
}

output! {
    pub struct FighterOdds {
        pub class: String,
        /// The chance that it falls.
        pub falls: f64,
    }
}

/// Weights are chances, or numbers of battles.
#[derive(Clone, Debug)]
pub(crate) struct Tally {
    win: f64,
    loss: f64,
    double_ko: f64,
    timeout: f64,
    /// By the turn on which the battle ends.
    endings: Vec<f64>,
    pub(super) survivors: BySide<Vec<f64>>,
    /// By unit.
    pub(super) falls: Vec<f64>,
    /// In units of health.
    pub(super) hp_left: BySide<f64>,
    /// How many battles were played, or none for exact odds.
    pub(super) samples: Option<f64>,
    /// An error that does not come from sampling.
    pub(super) least_error: f64,
}

impl Tally {
    pub(super) fn new(field: &Battlefield) -> Self {
        Self {
            win: 0.0,
            loss: 0.0,
            double_ko: 0.0,
            timeout: 0.0,
            endings: Vec::new(),
            survivors: BySide::from_fn(|side| vec![0.0; field.sides[side].len() + 1]),
            falls: vec![0.0; field.units.len()],
            hp_left: BySide::default(),
            samples: None,
            least_error: 0.0,
        }
    }

    #[inline]
    pub(super) fn end(&mut self, outcome: FightOutcome, turn: usize, weight: f64) {
        match outcome {
            FightOutcome::AWins => self.win += weight,
            FightOutcome::BWins => self.loss += weight,
            FightOutcome::DoubleKo => self.double_ko += weight,
            FightOutcome::Timeout => return self.timeout += weight,
        }
        if self.endings.len() <= turn {
            self.endings.resize(turn + 1, 0.0);
        }
        self.endings[turn] += weight;
    }

    /// Adds the health that the units are left with.
    #[inline]
    pub(super) fn leave(&mut self, field: &Battlefield, hp: &[i64], weight: f64) {
        for side in Side::BOTH {
            self.leave_side(field, side, &hp[field.sides[side].clone()], weight);
        }
    }

    #[inline]
    pub(super) fn leave_side(&mut self, field: &Battlefield, side: Side, hp: &[i64], weight: f64) {
        let mut standing = 0;
        let mut total = 0;
        for (falls, &hp) in self.falls[field.sides[side].clone()].iter_mut().zip(hp) {
            *falls += f64::from(u8::from(hp == 0)) * weight;
            standing += usize::from(hp > 0);
            total += hp;
        }
        self.survivors[side][standing] += weight;
        self.hp_left[side] += weight * total as f64;
    }

    /// The weight of the battles that have ended.
    pub(super) fn ended(&self) -> f64 {
        self.win + self.loss + self.double_ko
    }

    fn share(&self, weight: f64) -> f64 {
        weight / self.samples.unwrap_or(1.0)
    }

    fn chance(&self, weight: f64) -> f64 {
        self.share(weight).clamp(0.0, 1.0)
    }

    pub fn win(&self) -> f64 {
        self.chance(self.win)
    }

    pub fn loss(&self) -> f64 {
        self.chance(self.loss)
    }

    pub fn timeout(&self) -> f64 {
        self.chance(self.timeout)
    }

    pub fn any_falls(&self, side: Side) -> f64 {
        let all_but_last = self.survivors[side].iter().rev().skip(1);
        self.chance(all_but_last.sum())
    }

    pub fn health_kept(&self, field: &Battlefield, side: Side) -> f64 {
        let full: i64 = field.sides[side].clone().map(|unit| field.fighter(unit).hp).sum();
        self.share(self.hp_left[side]) / full as f64
    }

    /// The expected share of its health that the first side keeps, minus the second's.
    pub fn edge(&self, field: &Battlefield) -> f64 {
        self.health_kept(field, Side::A) - self.health_kept(field, Side::B)
    }

    /// The mean of some power of the number of rows. A timeout has one row more than the turns.
    fn moment_of_rows(&self, field: &Battlefield, power: i32) -> f64 {
        let term = |rows: usize, weight: f64| (rows as f64).powi(power) * weight;
        let ended: f64 = self.endings.iter().enumerate().map(|(turn, &weight)| term(turn, weight)).sum();
        self.share(ended + term(field.rules.turns + 1, self.timeout))
    }

    pub fn mean_duration(&self, field: &Battlefield) -> f64 {
        field.rules.time(self.moment_of_rows(field, 1))
    }

    pub fn duration_error(&self, field: &Battlefield) -> f64 {
        let mean = self.moment_of_rows(field, 1);
        field.rules.time(match self.samples {
            Some(samples) => error_of_mean(self.moment_of_rows(field, 2) - mean.powi(2), samples),
            None => self.least_error * mean,
        })
    }

    pub fn error_of(&self, chance: f64) -> f64 {
        self.samples.map_or(self.least_error, |samples| error_of_chance(chance, samples))
    }

    /// That of the chance which is least sure.
    pub fn error(&self) -> f64 {
        let outcomes = [self.win, self.loss, self.double_ko, self.timeout];
        let weights = [&outcomes[..], &self.survivors.a, &self.survivors.b, &self.falls, &self.endings];
        let errors = weights.into_iter().flatten().map(|&weight| self.error_of(self.chance(weight)));
        errors.fold(0.0, f64::max)
    }

    /// `name` gives that of a class.
    pub(super) fn odds<'n>(&self, field: &Battlefield, name: impl Fn(usize) -> &'n str) -> BattleOdds {
        let chances = |weights: &[f64]| weights.iter().map(|&weight| self.chance(weight)).collect();
        let side_odds = |side: Side| {
            let units = field.sides[side].clone();
            let cost = |unit: usize| field.fighter(unit).given(Field::Cost);
            let fighter = |unit: usize| FighterOdds {
                class: name(field.kinds[field.units[unit].kind].class).into(),
                falls: self.chance(self.falls[unit]),
            };
            SideOdds {
                survivors: chances(&self.survivors[side]),
                any_falls: self.any_falls(side),
                fighters: units.clone().map(fighter).collect(),
                health_kept: self.health_kept(field, side),
                value: units.clone().map(cost).sum(),
                value_lost: units.map(|unit| Some(cost(unit)? * self.chance(self.falls[unit]))).sum(),
            }
        };
        BattleOdds {
            win: self.win(),
            loss: self.loss(),
            double_ko: self.chance(self.double_ko),
            timeout: self.timeout(),
            mean_duration: self.mean_duration(field),
            error: self.error(),
            duration_error: self.duration_error(field),
            turns: chances(&self.endings),
            sides: Side::BOTH.map(side_odds).into(),
        }
    }
}
