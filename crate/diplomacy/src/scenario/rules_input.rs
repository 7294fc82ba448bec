//! The rules as a designer writes them. Chances are in percent, and `when` is a condition.

use duelab_input::record;

use super::constants::Constants;
use crate::vocabulary::{Attitude, Desire, Direction, Event, FeltBy, Verb};

record! {
    pub struct RulesInput {
        catalysts "catalysts": Vec<CatalystInput>,
        boosts "boosts": Vec<BoostInput>,
        strategies "strategies": Vec<StrategyInput>,
        terms "terms": Vec<TermInput>,
        score "score": Vec<ScoreTermInput>,
        attitudes "attitudes": Vec<AttitudeRow>,
        behaviours "behaviours": Vec<BehaviourInput>,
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
    pub struct CatalystInput {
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
    pub struct BoostInput { name "name": String, catalyst "catalyst": String, when "when": String, times "times": f64; }
}

record! {
    pub struct StrategyInput {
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
    pub struct TermInput {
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
    pub fn of(&self, desire: Desire) -> f64 {
        let weight = match desire {
            Desire::Conquer => self.conquer,
            Desire::Dominate => self.dominate,
            Desire::Antagonize => self.antagonize,
            Desire::Defy => self.defy,
            Desire::None => self.none,
            Desire::Reconcile => self.reconcile,
            Desire::Comply => self.comply,
            Desire::Befriend => self.befriend,
            Desire::Protect => self.protect,
        };
        weight.unwrap_or(0.0)
    }
}

record! {
    /// Adds a fact, times a weight, to the attitude score.
    pub struct ScoreTermInput { name "name": String, fact "fact": String, weight "weight": f64; when "when": String, }
}

record! {
    /// What a desire gives with each score.
    pub struct AttitudeRow {
        desire "desire": Desire, low "low": Attitude, middling "middling": Attitude, high "high": Attitude;
    }
}

record! {
    /// What an AI may do to the country that has its attention, or about a play that this country leads.
    pub struct BehaviourInput {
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

impl Ideology {
    /// How far apart two ideologies are, from 0 to 100.
    pub fn gap(&self, other: &Self) -> f64 {
        ((self.market - other.market).abs() + (self.liberty - other.liberty).abs()) / 4.0
    }
}

record! {
    pub struct PactKind { name "name": String, importance "importance": f64; defends "defends": bool, }
}
