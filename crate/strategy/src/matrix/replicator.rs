//! Replicator dynamics: in a large population whose members meet at random, each strategy's share grows by what it earns
//! over the mean. Rest points and their stability are exact, and the orbits are for drawing.

use std::cmp::Ordering;

use duelab_input::{choice, output};
use num_rational::BigRational;
use num_traits::{One, Signed, Zero};

use super::game::{Cell, MatrixGame, mean_payoff};
use crate::exact::Exact;

/// An orbit starts from each point whose shares are multiples of one over this, once they are nudged off any symmetry.
const STARTS_ACROSS: usize = 6;
const ORBIT_STEPS: usize = 240;
/// In shares. An orbit is followed at a steady pace, however slowly the population moves.
const STEP_LENGTH: f64 = 0.012;
/// Where the population moves slower than this, on payoffs of range 1, the orbit slows down with it.
const LEAST_SPEED: f64 = 0.004;
const LINE_STEPS: usize = 100;

choice! {
    /// `stable` draws in every population nearby, and `unstable` lets some go. At `borderline`, first effects cancel out.
    pub enum Stability { Stable "stable", Unstable "unstable", Borderline "borderline", }
}

output! {
    pub struct RestPoint {
        pub mix: Vec<Exact>,
        /// The same, for drawing.
        pub shares: Vec<f64>,
        pub stability: Stability,
    }
}

output! {
    pub struct Dynamics {
        /// Those that stand alone, and the pure populations.
        pub rest_points: Vec<RestPoint>,
        /// With three strategies: the shares along some paths.
        pub orbits: Vec<Vec<Vec<f64>>>,
        /// With two: the growth of the first one's share, at even steps of it from 0 to 1.
        pub growth: Vec<f64>,
    }
}

impl MatrixGame {
    /// There are none unless the game is symmetric, with two or three strategies.
    pub fn dynamics(&self) -> Option<Dynamics> {
        let size = self.rows.len();
        let is_symmetric = size == self.cols.len()
            && Cell::all(size, size).all(|Cell { row, col }| self.a[row][col] == self.b[col][row]);
        if !is_symmetric || !(2..=3).contains(&size) {
            return None;
        }
        let flow = Flow::new(&self.a);
        let growth_at = |step: usize| {
            let share = step as f64 / LINE_STEPS as f64;
            flow.velocity(&[share, 1.0 - share])[0] * flow.range
        };
        Some(Dynamics {
            rest_points: self.rest_points(),
            orbits: if size == 3 { flow.orbits() } else { Vec::new() },
            growth: if size == 2 { (0..=LINE_STEPS).map(growth_at).collect() } else { Vec::new() },
        })
    }

    fn rest_points(&self) -> Vec<RestPoint> {
        const SUPPORTS: [&[usize]; 7] = [&[0], &[1], &[2], &[0, 1], &[0, 2], &[1, 2], &[0, 1, 2]];
        let supports =
            SUPPORTS.into_iter().filter(|support| support.iter().all(|&strategy| strategy < self.rows.len()));
        let rest_point = |support: &[usize]| {
            let mix = self.balanced_mix(support)?;
            let stability = self.stability(support, &mix);
            Some(RestPoint { shares: mix.iter().map(Exact::approximate).collect(), mix, stability })
        };
        supports.filter_map(rest_point).collect()
    }

    /// What `own` earns over `rival`, against `other`.
    fn edge(&self, own: usize, rival: usize, other: usize) -> BigRational {
        &self.a[own][other].0 - &self.a[rival][other].0
    }

    /// The one mix of just these strategies against which they all earn the same, if there is one.
    fn balanced_mix(&self, support: &[usize]) -> Option<Vec<Exact>> {
        let weights = match *support {
            [first, second] => vec![self.edge(first, second, second), self.edge(second, first, first)],
            [first, second, third] => {
                let minor = |left, right| {
                    self.edge(first, third, left) * self.edge(second, third, right)
                        - self.edge(first, third, right) * self.edge(second, third, left)
                };
                vec![minor(second, third), minor(third, first), minor(first, second)]
            }
            _ => vec![BigRational::one()],
        };
        let total: BigRational = weights.iter().sum();
        let mut mix = vec![Exact::default(); self.rows.len()];
        for (&strategy, weight) in support.iter().zip(weights) {
            if !(&weight * &total).is_positive() {
                return None;
            }
            mix[strategy] = Exact(weight / &total);
        }
        Some(mix)
    }

