//! Names that a game's table gives to several of its units.

use std::collections::{HashMap, HashSet};

use duelab_duel::Class;
use duelab_input::excerpt;

use super::Reader;
use crate::SheetCode;
use crate::cell::quoting;
use crate::meaning::Meaning;

impl Reader<'_> {
    /// The second `Scout` of a long roster is `Scout (2)`. In a short one it is a slip, which is refused later.
    pub(super) fn number_repeated_names(&mut self, classes: &mut [Class]) {
        let grid = self.grid;
        let Some(heading) = grid.heading(&Meaning::Name).filter(|_| grid.is_long()) else { return };
        let typed: HashSet<&str> = grid.cells(heading.column).collect();
        let mut last_numbers: HashMap<&str, usize> = HashMap::new();
        for (class, &row) in classes.iter_mut().zip(&grid.rows) {
            let name = grid.cell(row, heading.column);
            let number = last_numbers.entry(name).or_default();
            *number += 1;
            if *number == 1 || name.is_empty() {
                continue;
            }
            while typed.contains(format!("{name} ({number})").as_str()) {
                *number += 1;
            }
            class.name = format!("{name} ({number})");
            self.note(quoting(SheetCode::RepeatedName, name).with("name", excerpt(&class.name).as_str()), row, heading);
        }
    }
}
