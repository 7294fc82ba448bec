//! From a syntax tree to terms: names get their meaning, and words are kept apart from numbers.

mod calls;
mod dice;
mod mistakes;

use duelab_expression::{
    Chain, Choice, Comparison, Expression, Factor, MAX_DEPTH, Node, Sign, Span, parse_program, tokenize_formula,
};
use duelab_input::{Problem, excerpt, nearest};

pub use calls::FUNCTIONS;

use crate::arithmetic::{Binary, Unary};
use crate::code::{Fallible, FormulaCode};
use crate::dice::Draw;
use crate::formula::Formula;
use crate::scope::{Kind, Scope};
use crate::term::{MAX_DEFINITIONS, Operation, Step, Term};

const MAX_LENGTH: usize = 2000;

pub fn compile(text: &str, scope: &mut dyn Scope) -> Fallible<Formula> {
    if text.chars().nth(MAX_LENGTH).is_some() {
        return Err(FormulaCode::TooLong.at(MAX_LENGTH + 1).with("max", MAX_LENGTH).into());
    }
    if text.trim().is_empty() {
        return Err(FormulaCode::Empty.at(1).into());
    }
    let program = parse_program(&tokenize_formula(text));
    let mut compiler = Compiler { text, scope, defined: Vec::new(), notes: Vec::new(), depth: 0 };
    let mut definitions = Vec::new();
    for definition in &program.definitions {
        if definitions.len() == MAX_DEFINITIONS {
            let problem = compiler.problem(FormulaCode::TooManyDefinitions, definition.name.span);
            return Err(problem.with("max", MAX_DEFINITIONS).into());
        }
        let Typed { term, kind } = compiler.any(&definition.value)?;
        compiler.defined.push(Defined { name: definition.name.text.to_lowercase(), kind });
        definitions.push(term);
    }
    let result = compiler.number(&program.result)?;
    Ok(Formula { definitions, result, notes: compiler.notes })
}

struct Typed {
    term: Term,
    kind: Kind,
}

struct Defined {
    name: String,
    kind: Kind,
}

struct Compiler<'a> {
    text: &'a str,
    scope: &'a mut dyn Scope,
    defined: Vec<Defined>,
    notes: Vec<Problem>,
    depth: usize,
}

