//! The words and numbers of a rule, in English or French.

use duelab_input::{Problem, choice, excerpt, fold, nearest};

use super::Vocabulary;
use crate::code::RuleCode;

const MAX_NUMBER: i64 = 1_000_000_000;
const SYNONYMS: &[(&str, &str)] = &[
    ("else", "otherwise"),
    ("stay", "stand"),
    ("stick", "stand"),
    ("draw", "hit"),
    ("when", "if"),
    ("&", "and"),
    ("|", "or"),
    ("!", "not"),
    ("pas", "non"),
    ("reste", "rester"),
];

choice! {
    pub enum Language { En "en", Fr "fr", }
}

pub(crate) struct Spelling<T> {
    meaning: T,
    english: &'static str,
    french: &'static str,
}

impl<T: Copy> Spelling<T> {
    pub const fn new(meaning: T, english: &'static str, french: &'static str) -> Self {
        Self { meaning, english, french }
    }

    fn both(&self) -> [&'static str; 2] {
        [self.english, self.french]
    }

    /// A word of either language. Neither case nor accents matter.
    pub fn read(spellings: &[Self], text: &str) -> Option<T> {
        // `fold` would split a word at a capital in its middle.
        let folded = fold(&text.to_lowercase());
        let is_spelt = |word: &str| {
            if word.bytes().all(|byte| byte.is_ascii_lowercase()) { word == folded } else { fold(word) == folded }
        };
        spellings.iter().find(|spelling| spelling.both().into_iter().any(is_spelt)).map(|spelling| spelling.meaning)
    }

    pub fn write(spellings: &[Self], meaning: T, language: Language) -> &'static str
    where
        T: PartialEq,
    {
        let spelling = spellings.iter().find(|spelling| spelling.meaning == meaning);
        spelling.expect("every word has its spelling").both()[language as usize]
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Connective {
    If,
    Otherwise,
    And,
    Or,
    Not,
}

impl Connective {
    pub(super) const ALL: &[Spelling<Self>] = &[
        Spelling::new(Self::If, "if", "si"),
        Spelling::new(Self::Otherwise, "otherwise", "sinon"),
        Spelling::new(Self::And, "and", "et"),
        Spelling::new(Self::Or, "or", "ou"),
        Spelling::new(Self::Not, "not", "non"),
    ];

    pub(super) fn read(text: &str) -> Option<Self> {
        Spelling::read(Self::ALL, text)
    }

    pub fn spelling(self, language: Language) -> &'static str {
        Spelling::write(Self::ALL, self, language)
    }
}

/// The comment that ends a rule which painting has added.
pub(crate) fn painted_mark(language: Language) -> &'static str {
    match language {
        Language::En => "# painted",
        Language::Fr => "# peint",
    }
}

pub(crate) fn is_painted(line: &str) -> bool {
    Language::ALL.iter().any(|&language| line.trim_end().ends_with(painted_mark(language)))
}

pub(super) fn unknown_word<V: Vocabulary>(text: &str) -> Problem {
    let problem = Problem::new(RuleCode::UnknownWord).with("found", excerpt(text).as_str());
    match hint::<V>(&text.to_lowercase()) {
        Some(hint) => problem.with("hint", hint),
        None => problem,
    }
}

fn hint<V: Vocabulary>(typed: &str) -> Option<&'static str> {
    if let Some(&(_, meant)) = V::SYNONYMS.iter().chain(SYNONYMS).find(|(synonym, _)| *synonym == typed) {
        return Some(meant);
    }
    // A single letter is near to every short word.
    if typed.len() <= 1 {
        return None;
    }
    let mut known: Vec<&str> = Connective::ALL.iter().flat_map(Spelling::both).collect();
    known.extend(V::ACTIONS.iter().flat_map(Spelling::both));
    known.extend(V::VARIABLES.iter().flat_map(Spelling::both));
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
