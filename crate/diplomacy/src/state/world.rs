//! The state of one history.

use duelab_search::Random;

use super::country::CountryState;
use super::play::Play;
use super::records::{Entry, Prospect};
use super::tie::{ActiveLobby, TieState};
use crate::pair::{ByPair, Pair};
use crate::scenario::{
    Action, CheckedAction, CheckedCampaign, Constants, InterestGroup, NameKind, Rules, Scenario, Strategy,
};
use crate::vocabulary::Stance;

/// A scenario being played. Countries go by their indices in the scenario.
#[derive(Clone)]
pub struct World<'a> {
    pub(crate) scenario: &'a Scenario,
    pub(crate) campaign: CheckedCampaign,
    pub(crate) month: u32,
    pub(crate) random: Random,
    pub(crate) countries: Vec<CountryState>,
    pub(crate) ties: ByPair<TieState>,
    pub(crate) plays: Vec<Play>,
    pub(crate) trigger: Trigger,
    /// What has happened this month.
    pub(crate) log: Vec<Entry>,
    /// In a world that previews an action, catalysts are listed here instead of being felt.
    pub(crate) preview: Option<Vec<Prospect>>,
}

/// The action whose events are being felt.
#[derive(Clone, Default)]
pub struct Trigger {
    pub action: Action,
    /// Whether the reader or the script chose it, and not an AI.
    pub is_by_person: bool,
}

impl<'a> World<'a> {
    /// The world as the scenario sets it up, before anything happens in month 0.
    pub(crate) fn set_up(scenario: &'a Scenario, campaign: CheckedCampaign) -> Self {
        Self {
            scenario,
            month: 0,
            random: Random::new(campaign.seed),
            campaign,
            countries: scenario.setup.countries.iter().map(CountryState::new).collect(),
            ties: scenario.setup.ties.map(TieState::new),
            plays: Vec::new(),
            trigger: Trigger::default(),
            log: Vec::new(),
            preview: None,
        }
    }

    pub(crate) fn rules(&self) -> &'a Rules {
        &self.scenario.rules
    }

    pub(crate) fn constants(&self) -> &'a Constants {
        &self.scenario.rules.constants
    }

    pub(crate) fn country_name(&self, country: usize) -> String {
        self.scenario.names.name(NameKind::Country, country)
    }

    pub(crate) fn groups(&self, country: usize) -> &'a [InterestGroup] {
        &self.scenario.setup.countries[country].groups
    }

    pub(crate) fn strategy(&self, country: usize) -> &'a Strategy {
        &self.rules().strategies[self.countries[country].strategy]
    }

    /// An action of this month, with its names.
    pub(crate) fn named(&self, action: &CheckedAction) -> Action {
        action.named(self.month, &self.scenario.names)
    }

    pub(crate) fn pairs(&self) -> impl Iterator<Item = Pair> + use<> {
        Pair::all(self.countries.len())
    }

    pub(crate) fn pairs_from(&self, country: usize) -> impl Iterator<Item = Pair> + use<> {
        Pair::all_from(country, self.countries.len())
    }

    pub(crate) fn months_since(&self, month: u32) -> f64 {
        f64::from(self.month - month)
    }

    /// Whether something happened, and less than `duration` months ago.
    pub(crate) fn is_within(&self, month: Option<u32>, duration: f64) -> bool {
        month.is_some_and(|month| self.months_since(month) < duration)
    }

    /// The lobby that is at work, if there is one.
    pub(crate) fn lobby(&self, pair: Pair, stance: Stance) -> Option<&ActiveLobby> {
        let lobby = self.ties[pair].last_lobby(stance)?;
        (self.months_since(lobby.record.month) < self.constants().lobby_months).then_some(lobby)
    }

    pub(crate) fn play_led_by(&self, country: usize) -> Option<&Play> {
        self.plays.iter().find(|play| play.side_led_by(country).is_some())
    }

    /// A random number from 0 to 100. A seed replays only if these are drawn in the same order.
    pub(crate) fn roll(&mut self) -> f64 {
        100.0 * self.random.unit()
    }
}
