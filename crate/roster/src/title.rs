//! What a title means, in English or French.

mod dictionary;

use duelab_duel::Field;
use duelab_input::{fold, fold_lightly};

use self::dictionary::{AMBIGUOUS_TITLES, ARMOR_OR_BONUS, DAMAGE_OR_RATE, RATE_OR_COOLDOWN, TITLES};
use crate::meaning::Meaning;
use crate::words::{self, mentions, words_outside};

/// In bytes. Anything longer is a remark.
const LONGEST_TITLE: usize = 120;
const MOST_WORDS_IN_KEY: usize = 3;
/// In seconds.
const LONGEST_PERIOD: f64 = 60.0;

pub(crate) enum Guess {
    Sure(Meaning),
    /// It gives way to a sure title of the same meaning.
    Likely(Meaning),
    /// The end of a JSON path, such as `actions.damage`. It gives way to any other title, and to a fuller column.
    Nested(Meaning),
    /// The names of the meanings that it may have.
    Ambiguous(&'static [&'static str]),
    Unknown,
}

/// The damage type or the tag that a title is about.
pub(crate) struct TitleKey {
    /// What is left once the words for armour and bonus are gone. It may be empty.
    pub text: String,
    /// Whether there were any such words.
    pub is_marked: bool,
}

impl TitleKey {
    pub fn of(title: &str) -> Self {
        let folded = fold_lightly(title);
        let plain = words_outside(&folded, &[words::FILLERS, words::SECONDS]).join(" ");
        let marks = [words::ARMOR, words::BONUS, words::DEFENCE, words::VERSUS, words::BESIDE_KEY];
        let text = words_outside(&plain, &marks).join(" ");
        Self { is_marked: text != plain, text }
    }

    fn could_be_type_or_tag(&self) -> bool {
        !self.text.is_empty()
            && self.text.split(' ').count() <= MOST_WORDS_IN_KEY
            && !self.text.contains(|letter: char| letter.is_ascii_digit())
            && !mentions(&self.text, words::NOT_KEYS)
    }
}

pub(crate) fn understand(title: &str) -> Guess {
    if title.len() > LONGEST_TITLE {
        return Guess::Unknown;
    }
    // A clean export writes keyed meanings such as `armor.fire`. Whether `stats.atk` or `growth.atk` is one
    // depends on the other titles.
    if title.contains('.')
        && let Ok(meaning) = Meaning::parse(title)
        && !meaning.is_for_formulas()
    {
        return Guess::Sure(meaning);
    }
    let title = Title { typed: title, folded: fold(title) };
    let known = title.in_dictionary().map(|guess| title.with_unit(guess));
    known
        .or_else(|| title.regeneration())
        .or_else(|| title.before_plain_key())
        .or_else(|| title.keyed())
        .or_else(|| title.before_bracket())
        .or_else(|| title.last_key())
        .unwrap_or(Guess::Unknown)
}

/// The seconds over which a regeneration is counted: 5 in `HP5`, `MP/5` and `Health regen (per 5 s)`.
pub(crate) fn regeneration_period(title: &str) -> Option<f64> {
    let folded = fold(title);
    let (before, digits, after) = split_at_digits(&folded)?;
    let is_per = title.contains('/') || mentions(before, words::PER);
    let is_in_seconds = words::SECONDS.contains(&after.trim());
    // `HP 10` is more likely the hit points at a level.
    let is_custom = digits == "5" && after.is_empty() && (is_per || ["hp", "mp"].contains(&before));
    let seconds: f64 = digits.parse().ok()?;
    ((is_custom || is_in_seconds) && (1.0..=LONGEST_PERIOD).contains(&seconds)).then_some(seconds)
}

/// What comes before the first digits of a text, the digits, and what follows them.
fn split_at_digits(text: &str) -> Option<(&str, &str, &str)> {
    let (before, rest) = text.split_at(text.find(|letter: char| letter.is_ascii_digit())?);
    let after = rest.trim_start_matches(|letter: char| letter.is_ascii_digit());
    Some((before, &rest[..rest.len() - after.len()], after))
}

fn look_up(squashed: &str) -> Option<Guess> {
    for titles in TITLES {
        if titles.sure.contains(&squashed) {
            return Meaning::parse(titles.meaning).ok().map(Guess::Sure);
        }
        if titles.likely.contains(&squashed) {
            return Meaning::parse(titles.meaning).ok().map(Guess::Likely);
        }
    }
    let ambiguous = AMBIGUOUS_TITLES.iter().find(|ambiguous| ambiguous.titles.contains(&squashed))?;
    Some(Guess::Ambiguous(ambiguous.choices))
}

struct Title<'a> {
    typed: &'a str,
    folded: String,
}

