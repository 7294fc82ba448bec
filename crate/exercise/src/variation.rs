//! Each student's own numbers. They follow from the name alone, so that a teacher's marking finds them again.
//!
//! Only a question that asks for an answer varies. With other numbers, a change might not be possible at all.

use std::collections::{BTreeMap, BTreeSet};

use duelab_input::{Path, Read, Value, fold};
use duelab_search::Random;
use duelab_strategy::{Exact, MAX_PLAYERS};

use crate::exercise::{Exercise, QuestionKind, Widget};
use crate::measures::dice_outcomes;

/// Ratings move by up to this many steps of ten points, and health by up to this share.
const MOST_RATING_STEPS: usize = 12;
const MOST_HEALTH_SHIFT: f64 = 0.15;
/// A threshold moves by up to this many outcomes.
const MOST_OUTCOME_STEPS: usize = 3;

/// FNV-1a. The order of a name's words, its capitals and its accents make no difference.
fn seed_of(student: &str, exercise: &str) -> u64 {
    let words: BTreeSet<String> =
        student.split([' ', ',', '-', '.']).map(fold).filter(|word| !word.is_empty()).collect();
    let bytes = words.iter().flat_map(|word| word.bytes()).chain(exercise.bytes());
    bytes.fold(0xcbf2_9ce4_8422_2325, |hash, byte| (hash ^ u64::from(byte)).wrapping_mul(0x0100_0000_01b3))
}

/// From `-most` to `most`.
fn shift(random: &mut Random, most: usize) -> f64 {
    random.below(2 * most + 1) as f64 - most as f64
}

impl Exercise {
    /// There is none where every student has the same numbers.
    pub fn varied_for(mut self, student: &str) -> Option<Self> {
        let random = &mut Random::new(seed_of(student, &self.id));
        match (self.question.kind, self.widget) {
            (QuestionKind::Change, _) => return None,
            (QuestionKind::Number, Widget::Elo) => {
                self.change_numbers(&["a", "b"], |rating| rating + 10.0 * shift(random, MOST_RATING_STEPS))
            }
            (QuestionKind::Number, Widget::Balance | Widget::Duel | Widget::Battle) => {
                let patterns = ["project.classes.*.hp", "classes.*.hp", "a.hp", "b.hp"];
                self.change_numbers(&patterns, |hp| {
                    (hp * (1.0 + random.between(-MOST_HEALTH_SHIFT, MOST_HEALTH_SHIFT))).round().max(1.0)
                });
            }
            (QuestionKind::Number, Widget::Dice) => self.move_threshold(random)?,
            (QuestionKind::Number, _) => return None,
            _ => {
                let of_players = (0..MAX_PLAYERS)
                    .flat_map(|player| [format!("game.payoffs.*.{player}"), format!("game.nodes.*.payoffs.{player}")]);
                of_players
                    .chain(["game.A.*.*".into(), "game.B.*.*".into()])
                    .for_each(|pattern| self.stretch_payoffs(&pattern, random));
            }
        }
        Some(self)
    }

    fn change_numbers(&mut self, patterns: &[&str], mut change: impl FnMut(f64) -> f64) {
        for pattern in patterns {
            for value in self.data.all_at(pattern) {
                if let Value::Number(number) = value {
                    *number = change(*number);
                }
            }
        }
    }

    /// Never to the first or the last outcome, whose chance may be too plain.
    fn move_threshold(&mut self, random: &mut Random) -> Option<()> {
        let measure = &mut self.question.conditions.as_mut()?.first_mut()?.measure;
        let outcomes = dice_outcomes(&self.data, measure).ok().filter(|outcomes| outcomes.len() > 3)?;
        let threshold = measure.value?;
        let rank =
            outcomes.partition_point(|outcome| outcome.value < threshold) as f64 + shift(random, MOST_OUTCOME_STEPS);
        measure.value = Some(outcomes[(rank as usize).clamp(1, outcomes.len() - 2)].value);
        Some(())
    }

    /// Each gap between two of a player's payoffs grows up to three times. They keep their order, and so every best reply stays.
    fn stretch_payoffs(&mut self, pattern: &str, random: &mut Random) {
        let mut payoffs = self.data.all_at(pattern);
        let read = |value: &Value| Exact::from_value(value, &Path::Root).unwrap_or_default();
        let distinct: BTreeSet<Exact> = payoffs.iter().map(|value| read(value)).collect();
        let mut stretched: BTreeMap<&Exact, Exact> = BTreeMap::new();
        for payoff in &distinct {
            let new = stretched.last_key_value().map_or(payoff.clone(), |(&below, new_below)| {
                let gap = &payoff.0 - &below.0;
                Exact((0..=random.below(3)).fold(new_below.0.clone(), |sum, _| sum + &gap))
            });
            stretched.insert(payoff, new);
        }
        for value in &mut payoffs {
            **value = Value::Text(stretched[&read(value)].to_string());
        }
    }
}
