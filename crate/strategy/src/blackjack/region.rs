//! The situations that one written rule matches: a rectangle of scores, cut by how the two compare.

use duelab_expression::Comparison;

use super::game::Situation;
use super::vocabulary::Variable;
use crate::rule_language::{Connective, Language};

/// Both ends are included.
#[derive(Clone, Copy)]
pub(super) struct Scores {
    pub min: i32,
    pub max: i32,
}

impl Scores {
    fn contains(self, score: i32) -> bool {
        self.min <= score && score <= self.max
    }

    /// An end that is 0 or the limit goes without saying.
    fn clauses(self, name: &str, limit: i32) -> Vec<String> {
        if self.min == self.max {
            return vec![format!("{name} = {}", self.min)];
        }
        let mut clauses = Vec::new();
        if self.min > 0 {
            clauses.push(format!("{name} >= {}", self.min));
        }
        if self.max < limit {
            clauses.push(format!("{name} <= {}", self.max));
        }
        clauses
    }
}

#[derive(Clone, Copy)]
pub(super) struct Region {
    /// Whether the opponent must have stood, or must not have.
    pub opponent_stood: Option<bool>,
    /// How the player's score must compare with the opponent's.
    pub comparison: Option<Comparison>,
    pub me: Scores,
    pub opponent: Scores,
}

impl Region {
    pub fn contains(&self, situation: &Situation) -> bool {
        self.opponent_stood.is_none_or(|has_stood| has_stood == situation.opponent_stood)
            && self.comparison.is_none_or(|comparison| comparison.holds(situation.me, situation.opponent))
            && self.me.contains(situation.me)
            && self.opponent.contains(situation.opponent)
    }

    pub fn condition(&self, limit: i32, language: Language) -> String {
        let me = Variable::Me.spelling(language);
        let opponent = Variable::Opponent.spelling(language);
        let opponent_stood = Variable::OpponentStood.spelling(language);
        let mut clauses = Vec::new();
        match self.opponent_stood {
            Some(true) => clauses.push(opponent_stood.to_owned()),
            Some(false) => clauses.push(format!("{} {opponent_stood}", Connective::Not.spelling(language))),
            None => {}
        }
        if let Some(comparison) = self.comparison {
            clauses.push(format!("{me} {} {opponent}", comparison.symbol()));
        }
        clauses.extend(self.me.clauses(me, limit));
        clauses.extend(self.opponent.clauses(opponent, limit));
        // A rule needs a condition, even one that always holds.
        if clauses.is_empty() {
            clauses.push(format!("{me} >= 0"));
        }
        clauses.join(&format!(" {} ", Connective::And.spelling(language)))
    }
}
