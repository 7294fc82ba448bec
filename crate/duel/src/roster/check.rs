//! What can be wrong with classes.

use std::collections::BTreeSet;

use duelab_input::{Path, Problem, Problems, excerpt};

use crate::limit::{Limit, MOST_ABILITIES, SPLASH};
use crate::rules::Rules;
use crate::stat::{ABILITY_FIELDS, AbilityField};
use crate::{Ability, Class, DuelCode, Field, Roll, Stat, StatValue};

/// `paths` says where each class is.
pub(super) fn check_names(classes: &[Class], paths: &[Path], problems: &mut Problems) {
    let mut names = BTreeSet::new();
    for (class, path) in classes.iter().zip(paths) {
        if class.name.trim().is_empty() {
            problems.add(Problem::new(DuelCode::NoName).at(&path.key("name")));
        } else if !names.insert(&class.name) {
            let problem = Problem::new(DuelCode::SameName).with("name", excerpt(&class.name).as_str());
            problems.add(problem.at(&path.key("name")));
        }
    }
}

pub(super) fn check_class(class: &Class, stats: &[Stat], rules: &Rules, path: &Path, problems: &mut Problems) {
    for stat in stats {
        if let Some(problem) = stat.given(class).and_then(|value| rules.limit(stat.field).problem(value)) {
            problems.add(problem.at(&path.key(&stat.name())));
        }
    }
    check_blow(class.damage.unwrap_or(0.0), class.dice.as_deref(), path, problems);
    SPLASH.check(class.splash.unwrap_or(0.0), &path.key("splash"), problems);
    let path = path.key("abilities");
    if class.abilities().len() > MOST_ABILITIES {
        problems.add(Problem::new(DuelCode::TooManyAbilities).with("max", MOST_ABILITIES).at(&path));
        return;
    }
    for (index, ability) in class.abilities().iter().enumerate() {
        check_ability(ability, rules, &path.index(index), problems);
    }
}

/// A stat is a word in every class that gives it, or a number in every one.
pub(super) fn check_own_stats(class: &Class, words: &[&String], path: &Path, problems: &mut Problems) {
    for (name, value) in class.stats.iter().flat_map(|stats| stats.iter()) {
        if matches!(value, StatValue::Word(_)) != words.iter().any(|word| *word == name) {
            problems.add(Problem::new(DuelCode::MixedStat).with("stat", name).at(&path.key("stats").key(name)));
        }
    }
}

fn check_ability(ability: &Ability, rules: &Rules, path: &Path, problems: &mut Problems) {
    for AbilityField { word, field } in ABILITY_FIELDS {
        if let Some(value) = ability.number(field) {
            rules.limit(field).check(value, &path.key(word), problems);
        }
    }
    SPLASH.check(ability.splash.unwrap_or(0.0), &path.key("splash"), problems);
    check_blow(ability.damage.unwrap_or(0.0), ability.dice.as_deref(), path, problems);
}

/// Damage is negative only as the modifier of a roll, as in `1d4-1`.
fn check_blow(damage: f64, dice: Option<&str>, path: &Path, problems: &mut Problems) {
    match dice.map(Roll::parse) {
        Some(Err(problem)) => problems.add(problem.at(&path.key("dice"))),
        Some(Ok(_)) => {}
        None => {
            Limit { min: 0.0, ..Field::Damage.limit() }.check(damage, &path.key("damage"), problems);
        }
    }
}
