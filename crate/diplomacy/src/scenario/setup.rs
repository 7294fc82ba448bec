//! The countries and their ties, as they stand before month 0.

use duelab_input::{Path, Problem};

use super::checker::{Checker, INFAMY, Limits, PERCENT, SIGNED_PERCENT};
use super::input::{Country, Group, Pact, ScenarioInput, Tie};
use super::names::NameKind;
use crate::code::DiplomacyCode;
use crate::pair::{ByPair, Pair};
use crate::vocabulary::Desire;

/// No country's power is ever below this.
pub const MIN_POWER: f64 = 0.1;
/// The autonomy of a subject, unless the scenario gives another.
pub const DEFAULT_AUTONOMY: f64 = 50.0;

const POWER: Limits = [MIN_POWER, 1e6];
const MAX_GROUPS: usize = 20;
const MAX_IMPORTANCE: f64 = 100.0;

#[derive(Default)]
pub struct Setup {
    pub countries: Vec<CountrySetup>,
    pub ties: ByPair<TieSetup>,
}

pub struct CountrySetup {
    pub power: f64,
    pub is_recognised: bool,
    pub infamy: f64,
    pub ideology: usize,
    pub strategy: usize,
    pub overlord: Option<usize>,
    pub autonomy: f64,
    pub groups: Vec<InterestGroup>,
    pub neighbours: Vec<usize>,
    pub rivals: Vec<usize>,
}

pub struct InterestGroup {
    pub name: String,
    pub clout: f64,
    pub ideology: usize,
}

/// A tie, as one of its two countries sees it.
#[derive(Clone, Default)]
pub struct TieSetup {
    pub relations: f64,
    pub is_neighbour: bool,
    pub has_lost_land: bool,
    pub pacts: Vec<SignedPact>,
    pub journal: Vec<usize>,
    pub desire: Desire,
}

/// A pact, for one of its two countries.
#[derive(Clone, Copy)]
pub struct SignedPact {
    pub kind: usize,
    pub importance: f64,
    /// The month in which it was signed.
    pub since: u32,
}

/// A pact matters more to the weaker side.
pub fn pact_importance(usual: f64, own_power: f64, other_power: f64) -> f64 {
    (2.0 * usual * other_power / (own_power + other_power)).round().min(MAX_IMPORTANCE)
}

impl Setup {
    pub fn check(input: &ScenarioInput, checker: &mut Checker) -> Self {
        let count = input.countries.len();
        let countries_path = Path::Root.key("countries");
        if count < 2 {
            checker.add(Problem::new(DiplomacyCode::TwoCountries), &countries_path);
            return Self::default();
        }
        let strangers = TieSetup { desire: Desire::None, ..TieSetup::default() };
        let mut setup = Self { countries: Vec::new(), ties: ByPair::filled(count, strangers) };
        for (index, country) in input.countries.iter().enumerate() {
            let path = countries_path.index(index);
            setup.add_borders_and_claims(index, country, &path, checker);
            setup.countries.push(CountrySetup::check(country, &path, checker));
        }
        for index in 0..count {
            setup.list_neighbours(index);
            setup.submit_to_overlord(index, &countries_path.index(index), checker);
        }
        let mut is_listed = ByPair::filled(count, false);
        for (index, tie) in input.ties.iter().flatten().enumerate() {
            setup.add_tie(tie, input, &mut is_listed, &Path::Root.key("ties").index(index), checker);
        }
        setup
    }

    fn add_borders_and_claims(&mut self, own: usize, country: &Country, path: &Path, checker: &mut Checker) {
        for (index, name) in country.neighbours.iter().flatten().enumerate() {
            let other = checker.other_country(&country.name, name, &path.key("neighbours").index(index));
            for pair in Pair::new(own, other).both_ways() {
                self.ties[pair].is_neighbour = true;
            }
        }
        for (index, name) in country.lost_lands.iter().flatten().enumerate() {
            let other = checker.other_country(&country.name, name, &path.key("lostLands").index(index));
            self.ties[Pair::new(own, other)].has_lost_land = true;
        }
        let journal_path = path.key("journal");
        for (index, entry) in country.journal.iter().flatten().enumerate() {
            let path = journal_path.index(index);
            let other = checker.other_country(&country.name, &entry.target, &path.key("target"));
            let entry = checker.reference(NameKind::Journal, &entry.name, &path.key("name"));
            self.ties[Pair::new(own, other)].journal.push(entry);
        }
    }

    fn list_neighbours(&mut self, country: usize) {
        let borders = Pair::all_from(country, self.countries.len()).filter(|&pair| self.ties[pair].is_neighbour);
        self.countries[country].neighbours = borders.map(|pair| pair.to).collect();
    }

    /// A subject starts by complying, unless its tie says otherwise. Its overlord must be free.
    fn submit_to_overlord(&mut self, country: usize, path: &Path, checker: &mut Checker) {
        let Some(overlord) = self.countries[country].overlord else { return };
        self.ties[Pair::new(country, overlord)].desire = Desire::Comply;
        if self.countries[overlord].overlord.is_some() {
            checker.add(Problem::new(DiplomacyCode::SubjectOverlord), &path.key("overlord"));
        }
    }

