//! Tic-tac-toe.

use crate::automaton::{Automaton, Turn};
use crate::seat::{BySeat, Seat};

const SQUARES: usize = 9;
const EMPTY: u8 = 0;
const MARKS: BySeat<u8> = BySeat { first: 1, second: 2 };
const LINES: [[usize; 3]; 8] = [[0, 1, 2], [3, 4, 5], [6, 7, 8], [0, 3, 6], [1, 4, 7], [2, 5, 8], [0, 4, 8], [2, 4, 6]];

/// A state is the nine squares, row by row: 0 where empty, 1 for the first player, 2 for the second.
/// An action is a square.
pub struct TicTacToe;

fn mover(board: &[u8]) -> Seat {
    let marks = board.iter().filter(|&&square| square != EMPTY).count();
    if marks.is_multiple_of(2) { Seat::First } else { Seat::Second }
}

fn has_line(board: &[u8], seat: Seat) -> bool {
    LINES.iter().any(|line| line.iter().all(|&square| board[square] == MARKS[seat]))
}

impl Automaton for TicTacToe {
    type State = Vec<u8>;
    type Payoff = f64;

    fn start(&self) -> Vec<u8> {
        vec![EMPTY; SQUARES]
    }

    fn turn(&self, board: &Vec<u8>) -> Turn<f64> {
        match Seat::BOTH.into_iter().find(|&seat| has_line(board, seat)) {
            Some(winner) => Turn::Final(BySeat::seated(winner, 1.0, -1.0)),
            None if board.contains(&EMPTY) => Turn::Player(mover(board)),
            None => Turn::Final(BySeat { first: 0.0, second: 0.0 }),
        }
    }

    fn actions(&self, _: &Vec<u8>) -> usize {
        SQUARES
    }

    fn next(&self, board: &Vec<u8>, square: usize) -> Option<Vec<u8>> {
        if board[square] != EMPTY {
            return None;
        }
        let mut next = board.clone();
        next[square] = MARKS[mover(board)];
        Some(next)
    }
}
