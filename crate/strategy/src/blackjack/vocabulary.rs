//! The words and numbers of a rule, in English or French.

use std::sync::LazyLock;

use duelab_expression::TokenKind;
use duelab_input::{Problem, choice, excerpt, fold, nearest};

use super::game::Action;
use crate::code::RuleCode;

const MAX_NUMBER: i64 = 1_000_000_000;

choice! {
    pub enum Language { En "en", Fr "fr", }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Word {
    Hit,
    Stand,
    If,
    Otherwise,
    And,
    Or,
    Not,
    Me,
    Opponent,
    OpponentStood,
}

/// What people type for a known word, which spelling alone would not suggest.
const SYNONYMS: [(&str, &str); 14] = [
    ("else", "otherwise"),
    ("stay", "stand"),
    ("stick", "stand"),
    ("draw", "hit"),
    ("when", "if"),
    ("score", "me"),
    ("stood", "opponent_stood"),
    ("opp", "opponent"),
    ("dealer", "opponent"),
    ("&", "and"),
    ("|", "or"),
    ("!", "not"),
    ("pas", "non"),
    ("reste", "rester"),
];

/// Every spelling as [`fold`] gives it, so that neither case nor accents matter.
static FOLDED_SPELLINGS: LazyLock<Vec<(String, Word)>> =
    LazyLock::new(|| spellings().map(|(spelling, word)| (fold(spelling), word)).collect());

impl Word {
    const ALL: [Self; 10] = [
        Self::Hit,
        Self::Stand,
        Self::If,
        Self::Otherwise,
        Self::And,
        Self::Or,
        Self::Not,
        Self::Me,
        Self::Opponent,
        Self::OpponentStood,
    ];

    /// A word of either language.
    pub fn read(text: &str) -> Option<Self> {
        // `fold` would split a word at a capital in its middle.
        let folded = fold(&text.to_lowercase());
        FOLDED_SPELLINGS.iter().find(|(spelling, _)| *spelling == folded).map(|&(_, word)| word)
    }

    pub fn of_action(action: Action) -> Self {
        match action {
            Action::Hit => Self::Hit,
            Action::Stand => Self::Stand,
        }
    }

    pub fn spelling(self, language: Language) -> &'static str {
        let (english, french) = match self {
            Self::Hit => ("hit", "tirer"),
            Self::Stand => ("stand", "rester"),
            Self::If => ("if", "si"),
            Self::Otherwise => ("otherwise", "sinon"),
            Self::And => ("and", "et"),
            Self::Or => ("or", "ou"),
            Self::Not => ("not", "non"),
            Self::Me => ("me", "moi"),
            Self::Opponent => ("opponent", "adversaire"),
            Self::OpponentStood => ("opponent_stood", "adversaire_resté"),
        };
        match language {
            Language::En => english,
            Language::Fr => french,
        }
    }
}

fn spellings() -> impl Iterator<Item = (&'static str, Word)> {
    Word::ALL.into_iter().flat_map(|word| Language::ALL.iter().map(move |&language| (word.spelling(language), word)))
}

/// What a word is to the grammar of expressions.
pub(super) fn token_kind(text: &str) -> TokenKind {
    match Word::read(text) {
        Some(Word::Hit | Word::Stand | Word::If | Word::Otherwise) => TokenKind::Keyword,
        Some(Word::Me | Word::Opponent | Word::OpponentStood) => TokenKind::Name,
        Some(Word::And) => TokenKind::And,
        Some(Word::Or) => TokenKind::Or,
        Some(Word::Not) => TokenKind::Not,
        None => TokenKind::Unknown,
    }
}

pub(super) fn unknown_word(text: &str) -> Problem {
    let problem = Problem::new(RuleCode::UnknownWord).with("found", excerpt(text).as_str());
    match hint(&text.to_lowercase()) {
        Some(hint) => problem.with("hint", hint),
        None => problem,
    }
}

fn hint(typed: &str) -> Option<&'static str> {
    if let Some(&(_, meant)) = SYNONYMS.iter().find(|(synonym, _)| *synonym == typed) {
        return Some(meant);
    }
    // A single letter is near to every short word.
    if typed.len() <= 1 {
        return None;
    }
    let known: Vec<&str> = spellings().map(|(spelling, _)| spelling).collect();
    nearest(typed, &known)
}

/// Scores are whole, and the limit keeps the longest sum of them from overflowing.
pub(super) fn read_number(text: &str) -> Result<i64, Problem> {
    match text.parse() {
        Ok(number) if number <= MAX_NUMBER => Ok(number),
        _ => {
            let problem = Problem::new(RuleCode::BadRuleNumber).with("found", excerpt(text).as_str());
            Err(problem.with("max", MAX_NUMBER as f64))
        }
    }
}
