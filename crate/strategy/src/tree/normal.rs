//! The reduced normal form of a tree.

use duelab_input::{Problem, output};

use super::checked::{ROOT, Tree};
use super::plan::{Plan, plans};
use super::threats::{Payoffs, plus_share, rests_on_empty_threat};
use crate::automaton::{Automaton, Turn};
use crate::exact::Exact;
use crate::matrix::{Cell, MatrixGame};
use crate::seat::{BySeat, Seat};

output! {
    pub struct NormalForm {
        pub matrix: MatrixGame,
        /// For each player and strategy, the nodes that its actions lead to.
        pub moves: BySeat<Vec<Vec<usize>>>,
        /// With perfect information, the cells that are equilibria with no subgame-perfect completion.
        #[cfg_attr(feature = "types", ts(as = "Vec<[usize; 2]>"))]
        pub empty_threats: Vec<Cell>,
    }
}

impl Tree {
    pub fn normal_form(&self) -> Result<NormalForm, Problem> {
        let plans = BySeat { first: plans(self, Seat::First)?, second: plans(self, Seat::Second)? };
        let matrix = self.matrix(&plans);
        let empty_threats = if self.is_perfect() { self.empty_threats(&matrix, &plans) } else { Vec::new() };
        let moves = plans.map(|plans| plans.iter().map(|plan| plan.destinations(self)).collect());
        Ok(NormalForm { matrix, moves, empty_threats })
    }

    fn matrix(&self, plans: &BySeat<Vec<Plan>>) -> MatrixGame {
        let mut matrix = MatrixGame {
            title: self.game.title.clone(),
            players: self.game.players.clone(),
            rows: plans.first.iter().map(|plan| plan.name(self)).collect(),
            cols: plans.second.iter().map(|plan| plan.name(self)).collect(),
            ..MatrixGame::default()
        };
        for first in &plans.first {
            let payoffs_against = |second| self.expected_payoffs(ROOT, BySeat { first, second }).map(Exact);
            matrix.push_row(plans.second.iter().map(payoffs_against));
        }
        matrix
    }

    fn expected_payoffs(&self, node: usize, plans: BySeat<&Plan>) -> Payoffs {
        let children = &self.children[node];
        match self.turn(&node) {
            Turn::Final(payoffs) => payoffs,
            Turn::Player(seat) => {
                // A plan has an action for every node that play can reach.
                let action = plans[seat].action_at(self, node).unwrap_or_default();
                self.expected_payoffs(children[action], plans)
            }
            Turn::Chance => {
                let mut sum = Payoffs::default();
                for (action, &child) in children.iter().enumerate() {
                    sum = plus_share(&sum, &self.expected_payoffs(child, plans), &self.chance(&node, action));
                }
                sum
            }
        }
    }

    fn empty_threats(&self, matrix: &MatrixGame, plans: &BySeat<Vec<Plan>>) -> Vec<Cell> {
        let plans_of = |cell: Cell| BySeat { first: &plans.first[cell.row], second: &plans.second[cell.col] };
        let cells = Cell::all(matrix.rows.len(), matrix.cols.len());
        let equilibria = cells.filter(|&cell| is_equilibrium(matrix, cell));
        equilibria.filter(|&cell| rests_on_empty_threat(self, plans_of(cell))).collect()
    }
}

fn is_equilibrium(matrix: &MatrixGame, Cell { row, col }: Cell) -> bool {
    let is_best_row = matrix.a.iter().all(|other_row| other_row[col] <= matrix.a[row][col]);
    let is_best_col = matrix.b[row].iter().all(|other_col| *other_col <= matrix.b[row][col]);
    is_best_row && is_best_col
}
