//! Every extreme Nash equilibrium: the pairs of vertices of the two best-reply polytopes in which each strategy is
//! either unplayed or a best reply. Degenerate games need nothing more.

use std::cell::RefCell;

use duelab_input::{Problem, output};
use duelab_search::Meter;
use num_rational::BigRational;
use num_traits::Zero;

use super::vertices::{Polytope, Vertex};
use super::{MatrixGame, shares};
use crate::automaton::Lookup;
use crate::{Exact, GameCode, Seat};

const MOST_EQUILIBRIA: usize = 50_000;
const MOST_VERTICES: usize = 6_000_000;

output! {
    /// The probability of each row and of each column.
    pub struct Equilibrium {
        pub row: Vec<Exact>,
        pub col: Vec<Exact>,
    }
}

output! {
    /// A search for equilibria, so far.
    pub struct EquilibriumSearch {
        pub equilibria: Vec<Equilibrium>,
        /// Both players' payoffs in each.
        pub payoffs: Vec<[Exact; 2]>,
        pub vertices: usize,
        pub is_complete: bool,
    }
}

impl MatrixGame {
    /// Against an equilibrium mix, every strategy that is played pays the same.
    fn worth(&self, seat: Seat, own: &[Exact], other: &[Exact]) -> Exact {
        let played = own.iter().position(|share| !share.0.is_zero()).unwrap_or(0);
        let terms = other.iter().enumerate().filter(|(_, share)| !share.0.is_zero());
        Exact(
            terms.fold(BigRational::zero(), |sum, (index, share)| sum + &share.0 * &self.payoff(seat, played, index).0),
        )
    }

    /// Fills `hunt` as it goes.
    pub async fn equilibria(&self, hunt: &RefCell<EquilibriumSearch>, meter: &Meter) -> Result<(), Problem> {
        let [height, width] = self.counts();
        let mut row_mixes = Polytope::new(self.whole_payoffs(Seat::Second));
        let mut col_mixes = Polytope::new(self.whole_payoffs(Seat::First));
        let too_many = || Problem::new(GameCode::TooManyVertices).with("max", MOST_VERTICES);
        // A label is a row, or a column after the rows. A column mix has its own variables the other way round.
        let labels = |vertex: Vertex| vertex.zeros >> width | (vertex.zeros & ((1 << width) - 1)) << height;
        let mut known = Lookup::default();
        let mut degenerate = Vec::new();
        while let Some(vertex) = col_mixes.next() {
            if known.insert(labels(vertex), vertex).is_none() && vertex.zeros.count_ones() as usize > width {
                degenerate.push(labels(vertex));
            }
            hunt.borrow_mut().vertices += 1;
            (known.len() <= MOST_VERTICES).then_some(()).ok_or_else(too_many)?;
            meter.work(std::mem::take(&mut col_mixes.work)).await;
        }
        let all: Vec<u64> = known.keys().copied().collect();
        let mut seen: _ = Lookup::default();
        while let Some(vertex) = row_mixes.next() {
            hunt.borrow_mut().vertices += 1;
            let needed = !vertex.zeros & ((1 << (height + width)) - 1);
            let is_plain = vertex.zeros.count_ones() as usize == height;
            let candidates = if is_plain {
                &degenerate[..]
            } else if seen.insert(vertex.zeros, vertex).is_none() {
                &all[..]
            } else {
                &[]
            };
            let exact = Some(needed).filter(|needed| is_plain && known.contains_key(needed));
            let mut partners: Vec<u64> =
                candidates.iter().copied().filter(|labels| labels & needed == needed).collect();
            let mut row: _ = None;
            partners.extend(exact);
            for partner in partners {
                let row = row.get_or_insert_with(|| shares(row_mixes.point(vertex))).clone();
                let col = shares(col_mixes.point(known[&partner]));
                let payoffs = [self.worth(Seat::First, &row, &col), self.worth(Seat::Second, &col, &row)];
                if hunt.borrow().equilibria.len() == MOST_EQUILIBRIA {
                    return Err(Problem::new(GameCode::TooManyEquilibria).with("max", MOST_EQUILIBRIA));
                }
                hunt.borrow_mut().equilibria.push(Equilibrium { row, col });
                hunt.borrow_mut().payoffs.push(payoffs);
                meter.work(3e4 + std::mem::take(&mut col_mixes.work)).await;
            }
            meter.work(candidates.len() as f64 + std::mem::take(&mut row_mixes.work)).await;
        }
        hunt.borrow_mut().finish();
        Ok(())
    }
}

impl EquilibriumSearch {
    /// Pure equilibria come first; then the order is that of the strategies played.
    fn finish(&mut self) {
        let mut order: Vec<u64> = Vec::new();
        for (index, Equilibrium { row, col }) in self.equilibria.iter().enumerate() {
            let unplayed = row.iter().chain(col).fold(0_u64, |set, share| set << 1 | u64::from(share.0.is_zero()));
            order.push(u64::from(63 - unplayed.count_ones()) << 56 | unplayed << 16 | index as u64);
        }
        order.sort_unstable();
        let indices = || order.iter().map(|key| (key & 0xffff) as usize);
        self.equilibria = indices().map(|index| std::mem::take(&mut self.equilibria[index])).collect();
        self.payoffs = indices().map(|index| std::mem::take(&mut self.payoffs[index])).collect();
        self.is_complete = true;
    }
}
