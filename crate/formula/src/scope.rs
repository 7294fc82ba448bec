//! All that a formula can reach.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Number,
    Word,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Variable {
    pub slot: usize,
    pub kind: Kind,
}

/// What the names of a formula mean. Names arrive in lower case, whole with their dots: `a.atk`, `b.armor.fire`.
pub trait Scope {
    fn variable(&mut self, name: &str) -> Option<Variable>;
    /// A function of two arguments, such as `elements(a.element, b.element)`.
    fn chart(&mut self, name: &str) -> Option<usize>;
    /// The code of a quoted word, which arrives in lower case.
    fn word(&mut self, word: &str) -> f64;
    /// The names as they are shown, to suggest the nearest.
    fn names(&self) -> Vec<String>;
}

/// What the names of a [`Scope`] hold at one moment.
pub trait Values {
    /// The value of a word is its code.
    fn variable(&self, slot: usize) -> f64;
    fn chart(&self, chart: usize, row: f64, column: f64) -> f64;
}

/// The scope of plain dice.
#[derive(Clone, Copy, Debug)]
pub struct NoNames;

impl Scope for NoNames {
    fn variable(&mut self, _: &str) -> Option<Variable> {
        None
    }

    fn chart(&mut self, _: &str) -> Option<usize> {
        None
    }

    /// With nowhere to list the words, the code is a hash of 48 bits, which a float holds exactly.
    fn word(&mut self, word: &str) -> f64 {
        let hash = word.bytes().fold(1_u64, |hash, byte| hash.wrapping_mul(257).wrapping_add(byte.into()));
        (hash % (1 << 48)) as f64
    }

    fn names(&self) -> Vec<String> {
        Vec::new()
    }
}

impl Values for NoNames {
    fn variable(&self, _: usize) -> f64 {
        0.0
    }

    fn chart(&self, _: usize, _: f64, _: f64) -> f64 {
        1.0
    }
}
