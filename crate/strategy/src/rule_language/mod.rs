//! The language in which strategies are written. Each game brings its own actions and variables.

mod condition;
mod rules;
mod words;

use duelab_expression::TokenKind;

pub(crate) use self::condition::Values;
pub(crate) use self::rules::{Rule, read_rules};
pub use self::words::Language;
pub(crate) use self::words::{Connective, Spelling, is_painted, painted_mark};

/// The words of one game.
pub(crate) trait Vocabulary {
    type Situation;
    type Action: Copy + 'static;
    type Variable: Copy + 'static;

    const ACTIONS: &[Spelling<Self::Action>];
    const VARIABLES: &[Spelling<Self::Variable>];
    /// What people type for one of its words, which spelling alone would not suggest.
    const SYNONYMS: &[(&str, &str)];

    fn values(variable: Self::Variable, situations: &[Self::Situation]) -> Values;

    /// What a word is to the grammar of expressions.
    fn token_kind(text: &str) -> TokenKind {
        match Spelling::read(Connective::ALL, text) {
            Some(Connective::If | Connective::Otherwise) => TokenKind::Keyword,
            Some(Connective::And) => TokenKind::And,
            Some(Connective::Or) => TokenKind::Or,
            Some(Connective::Not) => TokenKind::Not,
            None if Spelling::read(Self::ACTIONS, text).is_some() => TokenKind::Keyword,
            None if Spelling::read(Self::VARIABLES, text).is_some() => TokenKind::Name,
            None => TokenKind::Unknown,
        }
    }
}
