//! Reads Gambit's extensive form. An information set or an outcome needs describing only once, and the payoffs of inner
//! nodes add up in the leaves below them.

use std::collections::{BTreeMap, BTreeSet};

use duelab_input::{Problem, Problems};
use num_rational::BigRational;
use num_traits::{One, Signed};

use super::gambit::{Header, Scanner};
use crate::code::GameCode;
use crate::exact::{Exact, common_denominator};
use crate::tree::{Tree, TreeGame, TreeNode, check_node_count};

/// Chances whose sum is off by less than one part in this many were only rounded.
const ROUNDING_PARTS: u32 = 10_000;
/// The number of the outcome that pays nothing.
const NO_OUTCOME: usize = 0;

pub(super) fn read(text: &str, notes: &mut Vec<Problem>) -> Result<Tree, Problems> {
    let mut scanner = Scanner::new(text);
    let Header { title, players } = scanner.header()?;
    let mut reader = Reader::new(scanner, players.len());
    reader.scanner.skip_optional_label()?;
    let mut nodes = Vec::new();
    let mut places = Vec::new();
    // For each node that is still to come, this holds the payoffs on the way to it.
    let mut awaited = vec![vec![Exact::default(); players.len()]];
    while let Some(above) = awaited.pop() {
        places.push(reader.scanner.place());
        let inner_node = reader.inner_node()?;
        let payoffs = match reader.outcome()? {
            Some(own) if above.iter().all(Exact::is_zero) => own,
            Some(own) => above.iter().zip(own).map(|(above, own)| Exact(&above.0 + own.0)).collect(),
            None => above,
        };
        common_denominator(&payoffs)?;
        match inner_node {
            Some(node) => {
                awaited.extend(std::iter::repeat_n(payoffs, node.action_names().len()));
                nodes.push(node);
            }
            None => nodes.push(TreeNode::leaf(payoffs)),
        }
        check_node_count(nodes.len() + awaited.len())?;
    }
    reader.scanner.expect_end()?;
    notes.extend(reader.note);
    let mut tree = Tree::located(TreeGame { title, players, nodes }, &|problem, node| places[node].locate(problem))?;
    unname_sets_of_one_node(&mut tree);
    Ok(tree)
}

/// Gambit numbers every set, and a name would only clutter a node that is alone in its own.
fn unname_sets_of_one_node(tree: &mut Tree) {
    let shared: BTreeSet<usize> = tree.later_nodes_of_sets().map(|node| tree.sets[node]).collect();
    for (node, set) in tree.game.nodes.iter_mut().zip(&tree.sets) {
        if !shared.contains(set) {
            node.set = None;
        }
    }
}

/// Chance and each player number their sets apart.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct SetKey {
    /// Chance has none.
    player: Option<usize>,
    number: usize,
}

struct Reader<'a> {
    scanner: Scanner<'a>,
    players: usize,
    sets: BTreeMap<SetKey, TreeNode>,
    outcomes: BTreeMap<usize, Vec<Exact>>,
    /// One note is enough, however many nodes had their chances scaled.
    note: Option<Problem>,
}

impl<'a> Reader<'a> {
    fn new(scanner: Scanner<'a>, players: usize) -> Self {
        Self { scanner, players, sets: BTreeMap::new(), outcomes: BTreeMap::new(), note: None }
    }

    /// Reads a node up to its outcome. A leaf gives nothing.
    fn inner_node(&mut self) -> Result<Option<TreeNode>, Problem> {
        let kind = self.scanner.peek();
        if !matches!(kind, "c" | "p" | "t") {
            return Err(self.scanner.unexpected("c, p, t"));
        }
        self.scanner.expect(kind)?;
        self.scanner.label()?;
        let player = match kind {
            "t" => return Ok(None),
            "c" => None,
            _ => Some(self.player()?),
        };
        self.information_set(player).map(Some)
    }

    /// A file counts the players from 1.
    fn player(&mut self) -> Result<usize, Problem> {
        let Some(rank) = self.scanner.peek().parse().ok().filter(|rank| (1..=self.players).contains(rank)) else {
            let ranks: Vec<String> = (1..=self.players).map(|rank| rank.to_string()).collect();
            return Err(self.scanner.unexpected(&ranks.join(", ")));
        };
        self.scanner.count()?;
        Ok(rank - 1)
    }

    fn information_set(&mut self, player: Option<usize>) -> Result<TreeNode, Problem> {
        let place = self.scanner.place();
        let key = SetKey { player, number: self.scanner.count()? };
        let problem = |code| place.locate(Problem::new(code).with("found", key.number));
        self.scanner.skip_optional_label()?;
        if self.scanner.peek() != "{" {
            return self.sets.get(&key).cloned().ok_or_else(|| problem(GameCode::UnknownSet));
        }
        let node = match player {
            Some(player) => self.decision(player, key)?,
            None => self.move_of_chance(problem(GameCode::ScaledChances))?,
        };
        if self.sets.get(&key).is_some_and(|known| known.chances != node.chances) {
            return Err(problem(GameCode::ChanceMismatch));
        }
        self.sets.insert(key, node.clone());
        Ok(node)
    }

    fn decision(&mut self, player: usize, key: SetKey) -> Result<TreeNode, Problem> {
        let actions = self.scanner.list(Scanner::label)?;
        Ok(match self.sets.get(&key) {
            // The first description of a set names its actions.
            Some(known) if known.action_names().len() == actions.len() => known.clone(),
            _ => TreeNode { actions: Some(actions), ..TreeNode::decision(player, Some(key.number.to_string())) },
        })
    }

    /// Chances that were rounded, such as three of 0.333333, are scaled to add up to 1.
    fn move_of_chance(&mut self, note_if_scaled: Problem) -> Result<TreeNode, Problem> {
        let branches = self.scanner.list(|scanner| Ok((scanner.label()?, scanner.number()?)))?;
        let (actions, mut chances): (Vec<String>, Vec<Exact>) = branches.into_iter().unzip();
        common_denominator(&chances)?;
        let total: BigRational = chances.iter().map(|chance| &chance.0).sum();
        let rounding = BigRational::new(1.into(), ROUNDING_PARTS.into());
        if !total.is_one() && (&total - BigRational::one()).abs() < rounding {
            for chance in &mut chances {
                chance.0 = &chance.0 / &total;
            }
            self.note.get_or_insert(note_if_scaled);
        }
        Ok(TreeNode { actions: Some(actions), chances: Some(chances), ..TreeNode::default() })
    }

    /// The payoffs of a node, if it has any.
    fn outcome(&mut self) -> Result<Option<Vec<Exact>>, Problem> {
        let place = self.scanner.place();
        let number = self.scanner.count()?;
        let problem = |code| place.locate(Problem::new(code).with("found", number));
        self.scanner.skip_optional_label()?;
        if self.scanner.take("{") {
            let payoffs = self.scanner.payoffs(self.players)?;
            self.scanner.expect("}")?;
            if number != NO_OUTCOME && *self.outcomes.entry(number).or_insert_with(|| payoffs.clone()) != payoffs {
                return Err(problem(GameCode::OutcomeMismatch));
            }
        }
        if number == NO_OUTCOME {
            return Ok(None);
        }
        self.outcomes.get(&number).cloned().map(Some).ok_or_else(|| problem(GameCode::UnknownOutcome))
    }
}
