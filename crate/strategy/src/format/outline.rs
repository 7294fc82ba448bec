//! Reads a tree as an indented outline. Each line is `action: what follows`, and the first has no action:
//!
//! ```text
//! players: Ann, Bob
//! chance
//!   Heads 1/2: Bob [guess]
//!     Stop: 0, 1
//! ```

use duelab_input::{Problem, Problems, excerpt, fold, lines, unknown};

use super::outline_chances::{Branches, read_branches};
use super::outline_line::{Line, read_name, split_outside_quotes};
use super::place::Place;
use crate::code::GameCode;
use crate::marks::Marks;
use crate::names::MAX_PLAYERS;
use crate::payoff_list::{count_numbers, read_payoffs_with};
use crate::tree::{Tree, TreeGame, TreeNode, check_node_count};

const CHANCE_WORDS: [&str; 3] = ["chance", "nature", "hasard"];
const TITLE_WORDS: [&str; 2] = ["title", "titre"];
const PLAYERS_WORDS: [&str; 2] = ["players", "joueurs"];
const NO_BREAK_SPACE: char = '\u{a0}';
/// The name of a player who has payoffs, and never moves.
const ABSENT_PLAYER: &str = "–";

fn is_among(words: &[&str], text: &str) -> bool {
    words.contains(&fold(text).as_str())
}

pub(super) fn is_keyword(text: &str) -> bool {
    is_among(&CHANCE_WORDS, text) || is_among(&TITLE_WORDS, text) || is_among(&PLAYERS_WORDS, text)
}

/// Whether some line names the players, or is an indented `action:` and not a row of a table.
pub(super) fn is_outline(text: &str) -> bool {
    lines(text).any(|(_, line)| {
        let Some((label, rest)) = line.split_once(':') else { return false };
        let is_indented = line.starts_with([' ', '\t', NO_BREAK_SPACE]);
        (is_indented && !rest.contains('\t')) || is_among(&PLAYERS_WORDS, label)
    })
}

pub(super) fn read(text: &str) -> Result<Tree, Problems> {
    let lines: Vec<Line> = lines(text).filter_map(|(number, text)| Line::new(number, text)).collect();
    let has_actions = |index: usize| lines.get(index + 1).is_some_and(|next| next.indent > lines[index].indent);
    let is_leaf =
        |&index: &usize| lines[index].label.is_some() && !has_actions(index) && lines[index].indent > lines[0].indent;
    let leaves: Vec<&str> = (0..lines.len()).filter(is_leaf).map(|index| lines[index].content).collect();
    let mut reader = Reader { player_count: usual_count(&leaves), marks: Marks::of_lists(leaves), ..Reader::default() };
    for (index, line) in lines.iter().enumerate() {
        reader.has_actions = has_actions(index);
        reader.read_line(line)?;
    }
    reader.close_nodes_from(0)?;
    let Reader { mut game, places, player_count, .. } = reader;
    if game.nodes.is_empty() {
        return Err(Place::START.locate(Problem::new(GameCode::NoRoot)).into());
    }
    if !game.players.is_empty() {
        game.players.resize(player_count, ABSENT_PLAYER.into());
    }
    Tree::located(game, &|problem, node| places[node].locate(problem))
}

/// How many payoffs most leaves have. A tie goes to two, and then to the larger number.
fn usual_count(leaves: &[&str]) -> usize {
    let counts: Vec<usize> = leaves.iter().map(|leaf| count_numbers(leaf)).collect();
    let popularity = |&count: &usize| (counts.iter().filter(|&&own| own == count).count(), count == 2);
    (1..=MAX_PLAYERS).max_by_key(popularity).unwrap_or(2)
}

/// A node whose actions are still being read.
struct OpenNode<'a> {
    index: usize,
    indent: usize,
    /// It is known once the first action is met.
    indent_of_actions: Option<usize>,
    /// As they are written.
    actions: Vec<&'a str>,
}

#[derive(Default)]
struct Reader<'a> {
    game: TreeGame,
    /// That of each node.
    places: Vec<Place>,
    /// From the root down.
    open: Vec<OpenNode<'a>>,
    /// That of the line which names the players, or else that of the payoffs.
    player_count: usize,
    marks: Marks,
    /// Whether the line after the present one is further indented.
    has_actions: bool,
}

impl<'a> Reader<'a> {
    fn read_line(&mut self, line: &Line<'a>) -> Result<(), Problem> {
        if self.game.nodes.is_empty() { self.read_heading_or_root(line) } else { self.read_branch(line) }
    }

    fn read_heading_or_root(&mut self, line: &Line) -> Result<(), Problem> {
        match line.label {
            Some(label) if is_among(&TITLE_WORDS, label) => self.game.title = read_name(line.content),
            Some(label) if is_among(&PLAYERS_WORDS, label) => {
                let refusal = || line.start_of_content.locate(Problem::new(GameCode::BadPlayers));
                self.game.players = read_players(line.content).ok_or_else(refusal)?;
                self.player_count = self.game.players.len();
            }
            // The root has no action, but its player may be followed by a colon.
            Some(player) if line.content.is_empty() => self.add_node(player, line)?,
            Some(_) => return Err(line.start.locate(Problem::new(GameCode::NoRoot))),
            None => self.add_node(line.content, line)?,
        }
        Ok(())
    }

