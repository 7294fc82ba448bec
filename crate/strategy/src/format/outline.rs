//! Reads a tree as an indented outline. Each line is `action: what follows`, and the first has no action:
//!
//! ```text
//! players: Ann, Bob
//! chance
//!   Heads 1/2: Bob [guess]
//!     Stop: 0, 1
//! ```

use duelab_input::{Problem, Problems, excerpt, fold, lines, unknown};
use num_rational::BigRational;
use num_traits::One;

use super::place::Place;
use super::quotation::Quotation;
use crate::code::GameCode;
use crate::exact::{Exact, common_denominator};
use crate::payoff_pair::read_payoffs;
use crate::seat::Seat;
use crate::tree::{Tree, TreeGame, TreeNode, check_node_count};

const CHANCE_WORDS: [&str; 3] = ["chance", "nature", "hasard"];
const TITLE_WORDS: [&str; 2] = ["title", "titre"];
const PLAYERS_WORDS: [&str; 2] = ["players", "joueurs"];
const SPACES_PER_TAB: usize = 4;
const NO_BREAK_SPACE: char = '\u{a0}';
/// The second player of a tree in which only one moves.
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
    let mut reader = Reader::default();
    for (number, text) in lines(text) {
        if let Some(line) = Line::new(number, text) {
            reader.read_line(&line)?;
        }
    }
    reader.close_nodes_from(0)?;
    let Reader { mut game, places, .. } = reader;
    if game.nodes.is_empty() {
        return Err(Place::START.locate(Problem::new(GameCode::NoRoot)).into());
    }
    if game.players.len() == 1 {
        game.players.push(ABSENT_PLAYER.into());
    }
    Tree::located(game, &|problem, node| places[node].locate(problem))
}

/// A line without its margin and its comment.
struct Line<'a> {
    indent: usize,
    /// What comes before the colon, if there is one.
    label: Option<&'a str>,
    /// What comes after the colon, or else the whole line.
    content: &'a str,
    start: Place,
    start_of_content: Place,
}

impl<'a> Line<'a> {
    /// A blank line gives nothing.
    fn new(number: usize, whole: &'a str) -> Option<Self> {
        let text = split_outside_quotes(whole, '#').map_or(whole.trim(), |(text, _)| text);
        if text.is_empty() {
            return None;
        }
        let margin = &whole[..whole.len() - whole.trim_start().len()];
        let (label, content) = match split_outside_quotes(text, ':') {
            Some((label, content)) => (Some(label), content),
            None => (None, text),
        };
        let column = margin.chars().count() + 1;
        Some(Self {
            indent: margin.chars().map(|space| if space == '\t' { SPACES_PER_TAB } else { 1 }).sum(),
            label,
            content,
            start: Place { line: number, column },
            start_of_content: Place { line: number, column: column + text.chars().count() - content.chars().count() },
        })
    }
}

/// A node whose actions are still being read.
struct OpenNode {
    index: usize,
    indent: usize,
    /// It is known once the first action is met.
    indent_of_actions: Option<usize>,
    /// The chance of each action, where one is given.
    chances: Vec<Option<Exact>>,
}

#[derive(Default)]
struct Reader {
    game: TreeGame,
    /// That of each node.
    places: Vec<Place>,
    /// From the root down.
    open: Vec<OpenNode>,
}

impl Reader {
    fn read_line(&mut self, line: &Line) -> Result<(), Problem> {
        if self.game.nodes.is_empty() { self.read_heading_or_root(line) } else { self.read_branch(line) }
    }

    fn read_heading_or_root(&mut self, line: &Line) -> Result<(), Problem> {
        match line.label {
            Some(label) if is_among(&TITLE_WORDS, label) => self.game.title = read_name(line.content),
            Some(label) if is_among(&PLAYERS_WORDS, label) => {
                let refusal = || line.start_of_content.locate(Problem::new(GameCode::BadPlayers));
                self.game.players = read_players(line.content).ok_or_else(refusal)?;
            }
            // The root has no action, but its player may be followed by a colon.
            Some(player) if line.content.is_empty() => self.add_node(player, line)?,
            Some(_) => return Err(line.start.locate(Problem::new(GameCode::NoRoot))),
            None => self.add_node(line.content, line)?,
        }
        Ok(())
    }

