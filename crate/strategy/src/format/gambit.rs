//! The tokens that Gambit's two formats share: quoted labels, braces, and words. Commas count as spaces.

use duelab_input::{InputCode, Problem, excerpt};

use super::place::Place;
use super::quotation::Quotation;
use crate::code::GameCode;
use crate::exact::Exact;
use crate::names::check_player_count;

/// What the first line of a file says.
pub(super) struct Header {
    pub title: String,
    pub players: Vec<String>,
}

pub(super) struct Scanner<'a> {
    rest: &'a str,
    place: Place,
}

fn is_space(character: char) -> bool {
    character.is_whitespace() || character == ','
}

impl<'a> Scanner<'a> {
    pub fn new(text: &'a str) -> Self {
        let mut scanner = Self { rest: text, place: Place::START };
        scanner.skip(0);
        scanner
    }

    /// The place of the next token.
    pub fn place(&self) -> Place {
        self.place
    }

    /// The next token. A label shows as its opening mark, and the end as nothing.
    pub fn peek(&self) -> &'a str {
        let length = match self.rest.find(|character| is_space(character) || matches!(character, '{' | '}' | '"')) {
            Some(0) => 1,
            Some(length) => length,
            None => self.rest.len(),
        };
        &self.rest[..length]
    }

    /// Moves past some bytes, and the spaces after them.
    fn skip(&mut self, length: usize) {
        let rest = self.rest[length..].trim_start_matches(is_space);
        let skipped = &self.rest[..self.rest.len() - rest.len()];
        let mut characters = skipped.chars().peekable();
        while let Some(character) = characters.next() {
            let ends_line = character == '\n' || (character == '\r' && characters.peek() != Some(&'\n'));
            if ends_line {
                self.place = Place { line: self.place.line + 1, column: 1 };
            } else {
                self.place.column += 1;
            }
        }
        self.rest = rest;
    }

    fn skip_token(&mut self) {
        self.skip(self.peek().len());
    }

    /// Moves past a token if it is the next one.
    pub fn take(&mut self, token: &str) -> bool {
        let is_next = self.peek() == token;
        if is_next {
            self.skip_token();
        }
        is_next
    }

    pub fn expect(&mut self, token: &str) -> Result<(), Problem> {
        if self.take(token) { Ok(()) } else { Err(self.unexpected(token)) }
    }

    pub fn expect_end(&self) -> Result<(), Problem> {
        if self.rest.is_empty() { Ok(()) } else { Err(self.problem_of_next(GameCode::AfterTheGame)) }
    }

    pub fn unexpected(&self, wanted: &str) -> Problem {
        let code = if self.rest.is_empty() { GameCode::FileCutShort } else { GameCode::UnexpectedToken };
        self.problem_of_next(code).with("wanted", wanted)
    }

    fn problem_of_next(&self, code: GameCode) -> Problem {
        self.place.locate(Problem::new(code).with("found", excerpt(self.peek()).as_str()))
    }

    /// Reads the name of the format, its version, the letter for its kind of numbers, the title and the players.
    pub fn header(&mut self) -> Result<Header, Problem> {
        self.skip_token();
        self.count()?;
        if !self.take("R") && !self.take("D") {
            return Err(self.unexpected("R"));
        }
        let title = self.label()?;
        let place = self.place;
        let players = self.list(Self::label)?;
        check_player_count(players.len()).map_err(|problem| place.locate(problem))?;
        Ok(Header { title, players })
    }

    pub fn label(&mut self) -> Result<String, Problem> {
        if self.peek() != "\"" {
            return Err(self.unexpected("\"…\""));
        }
        let Some(quotation) = Quotation::at_start_of(self.rest) else {
            return Err(self.place.locate(Problem::new(InputCode::OpenQuote)));
        };
        self.skip(quotation.length);
        Ok(quotation.inside)
    }

    pub fn skip_optional_label(&mut self) -> Result<(), Problem> {
        if self.peek() == "\"" {
            self.label()?;
        }
        Ok(())
    }

    pub fn count(&mut self) -> Result<usize, Problem> {
        let count = self.peek().parse().map_err(|_| self.unexpected("0, 1, 2…"))?;
        self.skip_token();
        Ok(count)
    }

    pub fn number(&mut self) -> Result<Exact, Problem> {
        if self.rest.is_empty() {
            return Err(self.unexpected("3, 0.5, 1/3…"));
        }
        let number = Exact::parse(self.peek()).map_err(|problem| self.place.locate(problem))?;
        self.skip_token();
        Ok(number)
    }

    pub fn payoffs(&mut self, players: usize) -> Result<Vec<Exact>, Problem> {
        (0..players).map(|_| self.number()).collect()
    }

    /// Items between braces.
    pub fn list<T>(&mut self, mut item: impl FnMut(&mut Self) -> Result<T, Problem>) -> Result<Vec<T>, Problem> {
        let mut items = Vec::new();
        self.expect("{")?;
        while !self.take("}") {
            items.push(item(self)?);
        }
        Ok(items)
    }
}

/// A name as Gambit takes it, with single spaces and no control character.
///
/// Gambit keeps a lone backslash as it is, and has no way to write one before another, before a quotation mark or at the
/// end. There it becomes a sign that looks the same.
pub(super) fn label(name: &str) -> String {
    if name.trim().is_empty() {
        return "\"\"".into();
    }
    let plain = super::sheet::on_one_line(name).split_whitespace().collect::<Vec<_>>().join(" ");
    let following = plain.chars().skip(1).chain(['"']);
    let written = plain.chars().zip(following).map(|pair| match pair {
        ('\\', '\\' | '"') => "∖".into(),
        ('"', _) => "\\\"".into(),
        (character, _) => character.to_string(),
    });
    format!("\"{}\"", written.collect::<String>())
}

/// Writes names as a list of labels.
pub(super) fn labels(names: &[String]) -> String {
    let labels: Vec<String> = names.iter().map(|name| label(name)).collect();
    format!("{{ {} }}", labels.join(" "))
}
