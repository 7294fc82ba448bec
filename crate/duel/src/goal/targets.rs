//! The goal of a real roster: bands for every pair.

use duelab_input::{Path, Problem, Problems, choice, output};

use crate::combat::Duel;
use crate::evaluator::Tally;
use crate::limit::Limit;
use crate::side::{BySide, Pair, Side};
use crate::{DuelCode, Field, GoalInput, Interval, PairGoal, Roster};

choice! {
    /// What a band can be set on. Timeouts always have the same one.
    #[derive(serde::Deserialize)]
    pub enum Measure { WinRate "winRate", Duration "duration", HpEdge "hpEdge", Trade "trade", Timeout "timeout", }
}

const TIMEOUT_BAND: Interval = Interval(0.0, 0.05);
/// A side that loses nothing would trade infinitely well.
pub(crate) const BEST_TRADE: f64 = 1000.0;
/// A value below this counts as none, so that nothing is divided by zero.
const NEXT_TO_NOTHING: f64 = 1e-9;

output! {
    /// A figure of a pair that lies outside its band.
    #[derive(serde::Deserialize)]
    pub struct Miss {
        pub measure: Measure,
        pub value: f64,
        pub band: Interval,
    }
}

/// A pair's figures for its first class, over both seatings.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Figures {
    pub win_rate: f64,
    pub duration: f64,
    /// The expected share of its health that each side keeps.
    pub share_kept: BySide<f64>,
    /// Only where both have a cost.
    pub trade: Option<f64>,
    pub timeout: f64,
}

impl Figures {
    pub fn new(tally: &Tally, duel: Duel) -> Self {
        let share_kept = tally.share_kept(duel);
        let value_lost = |side| Some(duel.fighters[side].given(Field::Cost)? * (1.0 - share_kept[side]).max(0.0));
        Self {
            win_rate: tally.win_rate(),
            duration: duel.rules.time(tally.rows),
            share_kept,
            trade: value_lost(Side::A).zip(value_lost(Side::B)).map(|(lost, destroyed)| trade(lost, destroyed)),
            timeout: tally.timeout,
        }
    }

    pub fn hp_edge(&self) -> f64 {
        self.share_kept.a - self.share_kept.b
    }

    pub fn get(&self, measure: Measure) -> f64 {
        match measure {
            Measure::WinRate => self.win_rate,
            Measure::Duration => self.duration,
            Measure::HpEdge => self.hp_edge(),
            // A checked goal asks for no trade where there is none.
            Measure::Trade => self.trade.unwrap_or(1.0),
            Measure::Timeout => self.timeout,
        }
    }
}

fn trade(lost: f64, destroyed: f64) -> f64 {
    if lost + destroyed < NEXT_TO_NOTHING { 1.0 } else { (destroyed / lost).clamp(1.0 / BEST_TRADE, BEST_TRADE) }
}

/// The bands of one pair, the earlier class against the later one. An ignored pair has none.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Target {
    pub bands: Vec<(Measure, Interval)>,
}

impl Target {
    fn new(band_of: impl Fn(Measure) -> Option<Interval>) -> Self {
        let mut bands: Vec<_> = Measure::ALL.iter().filter_map(|&measure| Some((measure, band_of(measure)?))).collect();
        if !bands.is_empty() {
            bands.push((Measure::Timeout, TIMEOUT_BAND));
        }
        Self { bands }
    }

    pub fn is_empty(&self) -> bool {
        self.bands.is_empty()
    }

    /// `tolerance` absorbs the rounding of the arithmetic.
    pub fn misses(&self, figures: &Figures, tolerance: f64) -> impl Iterator<Item = Miss> {
        self.bands.iter().filter_map(move |&(measure, band)| {
            let Interval(low, high) = band;
            let value = figures.get(measure);
            let slack = tolerance * (1.0 + value.abs());
            (low - value > slack || value - high > slack).then_some(Miss { measure, value, band })
        })
    }
}

impl GoalInput {
    fn band(&self, measure: Measure) -> Option<Interval> {
        match measure {
            Measure::WinRate => self.win_rate,
            Measure::Duration => self.duration,
            Measure::HpEdge => self.hp_edge,
            Measure::Trade => self.trade,
            Measure::Timeout => None,
        }
    }
}

