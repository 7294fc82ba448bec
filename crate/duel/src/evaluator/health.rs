//! The distribution of one fighter's health, turn by turn, were the other never to fall.
//!
//! It is a window of chances over evenly spaced health values. Each blow convolves it.
//! Negligible tails are dropped, and turns are played only when they are asked for.

use super::kernel::{Kernels, WIDEST, in_strides};
use super::precision::Precision;
use super::simd::{BLOCK, LANES, Moments, Real, Tap, convolve, moments, sum_along};
use super::{Failure, MOST_WORK};
use crate::combat::{Duel, Fighter, Outcome, Timeline};
use crate::side::Side;

/// The density of coarse cells at 0 health is judged from at least this many on each side.
const CELLS_WATCHED: f64 = 2.0;
/// Far tails are where coarse cells are least faithful, and their density says too little of that.
const LEAST_DOUBT: f64 = 5e-5;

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
    /// How wrong a coarse unit may have made `alive`.
    pub doubt: f64,
}

impl Survival {
    pub fn unharmed(fighter: &Fighter) -> Self {
        Self { alive: 1.0, hp: fighter.hp as f64, hp_if_spared: fighter.hp as f64, doubt: 0.0 }
    }
}

/// Room that distributions share.
pub(super) struct Scratch<T> {
    pub precision: Precision,
    cells: Vec<T>,
    /// The outcomes of each action of the attacker.
    outcomes: Vec<Vec<Outcome>>,
    /// In about nanoseconds, since it was last taken.
    pub work: f64,
}

impl<T> Scratch<T> {
    pub fn new(precision: Precision) -> Self {
        Self { precision, cells: Vec::new(), outcomes: Vec::new(), work: 0.0 }
    }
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
    kernels: Kernels<T>,
    /// Cell `start + i`, for `i` below `length`, is the chance of `top − i × stride` health.
    /// There is room for a block of zeros on either side.
    cells: Vec<T>,
    start: usize,
    length: usize,
    top: i64,
    multiplications: f64,
}

impl<T: Real> HealthDistribution<T> {
    /// Goes back to the first row, of another duel.
    pub fn start(&mut self, duel: Duel, scratch: &mut Scratch<T>) {
        let actions = duel.fighters.b.actions.len();
        if scratch.outcomes.len() < actions {
            scratch.outcomes.resize(actions, Vec::new());
        }
        self.kernels.make(duel, &scratch.precision, &mut scratch.outcomes[..actions]);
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
        scratch.work += WORK_PER_START + WORK_PER_TAP * self.kernels.taps.len() as f64;
    }

    pub fn is_started(&self) -> bool {
        !self.survivals.is_empty()
    }

    /// How the fighter stands on a row, which is at most one past those asked for so far.
    #[inline(always)]
    pub fn survival(&mut self, row: usize, duel: Duel, scratch: &mut Scratch<T>) -> Result<Survival, Failure> {
        if row == self.survivals.len() {
            self.play_turn(duel, scratch)?;
        }
        Ok(self.survivals[row])
    }

    /// Each health that the fighter may have on the last row played, from the highest down, with its chance.
    pub fn chances(&self) -> impl Iterator<Item = (i64, f64)> {
        let cells = self.cells[self.start..][..self.length].iter();
        cells
            .enumerate()
            .map(|(index, &chance)| (self.top - index as i64 * self.kernels.stride, chance.into().max(0.0)))
    }

    /// In bytes.
    pub fn size(&self) -> usize {
        self.cells.capacity() * size_of::<T>()
            + self.kernels.taps.capacity() * size_of::<Tap<T>>()
            + self.survivals.capacity() * size_of::<Survival>()
    }

    fn play_turn(&mut self, duel: Duel, scratch: &mut Scratch<T>) -> Result<(), Failure> {
        let turn = self.timeline.turn;
        let moves = self.timeline.play(duel);
        let cap = duel.hp_cap(Side::A);
        let mut survival = self.survivals[turn];
        self.last_heal = moves.a.heal;
        // Where fighters take turns, healing is capped before the blows or comes after them.
        let heals_last = duel.first == Some(Side::B);
        if !heals_last {
            self.heal(&mut survival, cap);
        }
        if duel.first.is_some() {
            self.merge_above(cap);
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
            let Edge { fallen, doubt } = self.kernels.doubt.map_or(Edge::default(), |reach| self.cut_at_zero(reach));
            let Moments { total, depth } = self.moments();
            survival.alive = (total - fallen).clamp(0.0, survival.alive);
            survival.doubt = doubt;
            survival.hp = (total * self.top as f64 - depth * self.kernels.stride as f64).max(0.0);
        }
        if heals_last {
            self.heal(&mut survival, cap);
            self.merge_above(cap);
        }
        self.survivals.push(survival);
        let bytes = (self.multiplications - multiplied_before) * size_of::<T>() as f64;
        scratch.work += WORK_PER_TURN + bytes / BYTES_PER_WORK;
        Ok(())
    }

