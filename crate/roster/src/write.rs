//! Classes back into the sheet that they came from.

use duelab_duel::{Armor, Class, Field, Stat};
use duelab_input::{Path, Problem, Problems, fold};

use crate::clean::{clean_csv, meanings, text};
use crate::damage::Damage;
use crate::grid::{Grid, check_class_count, check_column_count};
use crate::meaning::Meaning;
use crate::notation::{Notation, has_digit, is_blank, rounded};
use crate::reader::{Reader, dealt_types, notations};
use crate::{Sheet, SheetCode};

/// A change can alter how other cells read, as a first `armor.fire` column does to `Armor`. So the sheet is read again
/// and mended until it says what the classes do.
const MOST_PASSES: usize = 4;

/// CSV text; with a sheet, the user's own text, in which only the cells that differ are changed.
pub fn write_roster(classes: &[Class], sheet: Option<&Sheet>) -> Result<String, Problems> {
    check_class_count(classes.len())?;
    let meanings = meanings(classes);
    check_column_count(meanings.len())?;
    let Some(sheet) = sheet else { return Ok(clean_csv(classes)) };
    let mut grid = restore(sheet).map_err(|problem| problem.at(&Path::Root.key("sheet")))?;
    let old = Reader::new(&grid).classes();
    let notations = notations(&grid);
    grid.arrange(&old, classes);
    let mut writer = Writer {
        grid,
        notations,
        dealt: dealt_types(classes),
        row: 0,
        is_new_row: false,
        is_mending: false,
        has_written: false,
    };
    for _ in 0..MOST_PASSES {
        for (index, old) in Reader::new(&writer.grid).classes().iter().enumerate() {
            writer.row = writer.grid.rows[index];
            writer.is_new_row = writer.grid.cell_for(writer.row, Meaning::HP).is_empty();
            writer.class(&classes[index], old, &meanings);
        }
        if !std::mem::take(&mut writer.has_written) {
            break;
        }
        (writer.notations, writer.is_mending) = (self::notations(&writer.grid), true);
    }
    Ok(writer.grid.table.text())
}

/// The saved titles find the header again, whatever titles are understood by then.
fn restore(sheet: &Sheet) -> Result<Grid, Problem> {
    check_column_count(sheet.columns.len())?;
    let topic = |cell: &str| sheet.columns.iter().any(|column| column.title == cell).then(|| cell.into());
    let mut grid = Grid::find(&sheet.text, &topic)?;
    for column in &sheet.columns {
        let heading = grid.headings.iter_mut().find(|heading| heading.title == column.title);
        heading.ok_or(Problem::new(SheetCode::SheetMismatch))?.meaning =
            column.field.as_deref().map(Meaning::parse).transpose()?;
    }
    if grid.heading(&Meaning::Name).is_none() || grid.heading(Meaning::HP).is_none() {
        return Err(Problem::new(SheetCode::SheetMismatch));
    }
    grid.keep_classes();
    check_class_count(grid.rows.len())?;
    Ok(grid)
}

/// Whether a cell that reads as `old` can stay, given that an import rounds some fields to hundredths.
fn still_says(old: f64, value: f64, field: Field) -> bool {
    old == value || (field.limit().decimals == Some(2) && rounded(old, 2) == value)
}

struct Writer {
    grid: Grid,
    notations: Vec<Notation>,
    dealt: Vec<String>,
    row: usize,
    is_new_row: bool,
    /// Whether this is a later pass.
    is_mending: bool,
    has_written: bool,
}

impl Writer {
    fn class(&mut self, class: &Class, old: &Class, meanings: &[Meaning]) {
        self.damage(class, old);
        let own: Vec<Meaning> = self.grid.headings.iter().filter_map(|heading| heading.meaning.clone()).collect();
        for meaning in own.iter().chain(meanings.iter().filter(|meaning| !own.contains(meaning))) {
            match meaning {
                _ if meaning.field() == Some(Field::Damage) => {}
                Meaning::Stat(Stat { field: Field::Armor, key: None }) => self.plain_armor(class, old),
                Meaning::Stat(Stat { field: Field::Armor, key: Some(kind) }) => self.armor(class, old, kind),
                Meaning::Stat(stat) => self.stat(class, old, stat),
                _ => self.text(class, old, meaning),
            }
        }
    }

