//! The goal of a real roster: bands for every pair, and for each class against the field.

use duelab_input::{Path, Problem, Problems, choice, output};

use super::battles::{BattleTarget, battle_targets};
use super::figures::{Figures, NEXT_TO_NOTHING};
use crate::limit::{Limit, SHIFT};
use crate::side::Pair;
use crate::{BattleGoal, DuelCode, FieldGoal, GoalInput, Interval, PairGoal, Roster};

choice! {
    /// What a band can be set on. Timeouts always have the same one.
    #[derive(serde::Deserialize)]
    pub enum Measure { WinRate "winRate", Duration "duration", HpEdge "hpEdge", Trade "trade", Timeout "timeout", AnyFalls "anyFalls", }
}

pub(super) const TIMEOUT_BAND: Interval = Interval(0.0, 0.05);

output! {
    /// A figure of a pair that lies outside its band.
    #[derive(serde::Deserialize)]
    pub struct Miss {
        pub measure: Measure,
        pub value: f64,
        pub band: Interval,
        /// Where the goal has levels.
        #[serde(skip_serializing_if = "Option::is_none")]
        pub level: Option<f64>,
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Targets {
    /// One for each of the roster's pairs, the earlier class against the later one.
    pub pairs: Vec<Target>,
    /// For each class's means against all the others.
    pub field: Target,
    pub battles: Vec<BattleTarget>,
    /// The share by which a search may move the mean length of all the fights.
    pub length_shift: Option<f64>,
}

impl Targets {
    pub(super) fn new(goal: &GoalInput, roster: &Roster, problems: &mut Problems) -> Self {
        let path = Path::Root.key("goal");
        let field = goal.field.as_ref().map_or(Bands::default(), Bands::from);
        field.check(roster, &path.key("field"), problems);
        let pairs = of_each_pair(goal, roster, problems);
        let check_shift = |percent| SHIFT.check(percent, &path.key("maxLengthShift"), problems) / 100.0;
        let length_shift = goal.max_length_shift.map(check_shift);
        let battles = battle_targets(goal.battles.as_deref().unwrap_or_default(), roster, problems);
        let targets = Self { pairs, field: Target::new(|measure| field.get(measure)), battles, length_shift };
        targets.check_costs(roster, problems);
        targets
    }

    /// How many pairs, classes and battles have a band.
    pub fn count(&self, classes: usize) -> usize {
        self.count_of_duels(classes) + self.battles.iter().filter(|battle| !battle.target.is_empty()).count()
    }

    /// Whether it asks nothing of any duel.
    pub fn is_about_battles_alone(&self) -> bool {
        !self.battles.is_empty() && self.count_of_duels(1) == 0 && self.length_shift.is_none()
    }

    fn count_of_duels(&self, classes: usize) -> usize {
        let of_field = if self.field.is_empty() { 0 } else { classes };
        of_field + self.pairs.iter().filter(|target| !target.is_empty()).count()
    }

    /// Where a search may take the mean length of all the fights, which starts as `before`.
    pub fn length_band(&self, before: f64) -> Option<Interval> {
        self.length_shift.map(|shift| Interval(before * (1.0 - shift), before * (1.0 + shift)))
    }

    pub fn keeps_length(&self, before: f64, after: f64) -> bool {
        self.length_band(before).is_none_or(|Interval(low, high)| (low..=high).contains(&after))
    }

    fn check_costs(&self, roster: &Roster, problems: &mut Problems) {
        let mut needs_cost = vec![self.field.band(Measure::Trade).is_some(); roster.classes.len()];
        for (pair, target) in roster.pairs().into_iter().zip(&self.pairs) {
            if target.band(Measure::Trade).is_some() {
                needs_cost[pair.a] = true;
                needs_cost[pair.b] = true;
            }
        }
        for (index, class) in roster.classes.iter().enumerate() {
            if needs_cost[index] && class.cost.is_none() {
                let problem = Problem::new(DuelCode::TradeNeedsCost).with("class", class.name.as_str());
                problems.add(problem.at(&Path::Root.key("classes").index(index).key("cost")));
            }
        }
    }
}

/// The bands of one pair or class. An ignored pair has none.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Target {
    pub bands: Vec<(Measure, Interval)>,
}

impl Target {
    pub(super) fn new(band_of: impl Fn(Measure) -> Option<Interval>) -> Self {
        Self { bands: Measure::ALL.iter().filter_map(|&measure| Some((measure, band_of(measure)?))).collect() }
    }

    /// A pair that seldom ends meets no band.
    fn of_pair(band_of: impl Fn(Measure) -> Option<Interval>) -> Self {
        let mut target = Self::new(band_of);
        if !target.is_empty() {
            target.bands.push((Measure::Timeout, TIMEOUT_BAND));
        }
        target
    }

    pub fn band(&self, measure: Measure) -> Option<Interval> {
        self.bands.iter().find(|(own, _)| *own == measure).map(|(_, band)| *band)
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
            (low - value > slack || value - high > slack).then_some(Miss { measure, value, band, level: None })
        })
    }
}

