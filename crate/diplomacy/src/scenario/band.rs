//! The three bands of the attitude score.

use std::ops::Index;

use serde::{Serialize, Serializer};

/// It is written as 0, 1 or 2.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "types", derive(ts_rs::TS), ts(type = "number"))]
pub enum Band {
    #[default]
    Low,
    Middling,
    High,
}

impl Serialize for Band {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_u8(*self as u8)
    }
}

/// It is written as `[low, middling, high]`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "types", derive(ts_rs::TS), ts(type = "[T, T, T]", bound = "T: ts_rs::TS"))]
pub struct ByBand<T> {
    pub low: T,
    pub middling: T,
    pub high: T,
}

impl<T> Index<Band> for ByBand<T> {
    type Output = T;

    fn index(&self, band: Band) -> &T {
        match band {
            Band::Low => &self.low,
            Band::Middling => &self.middling,
            Band::High => &self.high,
        }
    }
}

impl<T: Serialize> Serialize for ByBand<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        [&self.low, &self.middling, &self.high].serialize(serializer)
    }
}
