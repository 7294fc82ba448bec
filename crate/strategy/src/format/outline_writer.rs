use duelab_input::fold;

use super::outline::{CHANCE, HEADINGS};
use super::quoted;
use crate::tree::Tree;

/// A name, in quotation marks if it could be read as anything else.
fn name(text: &str) -> String {
    let text = text.replace(['\r', '\n'], " ");
    let is_plain = !text.is_empty() && text.trim() == text && !text.contains([':', '#', '"', '[', ']', ',']);
    if is_plain && !CHANCE.iter().chain(&HEADINGS).any(|word| *word == fold(&text)) { text } else { quoted(&text) }
}

fn subtree(tree: &Tree, players: &[String; 2], index: usize, depth: usize, text: &mut String) {
    let node = &tree.game.nodes[index];
    *text += &match (&node.payoffs, node.seat(), &node.set) {
        (Some(payoffs), ..) => format!("{}, {}\n", payoffs[0].text(), payoffs[1].text()),
        (_, Some(seat), Some(set)) => format!("{} [{}]\n", players[seat], name(set)),
        (_, Some(seat), None) => format!("{}\n", players[seat]),
        _ => format!("{}\n", CHANCE[0]),
    };
    for (action, &child) in tree.children[index].iter().enumerate() {
        let chance = node.chances.as_ref().map_or(String::new(), |chances| format!(" {}", chances[action].text()));
        *text += &format!("{}{}{chance}: ", "  ".repeat(depth + 1), name(&node.names()[action]));
        subtree(tree, players, child, depth + 1, text);
    }
}

pub(super) fn write(tree: &Tree) -> String {
    let title = &tree.game.title;
    let mut players = [0, 1].map(|seat| tree.game.players[seat].clone());
    if name(&players[0]) == name(&players[1]) {
        players = [0, 1].map(|seat| format!("{} {}", players[seat], seat + 1).trim().into());
    }
    let players = players.map(|player| name(&player));
    let mut text = if title.is_empty() { String::new() } else { format!("title: {}\n", name(title)) };
    text += &format!("players: {}\n", players.join(", "));
    subtree(tree, &players, 0, 0, &mut text);
    text
}
