//! What a designer writes, and its checking. Nothing here knows of a world or of passing time.

mod action;
mod band;
mod campaign;
mod checker;
mod condition;
mod constants;
mod edit;
mod fact;
mod input;
mod names;
mod rules;
mod rules_input;
mod setup;

use duelab_input::{Path, Problem, Problems, Read, Value, check_version};

pub use action::{CheckedAction, ScheduledAction};
pub use band::{Band, ByBand};
pub use campaign::{Campaign, CheckedCampaign, RunOptions};
pub use condition::{Clause, Condition};
pub use constants::Constants;
pub use fact::{NameFact, NumberFact};
pub use input::{Action, ScenarioInput};
pub use names::NameKind;
pub use rules::{Behaviour, Catalyst, Rules, ScoreTerm, Strategy, Term};
pub use rules_input::RulesInput;
pub use setup::{CountrySetup, DEFAULT_AUTONOMY, InterestGroup, MIN_POWER, SignedPact, TieSetup, pact_importance};

use crate::code::DiplomacyCode;
use action::Schedule;
use checker::{Checker, Limits};
use names::Names;
use setup::Setup;

const VERSION: f64 = 1.0;
const MAX_COUNTRIES: usize = 100;
const MAX_RULES: usize = 200;
const MAX_ACTIONS: usize = 10_000;
const START_YEARS: Limits = [-9999.0, 9999.0];

/// A scenario that is known to be sound, ready to be played many times.
pub struct Scenario {
    input: ScenarioInput,
    pub(crate) names: Names,
    pub(crate) rules: Rules,
    pub(crate) setup: Setup,
    pub(crate) script: Schedule,
}

impl Scenario {
    /// Reads and checks a scenario, and reports all its problems together.
    pub fn open(value: &Value) -> Result<Self, Problems> {
        check_version(value, VERSION)?;
        let mut problems = Problems::default();
        let input = ScenarioInput::read(value, &Path::Root, &mut problems);
        check_sizes(&input)?;
        let names = Names::new(&input);
        let mut checker = Checker::new(&names, problems);
        if let Some(year) = input.start {
            checker.whole_number(year, START_YEARS, &Path::Root.key("start"));
        }
        let rules = Rules::check(&input.rules, &Path::Root.key("rules"), &mut checker);
        let setup = Setup::check(&input, &mut checker);
        let actions = input.script.as_deref().unwrap_or_default();
        let script = Schedule::check(actions, &Path::Root.key("script"), &mut checker);
        checker.problems.or(Self { input, names, rules, setup, script })
    }

    /// The scenario as it was written.
    pub fn input(&self) -> &ScenarioInput {
        &self.input
    }

    pub fn country_index(&self, name: &str) -> Result<usize, Problem> {
        self.names.index(NameKind::Country, name)
    }
}

/// Sizes come first, since the time that the other checks take grows faster than the lists do.
fn check_sizes(input: &ScenarioInput) -> Result<(), Problem> {
    let rules = &input.rules;
    check_size("countries", input.countries.len(), MAX_COUNTRIES)?;
    check_size("ties", input.ties.as_ref().map_or(0, Vec::len), MAX_COUNTRIES * MAX_COUNTRIES)?;
    check_size("script", input.script.as_ref().map_or(0, Vec::len), MAX_ACTIONS)?;
    check_size("rules.catalysts", rules.catalysts.len(), MAX_RULES)?;
    check_size("rules.boosts", rules.boosts.len(), MAX_RULES)?;
    check_size("rules.strategies", rules.strategies.len(), MAX_RULES)?;
    check_size("rules.terms", rules.terms.len(), MAX_RULES)?;
    check_size("rules.score", rules.score.len(), MAX_RULES)?;
    check_size("rules.behaviours", rules.behaviours.len(), MAX_RULES)?;
    check_size("rules.ideologies", rules.ideologies.len(), MAX_RULES)?;
    check_size("rules.pacts", rules.pacts.len(), MAX_RULES)?;
    check_size("rules.journal", rules.journal.len(), MAX_RULES)
}

fn check_size(path: &str, size: usize, max: usize) -> Result<(), Problem> {
    if size > max {
        return Err(Problem::new(DiplomacyCode::TooMany).with("max", max).at(&Path::Root.key(path)));
    }
    Ok(())
}
