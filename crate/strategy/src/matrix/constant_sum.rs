//! Where the two payoffs always add up to the same, the extreme equilibria are all the pairs of extreme optimal mixes.
//! Those are the optimal vertices of a linear program, which are few even when its polytope has millions.

use std::collections::BTreeSet;

use duelab_input::Problem;
use duelab_search::Meter;
use num_bigint::BigInt;
use num_traits::One;

use super::equilibria::{MAX_EQUILIBRIA, too_many_equilibria};
use super::game::{MatrixGame, shares};
use super::tableau::{Constraint, Tableau, Variable};
use crate::exact::Exact;
use crate::seat::Seat;

impl MatrixGame {
    pub(super) fn is_constant_sum(&self) -> bool {
        let mut sums = self.a.iter().flatten().zip(self.b.iter().flatten()).map(|(first, second)| &first.0 + &second.0);
        sums.next().is_some_and(|first| sums.all(|sum| sum == first))
    }

    /// A player's mixes that hold the other to the least. The weights are the largest that leave it a payoff of 1.
    pub(super) async fn optimal_mixes(&self, seat: Seat, meter: &Meter) -> Result<Vec<Vec<Exact>>, Problem> {
        let constraint = |coefficients| Constraint { coefficients, limit: BigInt::one() };
        let constraints = self.whole_payoffs(seat.other()).into_iter().map(constraint).collect();
        let origin = Tableau::new(constraints, vec![BigInt::one(); self.strategy_count(seat)]);
        let mut pending: Vec<Tableau> = origin.optimum(meter).await.into_iter().collect();
        let mut bases: BTreeSet<BTreeSet<Variable>> = BTreeSet::new();
        let mut mixes = BTreeSet::new();
        while let Some(tableau) = pending.pop() {
            mixes.insert(shares(tableau.point()));
            if mixes.len() > MAX_EQUILIBRIA {
                return Err(too_many_equilibria());
            }
            // These pivots leave the objective as it is.
            for column in (0..tableau.width()).filter(|&column| tableau.sign(tableau.objective_row(), column).is_eq()) {
                let Some(row) = tableau.leaving_row(column) else { continue };
                let staying = tableau.basic.iter().filter(|&&variable| variable != tableau.basic[row]);
                if bases.insert(staying.chain([&tableau.nonbasic[column]]).copied().collect()) {
                    pending.push(tableau.pivoted(row, column));
                    meter.work(tableau.pivot_work()).await;
                }
            }
        }
        Ok(mixes.into_iter().rev().collect())
    }
}