    fn has(&self, meaning: &Meaning) -> bool {
        self.grid.heading(meaning).is_some()
    }

    /// Replaces the row's cell under `meaning`, given the cell and its column's notation.
    fn rewrite(&mut self, meaning: &Meaning, is_text: bool, rewrite: &dyn Fn(&str, &Notation) -> String) {
        let index = self.grid.column_for(meaning);
        if index == self.notations.len() {
            self.notations.extend(notations(&self.grid).pop());
        }
        let (row, column) = self.grid.locate(self.row, self.grid.headings[index].column);
        let table = &mut self.grid.table;
        let text = rewrite(table.cell(row, column), &self.notations[index]);
        if text != table.cell(row, column) {
            if is_text {
                table.set_text(row, column, &text)
            } else {
                table.set(row, column, &text)
            }
            self.has_written = true;
        }
    }

    fn number(&mut self, meaning: &Meaning, value: f64) {
        let spell_unit = self.is_mending;
        self.rewrite(meaning, false, &|cell, notation| notation.write(value, cell, spell_unit));
    }

    fn clear(&mut self, meaning: &Meaning) {
        if !is_blank(self.grid.cell_for(self.row, meaning)) {
            self.rewrite(meaning, false, &|_, _| String::new());
        }
    }

    fn stat(&mut self, class: &Class, old: &Class, stat: &Stat) {
        let is_rate = stat.field == Field::Cooldown && self.has(&Meaning::AttackRate);
        let meaning = if is_rate { Meaning::AttackRate } else { Meaning::Stat(stat.clone()) };
        let value = |class| stat.value(class).or((stat.field == Field::Bonus).then_some(0.0));
        let is_same = value(old).zip(value(class)).is_some_and(|(old, value)| still_says(old, value, stat.field));
        match stat.given(class) {
            _ if is_same && !self.is_new_cell(&meaning, stat.given(class)) => {}
            Some(value) => self.number(&meaning, value),
            None => self.clear(&meaning),
        }
    }

    /// Whether a class that has no row yet gives a value for a column of the sheet, be it the default.
    fn is_new_cell(&self, meaning: &Meaning, given: Option<f64>) -> bool {
        self.is_new_row && given.is_some() && self.has(meaning)
    }

    fn plain_armor(&mut self, class: &Class, old: &Class) {
        let is_keyed = |meaning: &Meaning| meaning.key(Field::Armor).is_some();
        let has_keys = self.grid.headings.iter().any(|heading| heading.meaning.as_ref().is_some_and(is_keyed));
        if !has_keys && !matches!(class.armor, Some(Armor::ByType(_))) {
            return self.stat(class, old, &Field::Armor.into());
        }
        for kind in self.dealt.clone() {
            self.armor(class, old, &kind);
        }
    }

    fn armor(&mut self, class: &Class, old: &Class, kind: &str) {
        let stat = Stat::keyed(Field::Armor, kind);
        let value = class.armor_against(kind);
        let own = Meaning::Stat(stat.clone());
        if still_says(old.armor_against(kind), value, Field::Armor) && !self.is_new_cell(&own, stat.given(class)) {
            return;
        }
        // The plain column serves if it is the same for all the damage types that it stands for.
        let is_served = |other: &String| {
            class.armor_against(other) == value || self.has(&Meaning::Stat(Stat::keyed(Field::Armor, other)))
        };
        let is_plain = !self.has(&own)
            && self.has(Meaning::ARMOR)
            && self.dealt.iter().any(|dealt| dealt == kind)
            && self.dealt.iter().all(is_served);
        self.number(if is_plain { Meaning::ARMOR } else { &own }, value);
    }

