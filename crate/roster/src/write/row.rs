//! One class into its row. A cell that already says the right thing is left as it was typed.

use duelab_duel::{Armor, Class, Field, Stat, StatValue};

use super::{Content, Editor};
use crate::cell::{is_blank, rounded, write_yes_or_no};
use crate::clean::text_cell;
use crate::grid::Grid;
use crate::meaning::{HEALTH_DECIMALS, Meaning, counts_in_health};
use crate::notation::COOLDOWN_DECIMALS;
use crate::own_stats::own_stat;

pub(super) struct RowWriter<'a> {
    pub editor: &'a mut Editor,
    pub row: usize,
    /// The row has just been added, and is empty.
    pub is_new: bool,
    pub class: &'a Class,
    /// What the row reads as now.
    pub old: &'a Class,
    /// Every damage type of the roster.
    pub dealt: &'a [String],
}

/// Whether a cell that reads as `old` can stay, given that an import rounds some fields to hundredths.
pub(super) fn still_says(old: f64, value: f64, field: Field) -> bool {
    old == value || (counts_in_health(field) && rounded(old, HEALTH_DECIMALS) == value)
}

/// A word that is left out is the empty word.
fn word_in<'a>(class: &'a Class, name: &str) -> &'a str {
    match own_stat(class, name) {
        Some(StatValue::Word(word)) => word,
        _ => "",
    }
}

impl RowWriter<'_> {
    /// Writes the sheet's own columns first, and then any others of `meanings` that the class has a use for.
    pub fn write(&mut self, meanings: &[Meaning]) {
        self.write_damage();
        let own: Vec<Meaning> = self.grid().headings.iter().filter_map(|heading| heading.meaning.clone()).collect();
        let others = meanings.iter().filter(|meaning| !own.contains(meaning));
        for meaning in own.iter().chain(others).filter(|meaning| meaning.field() != Some(Field::Damage)) {
            match meaning {
                Meaning::Stat(Stat { field: Field::Armor, key: None }) => self.write_plain_armor(),
                Meaning::Stat(Stat { field: Field::Armor, key: Some(kind) }) => self.write_armor_against(kind),
                Meaning::Stat(stat) if self.is_listed(stat) => {}
                Meaning::Stat(stat) => self.write_stat(stat),
                Meaning::ArmorPair(types) => self.write_armor_pair(meaning, types),
                Meaning::Bonuses => self.write_bonuses(),
                _ => self.write_text(meaning),
            }
        }
    }

    pub fn grid(&self) -> &Grid {
        &self.editor.grid
    }

    pub fn cell(&self, meaning: &Meaning) -> &str {
        self.grid().cell_for(self.row, meaning)
    }

    pub fn set_number(&mut self, meaning: &Meaning, value: f64) {
        let model = self.cell(meaning).to_owned();
        let spell_unit = self.editor.is_mending;
        let text = self.editor.notation_for(meaning).write(value, &model, spell_unit);
        self.editor.set(self.row, meaning, Content::Number(&text));
    }

    pub fn clear(&mut self, meaning: &Meaning) {
        if !is_blank(self.cell(meaning)) {
            self.editor.set(self.row, meaning, Content::Number(""));
        }
    }

    /// A new row has its cell filled wherever the class gives a value and the sheet has a column, even with a default.
    pub fn needs_first_value(&self, meaning: &Meaning, is_given: bool) -> bool {
        self.is_new && is_given && self.grid().has(meaning)
    }

    fn write_stat(&mut self, stat: &Stat) {
        let is_rate = stat.field == Field::Cooldown && self.grid().has(&Meaning::AttackRate);
        let meaning = if is_rate { Meaning::AttackRate } else { Meaning::Stat(stat.clone()) };
        // A bonus that is left out is one of 0.
        let value_in = |class: &Class| stat.value(class).or((stat.field == Field::Bonus).then_some(0.0));
        let is_same = match (value_in(self.old), value_in(self.class)) {
            // Saved work may hold a rate's cooldown to the millisecond, however short it is.
            (Some(old), Some(value)) if is_rate => old == value || rounded(old, COOLDOWN_DECIMALS) == value,
            (Some(old), Some(value)) => still_says(old, value, stat.field),
            _ => false,
        };
        let given = stat.given(self.class);
        if is_same && !self.needs_first_value(&meaning, given.is_some()) {
            return;
        }
        match given {
            Some(value) => self.set_number(&meaning, value),
            None => self.clear(&meaning),
        }
    }

    fn write_plain_armor(&mut self) {
        let sheet_has_types = self.grid().headings.iter().any(|heading| !heading.armor_types().is_empty());
        let class_has_types = matches!(self.class.armor, Some(Armor::ByType(_)));
        if !sheet_has_types && !class_has_types {
            return self.write_stat(&Field::Armor.into());
        }
        for kind in self.dealt {
            self.write_armor_against(kind);
        }
    }

    fn write_armor_against(&mut self, kind: &str) {
        let own_column = Meaning::keyed(Field::Armor, kind);
        let is_in_pair = self.grid().has_armor_against(kind) && !self.grid().has(&own_column);
        if is_in_pair {
            return;
        }
        let value = self.class.armor_against(kind);
        let is_same = still_says(self.old.armor_against(kind), value, Field::Armor);
        let is_given = Stat::keyed(Field::Armor, kind).given(self.class).is_some();
        if is_same && !self.needs_first_value(&own_column, is_given) {
            return;
        }
        let is_plain = !self.grid().has(&own_column) && self.plain_armor_serves(kind, value);
        self.set_number(if is_plain { Meaning::ARMOR } else { &own_column }, value);
    }

    /// The plain column serves if the armour is the same against all the damage types that it stands for.
    fn plain_armor_serves(&self, kind: &str, value: f64) -> bool {
        let is_served =
            |other: &String| self.class.armor_against(other) == value || self.grid().has_armor_against(other);
        self.grid().has(Meaning::ARMOR)
            && self.dealt.iter().any(|dealt| dealt == kind)
            && self.dealt.iter().all(is_served)
    }

    fn write_text(&mut self, meaning: &Meaning) {
        let Self { class, old, .. } = *self;
        let given = text_cell(class, meaning);
        let is_same = match meaning {
            Meaning::DamageType => class.damage_type() == old.damage_type(),
            Meaning::Kites => class.kites.unwrap_or(false) == old.kites.unwrap_or(false),
            Meaning::Abilities => class.abilities() == old.abilities(),
            Meaning::Word(name) => word_in(class, name) == word_in(old, name),
            _ => given.as_deref().unwrap_or_default() == text_cell(old, meaning).unwrap_or_default(),
        };
        if is_same && !self.needs_first_value(meaning, given.is_some()) {
            return;
        }
        let text = if *meaning == Meaning::Kites {
            let model = self.grid().heading(meaning).and_then(|heading| self.grid().cells(heading.column).next());
            write_yes_or_no(class.kites == Some(true), model.unwrap_or(""))
        } else if matches!(meaning, Meaning::Word(name) if word_in(class, name).is_empty()) {
            String::new()
        } else {
            given.unwrap_or_default()
        };
        self.editor.set(self.row, meaning, Content::Text(&text));
    }
}
