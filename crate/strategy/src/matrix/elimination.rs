//! Dominated strategies, by pure and by mixed ones, and their removal one at a time.

use duelab_input::output;
use duelab_search::Meter;
use num_bigint::BigInt;
use num_rational::BigRational;
use num_traits::{One, Signed, Zero};

use super::tableau::Tableau;
use super::{MatrixGame, shares};
use crate::{Exact, Seat};

output! {
    pub struct Domination {
        /// 0 for a row, 1 for a column.
        pub seat: usize,
        pub strategy: usize,
        /// Whether the mix does better against everything, or only never worse and sometimes better.
        pub is_strict: bool,
        /// The share of each of the player's strategies in the mix that beats it.
        pub by: Vec<Exact>,
        /// The mix's payoff against each of the other's strategies that is left.
        pub payoffs: Vec<Exact>,
    }
}

output! {
    pub struct Dominance {
        /// In the game as it is.
        pub dominated: Vec<Domination>,
        /// The steps of iterated elimination: of strictly dominated strategies alone, and of weakly dominated ones too.
        pub strict: Vec<Domination>,
        pub weak: Vec<Domination>,
    }
}

/// What is tried on a strategy, the most convincing first: whether strictly, and whether by a mix.
const TESTS: [(bool, bool); 4] = [(true, false), (true, true), (false, false), (false, true)];

/// Weights under which the rivals' `gains` over a strategy are all positive, or else none negative and one positive.
async fn mix(gains: &[Vec<BigInt>], is_strict: bool, meter: &Meter) -> Option<Vec<BigInt>> {
    // The last unknown is the least gain, which a strict test maximises; a weak one maximises the sum of the gains.
    let row = |other: usize| {
        gains.iter().map(|gain| -&gain[other]).chain([BigInt::from(u8::from(is_strict)), BigInt::zero()]).collect()
    };
    let total = gains.iter().map(|_| BigInt::one()).chain([BigInt::zero(), BigInt::one()]).collect();
    let objective = gains
        .iter()
        .map(|gain| if is_strict { BigInt::zero() } else { gain.iter().sum() })
        .chain([BigInt::from(u8::from(is_strict))]);
    let mut tableau = Tableau::new((0..gains[0].len()).map(row).chain([total]).collect(), objective.collect());
    let last = tableau.basic.len();
    let count = tableau.free.len();
    while let Some(column) = (0..count).find(|&column| tableau.sign((last, column)).is_lt()) {
        tableau = tableau.pivoted(tableau.leaving(column)?, column);
        meter.work(tableau.work()).await;
    }
    tableau.sign((last, count)).is_gt().then(|| tableau.point()[..gains.len()].to_vec())
}

struct Field<'a> {
    game: &'a MatrixGame,
    payoffs: [Vec<Vec<BigInt>>; 2],
    left: [Vec<usize>; 2],
}

impl Field<'_> {
    async fn test(
        &self,
        seat: Seat,
        strategy: usize,
        (is_strict, is_mixed): (bool, bool),
        meter: &Meter,
    ) -> Option<Domination> {
        let payoffs = &self.payoffs[seat];
        let others = &self.left[!seat];
        let rivals: Vec<usize> = self.left[seat].iter().copied().filter(|&rival| rival != strategy).collect();
        let gains: Vec<Vec<BigInt>> = rivals
            .iter()
            .map(|&rival| others.iter().map(|&other| &payoffs[rival][other] - &payoffs[strategy][other]).collect())
            .collect();
        meter.work(100.0 * (rivals.len() * others.len()) as f64).await;
        let will_do = |gain: &BigInt| gain.is_positive() || (!is_strict && gain.is_zero());
        // No mix beats a strategy that is the best reply to something.
        (0..others.len()).all(|other| gains.iter().any(|gain| will_do(&gain[other]))).then_some(())?;
        let weights = if is_mixed {
            Box::pin(mix(&gains, is_strict, meter)).await?
        } else {
            let winner =
                gains.iter().position(|gain| gain.iter().all(will_do) && gain.iter().any(BigInt::is_positive))?;
            (0..rivals.len()).map(|rival| u8::from(rival == winner).into()).collect()
        };
        let mut by = vec![Exact::default(); payoffs.len()];
        rivals.iter().zip(shares(weights)).for_each(|(&rival, share)| by[rival] = share);
        let payoff =
            |&other: &usize| {
                Exact(rivals.iter().fold(BigRational::zero(), |sum, &rival| {
                    sum + &by[rival].0 * &self.game.payoff(seat, rival, other).0
                }))
            };
        Some(Domination { seat: seat as usize, strategy, is_strict, payoffs: others.iter().map(payoff).collect(), by })
    }

    /// The first strategy that fails the earliest test.
    async fn first(&self, candidates: &[(Seat, usize)], tests: &[(bool, bool)], meter: &Meter) -> Option<Domination> {
        for (&test, &(seat, strategy)) in
            tests.iter().flat_map(|test| candidates.iter().map(move |candidate| (test, candidate)))
        {
            if let Some(found) = Box::pin(self.test(seat, strategy, test, meter)).await {
                return Some(found);
            }
        }
        None
    }

    fn strategies(&self) -> Vec<(Seat, usize)> {
        Seat::BOTH.into_iter().flat_map(|seat| self.left[seat].iter().map(move |&strategy| (seat, strategy))).collect()
    }
}

impl MatrixGame {
    pub async fn dominance(&self, meter: &Meter) -> Dominance {
        let mut field = Field {
            game: self,
            payoffs: Seat::BOTH.map(|seat| self.whole_payoffs(seat)),
            left: self.counts().map(|count| (0..count).collect()),
        };
        let mut dominance = Dominance::default();
        for strategy in field.strategies() {
            dominance.dominated.extend(Box::pin(field.first(&[strategy], &TESTS, meter)).await);
        }
        // Weak elimination takes the strictly dominated first, and so goes on from where strict elimination ends.
        for tests in [&TESTS[..2], &TESTS] {
            dominance.strict.clone_from(&dominance.weak);
            while let Some(step) = Box::pin(field.first(&field.strategies(), tests, meter)).await {
                field.left[step.seat].retain(|&strategy| strategy != step.strategy);
                dominance.weak.push(step);
            }
        }
        dominance
    }
}
