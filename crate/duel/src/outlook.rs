//! The distributions of a fight's length and of the health that it leaves.

use duelab_input::{Problem, output};

use crate::evaluator::Observer;
use crate::side::{Pair, Side};
use crate::{Odds, Roster};

/// The most bins that the starting health takes, and that overheal may then take.
const STARTING_BINS: f64 = 25.0;
const MOST_BINS: f64 = 40.0;

output! {
    pub struct Outlook {
        pub odds: Odds,
        /// By duration in rows.
        pub lengths: Vec<Endings>,
        /// Bin `i` is for more than `i` and at most `i + 1` times `binWidth` health.
        pub health: Vec<HealthBin>,
        pub bin_width: f64,
    }
}

output! {
    /// The chances that the first fighter wins, that the second does, and that both fall.
    pub struct Endings {
        pub win: f64,
        pub loss: f64,
        pub double_ko: f64,
    }
}

output! {
    /// The chance that each fighter ends with health in one bin.
    pub struct HealthBin {
        pub a: f64,
        pub b: f64,
    }
}

impl Endings {
    pub(crate) fn add(&mut self, other: &Self) {
        self.win += other.win;
        self.loss += other.loss;
        self.double_ko += other.double_ko;
    }
}

struct Histograms {
    lengths: Vec<Endings>,
    health: Vec<HealthBin>,
    /// In units.
    bin_width: f64,
}

impl Histograms {
    fn new(most_hp: i64) -> Self {
        let mut round_widths = (0..9).flat_map(|power| [1, 2, 5].map(|digit| f64::from(digit * 10_u32.pow(power))));
        let bin_width = round_widths.find(|width| width * STARTING_BINS >= most_hp as f64).unwrap_or(1.0);
        // No fight ends with a duration of 0.
        Self { lengths: vec![Endings::default()], health: Vec::new(), bin_width }
    }

    fn double_bins(&mut self) {
        let merged = |bins: &[HealthBin]| HealthBin {
            a: bins.iter().map(|bin| bin.a).sum(),
            b: bins.iter().map(|bin| bin.b).sum(),
        };
        self.health = self.health.chunks(2).map(merged).collect();
        self.bin_width *= 2.0;
    }
}

impl Observer for Histograms {
    fn turn(&mut self, turn: usize, endings: Endings) {
        self.lengths.resize(self.lengths.len().max(turn + 1), Endings::default());
        self.lengths[turn].add(&endings);
    }

    fn survivor(&mut self, side: Side, hp: i64, chance: f64) {
        let above_least = (hp - 1) as f64;
        while above_least >= self.bin_width * MOST_BINS {
            self.double_bins();
        }
        let index = (above_least / self.bin_width) as usize;
        if index >= self.health.len() {
            self.health.resize(index + 1, HealthBin::default());
        }
        match side {
            Side::A => self.health[index].a += chance,
            Side::B => self.health[index].b += chance,
        }
    }
}

impl Roster {
    /// Of the first class against the second.
    pub fn outlook(&self) -> Result<Outlook, Problem> {
        let odds = self.odds()?;
        let duel = self.duel_of(Pair::FIRST);
        let mut histograms = Histograms::new(duel.fighters.a.hp.max(duel.fighters.b.hp));
        self.evaluator().observe(duel, &mut histograms).map_err(|failure| self.problem_of(failure, Pair::FIRST))?;
        let Histograms { lengths, health, bin_width } = histograms;
        Ok(Outlook { odds, lengths, health, bin_width: self.rules.points(bin_width) })
    }
}
