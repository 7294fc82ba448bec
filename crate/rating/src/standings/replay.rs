//! A log played match by match, and how well each system foresaw it.

use std::rc::Rc;

use duelab_input::{Problems, output};
use duelab_search::Meter;

use super::{RateOptions, Standings, System};
use crate::log::Match;
use crate::systems::{Evidence, Team};
use crate::{K, Log};

const BINS: usize = 10;

output! {
    /// How well each match was predicted before it was seen.
    pub struct Forecast {
        pub log_loss: f64,
        pub brier: f64,
        /// By tenths of the prediction: how many matches, their mean prediction, and their mean score.
        pub calibration: Vec<[f64; 3]>,
    }
}

/// A Glicko-2 rating period in progress.
#[derive(Default)]
struct Period {
    number: i32,
    evidence: Vec<Evidence>,
    active: Vec<usize>,
    /// The last period in which each player played.
    last: Vec<Option<i32>>,
}

impl Standings {
    fn close(&mut self, period: &mut Period) {
        for player in period.active.drain(..) {
            self.ratings[player] = std::mem::take(&mut period.evidence[player]).apply(self.ratings[player], None);
        }
    }

    /// Gives the prediction that came before the match.
    fn play(&mut self, log: &Log, game: &Match, options: &RateOptions, period: &mut Period) -> f64 {
        let sides = log.sides(game);
        let score = f64::from(game.score);
        let players = || (0..2).flat_map(|side| sides[side].iter().map(move |&player| (side, player as usize)));
        let days = options.period.zip(game.date).filter(|_| self.system == System::Glicko2);
        if let Some(number) = days.map(|(days, date)| (f64::from(date.days()) / days).floor() as i32) {
            if std::mem::replace(&mut period.number, number) != number {
                self.close(period);
            }
            for (_, player) in players() {
                let idle = period.last[player].replace(number).map_or(0, |last| (number - last - 1).max(0));
                self.ratings[player][1] = Evidence::rested(self.ratings[player], idle.into());
            }
        }
        let prediction = self.expected(sides, options.home.filter(|_| !game.is_neutral).unwrap_or(0.0));
        match self.system {
            System::Elo => players().for_each(|(side, player)| {
                self.ratings[player][0] += options.k.unwrap_or_default().after(self.records[player].iter().sum())
                    * (score - prediction)
                    * [1.0, -1.0][side];
            }),
            System::Glicko2 => {
                let means = sides.map(|side| self.mean(side));
                for (side, player) in players() {
                    period.active.extend((period.evidence[player].games == 0).then_some(player));
                    period.evidence[player].add(
                        means[side][0] - means[1 - side][0],
                        means[1 - side][1].sqrt(),
                        [score, 1.0 - score][side],
                    );
                }
                if days.is_none() {
                    self.close(period);
                }
            }
            System::Trueskill | System::WengLin => {
                let mut teams = self.teams(sides, score);
                Team::play(self.system, &mut teams);
                for (side, player) in players() {
                    let [mu, sigma, _] = &mut self.ratings[player];
                    [*mu, *sigma] = teams[side].update(self.system, [*mu, *sigma]);
                }
            }
            System::BradleyTerry => {}
        }
        for (place, (side, player)) in players().enumerate() {
            self.records[player][(2.0 * [1.0 - score, score][side]) as usize] += 1;
            self.trail[game.start as usize + place] = self.ratings[player][0] as f32;
        }
        prediction
    }

    pub(super) async fn replay(
        log: Rc<Log>,
        options: &RateOptions,
        progress: &dyn Fn(f64),
        meter: &Meter,
    ) -> Result<Self, Problems> {
        let mut standings = Self::blank(log.clone(), options)?;
        let count = log.players.names.len();
        let mut period =
            Period { evidence: vec![Evidence::default(); count], last: vec![None; count], ..Period::default() };
        let mut forecast = Forecast { calibration: vec![[0.0; 3]; BINS], ..Forecast::default() };
        let skill = standings.skill;
        for (index, games) in log.matches.chunks(4096).enumerate() {
            for game in games.iter().filter(|game| skill.is_none() || game.skill == skill) {
                let prediction = standings.play(&log, game, options, &mut period);
                let score = f64::from(game.score);
                let surprise =
                    |share: f64, chance: f64| if share > 0.0 { -share * libm::log(chance.max(1e-15)) } else { 0.0 };
                forecast.log_loss += surprise(score, prediction) + surprise(1.0 - score, 1.0 - prediction);
                forecast.brier += (score - prediction).powi(2);
                let bin = &mut forecast.calibration[((prediction * BINS as f64) as usize).min(BINS - 1)];
                *bin = [bin[0] + 1.0, bin[1] + prediction, bin[2] + score];
            }
            progress((index * 4096) as f64 / log.matches.len() as f64);
            meter.work(1e6).await;
        }
        standings.close(&mut period);
        let total: f64 = forecast.calibration.iter().map(|bin| bin[0]).sum();
        let calibration = forecast
            .calibration
            .iter()
            .filter(|bin| bin[0] > 0.0)
            .map(|bin| [bin[0], bin[1] / bin[0], bin[2] / bin[0]])
            .collect();
        let is_online = total > 0.0 && standings.system != System::BradleyTerry;
        standings.forecast = is_online.then(|| Forecast {
            log_loss: forecast.log_loss / total,
            brier: forecast.brier / total,
            calibration,
        });
        Ok(standings)
    }

    /// The forecast of each online system.
    pub async fn compare(
        log: Rc<Log>,
        options: &RateOptions,
        meter: &Meter,
    ) -> Result<Vec<(System, Forecast)>, Problems> {
        let mut forecasts = Vec::new();
        for &system in &System::ALL[..4] {
            let standings = Box::pin(Self::replay(
                log.clone(),
                &RateOptions { system: Some(system), ..options.clone() },
                &|_| {},
                meter,
            ))
            .await?;
            forecasts.extend(standings.forecast.map(|forecast| (system, forecast)));
        }
        Ok(forecasts)
    }

    /// The whole K from 1 to 200 with which Elo has the least log-loss, by a search that narrows around the best.
    pub async fn best_k(log: Rc<Log>, options: &RateOptions, meter: &Meter) -> Result<f64, Problems> {
        let mut best = (f64::INFINITY, 64.0);
        for step in [0.0, 64.0, 64.0, 32.0, 16.0, 8.0, 4.0, 2.0, 1.0] {
            for k in [best.1 - step, best.1 + step].into_iter().filter(|k| (1.0..=200.0).contains(k)) {
                let options = RateOptions { system: Some(System::Elo), k: Some(K::Fixed(k)), ..options.clone() };
                let forecast = Box::pin(Self::replay(log.clone(), &options, &|_| {}, meter)).await?.forecast;
                best = forecast
                    .filter(|forecast| forecast.log_loss < best.0)
                    .map_or(best, |forecast| (forecast.log_loss, k));
            }
        }
        Ok(best.1)
    }
}
