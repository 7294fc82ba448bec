//! What a rule can see and say at a casino's table.

use duelab_input::output;

use super::cards::{Hand, Rank, face_of};
use super::policy::Action;
use crate::rule_language::{Language, Spelling, Values, Vocabulary};

output! {
    /// An ace counts as 11.
    #[derive(Copy, Eq, Hash, PartialOrd, Ord)]
    #[cfg_attr(feature = "types", ts(rename = "CasinoSituation"))]
    pub struct Situation {
        pub total: u8,
        pub soft: bool,
        /// The card of a pair, else 0.
        pub pair: u8,
        pub dealer: u8,
        pub cards: u8,
    }
}

impl Situation {
    pub(super) fn of(hand: &Hand, upcard: Rank) -> Self {
        let pair = hand.pair.map_or(0, face_of);
        Self { total: hand.total, soft: hand.is_soft, pair, dealer: face_of(upcard), cards: hand.size }
    }
}

pub(super) struct Words;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Variable {
    Total,
    Soft,
    Pair,
    Dealer,
    Cards,
}

impl Vocabulary for Words {
    type Situation = Situation;
    type Action = Action;
    type Variable = Variable;

    const ACTIONS: &[Spelling<Action>] = &[
        Spelling::new(Action::Hit, "hit", "tirer"),
        Spelling::new(Action::Stand, "stand", "rester"),
        Spelling::new(Action::Double, "double", "doubler"),
        Spelling::new(Action::Split, "split", "séparer"),
        Spelling::new(Action::Surrender, "surrender", "abandonner"),
    ];
    const VARIABLES: &[Spelling<Variable>] = &[
        Spelling::new(Variable::Total, "total", "total"),
        Spelling::new(Variable::Soft, "soft", "souple"),
        Spelling::new(Variable::Pair, "pair", "paire"),
        Spelling::new(Variable::Dealer, "dealer", "croupier"),
        Spelling::new(Variable::Cards, "cards", "cartes"),
    ];
    const SYNONYMS: &[(&str, &str)] = &[
        ("me", "total"),
        ("hand", "total"),
        ("hard", "not soft"),
        ("upcard", "dealer"),
        ("opponent", "dealer"),
        ("ace", "11"),
        ("a", "11"),
        ("as", "11"),
        ("moi", "total"),
        ("banque", "croupier"),
        ("partager", "séparer"),
    ];

    fn values(variable: Variable, situations: &[Situation]) -> Values {
        let numbers =
            |read: fn(&Situation) -> u8| Values::Numbers(situations.iter().map(|it| read(it).into()).collect());
        match variable {
            Variable::Total => numbers(|it| it.total),
            Variable::Soft => Values::Truths(situations.iter().map(|it| it.soft).collect()),
            Variable::Pair => numbers(|it| it.pair),
            Variable::Dealer => numbers(|it| it.dealer),
            Variable::Cards => numbers(|it| it.cards),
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
