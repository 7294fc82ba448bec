//! Checks conditions such as `strength >= 4 and not allied and strategy = acquire-colonies`.

use duelab_expression::{Chain, Comparison, Expression, Node, Span, parse, tokenize_phrases};
use duelab_input::{Problem, excerpt};

use super::fact::{Fact, NameFact, NumberFact};
use super::names::{NameKind, Names, index_among};
use crate::code::DiplomacyCode;
use crate::vocabulary::Desire;

const MAX_CLAUSES: usize = 20;

/// All its clauses must hold. The empty condition always does.
#[derive(Default)]
pub struct Condition {
    pub clauses: Vec<Clause>,
}

pub enum Clause {
    Number { fact: NumberFact, comparison: Comparison, value: f64 },
    Name { fact: NameFact, is_equal: bool, index: usize },
}

impl Condition {
    pub fn read(text: &str, names: &Names) -> Result<Self, Problem> {
        let clauses = parse_clauses(text)?;
        let clauses = clauses.iter().map(|clause| check_clause(clause, text, names));
        Ok(Self { clauses: clauses.collect::<Result<_, _>>()? })
    }
}

/// Where a condition mentions the thing of that kind and name, from left to right.
pub fn mentions(text: &str, kind: NameKind, name: &str) -> Vec<Span> {
    let mut spans = Vec::new();
    for clause in parse_clauses(text).unwrap_or_default() {
        if let Node::Comparison(Chain { first, links }) = &clause.node
            && let Ok(Fact::Name(fact)) = Fact::named(first.span.text(text))
            && fact.kind() == Some(kind)
        {
            spans.extend(links.iter().map(|link| link.operand.span).filter(|span| span.text(text) == name));
        }
    }
    spans
}

fn parse_clauses(text: &str) -> Result<Vec<Expression<'_>>, Problem> {
    if text.trim().is_empty() {
        return Ok(Vec::new());
    }
    let Ok(tokens) = tokenize_phrases(text, MAX_CLAUSES) else {
        return Err(Problem::new(DiplomacyCode::TooMany).with("max", MAX_CLAUSES));
    };
    let tree = parse(&tokens);
    Ok(if let Node::And(clauses) = tree.node { clauses } else { vec![tree] })
}

fn check_clause(clause: &Expression, text: &str, names: &Names) -> Result<Clause, Problem> {
    let refusal = |code| Problem::new(code).with("found", excerpt(clause.span.text(text)).as_str());
    // A fact alone says that it is not 0.
    let (subject, comparison, value) = match &clause.node {
        Node::Comparison(Chain { first, links }) if links.len() == 1 => {
            (&**first, links[0].operator, Some(links[0].operand.span.text(text)))
        }
        Node::Not(operand) => (&**operand, Comparison::Equal, None),
        _ => (clause, Comparison::NotEqual, None),
    };
    match (Fact::named(subject.span.text(text))?, value) {
        (Fact::Number(fact), None) => Ok(Clause::Number { fact, comparison, value: 0.0 }),
        (Fact::Number(fact), Some(number)) => {
            let value = read_number(number).ok_or_else(|| refusal(DiplomacyCode::NumberClause))?;
            Ok(Clause::Number { fact, comparison, value })
        }
        (Fact::Name(fact), Some(name)) if matches!(comparison, Comparison::Equal | Comparison::NotEqual) => {
            let index = match fact.kind() {
                Some(kind) => names.index(kind, name)?,
                None => index_among(Desire::WORDS, name)?,
            };
            Ok(Clause::Name { fact, is_equal: comparison == Comparison::Equal, index })
        }
        (Fact::Name(_), _) => Err(refusal(DiplomacyCode::NameClause)),
    }
}

/// A number may have a decimal comma, and a typographic minus.
fn read_number(text: &str) -> Option<f64> {
    let number: f64 = text.replace(',', ".").replace('−', "-").parse().ok()?;
    number.is_finite().then_some(number)
}
