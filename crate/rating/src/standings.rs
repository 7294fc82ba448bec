//! The ratings that a log leads to, and how well they foresaw it.

use std::rc::Rc;

use duelab_input::{Path, Problem, Problems, choice, output, record, unknown};
use duelab_search::Meter;

use crate::log::Match;
use crate::systems::{ELO_START, Evidence, GLICKO_START, SKILL_START, Team, expected};
use crate::{K, Log, bradley_terry, descending, within};

const BINS: usize = 10;

choice! {
    pub enum System {
        Elo "elo",
        Glicko2 "glicko2",
        Trueskill "trueskill",
        WengLin "weng-lin",
        BradleyTerry "bradley-terry",
    }
}

record! {
    pub struct RateOptions {
        ;
        /// Elo unless given.
        system "system": System,
        k "k": K,
        /// For Elo: the points that the first side gains by playing at home.
        home "home": f64,
        /// For Glicko-2: the days in a rating period. Without it, each match is one.
        period "period": f64,
        /// For Bradley-Terry: the draws that each player is given against an average one. It is 0.25 unless given.
        prior "prior": f64,
        /// Counts only the matches of one skill.
        skill "skill": String,
    }
}

output! {
    /// How well each match was predicted before it was seen.
    pub struct Forecast {
        pub log_loss: f64,
        pub brier: f64,
        /// By tenths of the prediction: how many matches, their mean prediction, and their mean score.
        pub calibration: Vec<[f64; 3]>,
    }
}

pub struct Standings {
    pub log: Rc<Log>,
    pub system: System,
    pub(crate) skill: Option<u32>,
    /// Each player's rating, deviation and volatility.
    pub(crate) ratings: Vec<[f64; 3]>,
    /// Each player's wins, draws and losses.
    pub(crate) records: Vec<[u32; 3]>,
    /// Beside each of the log's members, its rating after that match.
    pub(crate) trail: Vec<f32>,
    /// Each player's pool, numbered from the best player's.
    pub(crate) pool_of: Vec<usize>,
    pub pools: usize,
    /// Those who played, the best first.
    pub(crate) order: Vec<usize>,
    pub forecast: Option<Forecast>,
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
    pub(crate) fn counted(&self) -> impl DoubleEndedIterator<Item = &Match> {
        self.log.matches.iter().filter(|game| self.skill.is_none() || game.skill == self.skill)
    }

    /// A side's mean rating, and its mean squared deviation.
    fn mean(&self, side: &[u32]) -> [f64; 2] {
        let total = side
            .iter()
            .map(|&player| self.ratings[player as usize])
            .fold([0.0; 2], |sum, own| [sum[0] + own[0], sum[1] + own[1] * own[1]]);
        total.map(|sum| sum / side.len() as f64)
    }

    fn teams(&self, sides: [&[u32]; 2], score: f64) -> [Team; 2] {
        let skills =
            |side: usize| sides[side].iter().map(|&player| [0, 1].map(|part| self.ratings[player as usize][part]));
        [Team::new(self.system, skills(0), 1.0 - score), Team::new(self.system, skills(1), score)]
    }

    /// The first side's expected score.
    pub(crate) fn expected(&self, sides: [&[u32]; 2], home: f64) -> f64 {
        let [a, b] = sides.map(|side| self.mean(side));
        match self.system {
            System::Elo | System::BradleyTerry => expected(a[0] + home - b[0]),
            System::Glicko2 => Evidence::expected(a[0] - b[0], (a[1] + b[1]).sqrt()),
            System::Trueskill | System::WengLin => Team::expected(self.system, &self.teams(sides, 0.5)),
        }
    }

    fn close(&mut self, period: &mut Period) {
        for player in period.active.drain(..) {
            self.ratings[player] = std::mem::take(&mut period.evidence[player]).apply(self.ratings[player], None);
        }
    }

