//! Whether two words are spellings of one tag or damage type, in any alphabet.

use std::ops::RangeInclusive;

use duelab_input::{fold, fold_lightly};

/// In bytes. Anything longer is not a word, and is like nothing but itself.
const LONGEST_WORD: usize = 80;
/// These are cut off in this order, as long as a stem of a few letters is left.
const ENDINGS: &[&str] = &["s", "x", "e", "ing", "al"];
const SHORTEST_STEM: usize = 3;
const GREEK: RangeInclusive<char> = '\u{370}'..='\u{3ff}';

/// How near two spellings are, from the furthest. A nearer one always wins, so that two words which a sheet tells
/// apart by an accent stay apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Likeness {
    /// `jezdziec` and `jeździec`.
    WithoutAccents,
    /// `ATLI` and `atlı`, or `ΤΟΞΟΤΗΣ` and `τοξότης`.
    InCapitals,
    /// `Archers` and `archer`, or `Piercing` and `pierce`.
    SameStem,
    Exact,
}

/// A word, with what it is compared by at each degree of [`Likeness`].
#[derive(Clone)]
pub(crate) struct Spelling {
    pub text: String,
    stem: String,
    stem_in_capitals: String,
    stem_without_accents: String,
}

impl Spelling {
    pub fn new(word: &str) -> Self {
        let text = String::from(word);
        if word.len() > LONGEST_WORD {
            return Self {
                stem: text.clone(),
                stem_in_capitals: text.clone(),
                stem_without_accents: text.clone(),
                text,
            };
        }
        let folded = fold_lightly(word);
        Self {
            text,
            stem: stem(&folded),
            stem_in_capitals: stem(&as_capitals_show(&folded)),
            stem_without_accents: stem(&fold(word)),
        }
    }

    pub fn likeness(&self, other: &Self) -> Option<Likeness> {
        if self.text == other.text {
            Some(Likeness::Exact)
        } else if self.stem == other.stem {
            Some(Likeness::SameStem)
        } else if self.stem_in_capitals == other.stem_in_capitals {
            Some(Likeness::InCapitals)
        } else if self.stem_without_accents == other.stem_without_accents {
            Some(Likeness::WithoutAccents)
        } else {
            None
        }
    }
}

/// The stems of a text's words, with a space on each side of each, so that one text can be looked for in another.
pub(crate) fn spaced_stems(text: &str) -> String {
    fold(text).split(' ').fold(String::from(" "), |stems, word| stems + &stem(word) + " ")
}

/// Drops what capitals can't show: Greek accents, the final sigma, the Turkish dotless i and the German sharp s.
fn as_capitals_show(folded: &str) -> String {
    let is_lost = |letter: char| GREEK.contains(&letter) || matches!(letter, 'ı' | 'ß');
    let mut shown = String::new();
    for letter in folded.chars() {
        if is_lost(letter) {
            shown.push_str(&fold(&letter.to_string()));
        } else {
            shown.push(letter);
        }
    }
    shown
}

/// It knows the endings of English and French: `magique` is `magic`, and `spearmen` is `spearman`.
fn stem(folded: &str) -> String {
    let mut stem = folded.replace("ique", "ic").replace("men", "man");
    for ending in ENDINGS {
        if stem.ends_with(ending) && stem.len() - ending.len() >= SHORTEST_STEM {
            stem.truncate(stem.len() - ending.len());
        }
    }
    stem
}
