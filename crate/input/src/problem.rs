//! A problem is data: a code, its values and its place. The page and the API word it.

use serde::Serialize;

use crate::{InputCode, Map, Value};

/// The kind of a problem. Each crate declares its own with [`codes!`](crate::codes).
pub trait Code: Copy {
    fn word(self) -> &'static str;
}

/// Declares the codes of a crate's problems, and their type for TypeScript.
#[macro_export]
macro_rules! codes {
    ($(#[$meta:meta])* pub enum $name:ident { $($variant:ident $word:literal,)* }) => {
        $(#[$meta])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        #[cfg_attr(feature = "types", derive(ts_rs::TS))]
        pub enum $name {
            $(#[cfg_attr(feature = "types", ts(rename = $word))] $variant,)*
        }

        impl $crate::Code for $name {
            fn word(self) -> &'static str {
                match self {
                    $(Self::$variant => $word,)*
                }
            }
        }
    };
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS), ts(rename = "RawProblem", optional_fields))]
pub struct Problem {
    pub code: &'static str,
    #[cfg_attr(feature = "types", ts(type = "Record<string, string | number | string[]>"))]
    pub values: Map<Value>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub line: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub column: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub path: Option<String>,
}

impl Problem {
    pub fn new(code: impl Code) -> Self {
        Self { code: code.word(), values: Map::default(), line: None, column: None, path: None }
    }

    pub fn is(&self, code: impl Code) -> bool {
        self.code == code.word()
    }

    pub fn with(mut self, name: &str, value: impl Into<Value>) -> Self {
        self.values.insert(name, value.into());
        self
    }

    pub fn at(mut self, path: &Path) -> Self {
        self.path = Some(path.text()).filter(|text| !text.is_empty());
        self
    }

    pub fn on_line(mut self, line: usize) -> Self {
        self.line = Some(line);
        self
    }

    /// Lines and columns count from 1.
    pub fn in_cell(mut self, line: usize, column: usize) -> Self {
        self.line = Some(line);
        self.column = Some(column);
        self
    }
}

/// Every problem of one input, reported together.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct Problems(pub Vec<Problem>);

impl Problems {
    const MOST: usize = 200;

    /// Keeps the first problem of each path, since later ones only follow from it.
    pub fn add(&mut self, problem: Problem) {
        let follows = |known: &Problem| match (&known.path, &problem.path) {
            (Some(known), Some(path)) => {
                path.strip_prefix(known.as_str()).is_some_and(|rest| rest.is_empty() || rest.starts_with(['.', '[']))
            }
            // The root has no path, and nothing is found inside a root that is not an object.
            (None, Some(_)) => known.is(InputCode::ExpectedObject) || known.is(InputCode::MissingField),
            _ => false,
        };
        if self.0.len() < Self::MOST && !self.0.iter().any(follows) {
            self.0.push(problem);
        }
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn or<T>(self, value: T) -> Result<T, Problems> {
        if self.is_empty() { Ok(value) } else { Err(self) }
    }
}

impl From<Problem> for Problems {
    fn from(problem: Problem) -> Self {
        Self(vec![problem])
    }
}

/// A place in nested data, such as `classes[2].hp`. It costs nothing until it is written.
#[derive(Clone, Copy)]
pub enum Path<'a> {
    Root,
    Key(&'a Path<'a>, &'a str),
    Index(&'a Path<'a>, usize),
}

impl<'a> Path<'a> {
    pub fn key(&'a self, key: &'a str) -> Self {
        Self::Key(self, key)
    }

    pub fn index(&'a self, index: usize) -> Self {
        Self::Index(self, index)
    }

    pub fn text(&self) -> String {
        match self {
            Self::Root => String::new(),
            Self::Key(Self::Root, key) => (*key).into(),
            Self::Key(parent, key) => format!("{}.{key}", parent.text()),
            Self::Index(parent, index) => format!("{}[{index}]", parent.text()),
        }
    }
}
