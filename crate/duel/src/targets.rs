//! The goal of a real roster: bands for every pair.

use duelab_input::{Path, Problem, Problems, choice};

use crate::fighter::Fighter;
use crate::limit::Limit;
use crate::odds::Tally;
use crate::rules::Rules;
use crate::{DuelCode, Field, GoalInput, Interval, Roster, output};

choice! {
    /// What a band can be set on. Timeouts always have the same one.
    #[derive(serde::Deserialize)]
    pub enum Measure { WinRate "winRate", Duration "duration", HpEdge "hpEdge", Trade "trade", Timeout "timeout", }
}

const MOST_TIMEOUTS: f64 = 0.05;
/// A side that loses nothing would trade infinitely well.
pub(crate) const BEST_TRADE: f64 = 1000.0;

output! {
    /// A figure of a pair that lies outside its band.
    #[derive(serde::Deserialize)]
    pub struct Miss {
        pub measure: Measure,
        pub value: f64,
        pub band: Interval,
    }
}

/// A pair's figure for each [`Measure`], over both seatings. The trade is NaN without costs.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Figures(pub [f64; 5]);

impl Figures {
    pub fn new(tally: &Tally, pair: [&Fighter; 2], rules: &Rules) -> Self {
        let kept = tally.kept(pair, rules);
        let [lost, destroyed] = [0, 1].map(|side| pair[side].value(Field::Cost) * (1.0 - kept[side]).max(0.0));
        let trade = if lost + destroyed < 1e-9 { 1.0 } else { (destroyed / lost).clamp(1.0 / BEST_TRADE, BEST_TRADE) };
        Self([tally.win_rate(), rules.time(tally.rows), kept[0] - kept[1], trade, tally.timeout])
    }

    pub fn get(&self, measure: Measure) -> f64 {
        self.0[measure as usize]
    }
}

/// The bands of one pair, the earlier class against the later one.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Target([Option<Interval>; 5]);

impl Target {
    pub fn bands(&self) -> impl Iterator<Item = (Measure, Interval)> {
        Measure::ALL.iter().zip(self.0).filter_map(|(&measure, band)| Some((measure, band?)))
    }

    pub fn is_empty(&self) -> bool {
        self.bands().next().is_none()
    }

    /// `tolerance` absorbs the rounding of the arithmetic.
    pub fn misses(&self, figures: Figures, tolerance: f64) -> impl Iterator<Item = Miss> {
        let misses = self.bands().map(move |(measure, band)| Miss { measure, value: figures.get(measure), band });
        misses.filter(move |Miss { value, band, .. }| {
            (band.0 - value).max(value - band.1) > tolerance * (1.0 + value.abs())
        })
    }
}

/// The same band, seen by the other side.
fn mirrored(measure: Measure, Interval(low, high): Interval) -> Interval {
    match measure {
        Measure::WinRate => Interval(100.0 - high, 100.0 - low),
        Measure::HpEdge => Interval(-high, -low),
        Measure::Trade => Interval(1.0 / high.max(1e-9), 1.0 / low.max(1e-9)),
        Measure::Duration | Measure::Timeout => Interval(low, high),
    }
}

fn check(bands: [Option<Interval>; 4], roster: &Roster, path: &Path, problems: &mut Problems) {
    let edge = if roster.rules.overheal { 1e6 } else { 1.0 };
    let limits = [Limit::any(0.0, 100.0), Limit::any(0.0, 1e9), Limit::any(-edge, edge), Limit::any(0.0, 1e9)];
    for ((measure, band), limit) in Measure::ALL.iter().zip(bands).zip(limits) {
        band.iter()
            .flat_map(|band| [band.0, band.1])
            .for_each(|end| _ = limit.check(end, &path.key(measure.word()), problems));
    }
}

/// A target for each of the roster's pairs.
pub(crate) fn targets(goal: &GoalInput, roster: &Roster, path: &Path, problems: &mut Problems) -> Vec<Target> {
    let general = [goal.win_rate, goal.duration, goal.hp_edge, goal.trade];
    check(general, roster, path, problems);
    let pairs = roster.pairs();
    let mut bands = vec![general; pairs.len()];
    let mut overridden = vec![false; pairs.len()];
    let path = path.key("pairs");
    for (index, pair) in goal.pairs.iter().flatten().enumerate() {
        let path = path.index(index);
        let own = [pair.win_rate, pair.duration, pair.hp_edge, pair.trade];
        check(own, roster, &path, problems);
        let a = roster.find(&pair.a, &path.key("a"), problems);
        let b = roster.find(&pair.b, &path.key("b"), problems);
        let Some((a, b)) = a.zip(b) else { continue };
        let Some(place) = pairs.iter().position(|pair| *pair == [a.min(b), a.max(b)]) else {
            problems.add(Problem::new(DuelCode::AgainstItself).with("class", pair.a.as_str()).at(&path));
            continue;
        };
        if std::mem::replace(&mut overridden[place], true) {
            problems
                .add(Problem::new(DuelCode::SamePair).with("a", pair.a.as_str()).with("b", pair.b.as_str()).at(&path));
        }
        for ((band, own), &measure) in bands[place].iter_mut().zip(own).zip(Measure::ALL) {
            let own = own.map(|own| if a < b { own } else { mirrored(measure, own) });
            *band = own.or(*band).filter(|_| pair.ignore != Some(true));
        }
    }
    for (pair, _) in pairs.iter().zip(&bands).filter(|(_, bands)| bands[Measure::Trade as usize].is_some()) {
        for &class in pair.iter().filter(|&&class| roster.classes[class].cost.is_none()) {
            let problem = Problem::new(DuelCode::TradeNeedsCost).with("class", roster.classes[class].name.as_str());
            problems.add(problem.at(&Path::Root.key("classes").index(class).key("cost")));
        }
    }
    let timeouts =
        |bands: [Option<Interval>; 4]| bands.iter().any(Option::is_some).then_some(Interval(0.0, MOST_TIMEOUTS));
    bands.into_iter().map(|bands| Target([bands[0], bands[1], bands[2], bands[3], timeouts(bands)])).collect()
}
