//! The distribution of one fighter's health, turn by turn, were the other never to fall.
//!
//! It is a window of chances over evenly spaced health values. Each blow convolves it.
//! Negligible tails are dropped, and turns are played only when they are asked for.

use std::ops::Range;

use super::simd::{BLOCK, LANES, Moments, Real, Tap, convolve, moments};
use super::{MOST_WORK, TooLarge};
use crate::combat::{Duel, Fighter, Outcome, Timeline};
use crate::side::Side;

/// The most cells that a window may have.
const WIDEST: i64 = 4_000_000;

// What each part of the work takes, in about nanoseconds.
const WORK_PER_START: f64 = 100.0;
const WORK_PER_TAP: f64 = 15.0;
const WORK_PER_TURN: f64 = 25.0;
/// How many bytes of chances are multiplied in a nanosecond.
const BYTES_PER_WORK: f64 = 24.0;
// What a convolution takes beyond its products, in multiplications.
const OVERHEAD_PER_BLOW: f64 = 160.0;
const OVERHEAD_PER_CELL: f64 = 4.0;

/// How a fighter stands on one row.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Survival {
    /// The chance that it is alive.
    pub alive: f64,
    /// Its expected health in units, the dead counting for 0.
    pub hp: f64,
    /// The same, had the blows of the last turn been spared.
    pub hp_if_spared: f64,
}

impl Survival {
    pub fn unharmed(fighter: &Fighter) -> Self {
        Self { alive: 1.0, hp: fighter.hp as f64, hp_if_spared: fighter.hp as f64 }
    }
}

/// Room that distributions share.
#[derive(Default)]
pub(super) struct Scratch<T> {
    cells: Vec<T>,
    /// The outcomes of each action of the attacker.
    outcomes: Vec<Vec<Outcome>>,
    /// In about nanoseconds, since it was last taken.
    pub work: f64,
}

/// What a blow of one action does to the window.
#[derive(Clone)]
struct Kernel {
    least_damage: i64,
    /// Where its taps are among all the taps.
    taps: Range<usize>,
}

/// It is of the side that is seated first in the duel that it is given.
#[derive(Clone, Default)]
pub(super) struct HealthDistribution<T> {
    /// The row from which the fighter is first struck.
    pub first_blow: Option<usize>,
    /// What the fighter healed on the last turn played.
    pub last_heal: i64,
    /// For each row played, from the first.
    survivals: Vec<Survival>,
    timeline: Timeline,
    /// One for each action of the attacker.
    kernels: Vec<Kernel>,
    taps: Vec<Tap<T>>,
    /// Cell `start + i`, for `i` below `length`, is the chance of `top − i × stride` health.
    /// There is room for a block of zeros on either side.
    cells: Vec<T>,
    start: usize,
    length: usize,
    top: i64,
    stride: i64,
    multiplications: f64,
}

impl<T: Real> HealthDistribution<T> {
    /// Goes back to the first row, of another duel.
    pub fn start(&mut self, duel: Duel, scratch: &mut Scratch<T>) {
        let actions = duel.fighters.b.actions.len();
        if scratch.outcomes.len() < actions {
            scratch.outcomes.resize(actions, Vec::new());
        }
        let outcomes = &mut scratch.outcomes[..actions];
        for (action, outcomes) in outcomes.iter_mut().enumerate() {
            duel.blow(Side::B, action).list_outcomes(outcomes);
        }
        self.stride = widest_stride(duel, outcomes);
        self.make_kernels(outcomes);
        if self.cells.len() < 3 * BLOCK {
            self.cells.resize(3 * BLOCK, T::default());
        }
        self.cells[BLOCK] = T::of(1.0);
        self.start = BLOCK;
        self.length = 1;
        self.top = duel.fighters.a.hp;
        self.multiplications = 0.0;
        self.first_blow = None;
        self.timeline = Timeline::new(duel);
        self.survivals.clear();
        self.survivals.push(Survival::unharmed(duel.fighters.a));
        scratch.work += WORK_PER_START + WORK_PER_TAP * self.taps.len() as f64;
    }

