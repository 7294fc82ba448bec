//! A log shown to a rating system, match by match.

use duelab_input::Problems;
use duelab_search::Meter;

use crate::forecast::{Forecast, ForecastTally};
use crate::log::Log;
use crate::options::RateOptions;
use crate::systems::RatingSystem;

/// The meter is paid once for this many meetings, since one takes little longer than a payment.
const MEETINGS_AT_ONCE: usize = 4096;
const WORK_AT_ONCE: f64 = 1e6;

pub(crate) struct Replay<'a> {
    log: &'a Log,
    /// Only the games of this skill count, if there is one.
    pub skill: Option<u32>,
    pub system: Box<dyn RatingSystem>,
    /// If it is kept: the rating of each player of each game, just after that game.
    pub trail: Option<Vec<f32>>,
}

impl<'a> Replay<'a> {
    /// Checks the options against the log, and starts everyone as a newcomer.
    pub fn new(log: &'a Log, options: &RateOptions) -> Result<Self, Problems> {
        let skill = options.skill_in(log)?;
        let mut problems = Problems::default();
        options.check_ranges(&mut problems);
        match options.system.unwrap_or_default().start(log, options) {
            Ok(system) => problems.or(Self { log, skill, system, trail: None }),
            Err(problem) => {
                problems.add(problem);
                Err(problems)
            }
        }
    }

    pub fn keeping_trail(self) -> Self {
        Self { trail: Some(Vec::with_capacity(self.log.member_count())), ..self }
    }

    /// Plays every game, unless the system does not rate game by game. `progress` is told the share that is played.
    pub async fn run(&mut self, progress: &dyn Fn(f64), meter: &Meter) -> Option<Forecast> {
        if !self.system.is_game_by_game() {
            return None;
        }
        let mut tally = ForecastTally::default();
        let mut unpaid = 0;
        let total = self.log.game_count(self.skill);
        for (index, game) in self.log.games(self.skill).enumerate() {
            self.system.arrive_at(&game);
            let weight = 1.0 / game.meeting_count() as f64;
            game.for_each_meeting(|met| {
                tally.add(self.system.predicted(&game, met.sides), met.score, weight, game.is_neutral())
            });
            self.system.play(&game);
            if let Some(trail) = &mut self.trail {
                for &player in game.players {
                    trail.push(self.system.rating(player).value as f32);
                }
            }
            unpaid += game.meeting_count();
            if unpaid >= MEETINGS_AT_ONCE {
                unpaid = 0;
                progress(index as f64 / total as f64);
                meter.work(WORK_AT_ONCE).await;
            }
        }
        tally.forecast()
    }
}
