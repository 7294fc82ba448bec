//! Writes Gambit's extensive form.

use super::gambit::labels;
use super::quotation::quoted;
use crate::seat::BySeat;
use crate::tree::{Tree, TreeNode};

pub(super) fn write(tree: &Tree) -> String {
    let mut text = format!("EFG 2 R {} {}\n\"\"\n\n", quoted(&tree.game.title), labels(&tree.game.players));
    for (node, number) in tree.game.nodes.iter().zip(numbers(tree)) {
        text += &line(node, number);
    }
    text
}

/// The number of each node's set, or of a leaf's outcome. Each player, chance and the outcomes count apart, from 1.
fn numbers(tree: &Tree) -> Vec<usize> {
    let mut sets_of_player = BySeat::<usize>::default();
    let mut sets_of_chance = 0;
    let mut outcomes = 0;
    let mut numbers = Vec::new();
    for (index, node) in tree.game.nodes.iter().enumerate() {
        let first_of_set = tree.sets[index];
        if first_of_set != index {
            numbers.push(numbers[first_of_set]);
            continue;
        }
        let count = match node.seat() {
            Some(seat) => &mut sets_of_player[seat],
            None if node.payoffs.is_some() => &mut outcomes,
            None => &mut sets_of_chance,
        };
        *count += 1;
        numbers.push(*count);
    }
    numbers
}

fn line(node: &TreeNode, number: usize) -> String {
    if let Some(BySeat { first, second }) = node.leaf_payoffs() {
        return format!("t \"\" {number} \"\" {{ {first}, {second} }}\n");
    }
    if let Some(seat) = node.seat() {
        return format!("p \"\" {} {number} \"\" {} 0\n", seat.index() + 1, labels(node.action_names()));
    }
    let branches = node.action_names().iter().zip(node.chances.iter().flatten());
    let branches: Vec<String> = branches.map(|(name, chance)| format!("{} {chance}", quoted(name))).collect();
    format!("c \"\" {number} \"\" {{ {} }} 0\n", branches.join(" "))
}
