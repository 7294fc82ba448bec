//! What the elements and the types of a genre do to each other.

use duelab_input::{Map, fold};

pub(super) type Chart = Map<Map<f64>>;

const STRONG: f64 = 2.0;
const WEAK: f64 = 0.5;
/// A chart is edited as a grid, so it lists no more of a roster's elements than this.
const MOST_ELEMENTS: usize = 24;

const FIRE: &[&str] = &["fire", "feu"];
const ICE: &[&str] = &["ice", "glace"];
const WATER: &[&str] = &["water", "eau"];
const THUNDER: &[&str] = &["thunder", "lightning", "electric", "foudre"];
const EARTH: &[&str] = &["earth", "terre"];
const WIND: &[&str] = &["wind", "air", "vent"];
const PLANT: &[&str] = &["grass", "wood", "nature", "plant", "plante"];
const LIGHT: &[&str] = &["light", "holy", "lumiere", "sacre"];
const DARK: &[&str] = &["dark", "darkness", "shadow", "tenebres", "ombre"];

/// The first of each pair is strong against the second.
#[rustfmt::skip]
const ADVANTAGES: &[(&[&str], &[&str])] = &[
    (FIRE, ICE), (FIRE, PLANT), (ICE, WIND), (WIND, EARTH), (EARTH, THUNDER), (THUNDER, WATER), (WATER, FIRE),
    (PLANT, WATER), (LIGHT, DARK), (DARK, LIGHT),
];

/// A row for each of a roster's elements. A usual one resists itself, and is strong against its usual victims.
pub(super) fn elements(words: &[&str]) -> Chart {
    let mut distinct: Vec<(&str, String)> = Vec::new();
    for &word in words {
        let folded = fold(word);
        if !folded.is_empty() && distinct.len() < MOST_ELEMENTS && distinct.iter().all(|(_, known)| *known != folded) {
            distinct.push((word, folded));
        }
    }
    let row = |own: &str| {
        Map(distinct.iter().filter_map(|(word, other)| Some((String::from(*word), multiplier(own, other)?))).collect())
    };
    Map(distinct.iter().map(|(word, folded)| (String::from(*word), row(folded))).collect())
}

fn multiplier(own: &str, other: &str) -> Option<f64> {
    let mut advantages = ADVANTAGES.iter().filter(|(strong, _)| strong.contains(&own));
    if own == other {
        return advantages.next().map(|_| WEAK);
    }
    advantages.any(|(_, weak)| weak.contains(&other)).then_some(STRONG)
}

/// Each type, then those against which it deals twice as much, half as much, and nothing.
#[rustfmt::skip]
const MONSTER_TYPES: &[(&str, [&str; 3])] = &[
    ("Normal", ["", "Rock Steel", "Ghost"]),
    ("Fire", ["Grass Ice Bug Steel", "Fire Water Rock Dragon", ""]),
    ("Water", ["Fire Ground Rock", "Water Grass Dragon", ""]),
    ("Electric", ["Water Flying", "Electric Grass Dragon", "Ground"]),
    ("Grass", ["Water Ground Rock", "Fire Grass Poison Flying Bug Dragon Steel", ""]),
    ("Ice", ["Grass Ground Flying Dragon", "Fire Water Ice Steel", ""]),
    ("Fighting", ["Normal Ice Rock Dark Steel", "Poison Flying Psychic Bug Fairy", "Ghost"]),
    ("Poison", ["Grass Fairy", "Poison Ground Rock Ghost", "Steel"]),
    ("Ground", ["Fire Electric Poison Rock Steel", "Grass Bug", "Flying"]),
    ("Flying", ["Grass Fighting Bug", "Electric Rock Steel", ""]),
    ("Psychic", ["Fighting Poison", "Psychic Steel", "Dark"]),
    ("Bug", ["Grass Psychic Dark", "Fire Fighting Poison Flying Ghost Steel Fairy", ""]),
    ("Rock", ["Fire Ice Flying Bug", "Fighting Ground Steel", ""]),
    ("Ghost", ["Psychic Ghost", "Dark", "Normal"]),
    ("Dragon", ["Dragon", "Steel", "Fairy"]),
    ("Dark", ["Psychic Ghost", "Fighting Dark Fairy", ""]),
    ("Steel", ["Ice Rock Fairy", "Fire Water Electric Steel", ""]),
    ("Fairy", ["Fighting Dragon Dark", "Fire Poison Steel", ""]),
];

pub(super) fn monster_types() -> Chart {
    let row = |lists: &[&str; 3]| {
        let with_multiplier = lists.iter().zip([STRONG, WEAK, 0.0]);
        let cells = with_multiplier
            .flat_map(|(list, multiplier)| list.split_whitespace().map(move |kind| (kind.into(), multiplier)));
        Map(cells.collect())
    };
    Map(MONSTER_TYPES.iter().map(|(kind, lists)| (String::from(*kind), row(lists))).collect())
}