    fn damage(&mut self, class: &Class, old: &Class) {
        let [new, old] = [class, old].map(|class| Damage { damage: class.damage, dice: class.dice.clone() });
        if !self.is_new_row && new.has_dice_of(&old) && still_says(old.damage, new.damage, Field::Damage) {
            return;
        }
        let is_filled = |meaning| has_digit(self.grid.cell_for(self.row, meaning));
        let uses = |meaning| self.has(meaning) && (is_filled(meaning) || !is_filled(Meaning::DAMAGE));
        let uses_ends = uses(&Meaning::MinDamage) && uses(&Meaning::MaxDamage);
        if let Some([low, high]) = new.ends().filter(|_| uses_ends) {
            self.number(&Meaning::MinDamage, low);
            self.number(&Meaning::MaxDamage, high);
            return self.clear(&Meaning::Dice);
        }
        let single = [Meaning::DAMAGE, &Meaning::MinDamage, &Meaning::MaxDamage].into_iter().find(|end| self.has(end));
        if uses_ends {
            self.clear(&Meaning::MinDamage);
            self.clear(&Meaning::MaxDamage);
        }
        let main = single.filter(|_| !uses_ends).unwrap_or(Meaning::DAMAGE);
        let cell = self.grid.cell_for(self.row, main);
        let dice_cell = self.grid.cell_for(self.row, &Meaning::Dice);
        let dice_hold_all = !self.has(main) || (is_blank(cell) && dice_cell.contains(['+', '-']));
        let main_holds_dice = old.dice.is_some() && is_blank(dice_cell);
        if !self.has(&Meaning::Dice) || main_holds_dice {
            self.blow(main, &new);
        } else if dice_hold_all {
            self.blow(&Meaning::Dice, &new);
        } else {
            if new.damage != 0.0 || new.dice.is_none() || !is_blank(cell) {
                self.blow(main, &Damage { damage: new.damage, dice: None });
            }
            match new.dice {
                Some(_) => self.blow(&Meaning::Dice, &Damage { damage: 0.0, ..new }),
                None => self.clear(&Meaning::Dice),
            }
        }
    }

    fn blow(&mut self, meaning: &Meaning, damage: &Damage) {
        // A new row follows the first one, so that a column of ranges stays one.
        let first = self.grid.rows.first().filter(|_| self.is_new_row).map(|&row| self.grid.cell_for(row, meaning));
        let model = String::from(
            first.filter(|cell| !cell.contains(|letter: char| letter.is_ascii_alphabetic())).unwrap_or(""),
        );
        self.rewrite(meaning, damage.dice.is_some(), &|cell, notation| {
            damage.to_cell(if cell.is_empty() { &model } else { cell }, notation)
        });
    }

    fn text(&mut self, class: &Class, old: &Class, meaning: &Meaning) {
        let is_same = match meaning {
            Meaning::DamageType => class.damage_type() == old.damage_type(),
            Meaning::Kites => class.kites.unwrap_or(false) == old.kites.unwrap_or(false),
            Meaning::Abilities => class.abilities() == old.abilities(),
            _ => text(class, meaning).unwrap_or_default() == text(old, meaning).unwrap_or_default(),
        };
        if is_same && !(self.is_new_row && self.has(meaning) && text(class, meaning).is_some()) {
            return;
        }
        let mut new = text(class, meaning).unwrap_or_default();
        if *meaning == Meaning::Kites {
            let model = self.grid.heading(meaning).and_then(|heading| self.grid.cells(heading.column).next());
            new = yes_or_no(class.kites == Some(true), model.unwrap_or(""));
        }
        self.rewrite(meaning, true, &|_, _| new.clone());
    }
}

/// In the words and the case of `model`.
fn yes_or_no(is_yes: bool, model: &str) -> String {
    let pairs = [["no", "yes"], ["false", "true"], ["non", "oui"], ["faux", "vrai"], ["0", "1"], ["n", "y"], ["", "x"]];
    let pair = pairs.iter().find(|pair| !model.is_empty() && pair.contains(&fold(model).as_str())).unwrap_or(&pairs[0]);
    let mut word = String::from(pair[usize::from(is_yes)]);
    let capitals = model.bytes().take_while(u8::is_ascii_uppercase).count();
    let end = if capitals > 1 { word.len() } else { capitals.min(word.len()) };
    word[..end].make_ascii_uppercase();
    word
}
