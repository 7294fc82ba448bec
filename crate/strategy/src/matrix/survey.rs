//! What can be read off a matrix: best replies, Pareto-optimal cells, and the envelope of a player's payoffs.

use duelab_input::output;
use num_bigint::BigInt;
use num_rational::BigRational;
use num_traits::{One, Zero};

use super::game::{Cell, MatrixGame};
use crate::exact::Exact;
use crate::list_output::list_output;
use crate::seat::{BySeat, Seat};

output! {
    /// An end or a bend of the upper envelope.
    pub struct Corner {
        /// The chance that the other player takes its first strategy.
        pub at: Exact,
        /// That chance and each strategy's payoff there, for drawing.
        pub x: f64,
        pub payoffs: Vec<f64>,
        pub best: Vec<usize>,
    }
}

list_output! {
    /// Whether a cell's row is a best reply, whether its column is, and whether it is Pareto-optimal.
    pub struct CellSurvey {
        pub is_best_row: bool,
        pub is_best_col: bool,
        pub is_pareto_optimal: bool,
    }
}

output! {
    pub struct Survey {
        #[cfg_attr(feature = "types", ts(as = "Vec<Vec<[bool; 3]>>"))]
        pub cells: Vec<Vec<CellSurvey>>,
        /// For each player whose opponent has two strategies.
        pub envelopes: BySeat<Vec<Corner>>,
    }
}

impl MatrixGame {
    pub fn survey(&self) -> Survey {
        // Whole numbers are in the same order as the payoffs, and are far quicker to compare than fractions.
        let payoffs = BySeat::from_fn(|seat| self.whole_payoffs(seat));
        let line = |row| (0..self.cols.len()).map(|col| survey_cell(&payoffs, Cell { row, col })).collect();
        Survey {
            cells: (0..self.rows.len()).map(line).collect(),
            envelopes: BySeat::from_fn(|seat| self.envelope(seat)),
        }
    }

    /// The corners of a player's best payoff, as the chance of the other's first strategy goes from 0 to 1.
    fn envelope(&self, seat: Seat) -> Vec<Corner> {
        if self.strategy_count(seat.other()) != 2 {
            return Vec::new();
        }
        let line = |own| Line::between(self.payoff(seat, own, 1), self.payoff(seat, own, 0));
        let lines: Vec<Line> = (0..self.strategy_count(seat)).map(line).collect();
        let mut corners = vec![Corner::new(&lines, BigRational::zero())];
        while let Some(next) = corners.last().and_then(|corner| corner.next(&lines)) {
            corners.push(next);
        }
        corners
    }
}

/// `payoffs` are each player's, by its own strategy and then the other's.
fn survey_cell(payoffs: &BySeat<Vec<Vec<BigInt>>>, cell: Cell) -> CellSurvey {
    let payoffs_at = |Cell { row, col }| BySeat { first: &payoffs.first[row][col], second: &payoffs.second[col][row] };
    let here = payoffs_at(cell);
    let is_better_for_both =
        |there: BySeat<&BigInt>| there.first >= here.first && there.second >= here.second && there != here;
    let mut everywhere = Cell::all(payoffs.first.len(), payoffs.second.len()).map(payoffs_at);
    CellSurvey {
        is_best_row: payoffs.first.iter().all(|of_row| of_row[cell.col] <= *here.first),
        is_best_col: payoffs.second.iter().all(|of_col| of_col[cell.row] <= *here.second),
        is_pareto_optimal: !everywhere.any(is_better_for_both),
    }
}

/// The payoff of one strategy, by the chance of the other player's first.
struct Line {
    start: BigRational,
    slope: BigRational,
}

impl Line {
    fn between(at_zero: &Exact, at_one: &Exact) -> Self {
        Self { start: at_zero.0.clone(), slope: &at_one.0 - &at_zero.0 }
    }

    /// Where it meets a line of another slope.
    fn crossing(&self, other: &Self) -> BigRational {
        (&self.start - &other.start) / (&other.slope - &self.slope)
    }
}

impl Corner {
    fn new(lines: &[Line], chance: BigRational) -> Self {
        let payoffs: Vec<Exact> = lines.iter().map(|line| Exact(&line.start + &line.slope * &chance)).collect();
        let highest = payoffs.iter().max();
        let at = Exact(chance);
        Self {
            x: at.approximate(),
            at,
            payoffs: payoffs.iter().map(Exact::approximate).collect(),
            best: (0..lines.len()).filter(|&strategy| Some(&payoffs[strategy]) == highest).collect(),
        }
    }

    /// The steepest of the best lines stays on top until a still steeper one crosses it.
    fn next(&self, lines: &[Line]) -> Option<Self> {
        if self.at.0.is_one() {
            return None;
        }
        let top = self.best.iter().map(|&strategy| &lines[strategy]).max_by_key(|line| &line.slope)?;
        let crossings = lines.iter().filter(|line| line.slope > top.slope).map(|line| top.crossing(line));
        Some(Self::new(lines, crossings.fold(BigRational::one(), BigRational::min)))
    }
}
