//! How the numbers of a game were typed, so that they can be shown the same way.

use std::collections::BTreeSet;

use duelab_input::record;

use crate::exact::Exact;

record! {
    /// The numbers that are not whole, by the way that they were written.
    pub struct Notation {
        decimals "decimals": Vec<Exact>,
        fractions "fractions": Vec<Exact>;
    }
}

impl Notation {
    /// Adds the numbers of any text, which take the place of those that were written the other way.
    pub fn with(self, text: &str) -> Self {
        let mut decimals: BTreeSet<Exact> = self.decimals.into_iter().collect();
        let mut fractions: BTreeSet<Exact> = self.fractions.into_iter().collect();
        let is_in_number = |character: char| character.is_ascii_digit() || ".,/-−".contains(character);
        let runs = text.split(|character| !is_in_number(character)).map(|run| run.trim_matches(','));
        // A comma is a decimal mark, unless the run holds another mark too.
        let words: BTreeSet<&str> =
            runs.flat_map(|run| run.split(move |it| it == ',' && run.contains(['.', '/']))).collect();
        for word in words {
            let Some(number) = Exact::parse(word).ok().filter(|number| !number.0.is_integer()) else { continue };
            let (own, other) =
                if word.contains('/') { (&mut fractions, &mut decimals) } else { (&mut decimals, &mut fractions) };
            other.remove(&number);
            own.insert(number);
        }
        Self { decimals: decimals.into_iter().collect(), fractions: fractions.into_iter().collect() }
    }
}
