//! The game, its strategies, and their checking.

use duelab_input::{InputCode, Path, Problem, Problems, record, within};

use crate::exact::Exact;
use crate::matrix::check_length;

const MAX_STRATEGIES: usize = 16;
const MAX_STATES: usize = 8;
const MAX_PAYOFF: f64 = 1e9;
const MAX_ROUNDS: f64 = 1e9;

record! {
    /// What a player earns in a round.
    pub struct StagePayoffs {
        /// Both cooperate.
        reward "reward": f64,
        /// It cooperates alone.
        sucker "sucker": f64,
        /// It defects alone.
        temptation "temptation": f64,
        /// Both defect.
        punishment "punishment": f64;
    }
}

record! {
    #[cfg_attr(feature = "types", ts(rename = "MachineState"))]
    pub struct State {
        /// The chance that it means to.
        cooperates "cooperates": Exact,
        /// The state that follows when both have cooperated, it alone, the other alone, and neither. They count from 0.
        next "next": Vec<f64>;
    }
}

record! {
    /// It starts in its first state.
    pub struct Machine {
        states "states": Vec<State>,
        /// Its weight in the first generation of a population.
        members "members": f64;
    }
}

record! {
    pub struct Contest {
        payoffs "payoffs": StagePayoffs,
        /// The chance that a move comes out as the other one. Both players see what came out.
        noise "noise": f64,
        /// The share of each generation that takes a strategy at random.
        mutation "mutation": f64,
        strategies "strategies": Vec<Machine>;
        /// The mean length of a match, any round of which may be the last. Without it, a match goes on for ever.
        rounds "rounds": f64,
    }
}

/// What happens in a round, as one player sees it.
#[derive(Clone, Copy)]
pub(super) struct Outcome {
    pub cooperated: bool,
    pub other_cooperated: bool,
}

impl Outcome {
    pub fn all() -> impl Iterator<Item = Self> {
        [true, false]
            .into_iter()
            .flat_map(|cooperated| [true, false].map(|other_cooperated| Self { cooperated, other_cooperated }))
    }

    pub fn for_the_other(self) -> Self {
        Self { cooperated: self.other_cooperated, other_cooperated: self.cooperated }
    }

    /// Its place among [`Self::all`].
    fn index(self) -> usize {
        2 * usize::from(!self.cooperated) + usize::from(!self.other_cooperated)
    }
}

impl StagePayoffs {
    pub(super) fn all(&self) -> [f64; 4] {
        [self.reward, self.sucker, self.temptation, self.punishment]
    }

    pub(super) fn of(&self, outcome: Outcome) -> f64 {
        self.all()[outcome.index()]
    }
}

impl State {
    pub(super) fn after(&self, outcome: Outcome) -> usize {
        self.next[outcome.index()] as usize
    }
}

impl Machine {
    fn check(&self, path: &Path, problems: &mut Problems) {
        within(self.members, [0.0, MAX_PAYOFF], &path.key("members"), problems);
        let states = path.key("states");
        within(self.states.len() as f64, [1.0, MAX_STATES as f64], &states, problems);
        for (index, state) in self.states.iter().enumerate() {
            let path = states.index(index);
            within(state.cooperates.approximate(), [0.0, 1.0], &path.key("cooperates"), problems);
            check_length(state.next.len(), Outcome::all().count(), &path.key("next"), problems);
            for &next in &state.next {
                within(next, [0.0, self.states.len() as f64 - 1.0], &path.key("next"), problems);
                if next.fract() != 0.0 {
                    problems.add(Problem::new(InputCode::NotWhole).with("found", next).at(&path.key("next")));
                }
            }
        }
    }
}

impl Contest {
    pub fn checked(self) -> Result<Self, Problems> {
        let mut problems = Problems::default();
        for payoff in self.payoffs.all() {
            within(payoff, [-MAX_PAYOFF, MAX_PAYOFF], &Path::Root.key("payoffs"), &mut problems);
        }
        within(self.noise, [0.0, 0.5], &Path::Root.key("noise"), &mut problems);
        within(self.mutation, [0.0, 1.0], &Path::Root.key("mutation"), &mut problems);
        within(self.rounds.unwrap_or(1.0), [1.0, MAX_ROUNDS], &Path::Root.key("rounds"), &mut problems);
        let strategies = Path::Root.key("strategies");
        within(self.strategies.len() as f64, [1.0, MAX_STRATEGIES as f64], &strategies, &mut problems);
        for (index, machine) in self.strategies.iter().enumerate() {
            machine.check(&strategies.index(index), &mut problems);
        }
        problems.or(self)
    }
}