    /// Gives the prediction that came before the match.
    fn play(&mut self, log: &Log, game: &Match, options: &RateOptions, period: &mut Period) -> f64 {
        let (sides, score) = (log.sides(game), f64::from(game.score));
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

    /// The players that chains of games link, by union-find.
    fn link(&self) -> Vec<usize> {
        let mut parents: Vec<usize> = (0..self.ratings.len()).collect();
        let root = |parents: &mut [usize], mut player: usize| {
            while parents[player] != player {
                (parents[player], player) = (parents[parents[player]], parents[parents[player]]);
            }
            player
        };
        for [a, b] in self.counted().map(|game| self.log.sides(game)) {
            for &player in a[1..].iter().chain(b) {
                let (own, first) = (root(&mut parents, player as usize), root(&mut parents, a[0] as usize));
                parents[own] = first;
            }
        }
        (0..parents.len()).map(|player| root(&mut parents, player)).collect()
    }

    fn blank(log: Rc<Log>, options: &RateOptions) -> Result<Self, Problems> {
        let (mut problems, path, count) = (Problems::default(), Path::Root.key("options"), log.players.names.len());
        for (key, value, range) in [
            ("home", options.home, [-1e4, 1e4]),
            ("period", options.period, [1.0, 1e5]),
            ("prior", options.prior, [0.0, 1e6]),
        ] {
            value.map(|value| within(value, range, &path.key(key), &mut problems));
        }
        let known: Vec<&str> = log.skills.names.iter().take(30).map(String::as_str).collect();
        let skill = options
            .skill
            .as_ref()
            .map(|skill| {
                log.skills.find(skill).ok_or_else(|| unknown("unknown-skill", skill, &known).at(&path.key("skill")))
            })
            .transpose()?;
        if options.period.is_some()
            && options.system == Some(System::Glicko2)
            && log.matches.iter().all(|game| game.date.is_none())
        {
            problems.add(Problem::new("period-needs-dates").at(&path.key("period")));
        }
        let system = options.system.unwrap_or_default();
        let start =
            [[ELO_START, 0.0, 0.0], GLICKO_START, SKILL_START, SKILL_START, [ELO_START, 0.0, 0.0]][system as usize];
        let (ratings, records, trail) = (vec![start; count], vec![[0; 3]; count], vec![0.0; log.members.len()]);
        problems.or(Self {
            log,
            system,
            skill: skill.map(|skill| skill as u32),
            ratings,
            records,
            trail,
            pool_of: Vec::new(),
            pools: 0,
            order: Vec::new(),
            forecast: None,
        })
    }

    async fn replay(
        log: Rc<Log>,
        options: &RateOptions,
        progress: &dyn Fn(f64),
        meter: &Meter,
    ) -> Result<Self, Problems> {
        let (mut standings, count) = (Self::blank(log.clone(), options)?, log.players.names.len());
        let mut period =
            Period { evidence: vec![Evidence::default(); count], last: vec![None; count], ..Period::default() };
        let (mut forecast, skill) =
            (Forecast { calibration: vec![[0.0; 3]; BINS], ..Forecast::default() }, standings.skill);
        for (index, games) in log.matches.chunks(4096).enumerate() {
            for game in games.iter().filter(|game| skill.is_none() || game.skill == skill) {
                let (prediction, score) = (standings.play(&log, game, options, &mut period), f64::from(game.score));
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

    /// `progress` is told the share of the matches that have been played.
    pub async fn new(
        log: Rc<Log>,
        options: &RateOptions,
        progress: &dyn Fn(f64),
        meter: &Meter,
    ) -> Result<Self, Problems> {
        let mut standings = Box::pin(Self::replay(log, options, progress, meter)).await?;
        let roots = standings.link();
        if standings.system == System::BradleyTerry {
            standings.ratings =
                Box::pin(bradley_terry::fit(&standings, &roots, options.prior.unwrap_or(0.25), meter)).await?;
        }
        standings.order = descending(&standings.ratings.iter().map(|rating| rating[0]).collect::<Vec<_>>());
        standings.order.retain(|&player| standings.records[player] != [0; 3]);
        let mut numbers = vec![0; roots.len()];
        for &player in &standings.order {
            if numbers[roots[player]] == 0 {
                standings.pools += 1;
                numbers[roots[player]] = standings.pools;
            }
        }
        standings.pool_of = roots.into_iter().map(|root| numbers[root]).collect();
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
