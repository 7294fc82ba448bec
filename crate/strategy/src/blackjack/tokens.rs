//! The words and signs of a rule, in English or French.

use crate::RuleCode;
use duelab_input::{Problem, excerpt, fold, nearest};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Token {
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
    Plus,
    Minus,
    Open,
    Close,
    /// Whether it holds when the left side is less, equal, or greater.
    Compare([bool; 3]),
    Number(i64),
    End,
}

const WORDS: [(&str, &str, Token); 10] = [
    ("hit", "tirer", Token::Hit),
    ("stand", "rester", Token::Stand),
    ("if", "si", Token::If),
    ("otherwise", "sinon", Token::Otherwise),
    ("and", "et", Token::And),
    ("or", "ou", Token::Or),
    ("not", "non", Token::Not),
    ("me", "moi", Token::Me),
    ("opponent", "adversaire", Token::Opponent),
    ("opponent_stood", "adversaire_resté", Token::OpponentStood),
];

/// The longer signs come first.
const SIGNS: [(&[&str], Token); 10] = [
    (&["<=", "≤", "⩽"], Token::Compare([true, true, false])),
    (&[">=", "≥", "⩾"], Token::Compare([false, true, true])),
    (&["!=", "≠", "<>"], Token::Compare([true, false, true])),
    (&["==", "="], Token::Compare([false, true, false])),
    (&["<"], Token::Compare([true, false, false])),
    (&[">"], Token::Compare([false, false, true])),
    (&["+"], Token::Plus),
    (&["-", "−", "–"], Token::Minus),
    (&["("], Token::Open),
    (&[")"], Token::Close),
];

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

const LARGEST: i64 = 1_000_000_000;

pub(super) struct Spot<'a> {
    pub token: Token,
    pub text: &'a str,
    pub column: usize,
}

/// The word for a token, in English or else in French.
pub(super) fn spell(token: Token, is_french: bool) -> &'static str {
    WORDS.iter().find(|word| word.2 == token).map_or("", |word| if is_french { word.1 } else { word.0 })
}

fn unknown(text: &str) -> Problem {
    let plain: String = text.to_lowercase();
    let known: Vec<&str> = WORDS.iter().flat_map(|word| [word.0, word.1]).collect();
    let synonym = SYNONYMS.iter().find(|(typed, _)| *typed == plain).map(|(_, known)| *known);
    let problem = Problem::new(RuleCode::UnknownWord).with("found", excerpt(text).as_str());
    synonym
        .or_else(|| nearest(&plain, &known).filter(|_| plain.len() > 1))
        .into_iter()
        .fold(problem, |problem, hint| problem.with("hint", hint))
}

fn is_letter(letter: char) -> bool {
    letter.is_ascii_alphabetic() || letter == '_' || ('À'..'\u{370}').contains(&letter)
}

fn first_token(rest: &str) -> Result<(Token, &str), Problem> {
    let run = |test: fn(char) -> bool| &rest[..rest.find(|letter| !test(letter)).unwrap_or(rest.len())];
    let digits = run(|letter| letter.is_ascii_digit() || letter == '.');
    let word = run(is_letter);
    if !digits.is_empty() {
        let number = digits.parse().ok().filter(|&number| number <= LARGEST);
        let problem = || {
            Problem::new(RuleCode::BadRuleNumber).with("found", excerpt(digits).as_str()).with("max", LARGEST as f64)
        };
        return Ok((Token::Number(number.ok_or_else(problem)?), digits));
    }
    if !word.is_empty() {
        let plain = fold(&word.to_lowercase());
        let found = WORDS.iter().find(|(english, french, _)| plain == fold(english) || plain == fold(french));
        return Ok((found.ok_or_else(|| unknown(word))?.2, word));
    }
    let sign =
        SIGNS.iter().find_map(|(forms, token)| Some((*token, *forms.iter().find(|form| rest.starts_with(**form))?)));
    sign.ok_or_else(|| unknown(&rest[..rest.chars().next().map_or(0, char::len_utf8)]))
}

/// The tokens of one line, up to its comment, then `End`.
pub(super) fn tokens(text: &str, line: usize) -> Result<Vec<Spot<'_>>, Problem> {
    let mut rest = text.split('#').next().unwrap_or("").trim_end();
    let mut column = 1;
    let mut spots = Vec::new();
    while let Some(letter) = rest.chars().next() {
        let text = if letter.is_whitespace() || matches!(letter, '\u{200b}' | '\u{feff}') {
            &rest[..letter.len_utf8()]
        } else {
            let (token, text) = first_token(rest).map_err(|problem| problem.in_cell(line, column))?;
            spots.push(Spot { token, text, column });
            text
        };
        (rest, column) = (&rest[text.len()..], column + text.chars().count());
    }
    spots.push(Spot { token: Token::End, text: "", column });
    Ok(spots)
}
