//! Ordered pairs of countries. A country goes by its index in the scenario.

use std::ops::{Index, IndexMut};

/// `from` is the country that thinks or acts, and `to` is the one that it thinks of or acts on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pair {
    pub from: usize,
    pub to: usize,
}

impl Pair {
    pub fn new(from: usize, to: usize) -> Self {
        Self { from, to }
    }

    pub fn reversed(self) -> Self {
        Self { from: self.to, to: self.from }
    }

    pub fn both_ways(self) -> [Self; 2] {
        [self, self.reversed()]
    }

    /// From one country to each of the others, among `count` countries.
    pub fn all_from(from: usize, count: usize) -> impl Iterator<Item = Self> {
        (0..count).filter(move |&to| to != from).map(move |to| Self { from, to })
    }

    /// Every pair of two different countries.
    pub fn all(count: usize) -> impl Iterator<Item = Self> {
        (0..count).flat_map(move |from| Self::all_from(from, count))
    }
}

/// A value for each ordered pair, including that of a country with itself.
#[derive(Clone, Default)]
pub struct ByPair<T> {
    countries: usize,
    values: Vec<T>,
}

impl<T> ByPair<T> {
    pub fn filled(countries: usize, value: T) -> Self
    where
        T: Clone,
    {
        Self { countries, values: vec![value; countries * countries] }
    }

    pub fn map<U>(&self, convert: impl Fn(&T) -> U) -> ByPair<U> {
        ByPair { countries: self.countries, values: self.values.iter().map(convert).collect() }
    }

    pub fn values_mut(&mut self) -> impl Iterator<Item = &mut T> {
        self.values.iter_mut()
    }
}

impl<T> Index<Pair> for ByPair<T> {
    type Output = T;

    fn index(&self, pair: Pair) -> &T {
        &self.values[pair.from * self.countries + pair.to]
    }
}

impl<T> IndexMut<Pair> for ByPair<T> {
    fn index_mut(&mut self, pair: Pair) -> &mut T {
        &mut self.values[pair.from * self.countries + pair.to]
    }
}
