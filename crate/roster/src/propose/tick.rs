//! The length of a turn when time is in seconds. A fight rounds each cooldown up to whole ticks, so a tick that fits
//! them badly slows some classes more than others.

use duelab_duel::MOST_ROWS;
use duelab_input::Problem;

use crate::SheetCode;
use crate::cell::rounded;

/// A tick this long is always affordable. Times are in seconds.
pub(super) const USUAL_TICK: f64 = 0.05;
const ROUND_TICKS: [f64; 7] = [USUAL_TICK, 0.025, 0.02, 0.01, 0.005, 0.002, SHORTEST_TICK];
const SHORTEST_TICK: f64 = 0.001;
const LONGEST_TICK: f64 = 3600.0;
const MICROSECONDS: f64 = 1e6;
/// Dividing every cooldown is worth a shorter tick as long as the slowest fight takes no more rows than this.
const COMFORTABLE_ROWS: f64 = 700.0;
/// The shortest cooldown is tried as up to this many ticks.
const MOST_PARTS: u32 = 200;
/// A fight forgives this part of a tick.
const FORGIVEN: f64 = 1e-3;
/// As shares of a cooldown: what reading a rate to the millisecond may add, and what is too little to matter.
const PERFECT_FIT: f64 = 0.002;
const FAIR_FIT: f64 = 0.02;

struct Candidate {
    tick: f64,
    /// The largest share of a cooldown that rounding adds to it.
    error: f64,
}

impl Candidate {
    fn new(tick: f64, cooldowns: &[f64]) -> Self {
        let error = |cooldown: &f64| (cooldown / tick - FORGIVEN).ceil().max(1.0) * tick / cooldown - 1.0;
        Self { tick, error: cooldowns.iter().map(error).fold(0.0, f64::max) }
    }

    /// A tick that is no round number has to earn its place.
    fn fits(&self) -> bool {
        self.error <= if ROUND_TICKS.contains(&self.tick) { FAIR_FIT } else { PERFECT_FIT }
    }
}

/// `cooldowns` are above 0, distinct and in increasing order. `duration` is that of the slowest fight.
pub(super) fn tick_for(cooldowns: &[f64], duration: f64, notes: &mut Vec<Problem>) -> f64 {
    let shortest_for = |rows: f64| (duration / rows).clamp(SHORTEST_TICK, USUAL_TICK);
    let divisor = common_divisor(cooldowns).unwrap_or(USUAL_TICK).min(LONGEST_TICK);
    if divisor >= shortest_for(COMFORTABLE_ROWS) {
        notes.push(Problem::new(SheetCode::ProposedTick).with("seconds", divisor));
        return divisor;
    }

    let candidates = candidates(cooldowns, shortest_for(MOST_ROWS));
    let nearest = || candidates.iter().min_by(|a, b| a.error.total_cmp(&b.error));
    let best = candidates.iter().find(|candidate| candidate.fits()).or_else(nearest);
    let Some(&Candidate { tick, error }) = best else { return USUAL_TICK };
    let percent = rounded(100.0 * error, 1);
    let code = if percent == 0.0 { SheetCode::ProposedTick } else { SheetCode::ProposedShortestTick };
    notes.push(Problem::new(code).with("seconds", tick).with("percent", percent));
    tick
}

fn common_divisor(cooldowns: &[f64]) -> Option<f64> {
    let microseconds = cooldowns.iter().map(|cooldown| (cooldown * MICROSECONDS).round() as u64);
    microseconds.reduce(gcd).map(|divisor| divisor as f64 / MICROSECONDS)
}

fn gcd(a: u64, b: u64) -> u64 {
    if b == 0 { a } else { gcd(b, a % b) }
}

/// Round ticks, and those that come near to dividing the shortest cooldown, from the longest.
fn candidates(cooldowns: &[f64], shortest: f64) -> Vec<Candidate> {
    let first = cooldowns.first().copied().unwrap_or(USUAL_TICK);
    let parts = (1..=MOST_PARTS).map(|parts| stretched(first / f64::from(parts), cooldowns));
    let mut ticks: Vec<f64> =
        parts.chain(ROUND_TICKS).filter(|tick| (shortest..=LONGEST_TICK).contains(tick)).collect();
    ticks.sort_by(|a, b| b.total_cmp(a));
    ticks.into_iter().map(|tick| Candidate::new(tick, cooldowns)).collect()
}

/// The shortest tick with which no cooldown takes more ticks than it nearly does with `tick`.
fn stretched(tick: f64, cooldowns: &[f64]) -> f64 {
    let needed = cooldowns.iter().map(|cooldown| cooldown / (cooldown / tick).round());
    (needed.fold(0.0, f64::max) * MICROSECONDS).round() / MICROSECONDS
}
