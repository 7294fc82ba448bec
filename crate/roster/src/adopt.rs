//! The unread columns of a sheet that is already imported, as own stats of its classes.

use duelab_duel::{Class, Field, Stat, StatValue};
use duelab_input::{Path, Problems, output, unknown};

use crate::grid::Grid;
use crate::limits::check_class_count;
use crate::meaning::Meaning;
use crate::own_stats::{UnreadColumn, own_stat, set_own_stat};
use crate::predecessors::predecessors;
use crate::reader::Reader;
use crate::{Sheet, SheetCode};

output! {
    /// A column that is not read, and the name that a formula uses for it.
    pub struct UnreadStat {
        pub title: String,
        pub name: String,
    }
}

output! {
    pub struct AdoptedStats {
        pub classes: Vec<Class>,
        pub sheet: Sheet,
    }
}

pub fn unread_stats(sheet: &Sheet) -> Result<Vec<UnreadStat>, Problems> {
    let grid = Grid::restore(sheet)?;
    let describe = |UnreadColumn { index, name }| UnreadStat { title: grid.headings[index].title.clone(), name };
    Ok(grid.unread_columns().into_iter().map(describe).collect())
}

/// Makes the unread columns of these names, in any case, stats of every class. One that already is stays as it is.
pub fn adopt_stats(mut classes: Vec<Class>, mut sheet: Sheet, names: &[String]) -> Result<AdoptedStats, Problems> {
    let spare = SpareColumn::all(&classes, &sheet)?;
    let mut problems = Problems::default();
    for (index, name) in names.iter().enumerate() {
        let meaning = Stat::keyed(Field::Own, name).name().to_lowercase();
        let mut meanings = sheet.columns.iter().filter_map(|column| column.field.as_ref());
        let is_adopted = meanings.any(|field| field.to_lowercase() == meaning);
        match spare.iter().find(|column| column.name.to_lowercase() == name.to_lowercase()) {
            Some(column) => {
                column.give_to(&mut classes);
                column.mark_in(&mut sheet);
            }
            None if is_adopted => {}
            None => {
                let known: Vec<&str> = spare.iter().map(|column| column.name.as_str()).collect();
                problems.add(unknown(SheetCode::UnknownTitle, name, &known).at(&Path::Root.key("names").index(index)));
            }
        }
    }
    problems.or(AdoptedStats { classes, sheet })
}

/// An unread column, with what it would give each class.
pub(crate) struct SpareColumn {
    title: String,
    pub name: String,
    pub holds_words: bool,
    values: Vec<StatValue>,
}

impl SpareColumn {
    /// A class has the values of the row that an export would write it in. One that was added has blanks.
    pub fn all(classes: &[Class], sheet: &Sheet) -> Result<Vec<Self>, Problems> {
        check_class_count(classes.len())?;
        let mut grid = Grid::restore(sheet)?;
        let unread = grid.unread_columns();
        for column in &unread {
            grid.read_as_own(column.index, &column.name);
        }
        let old_classes = Reader::new(&grid).classes();
        let rows = predecessors(&old_classes, classes);
        let spare = |UnreadColumn { index, name }| {
            let heading = &grid.headings[index];
            let holds_words = matches!(heading.meaning, Some(Meaning::Word(_)));
            let blank = if holds_words { StatValue::Word(String::new()) } else { StatValue::Number(0.0) };
            let value =
                |row: &Option<usize>| row.and_then(|row| own_stat(&old_classes[row], &name)).unwrap_or(&blank).clone();
            Self { title: heading.title.clone(), holds_words, values: rows.iter().map(value).collect(), name }
        };
        Ok(unread.into_iter().map(spare).collect())
    }

    pub fn give_to(&self, classes: &mut [Class]) {
        for (class, value) in classes.iter_mut().zip(&self.values) {
            set_own_stat(class, &self.name, value.clone());
        }
    }

    pub fn mark_in(&self, sheet: &mut Sheet) {
        if let Some(column) = sheet.columns.iter_mut().find(|column| column.title == self.title) {
            column.field = Some(Stat::keyed(Field::Own, &self.name).name());
        }
    }
}
