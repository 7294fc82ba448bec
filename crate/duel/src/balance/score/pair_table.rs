//! An entry for each pair, which follows a search's moves and works only on the pairs that they touch.

use crate::combat::Duel;
use crate::constraint::Variable;
use crate::side::Pair;
use crate::{Project, Roster};

pub(super) struct PairTable<'a, T> {
    pub roster: Roster,
    pub pairs: Vec<Pair>,
    pub entries: Vec<T>,
    variables: &'a [Variable],
    /// The values that the fighters hold, and those of the last kept point.
    held: Vec<f64>,
    kept: Vec<f64>,
    /// The kept entries that the last update overwrote, with their positions.
    overwritten: Vec<(usize, T)>,
    /// For each class, whether it differs from the kept point.
    is_touched: Vec<bool>,
    has_kept: bool,
}

impl<'a, T: Copy + Default> PairTable<'a, T> {
    pub fn new(project: &'a Project) -> Self {
        let pairs = project.roster.pairs();
        Self {
            roster: project.roster.clone(),
            entries: vec![T::default(); pairs.len()],
            variables: &project.constraints.variables,
            held: project.constraints.origin(),
            kept: project.constraints.origin(),
            overwritten: Vec::with_capacity(pairs.len()),
            is_touched: vec![false; project.roster.classes.len()],
            has_kept: false,
            pairs,
        }
    }

    /// Brings the entries to `point`, looking only at the variables that `matters` picks. Gives the number of pairs worked.
    pub fn update(&mut self, point: &[f64], matters: impl Fn(&Variable) -> bool, entry: impl Fn(Duel) -> T) -> usize {
        while let Some((position, kept)) = self.overwritten.pop() {
            self.entries[position] = kept;
        }
        self.move_fighters(point, matters);
        for (position, &pair) in self.pairs.iter().enumerate() {
            if self.is_touched[pair.a] || self.is_touched[pair.b] {
                self.overwritten.push((position, self.entries[position]));
                self.entries[position] = entry(self.roster.duel_of(pair));
            }
        }
        self.overwritten.len()
    }

    fn move_fighters(&mut self, point: &[f64], matters: impl Fn(&Variable) -> bool) {
        self.is_touched.fill(!self.has_kept);
        for (index, variable) in self.variables.iter().enumerate() {
            let value = point[index];
            let differs_from_kept = value != self.kept[index];
            if (differs_from_kept || value != self.held[index]) && matters(variable) {
                self.held[index] = value;
                self.roster.fighters[variable.class].set(&variable.place, value, &self.roster.rules);
                self.is_touched[variable.class] |= differs_from_kept;
            }
        }
    }

    pub fn keep(&mut self) {
        self.kept.copy_from_slice(&self.held);
        self.overwritten.clear();
        self.has_kept = true;
    }
}
