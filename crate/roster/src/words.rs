//! The words that titles and cells are made of, in English and French, as [`fold`](duelab_input::fold) gives them.

pub(crate) type Words = &'static [&'static str];

/// They add nothing to a title.
#[rustfmt::skip]
pub(crate) const FILLERS: Words = &[
    "%", "m", "ft", "tiles", "cases", "base", "stats", "of", "in", "per",
    "par", "en", "de", "d", "du", "des", "a", "au", "aux", "la", "le", "les", "l",
];
pub(crate) const PER: Words = &["per", "par"];
pub(crate) const SECONDS: Words = &["s", "sec", "secs", "second", "seconds", "seconde", "secondes", "ms"];
pub(crate) const TURNS: Words = &["turn", "turns", "round", "rounds", "tour", "tours"];
#[rustfmt::skip]
pub(crate) const LENGTHS: Words = &[
    "m", "km", "cm", "meter", "meters", "metre", "metres", "ft", "feet", "foot", "pieds", "yd", "yards",
    "tile", "tiles", "case", "cases", "square", "squares", "hex", "hexes", "px", "u", "unit", "units",
];
/// Units that leave any number as it is.
pub(crate) const AMOUNTS: Words = &["pt", "pts", "point", "points", "hp", "pv", "mp", "g", "gp", "gold", "po", "or"];

pub(crate) const ARMOR: Words = &["armor", "armour", "armors", "armure", "resistance", "resistances", "resist", "res"];
pub(crate) const BONUS: Words = &["bonus", "bonuses"];
pub(crate) const DEFENCE: Words = &["defense", "defence", "def", "protection"];
pub(crate) const VERSUS: Words = &["vs", "versus", "against", "contre", "anti"];
/// They leave the key of a title as it is: `Fire damage reduction` is about `fire`.
pub(crate) const BESIDE_KEY: Words = &["damage", "dmg", "degats", "attack", "attaque", "reduction", "to"];
/// They make a title about something other than an amount: `Armor penetration`, `Armor per level`.
#[rustfmt::skip]
pub(crate) const NOT_KEYS: Words = &[
    "pen", "penetration", "shred", "break", "level", "lvl", "niveau", "growth", "gain",
    "type", "name", "nom", "cost", "cout", "upgrade", "bonus",
];

pub(crate) const GROWTH: Words = &["growth", "gain", "croissance", "perlevel"];
pub(crate) const LEVEL: Words = &["level", "lvl", "lv", "niveau", "niv"];
/// Titles of a speed that need not be that of a walk.
pub(crate) const QUICKNESS: Words = &["speed", "vitesse", "spd", "agi"];

pub(crate) const AND: Words = &["and", "et"];
/// After a bonus, they say what it adds to, rather than whom it is against.
#[rustfmt::skip]
pub(crate) const BESIDE_BONUS: Words = &[
    "hit", "toucher", "melee", "ranged", "touch", "spell", "damage", "dmg", "degats", "pt", "pts", "points",
];
/// The last key of a JSON path, when it leaves the meaning to the key before it: `speed.walk`.
pub(crate) const PLAIN_KEYS: Words = &["value", "valeur", "amount", "base", "flat", "average", "walk", "normal"];
/// They make a JSON path about something other than the stat at its end: `growth.hp`.
pub(crate) const CHANGES: Words = &["per", "par", "level", "lvl", "niveau", "growth", "gain", "upgrade", "upgrades"];

/// The damage types of a game that has one armour against blades, and another against arrows.
pub(crate) const MELEE_DAMAGE: Words = &["melee", "cac", "corps"];
pub(crate) const RANGED_DAMAGE: Words = &["pierce", "piercing", "ranged", "missile", "percage", "percant", "distance"];
pub(crate) const MAGIC_DAMAGE: Words = &["magic", "magical", "magique"];

/// A range of 0.
pub(crate) const MELEE: Words = &["melee", "contact", "touch", "cac"];
/// The names of a row that sums up the others.
pub(crate) const SUMMARIES: Words = &["total", "totals", "totaux", "sum", "somme", "average", "avg", "mean", "moyenne"];
pub(crate) const YES: Words = &["yes", "y", "true", "1", "x", "oui", "o", "vrai"];
pub(crate) const NO: Words = &["no", "n", "false", "0", "non", "faux"];

/// Whether a folded text has one of the listed words.
pub(crate) fn mentions(folded: &str, list: Words) -> bool {
    folded.split(' ').any(|word| list.contains(&word))
}

/// The words of a folded text that are in none of the lists.
pub(crate) fn words_outside<'a>(folded: &'a str, lists: &[Words]) -> Vec<&'a str> {
    folded.split(' ').filter(|word| !lists.iter().any(|list| list.contains(word))).collect()
}
