//! One damage out of the several columns that may hold its parts.

use duelab_duel::Class;
use duelab_input::Problem;

use super::Reader;
use crate::SheetCode;
use crate::cell::is_blank;
use crate::damage::{Damage, is_damage_range};
use crate::meaning::Meaning;

/// What each of a row's damage columns says. Any of them may hold dice.
#[derive(Default)]
pub(super) struct DamageCells {
    damage: Option<Damage>,
    dice: Option<Damage>,
    low: Option<Damage>,
    high: Option<Damage>,
}

impl DamageCells {
    /// Where the cell of a meaning goes, if it is a part of the damage.
    pub fn slot(&mut self, meaning: &Meaning) -> Option<&mut Option<Damage>> {
        match meaning {
            _ if meaning == Meaning::DAMAGE => Some(&mut self.damage),
            Meaning::Dice => Some(&mut self.dice),
            Meaning::MinDamage => Some(&mut self.low),
            Meaning::MaxDamage => Some(&mut self.high),
            _ => None,
        }
    }

    /// The column that is filled, but gives way to another.
    fn unused(&self) -> Option<&'static Meaning> {
        match (&self.damage, &self.low, &self.high) {
            (Some(_), Some(_), Some(_)) => Some(Meaning::DAMAGE),
            (Some(_), Some(_), None) => Some(&Meaning::MinDamage),
            (Some(_), None, Some(_)) => Some(&Meaning::MaxDamage),
            _ => None,
        }
    }

    /// The damage apart from the dice column. A least and a most make a range, and come before a damage column.
    fn base(&self) -> Result<Damage, Problem> {
        match (&self.low, &self.high) {
            (Some(low), Some(high)) if low.dice.is_some() || high.dice.is_some() => {
                Err(Problem::new(SheetCode::DiceTwice))
            }
            (Some(low), Some(high)) => Damage::between(low.damage, high.damage),
            (low, high) => Ok([&self.damage, low, high].into_iter().flatten().next().cloned().unwrap_or_default()),
        }
    }
}

impl Reader<'_> {
    pub(super) fn join_damage(&mut self, cells: DamageCells, row: usize) -> Damage {
        self.refuse_empty_damage(row);
        if let Some(heading) = cells.unused().and_then(|meaning| self.grid.heading(meaning)) {
            self.note(Problem::new(SheetCode::UnusedDamage), row, heading);
        }
        let base = cells.base().unwrap_or_else(|problem| {
            self.refuse(problem, row, &Meaning::MaxDamage);
            Damage::default()
        });
        let Some(extra) = cells.dice else { return base };
        if base.dice.is_some() && extra.dice.is_some() {
            self.refuse(Problem::new(SheetCode::DiceTwice), row, &Meaning::Dice);
        }
        Damage { damage: base.damage + extra.damage, dice: extra.dice.or(base.dice) }
    }

    /// A dash says that a class deals no damage, whereas an empty cell may be an oversight.
    fn refuse_empty_damage(&mut self, row: usize) {
        let is_empty = Meaning::DAMAGE_PARTS.iter().all(|part| self.grid.cell_for(row, part).is_empty());
        if is_empty && let Some(first) = Meaning::DAMAGE_PARTS.iter().find(|part| self.grid.has(part)) {
            self.refuse(Problem::new(SheetCode::EmptyCell), row, first);
        }
    }

    /// The names of the classes whose dice stand for a range.
    pub fn ranges(&self, classes: &[Class]) -> Vec<String> {
        let is_range = |row: usize| {
            let cell = |meaning: &Meaning| self.grid.cell_for(row, meaning);
            let has_ends = !is_blank(cell(&Meaning::MinDamage)) && !is_blank(cell(&Meaning::MaxDamage));
            has_ends || Meaning::DAMAGE_PARTS.iter().any(|part| is_damage_range(cell(part)))
        };
        let ranged = classes.iter().zip(&self.grid.rows).filter(|&(class, &row)| class.dice.is_some() && is_range(row));
        ranged.map(|(class, _)| class.name.clone()).collect()
    }
}
