//! What only shows once every row is read.

use duelab_duel::{ArmorRule, Class, Field, RulesInput, decimals};
use duelab_input::{Path, Problem};

use crate::SheetCode;
use crate::clean::meanings;
use crate::grid::{Heading, quoting};
use crate::meaning::Meaning;
use crate::notation::rounded;
use crate::propose::Units;
use crate::reader::{BLOWS, Reader, dealt_types};

impl<'a> Reader<'a> {
    /// A row that is longer than the header has an unquoted delimiter in it, and its cells are under the wrong titles.
    pub fn check_widths(&mut self) {
        let grid = self.grid;
        let table = &self.grid.table;
        let lines: Vec<usize> =
            if grid.across { grid.headings.iter().map(|heading| heading.column).collect() } else { grid.rows.clone() };
        let names = grid.heading(&Meaning::Name).map_or(0, |heading| heading.column);
        let width = table.row_width(if grid.across { names } else { grid.header });
        for line in lines {
            if let Some(column) = (width..table.row_width(line)).find(|&column| !table.cell(line, column).is_empty()) {
                let problem = quoting(Problem::new(SheetCode::ExtraCell), table.cell(line, column));
                self.problems.add(problem.in_cell(table.line(line), column + 1));
            }
        }
    }

    /// Notes the armours and the bonuses that no fight would use.
    pub fn note_keys(&mut self, classes: &[Class]) {
        let dealt = dealt_types(classes);
        let is_tag = |key: &str| classes.iter().flat_map(|class| &class.tags).flatten().any(|tag| tag == key);
        for heading in &self.grid.headings {
            let Some(meaning) = &heading.meaning else { continue };
            let note = match (meaning.key(Field::Armor), meaning.key(Field::Bonus)) {
                (Some(key), _) if !dealt.iter().any(|kind| kind == key) => {
                    quoting(Problem::new(SheetCode::UnusedArmor), key)
                }
                (_, Some(key)) if !is_tag(key) => quoting(Problem::new(SheetCode::UnusedBonus), key),
                _ => continue,
            };
            self.note(note, self.grid.header, heading);
        }
    }

    /// One formula serves every armour, so a plain column beside one in percent gets a note.
    pub fn units(&mut self) -> Units {
        let mut units = Units::default();
        let mut plain_armors = Vec::new();
        for (heading, notation) in self.grid.headings.iter().zip(&self.notations) {
            match heading.meaning.as_ref().and_then(Meaning::field) {
                Some(Field::Cooldown) => units.seconds |= notation.in_seconds,
                Some(Field::Armor) if notation.in_percent => units.percent_armor = true,
                Some(Field::Armor) => plain_armors.push(heading),
                _ => {}
            }
        }
        for heading in plain_armors.into_iter().filter(|_| units.percent_armor) {
            self.note(Problem::new(SheetCode::ArmorAsPercent), self.grid.header, heading);
        }
        units
    }

    /// Health is counted in hundredths, whereas a formula's result has any number of decimals.
    pub fn round(&mut self, classes: &mut [Class], rules: &RulesInput) {
        let is_flat = rules.armor.unwrap_or_default() == ArmorRule::Flat;
        for meaning in meanings(classes) {
            let Meaning::Stat(stat) = &meaning else { continue };
            if stat.field.limit().decimals != Some(2) || (stat.field == Field::Armor && !is_flat) {
                continue;
            }
            for (class, &row) in classes.iter_mut().zip(&self.grid.rows) {
                let Some(value) = stat.given(class).filter(|&value| rounded(value, 2) != value) else { continue };
                stat.set(class, rounded(value, 2), &[]);
                if let Some(heading) = self.source_of(&meaning, row).filter(|_| decimals(value) > 2) {
                    self.note(
                        Problem::new(SheetCode::RoundedNumber).with("found", value).with("value", rounded(value, 2)),
                        row,
                        heading,
                    );
                }
            }
        }
    }

    /// Places a problem of `classes[2].hp` in its cell, unless that cell already has one.
    pub fn refuse_at_path(&mut self, mut problem: Problem) {
        let grid = self.grid;
        let path = problem.path.clone().unwrap_or_default();
        for (index, &row) in grid.rows.iter().enumerate() {
            let Some(field) = path.strip_prefix(&Path::Root.key("classes").index(index).key("").text()) else {
                continue;
            };
            let is_ability = field.starts_with("abilities");
            let meaning = if is_ability { Ok(Meaning::Abilities) } else { Meaning::parse(field) };
            if let Some(heading) = meaning.ok().and_then(|meaning| self.source_of(&meaning, row)) {
                problem = grid.place(problem, row, heading);
                problem.path = is_ability.then(|| field.into());
                if !self.problems.0.iter().any(|known| (known.line, known.column) == (problem.line, problem.column)) {
                    self.problems.0.push(problem);
                }
                return;
            }
        }
        self.problems.add(problem);
    }

    /// The column that a field of a class comes from.
    fn source_of(&self, meaning: &Meaning, row: usize) -> Option<&'a Heading> {
        let others: &[&Meaning] = match meaning.field() {
            Some(Field::Damage) => &BLOWS,
            Some(Field::Cooldown) => &[&Meaning::AttackRate],
            Some(Field::Armor) => &[Meaning::ARMOR],
            _ => &[],
        };
        let filled = others.iter().find(|other| !self.grid.cell_for(row, other).is_empty());
        self.grid.heading(meaning).or_else(|| self.grid.heading(filled?))
    }
}
