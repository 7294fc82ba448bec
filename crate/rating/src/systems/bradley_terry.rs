//! Bradley-Terry: the ratings under which all the games together are the most likely.
//!
//! A strength is in log-odds: a side wins with the logistic of its lead. A team is the mean of its players, and a draw
//! is half a win each. More sides follow Plackett and Luce.
//! The prior gives every player some draws against one of strength 0, which keeps the fit finite.
//! Ratings are the strengths on the Elo scale, with each pool centred on its own.

mod band;
mod error_bars;
mod existence;
mod likelihood;
mod lineup;
mod race;

use duelab_input::Problem;
use duelab_search::Meter;

use self::error_bars::error_bars;
use self::likelihood::Likelihood;
use self::lineup::Lineup;
use super::elo::{ELO_SCALE, ELO_START, expected_score};
use super::{Finishing, NoFiniteRating, Rating, RatingSystem, Season, mean_over};
use crate::RatingCode;
use crate::fit::climb;
use crate::game::{Game, Player, Sides};
use crate::log::Log;
use crate::options::RateOptions;

pub(crate) const DEFAULT_PRIOR: f64 = 0.25;
/// The fit is done once no strength would move by this much, with the others held still.
const TOLERANCE: f64 = 1e-9;

/// A rating and its standard error, in Elo points.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Fitted {
    pub rating: f64,
    pub error: f64,
}

impl Fitted {
    const UNFITTED: Self = Self { rating: ELO_START, error: 0.0 };
}

pub(crate) struct Fit {
    pub players: Vec<Fitted>,
    pub notes: Vec<Problem>,
}

/// `prior` is the number of draws that each player is given against an average one.
pub(crate) async fn fit(season: Season<'_, '_>, prior: f64, meter: &Meter) -> Result<Fit, NoFiniteRating> {
    let mut likelihood = Likelihood::new(season.games, prior);
    if prior == 0.0 {
        existence::check_chains(&likelihood, season.pools, season.records)?;
    }
    let mut strengths = vec![0.0; season.records.len()];
    let has_converged = climb(&mut likelihood, &mut strengths, TOLERANCE, meter).await;
    if prior == 0.0 {
        existence::check_curvature(&likelihood, season.records)?;
    }

    let lineup = Lineup::new(&likelihood, strengths.len());
    let bars = error_bars(&likelihood, &lineup, meter).await;
    let mut players = vec![Fitted::UNFITTED; strengths.len()];
    for pool in lineup.pools.iter().map(|pool| &lineup.players[pool.clone()]) {
        let mean = pool.iter().map(|&player| strengths[player]).sum::<f64>() / pool.len() as f64;
        for &player in pool {
            let rating = ELO_START + ELO_SCALE * (strengths[player] - mean);
            players[player] = Fitted { rating, error: ELO_SCALE * bars.variances[player].sqrt() };
        }
    }
    let sampled = |share: f64| Problem::new(RatingCode::SampledErrorBars).with("percent", (100.0 * share).ceil());
    let unconverged = (!has_converged).then(|| Problem::new(RatingCode::NotConverged));
    Ok(Fit { players, notes: unconverged.into_iter().chain(bars.precision.map(sampled)).collect() })
}

pub(crate) struct BradleyTerry {
    prior: f64,
    fitted: Vec<Fitted>,
}

impl RatingSystem for BradleyTerry {
    fn start(log: &Log, options: &RateOptions) -> Result<Self, Problem> {
        Ok(Self { prior: options.prior.unwrap_or(DEFAULT_PRIOR), fitted: vec![Fitted::UNFITTED; log.players.count()] })
    }

    fn rating(&self, player: Player) -> Rating {
        let fitted = self.fitted[player as usize];
        Rating { value: fitted.rating, deviation: Some(fitted.error) }
    }

    fn expected(&self, sides: Sides) -> f64 {
        let ratings = sides.map(|side| mean_over(side, |player| self.fitted[player].rating));
        expected_score(ratings.a - ratings.b)
    }

    fn is_game_by_game(&self) -> bool {
        false
    }

    fn play(&mut self, _game: &Game) {}

    fn finish<'a>(&'a mut self, season: Season<'a, '_>, meter: &'a Meter) -> Finishing<'a> {
        Box::pin(async move {
            let Fit { players, notes } = fit(season, self.prior, meter).await?;
            self.fitted = players;
            Ok(notes)
        })
    }
}
