//! Words reduced to what their spellings have in common, in any alphabet.

use std::ops::RangeInclusive;

use unicode_normalization::char::{canonical_combining_class, compose, decompose_canonical, is_combining_mark};

/// The accents of the Latin, Greek and Cyrillic alphabets. The marks of other scripts are vowels or make other letters.
const ACCENTS: RangeInclusive<char> = '\u{300}'..='\u{36f}';
/// The last of the letters that English, French and their neighbours use.
const LAST_WESTERN_LETTER: char = 'ÿ';
/// East Asian keyboards type these forms of ASCII, brackets above all.
const FULL_WIDTH: RangeInclusive<char> = '！'..='～';

/// Letters that Unicode does not take apart, with what is typed for them on a keyboard that lacks them.
const PLAIN_SPELLINGS: &[(char, &str)] =
    &[('ß', "ss"), ('æ', "ae"), ('œ', "oe"), ('ø', "o"), ('đ', "d"), ('ħ', "h"), ('ı', "i"), ('ł', "l"), ('ς', "σ")];

/// The words of a title in lower case, without accents or punctuation: `Dégâts (max)` is `degats max`, and `Łucznik` is
/// `lucznik`. `hitChance` is two words, and `%` is one.
pub fn fold(title: &str) -> String {
    let words = fold_lightly(title);
    if words.is_ascii() {
        return words;
    }
    let mut folded = String::new();
    for letter in words.chars().map(without_accents) {
        match PLAIN_SPELLINGS.iter().find(|&&(special, _)| special == letter) {
            Some((_, plain)) => folded.push_str(plain),
            None => folded.push(letter),
        }
    }
    folded
}

/// Like [`fold`], but only Western letters lose their accents. Elsewhere an accent often makes a letter of its own, so
/// this keeps apart what [`fold`] would confuse, such as the Polish words `kat` and `kąt`.
pub fn fold_lightly(title: &str) -> String {
    if title.is_ascii() { lower_words(title.chars()) } else { lower_words(composed(title).into_iter()) }
}

/// An accent may be typed within its letter or after it, and this makes the two alike. The library's `nfc` does so too,
/// but it links the tables of compatibility forms as well, which every page would load and never read.
fn composed(text: &str) -> Vec<char> {
    let mut parts = Vec::new();
    for letter in text.chars() {
        decompose_canonical(letter, |part| parts.push(part));
    }
    // The marks of one letter may be typed in any order.
    for marks in parts.split_mut(|&part| canonical_combining_class(part) == 0) {
        marks.sort_by_key(|&mark| canonical_combining_class(mark));
    }
    let mut letters: Vec<char> = Vec::new();
    for part in parts {
        if let Some(last) = letters.last_mut()
            && let Some(joined) = compose(*last, part)
        {
            *last = joined;
        } else {
            letters.push(part);
        }
    }
    letters
}

fn lower_words(letters: impl Iterator<Item = char>) -> String {
    let mut words = String::new();
    // There is none between two words.
    let mut previous: Option<char> = None;
    for letter in letters.map(narrow).filter(|letter| !ACCENTS.contains(letter)) {
        if !is_in_word(letter) {
            previous = None;
            continue;
        }
        if !words.is_empty() && previous.is_none_or(|previous| is_word_break(previous, letter)) {
            words.push(' ');
        }
        // Lowering the Turkish İ leaves its dot behind as an accent.
        for lower in letter.to_lowercase().filter(|lower| !ACCENTS.contains(lower)) {
            words.push(if lower <= LAST_WESTERN_LETTER { without_accents(lower) } else { lower });
        }
        previous = Some(letter);
    }
    words
}

fn narrow(letter: char) -> char {
    if !FULL_WIDTH.contains(&letter) {
        return letter;
    }
    let position = u32::from(letter) - u32::from(*FULL_WIDTH.start());
    char::from(b'!' + position as u8)
}

fn is_in_word(letter: char) -> bool {
    match letter {
        '%' => true,
        // These are signs, although Unicode takes some for letters or numbers, such as ², ½ and ①.
        '\u{80}'..='¿' | '\u{2000}'..='\u{2bff}' => false,
        // A pictograph may be the whole of a name or a tag.
        '\u{1f000}'..='\u{1faff}' => true,
        _ => letter.is_alphanumeric() || (!letter.is_ascii() && is_combining_mark(letter)),
    }
}

/// Whether a new word starts between two letters that have no space between them.
fn is_word_break(previous: char, next: char) -> bool {
    previous == '%' || next == '%' || (previous.is_lowercase() && next.is_uppercase())
}

/// A letter that is made of anything else than a base and accents, as a Korean syllable is, stays whole.
fn without_accents(letter: char) -> char {
    if letter.is_ascii() {
        return letter;
    }
    let mut base = None;
    let mut has_only_accents = true;
    decompose_canonical(letter, |part| match base {
        None => base = Some(part),
        Some(_) => has_only_accents &= ACCENTS.contains(&part),
    });
    base.filter(|_| has_only_accents).unwrap_or(letter)
}
