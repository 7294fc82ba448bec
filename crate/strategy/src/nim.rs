use duelab_input::Problem;

use crate::{Automaton, RuleCode, Seat, Turn};

const MOST_HEAPS: usize = 5;
const LARGEST_HEAP: usize = 9;
/// Beyond this, the number of plays is no longer exact in floating point.
const MOST_MATCHES: usize = 20;

/// Whoever takes the last match wins. A state is the heaps, then who moves.
/// The action `10 × heap + left` leaves `left` matches in a heap.
pub struct Nim(Vec<u8>);

impl Nim {
    pub fn new(heaps: &[f64]) -> Result<Self, Problem> {
        let is_heap = |heap: &f64| heap.fract() == 0.0 && (1.0..=LARGEST_HEAP as f64).contains(heap);
        if (1..=MOST_HEAPS).contains(&heaps.len())
            && heaps.iter().all(is_heap)
            && heaps.iter().sum::<f64>() <= MOST_MATCHES as f64
        {
            Ok(Self(heaps.iter().map(|&heap| heap as u8).collect()))
        } else {
            Err(Problem::new(RuleCode::BadHeaps)
                .with("count", MOST_HEAPS)
                .with("max", LARGEST_HEAP)
                .with("total", MOST_MATCHES))
        }
    }
}

impl Automaton for Nim {
    type State = Vec<u8>;
    type Payoff = f64;

    fn start(&self) -> Vec<u8> {
        [&self.0[..], &[0]].concat()
    }

    fn turn(&self, state: &Vec<u8>) -> Turn<f64> {
        let mover = Seat::BOTH[usize::from(state[self.0.len()])];
        if state[..self.0.len()].iter().any(|&heap| heap > 0) {
            Turn::Player(mover)
        } else {
            Turn::Final(Seat::BOTH.map(|seat| if seat == mover { -1.0 } else { 1.0 }))
        }
    }

    fn actions(&self, _: &Vec<u8>) -> usize {
        10 * self.0.len()
    }

    fn next(&self, state: &Vec<u8>, action: usize) -> Option<Vec<u8>> {
        let heap = action / 10;
        let left = (action % 10) as u8;
        let mut next = (left < state[heap]).then(|| state.clone())?;
        (next[heap], next[self.0.len()]) = (left, 1 - state[self.0.len()]);
        Some(next)
    }
}
