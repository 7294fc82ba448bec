//! The damage types and tags that columns are about. A title and a cell may spell one differently, whereas a fight
//! compares them exactly. So titles take the spelling of the cells, and then cells take the spelling of the titles.

use std::collections::HashSet;

use duelab_duel::{Class, Field};

use crate::bonus_list::split_bonuses;
use crate::cell::split_tags;
use crate::grid::{Grid, Heading};
use crate::meaning::Meaning;
use crate::spelling::{Likeness, Spelling};
use crate::title::TitleKey;

/// The damage type of a class that names none.
const PLAIN_DAMAGE: &str = "physical";
/// A roster with too many damage types, tags or abilities is refused later. These bound the work until then.
const MOST_WORDS: usize = 500;
const MOST_TYPES: usize = 100;
const MOST_ABILITIES_SEARCHED: usize = 64;

/// Every damage type that one of the classes deals.
pub(crate) fn dealt_types(classes: &[Class]) -> Vec<String> {
    let mut kinds: Vec<String> = Vec::new();
    for class in classes {
        let abilities = class.abilities().iter().take(MOST_ABILITIES_SEARCHED);
        let of_abilities = abilities.filter_map(|ability| ability.damage_type.as_deref());
        for kind in of_abilities.chain([class.damage_type()]) {
            if kinds.len() < MOST_TYPES && !kinds.iter().any(|known| known == kind) {
                kinds.push(kind.into());
            }
        }
    }
    kinds
}

/// Spells the key of `Melee armor` or `Bonus vs archers` as the cells spell that damage type or tag.
/// `is_chosen` says of each heading whether the user gave its meaning.
pub(crate) fn spell_keys_as_cells(grid: &mut Grid, is_chosen: &[bool]) {
    let mut damage_types = words_under(grid, &Meaning::DamageType);
    let plain = Spelling::new(PLAIN_DAMAGE);
    if !damage_types.iter().any(|kind| kind.likeness(&plain) >= Some(Likeness::SameStem)) {
        damage_types.push(plain);
    }
    let tags = words_under(grid, &Meaning::Tags);
    spell_keys(&mut grid.headings, is_chosen, Field::Armor, &damage_types);
    spell_keys(&mut grid.headings, is_chosen, Field::Bonus, &tags);
    for heading in &mut grid.headings {
        if let Some(Meaning::ArmorPair(pair)) = &mut heading.meaning {
            for kind in pair {
                *kind = spelt_as(&damage_types, Spelling::new(kind)).text;
            }
        }
    }
}

fn words_under(grid: &Grid, meaning: &Meaning) -> Vec<Spelling> {
    let cells = grid.rows.iter().map(|&row| grid.cell_for(row, meaning));
    distinct(cells.flat_map(|cell| split_tags(cell).unwrap_or_default()))
}

fn distinct(words: impl Iterator<Item = String>) -> Vec<Spelling> {
    let mut seen = HashSet::new();
    words.filter(|word| seen.insert(word.clone())).take(MOST_WORDS).map(|word| Spelling::new(&word)).collect()
}

/// The nearest of `words`, or else the word itself.
fn spelt_as(words: &[Spelling], word: Spelling) -> Spelling {
    nearest(&word, words.iter()).cloned().unwrap_or(word)
}

/// The tags that a column of bonuses names. Each has one spelling: that of the column of tags, or else its first.
fn listed_tags(grid: &Grid) -> Vec<Spelling> {
    let Some(heading) = grid.heading(&Meaning::Bonuses) else { return Vec::new() };
    let tags = words_under(grid, &Meaning::Tags);
    let bonuses = grid.cells(heading.column).filter_map(split_bonuses).flatten();
    let mut listed: Vec<Spelling> = Vec::new();
    for word in distinct(bonuses.map(|bonus| bonus.tag)) {
        let word = spelt_as(&tags, word);
        if !listed.iter().any(|known| known.likeness(&word) >= Some(Likeness::InCapitals)) {
            listed.push(word);
        }
    }
    listed
}

