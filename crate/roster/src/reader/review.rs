//! What only shows once every row is read.

use std::collections::HashSet;

use duelab_duel::{ArmorRule, Class, Field, RulesInput, Stat, decimals};
use duelab_input::Problem;

use super::{Reader, RowProblem};
use crate::SheetCode;
use crate::cell::{quoting, rounded};
use crate::clean::meanings_for;
use crate::grid::{Direction, Heading};
use crate::keys::dealt_types;
use crate::meaning::{HEALTH_DECIMALS, Meaning, counts_in_health};
use crate::propose::Units;

/// Splits `classes[2].hp` into the position of a class and the path within it.
fn split_class_path(path: &str) -> Option<(usize, &str)> {
    let (index, within) = path.strip_prefix("classes[")?.split_once("].")?;
    Some((index.parse().ok()?, within))
}

impl<'a> Reader<'a> {
    /// A line that is longer than the header has an unquoted delimiter in it, and its cells are under the wrong titles.
    pub fn check_widths(&mut self) {
        let grid = self.grid;
        let table = &grid.table;
        let (first_line, lines) = match grid.direction {
            Direction::Down => (grid.header, grid.rows.clone()),
            Direction::Across => {
                let names = grid.heading(&Meaning::Name).map_or(0, |heading| heading.column);
                (names, grid.headings.iter().map(|heading| heading.column).collect())
            }
        };
        for line in lines {
            let mut beyond = table.row_width(first_line)..table.row_width(line);
            if let Some(column) = beyond.find(|&column| !table.cell(line, column).is_empty()) {
                let problem = quoting(SheetCode::ExtraCell, table.cell(line, column));
                let row = (grid.direction == Direction::Down).then_some(line);
                self.problems.push(RowProblem { row, problem: problem.in_cell(table.line(line), column + 1) });
            }
        }
    }

    /// Notes the armours and the bonuses that no fight would use.
    pub fn note_unused_keys(&mut self, classes: &[Class]) {
        let dealt = dealt_types(classes);
        let is_dealt = |key: &str| dealt.iter().any(|kind| kind == key);
        let tags: HashSet<&str> = classes.iter().flat_map(|class| &class.tags).flatten().map(String::as_str).collect();
        for heading in &self.grid.headings {
            if let Some(key) = heading.armor_types().iter().find(|key| !is_dealt(key)) {
                self.note(quoting(SheetCode::UnusedArmor, key), self.grid.header, heading);
            }
            if let Some(key) = heading.key(Field::Bonus).filter(|key| !tags.contains(key)) {
                self.note(quoting(SheetCode::UnusedBonus, key), self.grid.header, heading);
            }
        }
        self.note_unused_listed_tags(&tags);
    }

    fn note_unused_listed_tags(&mut self, tags: &HashSet<&str>) {
        let Some(heading) = self.grid.heading(&Meaning::Bonuses) else { return };
        let listed = self.bonus_keys.in_words().iter().map(|key| key.text.as_str());
        let unused: Vec<&str> = listed.filter(|tag| !tags.contains(tag)).collect();
        if !unused.is_empty() {
            let note = Problem::new(SheetCode::UnusedBonuses).with("tags", unused.as_slice());
            self.note(note, self.grid.header, heading);
        }
    }

    /// One formula serves every armour, so a plain column beside one in percent gets a note.
    pub fn units(&mut self) -> Units {
        let mut units = Units::default();
        let mut plain_armors = Vec::new();
        for (heading, notation) in self.grid.headings.iter().zip(&self.notations) {
            match heading.field() {
                Some(Field::Cooldown) => units.seconds |= notation.is_in_seconds(),
                Some(Field::Heal | Field::ManaRegen) => units.seconds |= notation.is_over_period(),
                Some(Field::Armor) if notation.is_in_percent() => units.percent_armor = true,
                Some(Field::Armor) => plain_armors.push(heading),
                _ => {}
            }
        }
        if units.percent_armor {
            for heading in plain_armors {
                self.note(Problem::new(SheetCode::ArmorAsPercent), self.grid.header, heading);
            }
        }
        units
    }

    /// Health is counted in hundredths, whereas a formula's result has any number of decimals.
    pub fn round(&mut self, classes: &mut [Class], rules: &RulesInput) {
        let is_armor_flat = rules.armor.unwrap_or_default() == ArmorRule::Flat;
        for meaning in meanings_for(classes) {
            let Meaning::Stat(stat) = meaning else { continue };
            if counts_in_health(stat.field) && (stat.field != Field::Armor || is_armor_flat) {
                for (class, &row) in classes.iter_mut().zip(&self.grid.rows) {
                    self.round_stat(class, &stat, row);
                }
            }
        }
    }

    fn round_stat(&mut self, class: &mut Class, stat: &Stat, row: usize) {
        let Some(found) = stat.given(class) else { return };
        let value = rounded(found, HEALTH_DECIMALS);
        if value == found {
            return;
        }
        stat.set(class, value, &[]);
        // A difference that comes only from floating point is not worth a note.
        if decimals(found) > HEALTH_DECIMALS
            && let Some(heading) = self.source_of(&Meaning::Stat(stat.clone()), row)
        {
            self.note(Problem::new(SheetCode::RoundedNumber).with("found", found).with("value", value), row, heading);
        }
    }

    /// Places a problem of `classes[2].hp` in its cell, unless that cell already has one.
    pub fn refuse_at_path(&mut self, problem: Problem) {
        let class_path = problem.path.as_deref().and_then(split_class_path);
        let row = class_path.and_then(|(index, _)| self.grid.rows.get(index).copied());
        let Some(placed) = self.in_its_cell(&problem) else { return self.problems.push(RowProblem { row, problem }) };
        let is_same_cell =
            |known: &RowProblem| known.problem.line == placed.line && known.problem.column == placed.column;
        if !self.problems.iter().any(is_same_cell) {
            self.problems.push(RowProblem { row, problem: placed });
        }
    }

    fn in_its_cell(&self, problem: &Problem) -> Option<Problem> {
        let (index, path) = split_class_path(problem.path.as_deref()?)?;
        let row = *self.grid.rows.get(index)?;
        let meaning = match path {
            _ if path.starts_with("abilities") => Meaning::Abilities,
            _ if path.starts_with("effect") => Meaning::Effect,
            "drain" => Meaning::Drain,
            "splash" => Meaning::Splash,
            _ => Meaning::parse(path).ok()?,
        };
        let holds_json = matches!(meaning, Meaning::Abilities | Meaning::Effect);
        let placed = self.grid.place(problem.clone(), row, self.source_of(&meaning, row)?);
        // In a cell that holds JSON, a path is still of use.
        Some(Problem { path: holds_json.then(|| path.into()), ..placed })
    }

    /// The column that a field of a class comes from.
    fn source_of(&self, meaning: &Meaning, row: usize) -> Option<&'a Heading> {
        let stand_ins: &[&Meaning] = match meaning.field() {
            Some(Field::Damage) => Meaning::DAMAGE_PARTS,
            Some(Field::Armor) => &[Meaning::ARMOR],
            Some(Field::Bonus) => &[&Meaning::Bonuses],
            _ => &[],
        };
        // The column that holds a value in another form, such as a rate or a pair, clashes with its meaning.
        let holds_it = |heading: &&Heading| heading.meaning.as_ref().is_some_and(|own| own.clashes_with(meaning));
        let filled = stand_ins.iter().find(|stand_in| !self.grid.cell_for(row, stand_in).is_empty());
        self.grid.headings.iter().find(holds_it).or_else(|| self.grid.heading(filled?))
    }
}
