//! Many histories under both models, side by side.

use std::collections::BTreeMap;

use duelab_input::{Problems, output};

use crate::chronicle::{Campaign, Entry, RunOptions};
use crate::stage::Scenario;
use crate::vocabulary::{Desire, Model};
use crate::world::World;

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
    /// Catalysts first, then the progress bar.
    pub struct Study { pub samples: [Sample; 2] }
}

impl Tally {
    fn fields(&mut self) -> [&mut f64; 10] {
        let Self { changes, explained, prompted, turns, blind_turns, flaps, lobbies, plays, wars, hostile } = self;
        [changes, explained, prompted, turns, blind_turns, flaps, lobbies, plays, wars, hostile]
    }

    /// `last` holds the month of each pair's last change, and the desire that it left.
    fn count(&mut self, entry: &Entry, last: &mut BTreeMap<(String, String), (u32, Desire)>) {
        match entry {
            Entry::Reaction(change) if change.before != change.after => {
                let is_turn = change.before.hostility() < 0 && change.after.hostility() > 0;
                let undone = last.insert((change.from.clone(), change.to.clone()), (change.month, change.before));
                self.changes += 1.0;
                self.explained += f64::from(change.cause.is_some());
                self.prompted += f64::from(change.is_after_event);
                self.turns += f64::from(is_turn);
                self.blind_turns += f64::from(is_turn && !change.is_after_event);
                self.flaps += f64::from(
                    undone.is_some_and(|(month, left)| left == change.after && change.month - month <= FLAP_MONTHS),
                );
            }
            Entry::Lobby(_) => self.lobbies += 1.0,
            Entry::Settlement(settlement) => {
                self.plays += 1.0;
                self.wars += f64::from(settlement.is_war);
            }
            _ => {}
        }
    }
}

impl Sample {
    fn add(&mut self, mut world: World) {
        let mut tally = Tally::default();
        let mut last = BTreeMap::new();
        let count = self.histories.len() as f64 + 1.0;
        self.hostile.resize(world.last_month as usize / 12 + 1, 0.0);
        loop {
            for entry in &world.log {
                tally.count(entry, &mut last);
            }
            if world.month.is_multiple_of(12) {
                let hostile = world.pairs().filter(|&(from, to)| world.view(from, to).desire.hostility() > 0).count();
                tally.hostile = 100.0 * hostile as f64 / (world.nations.len() * (world.nations.len() - 1)) as f64;
                let mean = &mut self.hostile[world.month as usize / 12];
                *mean += (tally.hostile - *mean) / count;
            }
            if !world.advance() {
                break;
            }
        }
        for (mean, value) in self.mean.fields().into_iter().zip(tally.fields()) {
            *mean += (*value - *mean) / count;
        }
        self.histories.push(tally);
    }
}

impl Study {
    /// Plays the next seed under both models. Seeds count from 1.
    pub fn extend(&mut self, stage: &Scenario, years: f64) -> Result<(), Problems> {
        for (sample, &model) in self.samples.iter_mut().zip(Model::ALL) {
            let seed = sample.histories.len() as f64 + 1.0;
            let options = RunOptions { seed: Some(seed), years: Some(years), model: Some(model), ai_acts: None };
            sample.add(World::new(stage, &Campaign { options, ..Campaign::default() })?);
        }
        Ok(())
    }
}
