//! The information sets of a tree, and the numbering of their moves.

use std::ops::Range;

use duelab_input::Problem;

use crate::code::GameCode;
use crate::tree::{ROOT, Tree};

pub(super) struct InformationSet {
    pub player: usize,
    pub nodes: Vec<usize>,
    /// The player's last move before it.
    pub parent: usize,
    pub moves: Range<usize>,
}

/// Each player's own number stands for its having made no move yet, and the real moves come after those.
pub(super) struct Moves {
    pub players: usize,
    pub count: usize,
    /// A set comes after those that lead to it.
    pub sets: Vec<InformationSet>,
    /// For each node, the set that it is in, if a player moves there.
    pub set_of_node: Vec<Option<usize>>,
    /// For each node, each player's last move before it.
    last_moves: Vec<usize>,
}

impl Moves {
    /// Refuses imperfect recall. A move that was forced may be forgotten, since nothing depends on it.
    pub fn new(tree: &Tree) -> Result<Self, Problem> {
        let players = tree.player_count();
        let nodes = &tree.game.nodes;
        let mut moves = Self {
            players,
            count: players,
            sets: Vec::new(),
            set_of_node: vec![None; nodes.len()],
            last_moves: vec![0; nodes.len() * players],
        };
        (0..players).for_each(|player| moves.last_moves[ROOT * players + player] = player);
        for (index, children) in tree.children.iter().enumerate() {
            for &child in children {
                moves.last_moves.copy_within(index * players..(index + 1) * players, child * players);
            }
            let Some(player) = nodes[index].mover() else { continue };
            let set = moves.join_set(tree, index, player);
            if children.len() == 1 {
                continue;
            }
            if moves.sets[set].parent != moves.last_moves_at(index)[player] {
                let problem = Problem::new(GameCode::ImperfectRecall).with("found", tree.player_name(player));
                return Err(problem.with("set", nodes[index].set.as_deref().unwrap_or_default()));
            }
            for (&child, own) in children.iter().zip(moves.sets[set].moves.clone()) {
                moves.last_moves[child * players + player] = own;
            }
        }
        Ok(moves)
    }

    fn join_set(&mut self, tree: &Tree, node: usize, player: usize) -> usize {
        let set = self.set_of_node[tree.sets[node]].unwrap_or(self.sets.len());
        if set == self.sets.len() {
            let moves = self.count..self.count + tree.children[node].len();
            self.count = moves.end;
            self.sets.push(InformationSet {
                player,
                nodes: Vec::new(),
                parent: self.last_moves_at(node)[player],
                moves,
            });
        }
        self.sets[set].nodes.push(node);
        self.set_of_node[node] = Some(set);
        set
    }

    pub fn last_moves_at(&self, node: usize) -> &[usize] {
        &self.last_moves[node * self.players..][..self.players]
    }

    pub fn sets_of(&self, player: usize) -> impl DoubleEndedIterator<Item = &InformationSet> {
        self.sets.iter().filter(move |set| set.player == player)
    }

    /// The first move of a node, if a player moves there.
    pub fn first_move_at(&self, node: usize) -> Option<usize> {
        self.set_of_node[node].map(|set| self.sets[set].moves.start)
    }

    /// Chances in proportion to some weights, within each set. Where all are 0, the chances are equal.
    pub fn chances_by(&self, weights: &[f64]) -> Vec<f64> {
        let mut chances = vec![1.0; self.count];
        for set in &self.sets {
            set.share_out(weights, &mut chances);
        }
        chances
    }
}

impl InformationSet {
    /// Sets the chances of its moves in proportion to those of their weights that are above 0.
    pub fn share_out(&self, weights: &[f64], chances: &mut [f64]) {
        let weights = &weights[self.moves.clone()];
        let total: f64 = weights.iter().map(|weight| weight.max(0.0)).sum();
        for (chance, weight) in chances[self.moves.clone()].iter_mut().zip(weights) {
            *chance = if total > 0.0 { weight.max(0.0) / total } else { 1.0 / weights.len() as f64 };
        }
    }
}
