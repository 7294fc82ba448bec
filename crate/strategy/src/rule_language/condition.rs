//! Works out the condition of a rule from its syntax tree, for all the situations at once.

use duelab_expression::{Chain, Comparison, Expression, MAX_DEPTH, Mistake, MistakeKind, Node, Sign, Span};
use duelab_input::{InputCode, Problem};

use super::Vocabulary;
use super::words::{Spelling, read_number, unknown_word};
use crate::code::RuleCode;

/// One line of a strategy, without its comment.
#[derive(Clone, Copy)]
pub(super) struct Line<'a> {
    pub number: usize,
    pub text: &'a str,
}

impl Line<'_> {
    pub fn locate(self, problem: Problem, span: Span) -> Problem {
        problem.in_cell(self.number, span.column(self.text))
    }

    /// A problem that quotes what stands at `span`.
    pub fn unexpected(self, code: RuleCode, span: Span) -> Problem {
        self.locate(Problem::new(code).with("found", span.text(self.text)), span)
    }
}

/// The value of an expression in each situation.
pub(crate) enum Values {
    Numbers(Vec<i64>),
    Truths(Vec<bool>),
}

pub(super) struct Evaluator<'a, V: Vocabulary> {
    pub line: Line<'a>,
    pub situations: &'a [V::Situation],
}

impl<V: Vocabulary> Evaluator<'_, V> {
    /// Whether a condition holds in each situation, or else its first problem.
    pub fn truths(&self, expression: &Expression) -> Result<Vec<bool>, Problem> {
        match self.values(expression)? {
            Values::Truths(truths) => Ok(truths),
            Values::Numbers(_) => Err(self.line.locate(Problem::new(RuleCode::ExpectedCondition), expression.span)),
        }
    }

    fn numbers(&self, expression: &Expression) -> Result<Vec<i64>, Problem> {
        self.numbers_or_problem_at(expression, expression.span)
    }

    fn numbers_or_problem_at(&self, expression: &Expression, span: Span) -> Result<Vec<i64>, Problem> {
        match self.values(expression)? {
            Values::Numbers(numbers) => Ok(numbers),
            Values::Truths(_) => Err(self.line.locate(Problem::new(RuleCode::ExpectedScore), span)),
        }
    }

    fn values(&self, expression: &Expression) -> Result<Values, Problem> {
        let span = expression.span;
        match &expression.node {
            Node::Number(text) => self.constant(text).map_err(|problem| self.line.locate(problem, span)),
            Node::Name(name) => self.variable(name).map_err(|problem| self.line.locate(problem, span)),
            Node::Brackets(inside) => self.values(inside),
            Node::Signed(sign, operand) => self.signed(*sign, operand, span).map(Values::Numbers),
            Node::Sum(chain) => self.sum(chain).map(Values::Numbers),
            Node::Comparison(chain) => self.comparison(chain).map(Values::Truths),
            Node::Not(operand) => self.negation(operand).map(Values::Truths),
            Node::And(operands) => self.conjunction(operands).map(Values::Truths),
            Node::Or(operands) => self.disjunction(operands).map(Values::Truths),
            Node::Mistake(mistake) => Err(self.first_problem(mistake)),
            // The rest belongs to formulas, and the tokens of a rule never give it.
            _ => Err(self.line.unexpected(RuleCode::ExpectedTerm, span)),
        }
    }

    fn constant(&self, text: &str) -> Result<Values, Problem> {
        Ok(Values::Numbers(vec![read_number(text)?; self.situations.len()]))
    }

    fn variable(&self, name: &str) -> Result<Values, Problem> {
        let variable = Spelling::read(V::VARIABLES, name).ok_or_else(|| unknown_word::<V>(name))?;
        Ok(V::values(variable, self.situations))
    }

    fn signed(&self, sign: Sign, operand: &Expression, span: Span) -> Result<Vec<i64>, Problem> {
        let numbers = self.numbers_or_problem_at(operand, span)?;
        Ok(numbers.into_iter().map(|number| factor(sign) * number).collect())
    }

    fn sum(&self, chain: &Chain<Sign>) -> Result<Vec<i64>, Problem> {
        let mut sums = self.numbers(&chain.first)?;
        for link in &chain.links {
            for (sum, number) in sums.iter_mut().zip(&self.numbers(&link.operand)?) {
                *sum += factor(link.operator) * number;
            }
        }
        Ok(sums)
    }

    fn comparison(&self, chain: &Chain<Comparison>) -> Result<Vec<bool>, Problem> {
        let mut left = self.numbers(&chain.first)?;
        let mut all_hold = vec![true; self.situations.len()];
        for link in &chain.links {
            let right = self.numbers(&link.operand)?;
            for (index, holds) in all_hold.iter_mut().enumerate() {
                *holds &= link.operator.holds(left[index], right[index]);
            }
            left = right;
        }
        Ok(all_hold)
    }

    fn negation(&self, operand: &Expression) -> Result<Vec<bool>, Problem> {
        Ok(self.truths(operand)?.into_iter().map(|truth| !truth).collect())
    }

    fn conjunction(&self, operands: &[Expression]) -> Result<Vec<bool>, Problem> {
        let mut all_hold = vec![true; self.situations.len()];
        for operand in operands {
            for (holds, truth) in all_hold.iter_mut().zip(&self.truths(operand)?) {
                *holds &= truth;
            }
        }
        Ok(all_hold)
    }

    fn disjunction(&self, operands: &[Expression]) -> Result<Vec<bool>, Problem> {
        let mut one_holds = vec![false; self.situations.len()];
        for operand in operands {
            for (holds, truth) in one_holds.iter_mut().zip(&self.truths(operand)?) {
                *holds |= truth;
            }
        }
        Ok(one_holds)
    }

    /// The problem of a syntax error, unless what was read before it has one of its own.
    fn first_problem(&self, mistake: &Mistake) -> Problem {
        if let Some(Err(earlier)) = mistake.after.as_ref().map(|expression| self.values(expression)) {
            return earlier;
        }
        let span = mistake.token.span;
        match mistake.kind {
            MistakeKind::ExpectedTerm => self.line.unexpected(RuleCode::ExpectedTerm, span),
            MistakeKind::ExpectedOperator | MistakeKind::MissingColon | MistakeKind::MissingPercent => {
                self.line.unexpected(RuleCode::ExpectedJoint, span)
            }
            MistakeKind::StrayBracket => self.line.unexpected(RuleCode::StrayBracket, span),
            MistakeKind::Unfinished => self.line.locate(Problem::new(RuleCode::UnfinishedRule), span),
            MistakeKind::UnclosedBracket => self.line.locate(Problem::new(RuleCode::OpenBracket), span),
            MistakeKind::TooDeep => self.line.locate(Problem::new(InputCode::TooDeep).with("max", MAX_DEPTH), span),
        }
    }
}

fn factor(sign: Sign) -> i64 {
    match sign {
        Sign::Plus => 1,
        Sign::Minus => -1,
    }
}