impl Compiler<'_> {
    fn number(&mut self, expression: &Expression) -> Fallible<Term> {
        self.of_kind(Kind::Number, expression)
    }

    fn of_kind(&mut self, kind: Kind, expression: &Expression) -> Fallible<Term> {
        let typed = self.any(expression)?;
        if typed.kind == kind { Ok(typed.term) } else { Err(self.wrong_kind(kind, expression.span)) }
    }

    /// The parser counts only brackets and prefixes. Operators count here too, which bounds the stack of every walk.
    fn any(&mut self, expression: &Expression) -> Fallible<Typed> {
        if self.depth > MAX_DEPTH {
            return Err(self.too_deep(expression.span));
        }
        self.depth += 1;
        let typed = self.node(expression);
        self.depth -= 1;
        typed
    }

    fn node(&mut self, expression: &Expression) -> Fallible<Typed> {
        let span = expression.span;
        let operation = match &expression.node {
            Node::Name(name) => return self.name(name, span),
            Node::Brackets(inside) => return self.any(inside),
            Node::Choice(choice) => return self.choice(choice, span),
            Node::Quoted(word) => {
                let code = self.scope.word(&word.to_lowercase());
                return Ok(self.typed(Operation::Constant(code), Kind::Word, span));
            }
            Node::Number(digits) => self.constant(digits, span),
            Node::Signed(Sign::Plus, operand) => self.number(operand).map(|term| term.operation),
            Node::Signed(Sign::Minus, operand) => self.unary(Unary::Negate, operand),
            Node::Not(operand) => self.unary(Unary::Not, operand),
            Node::Sum(chain) => self.chain(chain, |sign| match sign {
                Sign::Plus => Binary::Add,
                Sign::Minus => Binary::Subtract,
            }),
            Node::Product(chain) => self.chain(chain, |factor| match factor {
                Factor::Times => Binary::Multiply,
                Factor::Divide => Binary::Divide,
                Factor::Remainder => Binary::Remainder,
            }),
            Node::Power(pair) => self.power(&pair.left, &pair.right, pair.operator_span),
            Node::Spread(pair) => self.draw(Draw::Vary, &pair.left, &pair.right),
            Node::Comparison(chain) => self.comparison(chain),
            Node::And(operands) => self.logic(false, operands),
            Node::Or(operands) => self.logic(true, operands),
            Node::Call(call) => self.call(call),
            Node::Dice(dice) => self.dice(dice),
            Node::Mistake(mistake) => Err(self.first_problem(mistake)),
        };
        Ok(self.typed(operation?, Kind::Number, span))
    }

    fn constant(&self, digits: &str, span: Span) -> Fallible<Operation> {
        let number = digits.parse().ok().filter(|number: &f64| number.is_finite());
        number.map(Operation::Constant).ok_or_else(|| self.problem(FormulaCode::BadNumber, span).into())
    }

    fn name(&mut self, written: &str, span: Span) -> Fallible<Typed> {
        let name = written.to_lowercase();
        if let Some(index) = self.defined.iter().rposition(|defined| defined.name == name) {
            return Ok(self.typed(Operation::Defined(index), self.defined[index].kind, span));
        }
        if let Some(variable) = self.scope.variable(&name) {
            return Ok(self.typed(Operation::Variable(variable.slot), variable.kind, span));
        }
        if let Ok(truth) = name.parse::<bool>() {
            return Ok(self.typed(Operation::Constant(truth.into()), Kind::Number, span));
        }
        let mut known = self.scope.names();
        known.extend(self.defined.iter().map(|defined| defined.name.clone()));
        Err(self.unknown(FormulaCode::UnknownName, span, &known))
    }

    fn unary(&mut self, operator: Unary, operand: &Expression) -> Fallible<Operation> {
        Ok(Operation::Unary(operator, self.number(operand)?.into()))
    }

    fn power(&mut self, base: &Expression, exponent: &Expression, span: Span) -> Fallible<Operation> {
        let base = self.number(base)?;
        let exponent = self.number(exponent)?;
        Ok(Operation::Chain(base.into(), vec![self.step(Binary::Power, span, exponent)]))
    }

    fn draw(&mut self, draw: Draw, first: &Expression, second: &Expression) -> Fallible<Operation> {
        Ok(Operation::Draw(draw, self.number(first)?.into(), self.number(second)?.into()))
    }

    fn chain<Operator: Copy>(
        &mut self,
        chain: &Chain<Operator>,
        meaning: fn(Operator) -> Binary,
    ) -> Fallible<Operation> {
        let first = self.number(&chain.first)?;
        let mut steps = Vec::new();
        for link in &chain.links {
            let operand = self.number(&link.operand)?;
            steps.push(self.step(meaning(link.operator), link.operator_span, operand));
        }
        Ok(Operation::Chain(first.into(), steps))
    }

    fn comparison(&mut self, chain: &Chain<Comparison>) -> Fallible<Operation> {
        let first = self.any(&chain.first)?;
        let mut steps = Vec::new();
        for link in &chain.links {
            if first.kind == Kind::Word && !matches!(link.operator, Comparison::Equal | Comparison::NotEqual) {
                return Err(self.wrong_kind(Kind::Number, chain.first.span));
            }
            let operand = self.of_kind(first.kind, &link.operand)?;
            steps.push(self.step(link.operator, link.operator_span, operand));
        }
        self.note_compared_sum(chain, &first.term, &steps);
        Ok(Operation::Comparison(first.term.into(), steps))
    }

    fn logic(&mut self, stops_at: bool, operands: &[Expression]) -> Fallible<Operation> {
        let operands = operands.iter().map(|operand| self.number(operand)).collect::<Fallible<_>>()?;
        Ok(Operation::Logic { stops_at, operands })
    }

    fn choice(&mut self, choice: &Choice, span: Span) -> Fallible<Typed> {
        let condition = self.number(&choice.condition)?.into();
        let then = self.any(&choice.then)?;
        let otherwise = self.of_kind(then.kind, &choice.otherwise)?.into();
        Ok(self.typed(Operation::Choice { condition, then: then.term.into(), otherwise }, then.kind, span))
    }

    fn typed(&self, operation: Operation, kind: Kind, span: Span) -> Typed {
        Typed { term: Term::new(operation, span.column(self.text)), kind }
    }

    fn step<Operator>(&self, operator: Operator, span: Span, operand: Term) -> Step<Operator> {
        Step { operator, column: span.column(self.text), operand }
    }

    fn problem(&self, code: FormulaCode, span: Span) -> Problem {
        code.at(span.column(self.text)).with("found", excerpt(span.text(self.text)).as_str())
    }

    fn too_deep(&self, span: Span) -> Box<Problem> {
        self.problem(FormulaCode::TooDeep, span).with("max", MAX_DEPTH).into()
    }

    fn wrong_kind(&self, expected: Kind, span: Span) -> Box<Problem> {
        let code = if expected == Kind::Number { FormulaCode::ExpectedNumber } else { FormulaCode::ExpectedWord };
        self.problem(code, span).into()
    }

    fn unknown(&self, code: FormulaCode, span: Span, known: &[String]) -> Box<Problem> {
        let written = span.text(self.text);
        let known: Vec<&str> = known.iter().map(String::as_str).collect();
        // `atk` is far from `a.atk` in letters, but it is the likeliest slip.
        let suffix = format!(".{}", written.to_lowercase());
        let with_owner = known.iter().copied().find(|name| name.to_lowercase().ends_with(&suffix));
        let problem = self.problem(code, span);
        match with_owner.or_else(|| nearest(written, &known)) {
            Some(hint) => problem.with("hint", hint).into(),
            None => problem.into(),
        }
    }
}
