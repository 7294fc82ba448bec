//! The words of this game's rules.

use super::game::{Action, Situation};
use crate::rule_language::{Language, Spelling, Values, Vocabulary};

pub(super) struct Words;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Variable {
    Me,
    Opponent,
    OpponentStood,
}

impl Vocabulary for Words {
    type Situation = Situation;
    type Action = Action;
    type Variable = Variable;

    const ACTIONS: &[Spelling<Action>] =
        &[Spelling::new(Action::Hit, "hit", "tirer"), Spelling::new(Action::Stand, "stand", "rester")];
    const VARIABLES: &[Spelling<Variable>] = &[
        Spelling::new(Variable::Me, "me", "moi"),
        Spelling::new(Variable::Opponent, "opponent", "adversaire"),
        Spelling::new(Variable::OpponentStood, "opponent_stood", "adversaire_resté"),
    ];
    const SYNONYMS: &[(&str, &str)] =
        &[("score", "me"), ("stood", "opponent_stood"), ("opp", "opponent"), ("dealer", "opponent")];

    fn values(variable: Variable, situations: &[Situation]) -> Values {
        let situations = situations.iter();
        match variable {
            Variable::Me => Values::Numbers(situations.map(|it| it.me.into()).collect()),
            Variable::Opponent => Values::Numbers(situations.map(|it| it.opponent.into()).collect()),
            Variable::OpponentStood => Values::Truths(situations.map(|it| it.opponent_stood).collect()),
        }
    }
}

impl Variable {
    pub fn spelling(self, language: Language) -> &'static str {
        Spelling::write(Words::VARIABLES, self, language)
    }
}

impl Action {
    pub(super) fn spelling(self, language: Language) -> &'static str {
        Spelling::write(Words::ACTIONS, self, language)
    }
}
