//! The two players of a game, and a value for each.

use std::ops::{Index, IndexMut};

use serde::{Serialize, Serializer};

/// It is written as 0 for the first player, who picks the row of a matrix, and 1 for the second.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "types", derive(ts_rs::TS), ts(type = "number"))]
pub enum Seat {
    #[default]
    First,
    Second,
}

impl Seat {
    pub const BOTH: [Self; 2] = [Self::First, Self::Second];

    pub fn other(self) -> Self {
        match self {
            Self::First => Self::Second,
            Self::Second => Self::First,
        }
    }

    /// Its place in a list of both players.
    pub fn index(self) -> usize {
        self as usize
    }
}

impl Serialize for Seat {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_u8(*self as u8)
    }
}

/// It is written as `[first, second]`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "types", derive(ts_rs::TS), ts(type = "[T, T]", bound = "T: ts_rs::TS"))]
pub struct BySeat<T> {
    pub first: T,
    pub second: T,
}

impl<T> BySeat<T> {
    pub fn from_fn(mut value_of: impl FnMut(Seat) -> T) -> Self {
        Self { first: value_of(Seat::First), second: value_of(Seat::Second) }
    }

    /// `own` goes to `seat`, and `other` to its opponent.
    pub fn seated(seat: Seat, own: T, other: T) -> Self {
        match seat {
            Seat::First => Self { first: own, second: other },
            Seat::Second => Self { first: other, second: own },
        }
    }

    pub fn map<U>(self, mut convert: impl FnMut(T) -> U) -> BySeat<U> {
        BySeat { first: convert(self.first), second: convert(self.second) }
    }

    pub fn into_vec(self) -> Vec<T> {
        vec![self.first, self.second]
    }
}

impl<T> Index<Seat> for BySeat<T> {
    type Output = T;

    fn index(&self, seat: Seat) -> &T {
        match seat {
            Seat::First => &self.first,
            Seat::Second => &self.second,
        }
    }
}

impl<T> IndexMut<Seat> for BySeat<T> {
    fn index_mut(&mut self, seat: Seat) -> &mut T {
        match seat {
            Seat::First => &mut self.first,
            Seat::Second => &mut self.second,
        }
    }
}

impl<T: Serialize> Serialize for BySeat<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        [&self.first, &self.second].serialize(serializer)
    }
}