    fn read_branch(&mut self, line: &Line<'a>) -> Result<(), Problem> {
        let Some(action) = line.label else {
            let problem = Problem::new(GameCode::NoColon).with("found", excerpt(line.content).as_str());
            return Err(line.start.locate(problem));
        };
        self.close_nodes_from(line.indent)?;
        self.add_action(action, line.indent).map_err(|problem| line.start.locate(problem))?;
        self.add_node(line.content, line)
    }

    /// Ends the nodes that a line at `indent` is not inside.
    fn close_nodes_from(&mut self, indent: usize) -> Result<(), Problem> {
        while let Some(open) = self.open.pop_if(|open| open.indent >= indent) {
            let node = &mut self.game.nodes[open.index];
            if node.payoffs.is_some() {
                continue;
            }
            if open.actions.is_empty() {
                return Err(self.places[open.index].locate(Problem::new(GameCode::NoActions)));
            }
            if node.chances.is_some() {
                let Branches { names, chances } = read_branches(&open.actions)?;
                node.actions = Some(names);
                node.chances = Some(chances);
            } else {
                node.actions = Some(open.actions.into_iter().map(read_name).collect());
            }
        }
        Ok(())
    }

    fn add_action(&mut self, text: &'a str, indent: usize) -> Result<(), Problem> {
        let open = self.open.last_mut().ok_or_else(|| Problem::new(GameCode::NotIndented))?;
        if self.game.nodes[open.index].payoffs.is_some() {
            return Err(Problem::new(GameCode::UnderPayoffs));
        }
        if *open.indent_of_actions.get_or_insert(indent) != indent {
            return Err(Problem::new(GameCode::UnevenIndent));
        }
        open.actions.push(text);
        Ok(())
    }

    fn add_node(&mut self, text: &str, line: &Line) -> Result<(), Problem> {
        let node = self.read_node(text).map_err(|problem| line.start_of_content.locate(problem))?;
        let index = self.game.nodes.len();
        self.open.push(OpenNode { index, indent: line.indent, indent_of_actions: None, actions: Vec::new() });
        self.game.nodes.push(node);
        self.places.push(line.start_of_content);
        check_node_count(self.game.nodes.len())
    }

    /// Reads payoffs, chance, or a player with perhaps a set in square brackets.
    fn read_node(&mut self, text: &str) -> Result<TreeNode, Problem> {
        let (who, set) = match split_outside_quotes(text, '[') {
            Some((who, set)) if !who.is_empty() => (who, Some(read_name(set.trim_end_matches(']').trim()))),
            _ => (text, None),
        };
        // A player may go by a number, such as `1`, which is a payoff unless actions follow.
        let is_known_player = self.game.players.iter().any(|player| player == who);
        let is_number = count_numbers(who) == 1;
        let is_player = if is_number { self.has_actions } else { is_known_player };
        let starts_as_payoffs = who.starts_with(|first: char| first.is_ascii_digit() || "([-+−.".contains(first));
        if who.is_empty() {
            Err(Problem::new(GameCode::EmptyNode))
        } else if starts_as_payoffs && !is_player {
            Ok(TreeNode::leaf(read_payoffs_with(text, self.player_count, self.marks)?))
        } else if !who.starts_with('"') && is_among(&CHANCE_WORDS, who) {
            Ok(TreeNode { chances: Some(Vec::new()), ..TreeNode::default() })
        } else {
            Ok(TreeNode::decision(self.player_named(read_name(who))?, set))
        }
    }

    /// Without a line that names the players, the first names that are met are theirs.
    fn player_named(&mut self, name: String) -> Result<usize, Problem> {
        let players = &mut self.game.players;
        let exact = players.iter().position(|player| *player == name);
        if let Some(index) =
            exact.or_else(|| players.iter().position(|player| player.to_lowercase() == name.to_lowercase()))
        {
            return Ok(index);
        }
        if players.len() == self.player_count {
            let known: Vec<&str> = players.iter().map(String::as_str).collect();
            return Err(unknown(GameCode::UnknownPlayer, &name, &known));
        }
        players.push(name);
        Ok(players.len() - 1)
    }
}

/// From one to six names, which differ.
fn read_players(mut text: &str) -> Option<Vec<String>> {
    let mut players = Vec::new();
    while let Some((name, rest)) = split_outside_quotes(text, ',') {
        players.push(read_name(name));
        text = rest;
    }
    players.push(read_name(text));
    let is_repeated = |player: usize| players[..player].contains(&players[player]);
    (players.len() <= MAX_PLAYERS && !(0..players.len()).any(is_repeated)).then_some(players)
}
