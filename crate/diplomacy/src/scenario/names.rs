//! The things that a scenario refers to by name.

use duelab_input::{Problem, choice, unknown};

use super::input::ScenarioInput;
use crate::code::DiplomacyCode;
use crate::vocabulary::Verb;

choice! {
    /// The kinds of things that a scenario defines and then refers to by name.
    pub enum NameKind {
        Country "country", Catalyst "catalyst", Strategy "strategy", Ideology "ideology", Pact "pact",
        Journal "journal",
    }
}

impl NameKind {
    /// What the `what` of an action names, if it has one.
    pub(crate) fn of_what(verb: Verb) -> Option<Self> {
        match verb {
            Verb::SignPact | Verb::BreakPact => Some(Self::Pact),
            Verb::ChangeGovernment => Some(Self::Ideology),
            Verb::ChangeStrategy => Some(Self::Strategy),
            Verb::UnlockJournal => Some(Self::Journal),
            Verb::Incident => Some(Self::Catalyst),
            _ => None,
        }
    }

    /// The path of the list that defines them.
    pub(super) fn list_path(self) -> &'static str {
        match self {
            Self::Country => "countries",
            Self::Catalyst => "rules.catalysts",
            Self::Strategy => "rules.strategies",
            Self::Ideology => "rules.ideologies",
            Self::Pact => "rules.pacts",
            Self::Journal => "rules.journal",
        }
    }

    fn defined_in(self, input: &ScenarioInput) -> Vec<String> {
        let rules = &input.rules;
        match self {
            Self::Country => input.countries.iter().map(|country| country.name.clone()).collect(),
            Self::Catalyst => rules.catalysts.iter().map(|catalyst| catalyst.name.clone()).collect(),
            Self::Strategy => rules.strategies.iter().map(|strategy| strategy.name.clone()).collect(),
            Self::Ideology => rules.ideologies.iter().map(|ideology| ideology.name.clone()).collect(),
            Self::Pact => rules.pacts.iter().map(|pact| pact.name.clone()).collect(),
            Self::Journal => rules.journal.clone(),
        }
    }
}

/// The names of each kind. Once a scenario is checked, a thing goes by the index of its name.
pub struct Names(Vec<Vec<String>>);

impl Names {
    pub fn new(input: &ScenarioInput) -> Self {
        Self(NameKind::ALL.iter().map(|kind| kind.defined_in(input)).collect())
    }

    pub fn of(&self, kind: NameKind) -> &[String] {
        &self.0[kind as usize]
    }

    pub fn name(&self, kind: NameKind, index: usize) -> String {
        self.of(kind)[index].clone()
    }

    pub fn index(&self, kind: NameKind, name: &str) -> Result<usize, Problem> {
        index_among(self.of(kind), name)
    }
}

pub fn index_among(known: &[impl AsRef<str>], name: &str) -> Result<usize, Problem> {
    known.iter().position(|known| known.as_ref() == name).ok_or_else(|| {
        let known: Vec<&str> = known.iter().map(AsRef::as_ref).collect();
        unknown(DiplomacyCode::UnknownName, name, &known)
    })
}
