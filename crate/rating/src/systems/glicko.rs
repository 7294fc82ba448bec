//! Glicko-2: a rating with a deviation and a volatility, which change at the end of each rating period.

mod evidence;

use duelab_input::{Date, Path, Problem, Problems, Read, Value, output, record, within};
use duelab_search::Meter;

use self::evidence::{Estimate, Evidence, expected_score};
use super::{Finishing, RATING_RANGE, Rating, RatingSystem, Season, finished, mean_over};
use crate::RatingCode;
use crate::game::{Game, Meeting, Player, Sides, WIN, check_score};
use crate::log::Log;
use crate::options::RateOptions;

const DEFAULT_TAU: f64 = 0.5;
/// Upsets raise the volatility, which makes a rating overshoot, which makes more upsets. This ceiling stops that.
const HIGHEST_VOLATILITY: f64 = 0.1;
const TAU_RANGE: [f64; 2] = [1e-3, 10.0];
const DEVIATION_RANGE: [f64; 2] = [0.0, 1e6];
const VOLATILITY_RANGE: [f64; 2] = [1e-6, 10.0];

/// A value that is allowed, whatever it is.
#[derive(Clone, Debug, PartialEq, serde::Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS), ts(type = "unknown"))]
pub struct Unread;

impl Read for Unread {
    fn read(_: &Value, _: &Path, _: &mut Problems) -> Self {
        Self
    }
}

record! {
    pub struct Glicko {
        rating "rating": f64,
        deviation "deviation": f64;
        /// 0.06 unless given.
        volatility "volatility": f64,
        /// This lets a result be given back as it is, for the next period.
        notes "notes": Unread,
    }
}

record! {
    pub struct GlickoGame {
        /// The opponent's.
        rating "rating": f64,
        deviation "deviation": f64,
        score "score": f64;
    }
}

record! {
    pub struct GlickoPeriod {
        player "player": Glicko,
        games "games": Vec<GlickoGame>;
        /// 0.5 unless given.
        tau "tau": f64,
    }
}

impl GlickoPeriod {
    fn check(&self) -> Result<(), Problems> {
        let mut problems = Problems::default();
        let player = Path::Root.key("player");
        let games = Path::Root.key("games");
        within(self.player.rating, RATING_RANGE, &player.key("rating"), &mut problems);
        within(self.player.deviation, DEVIATION_RANGE, &player.key("deviation"), &mut problems);
        for (index, game) in self.games.iter().enumerate() {
            within(game.rating, RATING_RANGE, &games.index(index).key("rating"), &mut problems);
            within(game.deviation, DEVIATION_RANGE, &games.index(index).key("deviation"), &mut problems);
        }
        for (index, game) in self.games.iter().enumerate() {
            if let Err(problem) = check_score(game.score) {
                problems.add(problem.at(&games.index(index).key("score")));
            }
        }
        if let Some(volatility) = self.player.volatility {
            within(volatility, VOLATILITY_RANGE, &player.key("volatility"), &mut problems);
        }
        if let Some(tau) = self.tau {
            within(tau, TAU_RANGE, &Path::Root.key("tau"), &mut problems);
        }
        problems.or(())
    }
}

output! {
    pub struct GlickoUpdate {
        pub player: Glicko,
        pub notes: Vec<Problem>,
    }
}

fn bounded_note(times: usize) -> Option<Problem> {
    (times > 0).then(|| Problem::new(RatingCode::GlickoBounded).with("count", times))
}

/// One rating period of one player.
pub fn glicko2(period: &GlickoPeriod) -> Result<GlickoUpdate, Problems> {
    period.check()?;
    let before = Estimate {
        rating: period.player.rating,
        deviation: period.player.deviation,
        volatility: period.player.volatility.unwrap_or(Estimate::NEWCOMER.volatility),
    };
    let mut evidence = Evidence::default();
    for game in &period.games {
        evidence.add(before.rating - game.rating, game.deviation, game.score);
    }
    // A caller may work with higher volatilities than a log's, so its own sets the ceiling.
    let ceiling = HIGHEST_VOLATILITY.max(2.0 * before.volatility);
    let update = evidence.apply(before, period.tau.unwrap_or(DEFAULT_TAU), ceiling);
    let Estimate { rating, deviation, volatility } = update.estimate;
    let notes = bounded_note(update.is_bounded.into()).into_iter().collect();
    Ok(GlickoUpdate { player: Glicko { rating, deviation, volatility: Some(volatility), notes: None }, notes })
}

