//! From tokens to a tree. Each level binds more tightly than the one above it:
//!
//! ```text
//! program     = (name "=" choice ";")* choice ";"?
//! choice      = disjunction ("?" choice ":" choice)?
//! disjunction = conjunction (or conjunction)*
//! conjunction = negation (and negation)*
//! negation    = not negation | comparison
//! comparison  = sum ((< | <= | = | != | >= | >) sum)*
//! sum         = product ((+ | -) product)*
//! product     = term ((* | / | %) term)*
//! term        = (+ | - | !) term | roll (^ term)?
//! roll        = (number | brackets)? die modifier* | atom (± atom %)?
//! modifier    = ! | (kh | kl | dh | dl) atom? | (ro | rr | cs) (< | <= | = | != | >= | >)? -? atom
//! atom        = number | name | quoted | function "(" choice ("," choice)* ")" | brackets
//! brackets    = "(" choice ")"
//! ```
//!
//! A tokenizer that never gives some kind of token leaves that part of the grammar out of its language.
//!
//! No level fails. One that can't go on gives a [`Mistake`] and skips to the end, so the levels around it finish with
//! what they have.
//!
//! Each bracket passes through every level, so what a level only sometimes needs is kept out of its stack frame with
//! `#[inline(never)]`.

use winnow::Parser;
use winnow::combinator::opt;
use winnow::error::EmptyError;
use winnow::stream::{Stateful, Stream, TokenSlice};
use winnow::token::any;

use crate::token::{Factor, ModifierKind, Token, TokenKind};
use crate::tree::{
    Call, Chain, Choice, Definition, Dice, Expression, Link, Mistake, MistakeKind, Modifier, Node, Pair, Program,
};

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
    let expression = choice(&mut input);
    let next = peek(&input);
    match next.kind {
        TokenKind::End => expression,
        TokenKind::CloseBracket => give_up(&mut input, MistakeKind::StrayBracket, next, Some(expression)),
        _ => give_up(&mut input, MistakeKind::ExpectedOperator, next, Some(expression)),
    }
}

/// Reads definitions, then one expression. Anywhere but after the name of a definition, `=` compares.
pub fn parse_program<'a>(tokens: &[Token<'a>]) -> Program<'a> {
    let mut rest = tokens;
    while let [before @ .., Token { kind: TokenKind::Semicolon | TokenKind::End, .. }] = rest {
        rest = before;
    }
    let mut definitions = Vec::new();
    while let [name, equals, after @ ..] = rest
        && name.kind == TokenKind::Name
        && !name.text.contains('.')
        && equals.text == "="
        && let Some(length) = after.iter().position(|token| token.kind == TokenKind::Semicolon)
    {
        // An empty value is reported at its semicolon.
        definitions.push(Definition { name: *name, value: parse(&after[..length.max(1)]) });
        rest = &after[length + 1..];
    }
    Program { definitions, result: parse(rest) }
}

fn choice<'a>(input: &mut Input<'_, 'a>) -> Expression<'a> {
    let condition = disjunction(input);
    let Some(question_mark) = take(input, TokenKind::QuestionMark) else { return condition };
    branches(input, condition, question_mark)
}

#[inline(never)]
fn branches<'a>(input: &mut Input<'_, 'a>, condition: Expression<'a>, question_mark: &Token<'a>) -> Expression<'a> {
    let then = nested(input, choice);
    let next = peek(input);
    let otherwise = match next.kind {
        TokenKind::Colon => {
            input.next_token();
            nested(input, choice)
        }
        TokenKind::End | TokenKind::CloseBracket | TokenKind::Comma => {
            give_up(input, MistakeKind::MissingColon, *question_mark, None)
        }
        _ => give_up(input, MistakeKind::ExpectedOperator, next, None),
    };
    let span = condition.span.through(otherwise.span);
    Expression { node: Node::Choice(Box::new(Choice { condition, then, otherwise })), span }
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
    if peek(input).kind == TokenKind::Not { prefixed(input, negation) } else { comparison(input) }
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
    chain(input, product, as_sign, Node::Sum)
}

fn product<'a>(input: &mut Input<'_, 'a>) -> Expression<'a> {
    let as_factor = |kind| match kind {
        TokenKind::Factor(factor) => Some(factor),
        _ => None,
    };
    chain(input, term, as_factor, Node::Product)
}

fn term<'a>(input: &mut Input<'_, 'a>) -> Expression<'a> {
    if matches!(peek(input).kind, TokenKind::Sign(_) | TokenKind::TightNot) {
        return prefixed(input, term);
    }
    let left = roll(input);
    let Some(operator) = take(input, TokenKind::Power) else { return left };
    power(input, left, operator)
}

#[inline(never)]
fn power<'a>(input: &mut Input<'_, 'a>, left: Expression<'a>, operator: &Token<'a>) -> Expression<'a> {
    let right = nested(input, term);
    let span = left.span.through(right.span);
    Expression { node: Node::Power(Box::new(Pair { left, operator_span: operator.span, right })), span }
}

/// The sign or the negation that comes next, with its operand.
#[inline(never)]
fn prefixed<'t, 'a>(input: &mut Input<'t, 'a>, level: Level<'t, 'a>) -> Expression<'a> {
    let prefix = peek(input);
    input.next_token();
    let operand = Box::new(nested(input, level));
    let span = prefix.span.through(operand.span);
    match prefix.kind {
        TokenKind::Sign(sign) => Expression { node: Node::Signed(sign, operand), span },
        _ => Expression { node: Node::Not(operand), span },
    }
}

