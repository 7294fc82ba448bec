//! For handouts: a matrix as a plain `tabular`, and a tree for the package `forest`.

use crate::Exact;
use crate::matrix::MatrixGame;
use crate::tree::Tree;

fn escaped(text: &str) -> String {
    let escape = |letter: char| match letter {
        '&' | '%' | '$' | '#' | '_' | '{' | '}' => format!("\\{letter}"),
        '\\' => "\\textbackslash{}".into(),
        '~' => "\\textasciitilde{}".into(),
        '^' => "\\textasciicircum{}".into(),
        '<' | '>' | '|' => format!("${letter}$"),
        '[' | ']' => format!("{{{letter}}}"),
        '·' => "$\\cdot$".into(),
        '\r' | '\n' => " ".into(),
        _ => letter.into(),
    };
    text.chars().map(escape).collect()
}

fn number(number: &Exact) -> String {
    let text = number.text();
    let (sign, size) = text.strip_prefix('-').map_or(("", text.as_str()), |size| ("-", size));
    size.split_once('/').map_or(text.clone(), |(above, below)| format!("{sign}\\frac{{{above}}}{{{below}}}"))
}

fn pair(first: &Exact, second: &Exact) -> String {
    format!("${},\\ {}$", number(first), number(second))
}

pub(super) fn matrix(game: &MatrixGame) -> String {
    let width = game.cols.len();
    let [first, second] = [0, 1].map(|seat| escaped(&game.players[seat]));
    let blank = "\\multicolumn{2}{c}{}";
    let rule = format!("\\cline{{3-{}}}\n", width + 2);
    let names: Vec<String> =
        game.cols.iter().map(|name| format!("\\multicolumn{{1}}{{c}}{{{}}}", escaped(name))).collect();
    let mut text = format!(
        "\\begin{{tabular}}{{rr|{}}}\n{blank} & \\multicolumn{{{width}}}{{c}}{{{second}}} \\\\\n{blank} & {} \\\\ {rule}",
        "c|".repeat(width),
        names.join(" & ")
    );
    for (row, name) in game.rows.iter().enumerate() {
        let cells: Vec<String> =
            game.a[row].iter().zip(&game.b[row]).map(|(first, second)| pair(first, second)).collect();
        text +=
            &format!("{} & {} & {} \\\\ {rule}", if row == 0 { &first } else { "" }, escaped(name), cells.join(" & "));
    }
    text + "\\end{tabular}\n"
}

fn subtree(tree: &Tree, index: usize, edge: &str, depth: usize, text: &mut String) {
    let node = &tree.game.nodes[index];
    let margin = "  ".repeat(depth);
    let (label, look) = match (&node.payoffs, node.seat()) {
        (Some(payoffs), _) => (pair(&payoffs[0], &payoffs[1]), ""),
        (_, Some(seat)) => (escaped(&tree.game.players[seat as usize]), ", draw, rounded corners"),
        _ => (String::new(), ", draw, circle"),
    };
    *text += &format!("{margin}[{{{label}}}, name=n{index}{look}{edge}\n");
    for (action, &child) in tree.children[index].iter().enumerate() {
        let chance = node.chances.as_ref().map_or(String::new(), |chances| format!(" ${}$", number(&chances[action])));
        let edge = format!(
            ", edge label={{node[midway, fill=white, font=\\small]{{{}{chance}}}}}",
            escaped(&node.names()[action])
        );
        subtree(tree, child, &edge, depth + 1, text);
    }
    *text += &format!("{margin}]\n");
}

pub(super) fn tree(tree: &Tree) -> String {
    let mut text = String::from("% \\usepackage{forest}\n\\begin{forest}\nfor tree={l sep=12mm, s sep=12mm}\n");
    subtree(tree, 0, "", 0, &mut text);
    let mut last: Vec<usize> = (0..tree.sets.len()).collect();
    for (node, &first) in tree.sets.iter().enumerate().filter(|(node, first)| node != *first) {
        text +=
            &format!("\\draw[dashed] (n{}) to[bend left=10] (n{node});\n", std::mem::replace(&mut last[first], node));
    }
    text + "\\end{forest}\n"
}
