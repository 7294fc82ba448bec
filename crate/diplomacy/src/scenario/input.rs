//! A scenario as its designer writes it. Only its shape is known to be right.

use duelab_input::{Path, Problems, Read, Value, check_keys, field, output, record};

use super::rules_input::RulesInput;
use crate::vocabulary::{Desire, Verb};

output! {
    #[cfg_attr(feature = "types", ts(rename = "Scenario"))]
    pub struct ScenarioInput {
        pub countries: Vec<Country>,
        pub rules: RulesInput,
        #[serde(skip_serializing_if = "Option::is_none")]
        pub version: Option<f64>,
        /// The year of month 0.
        #[serde(skip_serializing_if = "Option::is_none")]
        pub start: Option<f64>,
        /// Two countries that are not listed start as strangers, with relations of 0.
        #[serde(skip_serializing_if = "Option::is_none")]
        pub ties: Option<Vec<Tie>>,
        #[serde(skip_serializing_if = "Option::is_none")]
        pub script: Option<Vec<Action>>,
    }
}

impl Read for ScenarioInput {
    fn read(value: &Value, path: &Path, problems: &mut Problems) -> Self {
        check_keys(value, &["countries", "rules", "version", "start", "ties", "script"], path, problems);
        Self {
            countries: field(value, "countries", path, problems),
            rules: field(value, "rules", path, problems),
            version: field(value, "version", path, problems),
            start: field(value, "start", path, problems),
            ties: field(value, "ties", path, problems),
            script: field(value, "script", path, problems),
        }
    }
}

record! {
    pub struct Country {
        name "name": String,
        power "power": f64,
        ideology "ideology": String,
        strategy "strategy": String;
        recognised "recognised": bool,
        infamy "infamy": f64,
        journal "journal": Vec<JournalEntry>,
        /// One of the two countries may list the other.
        neighbours "neighbours": Vec<String>,
        /// The countries that hold land that it lost.
        lost_lands "lostLands": Vec<String>,
        overlord "overlord": String,
        autonomy "autonomy": f64,
        groups "groups": Vec<Group>,
        /// Its place on the map, from 0 to 100.
        x "x": f64,
        y "y": f64,
    }
}

record! {
    pub struct JournalEntry { name "name": String, target "target": String; }
}

record! {
    pub struct Group { name "name": String, clout "clout": f64, ideology "ideology": String; }
}

record! {
    pub struct Tie {
        a "a": String,
        b "b": String;
        relations "relations": f64,
        rivalry "rivalry": bool,
        pacts "pacts": Vec<Pact>,
        /// What `a` wants of `b`.
        desire_a "desireA": Desire,
        desire_b "desireB": Desire,
    }
}

record! {
    pub struct Pact {
        kind "kind": String;
        /// How much it matters to `a`. By default that of its kind, and more for the weaker side.
        importance_a "importanceA": f64,
        importance_b "importanceB": f64,
    }
}

record! {
    pub struct Action {
        month "month": f64,
        action "action": Verb,
        country "country": String;
        target "target": String,
        /// The pact, ideology, strategy, journal entry or catalyst that the action is about.
        what "what": String,
        amount "amount": f64,
    }
}
