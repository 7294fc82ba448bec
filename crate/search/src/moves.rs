//! The random moves of an annealer.

use crate::{Random, Space};

// One draw in `0..1` chooses the move. These are the ends of each move's share.
const COPY_GROUP_BELOW: f64 = 0.12;
const SHIFT_KIND_BELOW: f64 = 0.2;
const SHIFT_TWO_BELOW: f64 = 0.6;
const GO_HOME_ABOVE: f64 = 0.8;
/// A move that changes nothing is drawn again, up to this many times.
const MOST_DRAWS: usize = 8;
/// As a share of a variable's range.
const LONGEST_JUMP: f64 = 0.5;

#[derive(Clone, Copy)]
struct Movable {
    variable: usize,
    kind: usize,
}

pub(crate) struct Moves<'a> {
    space: &'a Space,
    kinds: &'a [Vec<usize>],
    home: Option<&'a [f64]>,
    movable: Vec<Movable>,
    /// For each group, its variable of each kind.
    members: Vec<Vec<Option<usize>>>,
}

impl<'a> Moves<'a> {
    pub fn new(space: &'a Space, kinds: &'a [Vec<usize>], home: Option<&'a [f64]>) -> Self {
        let mut members = vec![vec![None; kinds.len()]; space.groups.len()];
        let mut movable = Vec::new();
        for (kind, variables) in kinds.iter().enumerate() {
            for &variable in variables {
                members[space.group_of[variable]][kind] = Some(variable);
                if !space.grids[variable].is_single() {
                    movable.push(Movable { variable, kind });
                }
            }
        }
        Self { space, kinds, home, movable, members }
    }

    pub fn is_empty(&self) -> bool {
        self.movable.is_empty()
    }

    /// Writes a feasible neighbour of `point` to `trial`.
    pub fn propose(&self, point: &[f64], trial: &mut [f64], random: &mut Random) {
        trial.copy_from_slice(point);
        if self.is_empty() {
            return;
        }
        for _ in 0..MOST_DRAWS {
            self.make_move(trial, random);
            if trial != point {
                return;
            }
        }
    }

    fn make_move(&self, point: &mut [f64], random: &mut Random) {
        let Movable { variable, kind } = random.pick(&self.movable);
        let group = self.space.group_of[variable];
        let draw = random.unit();
        match self.home {
            Some(home) if draw > GO_HOME_ABOVE => point[variable] = home[variable],
            _ if draw < COPY_GROUP_BELOW => self.copy_another_group(point, group, random),
            _ if draw < SHIFT_KIND_BELOW => self.shift_kind(point, kind, self.jump(variable, random)),
            _ => {
                let partner = random.pick(&self.members[group]).filter(|&partner| partner != variable);
                self.shift(point, variable, self.jump(variable, random));
                if let Some(partner) = partner.filter(|_| draw < SHIFT_TWO_BELOW) {
                    self.shift(point, partner, self.jump(partner, random));
                }
            }
        }
        self.space.repair(point, |variable| self.space.group_of[variable] == group);
    }

    /// What suits one group often suits another.
    fn copy_another_group(&self, point: &mut [f64], group: usize, random: &mut Random) {
        let model = &self.members[random.below(self.members.len())];
        for (&to, &from) in self.members[group].iter().zip(model) {
            if let (Some(to), Some(from)) = (to, from) {
                point[to] = self.space.grids[to].nearest(point[from]);
            }
        }
    }

    /// Values that only work together have to move together.
    fn shift_kind(&self, point: &mut [f64], kind: usize, steps: f64) {
        for &variable in &self.kinds[kind] {
            self.shift(point, variable, steps);
        }
    }

    fn shift(&self, point: &mut [f64], variable: usize, steps: f64) {
        point[variable] = self.space.grids[variable].shift(point[variable], steps);
    }

    /// A number of steps, up or down. Most jumps are short.
    fn jump(&self, variable: usize, random: &mut Random) -> f64 {
        let draw = random.between(-1.0, 1.0);
        let reach = draw * draw * self.space.grids[variable].steps() * LONGEST_JUMP;
        let steps = 1.0 + (reach * random.unit()).floor();
        steps.copysign(draw)
    }
}
