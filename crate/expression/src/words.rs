//! Splits a text in which every name is a single word.

use winnow::combinator::{alt, iterator, preceded};
use winnow::error::EmptyError;
use winnow::stream::Stream;
use winnow::token::{any, take_while};
use winnow::{LocatingSlice, Parser};

use crate::token::{Comparison, Sign, Token, TokenKind};

pub(crate) type Input<'a> = LocatingSlice<&'a str>;

/// A sign comes before any shorter one that it starts with.
const SIGNS: [(&[&str], TokenKind); 10] = [
    (&["<=", "≤", "⩽"], TokenKind::Comparison(Comparison::LessOrEqual)),
    (&[">=", "≥", "⩾"], TokenKind::Comparison(Comparison::GreaterOrEqual)),
    (&["!=", "≠", "<>"], TokenKind::Comparison(Comparison::NotEqual)),
    (&["==", "="], TokenKind::Comparison(Comparison::Equal)),
    (&["<"], TokenKind::Comparison(Comparison::Less)),
    (&[">"], TokenKind::Comparison(Comparison::Greater)),
    (&["+"], TokenKind::Sign(Sign::Plus)),
    (&["-", "−", "–"], TokenKind::Sign(Sign::Minus)),
    (&["("], TokenKind::OpenBracket),
    (&[")"], TokenKind::CloseBracket),
];

const ZERO_WIDTH_SPACE: char = '\u{200b}';
const BYTE_ORDER_MARK: char = '\u{feff}';
/// Latin letters with accents, and the combining accents, lie between `À` and this.
const START_OF_GREEK: char = '\u{370}';

/// The tokens of a text, then [`TokenKind::End`].
///
/// `vocabulary` says what each word is, so that a lab chooses its languages and whether case matters.
pub fn tokenize(text: &str, vocabulary: impl Fn(&str) -> TokenKind) -> Vec<Token<'_>> {
    let number = take_while(1.., is_in_number).value(TokenKind::Number);
    let word = take_while(1.., is_in_word).map(vocabulary);
    let kind = alt((number, word, sign, any.value(TokenKind::Unknown)));
    let token = kind.with_span().map(|(kind, range)| Token { kind, text: &text[range.clone()], span: range.into() });
    let mut input = Input::new(text);
    let mut tokens: Vec<Token> = iterator(&mut input, preceded(take_while(0.., is_space), token)).collect();
    tokens.push(Token::end(text.len()));
    tokens
}

pub(crate) fn sign(input: &mut Input) -> Result<TokenKind, EmptyError> {
    sign_among(&SIGNS, input)
}

pub(crate) fn sign_among(signs: &[(&[&str], TokenKind)], input: &mut Input) -> Result<TokenKind, EmptyError> {
    // The first byte rules out most spellings, far sooner than comparing them whole.
    let first_byte = input.bytes().next();
    for &(spellings, kind) in signs {
        let comes_next = |spelling: &&&str| spelling.bytes().next() == first_byte && input.starts_with(**spelling);
        if let Some(spelling) = spellings.iter().find(comes_next) {
            input.next_slice(spelling.len());
            return Ok(kind);
        }
    }
    Err(EmptyError)
}

/// Pasted text often holds invisible characters, which count as spaces.
pub(crate) fn is_space(character: char) -> bool {
    character.is_whitespace() || matches!(character, ZERO_WIDTH_SPACE | BYTE_ORDER_MARK)
}

pub(crate) fn is_in_number(character: char) -> bool {
    character.is_ascii_digit() || character == '.'
}

fn is_in_word(character: char) -> bool {
    character.is_ascii_alphabetic() || character == '_' || ('À'..START_OF_GREEK).contains(&character)
}
