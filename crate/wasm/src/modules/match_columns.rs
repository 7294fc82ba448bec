//! Matches cross in typed arrays, with each name once: a million objects would take seconds.

use duelab_rating::MatchColumns;
use js_sys::{Float64Array, Int32Array, Uint8Array, Uint32Array};
use serde::{Deserialize, Serialize};
use serde_wasm_bindgen::preserve;

/// The fields are those of [`MatchColumns`].
#[derive(Serialize, Deserialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct MatchArrays {
    names: Vec<String>,
    dates: Vec<String>,
    skills: Vec<String>,
    classes: Vec<String>,
    #[serde(with = "preserve")]
    #[cfg_attr(feature = "types", ts(type = "Uint32Array"))]
    side_counts: Uint32Array,
    #[serde(with = "preserve")]
    #[cfg_attr(feature = "types", ts(type = "Uint32Array"))]
    side_sizes: Uint32Array,
    #[serde(with = "preserve")]
    #[cfg_attr(feature = "types", ts(type = "Uint32Array"))]
    players: Uint32Array,
    #[serde(with = "preserve")]
    #[cfg_attr(feature = "types", ts(type = "Uint8Array"))]
    is_ranked: Uint8Array,
    #[serde(with = "preserve")]
    #[cfg_attr(feature = "types", ts(type = "Float64Array"))]
    results: Float64Array,
    #[serde(with = "preserve")]
    #[cfg_attr(feature = "types", ts(type = "Int32Array"))]
    date: Int32Array,
    #[serde(with = "preserve")]
    #[cfg_attr(feature = "types", ts(type = "Int32Array"))]
    skill: Int32Array,
    #[serde(with = "preserve")]
    #[cfg_attr(feature = "types", ts(type = "Int32Array"))]
    class_a: Int32Array,
    #[serde(with = "preserve")]
    #[cfg_attr(feature = "types", ts(type = "Int32Array"))]
    class_b: Int32Array,
    #[serde(with = "preserve")]
    #[cfg_attr(feature = "types", ts(type = "Uint8Array"))]
    neutral: Uint8Array,
}

impl From<MatchColumns> for MatchArrays {
    fn from(columns: MatchColumns) -> Self {
        Self {
            names: columns.names,
            dates: columns.dates,
            skills: columns.skills,
            classes: columns.classes,
            side_counts: columns.side_counts.as_slice().into(),
            side_sizes: columns.side_sizes.as_slice().into(),
            players: columns.players.as_slice().into(),
            is_ranked: columns.is_ranked.as_slice().into(),
            results: columns.results.as_slice().into(),
            date: columns.date.as_slice().into(),
            skill: columns.skill.as_slice().into(),
            class_a: columns.class_a.as_slice().into(),
            class_b: columns.class_b.as_slice().into(),
            neutral: columns.neutral.as_slice().into(),
        }
    }
}

impl From<MatchArrays> for MatchColumns {
    fn from(arrays: MatchArrays) -> Self {
        Self {
            names: arrays.names,
            dates: arrays.dates,
            skills: arrays.skills,
            classes: arrays.classes,
            side_counts: arrays.side_counts.to_vec(),
            side_sizes: arrays.side_sizes.to_vec(),
            players: arrays.players.to_vec(),
            is_ranked: arrays.is_ranked.to_vec(),
            results: arrays.results.to_vec(),
            date: arrays.date.to_vec(),
            skill: arrays.skill.to_vec(),
            class_a: arrays.class_a.to_vec(),
            class_b: arrays.class_b.to_vec(),
            neutral: arrays.neutral.to_vec(),
        }
    }
}
