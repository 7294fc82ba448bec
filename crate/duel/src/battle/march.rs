//! Walking. Each fighter has its own place on the line between the two sides, and nobody passes the foremost foe.
//! Nor does a kiter get farther from that foe than the sides were at the start.

use super::clash::Clash;
use super::ranks::ANYWHERE;
use crate::combat::Fighter;
use crate::side::{BySide, Side};

impl Clash<'_> {
    /// How far a foe must have come to be within `range` of a unit.
    #[inline]
    pub(super) fn least_advance(&self, unit: usize, range: i64) -> i64 {
        self.state.advances.get(unit).map_or(ANYWHERE, |advance| self.field.rules.distance - advance - range)
    }

    /// How far a unit would go on a turn without an action.
    #[inline]
    pub(super) fn intended_step(&self, unit: usize, fighter: &Fighter) -> i64 {
        let Some(&from) = self.state.advances.get(unit) else { return 0 };
        let foe = self.ranks[self.profiles[unit].side.other()].foremost;
        fighter.idle_advance(self.field.rules.distance - foe - from)
    }

    /// What a unit does on a turn without an action.
    pub(super) fn walk(&mut self, unit: usize, fighter: &Fighter) {
        let Some(&from) = self.state.advances.get(unit) else { return };
        let side = self.field.units[unit].side;
        let foe = self.ranks[side.other()].foremost;
        let line = self.field.rules.distance - foe;
        let step = self.intended_step(unit, fighter);
        if self.has_order {
            let to = (from + step).min(line).max(from.min(-foe));
            self.state.advances[unit] = to;
            self.ranks[side].note_move(from, to, &self.state.advances);
        } else {
            self.state.steps[unit] = step;
        }
    }

    /// Makes the steps of those who have all acted at once.
    pub(super) fn march(&mut self) {
        let state = &mut self.state;
        let fronts = BySide::from_fn(|side| {
            let intended = self.ranks[side].standing.iter().map(|&unit| state.advances[unit] + state.steps[unit]);
            Front { before: self.ranks[side].foremost, intended: intended.max().unwrap_or_default() }
        });
        let farthest = limits(fronts, self.field.rules.distance, 1);
        let nearest = limits(fronts, 0, -1);
        for side in Side::BOTH {
            for &unit in &self.ranks[side].standing {
                let from = state.advances[unit];
                state.advances[unit] = (from + state.steps[unit]).min(farthest[side]).max(from.min(nearest[side]));
            }
            self.ranks[side].survey(&state.advances);
        }
        state.steps.fill(0);
    }
}

/// The advance of a side's foremost fighter.
#[derive(Clone, Copy)]
struct Front {
    before: i64,
    intended: i64,
}

/// How far each side may go in a direction, 1 or -1, in which the advances of the two fronts may add up to `total`.
/// Where they would pass it, each gives up a share of the excess that is as large as its share of the movement.
fn limits(fronts: BySide<Front>, total: i64, direction: i64) -> BySide<i64> {
    let excess = fronts.a.intended + fronts.b.intended - total;
    if excess * direction <= 0 {
        return BySide::from_fn(|side| total - fronts[side.other()].intended);
    }
    let moved = fronts.map(|front| ((front.intended - front.before) * direction).max(0) as f64);
    let a = fronts.a.intended - (excess as f64 * moved.a / (moved.a + moved.b).max(1.0)) as i64;
    BySide { a, b: total - a }
}
