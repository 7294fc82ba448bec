//! The names of players or of skills, each with a number.

use std::collections::HashMap;

/// Names that differ only by case or spacing are one, spelt as it first came.
#[derive(Clone, Debug, Default)]
pub(crate) struct Names {
    names: Vec<String>,
    /// Most names come again exactly as before, and this spares working out their key.
    by_spelling: HashMap<String, u32>,
    by_key: HashMap<String, u32>,
    variants: Vec<Variant>,
}

/// Another spelling of a name that was already known.
#[derive(Clone, Debug)]
pub(crate) struct Variant {
    pub spelling: String,
    pub number: u32,
}

/// What all the spellings of a name have in common.
pub(crate) fn key_of(name: &str) -> String {
    name.split_whitespace().collect::<Vec<_>>().join(" ").to_lowercase()
}

impl Names {
    /// The number of a name. A new name takes the next one.
    pub fn intern(&mut self, name: &str) -> u32 {
        if let Some(&number) = self.by_spelling.get(name) {
            return number;
        }
        let next = self.names.len() as u32;
        let number = *self.by_key.entry(key_of(name)).or_insert(next);
        if number == next {
            self.names.push(name.trim().into());
        } else {
            self.variants.push(Variant { spelling: name.into(), number });
        }
        self.by_spelling.insert(name.into(), number);
        number
    }

    pub fn find(&self, name: &str) -> Option<u32> {
        self.by_key.get(&key_of(name)).copied()
    }

    pub fn name(&self, number: u32) -> &str {
        &self.names[number as usize]
    }

    pub fn all(&self) -> &[String] {
        &self.names
    }

    pub fn count(&self) -> usize {
        self.names.len()
    }

    pub fn variants(&self) -> &[Variant] {
        &self.variants
    }
}
