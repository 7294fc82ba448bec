//! Names into places and text into conditions, with every problem kept.

use duelab_input::{InputCode, Path, Problem, Problems, excerpt, unknown, within};

use crate::DiplomacyCode;
use crate::act::Order;
use crate::condition::Condition;
use crate::fact::Fact;
use crate::scenario::{Action, ScenarioInput};
use crate::vocabulary::{Desire, Verb};

pub const PERCENT: [f64; 2] = [0.0, 100.0];
pub const SIGNED: [f64; 2] = [-100.0, 100.0];
pub const MOST_YEARS: f64 = 500.0;
pub const MONTHS: [f64; 2] = [0.0, 12.0 * MOST_YEARS];
const LONGEST_NAME: usize = 80;

/// The lists whose items are referred to by name.
#[derive(Clone, Copy)]
pub enum List {
    Countries,
    Catalysts,
    Strategies,
    Ideologies,
    Pacts,
    Journal,
}

impl List {
    /// Where the `what` of an action is looked for.
    pub fn of(verb: Verb) -> Option<Self> {
        match verb {
            Verb::SignPact | Verb::BreakPact => Some(Self::Pacts),
            Verb::ChangeGovernment => Some(Self::Ideologies),
            Verb::ChangeStrategy => Some(Self::Strategies),
            Verb::UnlockJournal => Some(Self::Journal),
            Verb::Incident => Some(Self::Catalysts),
            _ => None,
        }
    }

    pub fn names(self, ScenarioInput { countries, rules, .. }: &ScenarioInput) -> Vec<&str> {
        match self {
            Self::Countries => countries.iter().map(|it| it.name.as_str()).collect(),
            Self::Catalysts => rules.catalysts.iter().map(|it| it.name.as_str()).collect(),
            Self::Strategies => rules.strategies.iter().map(|it| it.name.as_str()).collect(),
            Self::Ideologies => rules.ideologies.iter().map(|it| it.name.as_str()).collect(),
            Self::Pacts => rules.pacts.iter().map(|it| it.name.as_str()).collect(),
            Self::Journal => rules.journal.iter().map(String::as_str).collect(),
        }
    }
}

pub struct Checker<'a> {
    lists: [Vec<&'a str>; 6],
    pub problems: Problems,
}

impl<'a> Checker<'a> {
    pub fn new(scenario: &'a ScenarioInput, problems: Problems) -> Self {
        use List::*;
        Self {
            lists: [Countries, Catalysts, Strategies, Ideologies, Pacts, Journal].map(|list| list.names(scenario)),
            problems,
        }
    }

    pub fn add(&mut self, problem: Problem, path: &Path) {
        self.problems.add(problem.at(path));
    }

    /// Checks the number in the field `key`, if there is one.
    pub fn number(&mut self, value: impl Into<Option<f64>>, range: [f64; 2], path: &Path, key: &str) {
        if let Some(value) = value.into() {
            within(value, range, &path.key(key), &mut self.problems);
        }
    }

    pub fn whole(&mut self, value: f64, range: [f64; 2], path: &Path) -> f64 {
        if value.fract() != 0.0 {
            self.add(Problem::new(InputCode::NotWhole).with("found", value), path);
        }
        within(value, range, path, &mut self.problems)
    }

    /// The names of the list at `path` must be there, be short, and differ.
    pub fn distinct(&mut self, names: &[&str], path: &Path) {
        for (index, name) in names.iter().enumerate() {
            let problem = if name.trim().is_empty() || name.chars().count() > LONGEST_NAME {
                Problem::new(DiplomacyCode::BadName).with("max", LONGEST_NAME)
            } else if names[..index].contains(name) {
                Problem::new(DiplomacyCode::Repeated).with("found", *name)
            } else {
                continue;
            };
            self.add(problem, &path.index(index).key("name"));
        }
    }

    pub fn find(&mut self, list: List, name: &str, path: &Path) -> usize {
        let names = &self.lists[list as usize];
        let place = names.iter().position(|known| *known == name);
        if place.is_none() {
            self.problems.add(unknown(DiplomacyCode::UnknownName, name, names).at(path));
        }
        place.unwrap_or(0)
    }

    /// A country that is not `own`.
    pub fn other(&mut self, own: &str, name: &str, path: &Path) -> usize {
        let place = self.find(List::Countries, name, path);
        if name == own {
            self.add(Problem::new(DiplomacyCode::SameCountry).with("found", excerpt(name).as_str()), path);
        }
        place
    }

    /// Reads the field `when`.
    pub fn condition(&mut self, text: Option<&String>, path: &Path) -> Condition {
        let names = |fact| match fact {
            Fact::Strategy => &self.lists[List::Strategies as usize][..],
            Fact::Journal => &self.lists[List::Journal as usize],
            Fact::Desire => Desire::WORDS,
            _ => &self.lists[List::Ideologies as usize],
        };
        let condition = Condition::parse(text.map_or("", String::as_str), names);
        condition.map_err(|problem| self.add(problem, &path.key("when"))).unwrap_or_default()
    }

    /// Records a field that the verb needs and lacks, or has no use for.
    fn suits(&mut self, verb: Verb, is_given: bool, [is_needed, is_useful]: [bool; 2], path: &Path) {
        if is_given && !is_useful {
            self.add(Problem::new(DiplomacyCode::NeedlessField).with("action", verb.word()), path);
        } else if is_needed && !is_given {
            self.add(Problem::new(InputCode::MissingField), path);
        }
    }

    /// Where `what` may be left out, the engine chooses.
    pub fn what(&mut self, verb: Verb, what: Option<&String>, path: &Path) -> Option<usize> {
        let list = List::of(verb);
        let path = path.key("what");
        let is_needed = matches!(verb, Verb::SignPact | Verb::UnlockJournal | Verb::Incident);
        self.suits(verb, what.is_some(), [is_needed, list.is_some()], &path);
        Some(self.find(list?, what?, &path))
    }

    /// Actions with their months, in the order of time.
    pub fn orders(&mut self, actions: &[Action], path: &Path) -> Vec<(u32, Order)> {
        let mut orders = Vec::new();
        for (index, Action { month, action: verb, country, target, what, amount }) in actions.iter().enumerate() {
            let path = path.index(index);
            let verb = *verb;
            self.suits(verb, target.is_some(), [verb.has_target(); 2], &path.key("target"));
            self.suits(verb, amount.is_some(), [false, verb.has_amount()], &path.key("amount"));
            self.number(*amount, [0.0, 1000.0], &path, "amount");
            let actor = self.find(List::Countries, country, &path.key("country"));
            let target = target.as_ref().map_or(actor, |name| self.other(country, name, &path.key("target")));
            let what = self.what(verb, what.as_ref(), &path);
            let month = self.whole(*month, MONTHS, &path.key("month")) as u32;
            orders.push((month, Order { verb, actor, target, what, amount: *amount, line: index }));
        }
        orders.sort_by_key(|(month, _)| *month);
        orders
    }
}
