//! Exact odds. No action depends on health, so the two fighters' fates are independent until one of them falls.

use duelab_input::Problem;

use crate::fighter::Fighter;
use crate::pass::{Level, MOST_WORK, Pass, Scratch, TooLarge};
use crate::rules::Rules;
use crate::simd::Real;
use crate::{DuelCode, Roster, Ties, output};

output! {
    /// For the first fighter. All but the duration are fractions.
    pub struct Odds {
        pub win: f64,
        pub loss: f64,
        pub double_ko: f64,
        pub timeout: f64,
        /// In turns, or in seconds where the rules count them.
        pub mean_duration: f64,
        /// The expected share of its health that the first keeps, minus the second's.
        pub hp_edge: f64,
        /// In percent. A fight that neither wins counts for half.
        pub win_rate: f64,
    }
}

/// How the fights of a pair end, on average.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Tally {
    /// The chance that each side falls on a turn when the other does not, and that both do.
    alone: [f64; 2],
    together: f64,
    pub timeout: f64,
    /// The rows with both alive.
    pub rows: f64,
    pub first_blow: Option<usize>,
    /// Each side's expected health at the end when both blows land, and when it strikes first.
    left: [f64; 2],
    left_if_first: [f64; 2],
}

impl Tally {
    /// Plays the passes as far as needed. `passes[side]` must have been started for that side.
    pub fn new<T: Real>(
        mut passes: [&mut Pass<T>; 2],
        [a, b]: [&Fighter; 2],
        rules: &Rules,
        scratch: &mut Scratch<T>,
    ) -> Result<Self, TooLarge> {
        let mut tally = Self { rows: 1.0, timeout: 1.0, ..Self::default() };
        let mut before: [Level; 2] = [passes[0].levels[0], passes[1].levels[0]];
        let mut row = 0;
        while row < rules.turns && tally.timeout > T::NEGLIGIBLE {
            row += 1;
            for (pass, pair) in passes.iter_mut().zip([[a, b], [b, a]]) {
                if pass.levels.len() <= row {
                    pass.advance(pair, rules, scratch)?;
                }
            }
            let now = [passes[0].levels[row], passes[1].levels[row]];
            let falls = [before[0].alive - now[0].alive, before[1].alive - now[1].alive];
            for (side, other) in [(0, 1), (1, 0)] {
                tally.alone[other] += falls[other] * now[side].alive;
                tally.left[side] += falls[other] * now[side].health;
                tally.left_if_first[side] += falls[other] * now[side].spared;
            }
            tally.together += falls[0] * falls[1];
            tally.timeout = now[0].alive * now[1].alive;
            tally.rows += tally.timeout;
            before = now;
        }
        for (side, other) in [(0, 1), (1, 0)] {
            tally.left[side] += before[other].alive * before[side].health;
            tally.left_if_first[side] += before[other].alive * before[side].health;
        }
        tally.timeout = if row < rules.turns { 0.0 } else { tally.timeout };
        tally.first_blow = passes.iter().filter_map(|pass| pass.first_blow).filter(|&first| first < row).min();
        scratch.work += 8.0 * row as f64;
        Ok(tally)
    }

    /// Each side's expected health at the end, when the side at `first` is seated first.
    pub fn left(&self, first: usize, rules: &Rules) -> [f64; 2] {
        [0, 1].map(
            |side| {
                if rules.ties == Ties::First && side == first { self.left_if_first[side] } else { self.left[side] }
            },
        )
    }

    /// The expected share of its health that each side keeps, over both seatings.
    pub fn kept(&self, pair: [&Fighter; 2], rules: &Rules) -> [f64; 2] {
        [0, 1].map(|side| (self.left(0, rules)[side] + self.left(1, rules)[side]) / 2.0 / pair[side].hp as f64)
    }

    /// In percent, over both seatings: what the first seat gains in one, it loses in the other.
    pub fn win_rate(&self) -> f64 {
        (50.0 + 50.0 * (self.alone[1] - self.alone[0])).clamp(0.0, 100.0)
    }

    fn odds(&self, [a, b]: [&Fighter; 2], rules: &Rules) -> Odds {
        let [left_a, left_b] = self.left(0, rules);
        let double_ko = if rules.ties == Ties::First { 0.0 } else { self.together };
        let win = (self.alone[1] + (self.together - double_ko)).min(1.0);
        let loss = self.alone[0].min(1.0);
        Odds {
            win,
            loss,
            win_rate: 50.0 + 50.0 * (win - loss),
            double_ko,
            timeout: self.timeout,
            mean_duration: rules.time(self.rows),
            hp_edge: left_a / a.hp as f64 - left_b / b.hp as f64,
        }
    }
}

/// Works out tallies in full precision, reusing its memory.
#[derive(Default)]
pub(crate) struct Referee {
    pub passes: [Pass<f64>; 2],
    pub scratch: Scratch<f64>,
}

impl Referee {
    pub fn start(&mut self, [a, b]: [&Fighter; 2], rules: &Rules) {
        self.passes[0].start([a, b], rules, &mut self.scratch);
        self.passes[1].start([b, a], rules, &mut self.scratch);
    }

    pub fn tally(&mut self, roster: &Roster, pair: [usize; 2]) -> Result<Tally, Problem> {
        self.start(roster.pair(pair), &roster.rules);
        let tally = Tally::new(self.passes.each_mut(), roster.pair(pair), &roster.rules, &mut self.scratch);
        tally.map_err(|TooLarge| roster.too_large(pair))
    }

    pub fn take_work(&mut self) -> f64 {
        std::mem::take(&mut self.scratch.work)
    }
}

impl Roster {
    /// The odds of the first class against the second.
    pub fn odds(&self) -> Result<Odds, Problem> {
        Ok(Referee::default().tally(self, [0, 1])?.odds(self.pair([0, 1]), &self.rules))
    }

    pub(crate) fn too_large(&self, [a, b]: [usize; 2]) -> Problem {
        let problem = Problem::new(DuelCode::FightTooLarge).with("max", MOST_WORK / 1e6);
        problem.with("a", self.classes[a].name.as_str()).with("b", self.classes[b].name.as_str())
    }
}
