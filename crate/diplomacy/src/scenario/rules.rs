//! The rules once they are checked: conditions are read, names are indices, and defaults are filled in.

use duelab_input::{Path, Problem};

use super::action::check_what;
use super::band::ByBand;
use super::checker::{Checker, INFAMY, Limits, MONTHS, PERCENT, SIGNED_PERCENT};
use super::condition::Condition;
use super::constants::Constants;
use super::fact::{Fact, NumberFact};
use super::names::NameKind;
use super::rules_input::{
    AttitudeRow, BehaviourInput, BoostInput, CatalystInput, Ideology, PactKind, RulesInput, ScoreTermInput,
    StrategyInput, TermInput, Weights,
};
use crate::code::DiplomacyCode;
use crate::vocabulary::{Attitude, Desire, Direction, Event, FeltBy, Stance, Verb};

const WEIGHT: Limits = [-1e6, 1e6];
const BOOST: Limits = [0.0, 1000.0];

/// Each list is in the order in which it was written.
pub struct Rules {
    pub catalysts: Vec<Catalyst>,
    pub boosts: Vec<Boost>,
    pub strategies: Vec<Strategy>,
    pub terms: Vec<Term>,
    pub score: Vec<ScoreTerm>,
    pub behaviours: Vec<Behaviour>,
    pub signers: Vec<Attitude>,
    pub ideologies: Vec<Ideology>,
    pub pacts: Vec<PactKind>,
    pub constants: Constants,
    attitudes_by_desire: Vec<ByBand<Attitude>>,
    catalysts_by_event: Vec<Vec<usize>>,
    behaviours_by_attitude: Vec<Repertoire>,
}

impl Rules {
    pub fn check(input: &RulesInput, path: &Path, checker: &mut Checker) -> Self {
        let catalysts = checker.each(&input.catalysts, &path.key("catalysts"), Catalyst::check);
        let boosts = checker.each(&input.boosts, &path.key("boosts"), Boost::check);
        let terms = checker.each(&input.terms, &path.key("terms"), Term::check);
        let score = checker.each(&input.score, &path.key("score"), ScoreTerm::check);
        let attitudes_by_desire = check_attitudes(&input.attitudes, &path.key("attitudes"), checker);
        let behaviours = checker.each(&input.behaviours, &path.key("behaviours"), Behaviour::check);
        checker.defined_names();
        let strategies = checker.each(&input.strategies, &path.key("strategies"), Strategy::check);
        let ideologies = checker.each(&input.ideologies, &path.key("ideologies"), check_ideology);
        let pacts = checker.each(&input.pacts, &path.key("pacts"), check_pact_kind);
        input.constants.check(&path.key("constants"), &mut checker.problems);
        Self {
            catalysts,
            boosts,
            strategies,
            terms,
            score,
            behaviours,
            signers: input.signers.clone(),
            ideologies,
            pacts,
            constants: input.constants.clone(),
            attitudes_by_desire,
            catalysts_by_event: group_by_event(&input.catalysts),
            behaviours_by_attitude: Attitude::ALL.iter().map(|&it| Repertoire::new(it, &input.behaviours)).collect(),
        }
    }

    /// The attitude that a desire gives with each score.
    pub fn attitudes(&self, desire: Desire) -> ByBand<Attitude> {
        self.attitudes_by_desire[desire as usize]
    }

    /// The indices of the catalysts that an event sets off.
    pub fn catalysts_on(&self, event: Event) -> &[usize] {
        &self.catalysts_by_event[event as usize]
    }

    pub fn repertoire(&self, attitude: Attitude) -> &Repertoire {
        &self.behaviours_by_attitude[attitude as usize]
    }

    pub fn ideology_gap(&self, one: usize, other: usize) -> f64 {
        self.ideologies[one].gap(&self.ideologies[other])
    }
}

pub struct Catalyst {
    pub name: String,
    pub direction: Direction,
    pub chance: f64,
    pub felt_by: FeltBy,
    pro_lobby_chance: f64,
    anti_lobby_chance: f64,
    pub condition: Condition,
    pub cooldown: f64,
    pub conviction: f64,
    pub appeals: Vec<String>,
    pub bar_jump: f64,
}

impl Catalyst {
    pub fn lobby_chance(&self, stance: Stance) -> f64 {
        match stance {
            Stance::Pro => self.pro_lobby_chance,
            Stance::Anti => self.anti_lobby_chance,
        }
    }

    fn check(input: &CatalystInput, path: &Path, checker: &mut Checker) -> Self {
        checker.number(input.chance, PERCENT, &path.key("chance"));
        checker.number(input.pro, PERCENT, &path.key("pro"));
        checker.number(input.anti, PERCENT, &path.key("anti"));
        checker.number(input.jump, PERCENT, &path.key("jump"));
        checker.number(input.conviction, PERCENT, &path.key("conviction"));
        checker.number(input.cooldown, MONTHS, &path.key("cooldown"));
        Self {
            name: input.name.clone(),
            direction: input.direction,
            chance: input.chance,
            felt_by: input.felt_by.unwrap_or(FeltBy::Both),
            pro_lobby_chance: input.pro.unwrap_or(0.0),
            anti_lobby_chance: input.anti.unwrap_or(0.0),
            condition: checker.condition(input.when.as_deref(), &path.key("when")),
            cooldown: input.cooldown.unwrap_or(0.0),
            conviction: input.conviction.unwrap_or(1.0),
            appeals: input.appeals.clone().unwrap_or_default(),
            bar_jump: input.jump.unwrap_or(0.0),
        }
    }
}