fn roll<'a>(input: &mut Input<'_, 'a>) -> Expression<'a> {
    if let Some(die) = take(input, TokenKind::Die) {
        return dice(input, None, die);
    }
    let first = atom(input);
    if matches!(first.node, Node::Number(_) | Node::Brackets(_))
        && let Some(die) = take(input, TokenKind::Die)
    {
        return dice(input, Some(first), die);
    }
    match take(input, TokenKind::PlusOrMinus) {
        Some(operator) => spread(input, first, operator),
        None => first,
    }
}

#[inline(never)]
fn spread<'a>(input: &mut Input<'_, 'a>, left: Expression<'a>, operator: &Token<'a>) -> Expression<'a> {
    let right = atom(input);
    let Some(percent) = take(input, TokenKind::Factor(Factor::Remainder)) else {
        return give_up(input, MistakeKind::MissingPercent, *operator, Some(left));
    };
    let span = left.span.through(percent.span);
    Expression { node: Node::Spread(Box::new(Pair { left, operator_span: operator.span, right })), span }
}

#[inline(never)]
fn dice<'a>(input: &mut Input<'_, 'a>, count: Option<Expression<'a>>, die: &Token<'a>) -> Expression<'a> {
    let mut span = count.as_ref().map_or(die.span, |count| count.span.through(die.span));
    let mut modifiers = Vec::new();
    while let TokenKind::Modifier(kind) = peek(input).kind {
        let modifier = modifier(input, kind);
        span = span.through(modifier.operand.as_ref().map_or(modifier.span, |operand| operand.span));
        modifiers.push(modifier);
    }
    Expression { node: Node::Dice(Box::new(Dice { count, die: *die, modifiers })), span }
}

fn modifier<'a>(input: &mut Input<'_, 'a>, kind: ModifierKind) -> Modifier<'a> {
    use ModifierKind::{DropHighest, DropLowest, Explode, KeepHighest, KeepLowest};

    let mut modifier = Modifier { kind, span: peek(input).span, comparison: None, operand: None };
    input.next_token();
    match (kind, peek(input).kind) {
        (Explode, _) => {}
        (_, TokenKind::Number | TokenKind::OpenBracket) => modifier.operand = Some(atom(input)),
        (KeepHighest | KeepLowest | DropHighest | DropLowest, _) => {}
        (_, TokenKind::Comparison(comparison)) => {
            input.next_token();
            let is_signed = matches!(peek(input).kind, TokenKind::Sign(_));
            modifier.comparison = Some(comparison);
            modifier.operand = Some(if is_signed { prefixed(input, atom) } else { atom(input) });
        }
        _ => {}
    }
    modifier
}

fn atom<'a>(input: &mut Input<'_, 'a>) -> Expression<'a> {
    let token = peek(input);
    input.next_token();
    match token.kind {
        TokenKind::Number => Expression { node: Node::Number(token.text), span: token.span },
        TokenKind::Name => Expression { node: Node::Name(token.text), span: token.span },
        TokenKind::Quoted => Expression { node: Node::Quoted(without_quotes(token.text)), span: token.span },
        TokenKind::Function => call(input, token),
        TokenKind::OpenBracket => brackets(input, token),
        TokenKind::End => give_up(input, MistakeKind::Unfinished, token, None),
        _ => give_up(input, MistakeKind::ExpectedTerm, token, None),
    }
}

fn without_quotes(quoted: &str) -> &str {
    let mut characters = quoted.chars();
    characters.next();
    characters.next_back();
    characters.as_str().trim()
}

#[inline(never)]
fn call<'a>(input: &mut Input<'_, 'a>, function: Token<'a>) -> Expression<'a> {
    let open = peek(input);
    input.next_token();
    let mut arguments = vec![nested(input, choice)];
    while take(input, TokenKind::Comma).is_some() {
        arguments.push(nested(input, choice));
    }
    let close = peek(input);
    if take(input, TokenKind::CloseBracket).is_none() {
        let last = arguments.pop();
        arguments.push(unclosed(input, open, last));
    }
    Expression { node: Node::Call(Box::new(Call { function, arguments })), span: function.span.through(close.span) }
}

/// What follows the bracket `open`, up to the one that closes it.
fn brackets<'a>(input: &mut Input<'_, 'a>, open: Token<'a>) -> Expression<'a> {
    let inside = nested(input, choice);
    match take(input, TokenKind::CloseBracket) {
        Some(close) => Expression { node: Node::Brackets(Box::new(inside)), span: open.span.through(close.span) },
        None => unclosed(input, open, Some(inside)),
    }
}

/// The mistake of finding something else where the bracket `open` should close.
#[inline(never)]
fn unclosed<'a>(input: &mut Input<'_, 'a>, open: Token<'a>, inside: Option<Expression<'a>>) -> Expression<'a> {
    let next = peek(input);
    match next.kind {
        TokenKind::End => give_up(input, MistakeKind::UnclosedBracket, open, inside),
        _ => give_up(input, MistakeKind::ExpectedOperator, next, inside),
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
    loop {
        let operator_span = peek(input).span;
        let Some(operator) = take_operator(input, as_operator) else { break };
        links.push(Link { operator, operator_span, operand: operand(input) });
    }
    let Some(last) = links.last() else { return first };
    let span = first.span.through(last.operand.span);
    Expression { node: into_node(Chain { first: Box::new(first), links }), span }
}

#[inline(never)]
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

/// The next token, if it is of this kind.
fn take<'t, 'a>(input: &mut Input<'t, 'a>, kind: TokenKind) -> Option<&'t Token<'a>> {
    if peek(input).kind == kind { input.next_token() } else { None }
}

fn peek<'a>(input: &Input<'_, 'a>) -> Token<'a> {
    input.peek_token().copied().unwrap_or(input.state.end)
}

#[inline(never)]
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