impl PairGoal {
    fn band(&self, measure: Measure) -> Option<Interval> {
        match measure {
            Measure::WinRate => self.win_rate,
            Measure::Duration => self.duration,
            Measure::HpEdge => self.hp_edge,
            Measure::Trade => self.trade,
            Measure::Timeout => None,
        }
    }

    /// `is_reversed` says that the pair names the later class first.
    fn target(&self, general: &GoalInput, is_reversed: bool) -> Target {
        if self.ignore == Some(true) {
            return Target::default();
        }
        Target::new(|measure| match self.band(measure) {
            Some(band) if is_reversed => Some(mirrored(measure, band)),
            Some(band) => Some(band),
            None => general.band(measure),
        })
    }
}

/// The same band, seen by the other side.
fn mirrored(measure: Measure, Interval(low, high): Interval) -> Interval {
    match measure {
        Measure::WinRate => Interval(100.0 - high, 100.0 - low),
        Measure::HpEdge => Interval(-high, -low),
        Measure::Trade => Interval(1.0 / high.max(NEXT_TO_NOTHING), 1.0 / low.max(NEXT_TO_NOTHING)),
        Measure::Duration | Measure::Timeout => Interval(low, high),
    }
}

/// A target for each of the roster's pairs.
pub(super) fn of_each_pair(goal: &GoalInput, roster: &Roster, problems: &mut Problems) -> Vec<Target> {
    let path = Path::Root.key("goal");
    check_bands(|measure| goal.band(measure), roster, &path, problems);
    let mut targets = vec![Target::new(|measure| goal.band(measure)); roster.pair_count()];
    let mut is_overridden = vec![false; targets.len()];
    let path = path.key("pairs");
    for (index, own) in goal.pairs.iter().flatten().enumerate() {
        let path = path.index(index);
        check_bands(|measure| own.band(measure), roster, &path, problems);
        let Some(pair) = find_pair(own, roster, &path, problems) else { continue };
        let position = roster.position_of(pair.ordered());
        if is_overridden[position] {
            let problem = Problem::new(DuelCode::SamePair).with("a", own.a.as_str()).with("b", own.b.as_str());
            problems.add(problem.at(&path));
        }
        is_overridden[position] = true;
        targets[position] = own.target(goal, pair.a > pair.b);
    }
    check_costs(&targets, roster, problems);
    targets
}

fn find_pair(own: &PairGoal, roster: &Roster, path: &Path, problems: &mut Problems) -> Option<Pair> {
    let a = roster.find(&own.a, &path.key("a"), problems);
    let b = roster.find(&own.b, &path.key("b"), problems);
    let pair = Pair { a: a?, b: b? };
    if pair.a == pair.b {
        problems.add(Problem::new(DuelCode::AgainstItself).with("class", own.a.as_str()).at(path));
        return None;
    }
    Some(pair)
}

fn check_bands(band_of: impl Fn(Measure) -> Option<Interval>, roster: &Roster, path: &Path, problems: &mut Problems) {
    for &measure in Measure::ALL {
        let Some(Interval(low, high)) = band_of(measure) else { continue };
        let limit = match measure {
            Measure::WinRate => Limit::any(0.0, 100.0),
            Measure::HpEdge if roster.rules.overheal => Limit::any(-1e6, 1e6),
            Measure::HpEdge => Limit::any(-1.0, 1.0),
            Measure::Duration | Measure::Trade | Measure::Timeout => Limit::any(0.0, 1e9),
        };
        limit.check(low, &path.key(measure.word()), problems);
        limit.check(high, &path.key(measure.word()), problems);
    }
}

fn check_costs(targets: &[Target], roster: &Roster, problems: &mut Problems) {
    for (pair, target) in roster.pairs().into_iter().zip(targets) {
        let has_trade = target.bands.iter().any(|(measure, _)| *measure == Measure::Trade);
        for class in [pair.a, pair.b] {
            if has_trade && roster.classes[class].cost.is_none() {
                let problem = Problem::new(DuelCode::TradeNeedsCost).with("class", roster.classes[class].name.as_str());
                problems.add(problem.at(&Path::Root.key("classes").index(class).key("cost")));
            }
        }
    }
}
