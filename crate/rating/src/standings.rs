//! The ratings that a log leads to.

mod replay;

use std::rc::Rc;

use duelab_input::{Path, Problem, Problems, choice, record, unknown};
use duelab_search::Meter;

pub use self::replay::Forecast;
use crate::log::Match;
use crate::systems::{ELO_START, Evidence, GLICKO_START, SKILL_START, Team, expected};
use crate::{K, Log, RatingCode, bradley_terry, descending, within};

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
                let own = root(&mut parents, player as usize);
                let first = root(&mut parents, a[0] as usize);
                parents[own] = first;
            }
        }
        (0..parents.len()).map(|player| root(&mut parents, player)).collect()
    }

    fn blank(log: Rc<Log>, options: &RateOptions) -> Result<Self, Problems> {
        let mut problems = Problems::default();
        let path = Path::Root.key("options");
        let count = log.players.names.len();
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
                log.skills
                    .find(skill)
                    .ok_or_else(|| unknown(RatingCode::UnknownSkill, skill, &known).at(&path.key("skill")))
            })
            .transpose()?;
        if options.period.is_some()
            && options.system == Some(System::Glicko2)
            && log.matches.iter().all(|game| game.date.is_none())
        {
            problems.add(Problem::new(RatingCode::PeriodNeedsDates).at(&path.key("period")));
        }
        let system = options.system.unwrap_or_default();
        let start =
            [[ELO_START, 0.0, 0.0], GLICKO_START, SKILL_START, SKILL_START, [ELO_START, 0.0, 0.0]][system as usize];
        let ratings = vec![start; count];
        let records = vec![[0; 3]; count];
        let trail = vec![0.0; log.members.len()];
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
}