    /// The cells may be left above `cap`, and the survival never is.
    #[inline(always)]
    fn heal(&mut self, survival: &mut Survival, cap: i64) {
        self.top += self.last_heal;
        survival.hp += survival.alive * self.last_heal as f64;
        if self.top > cap {
            survival.hp -= self.expected_excess(cap);
        }
    }

    /// The expected health above `cap`.
    fn expected_excess(&self, cap: i64) -> f64 {
        self.chances().take_while(|(hp, _)| *hp > cap).map(|(hp, chance)| (hp - cap) as f64 * chance).sum()
    }

    /// Drops the coarse cells that lie wholly below 1 health. `reach` is the doubt, in cells.
    fn cut_at_zero(&mut self, reach: f64) -> Edge {
        let cells = &self.cells[self.start..][..self.length];
        // On this scale, the cell `i` covers `i..i + 1`.
        let zero = (self.top as f64 - 0.5) / self.kernels.stride as f64 + 0.5;
        let chance_between = |from: f64, to: f64| -> f64 {
            let covered = cells.iter().enumerate().take(to.ceil() as usize).skip(from as usize);
            covered.map(|(index, &cell)| cell.into() * (to.min(index as f64 + 1.0) - from.max(index as f64))).sum()
        };
        let watched = reach.max(CELLS_WATCHED);
        let doubt = LEAST_DOUBT + chance_between(zero - watched, zero + watched) * reach / watched;
        let edge = Edge { fallen: chance_between(zero, zero.ceil()), doubt };
        self.length = self.length.min(zero.ceil() as usize);
        edge
    }

    fn moments(&mut self) -> Moments {
        let window = &mut self.cells[self.start..];
        window[self.length..][..LANES].copy_from_slice(&[T::default(); LANES]);
        moments(&window[..self.length.next_multiple_of(LANES)])
    }

    /// Takes one blow. The new cells are written to `spare`, which gets the old ones in exchange.
    fn strike(&mut self, action: usize, spare: &mut Vec<T>) -> Result<(), Failure> {
        let kernel = &self.kernels.list[action];
        let taps = &self.kernels.taps[kernel.taps.clone()];
        // Coarse cells near 0 are kept until the end of the turn, which measures the doubt on them.
        let lowest =
            self.kernels.doubt.map_or(1, |reach| -((reach.max(CELLS_WATCHED) + 1.0) as i64) * self.kernels.stride);
        self.top -= kernel.least_damage;
        if self.top < lowest || self.length == 0 {
            self.length = 0;
            return Ok(());
        }
        let living_cells = in_strides(self.top - lowest, self.kernels.stride) + 1;
        let reached_cells = self.length + kernel.reach;
        let length = living_cells.min(reached_cells as i64) as usize;
        if taps.len() == 1 {
            self.length = length;
            return Ok(());
        }
        let products = (self.length + BLOCK).min(length) as f64 * taps.len() as f64;
        self.multiplications += OVERHEAD_PER_BLOW + OVERHEAD_PER_CELL * length as f64 + products;
        if length as i64 > WIDEST || self.multiplications > MOST_WORK {
            return Err(Failure::TooLarge);
        }
        if spare.len() < length + 3 * BLOCK {
            spare.resize(length + 3 * BLOCK, T::default());
        }
        let padded = &mut self.cells[self.start - BLOCK..self.start + self.length + BLOCK];
        padded[..BLOCK].copy_from_slice(&[T::default(); BLOCK]);
        padded[BLOCK + self.length..][..BLOCK].copy_from_slice(&[T::default(); BLOCK]);
        convolve(padded, taps, &mut spare[BLOCK..][..length.next_multiple_of(BLOCK)]);
        if let Some(period) = kernel.period {
            sum_along(&mut spare[BLOCK..][..length], period);
        }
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
        self.top -= highest as i64 * self.kernels.stride;
    }

    /// Moves every chance above `cap` onto it.
    fn merge_above(&mut self, cap: i64) {
        if self.top <= cap || self.length == 0 {
            return;
        }
        let excess = self.top - cap;
        let strides = in_strides(excess, self.kernels.stride);
        let above = strides.min(self.length as i64 - 1) as usize;
        let merged = self.cells[self.start..][..=above].iter().fold(T::default(), |sum, &chance| sum + chance);
        self.start += above;
        self.length -= above;
        self.top = cap;
        self.cells[self.start] = merged;
        let misfit = excess - strides * self.kernels.stride;
        if misfit > 0 {
            self.raise_below_top(misfit as f64 / self.kernels.stride as f64);
        }
    }

    /// Raises every health but the highest by a share of a cell. Only coarse cells can lie off the cap like this.
    fn raise_below_top(&mut self, share: f64) {
        let cells = &mut self.cells[self.start..][..self.length];
        for index in 1..cells.len() {
            let chance: f64 = cells[index].into();
            cells[index - 1] = cells[index - 1] + T::of(chance * share);
            cells[index] = T::of(chance * (1.0 - share));
        }
    }
}

/// What lies around 0 health, in a distribution of coarse cells.
#[derive(Default)]
struct Edge {
    /// The part of the last cell that has fallen.
    fallen: f64,
    /// The chance that may be on the wrong side.
    doubt: f64,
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
