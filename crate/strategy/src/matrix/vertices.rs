//! Every vertex of a best-reply polytope, by Avis and Fukuda's reverse search: the simplex method's paths to the origin
//! form a tree, which is walked backwards.

use num_bigint::BigInt;
use num_traits::One;

use super::tableau::Tableau;

/// Sets of variables are bits: the unknowns, then the slacks.
#[derive(Clone, Copy, Debug)]
pub(super) struct Vertex {
    pub zeros: u64,
    /// Those among the zeros that a basis for it leaves free.
    free: u64,
}

/// `{ x ≥ 0 : payoffs · x ≤ 1 }`, for payoffs that are all positive.
pub(super) struct Polytope {
    origin: Tableau,
    /// The path from the origin, with the next column to try at each step.
    path: Vec<(Tableau, usize)>,
    /// In about nanoseconds, since it was last taken.
    pub work: f64,
}

impl Polytope {
    pub fn new(payoffs: Vec<Vec<BigInt>>) -> Self {
        let objective = vec![-BigInt::one(); payoffs[0].len()];
        let origin =
            Tableau::new(payoffs.into_iter().map(|line| [line, vec![BigInt::one()]].concat()).collect(), objective);
        Self { path: vec![(origin.clone(), 0)], origin, work: 0.0 }
    }

    /// The coordinates of a vertex, up to a factor.
    pub fn point(&mut self, vertex: Vertex) -> Vec<BigInt> {
        let mut tableau = self.origin.clone();
        for unknown in (0..tableau.free.len()).filter(|unknown| vertex.free >> unknown & 1 == 0) {
            let leaves =
                |&row: &usize| vertex.free >> tableau.basic[row] & 1 == 1 && tableau.sign((row, unknown)).is_ne();
            if let Some(row) = (0..tableau.basic.len()).find(leaves) {
                tableau = tableau.pivoted(row, unknown);
                self.work += tableau.work();
            }
        }
        tableau.point()
    }
}

/// The row to pivot on, if Bland's rule would then come straight back.
fn way_back(tableau: &Tableau, column: usize) -> Option<usize> {
    let objective = tableau.basic.len();
    let row = tableau.sign((objective, column)).is_gt().then(|| tableau.leaving(column))??;
    let would_enter = |other: usize| {
        other != column
            && tableau.free[other] < tableau.basic[row]
            && tableau.cross([objective, row], [other, column]).is_lt()
    };
    (!(0..tableau.free.len()).any(would_enter)).then_some(row)
}

/// All the vertices but the origin. A degenerate one comes once for each of its bases that the search meets.
impl Iterator for Polytope {
    type Item = Vertex;

    fn next(&mut self) -> Option<Vertex> {
        loop {
            let (tableau, tried) = self.path.last_mut()?;
            let count = tableau.free.len();
            let Some((row, column)) = (*tried..count).find_map(|column| Some((way_back(tableau, column)?, column)))
            else {
                self.path.pop();
                continue;
            };
            *tried = column + 1;
            let next = tableau.pivoted(row, column);
            let free = next.free.iter().fold(0, |set, variable| set | 1 << variable);
            let empty = (0..next.basic.len()).filter(|&row| next.sign((row, count)).is_eq());
            let zeros = empty.fold(free, |set, row| set | 1 << next.basic[row]);
            self.work += 2.0 * next.work();
            self.path.push((next, 0));
            return Some(Vertex { zeros, free });
        }
    }
}
