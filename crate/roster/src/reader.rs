//! The rows of a mapped sheet, as classes.

use duelab_duel::{Armor, Class, Field, Stat};
use duelab_input::{Decimal, Map, Path, Problem, Problems, Read, Value, fold};

use crate::SheetCode;
use crate::damage::{Damage, is_damage_range};
use crate::grid::{Grid, Heading, quoting};
use crate::meaning::Meaning;
use crate::notation::{Notation, is_blank};
use crate::title::{among, stem};

pub(crate) const TAG_SEPARATORS: [char; 5] = [',', ';', '|', '/', '\n'];
const MOST_TAGS: usize = 64;
/// The columns that make up a class's damage.
pub(crate) const BLOWS: [&Meaning; 4] = [Meaning::DAMAGE, &Meaning::Dice, &Meaning::MinDamage, &Meaning::MaxDamage];

/// Tags with separators between them, or a JSON list for those that hold a separator.
pub(crate) fn split_tags(cell: &str) -> Result<Vec<String>, Problem> {
    let listed = Value::parse(cell).ok().and_then(|list| Vec::from_value(&list, &Path::Root).ok());
    let tags = listed.unwrap_or_else(|| {
        let tags = cell.split(TAG_SEPARATORS).map(str::trim).filter(|tag| !tag.is_empty());
        tags.take(MOST_TAGS + 1).map(String::from).collect()
    });
    if tags.len() > MOST_TAGS { Err(Problem::new(SheetCode::TooManyTags).with("max", MOST_TAGS)) } else { Ok(tags) }
}

/// Every damage type that one of the classes deals.
pub(crate) fn dealt_types(classes: &[Class]) -> Vec<String> {
    let mut kinds: Vec<String> = Vec::new();
    for class in classes {
        let own = class.abilities().iter().take(64).filter_map(|ability| ability.damage_type.as_deref());
        for kind in own.chain([class.damage_type()]) {
            if !kinds.iter().any(|known| known == kind) {
                kinds.push(kind.into());
            }
        }
    }
    kinds
}

/// An empty cell plainly means no heal or no bonus, but not a speed of 5.
fn default_note(meaning: &Meaning) -> Option<Problem> {
    let field = meaning.field().filter(|field| matches!(field, Field::Speed | Field::Cooldown | Field::HitChance))?;
    Some(Problem::new(SheetCode::DefaultUsed).with("value", field.fallback()?))
}

/// One for each of the grid's headings.
pub(crate) fn notations(grid: &Grid) -> Vec<Notation> {
    let mut cells = Vec::new();
    for heading in grid.headings.iter().filter(|heading| heading.meaning.as_ref().and_then(Meaning::field).is_some()) {
        cells.extend(grid.cells(heading.column));
    }
    let decimal = Decimal::shown_by(cells.iter().copied());
    grid.headings.iter().map(|heading| Notation::of(grid, heading, decimal)).collect()
}

/// Reading goes on past a bad cell, so that all of them are reported together.
pub(crate) struct Reader<'a> {
    pub grid: &'a Grid,
    pub notations: Vec<Notation>,
    pub problems: Problems,
    pub notes: Vec<Problem>,
}

impl<'a> Reader<'a> {
    pub fn new(grid: &'a Grid) -> Self {
        Self { grid, notations: notations(grid), problems: Problems::default(), notes: Vec::new() }
    }

    /// Keeps one note of a kind for each column: the first cell stands for the others.
    pub fn note(&mut self, note: Problem, row: usize, heading: &Heading) {
        let note = self.grid.place(note, row, heading);
        let title = note.values.get("title");
        if !self.notes.iter().any(|known| known.code == note.code && known.values.get("title") == title) {
            self.notes.push(note);
        }
    }

    fn refuse(&mut self, problem: Problem, row: usize, meaning: &Meaning) {
        if let Some(heading) = self.grid.heading(meaning) {
            // Two rows may have a problem at the same path within their abilities, and `add` would keep one.
            self.problems.0.push(self.grid.place(problem, row, heading));
        }
    }

