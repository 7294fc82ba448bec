//! The steps of a month: the reader's moves, the script, each AI's turn, and then the plays that are due.
//!
//! Each file calls only those to its right:
//!
//! ```text
//! ai ─▶ action, obstacle ─▶ play ─▶ relations ─▶ catalyst, progress_bar ─▶ desire, lobby
//! ```

mod action;
mod ai;
mod catalyst;
mod desire;
mod lobby;
mod obstacle;
mod play;
mod progress_bar;
mod relations;

use duelab_input::{Path, Problem, Problems};

pub use action::Initiator;

use crate::scenario::{Campaign, CheckedCampaign, Scenario, ScheduledAction};
use crate::state::{Entry, World};
use crate::vocabulary::Model;

impl<'a> World<'a> {
    /// The world at the end of month 0.
    pub fn new(scenario: &'a Scenario, campaign: &Campaign) -> Result<Self, Problems> {
        let mut world = Self::set_up(scenario, CheckedCampaign::new(campaign, &scenario.names)?);
        if world.campaign.model == Model::ProgressBar {
            world.start_bars();
        }
        world.take_scheduled_actions();
        Ok(world)
    }

    /// Plays one more month, unless the last is over. Its log replaces that of the month before.
    pub fn advance(&mut self) -> bool {
        if self.month >= self.campaign.last_month {
            return false;
        }
        self.month += 1;
        self.log.clear();
        self.take_scheduled_actions();
        if self.campaign.ai_acts {
            self.take_turns();
            self.recover();
            self.take_sides();
        }
        self.settle_due_plays();
        if self.campaign.model == Model::ProgressBar {
            self.fill_bars();
        }
        true
    }

    /// Plays to the end of a month, or of the history if that comes first.
    pub fn advance_to(&mut self, month: u32) {
        while self.month < month && self.advance() {}
    }

    /// The reader comes first, so that a preview made at the end of the month before holds.
    fn take_scheduled_actions(&mut self) {
        let moves = self.campaign.moves.due_in(self.month).to_vec();
        for scheduled in &moves {
            self.take_or_skip(scheduled, Initiator::Player, "moves");
        }
        for scheduled in self.scenario.script.due_in(self.month) {
            self.take_or_skip(scheduled, Initiator::Script, "script");
        }
    }

    /// `list` is the field in which the action was written.
    fn take_or_skip(&mut self, scheduled: &ScheduledAction, initiator: Initiator, list: &str) {
        match self.obstacle(&scheduled.action, initiator) {
            None => self.act(scheduled.action, initiator),
            Some(code) => {
                let problem = Problem::new(code).at(&Path::Root.key(list).index(scheduled.index));
                self.log.push(Entry::Skipped { action: self.named(&scheduled.action), problem });
            }
        }
    }

    fn recover(&mut self) {
        let constants = self.constants();
        for country in &mut self.countries {
            country.infamy = (country.infamy - constants.infamy_decay).max(0.0);
            country.power += (country.potential - country.power) * constants.recovery / 100.0;
        }
    }
}