impl Title<'_> {
    fn mentions(&self, list: words::Words) -> bool {
        mentions(&self.folded, list)
    }

    fn has_percent(&self) -> bool {
        self.folded.contains('%')
    }

    /// The whole title is tried before its fillers are dropped, since `Dés` is a title and `des` is a filler.
    fn in_dictionary(&self) -> Option<Guess> {
        let essence = words_outside(&self.folded, &[words::FILLERS, words::SECONDS, words::TURNS]).concat();
        let in_percent = if self.has_percent() { look_up(&format!("{essence}%")) } else { None };
        in_percent.or_else(|| look_up(&self.folded.replace(' ', ""))).or_else(|| look_up(&essence))
    }

    /// A unit can change a meaning: `Attacks/s` is a rate, and `Attack speed (s)` is a cooldown.
    fn with_unit(&self, guess: Guess) -> Guess {
        let in_seconds = self.mentions(words::SECONDS);
        let is_per = self.typed.contains('/') || self.mentions(words::PER);
        let is_over_time = is_per && (in_seconds || self.mentions(words::TURNS));
        let field = match &guess {
            Guess::Sure(meaning) | Guess::Likely(meaning) => meaning.field(),
            Guess::Ambiguous(choices) if *choices == RATE_OR_COOLDOWN && in_seconds => {
                return Guess::Sure(if is_per { Meaning::AttackRate } else { Meaning::COOLDOWN.clone() });
            }
            _ => None,
        };
        match field {
            Some(Field::Strikes) if is_per && in_seconds => Guess::Sure(Meaning::AttackRate),
            Some(Field::Damage) if in_seconds => Guess::Ambiguous(DAMAGE_OR_RATE),
            Some(Field::Hp) if is_over_time => Guess::Likely(Meaning::Stat(Field::Heal.into())),
            Some(Field::Mana) if is_over_time => Guess::Likely(Meaning::Stat(Field::ManaRegen.into())),
            Some(Field::Hp | Field::Damage | Field::Heal) if self.has_percent() => Guess::Unknown,
            _ => guess,
        }
    }

    /// Titles such as `HP5`.
    fn regeneration(&self) -> Option<Guess> {
        regeneration_period(self.typed)?;
        let (before, ..) = split_at_digits(&self.folded)?;
        let field = match understand(before) {
            Guess::Sure(meaning) | Guess::Likely(meaning) => meaning.field()?,
            _ => return None,
        };
        match field {
            Field::Hp | Field::Heal => Some(Guess::Likely(Meaning::Stat(Field::Heal.into()))),
            Field::Mana | Field::ManaRegen => Some(Guess::Likely(Meaning::Stat(Field::ManaRegen.into()))),
            _ => None,
        }
    }

    /// A JSON path, cut before its last key. `Sp. Atk` is no path.
    fn split_path(&self) -> Option<(&str, &str)> {
        self.typed.rsplit_once('.').filter(|(_, key)| key.starts_with(char::is_alphabetic))
    }

    /// `speed.walk` is the speed.
    fn before_plain_key(&self) -> Option<Guess> {
        let (before, _) = self.split_path().filter(|(_, key)| words::PLAIN_KEYS.contains(&fold(key).as_str()))?;
        Some(match understand(before) {
            Guess::Sure(meaning) => Guess::Likely(meaning),
            other => other,
        })
    }

    /// `weapon.damage` may be the damage.
    fn last_key(&self) -> Option<Guess> {
        let (_, key) = self.split_path().filter(|_| !self.mentions(words::CHANGES))?;
        match understand(key) {
            Guess::Sure(meaning) | Guess::Likely(meaning) => Some(Guess::Nested(meaning)),
            _ => None,
        }
    }

    /// Titles such as `Melee armor` and `Bonus vs cavalry`.
    fn keyed(&self) -> Option<Guess> {
        let key = TitleKey::of(self.typed);
        // `Armor piercing` is a weapon's, whereas `Armor (piercing)` is an armour against that type.
        let is_armor_piercing = self.folded.ends_with("r piercing") && !self.typed.contains(['(', '.']);
        if !key.could_be_type_or_tag() || is_armor_piercing {
            return None;
        }
        let is_armor = self.mentions(words::ARMOR);
        let is_bonus = self.mentions(words::BONUS);
        let is_bonus_path = self.typed.split_once('.').is_some_and(|(before, _)| fold(before) == "bonus");
        let is_versus = self.mentions(words::VERSUS) || is_bonus_path;
        let sure = |field| Some(Guess::Sure(Meaning::keyed(field, &key.text)));
        if is_armor && !is_bonus {
            sure(Field::Armor)
        } else if is_versus && is_bonus && !is_armor && !self.has_percent() {
            sure(Field::Bonus)
        } else if is_versus || self.mentions(words::DEFENCE) {
            Some(Guess::Ambiguous(ARMOR_OR_BONUS))
        } else {
            None
        }
    }

    /// `HP (level 1)` is likely the hit points, but `HP (per level)` is not.
    fn before_bracket(&self) -> Option<Guess> {
        let (before, _) = self.typed.split_once(['(', '['])?;
        if self.mentions(words::PER) || self.mentions(&["growth"]) {
            return None;
        }
        let guess = match understand(before) {
            Guess::Sure(meaning) => Guess::Likely(meaning),
            other => other,
        };
        Some(self.with_unit(guess))
    }
}
