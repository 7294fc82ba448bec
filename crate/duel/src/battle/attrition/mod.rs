//! Exact odds for armies that only strike, all at once, and that fall in the order of their lists, as in a board game.
//!
//! One number then says how far each side is worn down, and what a side suffers in a turn depends only on who of the
//! other still stands.

mod track;

use duelab_search::Meter;

use super::arsenal::Arsenal;
use super::clash::Played;
use super::lineup::Battlefield;
use super::tally::Tally;
use super::{NEGLIGIBLE, Targeting};
use crate::evaluator::add_scaled;
use crate::side::{BySide, Side};
use crate::{FightOutcome, Ties};
use track::{Spread, Track, Volleys};

const MOST_CELLS: usize = 2_000_000;
/// A flow of chance below this is dropped.
const LEAST_FLOW: f64 = 1e-18;
// In about nanoseconds.
const WORK_PER_MULTIPLICATION: f64 = 0.4;
const WORK_PER_RUN: f64 = 6.0;
/// It gives up on a turn that takes more than this share of all the work that it may do.
const SHARE_OF_ONE_TURN: f64 = 0.25;

struct Attrition<'a> {
    field: &'a Battlefield<'a>,
    tracks: BySide<Track>,
    /// Those that each side suffers.
    volleys: BySide<Volleys>,
}

/// The chance of each pair of stages: a row for each of the first side's, and a cell for each of the second's.
type Grid = Vec<Vec<f64>>;

/// Gives none if the battle is of another kind, or would take more than `most_work`.
pub(super) async fn exact_tally(field: &Battlefield<'_>, most_work: f64, meter: &Meter) -> Played<Option<Tally>> {
    let Some(attrition) = Attrition::new(field)? else { return Ok(None) };
    meter.work((attrition.volleys.a.work + attrition.volleys.b.work) as f64 * WORK_PER_MULTIPLICATION).await;
    Ok(attrition.run(most_work, meter).await)
}

impl<'a> Attrition<'a> {
    fn new(field: &'a Battlefield<'a>) -> Played<Option<Self>> {
        let is_plain = !field.has_order() && !field.has_places() && field.rules.ties == Ties::Both;
        if !is_plain || !field.kinds.iter().all(|kind| field.only_strikes(kind)) {
            return Ok(None);
        }
        let arsenal = &mut Arsenal::new(field);
        let Some((a, b)) = Track::new(field, Side::A, arsenal)?.zip(Track::new(field, Side::B, arsenal)?) else {
            return Ok(None);
        };
        let tracks = BySide { a, b };
        let falls_in_order = |side: Side| falls_in_order(field, side, &tracks[side]);
        if !Side::BOTH.into_iter().all(falls_in_order) || tracks.a.stages.len() * tracks.b.stages.len() > MOST_CELLS {
            return Ok(None);
        }
        let Some(a) = Volleys::new(field, Side::B, &tracks.a, arsenal)? else { return Ok(None) };
        let Some(b) = Volleys::new(field, Side::A, &tracks.b, arsenal)? else { return Ok(None) };
        Ok(Some(Self { field, tracks, volleys: BySide { a, b } }))
    }

    async fn run(&self, most_work: f64, meter: &Meter) -> Option<Tally> {
        let fallen = BySide::from_fn(|side| self.tracks[side].stages.len());
        let mut grid: Grid = vec![vec![0.0; fallen.b + 1]; fallen.a + 1];
        let mut next = grid.clone();
        grid[0][0] = 1.0;
        let mut tally = Tally::new(self.field);
        let mut left = fallen.map(|fallen| vec![0.0; fallen + 1]);
        let mut end = |outcome: FightOutcome, turn: usize, stages: BySide<usize>, chance: f64, tally: &mut Tally| {
            if chance > 0.0 {
                tally.end(outcome, turn, chance);
                left.a[stages.a] += chance;
                left.b[stages.b] += chance;
            }
        };
        let mut work_left = most_work;
        for turn in 1..=self.field.rules.turns {
            let mut work_of_turn = 0.0;
            for (a, row) in grid[..fallen.a].iter_mut().enumerate() {
                let work = self.play_row(a, row, &mut next);
                work_of_turn += work;
                meter.work(work).await;
                if work_of_turn > work_left.min(SHARE_OF_ONE_TURN * most_work) {
                    return None;
                }
            }
            work_left -= work_of_turn;
            std::mem::swap(&mut grid, &mut next);
            end(FightOutcome::DoubleKo, turn, fallen, std::mem::take(&mut grid[fallen.a][fallen.b]), &mut tally);
            for (a, row) in grid.iter_mut().enumerate() {
                end(FightOutcome::AWins, turn, BySide { a, ..fallen }, std::mem::take(&mut row[fallen.b]), &mut tally);
            }
            for (b, cell) in grid[fallen.a].iter_mut().enumerate() {
                end(FightOutcome::BWins, turn, BySide { b, ..fallen }, std::mem::take(cell), &mut tally);
            }
            if tally.ended() > 1.0 - NEGLIGIBLE {
                grid.clear();
                break;
            }
        }
        for (a, row) in grid.iter().enumerate() {
            for (b, &chance) in row.iter().enumerate() {
                end(FightOutcome::Timeout, 0, BySide { a, b }, chance, &mut tally);
            }
        }
        for side in Side::BOTH {
            self.leave(side, &left[side], &mut tally);
        }
        Some(tally)
    }

