//! Nim, in which whoever takes the last match wins.

use duelab_input::Problem;

use crate::automaton::{Automaton, Turn};
use crate::code::RuleCode;
use crate::seat::{BySeat, Seat};

const MAX_HEAPS: usize = 5;
const MAX_HEAP: usize = 9;
/// Beyond this, the number of plays is no longer exact in floating point.
const MAX_MATCHES: usize = 20;
const ACTIONS_PER_HEAP: usize = MAX_HEAP + 1;

/// A state is the heaps, then the seat that moves. The action `10 × heap + left` leaves `left` matches in a heap.
pub struct Nim {
    heaps: Vec<u8>,
}

impl Nim {
    pub fn new(heaps: &[f64]) -> Result<Self, Problem> {
        let is_heap = |heap: &f64| heap.fract() == 0.0 && (1.0..=MAX_HEAP as f64).contains(heap);
        let matches: f64 = heaps.iter().sum();
        if (1..=MAX_HEAPS).contains(&heaps.len()) && heaps.iter().all(is_heap) && matches <= MAX_MATCHES as f64 {
            Ok(Self { heaps: heaps.iter().map(|&heap| heap as u8).collect() })
        } else {
            let problem = Problem::new(RuleCode::BadHeaps);
            Err(problem.with("count", MAX_HEAPS).with("max", MAX_HEAP).with("total", MAX_MATCHES))
        }
    }

    fn mover(&self, state: &[u8]) -> Seat {
        Seat::BOTH[usize::from(state[self.heaps.len()])]
    }
}

impl Automaton for Nim {
    type State = Vec<u8>;
    type Payoff = f64;

    fn start(&self) -> Vec<u8> {
        let mut state = self.heaps.clone();
        state.push(Seat::First as u8);
        state
    }

    fn turn(&self, state: &Vec<u8>) -> Turn<f64> {
        let heaps = &state[..self.heaps.len()];
        if heaps.iter().any(|&heap| heap > 0) {
            Turn::Player(self.mover(state))
        } else {
            Turn::Final(BySeat::seated(self.mover(state), -1.0, 1.0))
        }
    }

    fn actions(&self, _: &Vec<u8>) -> usize {
        ACTIONS_PER_HEAP * self.heaps.len()
    }

    fn next(&self, state: &Vec<u8>, action: usize) -> Option<Vec<u8>> {
        let heap = action / ACTIONS_PER_HEAP;
        let left = (action % ACTIONS_PER_HEAP) as u8;
        if left >= state[heap] {
            return None;
        }
        let mut next = state.clone();
        next[heap] = left;
        next[self.heaps.len()] = self.mover(state).other() as u8;
        Some(next)
    }
}
