//! From tokens to a tree. Each level binds more tightly than the one above it:
//!
//! ```text
//! disjunction = conjunction (or conjunction)*
//! conjunction = negation (and negation)*
//! negation    = not negation | comparison
//! comparison  = sum ((< | <= | = | != | >= | >) sum)*
//! sum         = term ((+ | -) term)*
//! term        = number | name | (+ | -) term | "(" disjunction ")"
//! ```
//!
//! No level fails. One that can't go on gives a [`Mistake`] and skips to the end, so the levels around it finish with
//! what they have.

use winnow::Parser;
use winnow::combinator::opt;
use winnow::error::EmptyError;
use winnow::stream::{Stateful, Stream, TokenSlice};
use winnow::token::any;

use crate::token::{Token, TokenKind};
use crate::tree::{Chain, Expression, Link, Mistake, MistakeKind, Node};

/// Brackets and prefixes may be nested this deep, which bounds the stack of the parser and of whatever walks its tree.
pub const MAX_DEPTH: usize = 200;

type Input<'t, 'a> = Stateful<TokenSlice<'t, Token<'a>>, State<'a>>;

/// One level of the grammar.
type Level<'t, 'a> = fn(&mut Input<'t, 'a>) -> Expression<'a>;

#[derive(Debug)]
struct State<'a> {
    depth: usize,
    end: Token<'a>,
}

/// Reads all the tokens as one expression. They are those of a tokenizer, less any that a lab has taken from the front.
pub fn parse<'a>(tokens: &[Token<'a>]) -> Expression<'a> {
    let end = Token::end(tokens.last().map_or(0, |token| token.span.end));
    let mut input = Input { input: TokenSlice::new(tokens), state: State { depth: 0, end } };
    let expression = disjunction(&mut input);
    let next = peek(&input);
    match next.kind {
        TokenKind::End => expression,
        TokenKind::CloseBracket => give_up(&mut input, MistakeKind::StrayBracket, next, Some(expression)),
        _ => give_up(&mut input, MistakeKind::ExpectedOperator, next, Some(expression)),
    }
}

fn disjunction<'a>(input: &mut Input<'_, 'a>) -> Expression<'a> {
    let is_or = |kind| (kind == TokenKind::Or).then_some(());
    chain(input, conjunction, is_or, |chain| Node::Or(operands(chain)))
}

fn conjunction<'a>(input: &mut Input<'_, 'a>) -> Expression<'a> {
    let is_and = |kind| (kind == TokenKind::And).then_some(());
    chain(input, negation, is_and, |chain| Node::And(operands(chain)))
}

fn negation<'a>(input: &mut Input<'_, 'a>) -> Expression<'a> {
    let not = peek(input);
    if not.kind != TokenKind::Not {
        return comparison(input);
    }
    input.next_token();
    let operand = nested(input, negation);
    Expression { span: not.span.through(operand.span), node: Node::Not(Box::new(operand)) }
}

fn comparison<'a>(input: &mut Input<'_, 'a>) -> Expression<'a> {
    let as_comparison = |kind| match kind {
        TokenKind::Comparison(comparison) => Some(comparison),
        _ => None,
    };
    chain(input, sum, as_comparison, Node::Comparison)
}

fn sum<'a>(input: &mut Input<'_, 'a>) -> Expression<'a> {
    let as_sign = |kind| match kind {
        TokenKind::Sign(sign) => Some(sign),
        _ => None,
    };
    chain(input, term, as_sign, Node::Sum)
}

fn term<'a>(input: &mut Input<'_, 'a>) -> Expression<'a> {
    let token = peek(input);
    input.next_token();
    match token.kind {
        TokenKind::Number => Expression { node: Node::Number(token.text), span: token.span },
        TokenKind::Name => Expression { node: Node::Name(token.text), span: token.span },
        TokenKind::Sign(sign) => {
            let operand = nested(input, term);
            Expression { span: token.span.through(operand.span), node: Node::Signed(sign, Box::new(operand)) }
        }
        TokenKind::OpenBracket => brackets(input, token),
        TokenKind::End => give_up(input, MistakeKind::Unfinished, token, None),
        _ => give_up(input, MistakeKind::ExpectedTerm, token, None),
    }
}

/// What follows the bracket `open`, up to the one that closes it.
fn brackets<'a>(input: &mut Input<'_, 'a>, open: Token<'a>) -> Expression<'a> {
    let inside = nested(input, disjunction);
    let next = peek(input);
    input.next_token();
    match next.kind {
        TokenKind::CloseBracket => {
            Expression { node: Node::Brackets(Box::new(inside)), span: open.span.through(next.span) }
        }
        TokenKind::End => give_up(input, MistakeKind::UnclosedBracket, open, Some(inside)),
        _ => give_up(input, MistakeKind::ExpectedOperator, next, Some(inside)),
    }
}

/// Operands with operators between them. One operand alone is given as it is.
fn chain<'t, 'a, Operator>(
    input: &mut Input<'t, 'a>,
    operand: Level<'t, 'a>,
    as_operator: fn(TokenKind) -> Option<Operator>,
    into_node: fn(Chain<'a, Operator>) -> Node<'a>,
) -> Expression<'a> {
    let first = operand(input);
    let mut links = Vec::new();
    while let Some(operator) = take_operator(input, as_operator) {
        links.push(Link { operator, operand: operand(input) });
    }
    let Some(last) = links.last() else { return first };
    let span = first.span.through(last.operand.span);
    Expression { node: into_node(Chain { first: Box::new(first), links }), span }
}

fn take_operator<Operator>(input: &mut Input, as_operator: fn(TokenKind) -> Option<Operator>) -> Option<Operator> {
    let operator = any::<_, EmptyError>.verify_map(|token: &Token| as_operator(token.kind));
    opt(operator).parse_next(input).ok().flatten()
}

fn operands(chain: Chain<()>) -> Vec<Expression> {
    let others = chain.links.into_iter().map(|link| link.operand);
    std::iter::once(*chain.first).chain(others).collect()
}

/// Every recursion of the grammar goes through here.
fn nested<'t, 'a>(input: &mut Input<'t, 'a>, level: Level<'t, 'a>) -> Expression<'a> {
    if input.state.depth == MAX_DEPTH {
        return give_up(input, MistakeKind::TooDeep, peek(input), None);
    }
    input.state.depth += 1;
    let expression = level(input);
    input.state.depth -= 1;
    expression
}

fn peek<'a>(input: &Input<'_, 'a>) -> Token<'a> {
    input.peek_token().copied().unwrap_or(input.state.end)
}

fn give_up<'a>(
    input: &mut Input<'_, 'a>,
    kind: MistakeKind,
    token: Token<'a>,
    after: Option<Expression<'a>>,
) -> Expression<'a> {
    input.finish();
    let start = after.as_ref().map_or(token.span.start, |after| after.span.start.min(token.span.start));
    let span = (start..input.state.end.span.end).into();
    Expression { node: Node::Mistake(Box::new(Mistake { kind, token, after })), span }
}
