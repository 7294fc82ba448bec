//! The preset that a sheet's titles suggest, and the columns that an import adopts for it.

use duelab_duel::Field;
use duelab_input::{Problem, excerpt, fold};

use super::PresetName;
use super::roles::{self, Role};
use crate::cell::is_blank;
use crate::grid::{Grid, Heading};
use crate::mapping::Choices;
use crate::meaning::Meaning;
use crate::own_stats::is_own_number;
use crate::{SheetCode, words};

#[derive(Clone, Copy, Default)]
pub(crate) struct Suggestion {
    pub preset: Option<PresetName>,
    /// Whether the plain fight can't do, so that the import writes a formula.
    pub needs_formula: bool,
}

impl Suggestion {
    pub fn of(grid: &Grid, choices: &Choices) -> Self {
        let preset = suggested_preset(grid);
        // Someone who has said what the defence means is asking for the plain fight.
        let is_open = |role: &Role| {
            let is_plain = |title: &str| {
                choices
                    .get(title)
                    .is_some_and(|meaning| !meaning.as_ref().is_some_and(|name| name.starts_with("stats.")))
            };
            titled(grid, role).is_some_and(|heading| !is_plain(&heading.title))
        };
        let is_beyond_plain_fight = match preset {
            Some(PresetName::Jrpg | PresetName::Monsters) => is_open(&roles::DEFENCE),
            Some(PresetName::Wargame) => is_open(&roles::TOUGHNESS),
            _ => false,
        };
        Self { preset, needs_formula: is_beyond_plain_fight || !grid.has_damage() }
    }

    /// A preset takes every unread column that the user has not spoken of, and the simplest formula only those that it
    /// reads. The note lists them.
    pub fn adopt_columns(self, grid: &mut Grid, choices: &Choices) -> Option<Problem> {
        let has_attack = titled(grid, &roles::ATTACK).is_some();
        let is_wanted = |heading: &Heading| {
            let has_role = [roles::ATTACK, roles::DEFENCE].iter().any(|role| plays(grid, heading, role));
            choices.get(&heading.title).is_none() && (self.preset.is_some() || (has_attack && has_role))
        };
        let mut columns = grid.unread_columns();
        columns.retain(|column| self.needs_formula && is_wanted(&grid.headings[column.index]));
        // The growth of an adopted stat is known as such only once that stat is read.
        let (growths, mut columns): (Vec<_>, Vec<_>) =
            columns.into_iter().partition(|column| grid.grown_by(&grid.headings[column.index]).is_some());
        for column in &columns {
            grid.read_as_own(column.index, &column.name);
        }
        grid.read_growth(|heading| choices.get(&heading.title).is_none());
        for column in growths {
            if grid.headings[column.index].meaning.is_none() {
                grid.read_as_own(column.index, &column.name);
                columns.push(column);
            }
        }
        let names: Vec<String> = columns.iter().map(|column| excerpt(&column.name)).collect();
        let names: Vec<&str> = names.iter().map(String::as_str).collect();
        (!names.is_empty()).then(|| Problem::new(SheetCode::ProposedStats).with("names", names.as_slice()))
    }
}

/// Only in the profile of a wargame does a bare "W" hold the hit points, and "Points" the cost.
pub(crate) fn wargame_columns(grid: &Grid) -> Vec<(usize, &'static Meaning)> {
    let column = |(role, meaning): (Role, &'static Meaning)| {
        let index = grid.headings.iter().position(|heading| plays(grid, heading, &role))?;
        (suggested_preset(grid) == Some(PresetName::Wargame)).then_some((index, meaning))
    };
    [(roles::WOUNDS, Meaning::HP), (roles::POINTS, Meaning::COST)].into_iter().filter_map(column).collect()
}

/// Whether a column holds numbers, under a title of a role.
fn plays(grid: &Grid, heading: &Heading, role: &Role) -> bool {
    let is_number = |cell: &str| is_blank(cell) || is_own_number(cell);
    role.rank_of(&heading.label).is_some() && (heading.field().is_some() || grid.cells(heading.column).all(is_number))
}

fn titled<'a>(grid: &'a Grid, role: &Role) -> Option<&'a Heading> {
    grid.headings.iter().find(|heading| plays(grid, heading, role))
}

fn suggested_preset(grid: &Grid) -> Option<PresetName> {
    let has_all = |roles: &[Role]| roles.iter().all(|role| titled(grid, role).is_some());
    let reads = |field: Field| grid.headings.iter().any(|heading| heading.field() == Some(field));
    let mut armor_types = grid.headings.iter().flat_map(Heading::armor_types);
    if has_all(&[roles::ATTACK, roles::DEFENCE, roles::SPECIAL_ATTACK, roles::SPECIAL_DEFENCE]) {
        Some(PresetName::Monsters)
    } else if has_all(&[roles::SKILL, roles::TOUGHNESS, roles::SAVE]) {
        Some(PresetName::Wargame)
    } else if reads(Field::Ac) && (reads(Field::ToHit) || grid.has(&Meaning::Dice)) {
        Some(PresetName::D20)
    } else if has_all(&[roles::ATTACK, roles::DEFENCE, roles::AGILITY])
        && !reads(Field::Range)
        && !reads(Field::Cooldown)
    {
        // Ranges and cooldowns are those of a game in real time, whose titles may be much the same.
        Some(PresetName::Jrpg)
    } else if grid.has(Meaning::ARMOR) && armor_types.any(|kind| words::mentions(&fold(kind), words::MAGIC_DAMAGE)) {
        Some(PresetName::Moba)
    } else {
        None
    }
}
