//! The checked form of a formula.

use duelab_expression::Comparison;

use crate::arithmetic::{Binary, Unary};
use crate::dice::{Dice, Draw};

/// A formula names at most this many values, so that they fit on the stack.
pub const MAX_DEFINITIONS: usize = 32;
const WORK_OF_A_TERM: f64 = 5.0;

#[derive(Clone, Debug, PartialEq)]
pub struct Term {
    pub operation: Operation,
    pub column: usize,
    /// Whether it rolls anything itself. A named value is rolled where it is defined, not where it is read.
    pub is_random: bool,
    pub reads_definitions: bool,
    /// About how many nanoseconds its value takes, if it is not random.
    pub work: f64,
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
        let mut is_random = matches!(operation, Operation::Chance(_) | Operation::Draw(..) | Operation::Dice(_));
        let mut reads_definitions = matches!(operation, Operation::Defined(_));
        let mut work = WORK_OF_A_TERM;
        if let Operation::Chain(_, steps) = &operation {
            work += steps.iter().map(|step| step.operator.work()).sum::<f64>();
        }
        operation.for_each_part(|part| {
            is_random |= part.is_random;
            reads_definitions |= part.reads_definitions;
            work += part.work;
        });
        Self { operation, column, is_random, reads_definitions, work }
    }
}

impl Operation {
    fn for_each_part(&self, mut visit: impl FnMut(&Term)) {
        match self {
            Self::Constant(_) | Self::Variable(_) | Self::Defined(_) => {}
            Self::Unary(_, operand) | Self::Chance(operand) => visit(operand),
            Self::Chain(first, steps) => steps.iter().map(|step| &step.operand).chain([&**first]).for_each(visit),
            Self::Comparison(first, steps) => steps.iter().map(|step| &step.operand).chain([&**first]).for_each(visit),
            Self::Logic { operands, .. } => operands.iter().for_each(visit),
            Self::Choice { condition, then, otherwise } => [&**condition, then, otherwise].into_iter().for_each(visit),
            Self::Draw(_, first, second) => [&**first, second].into_iter().for_each(visit),
            Self::Dice(dice) => dice.parts().for_each(visit),
        }
    }
}
