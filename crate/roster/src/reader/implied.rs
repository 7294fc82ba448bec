//! What a sheet takes for granted when it has armours but no damage types, or bonuses but no tags.

use duelab_duel::{Class, Field};
use duelab_input::{Problem, excerpt, fold};

use super::Reader;
use crate::SheetCode;
use crate::grid::Heading;
use crate::meaning::Meaning;
use crate::spelling::spaced_stems;
use crate::words::{self, Words, mentions};

/// A shorter range is the reach of a hand weapon.
const SHORTEST_SHOT: f64 = 2.0;

impl<'a> Reader<'a> {
    /// With a melee armour and a pierce armour, those who shoot meet the second, and the others meet the first.
    pub(super) fn imply_damage_types(&mut self, classes: &mut [Class]) {
        let Some((melee, heading)) = self.armor_type_among(words::MELEE_DAMAGE) else { return };
        let Some((ranged, _)) = self.armor_type_among(words::RANGED_DAMAGE) else { return };
        if self.grid.has(&Meaning::DamageType) {
            return;
        }
        for class in classes {
            let shoots = class.range.is_some_and(|range| range >= SHORTEST_SHOT);
            class.damage_type = Some(if shoots { ranged } else { melee }.into());
        }
        let note = Problem::new(SheetCode::ImpliedDamageTypes).with("melee", melee).with("ranged", ranged);
        self.note(note.with("range", SHORTEST_SHOT), self.grid.header, heading);
    }

    fn armor_type_among(&self, list: Words) -> Option<(&'a str, &'a Heading)> {
        self.grid.headings.iter().filter(|heading| !heading.is_literal()).find_map(|heading| {
            let kind = heading.armor_types().iter().find(|kind| mentions(&fold(kind), list))?;
            Some((kind.as_str(), heading))
        })
    }

    /// Without a column of tags, a bonus against `pikes` is against the classes that have `Pike` in their name.
    pub(super) fn imply_tags(&mut self, classes: &mut [Class]) {
        let grid = self.grid;
        let keys = self.bonus_keys.in_words().iter();
        let keys: Vec<(String, String)> = keys.map(|key| (key.text.clone(), spaced_stems(&key.text))).collect();
        let Some(heading) = grid.headings.iter().find(|heading| heading.field() == Some(Field::Bonus)) else { return };
        if keys.is_empty() || grid.has(&Meaning::Tags) {
            return;
        }
        for class in classes {
            let name = spaced_stems(&class.name);
            let in_name = keys.iter().filter(|(_, stems)| !stems.trim().is_empty() && name.contains(stems));
            let tags: Vec<String> = in_name.map(|(tag, _)| tag.clone()).collect();
            let Some(first) = tags.first() else { continue };
            let note = Problem::new(SheetCode::ImpliedTags).with("name", excerpt(&class.name).as_str());
            self.note(note.with("tag", excerpt(first).as_str()), grid.header, heading);
            class.tags = Some(tags);
        }
    }
}
