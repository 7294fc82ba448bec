//! The path of logit equilibria (McKelvey and Palfrey; Turocy, 2010), from players who act at random to players who never err.
//!
//! Along it, each move's score is its bias, plus the sharpness times its advantage. Its limit is a sequential equilibrium.
//! The path may turn back on the way, so it is followed by its own length: a step along the tangent, then Newton's method.

use duelab_search::Meter;
use nalgebra::{DMatrix, DVector};

use super::quantal::{Behaviour, Dual, Quantal};

const FIRST_STEP: f64 = 0.1;
const LEAST_STEP: f64 = 1e-8;
const MOST_CORRECTIONS: usize = 10;
/// A longer first correction, or one that shrinks more slowly, may lead to another branch.
const LONGEST_CORRECTION: f64 = 0.5;
const SLOWEST_SHRINKING: f64 = 0.6;
const SETTLED_CORRECTION: f64 = 1e-6;
/// The cosine of the sharpest turn that one step may take.
const LEAST_ALIGNMENT: f64 = 0.95;
/// A step grows when its first correction is shorter than this.
const EASY_CORRECTION: f64 = 0.1;
const GROWTH: f64 = 1.6;
/// About the nanoseconds that a pass over the tree takes at a node.
const NODE_WORK: f64 = 60.0;

/// A point has the score of each move, and then the sharpness.
pub(super) struct Path<'a> {
    game: &'a Quantal<'a>,
    /// Random ones break the symmetries at which a path forks.
    biases: Vec<f64>,
    point: DVector<f64>,
    tangent: DVector<f64>,
    step: f64,
}

struct Landing {
    point: DVector<f64>,
    tangent: DVector<f64>,
    first_correction: f64,
}

impl<'a> Path<'a> {
    pub fn new(game: &'a Quantal<'a>, biases: Vec<f64>) -> Self {
        let point = DVector::from_iterator(biases.len() + 1, biases.iter().copied().chain([0.0]));
        let mut path = Self { game, biases, tangent: point.clone(), point, step: FIRST_STEP };
        let advantages = game.advantages(&path.scores(&path.point));
        let rates = advantages.iter().map(|advantage| advantage.value).chain([1.0]);
        path.tangent = DVector::from_iterator(path.point.len(), rates).normalize();
        path
    }

    pub fn sharpness(&self) -> f64 {
        self.point[self.biases.len()]
    }

    pub fn behaviour(&self) -> Behaviour {
        self.game.behaviour(&self.scores(&self.point))
    }

    /// About the nanoseconds that a step takes.
    pub fn step_work(&self) -> f64 {
        let size = self.point.len() as f64;
        size * NODE_WORK * self.game.node_count() as f64 + size.powi(3) / 3.0
    }

    /// Tries one step. Tells whether the path can still be followed.
    pub async fn advance(&mut self, meter: &Meter) -> bool {
        let guess = &self.point + &self.tangent * self.step;
        let jacobian = self.jacobian(&guess, meter).await;
        match self.land(guess, jacobian) {
            Some(Landing { point, tangent, first_correction }) => {
                self.point = point;
                self.tangent = tangent;
                self.step *= if first_correction < EASY_CORRECTION { GROWTH } else { 1.0 };
            }
            None => self.step /= 2.0,
        }
        self.step > LEAST_STEP && self.sharpness() >= 0.0
    }

    fn scores(&self, point: &DVector<f64>) -> Vec<Dual> {
        point.iter().take(self.biases.len()).map(|&score| score.into()).collect()
    }

    /// How far each equation is from holding. The last item is 0, for the row of the tangent.
    fn errors(&self, point: &DVector<f64>) -> DVector<f64> {
        let size = self.biases.len();
        let advantages = self.game.advantages(&self.scores(point));
        let error = |own: usize| point[own] - self.biases[own] - point[size] * advantages[own].value;
        DVector::from_iterator(size + 1, (0..size).map(error).chain([0.0]))
    }

    /// The derivatives of the errors, above the last tangent.
    async fn jacobian(&self, point: &DVector<f64>, meter: &Meter) -> DMatrix<f64> {
        let size = self.biases.len();
        let mut jacobian = DMatrix::identity(size + 1, size + 1);
        let mut scores = self.scores(point);
        for column in self.game.moves.players..size {
            scores[column].slope = 1.0;
            for (row, advantage) in self.game.advantages(&scores).into_iter().enumerate() {
                jacobian[(row, column)] -= point[size] * advantage.slope;
                jacobian[(row, size)] = -advantage.value;
            }
            scores[column].slope = 0.0;
            meter.work(self.step_work() / size as f64).await;
        }
        for (column, &rate) in self.tangent.iter().enumerate() {
            jacobian[(size, column)] = rate;
        }
        jacobian
    }

    /// Brings a guess back to the path, unless it is too far from it.
    fn land(&self, mut point: DVector<f64>, jacobian: DMatrix<f64>) -> Option<Landing> {
        let factors = jacobian.lu();
        let mut onward = DVector::zeros(point.len());
        onward[self.biases.len()] = 1.0;
        let tangent = factors.solve(&onward)?.normalize();
        let is_aligned = tangent.dot(&self.tangent) >= LEAST_ALIGNMENT;
        let mut first_correction = None;
        let mut longest = LONGEST_CORRECTION;
        for _ in (0..MOST_CORRECTIONS).filter(|_| is_aligned) {
            let correction = factors.solve(&self.errors(&point))?;
            let length = Some(correction.norm()).filter(|&length| length <= longest)?;
            let first_correction = *first_correction.get_or_insert(length);
            point -= correction;
            if length < SETTLED_CORRECTION {
                return Some(Landing { point, tangent, first_correction });
            }
            longest = length * SLOWEST_SHRINKING;
        }
        None
    }
}
