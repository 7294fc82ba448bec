//! A damage into the several columns that may hold its parts, shared among them as the row already shares it.

use duelab_duel::Field;

use super::Content;
use super::row::{RowWriter, still_says};
use crate::cell::{has_digit, is_blank};
use crate::damage::Damage;
use crate::meaning::Meaning;

impl RowWriter<'_> {
    pub fn write_damage(&mut self) {
        let damage = Damage::of(self.class);
        let old = Damage::of(self.old);
        // Once a sheet has a column of damage, every row needs something in it.
        let is_empty = Meaning::DAMAGE_PARTS.iter().all(|part| self.cell(part).is_empty());
        let needs_cell = (self.is_new || is_empty) && self.grid().has_damage();
        if !needs_cell && damage.has_dice_of(&old) && still_says(old.damage, damage.damage, Field::Damage) {
            return;
        }
        if !self.uses_end(&Meaning::MinDamage) || !self.uses_end(&Meaning::MaxDamage) {
            let columns = [Meaning::DAMAGE, &Meaning::MinDamage, &Meaning::MaxDamage];
            let main = columns.into_iter().find(|meaning| self.grid().has(meaning));
            self.write_beside_dice(main.unwrap_or(Meaning::DAMAGE), damage);
        } else if let Some(ends) = damage.ends() {
            self.set_number(&Meaning::MinDamage, ends.low);
            self.set_number(&Meaning::MaxDamage, ends.high);
            self.clear(&Meaning::Dice);
        } else {
            self.clear(&Meaning::MinDamage);
            self.clear(&Meaning::MaxDamage);
            self.write_beside_dice(Meaning::DAMAGE, damage);
        }
    }

    /// A column of least or most damage is in use unless the row leaves it empty and fills the damage column instead.
    fn uses_end(&self, end: &Meaning) -> bool {
        self.grid().has(end) && (has_digit(self.cell(end)) || !has_digit(self.cell(Meaning::DAMAGE)))
    }

    /// Shares a damage between its main column and the column of dice.
    fn write_beside_dice(&mut self, main: &Meaning, damage: Damage) {
        let is_main_blank = is_blank(self.cell(main));
        let dice_cell = self.cell(&Meaning::Dice);
        let main_holds_all = !self.grid().has(&Meaning::Dice) || (self.old.dice.is_some() && is_blank(dice_cell));
        let dice_hold_all = !self.grid().has(main) || (is_main_blank && dice_cell.contains(['+', '-']));
        if main_holds_all {
            return self.set_damage(main, &damage);
        }
        if dice_hold_all {
            return self.set_damage(&Meaning::Dice, &damage);
        }
        let are_dice_enough = damage.damage == 0.0 && damage.dice.is_some() && is_main_blank;
        if !are_dice_enough {
            self.set_damage(main, &Damage::fixed(damage.damage));
        }
        match damage.dice {
            Some(_) => self.set_damage(&Meaning::Dice, &Damage { damage: 0.0, ..damage }),
            None => self.clear(&Meaning::Dice),
        }
    }

    fn set_damage(&mut self, meaning: &Meaning, damage: &Damage) {
        let model = self.model_for(meaning).to_owned();
        let text = damage.to_cell(&model, self.editor.notation_for(meaning));
        let content = if damage.dice.is_some() { Content::Text(&text) } else { Content::Number(&text) };
        self.editor.set(self.row, meaning, content);
    }

    /// The cell whose notation a damage takes. A new row follows the first one, so that a column of ranges stays one,
    /// but it does not copy dice or a remark.
    fn model_for(&self, meaning: &Meaning) -> &str {
        let own = self.cell(meaning);
        if !own.is_empty() || !self.is_new {
            return own;
        }
        let first = self.grid().rows.first().map_or("", |&row| self.grid().cell_for(row, meaning));
        // `à` is not among these letters, since it is the mark of a range in French.
        if first.contains(|letter: char| letter.is_ascii_alphabetic()) { "" } else { first }
    }
}