/// A side taken as one player: the mean of its ratings, and the mean of its squared deviations.
#[derive(Clone, Copy)]
struct Strength {
    rating: f64,
    variance: f64,
}

impl Strength {
    fn expected_against(self, other: Self) -> f64 {
        expected_score(self.rating - other.rating, (self.variance + other.variance).sqrt())
    }
}

pub(crate) struct Glicko2 {
    estimates: Vec<Estimate>,
    /// Without it, and for a game without a date, a period ends with each game.
    days_in_period: Option<f64>,
    /// The number of the period in progress, counted from 1970.
    period: i32,
    /// What the period in progress says of each player.
    evidence: Vec<Evidence>,
    /// Those who have played in the period in progress.
    active: Vec<Player>,
    /// The last period in which each player played.
    last_periods: Vec<Option<i32>>,
    times_bounded: usize,
}

impl Glicko2 {
    fn strength(&self, side: &[Player]) -> Strength {
        Strength {
            rating: mean_over(side, |player| self.estimates[player].rating),
            variance: mean_over(side, |player| self.estimates[player].deviation.powi(2)),
        }
    }

    fn period_of(&self, date: Option<Date>) -> Option<i32> {
        Some((f64::from(date?.days()) / self.days_in_period?).floor() as i32)
    }

    fn add_evidence(&mut self, side: &[Player], own: Strength, opponent: Strength, score: f64) {
        for &player in side {
            let evidence = &mut self.evidence[player as usize];
            if !evidence.has_games() {
                self.active.push(player);
            }
            evidence.add(own.rating - opponent.rating, opponent.variance.sqrt(), score);
        }
    }

    fn end_period(&mut self) {
        for player in self.active.drain(..) {
            let evidence = std::mem::take(&mut self.evidence[player as usize]);
            let estimate = &mut self.estimates[player as usize];
            let update = evidence.apply(*estimate, DEFAULT_TAU, HIGHEST_VOLATILITY);
            *estimate = update.estimate;
            self.times_bounded += usize::from(update.is_bounded);
        }
    }
}

impl RatingSystem for Glicko2 {
    fn start(log: &Log, options: &RateOptions) -> Result<Self, Problem> {
        if options.period.is_some() && !log.has_dates() {
            return Err(Problem::new(RatingCode::PeriodNeedsDates).at(&Path::Root.key("options").key("period")));
        }
        let players = log.players.count();
        Ok(Self {
            estimates: vec![Estimate::NEWCOMER; players],
            days_in_period: options.period,
            period: 0,
            evidence: vec![Evidence::default(); players],
            active: Vec::new(),
            last_periods: vec![None; players],
            times_bounded: 0,
        })
    }

    fn rating(&self, player: Player) -> Rating {
        let estimate = self.estimates[player as usize];
        Rating { value: estimate.rating, deviation: Some(estimate.deviation) }
    }

    fn expected(&self, sides: Sides) -> f64 {
        self.strength(sides.a).expected_against(self.strength(sides.b))
    }

    /// Widens the deviations of the game's players for the periods that they missed.
    fn arrive_at(&mut self, game: &Game) {
        let Some(period) = self.period_of(game.date) else { return };
        if period != self.period {
            self.end_period();
            self.period = period;
        }
        for &player in game.players {
            let last_period = self.last_periods[player as usize].replace(period);
            let missed = last_period.map_or(0, |last| (period - last - 1).max(0));
            self.estimates[player as usize].rest(missed.into());
        }
    }

    /// Among many sides, each has played every other.
    fn play(&mut self, game: &Game) {
        game.for_each_meeting(|Meeting { sides, score }| {
            let a = self.strength(sides.a);
            let b = self.strength(sides.b);
            self.add_evidence(sides.a, a, b, score);
            self.add_evidence(sides.b, b, a, WIN - score);
        });
        if self.period_of(game.date).is_none() {
            self.end_period();
        }
    }

    /// Those who have stopped playing have rested until the end of the log.
    fn finish<'a>(&'a mut self, _season: Season<'a, '_>, _meter: &'a Meter) -> Finishing<'a> {
        self.end_period();
        for (estimate, last_period) in self.estimates.iter_mut().zip(&self.last_periods) {
            estimate.rest(last_period.map_or(0, |last| self.period - last).into());
        }
        finished(bounded_note(self.times_bounded).into_iter().collect())
    }
}
