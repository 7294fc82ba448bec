//! A matrix game and its checking.

use duelab_input::{Path, Problem, Problems, output};
use num_bigint::BigInt;
use num_rational::BigRational;

use crate::code::GameCode;
use crate::exact::{Exact, common_denominator};
use crate::list_output::list_output;
use crate::names::{check_two_players, named_players, number_unnamed};
use crate::seat::{BySeat, Seat};

pub const MAX_STRATEGIES: usize = 20;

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

list_output! {
    /// A row and a column, counting from 0.
    #[derive(Copy, Eq)]
    pub struct Cell {
        pub row: usize,
        pub col: usize,
    }
}

impl Cell {
    /// The cells of a matrix, row by row.
    pub(crate) fn all(height: usize, width: usize) -> impl Iterator<Item = Self> {
        (0..height).flat_map(move |row| (0..width).map(move |col| Self { row, col }))
    }
}

impl MatrixGame {
    /// Refuses what is no game, and names the players and the strategies that have no name.
    pub(crate) fn checked(mut self) -> Result<Self, Problems> {
        let height = self.a.len();
        let width = self.a.first().map_or(0, Vec::len);
        check_size(height, width).map_err(|problem| problem.at(&Path::Root.key("A")))?;
        if width == 0 {
            return Err(Problem::new(GameCode::EmptyMatrix).at(&Path::Root.key("A")).into());
        }
        let mut problems = Problems::default();
        check_rectangle(&self.a, height, width, &Path::Root.key("A"), &mut problems);
        check_rectangle(&self.b, height, width, &Path::Root.key("B"), &mut problems);
        name_strategies(&mut self.rows, height, &Path::Root.key("rows"), &mut problems);
        name_strategies(&mut self.cols, width, &Path::Root.key("cols"), &mut problems);
        if self.players.is_empty() {
            self.players = named_players(Vec::new(), 2)?;
        }
        check_two_players(self.players.len()).map_err(|problem| problem.at(&Path::Root.key("players")))?;
        common_denominator(self.a.iter().flatten())?;
        common_denominator(self.b.iter().flatten())?;
        problems.or(self)
    }

    /// A game without names, in which only the row player has payoffs.
    pub(crate) fn of_row_payoffs(a: Vec<Vec<Exact>>) -> Self {
        let b = vec![vec![Exact::default(); a[0].len()]; a.len()];
        Self { rows: vec![String::new(); a.len()], cols: vec![String::new(); a[0].len()], a, b, ..Self::default() }
    }

    /// The game in which each player has only some of its strategies.
    pub(super) fn restricted(&self, kept: &BySeat<Vec<usize>>) -> Self {
        let part = |payoffs: &[Vec<Exact>]| {
            let line = |&row: &usize| kept.second.iter().map(|&col| payoffs[row][col].clone()).collect();
            kept.first.iter().map(line).collect()
        };
        Self { b: part(&self.b), ..Self::of_row_payoffs(part(&self.a)) }
    }

    /// Adds a row of payoffs below the others.
    pub(crate) fn push_row(&mut self, cells: impl IntoIterator<Item = BySeat<Exact>>) {
        let (of_first, of_second) = cells.into_iter().map(|payoffs| (payoffs.first, payoffs.second)).unzip();
        self.a.push(of_first);
        self.b.push(of_second);
    }

    pub(crate) fn strategy_count(&self, seat: Seat) -> usize {
        match seat {
            Seat::First => self.rows.len(),
            Seat::Second => self.cols.len(),
        }
    }

    /// A player's payoff for one of its strategies against one of the other's.
    pub(crate) fn payoff(&self, seat: Seat, own: usize, other: usize) -> &Exact {
        match seat {
            Seat::First => &self.a[own][other],
            Seat::Second => &self.b[other][own],
        }
    }

    /// A player's payoffs by its own strategy and then the other's, shifted and scaled to whole numbers from 1 up.
    /// That changes none of its choices.
    pub(super) fn whole_payoffs(&self, seat: Seat) -> Vec<Vec<BigInt>> {
        let payoffs = if seat == Seat::First { &self.a } else { &self.b };
        // A checked game has a common denominator.
        let denominator = common_denominator(payoffs.iter().flatten()).unwrap_or_default();
        let scaled = |payoff: &Exact| payoff.0.numer() * (&denominator / payoff.0.denom());
        let shift = payoffs.iter().flatten().map(scaled).min().unwrap_or_default() - 1;
        let others = 0..self.strategy_count(seat.other());
        let line = |own| others.clone().map(|other| scaled(self.payoff(seat, own, other)) - &shift).collect();
        (0..self.strategy_count(seat)).map(line).collect()
    }
}

pub(crate) fn check_size(rows: usize, cols: usize) -> Result<(), Problem> {
    if rows.max(cols) > MAX_STRATEGIES {
        let problem = Problem::new(GameCode::MatrixTooLarge).with("rows", rows).with("cols", cols);
        return Err(problem.with("max", MAX_STRATEGIES));
    }
    Ok(())
}

fn check_rectangle(payoffs: &[Vec<Exact>], height: usize, width: usize, path: &Path, problems: &mut Problems) {
    check_length(payoffs.len(), height, path, problems);
    for (index, row) in payoffs.iter().enumerate() {
        check_length(row.len(), width, &path.index(index), problems);
    }
}

fn name_strategies(names: &mut Vec<String>, count: usize, path: &Path, problems: &mut Problems) {
    if names.is_empty() {
        names.resize(count, String::new());
    }
    check_length(names.len(), count, path, problems);
    number_unnamed(names);
}

pub(crate) fn check_length(found: usize, wanted: usize, path: &Path, problems: &mut Problems) {
    if found != wanted {
        problems.add(Problem::new(GameCode::WrongLength).with("found", found).with("count", wanted).at(path));
    }
}

/// Shares in proportion to some weights.
pub(crate) fn shares(weights: Vec<BigInt>) -> Vec<Exact> {
    let total: BigInt = weights.iter().sum();
    weights.into_iter().map(|weight| Exact(BigRational::new(weight, total.clone()))).collect()
}

/// The mean payoff of a mix, given the payoff of each of its strategies.
pub(super) fn mean_payoff<'a>(mix: &[Exact], payoff_of: impl Fn(usize) -> &'a Exact) -> Exact {
    let played = mix.iter().enumerate().filter(|(_, share)| !share.is_zero());
    Exact(played.map(|(strategy, share)| &share.0 * &payoff_of(strategy).0).sum())
}
