//! Splits a text whose names are phrases that people chose, such as `strategy = Blood & iron (1862)`.
//!
//! Such a name may hold spaces, digits, hyphens and brackets, so few things can end it: ` and ` between clauses, and
//! the first comparison of a clause. A clause without a comparison may start with `not `.

use std::ops::Range;

use winnow::combinator::{alt, eof, repeat_till, separated};
use winnow::error::EmptyError;
use winnow::token::{any, rest, take_until};
use winnow::{LocatingSlice, Parser};

use crate::span::Span;
use crate::token::{Comparison, Token, TokenKind};

type Input<'a> = LocatingSlice<&'a str>;

const AND: &str = " and ";
const NOT: &str = "not ";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TooManyClauses;

/// The tokens of a text, then [`TokenKind::End`]. Every operand is a [`TokenKind::Name`], which may be empty: only the
/// lab can tell whether `1848` is a number or the name of something.
pub fn tokenize_phrases(text: &str, max_clauses: usize) -> Result<Vec<Token<'_>>, TooManyClauses> {
    let clauses = clauses(&mut Input::new(text), max_clauses).map_err(|_| TooManyClauses)?;
    let mut tokens = Vec::new();
    for clause in clauses {
        if !tokens.is_empty() {
            tokens.push(token(text, TokenKind::And, clause.start - AND.len()..clause.start));
        }
        tokens.extend(clause_tokens(text, trimmed(text, clause)));
    }
    tokens.push(Token::end(text.len()));
    Ok(tokens)
}

fn clauses(input: &mut Input, max_clauses: usize) -> Result<Vec<Range<usize>>, EmptyError> {
    let clause = alt((take_until(0.., AND), rest)).span();
    let clauses = separated(1..=max_clauses, clause, AND).parse_next(input)?;
    eof.parse_next(input)?;
    Ok(clauses)
}

fn clause_tokens(text: &str, clause: Span) -> Vec<Token<'_>> {
    let name = |range| token(text, TokenKind::Name, range);
    if let Ok((comparison, sign)) = first_comparison(&mut Input::new(clause.text(text))) {
        let sign = clause.start + sign.start..clause.start + sign.end;
        let left = name(clause.start..sign.start);
        let right = name(sign.end..clause.end);
        vec![left, token(text, TokenKind::Comparison(comparison), sign), right]
    } else if clause.text(text).starts_with(NOT) {
        let end_of_not = clause.start + NOT.len();
        vec![token(text, TokenKind::Not, clause.start..end_of_not), name(end_of_not..clause.end)]
    } else {
        vec![name(clause.range())]
    }
}

fn first_comparison(input: &mut Input) -> Result<(Comparison, Range<usize>), EmptyError> {
    let ((), found) = repeat_till(0.., any, comparison.with_span()).parse_next(input)?;
    Ok(found)
}

/// `==` and `<>` are not among these signs, since a name may start with `=` or `>`.
fn comparison(input: &mut Input) -> Result<Comparison, EmptyError> {
    alt((
        alt(("<=", "≤")).value(Comparison::LessOrEqual),
        alt((">=", "≥")).value(Comparison::GreaterOrEqual),
        alt(("!=", "≠")).value(Comparison::NotEqual),
        "<".value(Comparison::Less),
        ">".value(Comparison::Greater),
        "=".value(Comparison::Equal),
    ))
    .parse_next(input)
}

fn token(text: &str, kind: TokenKind, range: Range<usize>) -> Token<'_> {
    let span = trimmed(text, range);
    Token { kind, text: span.text(text), span }
}

/// A part of a text without the spaces around it.
fn trimmed(text: &str, range: Range<usize>) -> Span {
    let from_first_letter = text[range.clone()].trim_start();
    let start = range.end - from_first_letter.len();
    Span { start, end: start + from_first_letter.trim_end().len() }
}
