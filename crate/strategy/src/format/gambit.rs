//! The tokens that Gambit's two formats share: quoted labels, braces, and words. Commas count as spaces.

use duelab_input::{InputCode, Problem, excerpt};

use super::{quoted, unquoted};
use crate::game::two_players;
use crate::{Exact, GameCode};

pub(super) struct Scanner<'a> {
    rest: &'a str,
    /// The line and column of `rest`.
    pub place: (usize, usize),
}

fn is_space(letter: char) -> bool {
    letter.is_whitespace() || letter == ','
}

impl<'a> Scanner<'a> {
    /// Reads the first line of a file, and gives its title and players.
    pub fn open(text: &'a str) -> Result<(Self, String, Vec<String>), Problem> {
        let mut scanner = Self { rest: text, place: (1, 1) };
        scanner.skip(0);
        scanner.skip(scanner.word().len());
        scanner.count()?;
        if !scanner.take("R") && !scanner.take("D") {
            return Err(scanner.unexpected("R"));
        }
        let title = scanner.label()?;
        let (line, column) = scanner.place;
        let players = scanner.list(Self::label)?;
        let players = if players.is_empty() {
            Err(Problem::new(GameCode::TwoPlayers).with("found", 0_usize))
        } else {
            two_players(players)
        };
        Ok((scanner, title, players.map_err(|problem| problem.in_cell(line, column))?))
    }

    /// Moves past some bytes, and the spaces after them.
    fn skip(&mut self, length: usize) {
        let rest = self.rest[length..].trim_start_matches(is_space);
        let mut letters = self.rest[..self.rest.len() - rest.len()].chars().peekable();
        while let Some(letter) = letters.next() {
            let ends_line = letter == '\n' || (letter == '\r' && letters.peek() != Some(&'\n'));
            self.place = if ends_line { (self.place.0 + 1, 1) } else { (self.place.0, self.place.1 + 1) };
        }
        self.rest = rest;
    }

    /// The next token. A label shows as its opening mark, and the end as nothing.
    pub fn word(&self) -> &'a str {
        let end =
            self.rest.find(|letter| is_space(letter) || matches!(letter, '{' | '}' | '"')).unwrap_or(self.rest.len());
        &self.rest[..end.max(self.rest.len().min(1))]
    }

    pub fn here(&self, problem: Problem) -> Problem {
        problem.in_cell(self.place.0, self.place.1)
    }

    pub fn unexpected(&self, wanted: &str) -> Problem {
        let problem = if self.rest.is_empty() {
            Problem::new(GameCode::FileCutShort)
        } else {
            Problem::new(GameCode::UnexpectedToken)
        };
        self.here(problem.with("found", excerpt(self.word()).as_str()).with("wanted", wanted))
    }

    pub fn take(&mut self, word: &str) -> bool {
        let is_next = self.word() == word;
        self.skip(if is_next { word.len() } else { 0 });
        is_next
    }

    pub fn label(&mut self) -> Result<String, Problem> {
        if self.word() != "\"" {
            return Err(self.unexpected("\"…\""));
        }
        let (label, length) = unquoted(self.rest).ok_or_else(|| self.here(Problem::new(InputCode::OpenQuote)))?;
        self.skip(length);
        Ok(label)
    }

    pub fn optional_label(&mut self) -> Result<Option<String>, Problem> {
        (self.word() == "\"").then(|| self.label()).transpose()
    }

    pub fn count(&mut self) -> Result<usize, Problem> {
        let count = self.word().parse().map_err(|_| self.unexpected("0, 1, 2…"))?;
        self.skip(self.word().len());
        Ok(count)
    }

    pub fn number(&mut self) -> Result<Exact, Problem> {
        let number = Exact::parse(self.word()).map_err(|problem| {
            if self.rest.is_empty() { self.unexpected("3, 0.5, 1/3…") } else { self.here(problem) }
        })?;
        self.skip(self.word().len());
        Ok(number)
    }

    pub fn pair(&mut self) -> Result<[Exact; 2], Problem> {
        Ok([self.number()?, self.number()?])
    }

    pub fn expect(&mut self, word: &str) -> Result<(), Problem> {
        if self.take(word) { Ok(()) } else { Err(self.unexpected(word)) }
    }

    pub fn list<T>(&mut self, mut item: impl FnMut(&mut Self) -> Result<T, Problem>) -> Result<Vec<T>, Problem> {
        let mut items = Vec::new();
        self.expect("{")?;
        while !self.take("}") {
            items.push(item(self)?);
        }
        Ok(items)
    }

    pub fn end(&self) -> Result<(), Problem> {
        if self.rest.is_empty() {
            Ok(())
        } else {
            Err(self.here(Problem::new(GameCode::AfterTheGame).with("found", excerpt(self.word()).as_str())))
        }
    }
}

pub(super) fn labels(names: &[String]) -> String {
    format!("{{ {} }}", names.iter().map(|name| quoted(name)).collect::<Vec<_>>().join(" "))
}