    pub fn classes(&mut self) -> Vec<Class> {
        let mut classes: Vec<Class> = self.grid.rows.iter().map(|&row| self.class(row)).collect();
        let dealt = dealt_types(&classes);
        for (class, &row) in classes.iter_mut().zip(&self.grid.rows) {
            self.spread_armor(class, row, &dealt);
        }
        classes
    }

    /// The names of the classes whose dice stand for a range.
    pub fn ranges(&self, classes: &[Class]) -> Vec<String> {
        let is_range = |row: usize| {
            let cell = |meaning| self.grid.cell_for(row, meaning);
            let has_ends = !is_blank(cell(&Meaning::MinDamage)) && !is_blank(cell(&Meaning::MaxDamage));
            has_ends || BLOWS.into_iter().map(cell).any(is_damage_range)
        };
        let ranged = classes.iter().zip(&self.grid.rows).filter(|&(class, &row)| class.dice.is_some() && is_range(row));
        ranged.map(|(class, _)| class.name.clone()).collect()
    }

    fn class(&mut self, row: usize) -> Class {
        let grid = self.grid;
        let mut class = Class { name: grid.cell_for(row, &Meaning::Name).into(), hp: 1.0, ..Class::default() };
        let mut blows = [const { None }; 4];
        for (index, heading) in grid.headings.iter().enumerate() {
            let cell = grid.cell(row, heading.column);
            let mut notes = Vec::new();
            let Some(meaning) = &heading.meaning else { continue };
            let read = match BLOWS.iter().position(|blow| *blow == meaning) {
                _ if is_blank(cell) && meaning == Meaning::HP => Err(Problem::new(SheetCode::EmptyCell)),
                _ if is_blank(cell) => {
                    // A dash says that there is no damage, but "n/a" may mean that it is not known.
                    let is_unknown = meaning == Meaning::DAMAGE && cell.contains(char::is_alphabetic);
                    notes.extend(is_unknown.then(|| Problem::new(SheetCode::DefaultUsed).with("value", 0.0)));
                    notes.extend(default_note(meaning).filter(|_| !heading.is_literal()));
                    Ok(())
                }
                Some(blow) => {
                    Damage::from_cell(cell, &self.notations[index], &mut notes).map(|read| blows[blow] = Some(read))
                }
                None => self.fill(&mut class, meaning, cell, &self.notations[index], &mut notes),
            };
            notes.into_iter().for_each(|note| self.note(note, row, heading));
            read.unwrap_or_else(|problem| self.refuse(problem, row, meaning));
        }
        // A dash says that a class deals no damage, whereas an empty cell may be an oversight.
        if BLOWS.iter().all(|blow| grid.cell_for(row, blow).is_empty()) {
            let first = BLOWS.into_iter().find(|blow| grid.heading(blow).is_some());
            self.refuse(Problem::new(SheetCode::EmptyCell), row, first.unwrap_or(Meaning::DAMAGE));
        }
        Damage { damage: class.damage, dice: class.dice } = self.join_blows(blows, row);
        class
    }

    fn fill(
        &self,
        class: &mut Class,
        meaning: &Meaning,
        cell: &str,
        notation: &Notation,
        notes: &mut Vec<Problem>,
    ) -> Result<(), Problem> {
        match meaning {
            // A single armour waits for `spread_armor`, which needs every class's damage type.
            _ if meaning == Meaning::ARMOR => _ = notation.read(cell, notes)?,
            Meaning::Stat(stat) => stat.set(class, notation.read(cell, notes)?, &[]),
            Meaning::AttackRate => class.cooldown = Some(notation.read(cell, notes)?),
            Meaning::DamageType => class.damage_type = Some(self.as_keyed(Field::Armor, cell)),
            Meaning::Tags => {
                class.tags = Some(split_tags(cell)?.iter().map(|tag| self.as_keyed(Field::Bonus, tag)).collect());
            }
            Meaning::Kites => {
                let word = fold(cell);
                let is_yes = among("yes y true 1 x oui o vrai", &word) || among("✓ ✔ ✅", cell);
                if !is_yes && !among("no n false 0 non faux", &word) {
                    return Err(quoting(Problem::new(SheetCode::BadYesNo), cell));
                }
                class.kites = Some(is_yes);
            }
            Meaning::Abilities => {
                let list = Value::parse(cell).map_err(|_| quoting(Problem::new(SheetCode::BadAbilities), cell))?;
                let abilities = Vec::from_value(&list, &Path::Root.key("abilities"));
                class.abilities = Some(abilities.map_err(|mut problems| problems.0.swap_remove(0))?);
            }
            _ => {}
        }
        Ok(())
    }

