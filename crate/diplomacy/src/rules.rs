//! Every catalyst, strategy, weight and threshold. Chances are in percent, and `when` is a condition.

use duelab_input::{Path, Problems, record, within};

use crate::vocabulary::{Attitude, Desire, Direction, Event, FeltBy, Verb};

record! {
    pub struct Rules {
        catalysts "catalysts": Vec<Catalyst>,
        boosts "boosts": Vec<Boost>,
        strategies "strategies": Vec<Strategy>,
        terms "terms": Vec<Term>,
        score "score": Vec<ScoreTerm>,
        attitudes "attitudes": Vec<Attitudes>,
        behaviours "behaviours": Vec<Behaviour>,
        /// The attitudes with which an AI accepts a pact.
        signers "signers": Vec<Attitude>,
        ideologies "ideologies": Vec<Ideology>,
        pacts "pacts": Vec<PactKind>,
        /// The names of the journal entries.
        journal "journal": Vec<String>,
        constants "constants": Constants;
    }
}

record! {
    pub struct Catalyst {
        name "name": String,
        on "on": Event,
        direction "direction": Direction,
        /// The chance that it reopens the desire.
        chance "chance": f64;
        felt_by "feltBy": FeltBy,
        /// The chances that it founds a lobby.
        pro "pro": f64,
        anti "anti": f64,
        when "when": String,
        /// In months, for each ordered pair.
        cooldown "cooldown": f64,
        /// How many times over a group counts its own ideology when it thinks of joining the lobby.
        conviction "conviction": f64,
        /// The groups that have a stake in it.
        appeals "appeals": Vec<String>,
        /// What it adds to the bar of the old model.
        jump "jump": f64,
    }
}

record! {
    /// Multiplies a catalyst's chance of reopening the desire.
    pub struct Boost { name "name": String, catalyst "catalyst": String, when "when": String, times "times": f64; }
}

record! {
    pub struct Strategy {
        name "name": String,
        weights "weights": Weights;
        /// Multiplies the chance of starting a play.
        aggression "aggression": f64,
        /// It starts no play that would take its infamy above this.
        infamy_limit "infamyLimit": f64,
    }
}

record! {
    /// Adds to the weights of desires, or rules some out.
    pub struct Term {
        name "name": String,
        when "when": String;
        weights "weights": Weights,
        forbids "forbids": Vec<Desire>,
    }
}

record! {
    pub struct Weights {
        ;
        conquer "conquer": f64, dominate "dominate": f64, antagonize "antagonize": f64, defy "defy": f64,
        none "none": f64, reconcile "reconcile": f64, comply "comply": f64, befriend "befriend": f64,
        protect "protect": f64,
    }
}

impl Weights {
    /// In the order of [`Desire::ALL`].
    pub fn list(&self) -> [f64; 9] {
        let Self { conquer, dominate, antagonize, defy, none, reconcile, comply, befriend, protect } = *self;
        [conquer, dominate, antagonize, defy, none, reconcile, comply, befriend, protect].map(|it| it.unwrap_or(0.0))
    }
}

record! {
    /// Adds a fact, times a weight, to the attitude score.
    pub struct ScoreTerm { name "name": String, fact "fact": String, weight "weight": f64; when "when": String, }
}

record! {
    /// What a desire gives with each score.
    pub struct Attitudes {
        desire "desire": Desire, low "low": Attitude, middling "middling": Attitude, high "high": Attitude;
    }
}

record! {
    /// What an AI may do to the country that has its attention, or about a play that this country leads.
    pub struct Behaviour {
        action "action": Verb,
        chance "chance": f64;
        /// Any, by default.
        attitudes "attitudes": Vec<Attitude>,
        what "what": String,
        when "when": String,
    }
}

record! {
    /// A point of a plane, from −100 to 100 each way.
    pub struct Ideology { name "name": String, market "market": f64, liberty "liberty": f64; }
}

record! {
    pub struct PactKind { name "name": String, importance "importance": f64; defends "defends": bool, }
}

macro_rules! constants {
    ($($field:ident $key:literal $min:literal..$max:literal,)*) => {
        record! {
            /// The manual gives the meaning of each.
            pub struct Constants { $($field $key: f64),*; }
        }

        impl Constants {
            pub(crate) fn check(&self, path: &Path, problems: &mut Problems) {
                $(within(self.$field, [f64::from($min), f64::from($max)], &path.key($key), problems);)*
            }
        }
    };
}

constants! {
    first_level "firstLevel" 1..100,
    second_level "secondLevel" 1..100,
    third_level "thirdLevel" 1..100,
    step "step" 0..200,
    low_score "lowScore" -1000..1000,
    high_score "highScore" -1000..1000,
    stay "stay" 0..10000,
    threat "threat" 0..100,
    divergence "divergence" 0..100,
    infamy_limit "infamyLimit" 0..1000,
    infamy_decay "infamyDecay" 0..1000,
    marginal_clout "marginalClout" 0..100,
    lobby_will "lobbyWill" -1000..1000,
    lobby_ideology "lobbyIdeology" 0..100,
    lobby_relations "lobbyRelations" 0..100,
    lobby_stake "lobbyStake" 0..1000,
    lobby_months "lobbyMonths" 1..6000,
    memory_months "memoryMonths" 0..6000,
    play_months "playMonths" 2..120,
    truce_months "truceMonths" 0..6000,
    back_down "backDown" 1..1000,
    war_cost "warCost" 0..90,
    recovery "recovery" 0..100,
    land_share "landShare" 0..90,
    land_infamy "landInfamy" 0..1000,
    subject_infamy "subjectInfamy" 0..1000,
    humiliation_infamy "humiliationInfamy" 0..1000,
    bar_speed "barSpeed" 0..100,
    bar_stay "barStay" 0..10000,
    bar_pact_stay "barPactStay" 0..10000,
    bar_pact_years "barPactYears" 0..500,
}
