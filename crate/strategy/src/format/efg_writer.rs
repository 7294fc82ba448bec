//! Writes Gambit's extensive form.

use super::gambit::{label, labels};
use crate::payoff_list::join_payoffs;
use crate::tree::{Tree, TreeNode};

pub(super) fn write(tree: &Tree) -> String {
    let mut text = format!("EFG 2 R {} {}\n\"\"\n\n", label(&tree.game.title), labels(&tree.game.players));
    for (node, number) in tree.game.nodes.iter().zip(numbers(tree)) {
        text += &line(node, number);
    }
    text
}

/// The number of each node's set, or of a leaf's outcome. Each player, chance and the outcomes count apart, from 1.
fn numbers(tree: &Tree) -> Vec<usize> {
    let mut sets_of_player = vec![0; tree.player_count()];
    let mut sets_of_chance = 0;
    let mut outcomes = 0;
    let mut numbers = Vec::new();
    for (index, node) in tree.game.nodes.iter().enumerate() {
        let first_of_set = tree.sets[index];
        if first_of_set != index {
            numbers.push(numbers[first_of_set]);
            continue;
        }
        let count = match node.mover() {
            Some(player) => &mut sets_of_player[player],
            None if node.payoffs.is_some() => &mut outcomes,
            None => &mut sets_of_chance,
        };
        *count += 1;
        numbers.push(*count);
    }
    numbers
}

fn line(node: &TreeNode, number: usize) -> String {
    if let Some(payoffs) = &node.payoffs {
        return format!("t \"\" {number} \"\" {{ {} }}\n", join_payoffs(payoffs, ", "));
    }
    if let Some(player) = node.mover() {
        return format!("p \"\" {} {number} \"\" {} 0\n", player + 1, labels(node.action_names()));
    }
    let branches = node.action_names().iter().zip(node.chances.iter().flatten());
    let branches: Vec<String> = branches.map(|(name, chance)| format!("{} {chance}", label(name))).collect();
    format!("c \"\" {number} \"\" {{ {} }} 0\n", branches.join(" "))
}
