//! How a log is to be rated.

use duelab_input::{Path, Problem, Problems, output, record, unknown, within};

use crate::RatingCode;
use crate::log::Log;
use crate::systems::System;
use crate::systems::bradley_terry::DEFAULT_PRIOR;
use crate::systems::elo::{DEFAULT_K, K};

const HOME_RANGE: [f64; 2] = [-1e4, 1e4];
const PERIOD_RANGE: [f64; 2] = [1.0, 1e5];
const PRIOR_RANGE: [f64; 2] = [0.0, 1e6];
/// The problem of an unknown skill lists no more of the known ones than this.
const MOST_SKILLS_LISTED: usize = 30;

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
    /// What stands for an option that is left out.
    pub struct RatingDefaults {
        pub k: f64,
        pub prior: f64,
    }
}

pub fn rating_defaults() -> RatingDefaults {
    RatingDefaults { k: DEFAULT_K, prior: DEFAULT_PRIOR }
}

impl RateOptions {
    /// Every number is checked whichever system is chosen, so that a slip does not wait for a change of system.
    pub(crate) fn check_ranges(&self, problems: &mut Problems) {
        let path = Path::Root.key("options");
        let mut check = |key: &str, value: Option<f64>, range: [f64; 2]| {
            if let Some(value) = value {
                within(value, range, &path.key(key), problems);
            }
        };
        check("home", self.home, HOME_RANGE);
        check("period", self.period, PERIOD_RANGE);
        check("prior", self.prior, PRIOR_RANGE);
    }

    /// The number that a log gives to the chosen skill.
    pub(crate) fn skill_in(&self, log: &Log) -> Result<Option<u32>, Problem> {
        let Some(skill) = &self.skill else { return Ok(None) };
        if let Some(number) = log.skills.find(skill) {
            return Ok(Some(number));
        }
        let known: Vec<&str> = log.skills.all().iter().take(MOST_SKILLS_LISTED).map(String::as_str).collect();
        Err(unknown(RatingCode::UnknownSkill, skill, &known).at(&Path::Root.key("options").key("skill")))
    }
}

impl Log {
    /// Options outlive the log that they were chosen for. This drops those that mean nothing for this one.
    pub fn applicable(&self, options: &RateOptions) -> RateOptions {
        RateOptions {
            skill: options.skill.clone().filter(|skill| self.skills.all().contains(skill)),
            period: options.period.filter(|_| self.has_dates()),
            ..options.clone()
        }
    }
}
