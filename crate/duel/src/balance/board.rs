//! An entry for each pair, which follows a search's moves and works only on the pairs that they touch.

use crate::constraint::Variable;
use crate::fighter::Fighter;
use crate::rules::Rules;
use crate::{Project, Roster};

pub(super) struct Board<'a, T> {
    pub roster: Roster,
    pub pairs: Vec<[usize; 2]>,
    pub entries: Vec<T>,
    variables: &'a [Variable],
    /// The values that the fighters hold, and those of the last kept point.
    held: Vec<f64>,
    kept: Vec<f64>,
    /// The kept entries that the last update overwrote.
    journal: Vec<(usize, T)>,
    is_touched: Vec<bool>,
    is_blank: bool,
}

impl<'a, T: Copy + Default> Board<'a, T> {
    pub fn new(plan: &'a Project) -> Self {
        let pairs = plan.roster.pairs();
        let origin = plan.constraints.origin();
        Self {
            roster: plan.roster.clone(),
            entries: vec![T::default(); pairs.len()],
            variables: &plan.constraints.variables,
            held: origin.clone(),
            kept: origin,
            journal: Vec::with_capacity(pairs.len()),
            is_touched: vec![false; plan.roster.classes.len()],
            is_blank: true,
            pairs,
        }
    }

    /// Brings the entries to `point`, looking only at the variables that `matters` picks. Gives the number of pairs worked.
    pub fn update(
        &mut self,
        point: &[f64],
        matters: impl Fn(&Variable) -> bool,
        entry: impl Fn([&Fighter; 2], &Rules) -> T,
    ) -> usize {
        self.journal.drain(..).for_each(|(index, kept)| self.entries[index] = kept);
        self.is_touched.fill(self.is_blank);
        for (index, variable) in self.variables.iter().enumerate() {
            let value = point[index];
            if (value != self.held[index] || value != self.kept[index]) && matters(variable) {
                self.held[index] = value;
                self.roster.fighters[variable.class].set(variable.slots.clone(), value, &self.roster.rules);
                self.is_touched[variable.class] |= value != self.kept[index];
            }
        }
        for (index, &pair) in
            self.pairs.iter().enumerate().filter(|(_, [a, b])| self.is_touched[*a] || self.is_touched[*b])
        {
            let fresh = entry(self.roster.pair(pair), &self.roster.rules);
            self.journal.push((index, std::mem::replace(&mut self.entries[index], fresh)));
        }
        self.journal.len()
    }

    pub fn keep(&mut self) {
        self.kept.copy_from_slice(&self.held);
        self.journal.clear();
        self.is_blank = false;
    }
}
