//! The two sides of a duel.

use std::ops::{Index, IndexMut};

/// `A` is seated first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Side {
    A,
    B,
}

impl Side {
    pub const BOTH: [Self; 2] = [Self::A, Self::B];

    #[inline]
    pub fn other(self) -> Self {
        match self {
            Self::A => Self::B,
            Self::B => Self::A,
        }
    }
}

/// A value for each side.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct BySide<T> {
    pub a: T,
    pub b: T,
}

/// Two classes, by their positions in a roster.
pub(crate) type Pair = BySide<usize>;

impl<T> BySide<T> {
    /// It asks for `A` first.
    #[inline(always)]
    pub fn from_fn(mut value: impl FnMut(Side) -> T) -> Self {
        Self { a: value(Side::A), b: value(Side::B) }
    }

    #[inline(always)]
    pub fn map<U>(self, mut change: impl FnMut(T) -> U) -> BySide<U> {
        BySide { a: change(self.a), b: change(self.b) }
    }

    #[inline(always)]
    pub fn any(&self, test: impl Fn(&T) -> bool) -> bool {
        test(&self.a) || test(&self.b)
    }

    #[inline]
    pub fn swapped(self) -> Self {
        Self { a: self.b, b: self.a }
    }

    /// The same values with that of `side` first.
    #[inline]
    pub fn led_by(self, side: Side) -> Self {
        if side == Side::A { self } else { self.swapped() }
    }

    #[inline]
    pub fn as_mut(&mut self) -> BySide<&mut T> {
        BySide { a: &mut self.a, b: &mut self.b }
    }
}

impl Pair {
    /// The pair of a roster that holds one duel.
    pub const FIRST: Self = Self { a: 0, b: 1 };

    /// The same classes in the roster's order.
    pub fn ordered(self) -> Self {
        if self.a <= self.b { self } else { self.swapped() }
    }
}

impl<T> Index<Side> for BySide<T> {
    type Output = T;

    #[inline]
    fn index(&self, side: Side) -> &T {
        match side {
            Side::A => &self.a,
            Side::B => &self.b,
        }
    }
}

impl<T> IndexMut<Side> for BySide<T> {
    #[inline]
    fn index_mut(&mut self, side: Side) -> &mut T {
        match side {
            Side::A => &mut self.a,
            Side::B => &mut self.b,
        }
    }
}
