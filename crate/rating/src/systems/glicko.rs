//! Glicko-2: a rating with a deviation and a volatility, which change at the end of each rating period.

mod evidence;

use duelab_input::{Date, Path, Problem, Problems, record, within};
use duelab_search::Meter;

use self::evidence::{Estimate, Evidence, expected_score};
use super::{Finishing, RATING_RANGE, Rating, RatingSystem, Season, finished, mean_over};
use crate::RatingCode;
use crate::game::{Game, Player, Sides, WIN, check_score};
use crate::log::Log;
use crate::options::RateOptions;

const DEFAULT_TAU: f64 = 0.5;
const TAU_RANGE: [f64; 2] = [1e-3, 10.0];
const DEVIATION_RANGE: [f64; 2] = [0.0, 1e6];
const VOLATILITY_RANGE: [f64; 2] = [1e-6, 10.0];

record! {
    pub struct Glicko {
        rating "rating": f64,
        deviation "deviation": f64;
        /// 0.06 unless given.
        volatility "volatility": f64,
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

/// One rating period of one player.
pub fn glicko2(period: &GlickoPeriod) -> Result<Glicko, Problems> {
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
    let after = evidence.apply(before, period.tau.unwrap_or(DEFAULT_TAU));
    Ok(Glicko { rating: after.rating, deviation: after.deviation, volatility: Some(after.volatility) })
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

    /// Moves on to a game's period, and widens the deviations of its players for the periods that they missed.
    fn enter_period(&mut self, period: i32, sides: Sides) {
        if period != self.period {
            self.end_period();
            self.period = period;
        }
        for player in sides.players() {
            let last_period = self.last_periods[player as usize].replace(period);
            let missed = last_period.map_or(0, |last| (period - last - 1).max(0));
            self.estimates[player as usize].rest(missed.into());
        }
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
            *estimate = evidence.apply(*estimate, DEFAULT_TAU);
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
        })
    }

    fn rating(&self, player: Player) -> Rating {
        let estimate = self.estimates[player as usize];
        Rating { value: estimate.rating, deviation: Some(estimate.deviation) }
    }

    fn expected(&self, sides: Sides) -> f64 {
        self.strength(sides.a).expected_against(self.strength(sides.b))
    }

    fn play(&mut self, game: &Game) -> Option<f64> {
        let period = self.period_of(game.date);
        if let Some(period) = period {
            self.enter_period(period, game.sides);
        }
        let a = self.strength(game.sides.a);
        let b = self.strength(game.sides.b);
        self.add_evidence(game.sides.a, a, b, game.score);
        self.add_evidence(game.sides.b, b, a, WIN - game.score);
        if period.is_none() {
            self.end_period();
        }
        Some(a.expected_against(b))
    }

    fn finish<'a>(&'a mut self, _season: Season<'a, '_>, _meter: &'a Meter) -> Finishing<'a> {
        self.end_period();
        finished()
    }
}
