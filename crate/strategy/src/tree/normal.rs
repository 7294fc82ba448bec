//! The reduced normal form of a tree, and the equilibria in it that rest on an empty threat.

use duelab_input::{Problem, output};
use num_rational::BigRational;

use super::Tree;
use crate::matrix::{MOST_STRATEGIES, MatrixGame};
use crate::{Automaton, Exact, GameCode, Seat, Turn};

/// An action for each information set, by its first node. The sets that a player's own choices rule out have none.
type Plan = Vec<Option<usize>>;
type Payoffs = [BigRational; 2];

output! {
    pub struct NormalForm {
        pub matrix: MatrixGame,
        /// For each player and strategy, the nodes that its actions lead to.
        pub moves: [Vec<Vec<usize>>; 2],
        /// With perfect information, the cells that are equilibria with no subgame-perfect completion.
        pub empty_threats: Vec<[usize; 2]>,
    }
}

impl Tree {
    /// Adds every way to complete a plan, given the nodes still to look at. Fails when there are too many.
    fn complete(
        &self,
        seat: Seat,
        mut plan: Plan,
        mut pending: Vec<usize>,
        plans: &mut Vec<Plan>,
        depth: usize,
    ) -> Option<()> {
        (depth < MOST_STRATEGIES && plans.len() < MOST_STRATEGIES).then_some(())?;
        while let Some(node) = pending.pop() {
            let children = &self.children[node];
            let set = self.sets[node];
            if self.game.nodes[node].seat() != Some(seat) {
                pending.extend(children.iter().rev());
            } else if let Some(action) = plan[set].or((children.len() == 1).then_some(0)) {
                plan[set] = Some(action);
                pending.push(children[action]);
            } else {
                return children.iter().enumerate().try_for_each(|(action, &child)| {
                    plan[set] = Some(action);
                    self.complete(seat, plan.clone(), [&pending[..], &[child]].concat(), plans, depth + 1)
                });
            }
        }
        plans.push(plan);
        Some(())
    }

    /// The payoffs that play from a node can end in. With `is_perfect`, every choice in every subgame must be a best one,
    /// and those that the plans leave open may be any; otherwise play simply follows the plans.
    fn outcomes(&self, node: usize, plans: [&Plan; 2], is_perfect: bool) -> Vec<Payoffs> {
        let below = |child: &usize| self.outcomes(*child, plans, is_perfect);
        let mut found = Vec::new();
        let (children, add) = (&self.children[node], |found: &mut Vec<Payoffs>, new| {
            found.extend((!found.contains(&new)).then_some(new))
        });
        match self.turn(&node) {
            Turn::Final(payoffs) => found.push(payoffs),
            Turn::Player(seat) if !is_perfect => return below(&children[plans[seat][self.sets[node]].unwrap_or(0)]),
            Turn::Player(seat) => {
                let options: Vec<Vec<Payoffs>> = children.iter().map(below).collect();
                let worst: Option<Vec<&BigRational>> =
                    options.iter().map(|option| option.iter().map(|payoffs| &payoffs[seat]).min()).collect();
                let Some(bar) = worst.and_then(|worst| worst.into_iter().max()) else { return found };
                let allowed = options
                    .iter()
                    .enumerate()
                    .filter(|(action, _)| plans[seat][node].is_none_or(|planned| planned == *action));
                allowed
                    .flat_map(|(_, option)| option)
                    .filter(|payoffs| payoffs[seat] >= *bar)
                    .for_each(|payoffs| add(&mut found, payoffs.clone()));
            }
            Turn::Chance => {
                found.push(Payoffs::default());
                for (action, child) in children.iter().enumerate() {
                    let sums = std::mem::take(&mut found);
                    let chance = self.chance(&node, action);
                    for payoffs in below(child) {
                        sums.iter()
                            .for_each(|sum| add(&mut found, [0, 1].map(|seat| &sum[seat] + &payoffs[seat] * &chance)));
                    }
                }
            }
        }
        found
    }

    pub fn normal_form(&self) -> Result<NormalForm, Problem> {
        let nodes = &self.game.nodes;
        let mut plans = [Vec::new(), Vec::new()];
        for (seat, plans) in Seat::BOTH.into_iter().zip(&mut plans) {
            let too_many = || {
                Problem::new(GameCode::TooManyStrategies)
                    .with("found", self.game.players[seat as usize].as_str())
                    .with("max", MOST_STRATEGIES)
            };
            self.complete(seat, vec![None; nodes.len()], vec![0], plans, 0).ok_or_else(too_many)?;
        }
        let name = |plan: &Plan| {
            let actions: Vec<&str> =
                plan.iter().zip(nodes).filter_map(|(action, node)| Some(node.names()[(*action)?].as_str())).collect();
            if actions.is_empty() { "–".into() } else { actions.join(" · ") }
        };
        let cells: Vec<Vec<Payoffs>> = plans[0]
            .iter()
            .map(|row| plans[1].iter().flat_map(|col| self.outcomes(0, [row, col], false)).collect())
            .collect();
        let [a, b] = [0, 1].map(|seat| {
            cells.iter().map(|line| line.iter().map(|payoffs| Exact(payoffs[seat].clone())).collect()).collect()
        });
        let [rows, cols] = plans.each_ref().map(|plans| plans.iter().map(name).collect());
        let is_threat = |&[row, col]: &[usize; 2]| {
            let own = &cells[row][col];
            let is_equilibrium =
                cells.iter().all(|line| line[col][0] <= own[0]) && cells[row].iter().all(|other| other[1] <= own[1]);
            is_equilibrium && self.is_perfect() && self.outcomes(0, [&plans[0][row], &plans[1][col]], true).is_empty()
        };
        let moves = |plan: &Plan| {
            (0..nodes.len()).filter_map(|node| Some(self.children[node][plan[self.sets[node]]?])).collect()
        };
        Ok(NormalForm {
            empty_threats: (0..cells.len())
                .flat_map(|row| (0..plans[1].len()).map(move |col| [row, col]))
                .filter(is_threat)
                .collect(),
            moves: plans.each_ref().map(|plans| plans.iter().map(moves).collect()),
            matrix: MatrixGame { title: self.game.title.clone(), players: self.game.players.clone(), rows, cols, a, b },
        })
    }
}
