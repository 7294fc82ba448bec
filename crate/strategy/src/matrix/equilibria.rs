//! Every extreme Nash equilibrium, from the vertices of the two best-reply polytopes.
//!
//! A vertex is a mix. Its labels are its player's strategies that it leaves unplayed, and the other player's that are
//! best replies to it. Two vertices are an equilibrium when every strategy is a label of one or the other. Degenerate
//! games need nothing more. Labels are numbered as the variables of the row player's polytope: rows, then columns.

use std::cell::RefCell;
use std::collections::BTreeSet;

use duelab_input::{Problem, output, record};
use duelab_search::Meter;

use super::cases::Case;
use super::game::{MatrixGame, mean_payoff, shares};
use super::vertices::{Polytope, VariableSet, Vertex};
use crate::code::GameCode;
use crate::exact::Exact;
use crate::fast_map::{FastMap, FastSet};
use crate::seat::{BySeat, Seat};

pub(super) const MAX_EQUILIBRIA: usize = 50_000;
const MAX_VERTICES: usize = 6_000_000;
/// With no more strategies than this in all, the vertices are too few for any shortcut to pay.
const FEW_STRATEGIES: usize = 16;
/// About the nanoseconds that it takes to reduce the fractions of one equilibrium.
const EQUILIBRIUM_WORK: f64 = 30_000.0;

record! {
    /// The probability of each row and of each column.
    pub struct Equilibrium {
        row "row": Vec<Exact>,
        col "col": Vec<Exact>;
    }
}

output! {
    /// A search for equilibria, so far.
    pub struct EquilibriumSearch {
        pub equilibria: Vec<Equilibrium>,
        /// Both players' payoffs in each.
        pub payoffs: Vec<BySeat<Exact>>,
        pub vertices: usize,
        pub is_complete: bool,
    }
}

impl MatrixGame {
    /// Fills `search` as it goes, so that whoever runs the work in slices can show what is found.
    pub async fn equilibria(&self, search: &RefCell<EquilibriumSearch>, meter: &Meter) -> Result<(), Problem> {
        if self.rows.len() + self.cols.len() <= FEW_STRATEGIES {
            let all = BySeat::from_fn(|seat| (0..self.strategy_count(seat)).collect());
            self.pair_vertices(&all, search, meter, &mut |found| search.borrow_mut().add(found, self)).await?;
        } else if self.is_constant_sum() {
            self.pair_optimal_mixes(search, meter).await?;
        } else {
            self.pair_vertices_by_cases(search, meter).await?;
        }
        search.borrow_mut().finish();
        Ok(())
    }

    async fn pair_optimal_mixes(&self, search: &RefCell<EquilibriumSearch>, meter: &Meter) -> Result<(), Problem> {
        let cols = self.optimal_mixes(Seat::Second, meter).await?;
        for row in self.optimal_mixes(Seat::First, meter).await? {
            for col in &cols {
                search.borrow_mut().add(Equilibrium { row: row.clone(), col: col.clone() }, self)?;
                meter.work(EQUILIBRIUM_WORK).await;
            }
        }
        Ok(())
    }

    /// Leaves out what is strictly dominated, and goes through the cases of what is left.
    async fn pair_vertices_by_cases(&self, search: &RefCell<EquilibriumSearch>, meter: &Meter) -> Result<(), Problem> {
        let kept = self.survivors(meter).await;
        let widened = |seat: Seat, mix: Vec<Exact>| {
            let mut whole = vec![Exact::default(); self.strategy_count(seat)];
            kept[seat].iter().zip(mix).for_each(|(&strategy, share)| whole[strategy] = share);
            whole
        };
        let mut known = BTreeSet::new();
        let mut add_if_new = |Equilibrium { row, col }| {
            if !known.insert([row.clone(), col.clone()]) {
                return Ok(());
            }
            search
                .borrow_mut()
                .add(Equilibrium { row: widened(Seat::First, row), col: widened(Seat::Second, col) }, self)
        };
        let reduced = self.restricted(&kept);
        for case in reduced.cases(meter).await {
            reduced.pair_vertices(&case, search, meter, &mut add_if_new).await?;
        }
        Ok(())
    }

    /// Gives `add` each extreme equilibrium that fits a case.
    async fn pair_vertices(
        &self,
        case: &Case,
        search: &RefCell<EquilibriumSearch>,
        meter: &Meter,
        add: &mut dyn FnMut(Equilibrium) -> Result<(), Problem>,
    ) -> Result<(), Problem> {
        let strategies = self.rows.len() + self.cols.len();
        let mut col_vertices = ColumnVertices::list(self, &case.second, search, meter).await?;
        let mut row_polytope = Polytope::new(self.whole_payoffs(Seat::Second), &case.first);
        let mut degenerate_rows = FastSet::default();
        while let Some(vertex) = row_polytope.next_vertex() {
            search.borrow_mut().vertices += 1;
            let is_repeated = vertex.is_degenerate() && !degenerate_rows.insert(vertex.zeros);
            let partners = if is_repeated {
                Vec::new()
            } else {
                col_vertices.carrying(vertex.zeros.complement(strategies), vertex.is_degenerate())
            };
            if !partners.is_empty() {
                let row = shares(row_polytope.point(vertex));
                for partner in partners {
                    add(Equilibrium { row: row.clone(), col: col_vertices.mix(partner) })?;
                    meter.work(EQUILIBRIUM_WORK + col_vertices.take_work()).await;
                }
            }
            meter.work(row_polytope.take_work() + col_vertices.take_work()).await;
        }
        Ok(())
    }

