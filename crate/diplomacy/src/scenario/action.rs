//! Checks actions, and turns their names into indices.

use duelab_input::{InputCode, Path, Problem};

use super::checker::{Checker, Limits, MONTHS};
use super::input::Action;
use super::names::{NameKind, Names};
use crate::code::DiplomacyCode;
use crate::pair::Pair;
use crate::vocabulary::Verb;

const AMOUNT: Limits = [0.0, 1000.0];

/// An [`Action`] with indices in place of names.
#[derive(Clone, Copy)]
pub struct CheckedAction {
    pub verb: Verb,
    pub actor: usize,
    /// For a verb that takes no target, it is the actor.
    pub target: usize,
    pub what: Option<usize>,
    pub amount: Option<f64>,
}

impl CheckedAction {
    pub fn new(verb: Verb, pair: Pair, what: Option<usize>) -> Self {
        let target = if verb.has_target() { pair.to } else { pair.from };
        Self { verb, actor: pair.from, target, what, amount: None }
    }

    /// From the actor to the target.
    pub fn pair(&self) -> Pair {
        Pair::new(self.actor, self.target)
    }

    /// The action with its names, for a record.
    pub fn named(&self, month: u32, names: &Names) -> Action {
        Action {
            month: month.into(),
            action: self.verb,
            country: names.name(NameKind::Country, self.actor),
            target: self.verb.has_target().then(|| names.name(NameKind::Country, self.target)),
            what: NameKind::of_what(self.verb).zip(self.what).map(|(kind, index)| names.name(kind, index)),
            amount: self.amount,
        }
    }

    fn check(action: &Action, path: &Path, checker: &mut Checker) -> Self {
        let verb = action.action;
        if action.target.is_some() && !verb.has_target() {
            checker.add(needless_field(verb), &path.key("target"));
        } else if action.target.is_none() && verb.has_target() {
            checker.add(Problem::new(InputCode::MissingField), &path.key("target"));
        }
        if action.amount.is_some() && !verb.has_amount() {
            checker.add(needless_field(verb), &path.key("amount"));
        }
        checker.number(action.amount, AMOUNT, &path.key("amount"));
        let actor = checker.reference(NameKind::Country, &action.country, &path.key("country"));
        let target = match &action.target {
            Some(name) => checker.other_country(&action.country, name, &path.key("target")),
            None => actor,
        };
        let what = check_what(verb, action.what.as_deref(), &path.key("what"), checker);
        Self { verb, actor, target, what, amount: action.amount }
    }
}

/// The index of what an action or a behaviour is about, if it says.
pub fn check_what(verb: Verb, what: Option<&str>, path: &Path, checker: &mut Checker) -> Option<usize> {
    match (what, NameKind::of_what(verb)) {
        (Some(name), Some(kind)) => return Some(checker.reference(kind, name, path)),
        (Some(_), None) => checker.add(needless_field(verb), path),
        (None, _) if verb.needs_what() => checker.add(Problem::new(InputCode::MissingField), path),
        (None, _) => {}
    }
    None
}

fn needless_field(verb: Verb) -> Problem {
    Problem::new(DiplomacyCode::NeedlessField).with("action", verb.word())
}

#[derive(Clone, Copy)]
pub struct ScheduledAction {
    pub month: u32,
    /// Its index in the list as that was written.
    pub index: usize,
    pub action: CheckedAction,
}

/// A script, or the reader's moves, in the order of time.
#[derive(Clone)]
pub struct Schedule(Vec<ScheduledAction>);

impl Schedule {
    pub fn check(actions: &[Action], path: &Path, checker: &mut Checker) -> Self {
        let mut schedule = Vec::new();
        for (index, written) in actions.iter().enumerate() {
            let path = path.index(index);
            let action = CheckedAction::check(written, &path, checker);
            let month = checker.whole_number(written.month, MONTHS, &path.key("month")) as u32;
            schedule.push(ScheduledAction { month, index, action });
        }
        // The sort is stable, so the actions of one month keep their order.
        schedule.sort_by_key(|scheduled| scheduled.month);
        Self(schedule)
    }

    pub fn due_in(&self, month: u32) -> &[ScheduledAction] {
        let start = self.0.partition_point(|scheduled| scheduled.month < month);
        let end = self.0.partition_point(|scheduled| scheduled.month <= month);
        &self.0[start..end]
    }
}
