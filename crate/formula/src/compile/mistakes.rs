//! The problems of syntax errors.

use duelab_expression::{Mistake, MistakeKind, TokenKind, is_quote};
use duelab_input::Problem;

use super::Compiler;
use crate::code::FormulaCode;

impl Compiler<'_> {
    /// The problem of a syntax error, unless what was read before it has one of its own.
    pub(super) fn first_problem(&mut self, mistake: &Mistake) -> Box<Problem> {
        if let Some(Err(earlier)) = mistake.after.as_ref().map(|expression| self.any(expression)) {
            return earlier;
        }
        let token = mistake.token;
        let code = match mistake.kind {
            MistakeKind::TooDeep => return self.too_deep(token.span),
            _ if token.kind == TokenKind::Unknown && token.text.starts_with(is_quote) => FormulaCode::OpenQuote,
            MistakeKind::ExpectedOperator if token.kind == TokenKind::Comma => FormulaCode::StrayComma,
            MistakeKind::ExpectedOperator => FormulaCode::ExpectedOperator,
            MistakeKind::ExpectedTerm => FormulaCode::ExpectedTerm,
            MistakeKind::Unfinished => FormulaCode::Unfinished,
            MistakeKind::UnclosedBracket => FormulaCode::OpenBracket,
            MistakeKind::StrayBracket => FormulaCode::StrayBracket,
            MistakeKind::MissingColon => FormulaCode::MissingColon,
            MistakeKind::MissingPercent => FormulaCode::MissingPercent,
        };
        self.problem(code, token.span).into()
    }
}
