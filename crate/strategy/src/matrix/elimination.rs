//! Dominated strategies, by pure and by mixed ones, and their removal one at a time.

use duelab_input::output;
use duelab_search::Meter;
use num_bigint::BigInt;
use num_traits::{One, Signed, Zero};

use super::game::{MatrixGame, mean_payoff, shares};
use super::tableau::{Constraint, Tableau};
use crate::exact::Exact;
use crate::seat::{BySeat, Seat};

/// About the nanoseconds that it takes to subtract one payoff from another.
const GAIN_WORK: f64 = 100.0;

output! {
    pub struct Domination {
        /// The first seat for a row, and the second for a column.
        pub seat: Seat,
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

/// A way in which a strategy may be dominated.
#[derive(Clone, Copy)]
struct Test {
    is_strict: bool,
    is_by_mix: bool,
}

/// The most convincing come first.
const ALL_TESTS: [Test; 4] = [
    Test { is_strict: true, is_by_mix: false },
    Test { is_strict: true, is_by_mix: true },
    Test { is_strict: false, is_by_mix: false },
    Test { is_strict: false, is_by_mix: true },
];
const STRICT_TESTS: [Test; 2] = [ALL_TESTS[0], ALL_TESTS[1]];

#[derive(Clone, Copy)]
struct Candidate {
    seat: Seat,
    strategy: usize,
}

impl MatrixGame {
    pub async fn dominance(&self, meter: &Meter) -> Dominance {
        let mut reduced = ReducedGame::new(self);
        let mut dominated = Vec::new();
        for candidate in reduced.candidates() {
            dominated.extend(reduced.first_dominated(&[candidate], &ALL_TESTS, meter).await);
        }
        let strict = reduced.eliminate(&STRICT_TESTS, meter).await;
        // Weak elimination takes the strictly dominated first, and so goes on from where strict elimination ends.
        let mut weak = strict.clone();
        weak.extend(reduced.eliminate(&ALL_TESTS, meter).await);
        Dominance { dominated, strict, weak }
    }

    pub(crate) async fn dominated_rows(&self, tries_mixes: bool, meter: &Meter) -> Vec<Domination> {
        let reduced = ReducedGame::new(self);
        let tests: Vec<Test> = ALL_TESTS.into_iter().filter(|test| tries_mixes || !test.is_by_mix).collect();
        let mut dominated = Vec::new();
        for strategy in 0..self.rows.len() {
            dominated
                .extend(reduced.first_dominated(&[Candidate { seat: Seat::First, strategy }], &tests, meter).await);
        }
        dominated
    }

    /// The strategies that survive the iterated elimination of strictly dominated ones. No equilibrium plays another.
    pub(super) async fn survivors(&self, meter: &Meter) -> BySeat<Vec<usize>> {
        let mut reduced = ReducedGame::new(self);
        reduced.eliminate(&STRICT_TESTS, meter).await;
        reduced.remaining
    }
}

/// A game less the strategies that have been eliminated.
struct ReducedGame<'a> {
    game: &'a MatrixGame,
    whole_payoffs: BySeat<Vec<Vec<BigInt>>>,
    remaining: BySeat<Vec<usize>>,
}

impl<'a> ReducedGame<'a> {
    fn new(game: &'a MatrixGame) -> Self {
        Self {
            game,
            whole_payoffs: BySeat::from_fn(|seat| game.whole_payoffs(seat)),
            remaining: BySeat::from_fn(|seat| (0..game.strategy_count(seat)).collect()),
        }
    }

    /// The remaining rows, then the remaining columns.
    fn candidates(&self) -> Vec<Candidate> {
        let of_seat = |seat| self.remaining[seat].iter().map(move |&strategy| Candidate { seat, strategy });
        of_seat(Seat::First).chain(of_seat(Seat::Second)).collect()
    }

    /// Removes dominated strategies until there is none, and gives the steps.
    async fn eliminate(&mut self, tests: &[Test], meter: &Meter) -> Vec<Domination> {
        let mut steps = Vec::new();
        while let Some(step) = self.first_dominated(&self.candidates(), tests, meter).await {
            self.remaining[step.seat].retain(|&strategy| strategy != step.strategy);
            steps.push(step);
        }
        steps
    }

    /// Each test is tried on every candidate before the next test is.
    async fn first_dominated(&self, candidates: &[Candidate], tests: &[Test], meter: &Meter) -> Option<Domination> {
        for &test in tests {
            for &candidate in candidates {
                if let Some(domination) = self.domination(candidate, test, meter).await {
                    return Some(domination);
                }
            }
        }
        None
    }

    async fn domination(&self, candidate: Candidate, test: Test, meter: &Meter) -> Option<Domination> {
        let Candidate { seat, strategy } = candidate;
        let replies = &self.remaining[seat.other()];
        let rivals: Vec<usize> = self.remaining[seat].iter().copied().filter(|&rival| rival != strategy).collect();
        let gains = Gains::new(&self.whole_payoffs[seat], strategy, &rivals, replies, test.is_strict);
        meter.work(GAIN_WORK * (rivals.len() * replies.len()) as f64).await;
        if gains.is_a_best_reply() {
            return None;
        }
        let weights = if test.is_by_mix { gains.dominating_mix(meter).await? } else { gains.dominating_rival()? };
        let mut mix = vec![Exact::default(); self.game.strategy_count(seat)];
        for (&rival, share) in rivals.iter().zip(shares(weights)) {
            mix[rival] = share;
        }
        let payoff_against = |&reply: &usize| mean_payoff(&mix, |own| self.game.payoff(seat, own, reply));
        let payoffs = replies.iter().map(payoff_against).collect();
        Some(Domination { seat, strategy, is_strict: test.is_strict, by: mix, payoffs })
    }
}

/// How much more each rival strategy pays than the one under test, against each reply of the other player.
struct Gains {
    by_rival: Vec<Vec<BigInt>>,
    replies: usize,
    is_strict: bool,
}

impl Gains {
    fn new(payoffs: &[Vec<BigInt>], strategy: usize, rivals: &[usize], replies: &[usize], is_strict: bool) -> Self {
        let gain = |rival: usize, reply: usize| &payoffs[rival][reply] - &payoffs[strategy][reply];
        let by_rival = rivals.iter().map(|&rival| replies.iter().map(|&reply| gain(rival, reply)).collect()).collect();
        Self { by_rival, replies: replies.len(), is_strict }
    }

    fn is_enough(&self, gain: &BigInt) -> bool {
        if self.is_strict { gain.is_positive() } else { !gain.is_negative() }
    }

    /// Whether no rival gains enough against some reply. Then no mix of them does either.
    fn is_a_best_reply(&self) -> bool {
        (0..self.replies).any(|reply| !self.by_rival.iter().any(|gains| self.is_enough(&gains[reply])))
    }

    /// The weights of the rivals that put everything on the first one that dominates alone.
    fn dominating_rival(&self) -> Option<Vec<BigInt>> {
        let dominates = |gains: &Vec<BigInt>| {
            gains.iter().all(|gain| self.is_enough(gain)) && gains.iter().any(BigInt::is_positive)
        };
        let winner = self.by_rival.iter().position(dominates)?;
        let mut weights = vec![BigInt::zero(); self.by_rival.len()];
        weights[winner] = BigInt::one();
        Some(weights)
    }

    /// The weights of the rivals in a mix that dominates. There is one if the linear program has a positive optimum.
    async fn dominating_mix(&self, meter: &Meter) -> Option<Vec<BigInt>> {
        let tableau = self.linear_program().optimum(meter).await?;
        if tableau.sign(tableau.objective_row(), tableau.value_column()).is_le() {
            return None;
        }
        let mut weights = tableau.point();
        weights.truncate(self.by_rival.len());
        Some(weights)
    }

    /// The unknowns are the weights of the rivals, then a margin. The weights add up to 1 at most.
    ///
    /// A strict test maximises the margin, which the gain against every reply must reach. A weak test leaves the margin
    /// out, forbids any loss, and maximises the sum of the gains.
    fn linear_program(&self) -> Tableau {
        let margin = BigInt::from(u8::from(self.is_strict));
        let mut constraints = Vec::new();
        for reply in 0..self.replies {
            let mut coefficients: Vec<BigInt> = self.by_rival.iter().map(|gains| -&gains[reply]).collect();
            coefficients.push(margin.clone());
            constraints.push(Constraint { coefficients, limit: BigInt::zero() });
        }
        let mut total_weight = vec![BigInt::one(); self.by_rival.len()];
        total_weight.push(BigInt::zero());
        constraints.push(Constraint { coefficients: total_weight, limit: BigInt::one() });
        let worth = |gains: &Vec<BigInt>| if self.is_strict { BigInt::zero() } else { gains.iter().sum() };
        let mut objective: Vec<BigInt> = self.by_rival.iter().map(worth).collect();
        objective.push(margin);
        Tableau::new(constraints, objective)
    }
}
