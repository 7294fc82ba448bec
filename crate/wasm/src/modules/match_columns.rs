//! Matches cross in typed arrays, with each name once: a million objects would take seconds.

use duelab_rating::MatchColumns;
use js_sys::{Float64Array, Int32Array, Uint8Array, Uint32Array};
use serde::{Deserialize, Serialize};
use serde_wasm_bindgen::preserve;

/// Each array has an entry for each match, but for `players`.
#[derive(Serialize, Deserialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct MatchArrays {
    names: Vec<String>,
    dates: Vec<String>,
    skills: Vec<String>,
    #[serde(with = "preserve")]
    #[cfg_attr(feature = "types", ts(type = "Uint32Array"))]
    size_a: Uint32Array,
    #[serde(with = "preserve")]
    #[cfg_attr(feature = "types", ts(type = "Uint32Array"))]
    size_b: Uint32Array,
    /// Positions in `names`: side a then side b, match after match.
    #[serde(with = "preserve")]
    #[cfg_attr(feature = "types", ts(type = "Uint32Array"))]
    players: Uint32Array,
    #[serde(with = "preserve")]
    #[cfg_attr(feature = "types", ts(type = "Float64Array"))]
    score: Float64Array,
    /// A position in `dates`, or -1.
    #[serde(with = "preserve")]
    #[cfg_attr(feature = "types", ts(type = "Int32Array"))]
    date: Int32Array,
    /// A position in `skills`, or -1.
    #[serde(with = "preserve")]
    #[cfg_attr(feature = "types", ts(type = "Int32Array"))]
    skill: Int32Array,
    #[serde(with = "preserve")]
    #[cfg_attr(feature = "types", ts(type = "Uint8Array"))]
    neutral: Uint8Array,
}

impl From<MatchColumns> for MatchArrays {
    fn from(columns: MatchColumns) -> Self {
        let MatchColumns { names, dates, skills, size_a, size_b, players, score, date, skill, neutral } = columns;
        Self {
            names,
            dates,
            skills,
            size_a: size_a.as_slice().into(),
            size_b: size_b.as_slice().into(),
            players: players.as_slice().into(),
            score: score.as_slice().into(),
            date: date.as_slice().into(),
            skill: skill.as_slice().into(),
            neutral: neutral.as_slice().into(),
        }
    }
}

impl From<MatchArrays> for MatchColumns {
    fn from(arrays: MatchArrays) -> Self {
        Self {
            names: arrays.names,
            dates: arrays.dates,
            skills: arrays.skills,
            size_a: arrays.size_a.to_vec(),
            size_b: arrays.size_b.to_vec(),
            players: arrays.players.to_vec(),
            score: arrays.score.to_vec(),
            date: arrays.date.to_vec(),
            skill: arrays.skill.to_vec(),
            neutral: arrays.neutral.to_vec(),
        }
    }
}
