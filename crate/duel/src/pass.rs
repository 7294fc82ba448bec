//! The distribution of one fighter's health, turn by turn.
//!
//! It is a window of chances over evenly spaced health values. Each blow convolves it.
//! Negligible tails are dropped, and turns are played only when they are asked for.

use std::ops::Range;

use crate::blow::Blow;
use crate::fighter::Fighter;
use crate::rules::Rules;
use crate::simd::{BLOCK, Real, convolve, moments};
use crate::timeline::Timeline;

/// In multiplications: about a tenth of a second.
pub(crate) const MOST_WORK: f64 = 3e8;
const WIDEST: i64 = 4_000_000;

#[derive(Clone, Copy, Debug)]
pub(crate) struct TooLarge;

/// One row of a fighter's fate, were the other never to fall.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Level {
    pub alive: f64,
    /// Expected health, the dead counting for 0.
    pub health: f64,
    /// The same, had this turn's blows been spared.
    pub spared: f64,
}

/// Room that passes share.
#[derive(Default)]
pub(crate) struct Scratch<T> {
    cells: Vec<T>,
    outcomes: Vec<(i64, f64)>,
    /// In about nanoseconds, since it was last taken.
    pub work: f64,
}

#[derive(Clone, Default)]
pub(crate) struct Pass<T> {
    /// From the first row. Empty until the pass is started.
    pub levels: Vec<Level>,
    /// The row from which the fighter is first struck.
    pub first_blow: Option<usize>,
    pub last_heal: i64,
    timeline: Timeline,
    /// For each action of the attacker, its least damage and its taps.
    kernels: Vec<(i64, Range<usize>)>,
    /// A shift of the window, with its chance.
    taps: Vec<(usize, T)>,
    /// Cell `start + i` is the chance of `top − i × stride` health. A block of zeros lies on either side.
    cells: Vec<T>,
    start: usize,
    length: usize,
    top: i64,
    stride: i64,
    work: f64,
}

fn gcd(a: i64, b: i64) -> i64 {
    if b == 0 { a } else { gcd(b, a % b) }
}

impl<T: Real> Pass<T> {
    pub fn start(&mut self, [fighter, attacker]: [&Fighter; 2], rules: &Rules, scratch: &mut Scratch<T>) {
        let outcomes = &mut scratch.outcomes;
        outcomes.clear();
        self.kernels.clear();
        // Healing up to a cap merges cells, so then every value has to fall on the stride, not only their differences.
        let heals = fighter.actions.iter().fold(fighter.heal, |all, action| gcd(all, action.heal));
        let is_capped = !rules.overheal && heals > 0;
        let mut stride = if is_capped { heals } else { 0 };
        for action in &attacker.actions {
            let from = outcomes.len();
            Blow::new(action, attacker, fighter, rules).outcomes(outcomes);
            let least = outcomes[from].0;
            for &(damage, _) in &outcomes[from..] {
                stride = if stride == 1 { 1 } else { gcd(stride, if is_capped { damage } else { damage - least }) };
            }
            self.kernels.push((least, from..outcomes.len()));
        }
        self.stride = stride.max(1);
        self.taps.clear();
        for (least, range) in &self.kernels {
            let shift =
                |damage: i64| if stride <= 1 { damage - least } else { (damage - least) / stride }.min(WIDEST + 1);
            self.taps.extend(
                outcomes[range.clone()].iter().map(|&(damage, chance)| (shift(damage) as usize, T::of(chance))),
            );
        }
        if self.cells.len() < 3 * BLOCK {
            self.cells.resize(3 * BLOCK, T::default());
        }
        self.cells[BLOCK] = T::of(1.0);
        (self.start, self.length, self.top, self.work, self.first_blow) = (BLOCK, 1, fighter.hp, 0.0, None);
        self.timeline = Timeline::new([fighter, attacker], rules);
        self.levels.clear();
        self.levels.push(Level { alive: 1.0, health: fighter.hp as f64, spared: fighter.hp as f64 });
        scratch.work += 100.0 + 15.0 * self.taps.len() as f64;
    }

    /// Each health that the fighter may have on the last row played, with its chance.
    pub fn window(&self) -> impl Iterator<Item = (i64, f64)> {
        let cells = self.cells[self.start..][..self.length].iter();
        cells.enumerate().map(|(index, &chance)| (self.top - index as i64 * self.stride, chance.into()))
    }