    /// Against an equilibrium mix every strategy that is played pays the same, so the first one tells the payoff.
    fn equilibrium_payoff(&self, seat: Seat, own_mix: &[Exact], other_mix: &[Exact]) -> Exact {
        let played = own_mix.iter().position(|share| !share.is_zero()).unwrap_or_default();
        mean_payoff(other_mix, |other| self.payoff(seat, played, other))
    }
}

/// The vertices of the column player's polytope, ready to be looked up by their labels.
struct ColumnVertices {
    polytope: Polytope,
    by_labels: FastMap<VariableSet, Vertex>,
    /// In the order of the map, which decides among equilibria that play the same strategies.
    all_labels: Vec<VariableSet>,
    degenerate_labels: Vec<VariableSet>,
    /// Each takes about a nanosecond.
    comparisons: usize,
}

impl ColumnVertices {
    async fn list(
        game: &MatrixGame,
        played: &[usize],
        search: &RefCell<EquilibriumSearch>,
        meter: &Meter,
    ) -> Result<Self, Problem> {
        let mut polytope = Polytope::new(game.whole_payoffs(Seat::First), played);
        let mut by_labels = FastMap::default();
        let mut degenerate_labels = Vec::new();
        while let Some(vertex) = polytope.next_vertex() {
            // In this polytope the unknowns are the columns, and the slacks are the rows.
            let labels = vertex.zeros.slacks_first(game.cols.len(), game.rows.len());
            let is_new = by_labels.insert(labels, vertex).is_none();
            if is_new && vertex.is_degenerate() {
                degenerate_labels.push(labels);
            }
            search.borrow_mut().vertices += 1;
            if by_labels.len() > MAX_VERTICES {
                return Err(Problem::new(GameCode::TooManyVertices).with("max", MAX_VERTICES));
            }
            meter.work(polytope.take_work()).await;
        }
        let all_labels = by_labels.keys().copied().collect();
        Ok(Self { polytope, by_labels, all_labels, degenerate_labels, comparisons: 0 })
    }

    /// The vertices that carry all the labels that a vertex of the row player lacks.
    ///
    /// Unless that one is degenerate, it lacks as many labels as an ordinary vertex here carries. So an ordinary
    /// partner has exactly those and is looked up, and only the degenerate vertices have to be gone through.
    fn carrying(&mut self, missing: VariableSet, is_row_degenerate: bool) -> Vec<Vertex> {
        let candidates = if is_row_degenerate { &self.all_labels } else { &self.degenerate_labels };
        self.comparisons += candidates.len();
        let mut partners = Vec::new();
        for labels in candidates {
            if labels.includes(missing) {
                partners.push(self.by_labels[labels]);
            }
        }
        if !is_row_degenerate && let Some(&partner) = self.by_labels.get(&missing) {
            partners.push(partner);
        }
        partners
    }

    fn mix(&mut self, vertex: Vertex) -> Vec<Exact> {
        shares(self.polytope.point(vertex))
    }

    /// About the nanoseconds spent since the last call.
    fn take_work(&mut self) -> f64 {
        self.polytope.take_work() + std::mem::take(&mut self.comparisons) as f64
    }
}

pub(super) fn too_many_equilibria() -> Problem {
    Problem::new(GameCode::TooManyEquilibria).with("max", MAX_EQUILIBRIA)
}

impl EquilibriumSearch {
    fn add(&mut self, equilibrium: Equilibrium, game: &MatrixGame) -> Result<(), Problem> {
        if self.equilibria.len() == MAX_EQUILIBRIA {
            return Err(too_many_equilibria());
        }
        self.payoffs.push(BySeat {
            first: game.equilibrium_payoff(Seat::First, &equilibrium.row, &equilibrium.col),
            second: game.equilibrium_payoff(Seat::Second, &equilibrium.col, &equilibrium.row),
        });
        self.equilibria.push(equilibrium);
        Ok(())
    }

    fn finish(&mut self) {
        let mut found: Vec<_> = self.equilibria.drain(..).zip(self.payoffs.drain(..)).collect();
        found.sort_by_cached_key(|(equilibrium, _)| Rank::of(equilibrium));
        (self.equilibria, self.payoffs) = found.into_iter().unzip();
        self.is_complete = true;
    }
}

/// Equilibria that play fewer strategies come first, and among those the ones that play earlier strategies.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Rank {
    count: usize,
    played: Vec<usize>,
}

impl Rank {
    fn of(equilibrium: &Equilibrium) -> Self {
        let shares = equilibrium.row.iter().chain(&equilibrium.col).enumerate();
        let played: Vec<usize> = shares.filter(|(_, share)| !share.is_zero()).map(|(strategy, _)| strategy).collect();
        Self { count: played.len(), played }
    }
}
