//! A tree game that is known to be sound. A node goes by its index in the game's list.

use std::collections::BTreeMap;

use duelab_input::{InputCode, Path, Problem, Problems};

use super::game::{TreeGame, TreeNode};
use crate::code::GameCode;
use crate::exact::common_denominator;
use crate::names::{named_players, number_unnamed};

const MAX_NODES: usize = 50_000;
/// This bounds the stack of everything that walks a tree.
const MAX_DEPTH: usize = 200;

pub(crate) const ROOT: usize = 0;

/// Says where the problem of a node is, such as on a line of a file.
type Locate<'a> = &'a dyn Fn(Problem, usize) -> Problem;

/// A checked [`TreeGame`].
pub struct Tree {
    pub game: TreeGame,
    pub(crate) children: Vec<Vec<usize>>,
    /// For each node, the first node of its information set.
    pub(crate) sets: Vec<usize>,
}

impl Tree {
    pub fn new(game: TreeGame) -> Result<Self, Problems> {
        Self::located(game, &|problem, node| problem.at(&Path::Root.key("nodes").index(node)))
    }

    pub(crate) fn located(mut game: TreeGame, locate: Locate) -> Result<Self, Problems> {
        let payoff_count = game.nodes.iter().find_map(|node| node.payoffs.as_ref()).map_or(2, Vec::len);
        game.players = named_players(game.players, payoff_count)?;
        check_node_count(game.nodes.len())?;
        for actions in game.nodes.iter_mut().filter_map(|node| node.actions.as_mut()) {
            number_unnamed(actions);
        }
        let nodes = &game.nodes;
        let Shape { children, unfinished } = Shape::of(nodes, locate)?;
        let sets = information_sets(nodes);
        let mut problems = Problems::default();
        for (index, node) in nodes.iter().enumerate() {
            if let Err(problem) =
                node.check(game.players.len()).and_then(|()| check_same_actions(node, &nodes[sets[index]]))
            {
                problems.add(locate(problem, index));
            }
        }
        if let Some(node) = unfinished {
            problems.add(locate(Problem::new(GameCode::UnfinishedTree), node));
        }
        common_denominator(nodes.iter().flat_map(|node| node.payoffs.iter().chain(&node.chances).flatten()))?;
        problems.or(Self { game, children, sets })
    }

    /// Whether each player always knows where it is.
    pub fn is_perfect(&self) -> bool {
        self.later_nodes_of_sets().next().is_none()
    }

    /// The nodes that share an information set with an earlier one.
    pub(crate) fn later_nodes_of_sets(&self) -> impl Iterator<Item = usize> {
        (0..self.sets.len()).filter(|&node| self.sets[node] != node)
    }

    pub(crate) fn player_count(&self) -> usize {
        self.game.players.len()
    }

    pub(crate) fn player_name(&self, player: usize) -> &str {
        &self.game.players[player]
    }
}

pub(crate) fn check_node_count(count: usize) -> Result<(), Problem> {
    if count > MAX_NODES {
        return Err(Problem::new(GameCode::TreeTooLarge).with("max", MAX_NODES));
    }
    Ok(())
}

/// How a list of nodes hangs together.
struct Shape {
    children: Vec<Vec<usize>>,
    /// The deepest node that still lacks a child when the list ends.
    unfinished: Option<usize>,
}

impl Shape {
    fn of(nodes: &[TreeNode], locate: Locate) -> Result<Self, Problem> {
        let mut children = vec![Vec::new(); nodes.len()];
        // These are the ancestors of the next node.
        let mut open: Vec<usize> = Vec::new();
        for index in 0..nodes.len() {
            if open.len() > MAX_DEPTH {
                return Err(locate(Problem::new(InputCode::TooDeep).with("max", MAX_DEPTH), index));
            }
            match open.last() {
                Some(&parent) => children[parent].push(index),
                None if index == ROOT => {}
                None => return Err(locate(Problem::new(GameCode::AfterTheTree), index)),
            }
            open.push(index);
            while open.last().is_some_and(|&node| children[node].len() == nodes[node].action_names().len()) {
                open.pop();
            }
        }
        let unfinished = if nodes.is_empty() { Some(ROOT) } else { open.last().copied() };
        Ok(Self { children, unfinished })
    }
}

/// For each node, the first that has the same player and the same name of a set.
fn information_sets(nodes: &[TreeNode]) -> Vec<usize> {
    let mut first_nodes = BTreeMap::new();
    let mut sets = Vec::new();
    for (index, node) in nodes.iter().enumerate() {
        sets.push(match node.mover().zip(node.set.as_ref()) {
            Some(set) => *first_nodes.entry(set).or_insert(index),
            None => index,
        });
    }
    sets
}

fn check_same_actions(node: &TreeNode, first_of_set: &TreeNode) -> Result<(), Problem> {
    let known = first_of_set.action_names();
    if node.action_names() != known {
        let problem = Problem::new(GameCode::SetMismatch).with("found", node.set.as_deref().unwrap_or_default());
        return Err(problem.with("known", known.join(", ").as_str()));
    }
    Ok(())
}