fn group_by_event(catalysts: &[CatalystInput]) -> Vec<Vec<usize>> {
    let mut groups = vec![Vec::new(); Event::ALL.len()];
    for (index, catalyst) in catalysts.iter().enumerate() {
        groups[catalyst.on as usize].push(index);
    }
    groups
}

pub struct Boost {
    pub name: String,
    pub catalyst: usize,
    pub condition: Condition,
    pub times: f64,
}

impl Boost {
    fn check(input: &BoostInput, path: &Path, checker: &mut Checker) -> Self {
        checker.number(input.times, BOOST, &path.key("times"));
        let catalyst = checker.reference(NameKind::Catalyst, &input.catalyst, &path.key("catalyst"));
        let condition = checker.condition(Some(&input.when), &path.key("when"));
        Self { name: input.name.clone(), catalyst, condition, times: input.times }
    }
}

pub struct Strategy {
    pub name: String,
    pub weights: Weights,
    pub aggression: f64,
    pub infamy_limit: Option<f64>,
}

impl Strategy {
    fn check(input: &StrategyInput, path: &Path, checker: &mut Checker) -> Self {
        check_weights(&input.weights, &path.key("weights"), checker);
        checker.number(input.aggression, PERCENT, &path.key("aggression"));
        checker.number(input.infamy_limit, INFAMY, &path.key("infamyLimit"));
        Self {
            name: input.name.clone(),
            weights: input.weights.clone(),
            aggression: input.aggression.unwrap_or(1.0),
            infamy_limit: input.infamy_limit,
        }
    }
}

pub struct Term {
    pub name: String,
    pub condition: Condition,
    pub weights: Weights,
    pub forbids: Vec<Desire>,
}

impl Term {
    fn check(input: &TermInput, path: &Path, checker: &mut Checker) -> Self {
        let weights = input.weights.clone().unwrap_or_default();
        check_weights(&weights, &path.key("weights"), checker);
        let condition = checker.condition(Some(&input.when), &path.key("when"));
        Self { name: input.name.clone(), condition, weights, forbids: input.forbids.clone().unwrap_or_default() }
    }
}

fn check_weights(weights: &Weights, path: &Path, checker: &mut Checker) {
    for &desire in Desire::ALL {
        checker.number(weights.of(desire), WEIGHT, &path.key(desire.word()));
    }
}

pub struct ScoreTerm {
    pub name: String,
    pub fact: NumberFact,
    pub weight: f64,
    pub condition: Condition,
}

impl ScoreTerm {
    fn check(input: &ScoreTermInput, path: &Path, checker: &mut Checker) -> Self {
        checker.number(input.weight, WEIGHT, &path.key("weight"));
        let fact = checker.or_placeholder(number_fact(&input.fact), &path.key("fact"));
        let condition = checker.condition(input.when.as_deref(), &path.key("when"));
        Self { name: input.name.clone(), fact, weight: input.weight, condition }
    }
}

fn number_fact(word: &str) -> Result<NumberFact, Problem> {
    match Fact::named(word)? {
        Fact::Number(fact) => Ok(fact),
        Fact::Name(_) => Err(Problem::new(DiplomacyCode::NameScore).with("found", word)),
    }
}

/// Each desire must have exactly one row.
fn check_attitudes(rows: &[AttitudeRow], path: &Path, checker: &mut Checker) -> Vec<ByBand<Attitude>> {
    let attitudes_of = |desire: Desire| {
        let own_rows: Vec<&AttitudeRow> = rows.iter().filter(|row| row.desire == desire).collect();
        match own_rows[..] {
            [row] => Ok(ByBand { low: row.low, middling: row.middling, high: row.high }),
            _ => Err(Problem::new(DiplomacyCode::OneRowADesire).with("found", desire.word())),
        }
    };
    Desire::ALL.iter().map(|&desire| checker.or_placeholder(attitudes_of(desire), path)).collect()
}

pub struct Behaviour {
    pub verb: Verb,
    pub chance: f64,
    pub what: Option<usize>,
    pub condition: Condition,
}

impl Behaviour {
    fn check(input: &BehaviourInput, path: &Path, checker: &mut Checker) -> Self {
        checker.number(input.chance, PERCENT, &path.key("chance"));
        let what = check_what(input.action, input.what.as_deref(), &path.key("what"), checker);
        let condition = checker.condition(input.when.as_deref(), &path.key("when"));
        Self { verb: input.action, chance: input.chance, what, condition }
    }
}

/// The indices of the behaviours that go with one attitude.
pub struct Repertoire {
    /// What an AI may do in its turn.
    pub in_turn: Vec<usize>,
    /// What it may do about a play between others.
    pub about_play: Vec<usize>,
}

impl Repertoire {
    fn new(attitude: Attitude, behaviours: &[BehaviourInput]) -> Self {
        let fits = |&index: &usize| behaviours[index].attitudes.as_ref().is_none_or(|it| it.contains(&attitude));
        let joins_play = |&index: &usize| behaviours[index].action.joins_play();
        let (about_play, in_turn) = (0..behaviours.len()).filter(fits).partition(joins_play);
        Self { in_turn, about_play }
    }
}

fn check_ideology(ideology: &Ideology, path: &Path, checker: &mut Checker) -> Ideology {
    checker.number(ideology.market, SIGNED_PERCENT, &path.key("market"));
    checker.number(ideology.liberty, SIGNED_PERCENT, &path.key("liberty"));
    ideology.clone()
}

fn check_pact_kind(kind: &PactKind, path: &Path, checker: &mut Checker) -> PactKind {
    checker.number(kind.importance, PERCENT, &path.key("importance"));
    kind.clone()
}
