//! The names of players, of skills or of classes, each with a number.

use duelab_input::{composed, fold};
use rustc_hash::FxHashMap;

/// Names that differ only by case or spacing are one, spelt as it first came.
#[derive(Clone, Debug, Default)]
pub(crate) struct Names {
    names: Vec<String>,
    /// Most names come again exactly as before, and this spares working out their key.
    by_spelling: FxHashMap<Box<str>, u32>,
    /// A short spelling is held in the table itself, which spares a second look into memory for each name of a log.
    by_short_spelling: FxHashMap<ShortSpelling, u32>,
    by_key: FxHashMap<Box<str>, u32>,
    blank: Option<u32>,
    variants: Vec<Variant>,
}

/// Another spelling of a name that was already known.
#[derive(Clone, Debug)]
pub(crate) struct Variant {
    pub spelling: String,
    pub number: u32,
}

/// Up to 19 bytes of text, and their count.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
struct ShortSpelling(u32, u32, u32, u32, u32);

#[inline]
fn short_spelling(name: &str) -> Option<ShortSpelling> {
    let mut bytes = [0; 20];
    let (count, text) = bytes.split_first_mut()?;
    text.get_mut(..name.len())?.iter_mut().zip(name.bytes()).for_each(|(own, byte)| *own = byte);
    *count = name.len() as u8;
    let word = |index: usize| u32::from_le_bytes(bytes.as_chunks().0[index]);
    Some(ShortSpelling(word(0), word(1), word(2), word(3), word(4)))
}

/// What all the spellings of a name have in common.
pub(crate) fn key_of(name: &str) -> String {
    let key = name.split_whitespace().collect::<Vec<_>>().join(" ").to_lowercase();
    // An accent may be typed within its letter or after it.
    if key.is_ascii() { key } else { composed(&key) }
}

/// A name as a search sees it. It is lowered before it is folded, since folding would make two words of `McCoy`.
pub(crate) fn search_key(name: &str) -> String {
    fold(&name.to_lowercase())
}

impl Names {
    /// The number of a name. A new name takes the next one.
    pub fn intern(&mut self, name: &str) -> u32 {
        let short = short_spelling(name);
        let known = match &short {
            Some(short) => self.by_short_spelling.get(short),
            None => self.by_spelling.get(name),
        };
        if let Some(&number) = known {
            return number;
        }
        let next = self.names.len() as u32;
        let number = *self.by_key.entry(key_of(name).into()).or_insert(next);
        if name.trim().is_empty() {
            self.blank = Some(number);
        }
        if number == next {
            self.names.push(name.trim().into());
        } else {
            self.variants.push(Variant { spelling: name.into(), number });
        }
        match short {
            Some(short) => self.by_short_spelling.insert(short, number),
            None => self.by_spelling.insert(name.into(), number),
        };
        number
    }

    /// As [`Self::intern`], for a name that may be left blank.
    pub fn intern_given(&mut self, name: &str) -> Option<u32> {
        (!name.is_empty()).then(|| self.intern(name))
    }

    /// The number of the name that has no letters, if it has come.
    pub fn blank(&self) -> Option<u32> {
        self.blank
    }

    pub fn find(&self, name: &str) -> Option<u32> {
        self.by_key.get(key_of(name).as_str()).copied()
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
