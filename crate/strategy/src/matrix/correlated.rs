//! The correlated equilibrium with the greatest sum of payoffs, by exact linear programming.
//!
//! A mediator draws a cell, and tells each player its own strategy alone. Neither must gain by doing something else.

use duelab_input::{Problem, output};
use duelab_search::Meter;
use num_bigint::BigInt;
use num_rational::BigRational;
use num_traits::{One, Zero};

use super::game::{Cell, MatrixGame, mean_payoff, shares};
use super::tableau::{Constraint, Tableau};
use crate::code::GameCode;
use crate::exact::{Exact, as_whole_numbers};
use crate::seat::{BySeat, Seat};

const MAX_CELLS: usize = 100;

output! {
    pub struct Correlated {
        /// The chance of each cell, by row.
        pub chances: Vec<Vec<Exact>>,
        pub payoffs: BySeat<Exact>,
    }
}

impl MatrixGame {
    pub async fn best_correlated(&self, meter: &Meter) -> Result<Correlated, Problem> {
        let kept = self.survivors(meter).await;
        let reduced = self.restricted(&kept);
        let cells: Vec<Cell> = Cell::all(reduced.rows.len(), reduced.cols.len()).collect();
        if cells.len() > MAX_CELLS {
            return Err(Problem::new(GameCode::TooLargeToCorrelate).with("max", MAX_CELLS));
        }
        let mut constraints: Vec<Constraint> =
            Seat::BOTH.iter().flat_map(|&seat| reduced.obedience(seat, &cells)).collect();
        constraints.push(Constraint { coefficients: vec![BigInt::one(); cells.len()], limit: BigInt::one() });
        let sums: Vec<BigRational> =
            cells.iter().map(|&Cell { row, col }| &reduced.a[row][col].0 + &reduced.b[row][col].0).collect();
        let sums = as_whole_numbers(&sums);
        // With every sum above 0, the chances of the optimum add up to 1.
        let floor: BigInt = sums.iter().min().cloned().unwrap_or_default() - 1;
        let objective = sums.into_iter().map(|sum| sum - &floor).collect();
        let optimum = Tableau::new(constraints, objective).optimum(meter).await.expect("chances are bounded");

        let found = shares(optimum.point());
        let payoff = |payoffs: &[Vec<Exact>]| mean_payoff(&found, |index| &payoffs[cells[index].row][cells[index].col]);
        let payoffs = BySeat { first: payoff(&reduced.a), second: payoff(&reduced.b) };
        let mut chances = vec![vec![Exact::default(); self.cols.len()]; self.rows.len()];
        for (cell, chance) in cells.iter().zip(found) {
            chances[kept.first[cell.row]][kept.second[cell.col]] = chance;
        }
        Ok(Correlated { chances, payoffs })
    }

    /// Whatever a player is told, no other strategy gains it anything.
    fn obedience(&self, seat: Seat, cells: &[Cell]) -> Vec<Constraint> {
        let payoffs = self.whole_payoffs(seat);
        let mut constraints = Vec::new();
        for told in 0..payoffs.len() {
            for taken in (0..payoffs.len()).filter(|&taken| taken != told) {
                let gain = |cell: &Cell| {
                    let strategies = BySeat { first: cell.row, second: cell.col };
                    let other = strategies[seat.other()];
                    if strategies[seat] == told {
                        &payoffs[taken][other] - &payoffs[told][other]
                    } else {
                        BigInt::zero()
                    }
                };
                constraints.push(Constraint { coefficients: cells.iter().map(gain).collect(), limit: BigInt::zero() });
            }
        }
        constraints
    }
}
