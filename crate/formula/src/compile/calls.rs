//! The built-in functions, and charts.

use duelab_expression::{Call, Node};
use duelab_input::Problem;

use super::Compiler;
use crate::arithmetic::{Binary, Unary};
use crate::code::{Fallible, FormulaCode};
use crate::dice::Draw;
use crate::term::Operation;

/// The names of the built-in functions.
pub const FUNCTIONS: &[&str] =
    &["min", "max", "floor", "ceil", "round", "abs", "sqrt", "pow", "clamp", "chance", "uniform", "vary"];

impl Compiler<'_> {
    pub(super) fn call(&mut self, call: &Call) -> Fallible<Operation> {
        let name = call.function.text.to_lowercase();
        match (name.strip_prefix("math.").unwrap_or(&name), &call.arguments[..]) {
            ("floor", [value]) => self.unary(Unary::Floor, value),
            ("ceil", [value]) => self.unary(Unary::Ceil, value),
            ("round", [value]) => self.unary(Unary::Round, value),
            ("abs", [value]) => self.unary(Unary::Abs, value),
            ("sqrt", [value]) => self.unary(Unary::Sqrt, value),
            ("chance", [percent]) => Ok(Operation::Chance(self.number(percent)?.into())),
            ("pow", [base, exponent]) => self.power(base, exponent, call.function.span),
            ("uniform", [low, high]) => self.draw(Draw::Uniform, low, high),
            ("vary", [middle, percent]) => self.draw(Draw::Vary, middle, percent),
            ("min", [_, _, ..]) => self.fold(call, std::iter::repeat(Binary::Min)),
            ("max", [_, _, ..]) => self.fold(call, std::iter::repeat(Binary::Max)),
            ("clamp", [_, _, _]) => self.fold(call, [Binary::Max, Binary::Min].into_iter()),
            ("floor" | "ceil" | "round" | "abs" | "sqrt" | "chance", _) => Err(self.wrong_arguments(call, "x")),
            ("min" | "max", _) => Err(self.wrong_arguments(call, "x, y, …")),
            ("pow" | "vary", _) => Err(self.wrong_arguments(call, "x, y")),
            ("uniform", _) => Err(self.wrong_arguments(call, "min, max")),
            ("clamp", _) => Err(self.wrong_arguments(call, "x, min, max")),
            _ => self.chart(&name, call),
        }
    }

    /// The first argument, combined with each of the others in turn.
    fn fold(&mut self, call: &Call, operators: impl Iterator<Item = Binary>) -> Fallible<Operation> {
        let first = self.number(&call.arguments[0])?;
        let mut steps = Vec::new();
        for (argument, operator) in call.arguments[1..].iter().zip(operators) {
            let operand = self.number(argument)?;
            steps.push(self.step(operator, call.function.span, operand));
        }
        Ok(Operation::Chain(first.into(), steps))
    }

    fn chart(&mut self, name: &str, call: &Call) -> Fallible<Operation> {
        let Some(chart) = self.scope.chart(name) else {
            let prefix = if name.starts_with("math.") { "Math." } else { "" };
            let mut known: Vec<String> = FUNCTIONS.iter().map(|function| format!("{prefix}{function}")).collect();
            known.extend(self.scope.names());
            let problem = self.unknown(FormulaCode::UnknownFunction, call.function.span, &known);
            return Err(problem.with("known", FUNCTIONS).into());
        };
        let [row, column] = &call.arguments[..] else { return Err(self.wrong_arguments(call, "x, y")) };
        let row = self.any(row)?.term;
        let column = self.any(column)?.term;
        Ok(Operation::Chain(row.into(), vec![self.step(Binary::Chart(chart), call.function.span, column)]))
    }

    /// A mistake among the arguments cuts their list short, so it is reported rather than their number.
    fn wrong_arguments(&mut self, call: &Call, parameters: &str) -> Box<Problem> {
        if let Some(Node::Mistake(mistake)) = call.arguments.last().map(|argument| &argument.node) {
            return self.first_problem(mistake);
        }
        let usage = format!("{}({parameters})", call.function.text);
        self.problem(FormulaCode::ArgumentCount, call.function.span).with("usage", usage.as_str()).into()
    }
}
