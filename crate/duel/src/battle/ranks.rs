//! Those of one side who still stand, and which of them a blow goes for.

use std::ops::Range;

use super::Targeting;
use super::fate::Fate;

/// The advance that a foe needs to be in range, when all are.
pub(super) const ANYWHERE: i64 = i64::MIN;

/// It follows from the state of the battle, and is kept only so as not to look through every fighter for each blow.
#[derive(Clone, Debug, Default)]
pub(super) struct Ranks {
    /// In the order of the list.
    pub standing: Vec<usize>,
    /// Unless it has to be looked for again.
    weakest: Option<usize>,
    /// The advance of the one who has come farthest, and one that nobody is behind.
    pub foremost: i64,
    rearmost: i64,
}

/// What the choice of a target depends on.
#[derive(Clone, Copy)]
pub(super) struct Sight<'a> {
    pub targeting: Targeting,
    pub hp: &'a [i64],
    pub advances: &'a [i64],
    /// Only those who have come this far are in range.
    pub least_advance: i64,
    pub next_spread: usize,
}

impl Ranks {
    #[inline]
    pub fn muster(&mut self, units: Range<usize>, stands: impl Fn(usize) -> bool, advances: &[i64]) {
        self.standing.clear();
        self.standing.extend(units.filter(|&unit| stands(unit)));
        self.weakest = None;
        self.survey(advances);
    }

    #[inline]
    pub fn survey(&mut self, advances: &[i64]) {
        if !advances.is_empty() {
            let places = self.standing.iter().map(|&unit| advances[unit]);
            self.foremost = places.clone().max().unwrap_or_default();
            self.rearmost = places.min().unwrap_or_default();
        }
    }

    pub fn note_move(&mut self, from: i64, to: i64, advances: &[i64]) {
        if from == self.foremost && to < from {
            return self.survey(advances);
        }
        self.foremost = self.foremost.max(to);
        self.rearmost = self.rearmost.min(to);
    }

    /// A wound leaves the weakest as it is only if the wound is its own, and a heal only if the heal is another's.
    #[inline]
    pub fn note_wound(&mut self, unit: usize) {
        self.weakest = self.weakest.filter(|&weakest| weakest == unit);
    }

    #[inline]
    pub fn note_heal(&mut self, unit: usize) {
        self.weakest = self.weakest.filter(|&weakest| weakest != unit);
    }

    #[inline]
    pub fn remove(&mut self, unit: usize, advances: &[i64]) {
        if let Ok(position) = self.standing.binary_search(&unit) {
            self.standing.remove(position);
        }
        self.note_heal(unit);
        let is_foremost = |unit: &usize| advances[*unit] == self.foremost;
        if !advances.is_empty() && is_foremost(&unit) && !self.standing.iter().any(is_foremost) {
            self.survey(advances);
        }
    }

    #[inline]
    pub fn has_anyone_from(&self, least_advance: i64) -> bool {
        !self.standing.is_empty() && self.foremost >= least_advance
    }

    #[inline(always)]
    pub fn pick<F: Fate + ?Sized>(&mut self, sight: Sight, fate: &mut F) -> Option<usize> {
        if self.rearmost < sight.least_advance {
            return self.pick_in_range(sight, fate);
        }
        let first = *self.standing.first()?;
        Some(match sight.targeting {
            Targeting::Listed => first,
            Targeting::Weakest => *self.weakest.get_or_insert_with(|| weakest(&self.standing, sight.hp)),
            Targeting::Random => self.standing[fate.below(self.standing.len())],
            Targeting::Spread => self.from(sight.next_spread).next().unwrap_or(first),
        })
    }

    #[inline(never)]
    fn pick_in_range<F: Fate + ?Sized>(&self, sight: Sight, fate: &mut F) -> Option<usize> {
        if !self.has_anyone_from(sight.least_advance) {
            return None;
        }
        let is_in_range = |unit: &usize| sight.advances[*unit] >= sight.least_advance;
        let mut in_range = self.standing.iter().copied().filter(is_in_range);
        match sight.targeting {
            Targeting::Listed => in_range.next(),
            Targeting::Weakest => in_range.min_by_key(|&unit| sight.hp[unit]),
            Targeting::Random => in_range.nth(fate.below(in_range.clone().count())),
            Targeting::Spread => self.from(sight.next_spread).find(is_in_range),
        }
    }

    /// Everyone who stands, from a unit down the list and round again.
    #[inline]
    pub fn from(&self, unit: usize) -> impl Iterator<Item = usize> {
        let (before, after) = self.standing.split_at(self.standing.partition_point(|&other| other < unit));
        after.iter().chain(before).copied()
    }
}

#[inline]
fn weakest(standing: &[usize], hp: &[i64]) -> usize {
    standing.iter().copied().min_by_key(|&unit| hp[unit]).unwrap_or_default()
}
