use duelab_duel::{Class, RulesInput};
use duelab_roster::{
    AdoptedStats, AppliedPreset, ChangedCell, Column, Damage, ImportWithRanges, MEANINGS, PresetName, ReadOptions,
    Sheet, SheetCells, UnreadStat,
};

use super::CommonModule;
use crate::boundary::{Answer, Module, Nothing, Offer, request, response};

/// A designer's sheet, in and out.
pub struct RosterModule;

impl Module for RosterModule {
    fn offer(offer: &mut impl Offer) {
        CommonModule::offer(offer);
        offer.call("readRoster", read_roster);
        offer.call("readColumns", read_columns);
        offer.call("changedCells", changed_cells);
        offer.call("readDamage", read_damage);
        offer.call("meanings", meanings);
        offer.call("writeRoster", write_roster);
        offer.call("extensionOf", extension_of);
        offer.call("sheetCells", sheet_cells);
        offer.call("unreadStats", unread_stats);
        offer.call("adoptStats", adopt_stats);
        offer.call("applyPreset", apply_preset);
    }
}

request! {
    struct ReadSheetRequest { text: String, options: Option<ReadOptions> }
}

fn read_roster(ReadSheetRequest { text, options }: ReadSheetRequest) -> Answer<ImportWithRanges> {
    duelab_roster::read_roster_with_ranges(&text, &options.unwrap_or_default())
}

fn read_columns(ReadSheetRequest { text, options }: ReadSheetRequest) -> Answer<Vec<Column>> {
    duelab_roster::read_columns(&text, &options.unwrap_or_default())
}

response! {
    struct TypedDamage {
        blow: Damage,
        /// Whether it was typed as a range, such as `8-12`.
        is_range: bool,
    }
}

fn read_damage(cell: String) -> Answer<TypedDamage> {
    Ok(TypedDamage { blow: duelab_roster::read_damage(&cell)?, is_range: duelab_roster::is_damage_range(&cell) })
}

request! {
    struct ChangedCellsRequest { classes: Vec<Class>, sheet: Sheet }
}

fn changed_cells(ChangedCellsRequest { classes, sheet }: ChangedCellsRequest) -> Answer<Vec<ChangedCell>> {
    duelab_roster::changed_cells(&classes, &sheet)
}

fn meanings(_: Nothing) -> Answer<Vec<&'static str>> {
    Ok(MEANINGS.to_vec())
}

request! {
    struct WriteRosterRequest { classes: Vec<Class>, sheet: Option<Sheet> }
}

fn write_roster(WriteRosterRequest { classes, sheet }: WriteRosterRequest) -> Answer<String> {
    duelab_roster::write_roster(&classes, sheet.as_ref())
}

fn extension_of(text: String) -> Answer<&'static str> {
    Ok(duelab_roster::extension_of(&text))
}

fn sheet_cells(WriteRosterRequest { classes, sheet }: WriteRosterRequest) -> Answer<SheetCells> {
    duelab_roster::sheet_cells(&classes, sheet.as_ref())
}

request! {
    struct UnreadStatsRequest { sheet: Sheet }
}

fn unread_stats(UnreadStatsRequest { sheet }: UnreadStatsRequest) -> Answer<Vec<UnreadStat>> {
    duelab_roster::unread_stats(&sheet)
}

request! {
    struct AdoptStatsRequest { classes: Vec<Class>, sheet: Sheet, names: Vec<String> }
}

fn adopt_stats(AdoptStatsRequest { classes, sheet, names }: AdoptStatsRequest) -> Answer<AdoptedStats> {
    duelab_roster::adopt_stats(classes, sheet, &names)
}

request! {
    struct ApplyPresetRequest { preset: PresetName, classes: Vec<Class>, rules: Option<RulesInput>, sheet: Option<Sheet> }
}

fn apply_preset(ApplyPresetRequest { preset, classes, rules, sheet }: ApplyPresetRequest) -> Answer<AppliedPreset> {
    duelab_roster::apply_preset(preset, classes, rules.unwrap_or_default(), sheet)
}