    /// Moves the chance of one stage of the first side into `next`, and gives the work that it took.
    fn play_row(&self, stage: usize, row: &mut [f64], next: &mut Grid) -> f64 {
        let striker = self.tracks.a.stages[stage].unit - self.field.sides.a.start;
        let mut work = row.len() as f64;
        let mut sums = Vec::new();
        for (foe, of_foe) in self.tracks.b.by_unit.iter().enumerate() {
            if row[of_foe.clone()].iter().all(|&chance| chance < LEAST_FLOW) {
                continue;
            }
            // What the second side suffers while `foe` is the first of it to stand.
            sums.clear();
            for foe_stage in of_foe.clone().filter(|&foe_stage| row[foe_stage] > 0.0) {
                let Spread { first, chances } = self.volleys.b.from(striker, foe_stage);
                let span = first - of_foe.start..first - of_foe.start + chances.len();
                sums.resize(sums.len().max(span.end), 0.0);
                add_scaled(&mut sums[span], chances, row[foe_stage]);
                work += WORK_PER_RUN + WORK_PER_MULTIPLICATION * chances.len() as f64;
            }
            let suffered = Spread { first: of_foe.start, chances: &sums };
            work += add_product(next, self.volleys.a.from(foe, stage), suffered);
        }
        row.fill(0.0);
        work
    }

    /// `chances` has one for each stage in which the side may end.
    fn leave(&self, side: Side, chances: &[f64], tally: &mut Tally) {
        let units = self.field.sides[side].clone();
        for (stage, &chance) in chances.iter().enumerate().filter(|(_, chance)| **chance > 0.0) {
            let hp_of = |unit: usize| match self.tracks[side].stages.get(stage) {
                Some(stage) if unit == stage.unit => stage.hp,
                Some(stage) if unit > stage.unit => self.field.fighter(unit).hp,
                _ => 0,
            };
            tally.leave_side(self.field, side, &units.clone().map(hp_of).collect::<Vec<_>>(), chance);
        }
        if self.field.targeting[side.other()] == Targeting::Random {
            let falls = &mut tally.falls[units];
            falls.fill(falls.iter().sum::<f64>() / falls.len() as f64);
        }
    }
}

/// Whether a side loses fighters as if every blow went for the first of them.
fn falls_in_order(field: &Battlefield, side: Side, track: &Track) -> bool {
    let units = field.sides[side].clone();
    let is_one_kind = field.units[units.clone()].iter().all(|unit| unit.kind == field.units[units.start].kind);
    match field.targeting[side.other()] {
        _ if units.len() == 1 => true,
        Targeting::Listed => true,
        Targeting::Weakest => units.is_sorted_by_key(|unit| field.fighter(unit).hp),
        // Where any wound is deadly, it makes no difference which of the same kind falls.
        Targeting::Random => is_one_kind && track.stages.len() == units.len() && !field.overkill,
        Targeting::Spread => false,
    }
}

/// Adds the chance of each pair of stages, and gives the work that it took.
fn add_product(grid: &mut Grid, rows: Spread, cells: Spread) -> f64 {
    let peak = |spread: Spread| spread.chances.iter().copied().fold(0.0, f64::max);
    let trimmed_rows = rows.without_ends_below(LEAST_FLOW / peak(cells));
    let cells = cells.without_ends_below(LEAST_FLOW / peak(rows));
    for (row, &chance) in grid[trimmed_rows.first..].iter_mut().zip(trimmed_rows.chances) {
        add_scaled(&mut row[cells.first..cells.first + cells.chances.len()], cells.chances, chance);
    }
    trimmed_rows.chances.len() as f64 * (WORK_PER_RUN + WORK_PER_MULTIPLICATION * cells.chances.len() as f64)
}
