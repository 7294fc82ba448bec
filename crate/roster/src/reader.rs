//! The rows of a mapped sheet, as classes.

mod compound_cells;
mod damage_cells;
mod implied;
mod names;
mod review;

use duelab_duel::{Armor, Class, Field, Stat, StatValue};
use duelab_input::{Map, Path, Problem, Problems, Read, Value, excerpt};

use self::compound_cells::{read_armor_pair, read_bonuses};
use self::damage_cells::DamageCells;
use crate::SheetCode;
use crate::cell::{is_blank, is_error, is_formula, quoting, read_yes_or_no, split_tags};
use crate::damage::Damage;
use crate::grid::{Grid, Heading};
use crate::keys::{ColumnKeys, dealt_types};
use crate::meaning::Meaning;
use crate::notation::Notation;
use crate::own_stats::{read_word, set_own_stat};

/// Reading goes on past a bad cell, so that all of them are reported together.
pub(crate) struct Reader<'a> {
    grid: &'a Grid,
    /// One for each of the grid's headings.
    notations: Vec<Notation>,
    armor_keys: ColumnKeys,
    bonus_keys: ColumnKeys,
    pub problems: Vec<RowProblem>,
    pub notes: Vec<Problem>,
}

/// A problem, with the row that would have to go for it to be gone, if there is one.
pub(crate) struct RowProblem {
    pub row: Option<usize>,
    pub problem: Problem,
}

/// A class while its row is being read. Its damage waits for all the columns that make it up.
struct Draft {
    class: Class,
    damage: DamageCells,
}

impl<'a> Reader<'a> {
    pub fn new(grid: &'a Grid) -> Self {
        Self {
            grid,
            notations: Notation::of_columns(grid),
            armor_keys: ColumnKeys::new(grid, Field::Armor),
            bonus_keys: ColumnKeys::new(grid, Field::Bonus),
            problems: Vec::new(),
            notes: Vec::new(),
        }
    }

    /// Keeps one note of a kind for each column: the first cell stands for the others.
    fn note(&mut self, note: Problem, row: usize, heading: &Heading) {
        let title = Value::Text(excerpt(&heading.title));
        if !self.notes.iter().any(|known| known.code == note.code && known.values.get("title") == Some(&title)) {
            self.notes.push(self.grid.place(note, row, heading));
        }
    }

    fn refuse(&mut self, problem: Problem, row: usize, meaning: &Meaning) {
        if let Some(heading) = self.grid.heading(meaning) {
            self.problems.push(RowProblem { row: Some(row), problem: self.grid.place(problem, row, heading) });
        }
    }

    pub fn classes(&mut self) -> Vec<Class> {
        let mut classes: Vec<Class> = self.grid.rows.iter().map(|&row| self.class(row)).collect();
        self.imply_damage_types(&mut classes);
        self.imply_tags(&mut classes);
        self.number_repeated_names(&mut classes);
        let dealt = dealt_types(&classes);
        for (class, &row) in classes.iter_mut().zip(&self.grid.rows) {
            self.spread_armor(class, row, &dealt);
        }
        classes
    }

    fn class(&mut self, row: usize) -> Class {
        let grid = self.grid;
        // Hit points start valid, so that a bad cell is not refused a second time for being zero.
        let class = Class { name: grid.cell_for(row, &Meaning::Name).into(), hp: 1.0, ..Class::default() };
        let mut draft = Draft { class, damage: DamageCells::default() };
        for (index, heading) in grid.headings.iter().enumerate() {
            let Some(meaning) = &heading.meaning else { continue };
            let cell = grid.cell(row, heading.column);
            let mut notes = Vec::new();
            let outcome = if !is_blank(cell) {
                self.fill(&mut draft, meaning, cell, &self.notations[index], &mut notes)
            } else if meaning == Meaning::HP {
                Err(Problem::new(SheetCode::EmptyCell))
            } else {
                fill_blank_own_stat(&mut draft.class, heading);
                notes.extend(default_note(heading, cell));
                Ok(())
            };
            for note in notes {
                self.note(note, row, heading);
            }
            if let Err(problem) = outcome {
                self.refuse(problem, row, meaning);
            }
        }
        if !grid.has_damage() {
            return draft.class;
        }
        let Damage { damage, dice } = self.join_damage(draft.damage, row);
        Class { damage: Some(damage), dice, ..draft.class }
    }

