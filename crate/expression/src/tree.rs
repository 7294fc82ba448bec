//! The syntax tree.

use crate::span::Span;
use crate::token::{Comparison, Sign, Token};

#[derive(Clone, Debug, PartialEq)]
pub struct Expression<'a> {
    pub node: Node<'a>,
    pub span: Span,
}

/// Operators that repeat hold a list of operands, so that only nesting makes the tree deeper.
#[derive(Clone, Debug, PartialEq)]
pub enum Node<'a> {
    Number(&'a str),
    Name(&'a str),
    Brackets(Box<Expression<'a>>),
    Signed(Sign, Box<Expression<'a>>),
    Sum(Chain<'a, Sign>),
    /// `12 < me <= 16` holds when each of its comparisons does.
    Comparison(Chain<'a, Comparison>),
    Not(Box<Expression<'a>>),
    /// Two operands or more.
    And(Vec<Expression<'a>>),
    /// Two operands or more.
    Or(Vec<Expression<'a>>),
    /// The place where the text stops making sense.
    Mistake(Box<Mistake<'a>>),
}

/// Two operands or more, with operators of one precedence between them.
#[derive(Clone, Debug, PartialEq)]
pub struct Chain<'a, Operator> {
    pub first: Box<Expression<'a>>,
    pub links: Vec<Link<'a, Operator>>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Link<'a, Operator> {
    pub operator: Operator,
    pub operand: Expression<'a>,
}

/// A syntax error. It is a node of the tree, so that a lab that checks the tree from left to right meets the first
/// problem of a text first, whether that is one of syntax or one of meaning.
#[derive(Clone, Debug, PartialEq)]
pub struct Mistake<'a> {
    pub kind: MistakeKind,
    /// The token to point at.
    pub token: Token<'a>,
    /// The expression that was read just before, if the mistake lies in what follows it.
    pub after: Option<Expression<'a>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MistakeKind {
    /// The text ends where a term should come.
    Unfinished,
    ExpectedTerm,
    ExpectedOperator,
    /// The token is the opening bracket.
    UnclosedBracket,
    StrayBracket,
    /// Brackets and prefixes are nested more than [`MAX_DEPTH`](crate::MAX_DEPTH) deep.
    TooDeep,
}
