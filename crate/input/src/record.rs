//! Typed data out of a generic [`Value`], with every problem reported and no misspelt field ignored.

use crate::{Code, InputCode, Map, Path, Problem, Problems, Value, excerpt};

/// Reading never stops at a problem: it records it and goes on with a placeholder.
pub trait Read: Sized {
    fn read(value: &Value, path: &Path, problems: &mut Problems) -> Self;

    fn from_value(value: &Value, path: &Path) -> Result<Self, Problems> {
        let mut problems = Problems::default();
        let read = Self::read(value, path, &mut problems);
        problems.or(read)
    }
}

/// Records that `value` is absent, or is not the kind of thing that `code` names.
pub fn expected(code: impl Code, value: &Value, path: &Path, problems: &mut Problems) {
    let problem = match value {
        Value::Null => Problem::new(InputCode::MissingField),
        _ => Problem::new(code).with("found", value.excerpt().as_str()),
    };
    problems.add(problem.at(path));
}

/// The known word that `word` is most likely a slip for.
pub fn nearest<'a>(word: &str, known: &[&'a str]) -> Option<&'a str> {
    let word = excerpt(word).to_lowercase();
    let distances = known.iter().map(|known| (strsim::osa_distance(&word, &known.to_lowercase()), *known));
    distances.filter(|(distance, _)| *distance <= 1 + word.len() / 4).min().map(|(_, known)| known)
}

/// The problem of a word that is none of the `known` ones.
pub fn unknown(code: impl Code, word: &str, known: &[&str]) -> Problem {
    let problem = Problem::new(code).with("found", excerpt(word).as_str()).with("known", known);
    match nearest(word, known) {
        Some(hint) => problem.with("hint", hint),
        None => problem,
    }
}

/// Checks that `value` is an object with no other keys than `known`.
pub fn check_keys(value: &Value, known: &[&str], path: &Path, problems: &mut Problems) {
    let Value::Map(map) = value else { return expected(InputCode::ExpectedObject, value, path, problems) };
    for (key, _) in map.iter().filter(|(key, _)| !known.contains(key)).take(20) {
        problems.add(unknown(InputCode::UnknownField, key, known).at(&path.key(key)));
    }
}

pub fn field<T: Read>(value: &Value, key: &str, path: &Path, problems: &mut Problems) -> T {
    T::read(value.get(key).unwrap_or(&Value::Null), &path.key(key), problems)
}

/// The position of `value` among the `known` words.
pub fn choose(value: &Value, known: &[&str], path: &Path, problems: &mut Problems) -> usize {
    let word = String::read(value, path, problems);
    known.iter().position(|known| *known == word).unwrap_or_else(|| {
        problems.add(unknown(InputCode::UnknownChoice, &word, known).at(path));
        0
    })
}

/// Records a number that is outside its range, and gives the nearest one inside.
pub fn within(value: f64, [min, max]: [f64; 2], path: &Path, problems: &mut Problems) -> f64 {
    if !(min..=max).contains(&value) {
        problems
            .add(Problem::new(InputCode::OutOfRange).with("found", value).with("min", min).with("max", max).at(path));
    }
    value.clamp(min, max)
}

/// Comes before any other reading, since a newer format may have fields that this one refuses.
pub fn check_version(value: &Value, current: f64) -> Result<(), Problem> {
    match value.get("version") {
        Some(&Value::Number(version)) if version != current => {
            let problem = if version > current {
                Problem::new(InputCode::NewerVersion)
            } else {
                Problem::new(InputCode::UnknownVersion)
            };
            Err(problem.with("found", version).with("max", current).at(&Path::Root.key("version")))
        }
        _ => Ok(()),
    }
}

impl Read for f64 {
    fn read(value: &Value, path: &Path, problems: &mut Problems) -> Self {
        let Value::Number(number) = value else {
            expected(InputCode::ExpectedNumber, value, path, problems);
            return 1.0;
        };
        *number
    }
}

impl Read for bool {
    fn read(value: &Value, path: &Path, problems: &mut Problems) -> Self {
        if !matches!(value, Value::Bool(_)) {
            expected(InputCode::ExpectedBoolean, value, path, problems);
        }
        *value == Value::Bool(true)
    }
}

