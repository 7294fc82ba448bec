//! Reads rules. A condition is worked out as it is read, for all the situations at once.

use duelab_input::{InputCode, Problem, Problems, lines};

use super::tokens::{Spot, Token, tokens};
use super::{Action, Situation};
use crate::RuleCode;

const DEEPEST: usize = 200;
const LONGEST_TEXT: usize = 200_000;

pub(super) struct Rule {
    pub line: usize,
    pub action: Action,
    /// For each situation, whether it matches. `otherwise` has no condition.
    pub matches: Option<Vec<bool>>,
}

enum Term {
    Number(Vec<i64>),
    Truth(Vec<bool>),
}

struct Reader<'a> {
    spots: &'a [Spot<'a>],
    line: usize,
    situations: &'a [Situation],
    depth: usize,
}

impl Reader<'_> {
    fn take(&mut self, token: Token) -> bool {
        let is_next = self.spots[0].token == token;
        self.spots = &self.spots[usize::from(is_next)..];
        is_next
    }

    /// A problem with the next token. A line that ends too soon has its own sentence.
    fn unexpected(&self, problem: Problem) -> Problem {
        let Spot { token, text, column } = self.spots[0];
        let is_cut = token == Token::End && problem.is(RuleCode::ExpectedTerm);
        if is_cut { Problem::new(RuleCode::UnfinishedRule) } else { problem.with("found", text) }
            .in_cell(self.line, column)
    }

    fn truth(&self, term: Term, column: usize) -> Result<Vec<bool>, Problem> {
        let Term::Truth(truths) = term else {
            return Err(Problem::new(RuleCode::ExpectedCondition).in_cell(self.line, column));
        };
        Ok(truths)
    }

    fn number(&self, term: Term, column: usize) -> Result<Vec<i64>, Problem> {
        let Term::Number(numbers) = term else {
            return Err(Problem::new(RuleCode::ExpectedScore).in_cell(self.line, column));
        };
        Ok(numbers)
    }

    fn deeper(&mut self, read: impl FnOnce(&mut Self) -> Result<Term, Problem>) -> Result<Term, Problem> {
        if self.depth == DEEPEST {
            return Err(Problem::new(InputCode::TooDeep).with("max", DEEPEST).in_cell(self.line, self.spots[0].column));
        }
        self.depth += 1;
        let term = read(self)?;
        self.depth -= 1;
        Ok(term)
    }

    /// Parts joined by `or`, or by `and`.
    fn joined(&mut self, joint: Token) -> Result<Term, Problem> {
        let part = |reader: &mut Self| if joint == Token::Or { reader.joined(Token::And) } else { reader.negation() };
        let column = self.spots[0].column;
        let mut term = part(self)?;
        while self.take(joint) {
            let mut all = self.truth(term, column)?;
            let column = self.spots[0].column;
            let next = part(self)?;
            for (all, next) in all.iter_mut().zip(self.truth(next, column)?) {
                *all = if joint == Token::Or { *all | next } else { *all & next };
            }
            term = Term::Truth(all);
        }
        Ok(term)
    }

    fn negation(&mut self) -> Result<Term, Problem> {
        if !self.take(Token::Not) {
            return self.comparison();
        }
        let column = self.spots[0].column;
        let term = self.deeper(Self::negation)?;
        Ok(Term::Truth(self.truth(term, column)?.into_iter().map(|truth| !truth).collect()))
    }

    /// `12 < me <= 16` is both comparisons.
    fn comparison(&mut self) -> Result<Term, Problem> {
        let column = self.spots[0].column;
        let mut term = self.sum()?;
        let mut all = None::<Vec<bool>>;
        while let Token::Compare(holds) = self.spots[0].token {
            self.take(Token::Compare(holds));
            let left = self.number(term, column)?;
            let column = self.spots[0].column;
            let next = self.sum()?;
            let right = self.number(next, column)?;
            for ((all, left), right) in
                all.get_or_insert_with(|| vec![true; left.len()]).iter_mut().zip(&left).zip(&right)
            {
                *all &= holds[(left.cmp(right) as i8 + 1) as usize];
            }
            term = Term::Number(right);
        }
        Ok(all.map_or(term, Term::Truth))
    }

    fn sum(&mut self) -> Result<Term, Problem> {
        let column = self.spots[0].column;
        let mut term = self.atom()?;
        while let sign @ (Token::Plus | Token::Minus) = self.spots[0].token {
            self.take(sign);
            let mut sums = self.number(term, column)?;
            let column = self.spots[0].column;
            let next = self.atom()?;
            sums.iter_mut()
                .zip(self.number(next, column)?)
                .for_each(|(sum, next)| *sum += if sign == Token::Plus { next } else { -next });
            term = Term::Number(sums);
        }
        Ok(term)
    }

    fn atom(&mut self) -> Result<Term, Problem> {
        let Spot { token, column, .. } = &self.spots[0];
        let situations = self.situations.iter();
        let term = match *token {
            Token::Number(number) => Term::Number(vec![number; situations.len()]),
            Token::Me => Term::Number(situations.map(|situation| situation.me.into()).collect()),
            Token::Opponent => Term::Number(situations.map(|situation| situation.opponent.into()).collect()),
            Token::OpponentStood => Term::Truth(situations.map(|situation| situation.opponent_stood).collect()),
            sign @ (Token::Minus | Token::Plus) => {
                self.take(sign);
                let term = self.deeper(Self::atom)?;
                let factor = if sign == Token::Minus { -1 } else { 1 };
                return Ok(Term::Number(
                    self.number(term, *column)?.into_iter().map(|number| factor * number).collect(),
                ));
            }
            Token::Open => {
                self.take(Token::Open);
                let term = self.deeper(|reader| reader.joined(Token::Or))?;
                let next = self.spots[0].token;
                let is_closed = self.take(Token::Close);
                return match next {
                    _ if is_closed => Ok(term),
                    Token::End => Err(Problem::new(RuleCode::OpenBracket).in_cell(self.line, *column)),
                    _ => Err(self.unexpected(Problem::new(RuleCode::ExpectedJoint))),
                };
            }
            _ => return Err(self.unexpected(Problem::new(RuleCode::ExpectedTerm))),
        };
        self.take(*token);
        Ok(term)
    }

    fn rule(&mut self) -> Result<Rule, Problem> {
        let is_fallback = self.take(Token::Otherwise);
        let action =
            [(Token::Hit, Action::Hit), (Token::Stand, Action::Stand)].into_iter().find(|(token, _)| self.take(*token));
        let (_, action) = action.ok_or_else(|| self.unexpected(Problem::new(RuleCode::ExpectedAction)))?;
        if !is_fallback && !self.take(Token::If) {
            return Err(self.unexpected(Problem::new(RuleCode::ExpectedIf)));
        }
        let column = self.spots[0].column;
        let term = if is_fallback { None } else { Some(self.joined(Token::Or)?) };
        match self.spots[0].token {
            Token::End => {
                Ok(Rule { line: self.line, action, matches: term.map(|term| self.truth(term, column)).transpose()? })
            }
            _ if is_fallback => Err(self.unexpected(Problem::new(RuleCode::AfterOtherwise))),
            Token::Close => Err(self.unexpected(Problem::new(RuleCode::StrayBracket))),
            _ => Err(self.unexpected(Problem::new(RuleCode::ExpectedJoint))),
        }
    }
}

/// Every rule, or the first problem of each line.
pub(super) fn read(text: &str, situations: &[Situation]) -> Result<Vec<Rule>, Problems> {
    if text.len() > LONGEST_TEXT {
        return Err(Problem::new(RuleCode::RulesTooLong).with("max", LONGEST_TEXT).into());
    }
    let mut rules = Vec::new();
    let mut problems = Problems::default();
    for (line, text) in lines(text) {
        let rule = tokens(text, line).and_then(|spots| {
            (spots.len() > 1).then(|| Reader { spots: &spots, line, situations, depth: 0 }.rule()).transpose()
        });
        match rule {
            Ok(rule) => rules.extend(rule),
            Err(problem) => problems.add(problem),
        }
    }
    problems.or(rules)
}
