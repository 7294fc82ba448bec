//! Bradley-Terry: the ratings under which all the games together are the most likely.
//!
//! A strength is in log-odds: a side wins with the logistic of its lead. A team is the mean of its players, and a draw
//! is half a win each. The prior gives every player some draws against one of strength 0, which keeps the fit finite.
//! Ratings are the strengths on the Elo scale, with each pool centred on its own.

mod error_bars;
mod existence;
mod games;
mod newton;

use duelab_input::Problem;
use duelab_search::Meter;

use self::games::Games;
use super::elo::{ELO_SCALE, ELO_START, expected_score};
use super::{Finishing, NoFiniteRating, Rating, RatingSystem, Season, mean_over};
use crate::game::{Game, Player, Sides};
use crate::log::Log;
use crate::options::RateOptions;
use crate::pools::Pools;

pub(crate) const DEFAULT_PRIOR: f64 = 0.25;

/// A rating and its standard error, in Elo points.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Fitted {
    pub rating: f64,
    pub error: f64,
}

impl Fitted {
    const UNFITTED: Self = Self { rating: ELO_START, error: 0.0 };
}

/// The players of one pool, and the positions of their games.
#[derive(Clone, Default)]
struct Pool {
    players: Vec<usize>,
    games: Vec<usize>,
}

fn split_into_pools(games: &Games, pools: &Pools) -> Vec<Pool> {
    let mut by_root = vec![Pool::default(); pools.player_count()];
    for player in 0..pools.player_count() {
        by_root[pools.root(player as Player) as usize].players.push(player);
    }
    for (index, sides) in games.sides.iter().enumerate() {
        by_root[pools.root(sides.a[0]) as usize].games.push(index);
    }
    by_root.retain(|pool| !pool.players.is_empty());
    by_root
}

/// Each player's rating. `prior` is the number of draws that each is given against an average player.
pub(crate) async fn fit(season: Season<'_, '_>, prior: f64, meter: &Meter) -> Result<Vec<Fitted>, NoFiniteRating> {
    let games = Games::new(season.games);
    if prior == 0.0 {
        existence::check_chains(&games, season.pools, season.records)?;
    }
    let peak = newton::maximise(&games, season.records.len(), prior, meter).await;
    if prior == 0.0 {
        existence::check_curvature(&peak.curvature, season.records)?;
    }

    let mut fitted = vec![Fitted::UNFITTED; season.records.len()];
    let mut places = vec![0; season.records.len()];
    for pool in split_into_pools(&games, season.pools) {
        for (place, &player) in pool.players.iter().enumerate() {
            places[player] = place;
        }
        let variances = error_bars::variances(&pool, &places, &games, &peak.curvature, meter).await;
        let total: f64 = pool.players.iter().map(|&player| peak.strengths[player]).sum();
        let mean = total / pool.players.len() as f64;
        for (player, variance) in pool.players.into_iter().zip(variances) {
            let rating = ELO_START + ELO_SCALE * (peak.strengths[player] - mean);
            fitted[player] = Fitted { rating, error: ELO_SCALE * variance.sqrt() };
        }
    }
    Ok(fitted)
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

    fn play(&mut self, _game: &Game) -> Option<f64> {
        None
    }

    fn finish<'a>(&'a mut self, season: Season<'a, '_>, meter: &'a Meter) -> Finishing<'a> {
        Box::pin(async move {
            self.fitted = fit(season, self.prior, meter).await?;
            Ok(())
        })
    }
}
