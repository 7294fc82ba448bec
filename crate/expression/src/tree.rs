//! The syntax tree.

use crate::span::Span;
use crate::token::{Comparison, Factor, ModifierKind, Sign, Token};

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
    /// A word without its quotation marks.
    Quoted(&'a str),
    Product(Chain<'a, Factor>),
    Power(Box<Pair<'a>>),
    /// `76±20%`
    Spread(Box<Pair<'a>>),
    Choice(Box<Choice<'a>>),
    Call(Box<Call<'a>>),
    Dice(Box<Dice<'a>>),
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
    pub operator_span: Span,
    pub operand: Expression<'a>,
}

/// The operands of an operator that does not repeat.
#[derive(Clone, Debug, PartialEq)]
pub struct Pair<'a> {
    pub left: Expression<'a>,
    pub operator_span: Span,
    pub right: Expression<'a>,
}

/// `condition ? then : otherwise`
#[derive(Clone, Debug, PartialEq)]
pub struct Choice<'a> {
    pub condition: Expression<'a>,
    pub then: Expression<'a>,
    pub otherwise: Expression<'a>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Call<'a> {
    pub function: Token<'a>,
    pub arguments: Vec<Expression<'a>>,
}

/// `4d6kh3` has the count `4`, the die `d6` and one modifier.
#[derive(Clone, Debug, PartialEq)]
pub struct Dice<'a> {
    pub count: Option<Expression<'a>>,
    pub die: Token<'a>,
    pub modifiers: Vec<Modifier<'a>>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Modifier<'a> {
    pub kind: ModifierKind,
    pub span: Span,
    pub comparison: Option<Comparison>,
    pub operand: Option<Expression<'a>>,
}

/// An expression after the names that it may use, as in `roll = d20; roll * roll`.
#[derive(Clone, Debug, PartialEq)]
pub struct Program<'a> {
    pub definitions: Vec<Definition<'a>>,
    pub result: Expression<'a>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Definition<'a> {
    pub name: Token<'a>,
    pub value: Expression<'a>,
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
    /// The token is the `?` that has no `:`.
    MissingColon,
    /// The token is the `±` that has no `%`.
    MissingPercent,
    /// Brackets and prefixes are nested more than [`MAX_DEPTH`](crate::MAX_DEPTH) deep.
    TooDeep,
}
