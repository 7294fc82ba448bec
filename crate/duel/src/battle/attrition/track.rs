//! The stages through which a side is worn down when its fighters fall in the order of the list, and where volleys take it.

use std::collections::BTreeSet;
use std::ops::Range;

use crate::battle::arsenal::{Arsenal, BlowKey};
use crate::battle::clash::Played;
use crate::battle::lineup::Battlefield;
use crate::evaluator::add_scaled;
use crate::side::{BySide, Side};

const MOST_STAGES: usize = 4000;
const MOST_VOLLEYS: usize = 300_000;
/// In multiplications.
const MOST_WORK: usize = 40_000_000;
/// A chance below this is dropped from the end of a volley.
const LEAST_CHANCE: f64 = 1e-18;

/// All before `unit` have fallen, it has `hp` left, and all after it are unhurt.
#[derive(Clone, Copy)]
pub(super) struct Stage {
    pub unit: usize,
    pub hp: i64,
}

pub(super) struct Track {
    /// The stage after these is the one in which the whole side has fallen.
    pub stages: Vec<Stage>,
    /// The stages of each of the side's units.
    pub by_unit: Vec<Range<usize>>,
}

impl Track {
    /// There is none if the stages are too many.
    pub fn new(field: &Battlefield, side: Side, arsenal: &mut Arsenal) -> Played<Option<Self>> {
        let strikers: BTreeSet<usize> =
            field.units[field.sides[side.other()].clone()].iter().map(|unit| unit.kind).collect();
        let mut track = Self { stages: Vec::new(), by_unit: Vec::new() };
        for unit in field.sides[side].clone() {
            let mut damages = BTreeSet::new();
            for &striker in &strikers {
                let key = BlowKey { forms: BySide { a: striker, b: field.units[unit].kind }, action: 0 };
                damages
                    .extend(arsenal.blow(key)?.tickets.iter().map(|ticket| ticket.value).filter(|&damage| damage > 0));
            }
            let first = track.stages.len();
            let mut waiting = BTreeSet::from([field.fighter(unit).hp]);
            while let Some(hp) = waiting.pop_last() {
                track.stages.push(Stage { unit, hp });
                if track.stages.len().max(damages.len()) > MOST_STAGES {
                    return Ok(None);
                }
                waiting.extend(damages.iter().map(|damage| hp - damage).take_while(|&left| left > 0));
            }
            track.by_unit.push(first..track.stages.len());
        }
        Ok(Some(track))
    }

    /// The stage of one unit's stages in which it has `hp`, or the next unit's first.
    fn stage_at(&self, of_unit: &Range<usize>, hp: i64) -> usize {
        of_unit.start + self.stages[of_unit.clone()].partition_point(|stage| stage.hp > hp)
    }
}

/// The chance of each of a run of stages.
#[derive(Clone, Copy)]
pub(super) struct Spread<'a> {
    pub first: usize,
    pub chances: &'a [f64],
}

impl Spread<'_> {
    pub fn without_ends_below(self, least: f64) -> Self {
        let counts = |chance: &f64| *chance >= least;
        let start = self.chances.iter().position(counts).unwrap_or(0);
        let end = self.chances.iter().rposition(counts).map_or(0, |last| last + 1);
        Self { first: self.first + start, chances: &self.chances[start..end] }
    }
}

#[derive(Clone)]
struct Stored {
    first: usize,
    chances: Range<usize>,
}

/// Where the blows of a side, from any of its units on, take the other side from each stage.
pub(super) struct Volleys {
    chances: Vec<f64>,
    /// By the number of blows, counted from the last striker's, and then by stage.
    volleys: Vec<Vec<Stored>>,
    /// For each striker, how many blows it and those after it strike.
    blows_from: Vec<usize>,
    /// In multiplications.
    pub work: usize,
}

impl Volleys {
    /// There are none if they are too many, or too wide.
    pub fn new(field: &Battlefield, strikers: Side, track: &Track, arsenal: &mut Arsenal) -> Played<Option<Self>> {
        let strikes = |unit: usize| field.fighter(unit).plain_attack().strikes as usize;
        if field.sides[strikers].clone().map(strikes).sum::<usize>().saturating_mul(track.stages.len()) > MOST_VOLLEYS {
            return Ok(None);
        }
        let without_blows = (0..=track.stages.len()).map(|first| Stored { first, chances: 0..1 }).collect();
        let mut volleys = Self { chances: vec![1.0], volleys: vec![without_blows], blows_from: Vec::new(), work: 0 };
        for striker in field.sides[strikers].clone().rev() {
            for _ in 0..strikes(striker) {
                volleys.put_blow_first(field, field.units[striker].kind, track, arsenal)?;
                if volleys.work > MOST_WORK {
                    return Ok(None);
                }
            }
            volleys.blows_from.push(volleys.volleys.len() - 1);
        }
        volleys.blows_from.reverse();
        Ok(Some(volleys))
    }

    /// `striker` is counted within its side.
    #[inline]
    pub fn from(&self, striker: usize, stage: usize) -> Spread<'_> {
        self.spread(self.blows_from[striker], stage)
    }

    #[inline]
    fn spread(&self, blows: usize, stage: usize) -> Spread<'_> {
        let Stored { first, chances } = &self.volleys[blows][stage];
        Spread { first: *first, chances: &self.chances[chances.clone()] }
    }

    /// Adds the volleys that have one blow of a kind before those of the longest so far.
    fn put_blow_first(&mut self, field: &Battlefield, kind: usize, track: &Track, arsenal: &mut Arsenal) -> Played {
        let rest = self.volleys.len() - 1;
        let mut sums = vec![0.0; track.stages.len() + 1];
        let mut volleys = Vec::with_capacity(sums.len());
        for of_unit in &track.by_unit {
            let target = field.units[track.stages[of_unit.start].unit].kind;
            let blow = arsenal.blow(BlowKey { forms: BySide { a: kind, b: target }, action: 0 })?;
            for stage in of_unit.clone() {
                let mut end = stage;
                for ticket in &blow.tickets {
                    let next = track.stage_at(of_unit, track.stages[stage].hp - ticket.value);
                    let is_rest_wasted = field.overkill && next == of_unit.end;
                    let Spread { first, chances } = self.spread(if is_rest_wasted { 0 } else { rest }, next);
                    add_scaled(&mut sums[first..first + chances.len()], chances, ticket.chance);
                    end = end.max(first + chances.len());
                    self.work += chances.len() + 10;
                }
                volleys.push(self.store(&mut sums[stage..end], stage));
            }
        }
        volleys.push(self.volleys[0][track.stages.len()].clone());
        self.volleys.push(volleys);
        Ok(())
    }

    /// It leaves `sums`, which start at the stage `first`, at 0.
    fn store(&mut self, sums: &mut [f64], first: usize) -> Stored {
        let kept = Spread { first, chances: sums }.without_ends_below(LEAST_CHANCE);
        let stored = Stored { first: kept.first, chances: self.chances.len()..self.chances.len() + kept.chances.len() };
        self.chances.extend_from_slice(kept.chances);
        sums.fill(0.0);
        stored
    }
}
