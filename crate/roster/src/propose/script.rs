//! The formula and the order of turns that an import proposes, each with a note that says so.

use duelab_duel::{Class, Field, RulesInput};
use duelab_input::{Problem, excerpt, fold};

use crate::grid::Grid;
use crate::meaning::Meaning;
use crate::preset::{Suggestion, rows_for_formula, write_for_import};
use crate::{SheetCode, words};

/// The notes on plain fights that no longer hold under a formula.
const OUTDATED: [SheetCode; 7] = [
    SheetCode::ProposedRows,
    SheetCode::ProposedUsualRows,
    SheetCode::ProposedMostRows,
    SheetCode::ProposedFlatArmor,
    SheetCode::ProposedPercentArmor,
    SheetCode::ProposedDiminishingArmor,
    SheetCode::ProposedMobaArmor,
];

/// Adds to the rules that were proposed for plain fights, and to their notes.
pub(crate) fn propose_script(
    grid: &Grid,
    suggestion: Suggestion,
    classes: &mut [Class],
    rules: &mut RulesInput,
    notes: &mut Vec<Problem>,
) {
    if let Some(preset) = suggestion.preset {
        notes.push(Problem::new(SheetCode::ProposedPreset).with("preset", preset.word()));
    }
    let has_preset = suggestion.needs_formula && suggestion.preset.is_some();
    if let Some(title) = title_of_quickness(grid, classes).filter(|_| !has_preset) {
        rules.initiative = Some("a.speed".into());
        notes.push(Problem::new(SheetCode::ProposedInitiative).with("title", excerpt(title).as_str()));
    }
    if suggestion.needs_formula {
        write_for_import(suggestion.preset, classes, &grid.sheet_columns(), rules);
        notes.retain(|note| !OUTDATED.iter().any(|&code| note.is(code)));
        notes.push(Problem::new(SheetCode::ProposedFormula).with("formula", rules.formula.as_deref().unwrap_or("")));
        rules.rows = Some(rows_for_formula(classes, rules, notes));
    }
}

/// Without ranges nobody walks, so speeds that differ can only say who acts first. A "Move speed" does not.
fn title_of_quickness<'a>(grid: &'a Grid, classes: &[Class]) -> Option<&'a str> {
    let heading = grid.heading(&Meaning::Stat(Field::Speed.into()))?;
    let has_ranges = classes.iter().flat_map(Class::actions).any(|action| action.range.is_some());
    let speeds_differ = classes.iter().any(|class| class.speed != classes[0].speed);
    let has_units = grid.cells(heading.column).any(|cell| words::mentions(&fold(cell), words::LENGTHS));
    let is_quickness = words::QUICKNESS.contains(&fold(&heading.label).as_str()) && !has_units;
    (is_quickness && speeds_differ && !has_ranges).then_some(&heading.title)
}