    fn make_kernels(&mut self, outcomes: &[Vec<Outcome>]) {
        let stride = self.stride;
        self.kernels.clear();
        self.taps.clear();
        for outcomes in outcomes {
            let least_damage = outcomes[0].damage;
            let first_tap = self.taps.len();
            self.taps.extend(outcomes.iter().map(|outcome| {
                let shift = in_strides(outcome.damage - least_damage, stride).min(WIDEST + 1);
                Tap { shift: shift as usize, chance: T::of(outcome.chance) }
            }));
            self.kernels.push(Kernel { least_damage, taps: first_tap..self.taps.len() });
        }
    }

    pub fn is_started(&self) -> bool {
        !self.survivals.is_empty()
    }

    /// How the fighter stands on a row, which is at most one past those asked for so far.
    #[inline(always)]
    pub fn survival(&mut self, row: usize, duel: Duel, scratch: &mut Scratch<T>) -> Result<Survival, TooLarge> {
        if row == self.survivals.len() {
            self.play_turn(duel, scratch)?;
        }
        Ok(self.survivals[row])
    }

    /// Each health that the fighter may have on the last row played, from the highest down, with its chance.
    pub fn chances(&self) -> impl Iterator<Item = (i64, f64)> {
        let cells = self.cells[self.start..][..self.length].iter();
        cells.enumerate().map(|(index, &chance)| (self.top - index as i64 * self.stride, chance.into()))
    }

    /// In bytes.
    pub fn size(&self) -> usize {
        self.cells.capacity() * size_of::<T>()
            + self.taps.capacity() * size_of::<Tap<T>>()
            + self.survivals.capacity() * size_of::<Survival>()
    }

    fn play_turn(&mut self, duel: Duel, scratch: &mut Scratch<T>) -> Result<(), TooLarge> {
        let turn = self.timeline.turn;
        let moves = self.timeline.play(duel);
        let cap = duel.hp_cap(Side::A);
        let mut survival = self.survivals[turn];
        self.last_heal = moves.a.heal;
        self.top += moves.a.heal;
        survival.hp += survival.alive * moves.a.heal as f64;
        if self.top > cap {
            survival.hp -= self.expected_excess(cap);
        }
        survival.hp_if_spared = survival.hp;

        let actions = &duel.fighters.b.actions;
        let attack = moves.b.action.filter(|&action| actions[action].strikes_a_blow() && self.length > 0);
        let multiplied_before = self.multiplications;
        if let Some(action) = attack {
            self.first_blow.get_or_insert(turn);
            for _ in 0..actions[action].strikes {
                self.strike(action, &mut scratch.cells)?;
            }
        }
        self.merge_above(cap);
        if attack.is_some() {
            let Moments { total, depth } = self.moments();
            survival.alive = total.min(survival.alive);
            survival.hp = (total * self.top as f64 - depth * self.stride as f64).max(0.0);
        }
        self.survivals.push(survival);
        let bytes = (self.multiplications - multiplied_before) * size_of::<T>() as f64;
        scratch.work += WORK_PER_TURN + bytes / BYTES_PER_WORK;
        Ok(())
    }

    /// The expected health above `cap`.
    fn expected_excess(&self, cap: i64) -> f64 {
        self.chances().take_while(|(hp, _)| *hp > cap).map(|(hp, chance)| (hp - cap) as f64 * chance).sum()
    }

    fn moments(&mut self) -> Moments {
        let window = &mut self.cells[self.start..];
        window[self.length..][..LANES].copy_from_slice(&[T::default(); LANES]);
        moments(&window[..self.length.next_multiple_of(LANES)])
    }