    fn read_branch(&mut self, line: &Line) -> Result<(), Problem> {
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
            if node.payoffs.is_none() && node.actions.is_none() {
                return Err(self.places[open.index].locate(Problem::new(GameCode::NoActions)));
            }
            if let Some(chances) = &mut node.chances {
                *chances = completed_chances(open.chances)?;
            }
        }
        Ok(())
    }

    fn add_action(&mut self, text: &str, indent: usize) -> Result<(), Problem> {
        let open = self.open.last_mut().ok_or_else(|| Problem::new(GameCode::NotIndented))?;
        let parent = &mut self.game.nodes[open.index];
        if parent.payoffs.is_some() {
            return Err(Problem::new(GameCode::UnderPayoffs));
        }
        if *open.indent_of_actions.get_or_insert(indent) != indent {
            return Err(Problem::new(GameCode::UnevenIndent));
        }
        let (name, chance) = if parent.chances.is_some() { split_off_chance(text) } else { (text, None) };
        parent.actions.get_or_insert_default().push(read_name(name));
        open.chances.push(chance);
        Ok(())
    }

    fn add_node(&mut self, text: &str, line: &Line) -> Result<(), Problem> {
        let node = self.read_node(text).map_err(|problem| line.start_of_content.locate(problem))?;
        let index = self.game.nodes.len();
        self.open.push(OpenNode { index, indent: line.indent, indent_of_actions: None, chances: Vec::new() });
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
        let is_known_player = self.game.players.iter().any(|player| player == who);
        let starts_as_payoffs = who.starts_with(|first: char| first.is_ascii_digit() || "([-+−.".contains(first));
        if who.is_empty() {
            Err(Problem::new(GameCode::EmptyNode))
        } else if starts_as_payoffs && !is_known_player {
            Ok(TreeNode::leaf(read_payoffs(text)?))
        } else if !who.starts_with('"') && is_among(&CHANCE_WORDS, who) {
            Ok(TreeNode { chances: Some(Vec::new()), ..TreeNode::default() })
        } else {
            Ok(TreeNode::decision(self.seat_of(read_name(who))?, set))
        }
    }

    /// Without a line that names the players, the first two names that are met are theirs.
    fn seat_of(&mut self, name: String) -> Result<Seat, Problem> {
        let players = &mut self.game.players;
        let exact = players.iter().position(|player| *player == name);
        if let Some(index) =
            exact.or_else(|| players.iter().position(|player| player.to_lowercase() == name.to_lowercase()))
        {
            return Ok(Seat::BOTH[index]);
        }
        let Some(&free_seat) = Seat::BOTH.get(players.len()) else {
            let known: Vec<&str> = players.iter().map(String::as_str).collect();
            return Err(unknown(GameCode::UnknownPlayer, &name, &known));
        };
        players.push(name);
        Ok(free_seat)
    }
}

/// Exactly two names, which differ.
fn read_players(text: &str) -> Option<Vec<String>> {
    let (first, second) = split_outside_quotes(text, ',')?;
    let has_third = split_outside_quotes(second, ',').is_some();
    let first = read_name(first);
    let second = read_name(second);
    (!has_third && first != second).then(|| vec![first, second])
}

/// The name and the chance in `Heads 1/2`. A chance alone is its own name, but a whole number alone is only a name.
fn split_off_chance(text: &str) -> (&str, Option<Exact>) {
    let (name, last_word) = text.rsplit_once(' ').unwrap_or((text, text));
    let may_be_chance = name != last_word || last_word.contains(['/', '.', '%']);
    match Exact::parse(last_word.trim_matches(['(', ')'])) {
        Ok(chance) if may_be_chance && chance.0 <= BigRational::one() => (name.trim(), Some(chance)),
        _ => (text, None),
    }
}

/// The chances that are left out share what remains.
fn completed_chances(chances: Vec<Option<Exact>>) -> Result<Vec<Exact>, Problem> {
    common_denominator(chances.iter().flatten())?;
    let given: BigRational = chances.iter().flatten().map(|chance| &chance.0).sum();
    let left_out = chances.iter().filter(|chance| chance.is_none()).count();
    let share = Exact((BigRational::one() - given) / BigRational::from_integer(left_out.max(1).into()));
    Ok(chances.into_iter().map(|chance| chance.unwrap_or_else(|| share.clone())).collect())
}

/// Quotation marks protect a name only if they enclose all of it.
fn read_name(text: &str) -> String {
    match Quotation::at_start_of(text) {
        Some(quotation) if quotation.length == text.len() => quotation.inside,
        _ => text.into(),
    }
}

/// Splits at the first `mark` outside quotation marks, and trims both parts.
fn split_outside_quotes(text: &str, mark: char) -> Option<(&str, &str)> {
    let mut position = 0;
    loop {
        position += text[position..].find([mark, '"'])?;
        if let Some(after) = text[position..].strip_prefix(mark) {
            return Some((text[..position].trim(), after.trim()));
        }
        // A quotation mark that never closes is an ordinary character.
        position += Quotation::at_start_of(&text[position..]).map_or(1, |quotation| quotation.length);
    }
}