    fn add_tie(
        &mut self,
        tie: &Tie,
        input: &ScenarioInput,
        is_listed: &mut ByPair<bool>,
        path: &Path,
        checker: &mut Checker,
    ) {
        let a = checker.reference(NameKind::Country, &tie.a, &path.key("a"));
        let b = checker.other_country(&tie.a, &tie.b, &path.key("b"));
        let pair = Pair::new(a, b);
        // An unknown country has a placeholder for its index, which must not make anything look repeated.
        let is_known = input.countries[a].name == tie.a && input.countries[b].name == tie.b;
        if is_known {
            if is_listed[pair] {
                checker.add(repeated(&format!("{}, {}", tie.a, tie.b)), path);
            }
            is_listed[pair] = true;
            is_listed[pair.reversed()] = true;
        }
        checker.number(tie.relations, SIGNED_PERCENT, &path.key("relations"));
        self.add_side_of_tie(pair, tie, tie.desire_a);
        self.add_side_of_tie(pair.reversed(), tie, tie.desire_b);
        let pacts_path = path.key("pacts");
        for (index, pact) in tie.pacts.iter().flatten().enumerate() {
            let path = pacts_path.index(index);
            let kind = checker.reference(NameKind::Pact, &pact.kind, &path.key("kind"));
            if is_known && self.ties[pair].pacts.iter().any(|signed| signed.kind == kind) {
                checker.add(repeated(&pact.kind), &path.key("kind"));
                continue;
            }
            checker.number(pact.importance_a, PERCENT, &path.key("importanceA"));
            checker.number(pact.importance_b, PERCENT, &path.key("importanceB"));
            let usual_importance = input.rules.pacts.get(kind).map_or(0.0, |kind| kind.importance);
            self.add_pact(pair, pact, kind, usual_importance);
        }
    }

    fn add_side_of_tie(&mut self, pair: Pair, tie: &Tie, desire: Option<Desire>) {
        self.ties[pair].relations = tie.relations.unwrap_or(0.0);
        if let Some(desire) = desire {
            self.ties[pair].desire = desire;
        }
        if tie.rivalry == Some(true) {
            self.countries[pair.from].rivals.push(pair.to);
        }
    }

    fn add_pact(&mut self, pair: Pair, pact: &Pact, kind: usize, usual_importance: f64) {
        for (pair, given) in [(pair, pact.importance_a), (pair.reversed(), pact.importance_b)] {
            let own_power = self.countries[pair.from].power;
            let other_power = self.countries[pair.to].power;
            let importance = given.unwrap_or_else(|| pact_importance(usual_importance, own_power, other_power));
            self.ties[pair].pacts.push(SignedPact { kind, importance, since: 0 });
        }
    }
}

fn repeated(name: &str) -> Problem {
    Problem::new(DiplomacyCode::Repeated).with("found", name)
}

impl CountrySetup {
    fn check(country: &Country, path: &Path, checker: &mut Checker) -> Self {
        let groups = check_groups(country.groups.as_deref().unwrap_or_default(), &path.key("groups"), checker);
        checker.number(country.power, POWER, &path.key("power"));
        checker.number(country.infamy, INFAMY, &path.key("infamy"));
        checker.number(country.autonomy, PERCENT, &path.key("autonomy"));
        checker.number(country.x, PERCENT, &path.key("x"));
        checker.number(country.y, PERCENT, &path.key("y"));
        let ideology = checker.reference(NameKind::Ideology, &country.ideology, &path.key("ideology"));
        let strategy = checker.reference(NameKind::Strategy, &country.strategy, &path.key("strategy"));
        let overlord = country.overlord.as_ref();
        let overlord = overlord.map(|name| checker.other_country(&country.name, name, &path.key("overlord")));
        Self {
            power: country.power,
            is_recognised: country.recognised.unwrap_or(true),
            infamy: country.infamy.unwrap_or(0.0),
            ideology,
            strategy,
            overlord,
            autonomy: country.autonomy.unwrap_or(DEFAULT_AUTONOMY),
            groups,
            neighbours: Vec::new(),
            rivals: Vec::new(),
        }
    }
}

fn check_groups(groups: &[Group], path: &Path, checker: &mut Checker) -> Vec<InterestGroup> {
    if groups.len() > MAX_GROUPS {
        checker.add(Problem::new(DiplomacyCode::TooMany).with("max", MAX_GROUPS), path);
        return Vec::new();
    }
    let names: Vec<String> = groups.iter().map(|group| group.name.clone()).collect();
    checker.distinct_names(&names, path);
    checker.each(groups, path, |group, path, checker| {
        checker.number(group.clout, PERCENT, &path.key("clout"));
        let ideology = checker.reference(NameKind::Ideology, &group.ideology, &path.key("ideology"));
        InterestGroup { name: group.name.clone(), clout: group.clout, ideology }
    })
}