    /// In bytes.
    pub fn size(&self) -> usize {
        (self.cells.capacity() + 2 * self.taps.capacity()) * size_of::<T>()
            + self.levels.capacity() * size_of::<Level>()
    }

    /// Plays one more turn.
    pub fn advance(&mut self, pair: [&Fighter; 2], rules: &Rules, scratch: &mut Scratch<T>) -> Result<(), TooLarge> {
        let mut level = self.levels[self.timeline.turn];
        let [own, other] = self.timeline.play(pair, rules);
        let cap = if rules.overheal { i64::MAX } else { pair[0].hp };
        (self.top, self.last_heal) = (self.top + own.heal, own.heal);
        level.health += level.alive * own.heal as f64;
        if self.top > cap {
            level.health -= self
                .window()
                .take_while(|(hp, _)| *hp > cap)
                .map(|(hp, chance)| (hp - cap) as f64 * chance)
                .sum::<f64>();
        }
        level.spared = level.health;
        let attack = other.action.filter(|&index| pair[1].actions[index].strikes_a_blow() && self.length > 0);
        let work = self.work;
        if let Some(index) = attack {
            self.first_blow = self.first_blow.or(Some(self.timeline.turn - 1));
            for _ in 0..pair[1].actions[index].strikes {
                self.strike(index, &mut scratch.cells)?;
            }
        }
        self.cap(cap);
        if attack.is_some() {
            self.cells[self.start + self.length..][..4].copy_from_slice(&[T::default(); 4]);
            let (alive, depth) = moments(&self.cells[self.start..][..self.length.next_multiple_of(4)]);
            level.alive = alive.min(level.alive);
            level.health = (alive * self.top as f64 - depth * self.stride as f64).max(0.0);
        }
        self.levels.push(level);
        scratch.work += 25.0 + (self.work - work) * size_of::<T>() as f64 / 24.0;
        Ok(())
    }

    fn strike(&mut self, action: usize, next: &mut Vec<T>) -> Result<(), TooLarge> {
        let (least, taps) = &self.kernels[action];
        let taps = &self.taps[taps.clone()];
        self.top -= least;
        if self.top <= 0 || self.length == 0 {
            self.length = 0;
            return Ok(());
        }
        let living = if self.stride == 1 { self.top } else { (self.top + self.stride - 1) / self.stride };
        let length = living.min((self.length + taps[taps.len() - 1].0) as i64);
        if taps.len() == 1 {
            self.length = length as usize;
            return Ok(());
        }
        self.work +=
            (length + 40) as f64 * 4.0 + ((self.length + BLOCK).min(length as usize) as f64) * taps.len() as f64;
        if length > WIDEST || self.work > MOST_WORK {
            return Err(TooLarge);
        }
        let length = length as usize;
        if next.len() < length + 3 * BLOCK {
            next.resize(length + 3 * BLOCK, T::default());
        }
        let padded = &mut self.cells[self.start - BLOCK..self.start + self.length + BLOCK];
        padded[..BLOCK].copy_from_slice(&[T::default(); BLOCK]);
        padded[BLOCK + self.length..][..BLOCK].copy_from_slice(&[T::default(); BLOCK]);
        convolve(padded, taps, &mut next[BLOCK..][..length.next_multiple_of(BLOCK)]);
        std::mem::swap(&mut self.cells, next);
        let window = &self.cells[BLOCK..][..length];
        let head = negligible(length, |index| window[index].into(), T::NEGLIGIBLE);
        self.length =
            length - head - negligible(length - head, |index| window[length - 1 - index].into(), T::NEGLIGIBLE);
        (self.start, self.top) = (BLOCK + head, self.top - head as i64 * self.stride);
        Ok(())
    }

    /// Moves every chance above `cap` onto it.
    fn cap(&mut self, cap: i64) {
        if self.top > cap && self.length > 0 {
            let above = ((self.top - cap) / self.stride).min(self.length as i64 - 1) as usize;
            let merged = self.cells[self.start..][..=above].iter().fold(T::default(), |sum, &chance| sum + chance);
            (self.start, self.length, self.top) = (self.start + above, self.length - above, cap);
            self.cells[self.start] = merged;
        }
    }
}

/// How many of the first cells add up to less than `enough`.
#[inline(always)]
fn negligible(length: usize, cell: impl Fn(usize) -> f64, enough: f64) -> usize {
    let mut sum = 0.0;
    for index in 0..length {
        sum += cell(index);
        if sum >= enough {
            return index;
        }
    }
    length
}