    /// Reads a cell that is not blank.
    fn fill(
        &self,
        draft: &mut Draft,
        meaning: &Meaning,
        cell: &str,
        notation: &Notation,
        notes: &mut Vec<Problem>,
    ) -> Result<(), Problem> {
        if is_error(cell) && !matches!(meaning, Meaning::Word(_)) {
            return Err(quoting(SheetCode::CellInError, cell));
        }
        if is_formula(cell) && (meaning.field().is_some() || *meaning == Meaning::Kites) {
            return Err(quoting(SheetCode::FormulaWithoutValue, cell));
        }
        if let Some(slot) = draft.damage.slot(meaning) {
            *slot = Some(Damage::from_cell(cell, notation, notes)?);
            return Ok(());
        }
        let class = &mut draft.class;
        match meaning {
            // A plain armour is only checked here. It waits for `spread_armor`, which needs every class's damage type.
            _ if meaning == Meaning::ARMOR => {
                notation.read(cell, notes)?;
            }
            Meaning::Stat(stat) => stat.set(class, notation.read(cell, notes)?, &[]),
            Meaning::ArmorPair(types) => read_armor_pair(class, types, cell, notation, notes)?,
            Meaning::Bonuses => read_bonuses(class, &self.bonus_keys, cell, notation, notes)?,
            Meaning::AttackRate => class.cooldown = Some(notation.read(cell, notes)?),
            Meaning::DamageType => class.damage_type = Some(self.armor_keys.respell(cell)),
            Meaning::Tags => {
                class.tags = Some(split_tags(cell)?.iter().map(|tag| self.bonus_keys.respell(tag)).collect());
            }
            Meaning::Kites => class.kites = Some(read_yes_or_no(cell)?),
            Meaning::Abilities => class.abilities = Some(read_json(cell, "abilities", SheetCode::BadAbilities)?),
            Meaning::Effect => class.effect = Some(read_json(cell, "effect", SheetCode::BadEffect)?),
            Meaning::Drain => class.drain = Some(notation.read(cell.trim_end_matches('%'), notes)?),
            Meaning::Splash => class.splash = Some(notation.read(cell, notes)?),
            Meaning::Word(name) => set_own_stat(class, name, StatValue::Word(read_word(cell))),
            Meaning::Name | Meaning::Dice | Meaning::MinDamage | Meaning::MaxDamage => {}
        }
        Ok(())
    }

    /// Beside `Magic resistance`, a plain `Armor` is for the damage types that have no column of their own.
    fn spread_armor(&self, class: &mut Class, row: usize, dealt: &[String]) {
        let grid = self.grid;
        let Some(index) = grid.headings.iter().position(|heading| heading.is(Meaning::ARMOR)) else { return };
        let cell = grid.cell(row, grid.headings[index].column);
        let Ok(armor) = self.notations[index].read(cell, &mut Vec::new()) else { return };
        // In a clean export, a class with one armour against everything leaves the keyed columns empty.
        let mut keyed = grid.headings.iter().filter(|heading| !heading.armor_types().is_empty());
        if class.armor.is_none() && keyed.all(Heading::is_literal) {
            class.armor = Some(Armor::All(armor));
            return;
        }
        class.armor.get_or_insert(Armor::ByType(Map::default()));
        for kind in dealt.iter().filter(|kind| !grid.has_armor_against(kind)) {
            Stat::keyed(Field::Armor, kind).set(class, armor, &[]);
        }
    }
}

fn read_json<T: Read>(cell: &str, key: &str, if_not_json: SheetCode) -> Result<T, Problem> {
    let value = Value::parse(cell).map_err(|_| quoting(if_not_json, cell))?;
    // A cell has one problem, which is the first.
    T::from_value(&value, &Path::Root.key(key)).map_err(|Problems(mut problems)| problems.swap_remove(0))
}

/// A formula needs its stats of every class. In a clean export, though, a blank is a stat that the class leaves out.
fn fill_blank_own_stat(class: &mut Class, heading: &Heading) {
    let Some(name) = heading.own_name().filter(|_| !heading.is_literal()) else { return };
    let blank = if heading.field().is_some() { StatValue::Number(0.0) } else { StatValue::Word(String::new()) };
    set_own_stat(class, name, blank);
}

/// The note for a blank cell whose default may come as a surprise. It plainly means no heal, but not a speed of 5.
fn default_note(heading: &Heading, cell: &str) -> Option<Problem> {
    let default = match heading.field()? {
        // A dash says that there is no damage, but "n/a" may mean that it is not known.
        Field::Damage if heading.is(Meaning::DAMAGE) && cell.contains(char::is_alphabetic) => 0.0,
        field @ (Field::Speed | Field::Cooldown | Field::HitChance) if !heading.is_literal() => field.fallback()?,
        _ => return None,
    };
    Some(Problem::new(SheetCode::DefaultUsed).with("value", default))
}
