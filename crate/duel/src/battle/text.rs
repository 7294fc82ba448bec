//! A side as people type it: `Ogre, 4 Goblins`, `Knight x8` or `1400 gold of Archer`.

use duelab_input::{Problem, unknown};

use super::Squad;
use crate::DuelCode;

const SEPARATORS: [char; 4] = [',', ';', '+', '\n'];
const JOINING_WORDS: [&str; 3] = [" and ", " et ", " & "];
const TIMES: [char; 4] = ['x', 'X', '×', '*'];
/// What stands between a budget and a class, in English and in French.
const OF: [&str; 5] = [" of ", " en ", " de ", " d'", " d’"];
const ARTICLES: [&str; 4] = ["a ", "an ", "un ", "une "];

/// `names` are those of the classes. A name may itself have digits or separators in it.
pub fn read_side(text: &str, names: &[&str]) -> Result<Vec<Squad>, Problem> {
    let reader = Reader { names, keys: names.iter().map(|name| key(name)).collect() };
    let pieces: Vec<&str> = text.split_inclusive(SEPARATORS).collect();
    let most_pieces = names.iter().map(|name| name.split(SEPARATORS).count()).max().unwrap_or(1) + 1;
    let mut squads = Vec::new();
    let mut next = 0;
    while next < pieces.len() {
        let joined = |end: usize| pieces[next..end].concat().trim_end_matches(SEPARATORS).trim().to_owned();
        let mut ends = (next + 1..=pieces.len().min(next + most_pieces)).rev();
        if let Some((squad, end)) = ends.find_map(|end| Some((reader.squad(&joined(end))?, end))) {
            squads.push(squad);
            next = end;
            continue;
        }
        let piece = JOINING_WORDS.iter().fold(format!(" {}", joined(next + 1)), |piece, word| piece.replace(word, ","));
        for part in piece.split(',').map(str::trim).filter(|part| !part.is_empty()) {
            squads.push(
                reader.squad(part).ok_or_else(|| unknown(DuelCode::UnknownClass, split_number(part).rest, names))?,
            );
        }
        next += 1;
    }
    Ok(squads)
}

/// A name without its case and the plurals of its words.
fn key(name: &str) -> String {
    let singular = |word: &str| {
        let word = word.to_lowercase().replace("men", "man");
        let stem = word.strip_suffix(['s', 'x']).unwrap_or(&word);
        let stem = stem.trim_end_matches(['s', 'e', 'y', 'i']);
        stem.strip_suffix('v').map_or(stem.to_owned(), |stem| format!("{stem}f"))
    };
    name.split_whitespace().map(singular).collect()
}

struct Numbered<'a> {
    number: Option<f64>,
    rest: &'a str,
}

/// Digits may be grouped by spaces or commas, as in `1 400`.
fn split_number(text: &str) -> Numbered<'_> {
    let rest =
        text.trim_start_matches(|letter: char| letter.is_numeric() || letter.is_whitespace() || ",.".contains(letter));
    let digits: String = text[..text.len() - rest.len()].split([',', ' ', '\u{a0}', '\u{202f}']).collect();
    Numbered { number: digits.parse().ok(), rest }
}

struct Reader<'a> {
    names: &'a [&'a str],
    keys: Vec<String>,
}

impl Reader<'_> {
    fn class(&self, text: &str) -> Option<String> {
        let text = text.trim();
        let is_whole_piece = !text.contains(SEPARATORS);
        let exact = self.names.iter().position(|name| *name == text);
        let folded = || self.names.iter().position(|name| name.to_lowercase() == text.to_lowercase());
        let typed = key(text);
        let loose = || self.keys.iter().position(|key| is_whole_piece && !key.is_empty() && *key == typed);
        exact.or_else(folded).or_else(loose).map(|index| self.names[index].to_owned())
    }

    fn squad(&self, text: &str) -> Option<Squad> {
        let counted =
            |name: &str, count: f64| Some(Squad { class: self.class(name)?, count: Some(count), budget: None });
        let after_article = || {
            let text = text.to_lowercase();
            ARTICLES.iter().find_map(|article| counted(text.strip_prefix(article)?, 1.0))
        };
        let count_first = || {
            let (count, name) = text.split_once(' ')?;
            counted(name, count.parse().ok()?)
        };
        let grouped_first = || {
            let Numbered { number, rest } = split_number(text);
            let number = number?;
            let bought = |of: &&str| {
                let spaced = format!(" {rest}");
                let (currency, name) = spaced.split_once(of)?;
                let class = self.class(name).filter(|_| !currency.contains(SEPARATORS))?;
                Some(Squad { class, count: None, budget: Some(number) })
            };
            counted(rest, number)
                .or_else(|| counted(rest.strip_prefix(TIMES)?, number))
                .or_else(|| OF.iter().find_map(bought))
        };
        let count_last = || {
            let (name, count) = text.rsplit_once(TIMES)?;
            counted(name, count.trim().parse().ok()?)
        };
        counted(text, 1.0).or_else(count_first).or_else(grouped_first).or_else(count_last).or_else(after_article)
    }
}
