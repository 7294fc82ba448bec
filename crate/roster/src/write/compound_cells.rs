//! Several values into one cell.

use duelab_duel::{Class, Field, Stat};
use duelab_input::Map;

use super::Content;
use super::row::{RowWriter, still_says};
use crate::bonus_list::fits_in_list;
use crate::compound::split_pair;
use crate::meaning::Meaning;

impl RowWriter<'_> {
    pub fn write_armor_pair(&mut self, meaning: &Meaning, types: &[String; 2]) {
        let Self { class, old, .. } = *self;
        let is_same = |kind: &String| still_says(old.armor_against(kind), class.armor_against(kind), Field::Armor);
        if types.iter().all(is_same) && !self.needs_first_value(meaning, class.armor.is_some()) {
            return;
        }
        let cell = self.cell(meaning).to_owned();
        let spell_unit = self.editor.is_mending;
        let notation = self.editor.notation_for(meaning);
        let models = types.iter().zip(split_pair(&cell).unwrap_or_default());
        let texts: Vec<String> =
            models.map(|(kind, model)| notation.write(class.armor_against(kind), model, spell_unit)).collect();
        let slash = if cell.contains(" / ") { " / " } else { "/" };
        self.editor.set(self.row, meaning, Content::Text(&texts.join(slash)));
    }

    /// Whether a bonus belongs in the sheet's column of lists, rather than in a column of its own.
    pub fn is_listed(&self, stat: &Stat) -> bool {
        stat.field == Field::Bonus
            && self.grid().has(&Meaning::Bonuses)
            && !self.grid().has(&Meaning::Stat(stat.clone()))
            && stat.key.as_deref().is_some_and(|tag| !self.has_bonus(tag) || fits_in_list(tag))
    }

    fn has_bonus(&self, tag: &str) -> bool {
        self.class.bonus.as_ref().is_some_and(|bonuses| bonuses.get(tag).is_some())
    }

    fn listed_bonuses<'a>(&self, class: &'a Class) -> Vec<(&'a str, f64)> {
        let bonuses = class.bonus.iter().flat_map(Map::iter).map(|(tag, &amount)| (tag, amount));
        bonuses.filter(|&(tag, amount)| amount != 0.0 && self.is_listed(&Stat::keyed(Field::Bonus, tag))).collect()
    }

    /// A list that has changed is written anew, with one entry for each tag.
    pub fn write_bonuses(&mut self) {
        let bonuses = self.listed_bonuses(self.class);
        let old_bonuses = self.listed_bonuses(self.old);
        let is_kept = |&(tag, amount): &(&str, f64)| {
            old_bonuses.iter().any(|&(old_tag, old)| old_tag == tag && still_says(old, amount, Field::Bonus))
        };
        if bonuses.len() == old_bonuses.len() && bonuses.iter().all(is_kept) {
            return;
        }
        let notation = self.editor.notation_for(&Meaning::Bonuses);
        let entries: Vec<String> =
            bonuses.iter().map(|&(tag, amount)| format!("{} {tag}", notation.write(amount, "+1", false))).collect();
        self.editor.set(self.row, &Meaning::Bonuses, Content::Text(&entries.join("; ")));
    }
}
