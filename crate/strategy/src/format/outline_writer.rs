//! Writes a tree as an outline that reads back the same.

use super::outline::is_keyword;
use super::quotation::quoted;
use crate::seat::{BySeat, Seat};
use crate::tree::{ROOT, Tree};

pub(super) fn write(tree: &Tree) -> String {
    let players = player_names(tree);
    let mut text = String::new();
    if !tree.game.title.is_empty() {
        text += &format!("title: {}\n", written_name(&tree.game.title));
    }
    text += &format!("players: {}, {}\n", players.first, players.second);
    write_subtree(tree, &players, ROOT, 0, &mut text);
    text
}

/// An outline tells the players apart by name, so two of the same name are numbered.
fn player_names(tree: &Tree) -> BySeat<String> {
    let names = BySeat::from_fn(|seat| written_name(tree.player_name(seat)));
    if names.first != names.second {
        return names;
    }
    let numbered = |seat: Seat| format!("{} {}", tree.player_name(seat), seat.index() + 1);
    BySeat::from_fn(|seat| written_name(numbered(seat).trim()))
}

fn write_subtree(tree: &Tree, players: &BySeat<String>, index: usize, depth: usize, text: &mut String) {
    let node = &tree.game.nodes[index];
    *text += &match (node.leaf_payoffs(), node.seat(), &node.set) {
        (Some(payoffs), _, _) => format!("{}, {}\n", payoffs.first, payoffs.second),
        (None, Some(seat), Some(set)) => format!("{} [{}]\n", players[seat], written_name(set)),
        (None, Some(seat), None) => format!("{}\n", players[seat]),
        (None, None, _) => "chance\n".into(),
    };
    for (action, &child) in tree.children[index].iter().enumerate() {
        *text += &"  ".repeat(depth + 1);
        *text += &written_name(&node.action_names()[action]);
        if let Some(chances) = &node.chances {
            *text += &format!(" {}", chances[action]);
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
