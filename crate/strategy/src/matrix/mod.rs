//! Games in normal form, for two players.

mod elimination;
mod equilibria;
mod survey;
mod tableau;
mod vertices;

use duelab_input::{Path, Problem, Problems, output};
use num_bigint::BigInt;
use num_integer::Integer;
use num_rational::BigRational;
use num_traits::One;

pub use elimination::{Dominance, Domination};
pub use equilibria::{Equilibrium, EquilibriumSearch};
pub use survey::{Corner, Survey};

use crate::game::two_players;
use crate::{Exact, GameCode, Seat};

pub const MOST_STRATEGIES: usize = 20;
/// In a payoff, once a player's payoffs have a common denominator.
const MOST_BITS: u64 = 1100;

output! {
    /// `A[row][col]` is the first player's payoff, and `B[row][col]` the second's.
    pub struct MatrixGame {
        pub title: String,
        pub players: Vec<String>,
        pub rows: Vec<String>,
        pub cols: Vec<String>,
        #[serde(rename = "A")]
        pub a: Vec<Vec<Exact>>,
        #[serde(rename = "B")]
        pub b: Vec<Vec<Exact>>,
    }
}

pub(crate) fn too_large(rows: usize, cols: usize) -> Option<Problem> {
    let problem =
        Problem::new(GameCode::MatrixTooLarge).with("rows", rows).with("cols", cols).with("max", MOST_STRATEGIES);
    (rows.max(cols) > MOST_STRATEGIES).then_some(problem)
}

/// The least common denominator, unless it is too large to work with.
pub(crate) fn common_denominator<'a>(mut numbers: impl Iterator<Item = &'a Exact>) -> Result<BigInt, Problem> {
    let common = numbers.try_fold(BigInt::one(), |common, number| {
        Some(common.lcm(number.0.denom())).filter(|common| common.bits() < MOST_BITS)
    });
    common.ok_or_else(|| Problem::new(GameCode::TooFine).with("max", MOST_BITS as usize * 3 / 10))
}

/// Shares in proportion to some weights.
fn shares(weights: Vec<BigInt>) -> Vec<Exact> {
    let total: BigInt = weights.iter().sum();
    weights.into_iter().map(|weight| Exact(BigRational::new(weight, total.clone()))).collect()
}

impl MatrixGame {
    pub(crate) fn checked(mut self) -> Result<Self, Problems> {
        let height = self.a.len();
        let width = self.a.first().map_or(0, Vec::len);
        let mut problems = Problems::default();
        if let Some(problem) = too_large(height, width).or((width == 0).then(|| Problem::new(GameCode::EmptyMatrix))) {
            return Err(problem.at(&Path::Root.key("A")).into());
        }
        let mut expect = |found: usize, count: usize, path: &Path| {
            if found != count {
                problems.add(Problem::new(GameCode::WrongLength).with("found", found).with("count", count).at(path));
            }
        };
        for (key, matrix) in [("A", &self.a), ("B", &self.b)] {
            expect(matrix.len(), height, &Path::Root.key(key));
            matrix
                .iter()
                .enumerate()
                .for_each(|(index, row)| expect(row.len(), width, &Path::Root.key(key).index(index)));
        }
        for (key, names, count) in [("rows", &mut self.rows, height), ("cols", &mut self.cols, width)] {
            names.resize(if names.is_empty() { count } else { names.len() }, String::new());
            expect(names.len(), count, &Path::Root.key(key));
            (1_usize..)
                .zip(names)
                .filter(|(_, name)| name.is_empty())
                .for_each(|(number, name)| *name = number.to_string());
        }
        self.players = two_players(self.players).map_err(|problem| problem.at(&Path::Root.key("players")))?;
        common_denominator(self.a.iter().flatten()).and(common_denominator(self.b.iter().flatten()))?;
        problems.or(self)
    }

    pub(crate) fn counts(&self) -> [usize; 2] {
        [self.rows.len(), self.cols.len()]
    }

    /// A player's payoff for one of its strategies against one of the other's.
    pub(crate) fn payoff(&self, seat: Seat, own: usize, other: usize) -> &Exact {
        if seat == Seat::First { &self.a[own][other] } else { &self.b[other][own] }
    }

    /// A player's payoffs by its own strategy, shifted and scaled to whole numbers from 1 up. No choice is changed by that.
    fn whole_payoffs(&self, seat: Seat) -> Vec<Vec<BigInt>> {
        let all = || [&self.a, &self.b][seat].iter().flatten();
        let common = common_denominator(all()).unwrap_or_default();
        let whole = |payoff: &Exact| payoff.0.numer() * (&common / payoff.0.denom());
        let floor = all().map(whole).min().unwrap_or_default() - 1;
        let line = |own| (0..self.counts()[!seat]).map(|other| whole(self.payoff(seat, own, other)) - &floor).collect();
        (0..self.counts()[seat]).map(line).collect()
    }
}