    /// Takes one blow. The new cells are written to `spare`, which gets the old ones in exchange.
    fn strike(&mut self, action: usize, spare: &mut Vec<T>) -> Result<(), TooLarge> {
        let kernel = &self.kernels[action];
        let taps = &self.taps[kernel.taps.clone()];
        self.top -= kernel.least_damage;
        if self.top <= 0 || self.length == 0 {
            self.length = 0;
            return Ok(());
        }
        let living_cells = in_strides(self.top - 1, self.stride) + 1;
        let reached_cells = self.length + taps[taps.len() - 1].shift;
        let length = living_cells.min(reached_cells as i64) as usize;
        if taps.len() == 1 {
            self.length = length;
            return Ok(());
        }
        let products = (self.length + BLOCK).min(length) as f64 * taps.len() as f64;
        self.multiplications += OVERHEAD_PER_BLOW + OVERHEAD_PER_CELL * length as f64 + products;
        if length as i64 > WIDEST || self.multiplications > MOST_WORK {
            return Err(TooLarge);
        }
        if spare.len() < length + 3 * BLOCK {
            spare.resize(length + 3 * BLOCK, T::default());
        }
        let padded = &mut self.cells[self.start - BLOCK..self.start + self.length + BLOCK];
        padded[..BLOCK].copy_from_slice(&[T::default(); BLOCK]);
        padded[BLOCK + self.length..][..BLOCK].copy_from_slice(&[T::default(); BLOCK]);
        convolve(padded, taps, &mut spare[BLOCK..][..length.next_multiple_of(BLOCK)]);
        std::mem::swap(&mut self.cells, spare);
        self.start = BLOCK;
        self.length = length;
        self.drop_tails();
        Ok(())
    }

    fn drop_tails(&mut self) {
        let window = &self.cells[self.start..][..self.length];
        let highest = count_negligible(window.iter());
        let lowest = count_negligible(window[highest..].iter().rev());
        self.start += highest;
        self.length -= highest + lowest;
        self.top -= highest as i64 * self.stride;
    }

    /// Moves every chance above `cap` onto it.
    fn merge_above(&mut self, cap: i64) {
        if self.top > cap && self.length > 0 {
            let above = in_strides(self.top - cap, self.stride).min(self.length as i64 - 1) as usize;
            let merged = self.cells[self.start..][..=above].iter().fold(T::default(), |sum, &chance| sum + chance);
            self.start += above;
            self.length -= above;
            self.top = cap;
            self.cells[self.start] = merged;
        }
    }
}

/// The widest spacing on which every health that the first fighter can have still falls.
fn widest_stride(duel: Duel, outcomes: &[Vec<Outcome>]) -> i64 {
    let fighter = duel.fighters.a;
    let heals = fighter.actions.iter().fold(fighter.heal, |all, action| gcd(all, action.heal));
    // Healing up to a cap merges cells, so then every amount has to fall on the stride, not only their differences.
    let is_capped = !duel.rules.overheal && heals > 0;
    let mut stride = if is_capped { heals } else { 0 };
    for outcomes in outcomes {
        let offset = if is_capped { 0 } else { outcomes[0].damage };
        for outcome in outcomes {
            stride = gcd(stride, outcome.damage - offset);
            if stride == 1 {
                return 1;
            }
        }
    }
    stride.max(1)
}

fn gcd(a: i64, b: i64) -> i64 {
    if b == 0 { a } else { gcd(b, a % b) }
}

/// A division is slow, and the stride is nearly always 1.
#[inline(always)]
fn in_strides(hp: i64, stride: i64) -> i64 {
    if stride <= 1 { hp } else { hp / stride }
}

/// How many of the first cells add up to a chance that can be dropped.
#[inline(always)]
fn count_negligible<'a, T: Real + 'a>(cells: impl Iterator<Item = &'a T>) -> usize {
    let mut sum = 0.0;
    let mut count = 0;
    for &cell in cells {
        sum += cell.into();
        if sum >= T::NEGLIGIBLE {
            break;
        }
        count += 1;
    }
    count
}
