//! Every vertex of a best-reply polytope, by Avis and Fukuda's reverse search: the simplex method's paths to the origin
//! form a tree, which is walked backwards.

use num_bigint::BigInt;
use num_traits::One;

use super::cells::Minor;
use super::tableau::{Constraint, Tableau, Variable};

/// Finding the pivot to a vertex takes about as long as doing it.
const PIVOTS_OF_WORK_PER_VERTEX: f64 = 2.0;

/// A set of a tableau's variables, with a bit for each.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(super) struct VariableSet(u64);

impl VariableSet {
    fn insert(&mut self, variable: Variable) {
        self.0 |= 1 << variable;
    }

    fn contains(self, variable: Variable) -> bool {
        self.0 & (1 << variable) != 0
    }

    pub fn includes(self, other: Self) -> bool {
        self.0 & other.0 == other.0
    }

    /// The others among the first `count` variables.
    pub fn complement(self, count: usize) -> Self {
        Self(!self.0 & ((1 << count) - 1))
    }

    /// The same set, with the slacks numbered before the unknowns.
    pub fn slacks_first(self, unknowns: usize, slacks: usize) -> Self {
        let of_unknowns = self.0 & ((1 << unknowns) - 1);
        let of_slacks = self.0 >> unknowns;
        Self(of_slacks | (of_unknowns << slacks))
    }
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Vertex {
    /// The variables that are 0 there.
    pub zeros: VariableSet,
    /// Those among the zeros that are nonbasic in one tableau of the vertex. They are enough to find it again.
    nonbasic: VariableSet,
}

impl Vertex {
    fn of(tableau: &Tableau) -> Self {
        let mut nonbasic = VariableSet::default();
        for &variable in &tableau.nonbasic {
            nonbasic.insert(variable);
        }
        let mut zeros = nonbasic;
        for (row, &variable) in tableau.basic.iter().enumerate() {
            if tableau.sign(row, tableau.value_column()).is_eq() {
                zeros.insert(variable);
            }
        }
        Self { zeros, nonbasic }
    }

    /// Whether it lies on more faces than the polytope has dimensions.
    pub fn is_degenerate(self) -> bool {
        self.zeros != self.nonbasic
    }
}

/// `{ x ≥ 0 : payoffs · x ≤ 1 }`, for payoffs that are all positive.
pub(super) struct Polytope {
    /// Only the face on which these are 0 is searched.
    unplayed: VariableSet,
    origin: Tableau,
    /// The search's path from the origin.
    path: Vec<Visit>,
    work: f64,
}

struct Visit {
    tableau: Tableau,
    /// The columns before this one have been tried.
    next_column: usize,
}

impl Visit {
    /// The next tableau whose own step toward the origin leads to this one.
    fn next_child(&mut self, unplayed: VariableSet) -> Option<Tableau> {
        for column in self.next_column..self.tableau.width() {
            if let Some(row) = reverse_pivot_row(&self.tableau, column, unplayed) {
                self.next_column = column + 1;
                return Some(self.tableau.pivoted(row, column));
            }
        }
        None
    }
}

impl Polytope {
    pub fn new(payoffs: Vec<Vec<BigInt>>, played: &[usize]) -> Self {
        let mut unplayed = VariableSet::default();
        (0..payoffs[0].len())
            .filter(|unknown| !played.contains(unknown))
            .for_each(|unknown| unplayed.insert(unknown as Variable));
        // The origin alone maximises −Σ x, so the simplex method leads there from every vertex.
        let objective = vec![-BigInt::one(); payoffs[0].len()];
        let constraints = payoffs.into_iter().map(|coefficients| Constraint { coefficients, limit: BigInt::one() });
        let origin = Tableau::new(constraints.collect(), objective);
        Self { unplayed, path: vec![Visit { tableau: origin.clone(), next_column: 0 }], origin, work: 0.0 }
    }

    /// Gives each vertex but the origin. A degenerate one comes once for each of its bases that the search meets.
    pub fn next_vertex(&mut self) -> Option<Vertex> {
        loop {
            let Some(tableau) = self.path.last_mut()?.next_child(self.unplayed) else {
                self.path.pop();
                continue;
            };
            let vertex = Vertex::of(&tableau);
            self.work += PIVOTS_OF_WORK_PER_VERTEX * tableau.pivot_work();
            self.path.push(Visit { tableau, next_column: 0 });
            return Some(vertex);
        }
    }

    /// The coordinates of a vertex, up to a factor. Few are ever needed, so they are worked out again from the origin.
    pub fn point(&mut self, vertex: Vertex) -> Vec<BigInt> {
        let mut tableau = self.origin.clone();
        for unknown in 0..tableau.width() {
            if vertex.nonbasic.contains(unknown as Variable) {
                continue;
            }
            // An unknown that has not entered yet is still in the column of its own number.
            let can_leave =
                |&row: &usize| vertex.nonbasic.contains(tableau.basic[row]) && tableau.sign(row, unknown).is_ne();
            if let Some(row) = (0..tableau.height()).find(can_leave) {
                tableau = tableau.pivoted(row, unknown);
                self.work += tableau.pivot_work();
            }
        }
        tableau.point()
    }

    /// About the nanoseconds spent since the last call.
    pub fn take_work(&mut self) -> f64 {
        std::mem::take(&mut self.work)
    }
}

/// The row on which to pivot a column, if Bland's rule would then come straight back.
///
/// That rule lets in the lowest variable that raises the objective. It must be the one that has just left.
fn reverse_pivot_row(tableau: &Tableau, column: usize, unplayed: VariableSet) -> Option<usize> {
    let objective = tableau.objective_row();
    if tableau.sign(objective, column).is_le() || unplayed.contains(tableau.nonbasic[column]) {
        return None;
    }
    let row = tableau.leaving_row(column)?;
    let leaving = tableau.basic[row];
    for (other, &variable) in tableau.nonbasic.iter().enumerate() {
        let comes_first = other != column && variable < leaving && !unplayed.contains(variable);
        // This determinant has the sign that the other column's cell of the objective would have after the pivot.
        let minor = Minor { top: objective, bottom: row, left: other, right: column };
        if comes_first && tableau.determinant_sign(minor).is_lt() {
            return None;
        }
    }
    Some(row)
}
