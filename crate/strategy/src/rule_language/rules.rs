//! Reads a strategy. Each line is `ACTION if CONDITION` or `otherwise ACTION`, and `#` starts a comment.

use duelab_expression::{Token, TokenKind, parse, tokenize};
use duelab_input::{Problem, Problems, lines};

use super::Vocabulary;
use super::condition::{Evaluator, Line};
use super::words::{Connective, Spelling, read_number, unknown_word};
use crate::code::RuleCode;

const MAX_TEXT_BYTES: usize = 200_000;

pub(crate) struct Rule<Action> {
    pub line: usize,
    pub action: Action,
    /// Whether its condition holds in each situation. `otherwise` has no condition.
    condition: Option<Vec<bool>>,
}

impl<Action> Rule<Action> {
    pub fn is_otherwise(&self) -> bool {
        self.condition.is_none()
    }

    pub fn matches(&self, situation: usize) -> bool {
        self.condition.as_ref().is_none_or(|holds| holds[situation])
    }
}

/// Every rule, or the first problem of each line.
pub(crate) fn read_rules<V: Vocabulary>(
    text: &str,
    situations: &[V::Situation],
) -> Result<Vec<Rule<V::Action>>, Problems> {
    if text.len() > MAX_TEXT_BYTES {
        return Err(Problem::new(RuleCode::RulesTooLong).with("max", MAX_TEXT_BYTES).into());
    }
    let mut rules = Vec::new();
    let mut problems = Problems::default();
    for (number, text) in lines(text) {
        let before_comment = text.split_once('#').map_or(text, |(before, _)| before);
        match read_line::<V>(Line { number, text: before_comment.trim_end() }, situations) {
            Ok(rule) => rules.extend(rule),
            Err(problem) => problems.add(problem),
        }
    }
    problems.or(rules)
}

/// A blank line holds no rule.
fn read_line<V: Vocabulary>(line: Line, situations: &[V::Situation]) -> Result<Option<Rule<V::Action>>, Problem> {
    let tokens = tokenize(line.text, V::token_kind);
    // A misspelt word is named first, wherever it is, since it often explains the rest.
    for token in &tokens {
        check_spelling::<V>(token).map_err(|problem| line.locate(problem, token.span))?;
    }
    // The last token is the end of the line, so a line with anything on it has two or more.
    let [first, second, rest @ ..] = &tokens[..] else { return Ok(None) };
    if Connective::read(first.text) == Some(Connective::Otherwise) {
        let action = read_action::<V>(line, second)?;
        if let [extra, _, ..] = rest {
            return Err(line.unexpected(RuleCode::AfterOtherwise, extra.span));
        }
        return Ok(Some(Rule { line: line.number, action, condition: None }));
    }
    let action = read_action::<V>(line, first)?;
    if Connective::read(second.text) != Some(Connective::If) {
        return Err(line.unexpected(RuleCode::ExpectedIf, second.span));
    }
    let holds = Evaluator::<V> { line, situations }.truths(&parse(rest))?;
    Ok(Some(Rule { line: line.number, action, condition: Some(holds) }))
}

fn check_spelling<V: Vocabulary>(token: &Token) -> Result<(), Problem> {
    match token.kind {
        TokenKind::Unknown => Err(unknown_word::<V>(token.text)),
        TokenKind::Number => read_number(token.text).map(|_| ()),
        _ => Ok(()),
    }
}

fn read_action<V: Vocabulary>(line: Line, token: &Token) -> Result<V::Action, Problem> {
    Spelling::read(V::ACTIONS, token.text).ok_or_else(|| line.unexpected(RuleCode::ExpectedAction, token.span))
}
