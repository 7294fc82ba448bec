//! An exact equilibrium for two players: Lemke's algorithm on the sequence form (Koller, Megiddo and von Stengel, 1996).
//!
//! It finds `z ≥ 0` with `w = q + Mz ≥ 0`, and each `z` or its `w` at 0. The first unknowns are the plan, move by move.
//! The others are the prices of the equations that a plan must meet, each as the difference of two.

use duelab_search::Meter;
use num_bigint::BigInt;
use num_rational::BigRational;
use num_traits::{One, Zero};

use super::moves::Moves;
use super::sequence_form::SequenceForm;
use crate::exact::as_whole_numbers;
use crate::matrix::{Constraint, Tableau, Variable, shares};

const PLAYERS: usize = 2;
/// Beyond this many unknowns, a pivot in big integers takes too long.
const MOST_UNKNOWNS: usize = 220;

fn unknown_count(moves: &Moves) -> usize {
    moves.count + 2 * (PLAYERS + moves.sets.len())
}

pub(super) fn suits(moves: &Moves) -> bool {
    moves.players == PLAYERS && unknown_count(moves) <= MOST_UNKNOWNS
}

/// `M` and `q`.
struct Complementarity {
    matrix: Vec<Vec<BigInt>>,
    offsets: Vec<BigInt>,
}

impl Complementarity {
    fn new(moves: &Moves, form: &SequenceForm<BigRational>) -> Self {
        let size = unknown_count(moves);
        let mut problem = Self { matrix: vec![vec![BigInt::zero(); size]; size], offsets: vec![BigInt::zero(); size] };
        for player in 0..PLAYERS {
            problem.add_costs(form, player);
            problem.add_equation(moves.count + 2 * player, &[(player, 1)], 1);
        }
        for (index, set) in moves.sets.iter().enumerate() {
            let terms: Vec<(usize, i32)> = set.moves.clone().map(|own| (own, 1)).chain([(set.parent, -1)]).collect();
            problem.add_equation(moves.count + 2 * (PLAYERS + index), &terms, 0);
        }
        problem
    }

    /// The algorithm is sure to end if no leaf has a negative cost. So a cost is what a payoff lacks of the greatest, plus 1.
    fn add_costs(&mut self, form: &SequenceForm<BigRational>, player: usize) {
        let leaves = form.payoffs.iter().skip(player).step_by(PLAYERS).zip(&form.chances);
        let possible = leaves.clone().filter(|(_, chance)| !chance.is_zero());
        let ceiling = possible.map(|(payoff, chance)| payoff / chance).max().unwrap_or_default() + BigRational::one();
        let costs: Vec<BigRational> = leaves.map(|(payoff, chance)| &ceiling * chance - payoff).collect();
        for (last_moves, cost) in form.last_moves.chunks(PLAYERS).zip(as_whole_numbers(&costs)) {
            self.matrix[last_moves[player]][last_moves[1 - player]] += cost;
        }
    }

    /// Some moves, each times a factor, must add up to `total`. It takes two unknowns from `price` on.
    fn add_equation(&mut self, price: usize, terms: &[(usize, i32)], total: i32) {
        for (unknown, sign) in [(price, 1), (price + 1, -1)] {
            self.offsets[unknown] = (-sign * total).into();
            for &(own, factor) in terms {
                self.matrix[unknown][own] = (sign * factor).into();
                self.matrix[own][unknown] = (-sign * factor).into();
            }
        }
    }

    /// An artificial variable is added to every row, and takes the place of the `w` in a row of the least offset.
    /// That `w` becomes the last unknown of the tableau, and the artificial variable is the slack of its row.
    fn first_tableau(&self, lowest: usize) -> Tableau {
        let constraint = |row: usize| {
            let own = |entry: &BigInt| if row == lowest { BigInt::zero() } else { entry.clone() };
            let differences =
                self.matrix[lowest].iter().zip(&self.matrix[row]).map(|(of_lowest, entry)| of_lowest - own(entry));
            Constraint {
                coefficients: differences.chain([-BigInt::one()]).collect(),
                limit: own(&self.offsets[row]) - &self.offsets[lowest],
            }
        };
        let size = self.offsets.len();
        Tableau::new((0..size).map(constraint).collect(), vec![BigInt::zero(); size + 1])
    }
}

/// The chance of each move. Where a player's own moves rule a set out, it takes the likeliest move of a `near` equilibrium.
pub(super) async fn solve(
    moves: &Moves,
    form: &SequenceForm<BigRational>,
    near: &[f64],
    meter: &Meter,
) -> Option<Vec<BigRational>> {
    let size = unknown_count(moves);
    let lowest = moves.count;
    let mut tableau = Complementarity::new(moves, form).first_tableau(lowest);
    let artificial = (size + 1 + lowest) as Variable;
    let complement = |variable: Variable| match usize::from(variable) {
        unknown if unknown == lowest => size,
        unknown if unknown < size => size + 1 + unknown,
        last_unknown if last_unknown == size => lowest,
        slack => slack - size - 1,
    } as Variable;
    let mut entering = lowest as Variable;
    while tableau.basic[lowest] == artificial && tableau.sign(lowest, tableau.value_column()).is_gt() {
        let column = tableau.nonbasic.iter().position(|&variable| variable == entering)?;
        let row = tableau.leaving_row(column)?;
        entering = complement(tableau.basic[row]);
        tableau = tableau.pivoted(row, column);
        meter.work(tableau.pivot_work()).await;
    }
    let plan = tableau.point();
    let mut chances = vec![BigRational::one(); PLAYERS];
    for set in &moves.sets {
        let weights = &plan[set.moves.clone()];
        let likeliest = set.moves.clone().max_by(|&one, &other| near[one].total_cmp(&near[other]));
        let is_ruled_out = weights.iter().all(Zero::is_zero);
        let weights = if is_ruled_out {
            set.moves.clone().map(|own| u8::from(Some(own) == likeliest).into()).collect()
        } else {
            weights.to_vec()
        };
        chances.extend(shares(weights).into_iter().map(|share| share.0));
    }
    Some(chances)
}
