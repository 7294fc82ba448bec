//! A world as its designer writes it.

use duelab_input::record;

use crate::rules::Rules;
use crate::vocabulary::{Desire, Verb};

record! {
    pub struct Scenario {
        countries "countries": Vec<Country>,
        rules "rules": Rules;
        version "version": f64,
        /// The year of month 0.
        start "start": f64,
        /// Two countries that are not listed start as strangers, with relations of 0.
        ties "ties": Vec<Tie>,
        script "script": Vec<Action>,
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
