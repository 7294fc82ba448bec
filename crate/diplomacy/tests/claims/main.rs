//! The claims of the article, each over many seeds.

mod behaviour;
mod catalysts;
mod lobbies;
mod properties;

use std::rc::Rc;

use duelab_diplomacy::{Campaign, Deed, Desire, Entry, Lobby, Reaction, Scenario, World};
use duelab_input::{Path, Read, Value};
use serde_json::{Value as Json, json};

const SEEDS: u32 = 300;

const US: &str = "United States";

/// The table of the specification.
fn hostility(desire: Desire) -> i32 {
    match desire.word() {
        "conquer" => 3,
        "dominate" => 2,
        "antagonize" | "defy" => 1,
        "none" => 0,
        "reconcile" | "comply" => -1,
        _ => -2,
    }
}

/// A scenario to edit, and the options of its runs.
#[derive(Clone)]
struct Trial {
    scenario: Json,
    options: Json,
}

impl Trial {
    fn concert() -> Self {
        let scenario = serde_json::from_str(include_str!("../../../../www/engine/examples/concert.json")).unwrap();
        Self { scenario, options: json!({ "years": 50 }) }
    }

    /// Only these actions happen, a month apart.
    fn scripted(mut script: Json) -> Self {
        for (month, action) in script.as_array_mut().unwrap().iter_mut().enumerate() {
            action["month"] = json!(month + 1);
        }
        let mut trial = Self { options: json!({ "years": 3, "aiActs": false }), ..Self::concert() };
        trial.scenario["script"] = script;
        trial
    }

    fn with(mut self, country: &str, key: &str, value: Json) -> Self {
        let place = self.place(country);
        self.scenario["countries"][place][key] = value;
        self
    }

    /// Replaces the tie between the same two countries.
    fn tied(mut self, tie: Json) -> Self {
        let ties = self.scenario["ties"].as_array_mut().unwrap();
        ties.retain(|known| [&known["a"], &known["b"]].iter().any(|&name| *name != tie["a"] && *name != tie["b"]));
        ties.push(tie);
        self
    }

    fn place(&self, country: &str) -> usize {
        self.scenario["countries"].as_array().unwrap().iter().position(|it| it["name"] == country).unwrap()
    }

    fn each<T>(&self, seeds: u32, look: impl Fn(World) -> T) -> Vec<T> {
        let scenario = Scenario::open(&Value::parse(&self.scenario.to_string()).unwrap()).unwrap();
        let world = |seed: u32| {
            let mut campaign = json!({ "options": self.options, "moves": [] });
            campaign["options"]["seed"] = json!(seed);
            World::new(
                &scenario,
                &Campaign::from_value(&Value::parse(&campaign.to_string()).unwrap(), &Path::Root).unwrap(),
            )
            .unwrap()
        };
        (1..=seeds).map(world).map(look).collect()
    }

    fn logs(&self) -> Vec<Vec<Entry>> {
        self.each(SEEDS, |mut world| world.chronicle(|_| true).unwrap())
    }

    fn changes(&self) -> Vec<Rc<Reaction>> {
        self.each(SEEDS, |mut world| world.history().unwrap().changes).concat()
    }

    fn lobbies(&self) -> Vec<Rc<Lobby>> {
        self.each(SEEDS, |mut world| world.history().unwrap().lobbies).concat()
    }

    fn deeds(&self) -> Vec<Deed> {
        let deed = |entry| if let Entry::Deed(deed) = entry { Some(deed) } else { None };
        self.logs().into_iter().flatten().filter_map(deed).collect()
    }

    /// The share of histories that end with such a desire.
    fn ends(&self, from: &str, to: &str, test: impl Fn(Desire) -> bool) -> f64 {
        let ends = self.each(SEEDS, |mut world| {
            world.advance_to(u32::MAX);
            world.explain_attitude(self.place(from), self.place(to)).desire
        });
        per_seed(ends.into_iter().filter(|desire| test(*desire)))
    }
}

fn per_seed<T>(items: impl IntoIterator<Item = T>) -> f64 {
    items.into_iter().count() as f64 / f64::from(SEEDS)
}

fn act(action: &str, country: &str, target: &str) -> Json {
    json!({ "action": action, "country": country, "target": target })
}

#[track_caller]
fn assert_more(more: f64, less: f64) {
    assert!(more > less, "{more} should be more than {less}");
}