fn spell_keys(headings: &mut [Heading], is_chosen: &[bool], field: Field, words: &[Spelling]) {
    let open_keys: Vec<Option<Spelling>> = headings
        .iter()
        .zip(is_chosen)
        .map(|(heading, &is_chosen)| open_key(heading, is_chosen, field, words))
        .collect();
    let fixed_keys: Vec<Spelling> =
        headings.iter().filter_map(|heading| heading.key(field)).map(Spelling::new).collect();
    // A word that is only somewhat like a key is left to a column whose key it is more like.
    let best_likeness =
        |word: &Spelling| open_keys.iter().flatten().chain(&fixed_keys).filter_map(|key| key.likeness(word)).max();
    for (heading, key) in headings.iter_mut().zip(&open_keys) {
        let Some(key) = key else { continue };
        let word = nearest(key, words.iter()).filter(|word| {
            let likeness = key.likeness(word);
            likeness >= Some(Likeness::SameStem) || likeness == best_likeness(word)
        });
        heading.meaning = Some(Meaning::keyed(field, &word.unwrap_or(key).text));
    }
}

/// The key of a column of this field, unless it has none, or the user or a literal title has spelt it out.
fn open_key(heading: &Heading, is_chosen: bool, field: Field, words: &[Spelling]) -> Option<Spelling> {
    if !is_chosen {
        return heading.key(field).filter(|_| !heading.is_literal()).map(Spelling::new);
    }
    if !heading.is(&Meaning::Stat(field.into())) {
        return None;
    }
    // The user chose a bare `armor` or `bonus`. A bonus needs a key, whereas an armour may be against all damage.
    let TitleKey { text, is_marked } = TitleKey::of(&heading.title);
    if field == Field::Bonus {
        return Some(Spelling::new(if text.is_empty() { &heading.title } else { &text }));
    }
    let key = Spelling::new(&text);
    let is_dealt = nearest(&key, words.iter()).is_some();
    (is_dealt || (is_marked && !text.is_empty())).then_some(key)
}

/// The first of the words that are the most like one, if any is like it.
fn nearest<'a>(word: &Spelling, others: impl DoubleEndedIterator<Item = &'a Spelling>) -> Option<&'a Spelling> {
    let alike = others.filter_map(|other| Some((other, word.likeness(other)?)));
    // Of several that are as near, `max_by_key` gives the last.
    alike.rev().max_by_key(|&(_, likeness)| likeness).map(|(other, _)| other)
}

/// The keys of a sheet's armours, or of its bonuses.
pub(crate) struct ColumnKeys {
    /// Those of literal titles, which stand for one spelling only.
    literal: Vec<String>,
    others: Vec<Spelling>,
}

impl ColumnKeys {
    pub fn new(grid: &Grid, field: Field) -> Self {
        let mut keys = Self { literal: Vec::new(), others: Vec::new() };
        for heading in &grid.headings {
            match heading.key(field) {
                Some(key) if heading.is_literal() => keys.literal.push(key.into()),
                Some(key) => keys.others.push(Spelling::new(key)),
                None if field == Field::Armor => {
                    keys.others.extend(heading.armor_types().iter().map(|kind| Spelling::new(kind)));
                }
                None => {}
            }
        }
        if field == Field::Bonus {
            keys.others.splice(..0, listed_tags(grid));
        }
        keys
    }

    /// The keys that were written for people, as opposed to those of a clean export.
    pub fn in_words(&self) -> &[Spelling] {
        &self.others
    }

    /// A cell's damage type or tag, spelt as the column that is about it. Two cells that differ by an accent are
    /// taken to mean two things.
    pub fn respell(&self, word: &str) -> String {
        if self.others.is_empty() || self.literal.iter().any(|key| key == word) {
            return word.into();
        }
        let word = Spelling::new(word);
        // Of two columns that are as near, the later one has the word.
        let key =
            nearest(&word, self.others.iter().rev()).filter(|key| key.likeness(&word) >= Some(Likeness::InCapitals));
        key.unwrap_or(&word).text.clone()
    }
}
