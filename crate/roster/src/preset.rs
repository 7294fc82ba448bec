//! The usual rules of a genre, written out as text in a roster's own names, for its designer to change.

mod charts;
mod formulas;
mod length;
mod roles;
mod suggestion;
mod vocabulary;

use duelab_duel::{Class, RulesInput};
use duelab_input::{Problems, choice, output};

pub(crate) use self::length::rows_for_formula;
pub(crate) use self::suggestion::{Suggestion, wargame_columns};
use self::vocabulary::{MissingStats, Vocabulary};
use crate::adopt::SpareColumn;
use crate::limits::check_class_count;
use crate::{Sheet, SheetColumn};

choice! {
    pub enum PresetName { Jrpg "jrpg", D20 "d20", Moba "moba", Monsters "monsters", Wargame "wargame", }
}

output! {
    pub struct AppliedPreset {
        pub classes: Vec<Class>,
        pub rules: RulesInput,
        #[serde(skip_serializing_if = "Option::is_none")]
        pub sheet: Option<Sheet>,
    }
}

/// Fills in the formula, the initiative, the charts and enough rows. The unread columns that the preset needs become
/// stats, and a stat that is missing gets a plain default.
pub fn apply_preset(
    preset: PresetName,
    mut classes: Vec<Class>,
    mut rules: RulesInput,
    mut sheet: Option<Sheet>,
) -> Result<AppliedPreset, Problems> {
    check_class_count(classes.len())?;
    let spare = sheet.as_ref().map(|sheet| SpareColumn::all(&classes, sheet)).transpose()?.unwrap_or_default();
    let columns = sheet.as_ref().map_or(&[][..], |sheet| &sheet.columns);
    let mut vocabulary = Vocabulary::new(&mut classes, columns, &spare, MissingStats::GiveDefault);
    formulas::write(Some(preset), &mut vocabulary, &mut rules);
    let adopted = vocabulary.adopted;
    if let Some(sheet) = &mut sheet {
        adopted.iter().for_each(|column| column.mark_in(sheet));
    }
    let rows = rules.rows.or(RulesInput::FALLBACK.rows).unwrap_or_default();
    rules.rows = Some(rows_for_formula(&classes, &rules, &mut Vec::new()).max(rows));
    Ok(AppliedPreset { classes, rules, sheet })
}

/// For an import, which adds no stat that its sheet lacks. Without a preset, the formula is the simplest that fits.
pub(crate) fn write_for_import(
    preset: Option<PresetName>,
    classes: &mut [Class],
    columns: &[SheetColumn],
    rules: &mut RulesInput,
) {
    formulas::write(preset, &mut Vocabulary::new(classes, columns, &[], MissingStats::WriteInFormula), rules);
}