    /// A damage type or a tag, spelt as the armour or the bonus that is about it.
    fn as_keyed(&self, field: Field, word: &str) -> String {
        let wanted = stem(word);
        let mut spelling = word;
        for heading in &self.grid.headings {
            match heading.meaning.as_ref().and_then(|meaning| meaning.key(field)) {
                Some(key) if key == word => return word.into(),
                Some(key) if !heading.is_literal() && stem(key) == wanted => spelling = key,
                _ => {}
            }
        }
        spelling.into()
    }

    /// A least and a most make a range, and come before a damage column. Dice add to either.
    fn join_blows(&mut self, [damage, dice, low, high]: [Option<Damage>; 4], row: usize) -> Damage {
        let unused = match (&damage, &low, &high) {
            (Some(_), Some(_), Some(_)) => Some(Meaning::DAMAGE),
            (Some(_), Some(_), None) => Some(&Meaning::MinDamage),
            (Some(_), None, Some(_)) => Some(&Meaning::MaxDamage),
            _ => None,
        };
        if let Some(heading) = unused.and_then(|meaning| self.grid.heading(meaning)) {
            self.note(Problem::new(SheetCode::UnusedDamage), row, heading);
        }
        let mut sum = match (low, high) {
            (Some(low), Some(high)) if low.dice.is_some() || high.dice.is_some() => {
                self.refuse(Problem::new(SheetCode::DiceTwice), row, &Meaning::MaxDamage);
                Damage::default()
            }
            (Some(low), Some(high)) => Damage::between(low.damage, high.damage).unwrap_or_else(|problem| {
                self.refuse(problem, row, &Meaning::MaxDamage);
                Damage::default()
            }),
            (low, high) => damage.or(low).or(high).unwrap_or_default(),
        };
        if let Some(extra) = dice {
            if sum.dice.is_some() && extra.dice.is_some() {
                self.refuse(Problem::new(SheetCode::DiceTwice), row, &Meaning::Dice);
            }
            sum = Damage { damage: sum.damage + extra.damage, dice: extra.dice.or(sum.dice) };
        }
        sum
    }

    /// Beside `Magic resistance`, a plain `Armor` is for the damage types that have no column of their own.
    fn spread_armor(&self, class: &mut Class, row: usize, dealt: &[String]) {
        let grid = self.grid;
        let Some(index) = grid.headings.iter().position(|heading| heading.is(Meaning::ARMOR)) else { return };
        let cell = grid.cell(row, grid.headings[index].column);
        let Ok(armor) = self.notations[index].read(cell, &mut Vec::new()) else { return };
        let is_keyed =
            |heading: &&Heading| heading.meaning.as_ref().is_some_and(|meaning| meaning.key(Field::Armor).is_some());
        if class.armor.is_none() && grid.headings.iter().filter(is_keyed).all(Heading::is_literal) {
            class.armor = Some(Armor::All(armor));
            return;
        }
        class.armor.get_or_insert(Armor::ByType(Map::default()));
        for stat in dealt.iter().map(|kind| Stat::keyed(Field::Armor, kind)) {
            if grid.heading(&Meaning::Stat(stat.clone())).is_none() {
                stat.set(class, armor, &[]);
            }
        }
    }
}
