use crate::{Automaton, Seat, Turn};

const LINES: [[usize; 3]; 8] = [[0, 1, 2], [3, 4, 5], [6, 7, 8], [0, 3, 6], [1, 4, 7], [2, 5, 8], [0, 4, 8], [2, 4, 6]];

/// A state is the nine squares, row by row: 0 where empty, 1 for the first player, 2 for the second. An action is a square.
pub struct TicTacToe;

fn marks(board: &[u8]) -> usize {
    board.iter().filter(|&&square| square != 0).count()
}

impl Automaton for TicTacToe {
    type State = Vec<u8>;
    type Payoff = f64;

    fn start(&self) -> Vec<u8> {
        vec![0; 9]
    }

    fn turn(&self, board: &Vec<u8>) -> Turn<f64> {
        let has_line = |mark: u8| LINES.iter().any(|line| line.iter().all(|&square| board[square] == mark));
        match (has_line(1), has_line(2), marks(board)) {
            (true, ..) => Turn::Final([1.0, -1.0]),
            (_, true, _) => Turn::Final([-1.0, 1.0]),
            (.., 9) => Turn::Final([0.0; 2]),
            (.., count) => Turn::Player(Seat::BOTH[count % 2]),
        }
    }

    fn actions(&self, _: &Vec<u8>) -> usize {
        9
    }

    fn next(&self, board: &Vec<u8>, square: usize) -> Option<Vec<u8>> {
        let mut next = (board[square] == 0).then(|| board.clone())?;
        next[square] = 1 + marks(board) as u8 % 2;
        Some(next)
    }
}
