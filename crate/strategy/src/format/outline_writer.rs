//! Writes a tree as an outline that reads back the same.

use super::outline::is_keyword;
use super::quotation::quoted;
use crate::payoff_list::join_payoffs;
use crate::tree::{ROOT, Tree};

pub(super) fn write(tree: &Tree) -> String {
    let players = player_names(tree);
    let mut text = String::new();
    if !tree.game.title.is_empty() {
        text += &format!("title: {}\n", written_name(&tree.game.title));
    }
    text += &format!("players: {}\n", players.join(", "));
    write_subtree(tree, &players, ROOT, 0, &mut text);
    text
}

/// An outline tells the players apart by name, so two of the same name are numbered.
fn player_names(tree: &Tree) -> Vec<String> {
    let names: Vec<String> = tree.game.players.iter().map(|name| written_name(name)).collect();
    if (0..names.len()).all(|player| !names[..player].contains(&names[player])) {
        return names;
    }
    let numbered = |player: usize| written_name(format!("{} {}", tree.player_name(player), player + 1).trim());
    (0..names.len()).map(numbered).collect()
}

fn write_subtree(tree: &Tree, players: &[String], index: usize, depth: usize, text: &mut String) {
    let node = &tree.game.nodes[index];
    *text += &match (&node.payoffs, node.mover(), &node.set) {
        (Some(payoffs), _, _) => join_payoffs(payoffs, ", ") + "\n",
        (None, Some(player), Some(set)) => format!("{} [{}]\n", players[player], written_name(set)),
        (None, Some(player), None) => format!("{}\n", players[player]),
        (None, None, _) => "chance\n".into(),
    };
    for (action, &child) in tree.children[index].iter().enumerate() {
        *text += &"  ".repeat(depth + 1);
        *text += &written_name(&node.action_names()[action]);
        if let Some(chances) = &node.chances {
            // A whole number could be part of the name.
            let chance = &chances[action];
            *text +=
                &if chance.0.is_integer() { format!(" {}%", chance.0.numer() * 100) } else { format!(" {chance}") };
        }
        *text += ": ";
        write_subtree(tree, players, child, depth + 1, text);
    }
}

/// A name, in quotation marks if it could be read as anything else.
fn written_name(name: &str) -> String {
    let name = name.replace(['\r', '\n'], " ");
    let is_plain = !name.is_empty() && name.trim() == name && !name.contains([':', '#', '"', '[', ']', ',']);
    if is_plain && !is_keyword(&name) { name } else { quoted(&name) }
}
