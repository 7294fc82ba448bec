//! Simulated annealing, for losses that are cheap and rugged.

use crate::{Meter, Random, Space};

/// A loss that is updated move by move.
pub trait Landscape {
    /// The loss of `point`, which the landscape may improve in place. Only what differs from the last kept point needs work.
    fn attempt(&mut self, point: &mut [f64]) -> f64;

    /// Makes the last attempt the kept point. Returns whether the search is over.
    fn keep(&mut self, point: &[f64]) -> bool;

    /// What the attempts have cost since the last call.
    fn work(&mut self) -> f64;
}

#[derive(Clone, Copy, Debug)]
pub struct Schedule {
    pub moves: usize,
    pub hot: f64,
    pub cold: f64,
}

/// Anneals from `point`, moving the variables in `kinds`, where each list holds the same quantity of different groups.
/// With a `home`, some moves send a variable back there. Returns whether the landscape ended the search.
#[expect(clippy::too_many_arguments)]
pub async fn anneal(
    landscape: &mut dyn Landscape,
    space: &Space,
    kinds: &[Vec<usize>],
    mut point: Vec<f64>,
    home: Option<&[f64]>,
    schedule: Schedule,
    random: &mut Random,
    meter: &Meter,
) -> bool {
    let mover = Mover::new(space, kinds, home);
    let cooling = libm::exp(libm::log(schedule.cold / schedule.hot) / schedule.moves as f64);
    let mut loss = f64::INFINITY;
    let mut temperature = schedule.hot;
    let mut trial = point.clone();
    for _ in 0..if mover.movable.is_empty() { 1 } else { schedule.moves } {
        meter.evaluation().await;
        let attempt = landscape.attempt(&mut trial);
        let rise = (attempt - loss) / temperature;
        if attempt <= loss || (rise < 12.0 && random.chance(libm::exp(-rise))) {
            loss = attempt;
            point.copy_from_slice(&trial);
            if landscape.keep(&point) {
                return true;
            }
        }
        meter.work(landscape.work()).await;
        temperature *= cooling;
        mover.propose(&point, &mut trial, random);
    }
    false
}

struct Mover<'a> {
    space: &'a Space,
    kinds: &'a [Vec<usize>],
    home: Option<&'a [f64]>,
    /// Each variable that moves, with its kind.
    movable: Vec<(usize, usize)>,
    /// For each group, its variable of each kind.
    members: Vec<Vec<Option<usize>>>,
}

impl<'a> Mover<'a> {
    fn new(space: &'a Space, kinds: &'a [Vec<usize>], home: Option<&'a [f64]>) -> Self {
        let mut members = vec![vec![None; kinds.len()]; space.groups.len()];
        let mut movable = Vec::new();
        for (kind, variables) in kinds.iter().enumerate() {
            for &variable in variables {
                members[space.group_of[variable]][kind] = Some(variable);
                movable.extend((!space.grids[variable].is_single()).then_some((variable, kind)));
            }
        }
        Self { space, kinds, home, movable, members }
    }

    fn propose(&self, point: &[f64], trial: &mut [f64], random: &mut Random) {
        trial.copy_from_slice(point);
        for _ in 0..if self.movable.is_empty() { 0 } else { 8 } {
            self.change(trial, random);
            if trial != point {
                break;
            }
        }
    }

    fn change(&self, point: &mut [f64], random: &mut Random) {
        let Self { space, .. } = self;
        let (variable, kind) = random.pick(&self.movable);
        let group = space.group_of[variable];
        let own = &self.members[group];
        let draw = random.unit();
        if let Some(home) = self.home.filter(|_| draw > 0.8) {
            point[variable] = home[variable];
        } else if draw < 0.12 {
            // What suits one group often suits another.
            let model = &self.members[random.below(self.members.len())];
            for (&to, &from) in own.iter().zip(model) {
                if let (Some(to), Some(from)) = (to, from) {
                    point[to] = space.grids[to].nearest(point[from]);
                }
            }
        } else if draw < 0.2 {
            // Values that only work together have to move together.
            let steps = self.jump(variable, random);
            self.kinds[kind].iter().for_each(|&other| point[other] = space.grids[other].shift(point[other], steps));
        } else {
            let second = random.pick(own).filter(|&second| second != variable && draw < 0.6);
            for variable in [Some(variable), second].into_iter().flatten() {
                point[variable] = space.grids[variable].shift(point[variable], self.jump(variable, random));
            }
        }
        space.repair(point, |variable| space.group_of[variable] == group);
    }

    /// Mostly a few steps, sometimes half the range.
    fn jump(&self, variable: usize, random: &mut Random) -> f64 {
        let draw = random.between(-1.0, 1.0);
        (1.0 + (draw * draw * self.space.grids[variable].steps() * 0.5 * random.unit()).floor()).copysign(draw)
    }
}
