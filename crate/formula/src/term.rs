//! The checked form of a formula.

use duelab_expression::Comparison;

use crate::arithmetic::{Binary, Unary};
use crate::dice::{Dice, Draw};

/// A formula names at most this many values, so that they fit on the stack.
pub const MAX_DEFINITIONS: usize = 32;

#[derive(Clone, Debug, PartialEq)]
pub struct Term {
    pub operation: Operation,
    pub column: usize,
    /// Whether it rolls anything itself. A named value is rolled where it is defined, not where it is read.
    pub is_random: bool,
    pub reads_definitions: bool,
    /// How many terms it holds, itself included.
    pub size: usize,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Operation {
    Constant(f64),
    Variable(usize),
    Defined(usize),
    Unary(Unary, Box<Term>),
    /// Applied from left to right.
    Chain(Box<Term>, Vec<Step<Binary>>),
    Comparison(Box<Term>, Vec<Step<Comparison>>),
    /// `or` stops at the first operand that is true, and `and` at the first that is false.
    Logic {
        stops_at: bool,
        operands: Vec<Term>,
    },
    Choice {
        condition: Box<Term>,
        then: Box<Term>,
        otherwise: Box<Term>,
    },
    /// 1 with this percentage, else 0.
    Chance(Box<Term>),
    Draw(Draw, Box<Term>, Box<Term>),
    Dice(Box<Dice>),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Step<Operator> {
    pub operator: Operator,
    pub column: usize,
    pub operand: Term,
}

impl Term {
    pub fn new(operation: Operation, column: usize) -> Self {
        let parts = operation.parts();
        let rolls = matches!(operation, Operation::Chance(_) | Operation::Draw(..) | Operation::Dice(_));
        let is_defined = matches!(operation, Operation::Defined(_));
        let is_random = rolls || parts.iter().any(|part| part.is_random);
        let reads_definitions = is_defined || parts.iter().any(|part| part.reads_definitions);
        let size = 1 + parts.iter().map(|part| part.size).sum::<usize>();
        Self { operation, column, is_random, reads_definitions, size }
    }
}

impl Operation {
    fn parts(&self) -> Vec<&Term> {
        match self {
            Self::Constant(_) | Self::Variable(_) | Self::Defined(_) => Vec::new(),
            Self::Unary(_, operand) | Self::Chance(operand) => vec![operand],
            Self::Chain(first, steps) => steps.iter().map(|step| &step.operand).chain([&**first]).collect(),
            Self::Comparison(first, steps) => steps.iter().map(|step| &step.operand).chain([&**first]).collect(),
            Self::Logic { operands, .. } => operands.iter().collect(),
            Self::Choice { condition, then, otherwise } => vec![condition, then, otherwise],
            Self::Draw(_, first, second) => vec![first, second],
            Self::Dice(dice) => dice.parts(),
        }
    }
}
