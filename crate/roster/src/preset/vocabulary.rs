//! What a roster calls the stats that a preset reads.

use duelab_duel::{Class, Field, Stat, StatValue};

use super::roles::Role;
use crate::SheetColumn;
use crate::adopt::SpareColumn;
use crate::own_stats::{TakenNames, own_stat, set_own_stat};

/// The titles by which a formula also knows a built-in field, unless an own stat has that name.
const SYNONYMS: &[(Field, &[&str])] =
    &[(Field::Damage, &["atk", "attack"]), (Field::Armor, &["def", "defense"]), (Field::Speed, &["agi", "spd"])];

/// What becomes of a number that the roster lacks.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum MissingStats {
    GiveDefault,
    WriteInFormula,
}

/// A stat, as a formula reads it of the striker and of the target.
#[derive(Clone)]
pub(super) struct Term {
    pub a: String,
    pub b: String,
}

impl Term {
    pub fn named(name: &str) -> Self {
        Self { a: format!("a.{name}"), b: format!("b.{name}") }
    }

    fn constant(value: f64) -> Self {
        let text = duelab_input::number_text(value);
        Self { a: text.clone(), b: text }
    }
}

pub(super) struct Vocabulary<'a, 'spare> {
    pub classes: &'a mut [Class],
    columns: &'a [SheetColumn],
    spare: &'spare [SpareColumn],
    missing: MissingStats,
    /// The spare columns that have become stats.
    pub adopted: Vec<&'spare SpareColumn>,
}

impl<'a, 'spare> Vocabulary<'a, 'spare> {
    pub fn new(
        classes: &'a mut [Class],
        columns: &'a [SheetColumn],
        spare: &'spare [SpareColumn],
        missing: MissingStats,
    ) -> Self {
        Self { classes, columns, spare, missing, adopted: Vec::new() }
    }

    pub fn gives(&self, field: Field) -> bool {
        self.classes.iter().any(|class| match field {
            Field::Damage => class.damage.is_some() || class.dice.is_some(),
            Field::Armor => class.armor.is_some(),
            Field::Bonus => class.bonus.is_some(),
            _ => Stat::from(field).given(class).is_some(),
        })
    }

    /// The number that plays a role, if the roster has one. A class that lacks it is given `default`.
    pub fn find_number(&mut self, role: &Role, default: f64) -> Option<Term> {
        let stat = match self.own_name(role, false) {
            Some(name) => Stat::keyed(Field::Own, &name),
            None => role.field.filter(|&field| self.gives(field))?.into(),
        };
        for class in self.classes.iter_mut().filter(|class| stat.value(class).is_none()) {
            stat.set(class, default, &[]);
        }
        Some(self.term_of(&stat))
    }

    /// The number that plays a role. If the roster has none, it is `default`, under `name` where that is an own stat.
    pub fn number(&mut self, role: &Role, name: &str, default: f64) -> Term {
        if let Some(term) = self.find_number(role, default) {
            return term;
        }
        if self.missing == MissingStats::WriteInFormula {
            return Term::constant(default);
        }
        let stat = Stat::parse(name).unwrap_or_else(|_| Stat::keyed(Field::Own, &self.free_name(name, role)));
        self.classes.iter_mut().for_each(|class| stat.set(class, default, &[]));
        self.term_of(&stat)
    }

    /// The name of the stat of words that plays a role, if the roster has one.
    pub fn find_word(&mut self, role: &Role) -> Option<String> {
        self.own_name(role, true)
    }

    /// The name of the stat of words that plays a role. If the roster has none, it may be added with `default`.
    pub fn word(&mut self, role: &Role, name: &str, default: &str) -> Option<String> {
        let found = self.find_word(role);
        if found.is_some() || self.missing == MissingStats::WriteInFormula {
            return found;
        }
        let name = self.free_name(name, role);
        self.classes.iter_mut().for_each(|class| set_own_stat(class, &name, StatValue::Word(default.into())));
        Some(name)
    }

    /// What each class has of a stat of words.
    pub fn words_of(&self, name: &str) -> Vec<&str> {
        let values = self.classes.iter().filter_map(|class| own_stat(class, name));
        values.filter_map(|value| if let StatValue::Word(word) = value { Some(word.as_str()) } else { None }).collect()
    }

    fn own_stats(&self) -> impl Iterator<Item = (&str, &StatValue)> {
        self.classes.iter().flat_map(|class| &class.stats).flat_map(|stats| stats.iter())
    }

    /// If `wanted` is taken, another name of the role is best, since a preset will find the stat again under it.
    fn free_name(&self, wanted: &str, role: &Role) -> String {
        let spare = self.spare.iter().map(|column| column.name.as_str());
        let mut taken = TakenNames::new(self.own_stats().map(|(name, _)| name).chain(spare));
        let free = [wanted].into_iter().chain(role.names.iter().copied()).find(|name| !taken.has(name));
        taken.take(free.unwrap_or(wanted))
    }

    /// A stat that the classes have comes before a spare column, which is adopted.
    fn own_name(&mut self, role: &Role, is_word: bool) -> Option<String> {
        let of_kind = self.own_stats().filter(|(_, value)| matches!(value, StatValue::Word(_)) == is_word);
        if let Some((_, name)) = of_kind.filter_map(|(name, _)| Some((role.rank_of(name)?, name))).min() {
            return Some(name.into());
        }
        let of_kind = self.spare.iter().filter(|column| column.holds_words == is_word);
        let ranked = of_kind.filter_map(|column| Some((role.rank_of(&column.name)?, column)));
        let (_, column) = ranked.min_by_key(|&(rank, _)| rank)?;
        column.give_to(self.classes);
        self.adopted.push(column);
        Some(column.name.clone())
    }

    /// A damage comes with its dice.
    fn term_of(&self, stat: &Stat) -> Term {
        let term = Term::named(&stat.key.clone().or_else(|| self.synonym(stat.field)).unwrap_or_else(|| stat.name()));
        let has_dice = stat.field == Field::Damage && self.classes.iter().any(|class| class.dice.is_some());
        if has_dice { Term { a: format!("({} + a.dice)", term.a), ..term } } else { term }
    }

    /// The sheet's own title for a built-in field, if formulas know it.
    fn synonym(&self, field: Field) -> Option<String> {
        let column = self.columns.iter().find(|column| column.field.as_deref() == Some(field.word()))?;
        let title = column.title.to_lowercase();
        let is_known = SYNONYMS.iter().any(|(known, titles)| *known == field && titles.contains(&title.as_str()));
        let spare = self.spare.iter().map(|column| column.name.as_str());
        let is_hidden = self.own_stats().map(|(name, _)| name).chain(spare).any(|name| name.to_lowercase() == title);
        (is_known && !is_hidden).then_some(title)
    }
}
