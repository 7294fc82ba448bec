//! Reads Gambit's extensive form. An information set or an outcome needs describing only once, and the payoffs of inner
//! nodes add up in the leaves below them.

use std::collections::{BTreeMap, BTreeSet};

use duelab_input::{Problem, Problems};
use num_rational::BigRational;
use num_traits::{One, Signed};

use super::gambit::{Header, Scanner};
use crate::code::GameCode;
use crate::exact::{Exact, common_denominator};
use crate::seat::{BySeat, Seat};
use crate::tree::{Tree, TreeGame, TreeNode, check_node_count};

/// Chances whose sum is off by less than one part in this many were only rounded.
const ROUNDING_PARTS: u32 = 10_000;
/// The number of the outcome that pays nothing.
const NO_OUTCOME: usize = 0;

pub(super) fn read(text: &str, notes: &mut Vec<Problem>) -> Result<Tree, Problems> {
    let mut reader = Reader::new(text);
    let Header { title, players } = reader.scanner.header()?;
    reader.scanner.skip_optional_label()?;
    let mut nodes = Vec::new();
    let mut places = Vec::new();
    // For each node that is still to come, this holds the payoffs on the way to it.
    let mut awaited = vec![BySeat::<Exact>::default()];
    while let Some(above) = awaited.pop() {
        places.push(reader.scanner.place());
        let inner_node = reader.inner_node()?;
        let own = reader.outcome()?;
        let payoffs = BySeat::from_fn(|seat| Exact(&above[seat].0 + &own[seat].0));
        common_denominator([&payoffs.first, &payoffs.second])?;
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
    seat: Option<Seat>,
    number: usize,
}

struct Reader<'a> {
    scanner: Scanner<'a>,
    sets: BTreeMap<SetKey, TreeNode>,
    outcomes: BTreeMap<usize, BySeat<Exact>>,
    /// One note is enough, however many nodes had their chances scaled.
    note: Option<Problem>,
}

impl<'a> Reader<'a> {
    fn new(text: &'a str) -> Self {
        Self { scanner: Scanner::new(text), sets: BTreeMap::new(), outcomes: BTreeMap::new(), note: None }
    }

    /// Reads a node up to its outcome. A leaf gives nothing.
    fn inner_node(&mut self) -> Result<Option<TreeNode>, Problem> {
        let kind = self.scanner.peek();
        if !matches!(kind, "c" | "p" | "t") {
            return Err(self.scanner.unexpected("c, p, t"));
        }
        self.scanner.expect(kind)?;
        self.scanner.label()?;
        let seat = match kind {
            "t" => return Ok(None),
            "c" => None,
            _ => Some(self.player()?),
        };
        self.information_set(seat).map(Some)
    }

    fn player(&mut self) -> Result<Seat, Problem> {
        if self.scanner.take("1") {
            Ok(Seat::First)
        } else if self.scanner.take("2") {
            Ok(Seat::Second)
        } else {
            Err(self.scanner.unexpected("1, 2"))
        }
    }

    fn information_set(&mut self, seat: Option<Seat>) -> Result<TreeNode, Problem> {
        let place = self.scanner.place();
        let key = SetKey { seat, number: self.scanner.count()? };
        let problem = |code| place.locate(Problem::new(code).with("found", key.number));
        self.scanner.skip_optional_label()?;
        if self.scanner.peek() != "{" {
            return self.sets.get(&key).cloned().ok_or_else(|| problem(GameCode::UnknownSet));
        }
        let node = match seat {
            Some(seat) => self.decision(seat, key)?,
            None => self.move_of_chance(problem(GameCode::ScaledChances))?,
        };
        self.sets.insert(key, node.clone());
        Ok(node)
    }

    fn decision(&mut self, seat: Seat, key: SetKey) -> Result<TreeNode, Problem> {
        let actions = self.scanner.list(Scanner::label)?;
        Ok(match self.sets.get(&key) {
            // The first description of a set names its actions.
            Some(known) if known.action_names().len() == actions.len() => known.clone(),
            _ => TreeNode { actions: Some(actions), ..TreeNode::decision(seat, Some(key.number.to_string())) },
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

    fn outcome(&mut self) -> Result<BySeat<Exact>, Problem> {
        let place = self.scanner.place();
        let number = self.scanner.count()?;
        self.scanner.skip_optional_label()?;
        if self.scanner.take("{") {
            self.outcomes.insert(number, self.scanner.payoffs()?);
            self.scanner.expect("}")?;
        }
        if number == NO_OUTCOME {
            return Ok(BySeat::default());
        }
        let unknown = || place.locate(Problem::new(GameCode::UnknownOutcome).with("found", number));
        self.outcomes.get(&number).cloned().ok_or_else(unknown)
    }
}
