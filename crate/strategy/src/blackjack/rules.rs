//! Reads a strategy. Each line is `ACTION if CONDITION` or `otherwise ACTION`, and `#` starts a comment.

use duelab_expression::{Token, TokenKind, parse, tokenize};
use duelab_input::{Problem, Problems, lines};

use super::condition::{Evaluator, Line};
use super::game::{Action, Situation};
use super::vocabulary::{Word, read_number, token_kind, unknown_word};
use crate::code::RuleCode;

const MAX_TEXT_BYTES: usize = 200_000;

pub(super) struct Rule {
    pub line: usize,
    pub action: Action,
    /// Whether its condition holds in each situation. `otherwise` has no condition.
    condition: Option<Vec<bool>>,
}

impl Rule {
    pub fn is_otherwise(&self) -> bool {
        self.condition.is_none()
    }

    pub fn matches(&self, situation: usize) -> bool {
        self.condition.as_ref().is_none_or(|holds| holds[situation])
    }
}

/// Every rule, or the first problem of each line.
pub(super) fn read_rules(text: &str, situations: &[Situation]) -> Result<Vec<Rule>, Problems> {
    if text.len() > MAX_TEXT_BYTES {
        return Err(Problem::new(RuleCode::RulesTooLong).with("max", MAX_TEXT_BYTES).into());
    }
    let mut rules = Vec::new();
    let mut problems = Problems::default();
    for (number, text) in lines(text) {
        let before_comment = text.split_once('#').map_or(text, |(before, _)| before);
        match read_line(Line { number, text: before_comment.trim_end() }, situations) {
            Ok(rule) => rules.extend(rule),
            Err(problem) => problems.add(problem),
        }
    }
    problems.or(rules)
}

/// A blank line holds no rule.
fn read_line(line: Line, situations: &[Situation]) -> Result<Option<Rule>, Problem> {
    let tokens = tokenize(line.text, token_kind);
    // A misspelt word is named first, wherever it is, since it often explains the rest.
    for token in &tokens {
        check_spelling(token).map_err(|problem| line.locate(problem, token.span))?;
    }
    // The last token is the end of the line, so a line with anything on it has two or more.
    let [first, second, rest @ ..] = &tokens[..] else { return Ok(None) };
    if Word::read(first.text) == Some(Word::Otherwise) {
        let action = read_action(line, second)?;
        if let [extra, _, ..] = rest {
            return Err(line.unexpected(RuleCode::AfterOtherwise, extra.span));
        }
        return Ok(Some(Rule { line: line.number, action, condition: None }));
    }
    let action = read_action(line, first)?;
    if Word::read(second.text) != Some(Word::If) {
        return Err(line.unexpected(RuleCode::ExpectedIf, second.span));
    }
    let holds = Evaluator { line, situations }.truths(&parse(rest))?;
    Ok(Some(Rule { line: line.number, action, condition: Some(holds) }))
}

fn check_spelling(token: &Token) -> Result<(), Problem> {
    match token.kind {
        TokenKind::Unknown => Err(unknown_word(token.text)),
        TokenKind::Number => read_number(token.text).map(|_| ()),
        _ => Ok(()),
    }
}

fn read_action(line: Line, token: &Token) -> Result<Action, Problem> {
    match Word::read(token.text) {
        Some(Word::Hit) => Ok(Action::Hit),
        Some(Word::Stand) => Ok(Action::Stand),
        _ => Err(line.unexpected(RuleCode::ExpectedAction, token.span)),
    }
}
