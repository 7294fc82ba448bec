//! For handouts: a table as a plain `tabular`, and a tree for the package `forest`.

use num_traits::Signed;

use super::latex_text::escaped;
use crate::exact::Exact;
use crate::matrix::MatrixGame;
use crate::seat::Seat;
use crate::table::TableGame;
use crate::tree::{ROOT, Tree};

/// A tree with more leaves grows to the right, so that it fits across a page.
const MOST_LEAVES_ACROSS: usize = 8;
/// The two columns of names, which are empty in the heading.
const BLANK_CORNER: &str = "\\multicolumn{2}{c}{}";

pub(super) fn write_matrix(game: &MatrixGame) -> String {
    let width = game.cols.len();
    let row_player = escaped(&game.players[Seat::First.index()]);
    let col_player = escaped(&game.players[Seat::Second.index()]);
    let end_of_row = format!("\\\\ \\cline{{3-{}}}\n", width + 2);
    let heading = |name: &String| format!("\\multicolumn{{1}}{{c}}{{{}}}", escaped(name));
    let headings: Vec<String> = game.cols.iter().map(heading).collect();
    let mut text = format!("\\begin{{tabular}}{{rr|{}}}\n", "c|".repeat(width));
    text += &format!("{BLANK_CORNER} & \\multicolumn{{{width}}}{{c}}{{{col_player}}} \\\\\n");
    text += &format!("{BLANK_CORNER} & {} {end_of_row}", headings.join(" & "));
    for (row, name) in game.rows.iter().enumerate() {
        let player = if row == 0 { &row_player } else { "" };
        let cells: Vec<String> = (0..width).map(|col| payoffs([&game.a[row][col], &game.b[row][col]])).collect();
        text += &format!("{player} & {} & {} {end_of_row}", escaped(name), cells.join(" & "));
    }
    text + "\\end{tabular}\n"
}

/// A row for each profile.
pub(super) fn write_table(game: &TableGame) -> String {
    let players: Vec<String> = game.players.iter().map(|name| escaped(name)).collect();
    let mut text = format!("\\begin{{tabular}}{{{}|c}}\n", "l".repeat(players.len()));
    text += &format!("{} & \\\\ \\hline\n", players.join(" & "));
    for (profile, own) in game.profiles().zip(&game.payoffs) {
        let names: Vec<String> =
            profile.iter().zip(&game.strategies).map(|(&own, names)| escaped(&names[own])).collect();
        text += &format!("{} & {} \\\\\n", names.join(" & "), payoffs(own));
    }
    text + "\\end{tabular}\n"
}

pub(super) fn write_tree(tree: &Tree) -> String {
    let is_wide = tree.game.nodes.iter().filter(|node| node.payoffs.is_some()).count() > MOST_LEAVES_ACROSS;
    // TeX can't work out the bend of a very long line.
    let (layout, line) = if is_wide {
        ("grow'=east, l sep=18mm, s sep=1mm", "--")
    } else {
        ("l sep=12mm, s sep=12mm", "to[bend left=10]")
    };
    let mut text = format!("% \\usepackage{{forest}}\n\\begin{{forest}}\nfor tree={{{layout}}}\n");
    write_subtree(tree, ROOT, "", 0, &mut text);
    // A dashed line joins each node of an information set to the one before it.
    let mut last_of_set: Vec<usize> = (0..tree.sets.len()).collect();
    for node in tree.later_nodes_of_sets() {
        let previous = std::mem::replace(&mut last_of_set[tree.sets[node]], node);
        text += &format!("\\draw[dashed] (n{previous}) {line} (n{node});\n");
    }
    text + "\\end{forest}\n"
}

/// `edge` is the option that labels the edge from the parent.
fn write_subtree(tree: &Tree, index: usize, edge: &str, depth: usize, text: &mut String) {
    let node = &tree.game.nodes[index];
    let margin = "  ".repeat(depth);
    let (label, shape) = match (&node.payoffs, node.mover()) {
        (Some(leaf), _) => (payoffs(leaf), ""),
        (None, Some(player)) => (escaped(tree.player_name(player)), ", draw, rounded corners"),
        (None, None) => (String::new(), ", draw, circle"),
    };
    *text += &format!("{margin}[{{{label}}}, name=n{index}{shape}{edge}\n");
    for (action, &child) in tree.children[index].iter().enumerate() {
        let mut label = escaped(&node.action_names()[action]);
        if let Some(chances) = &node.chances {
            label += &format!(" ${}$", number(&chances[action]));
        }
        let edge = format!(", edge label={{node[midway, fill=white, font=\\small]{{{label}}}}}");
        write_subtree(tree, child, &edge, depth + 1, text);
    }
    *text += &format!("{margin}]\n");
}

fn payoffs<'a>(all: impl IntoIterator<Item = &'a Exact>) -> String {
    format!("${}$", all.into_iter().map(number).collect::<Vec<_>>().join(",\\ "))
}

fn number(Exact(number): &Exact) -> String {
    if number.is_integer() {
        return number.numer().to_string();
    }
    let sign = if number.is_negative() { "-" } else { "" };
    format!("{sign}\\frac{{{}}}{{{}}}", number.numer().magnitude(), number.denom())
}
