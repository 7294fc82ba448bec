//! Games in extensive form, for two players and chance.

mod induction;
mod normal;

use duelab_input::{InputCode, Path, Problem, Problems, output, record};
use num_rational::BigRational;
use num_traits::{One, Signed};

pub use induction::{Induction, Resolution};
pub use normal::NormalForm;

use crate::automaton::Lookup;
use crate::game::two_players;
use crate::matrix::common_denominator;
use crate::{Automaton, Exact, GameCode, Seat, Turn};

pub(crate) const MOST_NODES: usize = 50_000;
pub(crate) const DEEPEST: usize = 200;

record! {
    /// A decision has a `player` and `actions`; chance has `actions` and `chances`; a leaf has `payoffs`.
    pub struct TreeNode {
        ;
        /// 0 or 1.
        player "player": f64,
        /// The nodes of a player that have the same one can't be told apart.
        set "set": String,
        actions "actions": Vec<String>,
        chances "chances": Vec<Exact>,
        payoffs "payoffs": Vec<Exact>,
    }
}

output! {
    /// Each node is followed by the subtree of each of its actions in turn.
    pub struct TreeGame {
        pub title: String,
        pub players: Vec<String>,
        pub nodes: Vec<TreeNode>,
    }
}

/// A checked tree.
pub struct Tree {
    pub game: TreeGame,
    pub(crate) children: Vec<Vec<usize>>,
    /// For each node, the first of its information set.
    pub(crate) sets: Vec<usize>,
}

impl TreeNode {
    pub(crate) fn seat(&self) -> Option<Seat> {
        self.player.map(|player| Seat::BOTH[usize::from(player != 0.0)])
    }

    pub(crate) fn names(&self) -> &[String] {
        self.actions.as_deref().unwrap_or_default()
    }

    fn check(&self) -> Result<(), Problem> {
        match (self.player, &self.chances, &self.payoffs, self.names().len()) {
            (Some(0.0 | 1.0), None, None, 1..) => Ok(()),
            (None, None, Some(payoffs), 0) if payoffs.len() == 2 => Ok(()),
            (None, Some(chances), None, count @ 1..) if chances.len() == count => {
                common_denominator(chances.iter())?;
                let total = Exact(chances.iter().map(|chance| &chance.0).sum());
                let is_fair = total.0.is_one() && !chances.iter().any(|chance| chance.0.is_negative());
                is_fair
                    .then_some(())
                    .ok_or_else(|| Problem::new(GameCode::BadChances).with("found", total.text().as_str()))
            }
            _ => Err(Problem::new(GameCode::BadNode)),
        }
    }
}

impl Tree {
    pub fn new(game: TreeGame) -> Result<Self, Problems> {
        Self::placed(game, &|problem, node| problem.at(&Path::Root.key("nodes").index(node)))
    }

    /// `place` says where a node's problem is, such as on a line of a file.
    pub(crate) fn placed(mut game: TreeGame, place: &dyn Fn(Problem, usize) -> Problem) -> Result<Self, Problems> {
        game.players = two_players(game.players)?;
        for actions in game.nodes.iter_mut().filter_map(|node| node.actions.as_mut()) {
            (1_usize..)
                .zip(actions)
                .filter(|(_, name)| name.is_empty())
                .for_each(|(rank, name)| *name = rank.to_string());
        }
        let nodes = &game.nodes;
        let mut problems = Problems::default();
        if nodes.len() > MOST_NODES {
            return Err(Problem::new(GameCode::TreeTooLarge).with("max", MOST_NODES).into());
        }
        let mut children = vec![Vec::new(); nodes.len()];
        let mut open = Vec::<usize>::new();
        let mut sets = Vec::new();
        let mut firsts = Lookup::default();
        for (index, node) in nodes.iter().enumerate() {
            match open.last() {
                Some(_) if open.len() > DEEPEST => {
                    return Err(place(Problem::new(InputCode::TooDeep).with("max", DEEPEST), index).into());
                }
                Some(&parent) => children[parent].push(index),
                None if index > 0 => return Err(place(Problem::new(GameCode::AfterTheTree), index).into()),
                None => {}
            }
            open.push(index);
            while open.pop_if(|node| children[*node].len() == nodes[*node].names().len()).is_some() {}
            let first = node.seat().zip(node.set.as_ref()).map_or(index, |set| *firsts.entry(set).or_insert(index));
            let mismatch = || {
                Problem::new(GameCode::SetMismatch)
                    .with("found", node.set.as_deref().unwrap_or(""))
                    .with("known", nodes[first].names().join(", ").as_str())
            };
            if let Err(problem) =
                node.check().and_then(|()| (nodes[first].names() == node.names()).then_some(()).ok_or_else(mismatch))
            {
                problems.add(place(problem, index));
            }
            sets.push(first);
        }
        if let Some(node) = open.last().copied().or(nodes.is_empty().then_some(0)) {
            problems.add(place(Problem::new(GameCode::UnfinishedTree), node));
        }
        common_denominator(nodes.iter().flat_map(|node| node.payoffs.iter().chain(&node.chances).flatten()))?;
        problems.or(Self { game, children, sets })
    }

    /// Whether each player always knows where it is.
    pub fn is_perfect(&self) -> bool {
        self.sets.iter().enumerate().all(|(node, &first)| node == first)
    }
}

/// A state is a node.
impl Automaton for Tree {
    type State = usize;
    type Payoff = BigRational;

    fn start(&self) -> usize {
        0
    }

    fn turn(&self, &node: &usize) -> Turn<BigRational> {
        let node = &self.game.nodes[node];
        match &node.payoffs {
            Some(payoffs) => Turn::Final([0, 1].map(|seat| payoffs[seat].0.clone())),
            None => node.seat().map_or(Turn::Chance, Turn::Player),
        }
    }

    fn actions(&self, &node: &usize) -> usize {
        self.children[node].len()
    }

    fn next(&self, &node: &usize, action: usize) -> Option<usize> {
        Some(self.children[node][action])
    }

    fn chance(&self, &node: &usize, action: usize) -> BigRational {
        self.game.nodes[node].chances.as_ref().map_or(BigRational::one(), |chances| chances[action].0.clone())
    }
}
