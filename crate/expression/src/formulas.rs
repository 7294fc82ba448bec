//! Splits a formula, such as `roll = 2d20kh1; roll + a.toHit >= b.ac ? 1d8 : 0`. Case does not matter.

use winnow::Parser;
use winnow::combinator::{alt, not, opt, peek, repeat, terminated};
use winnow::error::EmptyError;
use winnow::stream::{Location, Stream};
use winnow::token::{any, one_of, take, take_till, take_while};

use crate::token::{Comparison, Factor, ModifierKind, Token, TokenKind};
use crate::words::{Input, is_in_number, is_space, sign, sign_among};

/// These are tried before the signs that all texts share, since those start them.
const LONG_SIGNS: [(&[&str], TokenKind); 3] = [
    (&["==="], TokenKind::Comparison(Comparison::Equal)),
    (&["!=="], TokenKind::Comparison(Comparison::NotEqual)),
    (&["+/-"], TokenKind::PlusOrMinus),
];

/// A sign comes before any shorter one that it starts with.
const SIGNS: [(&[&str], TokenKind); 12] = [
    (&["**", "^"], TokenKind::Power),
    (&["*", "×"], TokenKind::Factor(Factor::Times)),
    (&["/", "÷"], TokenKind::Factor(Factor::Divide)),
    (&["%"], TokenKind::Factor(Factor::Remainder)),
    (&["±"], TokenKind::PlusOrMinus),
    (&["&&"], TokenKind::And),
    (&["||"], TokenKind::Or),
    (&["!"], TokenKind::TightNot),
    (&["?"], TokenKind::QuestionMark),
    (&[":"], TokenKind::Colon),
    (&[","], TokenKind::Comma),
    (&[";"], TokenKind::Semicolon),
];

const OPERATOR_WORDS: [(&str, TokenKind); 3] =
    [("and", TokenKind::And), ("or", TokenKind::Or), ("not", TokenKind::Not)];

const MODIFIERS: [(&str, ModifierKind); 9] = [
    ("kh", ModifierKind::KeepHighest),
    ("k", ModifierKind::KeepHighest),
    ("kl", ModifierKind::KeepLowest),
    ("dh", ModifierKind::DropHighest),
    ("dl", ModifierKind::DropLowest),
    ("ro", ModifierKind::RerollOnce),
    ("rr", ModifierKind::RerollAlways),
    ("r", ModifierKind::Reroll),
    ("cs", ModifierKind::CountSuccesses),
];

/// Word processors replace straight quotation marks with curly ones.
const DOUBLE_QUOTES: [char; 5] = ['"', '“', '”', '«', '»'];
const SINGLE_QUOTES: [char; 3] = ['\'', '‘', '’'];
const COMBINING_ACCENTS: std::ops::RangeInclusive<char> = '\u{300}'..='\u{36f}';

/// The tokens of a text, then [`TokenKind::End`].
pub fn tokenize_formula(text: &str) -> Vec<Token<'_>> {
    let mut input = Input::new(text);
    let mut tokens: Vec<Token> = Vec::with_capacity(text.len() / 2 + 1);
    loop {
        let spaces = input.len() - input.trim_start_matches(is_space).len();
        input.next_slice(spaces);
        let start = input.current_token_start();
        let may_be_modifier = spaces == 0 && tokens.last().is_some_and(|last| may_end_dice(last.kind));
        let kind = if may_be_modifier { alt((modifier, token)).parse_next(&mut input) } else { token(&mut input) };
        let Ok(kind) = kind else { break };
        let range = start..input.current_token_start();
        tokens.push(Token { kind, text: &text[range.clone()], span: range.into() });
    }
    tokens.push(Token::end(text.len()));
    tokens
}

pub fn is_quote(character: char) -> bool {
    DOUBLE_QUOTES.contains(&character) || SINGLE_QUOTES.contains(&character)
}

fn may_end_dice(kind: TokenKind) -> bool {
    matches!(kind, TokenKind::Die | TokenKind::Modifier(_) | TokenKind::Number | TokenKind::CloseBracket)
}

fn token(input: &mut Input) -> Result<TokenKind, EmptyError> {
    let number = take_while(1.., is_in_number).value(TokenKind::Number);
    let long_sign = |input: &mut Input| sign_among(&LONG_SIGNS, input);
    let own_sign = |input: &mut Input| sign_among(&SIGNS, input);
    alt((number, die, word, quoted, long_sign, sign, own_sign, any.value(TokenKind::Unknown))).parse_next(input)
}

/// `d6` is a die, and so is the start of `d6kh1`, but `d6_bonus` and `dfense` are names.
fn die(input: &mut Input) -> Result<TokenKind, EmptyError> {
    let sides = alt((take_while(1.., '0'..='9').void(), one_of(['%', 'f', 'F']).void()));
    let end = alt((not(one_of(is_in_name)), peek(modifier).void()));
    (one_of(['d', 'D']), sides, end).value(TokenKind::Die).parse_next(input)
}

fn modifier(input: &mut Input) -> Result<TokenKind, EmptyError> {
    let explode = terminated('!', not('=')).value(ModifierKind::Explode);
    // `kh` needs no number, so the letters of two modifiers may touch, as in `2d20khcs>=15`.
    let first_of_two =
        terminated(take(2_usize).verify_map(|letters| look_up(&MODIFIERS, letters)), peek(lone_modifier));
    alt((explode, lone_modifier, first_of_two)).map(TokenKind::Modifier).parse_next(input)
}

fn lone_modifier(input: &mut Input) -> Result<ModifierKind, EmptyError> {
    take_while(1.., char::is_alphabetic).verify_map(|letters| look_up(&MODIFIERS, letters)).parse_next(input)
}

fn word(input: &mut Input) -> Result<TokenKind, EmptyError> {
    let part = || take_while(1.., is_in_name);
    let word = (part(), repeat::<_, _, (), _, _>(0.., ('.', part()))).take().parse_next(input)?;
    let bracket = peek(opt((take_while(0.., is_space), '('))).parse_next(input)?;
    let name = if bracket.is_some() { TokenKind::Function } else { TokenKind::Name };
    Ok(look_up(&OPERATOR_WORDS, word).unwrap_or(name))
}

fn quoted(input: &mut Input) -> Result<TokenKind, EmptyError> {
    let double = (one_of(DOUBLE_QUOTES), take_till(0.., DOUBLE_QUOTES), any);
    let single = (one_of(SINGLE_QUOTES), take_till(0.., SINGLE_QUOTES), any);
    alt((double, single)).value(TokenKind::Quoted).parse_next(input)
}

fn look_up<Meaning: Copy>(table: &[(&str, Meaning)], word: &str) -> Option<Meaning> {
    table.iter().find(|(spelling, _)| spelling.eq_ignore_ascii_case(word)).map(|&(_, meaning)| meaning)
}

fn is_in_name(character: char) -> bool {
    character.is_alphanumeric() || character == '_' || COMBINING_ACCENTS.contains(&character)
}