/// The bands that one part of a goal gives.
#[derive(Clone, Copy, Default)]
pub(super) struct Bands {
    win_rate: Option<Interval>,
    duration: Option<Interval>,
    hp_edge: Option<Interval>,
    trade: Option<Interval>,
    any_falls: Option<Interval>,
}

impl From<&GoalInput> for Bands {
    fn from(&GoalInput { win_rate, duration, hp_edge, trade, .. }: &GoalInput) -> Self {
        Self { win_rate, duration, hp_edge, trade, any_falls: None }
    }
}

impl From<&PairGoal> for Bands {
    fn from(&PairGoal { win_rate, duration, hp_edge, trade, .. }: &PairGoal) -> Self {
        Self { win_rate, duration, hp_edge, trade, any_falls: None }
    }
}

impl From<&FieldGoal> for Bands {
    fn from(&FieldGoal { win_rate, hp_edge, trade }: &FieldGoal) -> Self {
        Self { win_rate, hp_edge, trade, ..Self::default() }
    }
}

impl From<&BattleGoal> for Bands {
    fn from(&BattleGoal { win_rate, any_falls, duration, .. }: &BattleGoal) -> Self {
        Self { win_rate, any_falls, duration, ..Self::default() }
    }
}

impl Bands {
    pub fn get(&self, measure: Measure) -> Option<Interval> {
        match measure {
            Measure::WinRate => self.win_rate,
            Measure::Duration => self.duration,
            Measure::HpEdge => self.hp_edge,
            Measure::Trade => self.trade,
            Measure::AnyFalls => self.any_falls,
            Measure::Timeout => None,
        }
    }

    pub fn check(&self, roster: &Roster, path: &Path, problems: &mut Problems) {
        for &measure in Measure::ALL {
            let Some(Interval(low, high)) = self.get(measure) else { continue };
            let limit = match measure {
                Measure::WinRate | Measure::AnyFalls => Limit::any(0.0, 100.0),
                Measure::HpEdge if roster.rules.overheal => Limit::any(-1e6, 1e6),
                Measure::HpEdge => Limit::any(-1.0, 1.0),
                Measure::Duration | Measure::Trade | Measure::Timeout => Limit::any(0.0, 1e9),
            };
            limit.check(low, &path.key(measure.word()), problems);
            limit.check(high, &path.key(measure.word()), problems);
        }
    }
}

impl PairGoal {
    /// `is_reversed` says that the pair names the later class first.
    fn target(&self, general: Bands, is_reversed: bool) -> Target {
        if self.ignore == Some(true) {
            return Target::default();
        }
        Target::of_pair(|measure| match Bands::from(self).get(measure) {
            Some(band) if is_reversed => Some(mirrored(measure, band)),
            Some(band) => Some(band),
            None => general.get(measure),
        })
    }
}

/// The same band, seen by the other side.
pub(super) fn mirrored(measure: Measure, Interval(low, high): Interval) -> Interval {
    match measure {
        Measure::WinRate => Interval(100.0 - high, 100.0 - low),
        Measure::HpEdge => Interval(-high, -low),
        Measure::Trade => Interval(1.0 / high.max(NEXT_TO_NOTHING), 1.0 / low.max(NEXT_TO_NOTHING)),
        Measure::Duration | Measure::Timeout | Measure::AnyFalls => Interval(low, high),
    }
}

/// A target for each of the roster's pairs.
fn of_each_pair(goal: &GoalInput, roster: &Roster, problems: &mut Problems) -> Vec<Target> {
    let path = Path::Root.key("goal");
    let general = Bands::from(goal);
    general.check(roster, &path, problems);
    let mut targets = vec![Target::of_pair(|measure| general.get(measure)); roster.pair_count()];
    let mut is_overridden = vec![false; targets.len()];
    let path = path.key("pairs");
    for (index, own) in goal.pairs.iter().flatten().enumerate() {
        let path = path.index(index);
        Bands::from(own).check(roster, &path, problems);
        let Some(pair) = find_pair(own, roster, &path, problems) else { continue };
        let position = roster.position_of(pair.ordered());
        if is_overridden[position] {
            let problem = Problem::new(DuelCode::SamePair).with("a", own.a.as_str()).with("b", own.b.as_str());
            problems.add(problem.at(&path));
        }
        is_overridden[position] = true;
        targets[position] = own.target(general, pair.a > pair.b);
    }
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