    fn stability(&self, support: &[usize], mix: &[Exact]) -> Stability {
        let sign = |number: BigRational| number.cmp(&BigRational::zero());
        let earned = |own: usize| mean_payoff(mix, |other| &self.a[own][other]).0;
        // How the edge of one strategy over another changes as `rising` takes the place of that other.
        let slope = |own, rising, other| self.edge(own, other, rising) - self.edge(own, other, other);
        let invaders: Vec<usize> = (0..mix.len()).filter(|strategy| !support.contains(strategy)).collect();
        // Whether a small push in each direction grows or shrinks.
        let mut trends: Vec<Ordering> =
            invaders.iter().map(|&invader| sign(earned(invader) - earned(support[0]))).collect();
        match *support {
            [resident] => {
                // A single invader that ties with the residents grows if it does better among its own kind.
                let ties: Vec<usize> = (0..trends.len()).filter(|&index| trends[index].is_eq()).collect();
                for &index in &ties {
                    let among_its_own = sign(self.edge(invaders[index], resident, invaders[index]));
                    trends[index] = if ties.len() == 1 { among_its_own } else { among_its_own.max(Ordering::Equal) };
                }
            }
            [first, second] => trends.push(sign(slope(first, first, second))),
            _ => {
                // The trace and the determinant of the Jacobian, up to positive factors.
                let trace = (0..3).map(|own| &mix[own].0 * &self.a[own][own].0).sum::<BigRational>() - earned(0);
                let determinant = slope(0, 0, 2) * slope(1, 1, 2) - slope(0, 1, 2) * slope(1, 0, 2);
                trends.extend([sign(trace), sign(-determinant)]);
            }
        }
        match trends.into_iter().max() {
            Some(Ordering::Less) => Stability::Stable,
            Some(Ordering::Greater) => Stability::Unstable,
            _ => Stability::Borderline,
        }
    }
}

/// The dynamics in floating point, on payoffs that are scaled to a range of 1.
struct Flow {
    payoffs: Vec<Vec<f64>>,
    range: f64,
}

impl Flow {
    fn new(payoffs: &[Vec<Exact>]) -> Self {
        let least = payoffs.iter().flatten().min().cloned().unwrap_or_default();
        let excess = |payoff: &Exact| Exact(&payoff.0 - &least.0).approximate();
        let range = payoffs.iter().flatten().map(excess).fold(f64::MIN_POSITIVE, f64::max);
        Self {
            payoffs: payoffs.iter().map(|row| row.iter().map(|payoff| excess(payoff) / range).collect()).collect(),
            range,
        }
    }

    fn velocity(&self, shares: &[f64]) -> Vec<f64> {
        let mean_of = |values: &[f64]| values.iter().zip(shares).map(|(value, share)| value * share).sum::<f64>();
        let earned: Vec<f64> = self.payoffs.iter().map(|row| mean_of(row)).collect();
        let mean = mean_of(&earned);
        shares.iter().zip(&earned).map(|(share, own)| share * (own - mean)).collect()
    }

    /// Where a part of a step leads from `shares`, in the direction that holds at `probe`.
    fn stepped(&self, shares: &[f64], probe: &[f64], part: f64) -> Vec<f64> {
        let velocity = self.velocity(probe);
        let speed = velocity.iter().map(|rate| rate * rate).sum::<f64>().sqrt().max(LEAST_SPEED);
        shares.iter().zip(velocity).map(|(share, rate)| (share + part * STEP_LENGTH * rate / speed).max(0.0)).collect()
    }

    /// By the midpoint method.
    fn orbit(&self, start: Vec<f64>) -> Vec<Vec<f64>> {
        let next = |shares: &Vec<f64>| Some(self.stepped(shares, &self.stepped(shares, shares, 0.5), 1.0));
        std::iter::successors(Some(start), next).take(ORBIT_STEPS).collect()
    }

    fn orbits(&self) -> Vec<Vec<Vec<f64>>> {
        let starts = Cell::all(STARTS_ACROSS, STARTS_ACROSS).filter(|cell| cell.row + cell.col < STARTS_ACROSS - 1);
        let orbit_from = |Cell { row, col }| {
            let first = (row as f64 + 0.55) / STARTS_ACROSS as f64;
            let second = (col as f64 + 0.7) / STARTS_ACROSS as f64;
            self.orbit(vec![first, second, 1.0 - first - second])
        };
        starts.map(orbit_from).collect()
    }
}
