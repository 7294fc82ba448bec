//! Checks the fields of a scenario one by one, and keeps every problem.
//!
//! A method that finds a problem gives a placeholder and goes on. What is built from placeholders is thrown away.

use duelab_input::{InputCode, Path, Problem, Problems, excerpt, within};

use super::condition::Condition;
use super::names::{NameKind, Names};
use crate::code::DiplomacyCode;
use crate::vocabulary::MONTHS_PER_YEAR;

/// The least and the greatest value of a number.
pub type Limits = [f64; 2];

const MAX_YEARS: f64 = 500.0;
const MAX_NAME_LENGTH: usize = 80;

pub const PERCENT: Limits = [0.0, 100.0];
pub const SIGNED_PERCENT: Limits = [-100.0, 100.0];
pub const YEARS: Limits = [0.0, MAX_YEARS];
pub const MONTHS: Limits = [0.0, MONTHS_PER_YEAR as f64 * MAX_YEARS];
pub const INFAMY: Limits = [0.0, 1000.0];

pub struct Checker<'a> {
    names: &'a Names,
    pub problems: Problems,
}

impl<'a> Checker<'a> {
    pub fn new(names: &'a Names, problems: Problems) -> Self {
        Self { names, problems }
    }

    pub fn add(&mut self, problem: Problem, path: &Path) {
        self.problems.add(problem.at(path));
    }

    pub fn or_placeholder<T: Default>(&mut self, result: Result<T, Problem>, path: &Path) -> T {
        result.unwrap_or_else(|problem| {
            self.add(problem, path);
            T::default()
        })
    }

    /// A number that is left out is fine.
    pub fn number(&mut self, value: impl Into<Option<f64>>, limits: Limits, path: &Path) {
        if let Some(value) = value.into() {
            within(value, limits, path, &mut self.problems);
        }
    }

    pub fn whole_number(&mut self, value: f64, limits: Limits, path: &Path) -> f64 {
        if value.fract() != 0.0 {
            self.add(Problem::new(InputCode::NotWhole).with("found", value), path);
        }
        within(value, limits, path, &mut self.problems)
    }

    /// Checks the names of everything that a scenario defines.
    pub fn defined_names(&mut self) {
        for &kind in NameKind::ALL {
            self.distinct_names(self.names.of(kind), &Path::Root.key(kind.list_path()));
        }
    }

    /// The names of the list at `path` must be there, be short, and differ.
    pub fn distinct_names(&mut self, names: &[String], path: &Path) {
        for (index, name) in names.iter().enumerate() {
            let problem = if name.trim().is_empty() || name.chars().count() > MAX_NAME_LENGTH {
                Problem::new(DiplomacyCode::BadName).with("max", MAX_NAME_LENGTH)
            } else if names[..index].contains(name) {
                Problem::new(DiplomacyCode::Repeated).with("found", name.as_str())
            } else {
                continue;
            };
            self.add(problem, &path.index(index).key("name"));
        }
    }

    /// The index of the thing that a name refers to.
    pub fn reference(&mut self, kind: NameKind, name: &str, path: &Path) -> usize {
        self.or_placeholder(self.names.index(kind, name), path)
    }

    /// The index of a country, which must not be `own`.
    pub fn other_country(&mut self, own: &str, name: &str, path: &Path) -> usize {
        let index = self.reference(NameKind::Country, name, path);
        if name == own {
            self.add(Problem::new(DiplomacyCode::SameCountry).with("found", excerpt(name).as_str()), path);
        }
        index
    }

    pub fn condition(&mut self, text: Option<&str>, path: &Path) -> Condition {
        self.or_placeholder(Condition::read(text.unwrap_or_default(), self.names), path)
    }

    /// Gives what `check` makes of each item of the list at `path`.
    pub fn each<T, U>(&mut self, items: &[T], path: &Path, check: impl Fn(&T, &Path, &mut Self) -> U) -> Vec<U> {
        items.iter().enumerate().map(|(index, item)| check(item, &path.index(index), self)).collect()
    }
}
