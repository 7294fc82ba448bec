//! Gambit's extensive form. An information set or an outcome needs describing only once, and the payoffs of inner
//! nodes add up in the leaves below them.

use duelab_input::{Problem, Problems};
use num_rational::BigRational;
use num_traits::{One, Signed};

use super::gambit::{Scanner, labels};
use super::quoted;
use crate::automaton::Lookup;
use crate::matrix::common_denominator;
use crate::tree::{MOST_NODES, Tree, TreeGame, TreeNode};
use crate::{Exact, GameCode};

#[derive(Default)]
struct Reader {
    /// By player, 0 for chance, and number.
    sets: Lookup<(usize, usize), TreeNode>,
    outcomes: Lookup<usize, [Exact; 2]>,
    notes: Vec<Problem>,
}

impl Reader {
    /// Chances that were rounded, such as three of 0.333333, are scaled to add up to 1.
    fn chances(&mut self, mut chances: Vec<Exact>, note: Problem) -> Result<Vec<Exact>, Problem> {
        common_denominator(chances.iter())?;
        let total: BigRational = chances.iter().map(|chance| &chance.0).sum();
        if !total.is_one() && (&total - BigRational::one()).abs() < BigRational::new(1.into(), 10_000.into()) {
            chances.iter_mut().for_each(|chance| chance.0 = &chance.0 / &total);
            self.notes.push(note);
        }
        Ok(chances)
    }

    fn inner_node(&mut self, scanner: &mut Scanner, player: usize) -> Result<TreeNode, Problem> {
        let (line, column) = scanner.place;
        let number = scanner.count()?;
        scanner.optional_label()?;
        let problem = |code| Problem::new(code).with("found", number).in_cell(line, column);
        if scanner.word() != "{" {
            return self.sets.get(&(player, number)).cloned().ok_or_else(|| problem(GameCode::UnknownSet));
        }
        let action = |scanner: &mut Scanner| {
            Ok((scanner.label()?, if player == 0 { scanner.number()? } else { Exact::default() }))
        };
        let (actions, chances): (Vec<String>, Vec<Exact>) = scanner.list(action)?.into_iter().unzip();
        let node = match self.sets.get(&(player, number)) {
            // The first description of a set names its actions.
            Some(known) if player > 0 && known.names().len() == actions.len() => known.clone(),
            _ if player > 0 => TreeNode {
                player: Some(player as f64 - 1.0),
                set: Some(number.to_string()),
                actions: Some(actions),
                ..TreeNode::default()
            },
            _ => TreeNode {
                actions: Some(actions),
                chances: Some(self.chances(chances, problem(GameCode::ScaledChances))?),
                ..TreeNode::default()
            },
        };
        self.sets.insert((player, number), node.clone());
        Ok(node)
    }

    fn outcome(&mut self, scanner: &mut Scanner) -> Result<[Exact; 2], Problem> {
        let (line, column) = scanner.place;
        let number = scanner.count()?;
        scanner.optional_label()?;
        if scanner.take("{") {
            self.outcomes.insert(number, scanner.pair()?);
            scanner.expect("}")?;
        }
        let known = if number == 0 { Some(Default::default()) } else { self.outcomes.get(&number).cloned() };
        known.ok_or_else(|| Problem::new(GameCode::UnknownOutcome).with("found", number).in_cell(line, column))
    }

    fn node(&mut self, scanner: &mut Scanner) -> Result<(TreeNode, [Exact; 2]), Problem> {
        let kind =
            ["c", "p", "t"].into_iter().find(|kind| scanner.take(kind)).ok_or_else(|| scanner.unexpected("c, p, t"))?;
        scanner.label()?;
        let node = match kind {
            "t" => TreeNode::default(),
            "c" => self.inner_node(scanner, 0)?,
            _ => {
                let player = [1, 2]
                    .into_iter()
                    .find(|player: &usize| scanner.take(&player.to_string()))
                    .ok_or_else(|| scanner.unexpected("1, 2"))?;
                self.inner_node(scanner, player)?
            }
        };
        Ok((node, self.outcome(scanner)?))
    }
}

pub(super) fn read(text: &str, notes: &mut Vec<Problem>) -> Result<Tree, Problems> {
    let (mut scanner, title, players) = Scanner::open(text)?;
    scanner.optional_label()?;
    let mut reader = Reader::default();
    let mut nodes = Vec::new();
    let mut places = Vec::new();
    // For each node still to come, the payoffs on the way to it.
    let mut awaited = vec![<[Exact; 2]>::default()];
    while let Some(above) = awaited.pop() {
        places.push(scanner.place);
        let (mut node, own) = reader.node(&mut scanner)?;
        let payoffs = [0, 1].map(|seat| Exact(&above[seat].0 + &own[seat].0));
        common_denominator(payoffs.iter())?;
        awaited.extend(node.names().iter().map(|_| payoffs.clone()));
        node.payoffs = node.actions.is_none().then(|| payoffs.into());
        nodes.push(node);
        if nodes.len() + awaited.len() > MOST_NODES {
            return Err(Problem::new(GameCode::TreeTooLarge).with("max", MOST_NODES).into());
        }
    }
    scanner.end()?;
    notes.extend(reader.notes.into_iter().take(1));
    let mut tree = Tree::placed(TreeGame { title, players, nodes }, &|problem, node| {
        problem.in_cell(places[node].0, places[node].1)
    })?;
    // A set of one node needs no name.
    let mut is_shared = vec![false; tree.sets.len()];
    tree.sets.iter().enumerate().filter(|(node, first)| node != *first).for_each(|(_, &first)| is_shared[first] = true);
    tree.game
        .nodes
        .iter_mut()
        .zip(&tree.sets)
        .filter(|(_, first)| !is_shared[**first])
        .for_each(|(node, _)| node.set = None);
    Ok(tree)
}

pub(super) fn write(tree: &Tree) -> String {
    let mut text = format!("EFG 2 R {} {}\n\"\"\n\n", quoted(&tree.game.title), labels(&tree.game.players));
    // Each player's sets, chance's and the outcomes are numbered apart.
    let mut counts = [0_usize; 4];
    let mut numbers = Vec::new();
    for (index, node) in tree.game.nodes.iter().enumerate() {
        let count = &mut counts[node.seat().map_or(2 + usize::from(node.payoffs.is_some()), |seat| seat as usize)];
        *count += usize::from(tree.sets[index] == index);
        numbers.push(numbers.get(tree.sets[index]).copied().unwrap_or(*count));
        let number = numbers[index];
        text += &match (node.seat(), &node.chances, &node.payoffs) {
            (.., Some(payoffs)) => format!("t \"\" {number} \"\" {{ {}, {} }}\n", payoffs[0].text(), payoffs[1].text()),
            (Some(seat), ..) => format!("p \"\" {} {number} \"\" {} 0\n", seat as usize + 1, labels(node.names())),
            (_, chances, _) => {
                let actions: Vec<String> = node
                    .names()
                    .iter()
                    .zip(chances.iter().flatten())
                    .flat_map(|(name, chance)| [quoted(name), chance.text()])
                    .collect();
                format!("c \"\" {number} \"\" {{ {} }} 0\n", actions.join(" "))
            }
        };
    }
    text
}