impl Read for String {
    fn read(value: &Value, path: &Path, problems: &mut Problems) -> Self {
        let Value::Text(text) = value else {
            expected(InputCode::ExpectedText, value, path, problems);
            return String::new();
        };
        text.clone()
    }
}

impl<T: Read> Read for Option<T> {
    fn read(value: &Value, path: &Path, problems: &mut Problems) -> Self {
        (!matches!(value, Value::Null)).then(|| T::read(value, path, problems))
    }
}

impl<T: Read> Read for Vec<T> {
    fn read(value: &Value, path: &Path, problems: &mut Problems) -> Self {
        let mut list = Vec::new();
        match value {
            Value::List(items) => {
                for (index, item) in items.iter().enumerate() {
                    list.push(T::read(item, &path.index(index), problems));
                }
            }
            _ => expected(InputCode::ExpectedList, value, path, problems),
        }
        list
    }
}

impl<T: Read> Read for Map<T> {
    fn read(value: &Value, path: &Path, problems: &mut Problems) -> Self {
        let mut map = Vec::new();
        match value {
            Value::Map(entries) => {
                for (key, item) in entries.iter() {
                    map.push((key.into(), T::read(item, &path.key(key), problems)));
                }
            }
            _ => expected(InputCode::ExpectedObject, value, path, problems),
        }
        Map(map)
    }
}

/// Declares plain data that is read, written and typed for TypeScript from one list of fields.
/// Fields after the `;` are optional.
#[macro_export]
macro_rules! record {
    (
        $(#[$meta:meta])*
        pub struct $name:ident {
            $($(#[$field_meta:meta])* $field:ident $key:literal: $kind:ty),*;
            $($(#[$option_meta:meta])* $option:ident $option_key:literal: $option_kind:ty,)*
        }
    ) => {
        #[derive(Clone, Debug, Default, PartialEq, serde::Serialize)]
        #[cfg_attr(feature = "types", derive(ts_rs::TS), ts(optional_fields))]
        #[serde(rename_all = "camelCase")]
        $(#[$meta])*
        pub struct $name {
            $($(#[$field_meta])* pub $field: $kind,)*
            $($(#[$option_meta])* #[serde(skip_serializing_if = "Option::is_none")] pub $option: Option<$option_kind>,)*
        }

        impl $crate::Read for $name {
            fn read(value: &$crate::Value, path: &$crate::Path, problems: &mut $crate::Problems) -> Self {
                $crate::check_keys(value, &[$($key,)* $($option_key,)*], path, problems);
                Self {
                    $($field: $crate::field(value, $key, path, problems),)*
                    $($option: $crate::field(value, $option_key, path, problems),)*
                }
            }
        }
    };
}

/// Declares a choice among words. The first is the default.
#[macro_export]
macro_rules! choice {
    ($(#[$meta:meta])* pub enum $name:ident { $($(#[$variant_meta:meta])* $variant:ident $word:literal,)* }) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
        #[cfg_attr(feature = "types", derive(ts_rs::TS))]
        $(#[$meta])*
        pub enum $name {
            $($(#[$variant_meta])* #[serde(rename = $word)] $variant,)*
        }

        impl $name {
            pub const ALL: &[Self] = &[$(Self::$variant),*];
            pub const WORDS: &[&str] = &[$($word),*];

            pub fn word(self) -> &'static str {
                Self::WORDS[self as usize]
            }
        }

        impl Default for $name {
            fn default() -> Self {
                Self::ALL[0]
            }
        }

        impl $crate::Read for $name {
            fn read(value: &$crate::Value, path: &$crate::Path, problems: &mut $crate::Problems) -> Self {
                Self::ALL[$crate::choose(value, Self::WORDS, path, problems)]
            }
        }
    };
}

/// Declares plain data that is written, and typed for TypeScript.
#[macro_export]
macro_rules! output {
    ($item:item) => {
        #[derive(Clone, Debug, Default, PartialEq, serde::Serialize)]
        #[cfg_attr(feature = "types", derive(ts_rs::TS), ts(optional_fields))]
        #[serde(rename_all = "camelCase")]
        $item
    };
}
