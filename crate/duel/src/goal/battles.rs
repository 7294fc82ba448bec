//! Battles as targets: an encounter that the party should win, but not without a scare.

use duelab_input::{Path, Problem, Problems, output};
use duelab_search::Meter;

use super::targets::Bands;
use super::{Figures, Measure, Miss, Target};
use crate::battle::{BattleTally, Battlefield, Lineup, WrittenLineup};
use crate::sampling::STANDARD_ERRORS;
use crate::side::{BySide, Side};
use crate::{BattleEffort, BattleGoal, DuelCode, Interval, Roster};

const MOST_BATTLES: usize = 50;
/// A search confirms many points, so each gets less time than a single answer does, and less still if it is clear.
const FIRST_LOOK: BattleEffort =
    BattleEffort { error: 0.01, exact_work: 3e6, sampling_work: 6e7, ..BattleEffort::ANSWER };
const CLOSE_LOOK: BattleEffort = BattleEffort { exact_work: 2e7, sampling_work: 3e8, ..BattleEffort::ANSWER };
const CLEAR_DEVIATIONS: f64 = 3.0;

/// What a sample of battles says of their bands.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Verdict {
    Holds,
    Unsure,
    Misses,
}

output! {
    /// One of the goal's battles, for its first side.
    #[derive(serde::Deserialize)]
    pub struct BattleStanding {
        /// Its position among the goal's battles.
        pub index: usize,
        /// These two are in percent.
        pub win_rate: f64,
        pub any_falls: f64,
        pub mean_duration: f64,
        /// A bound on the error of both chances, in points. It is 0 when they are exact.
        pub error: f64,
        pub misses: Vec<Miss>,
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct BattleTarget {
    pub lineup: Lineup,
    pub target: Target,
}

pub(super) fn battle_targets(goals: &[BattleGoal], roster: &Roster, problems: &mut Problems) -> Vec<BattleTarget> {
    let path = Path::Root.key("goal");
    let path = path.key("battles");
    if goals.len() > MOST_BATTLES {
        problems.add(Problem::new(DuelCode::TooManyBattles).with("max", MOST_BATTLES).at(&path));
        return Vec::new();
    }
    let mut targets = Vec::new();
    for (index, goal) in goals.iter().enumerate() {
        let path = path.index(index);
        let bands = Bands::from(goal);
        bands.check(roster, &path, problems);
        let written = WrittenLineup { sides: &goal.sides, targeting: goal.targeting, overkill: goal.overkill };
        match Lineup::new(written, roster, &path) {
            Ok(lineup) => targets.push(BattleTarget { lineup, target: Target::new(|measure| bands.get(measure)) }),
            Err(Problems(found)) => found.into_iter().for_each(|problem| problems.add(problem)),
        }
    }
    targets
}

impl Figures {
    pub fn of_battle(tally: &BattleTally, field: &Battlefield) -> Self {
        Self {
            win_rate: 100.0 * tally.win(),
            any_falls: 100.0 * tally.any_falls(Side::A),
            duration: tally.mean_duration(field),
            share_kept: BySide::from_fn(|side| tally.health_kept(field, side)),
            trade: None,
            timeout: tally.timeout(),
            error: 100.0 * tally.error(),
        }
    }
}

impl BattleTarget {
    pub async fn judge(
        &self,
        index: usize,
        roster: &Roster,
        tolerance: f64,
        meter: &Meter,
    ) -> Result<BattleStanding, Problem> {
        let field = self.lineup.muster(&roster.fighters, &roster.rules)?;
        let mut tally = field.tally(FIRST_LOOK, &|_| {}, meter).await.map_err(|problem| *problem)?;
        if self.verdict(&tally, &field, CLEAR_DEVIATIONS) == Verdict::Unsure {
            tally = field.tally(CLOSE_LOOK, &|_| {}, meter).await.map_err(|problem| *problem)?;
        }
        let figures = Figures::of_battle(&tally, &field);
        Ok(BattleStanding {
            index,
            win_rate: figures.win_rate,
            any_falls: figures.any_falls,
            mean_duration: figures.duration,
            error: figures.error,
            misses: self.target.misses(&figures, tolerance).collect(),
        })
    }

    /// It is sure of a figure that is this many of its standard deviations away from the ends of its band.
    pub fn verdict(&self, tally: &BattleTally, field: &Battlefield, deviations: f64) -> Verdict {
        let figures = Figures::of_battle(tally, field);
        let mut verdict = Verdict::Holds;
        for &(measure, Interval(low, high)) in &self.target.bands {
            let value = figures.get(measure);
            let (error, highest) = match measure {
                Measure::Duration => (tally.duration_error(field), f64::INFINITY),
                _ => (100.0 * tally.error_of(value / 100.0), 100.0),
            };
            let doubt = deviations * error / STANDARD_ERRORS;
            if value + doubt < low || value - doubt > high {
                return Verdict::Misses;
            }
            if (value - doubt).max(0.0) < low || (value + doubt).min(highest) > high {
                verdict = Verdict::Unsure;
            }
        }
        verdict
    }

    /// Whether its chances are inside their bands by more than their error.
    pub fn surely_holds(&self, standing: &BattleStanding) -> bool {
        let chances = [(Measure::WinRate, standing.win_rate), (Measure::AnyFalls, standing.any_falls)];
        chances.into_iter().all(|(measure, chance)| {
            let least = (chance - standing.error).max(0.0);
            let most = (chance + standing.error).min(100.0);
            self.target.band(measure).is_none_or(|Interval(low, high)| low <= least && most <= high)
        })
    }
}
