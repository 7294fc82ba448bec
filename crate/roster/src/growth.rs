//! Columns that say what a stat gains with each level, such as `HP per level`, `HP growth` and `HP+`.

use duelab_duel::{Field, Stat};
use duelab_input::fold;

use crate::cell::is_blank;
use crate::grid::{Grid, Heading};
use crate::meaning::Meaning;
use crate::own_stats::is_own_number;
use crate::title::{Guess, regeneration_period, understand};
use crate::words::{self, mentions, words_outside};

/// The title of the stat whose growth a title is about. `HP (level 1)` and `HP level` are about no growth.
fn grown_title(title: &str) -> Option<String> {
    let folded = fold(title);
    let is_per = title.contains('/') || mentions(&folded, words::PER);
    let is_growth =
        title.ends_with('+') || mentions(&folded, words::GROWTH) || (is_per && mentions(&folded, words::LEVEL));
    is_growth.then(|| words_outside(&folded, &[words::GROWTH, words::PER, words::LEVEL]).join(" "))
}

/// Growth is counted as it is typed, so it suits no stat whose cells are converted, or are several in one.
fn can_grow(stat: &Stat, heading: &Heading) -> bool {
    match stat.field {
        Field::Heal | Field::ManaRegen => regeneration_period(&heading.label).is_none(),
        field => {
            use Field::{Ac, Armor, Damage, Hp, Mana, Own, Range, Speed, ToHit};
            matches!(field, Hp | Damage | Range | Speed | ToHit | Ac | Mana | Armor | Own)
        }
    }
}

impl Grid {
    /// The column of which another gives the growth. Growth in percent is a chance or a rate, and is not read.
    pub fn grown_by(&self, heading: &Heading) -> Option<&Heading> {
        let title = grown_title(&heading.label).filter(|title| !title.is_empty() && !title.contains('%'))?;
        let is_amount = |cell: &str| is_blank(cell) || (is_own_number(cell) && !cell.contains('%'));
        if !self.cells(heading.column).all(is_amount) {
            return None;
        }
        let meaning_of = |title: &str| match understand(title) {
            Guess::Sure(meaning) | Guess::Likely(meaning) => Some(meaning),
            _ => None,
        };
        let meaning = meaning_of(&title);
        let bases = || self.headings.iter().filter(|other| grown_title(&other.label).is_none());
        let of_same_meaning = || bases().find(|other| meaning.is_some() && meaning_of(&other.label) == meaning);
        bases().find(|other| fold(&other.label) == title).or_else(of_same_meaning)
    }

    /// Reads as growth each column that is unread, that `is_open`, and whose stat is read.
    pub fn read_growth(&mut self, is_open: impl Fn(&Heading) -> bool) {
        for index in 0..self.headings.len() {
            let heading = &self.headings[index];
            if heading.meaning.is_some() || !is_open(heading) {
                continue;
            }
            let Some(base) = self.grown_by(heading) else { continue };
            let Some(Meaning::Stat(stat)) = &base.meaning else { continue };
            let growth = Meaning::keyed(Field::Growth, &base.own_name().map_or_else(|| stat.name(), String::from));
            if can_grow(stat, base) && !self.has(&growth) {
                self.headings[index].meaning = Some(growth);
            }
        }
    }
}
