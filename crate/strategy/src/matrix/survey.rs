//! What can be read off a matrix: best replies, Pareto-optimal cells, and the envelope of a player's payoffs.

use duelab_input::output;
use num_rational::BigRational;
use num_traits::{One, Zero};

use super::MatrixGame;
use crate::{Exact, Seat};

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

output! {
    pub struct Survey {
        /// For each cell: whether its row is a best reply, whether its column is, and whether it is Pareto-optimal.
        pub cells: Vec<Vec<[bool; 3]>>,
        /// For each player whose opponent has two strategies.
        pub envelopes: [Vec<Corner>; 2],
    }
}

impl MatrixGame {
    fn envelope(&self, seat: Seat) -> Vec<Corner> {
        let line = |own| (&self.payoff(seat, own, 1).0, &self.payoff(seat, own, 0).0 - &self.payoff(seat, own, 1).0);
        let lines: Vec<(&BigRational, BigRational)> = (0..self.counts()[seat]).map(line).collect();
        let mut corners = Vec::new();
        let mut at = BigRational::zero();
        loop {
            let values: Vec<Exact> = lines.iter().map(|(base, slope)| Exact(*base + slope * &at)).collect();
            let best: Vec<usize> =
                (0..lines.len()).filter(|&own| values.iter().all(|value| *value <= values[own])).collect();
            let (base, slope) = &lines[best
                .iter()
                .copied()
                .fold(best[0], |steepest, own| if lines[own].1 > lines[steepest].1 { own } else { steepest })];
            let here = Exact(at.clone());
            corners.push(Corner {
                x: here.approximate(),
                at: here,
                payoffs: values.iter().map(Exact::approximate).collect(),
                best,
            });
            if at.is_one() {
                return corners;
            }
            let crossings = lines
                .iter()
                .filter(|(_, other)| other > slope)
                .map(|(start, other)| (*base - *start) / (other - slope));
            at = crossings.fold(BigRational::one(), BigRational::min);
        }
    }

    pub fn survey(&self) -> Survey {
        let [height, width] = self.counts();
        let [a, b] = Seat::BOTH.map(|seat| self.whole_payoffs(seat));
        let cell = |row: usize, col: usize| {
            let own = (&a[row][col], &b[col][row]);
            let mut others =
                (0..height * width).map(|index| (&a[index / width][index % width], &b[index % width][index / width]));
            let is_beaten = others.any(|other| other.0 >= own.0 && other.1 >= own.1 && other != own);
            [a.iter().all(|line| line[col] <= *own.0), b.iter().all(|line| line[row] <= *own.1), !is_beaten]
        };
        Survey {
            cells: (0..height).map(|row| (0..width).map(|col| cell(row, col)).collect()).collect(),
            envelopes: Seat::BOTH.map(|seat| if self.counts()[!seat] == 2 { self.envelope(seat) } else { Vec::new() }),
        }
    }
}
