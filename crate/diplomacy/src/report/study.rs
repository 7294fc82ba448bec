//! Many histories under both models, side by side.

use std::collections::BTreeMap;

use duelab_input::{Problems, output};
use serde::{Serialize, Serializer};

use crate::scenario::{Campaign, RunOptions, Scenario};
use crate::state::{Entry, Reaction, World};
use crate::vocabulary::{Desire, MONTHS_PER_YEAR, Model};

/// A change that is undone within this many months is a flap.
const FLAP_MONTHS: u32 = 24;

output! {
    /// The counts of one history, or their means over many.
    pub struct Tally {
        pub changes: f64,
        /// The changes with a cause to show.
        pub explained: f64,
        /// The changes within a year of an event between the two countries.
        pub prompted: f64,
        /// The changes from a friendly desire to a hostile one.
        pub turns: f64,
        /// The turns with no event between the two countries in the year before.
        pub blind_turns: f64,
        pub flaps: f64,
        pub lobbies: f64,
        pub plays: f64,
        pub wars: f64,
        /// The share of desires that are hostile at the end, in percent.
        pub hostile: f64,
    }
}

output! {
    pub struct Sample {
        pub histories: Vec<Tally>,
        pub mean: Tally,
        /// The mean share of hostile desires at the start of each year, in percent.
        pub hostile: Vec<f64>,
    }
}

output! {
    pub struct Study {
        #[cfg_attr(feature = "types", ts(as = "[Sample; 2]"))]
        pub samples: Samples,
    }
}

/// It is written as `[catalysts, progress bar]`.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Samples {
    pub catalysts: Sample,
    pub progress_bar: Sample,
}

impl Serialize for Samples {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        [&self.catalysts, &self.progress_bar].serialize(serializer)
    }
}

impl Study {
    /// Plays the next seed under both models. Seeds count from 1.
    pub fn extend(&mut self, scenario: &Scenario, years: f64) -> Result<(), Problems> {
        self.samples.catalysts.extend(scenario, years, Model::Catalysts)?;
        self.samples.progress_bar.extend(scenario, years, Model::ProgressBar)
    }
}

impl Sample {
    fn extend(&mut self, scenario: &Scenario, years: f64, model: Model) -> Result<(), Problems> {
        let count = self.histories.len() as f64 + 1.0;
        let options = RunOptions { seed: Some(count), years: Some(years), model: Some(model), ai_acts: None };
        let world = World::new(scenario, &Campaign { options, ..Campaign::default() })?;
        let Counter { tally, hostile_by_year, .. } = Counter::play(world);
        self.hostile.resize(hostile_by_year.len(), 0.0);
        for (mean, share) in self.hostile.iter_mut().zip(hostile_by_year) {
            add_to_mean(mean, share, count);
        }
        self.mean.add_to_means(&tally, count);
        self.histories.push(tally);
        Ok(())
    }
}

impl Tally {
    fn add_to_means(&mut self, tally: &Self, count: f64) {
        add_to_mean(&mut self.changes, tally.changes, count);
        add_to_mean(&mut self.explained, tally.explained, count);
        add_to_mean(&mut self.prompted, tally.prompted, count);
        add_to_mean(&mut self.turns, tally.turns, count);
        add_to_mean(&mut self.blind_turns, tally.blind_turns, count);
        add_to_mean(&mut self.flaps, tally.flaps, count);
        add_to_mean(&mut self.lobbies, tally.lobbies, count);
        add_to_mean(&mut self.plays, tally.plays, count);
        add_to_mean(&mut self.wars, tally.wars, count);
        add_to_mean(&mut self.hostile, tally.hostile, count);
    }
}

/// `count` includes the new value.
fn add_to_mean(mean: &mut f64, value: f64, count: f64) {
    *mean += (value - *mean) / count;
}

/// Counts what happens in one history.
#[derive(Default)]
struct Counter {
    tally: Tally,
    hostile_by_year: Vec<f64>,
    /// By the names of the country that changed and of the other one.
    last_changes: BTreeMap<(String, String), LastChange>,
}

struct LastChange {
    month: u32,
    abandoned: Desire,
}

impl Counter {
    fn play(mut world: World) -> Self {
        let mut counter = Self::default();
        counter.count_month(&world);
        while world.advance() {
            counter.count_month(&world);
        }
        counter
    }

    fn count_month(&mut self, world: &World) {
        for entry in &world.log {
            match entry {
                Entry::Reaction(reaction) if reaction.is_change() => self.count_change(reaction),
                Entry::Lobby(_) => self.tally.lobbies += 1.0,
                Entry::Settlement(settlement) => {
                    self.tally.plays += 1.0;
                    self.tally.wars += f64::from(settlement.is_war);
                }
                _ => {}
            }
        }
        if world.month.is_multiple_of(MONTHS_PER_YEAR) {
            self.tally.hostile = hostile_share(world);
            self.hostile_by_year.push(self.tally.hostile);
        }
    }

    fn count_change(&mut self, change: &Reaction) {
        let countries = (change.from.clone(), change.to.clone());
        let last = self.last_changes.insert(countries, LastChange { month: change.month, abandoned: change.before });
        let is_flap =
            last.is_some_and(|last| last.abandoned == change.after && change.month - last.month <= FLAP_MONTHS);
        let is_turn = change.before.is_friendly() && change.after.is_hostile();
        let tally = &mut self.tally;
        tally.changes += 1.0;
        tally.explained += f64::from(change.cause.is_some());
        tally.prompted += f64::from(change.is_after_event);
        tally.turns += f64::from(is_turn);
        tally.blind_turns += f64::from(is_turn && !change.is_after_event);
        tally.flaps += f64::from(is_flap);
    }
}

/// In percent of all desires.
fn hostile_share(world: &World) -> f64 {
    let hostile = world.pairs().filter(|&pair| world.ties[pair].desire.is_hostile()).count();
    let countries = world.countries.len();
    100.0 * hostile as f64 / (countries * (countries - 1)) as f64
}
