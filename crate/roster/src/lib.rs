//! A designer's spreadsheet as classes and proposed rules, and back.
//!
//! ```
//! use duelab_roster::{ReadOptions, read_roster, write_roster};
//!
//! let text = "Nom;PV;Dégâts;Portée;Auteur\nMage;40;2d6+3;1,5 m;Zoé\n";
//! let mut import = read_roster(text, &ReadOptions::default()).unwrap();
//! assert_eq!(import.classes[0].range, Some(1.5));
//!
//! import.classes[0].range = Some(2.5);
//! let written = write_roster(&import.classes, Some(&import.sheet)).unwrap();
//! assert_eq!(written, "Nom;PV;Dégâts;Portée;Auteur\nMage;40;2d6+3;2,5 m;Zoé\n");
//! ```

mod adopt;
mod bonus_list;
mod cell;
mod changed;
mod clean;
mod code;
mod compound;
mod damage;
mod grid;
mod growth;
mod import;
mod json;
mod keys;
mod limits;
mod mapping;
mod meaning;
mod notation;
mod own_stats;
mod predecessors;
mod preset;
mod propose;
mod reader;
mod reading;
mod sheet;
mod spelling;
mod title;
mod unread;
mod words;
mod write;

pub use adopt::{AdoptedStats, UnreadStat, adopt_stats, unread_stats};
pub use changed::{ChangedCell, changed_cells};
pub use code::SheetCode;
pub use damage::{Damage, DamageRange, is_damage_range, read_damage};
pub use import::{read_columns, read_roster, read_roster_with_ranges};
pub use meaning::MEANINGS;
pub use preset::{AppliedPreset, PresetName, apply_preset};
pub use sheet::{Column, Import, ImportWithRanges, ReadOptions, Sheet, SheetColumn};
pub use unread::{SheetCells, sheet_cells};
pub use write::{extension_of, write_roster};
