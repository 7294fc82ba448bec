//! A tree as an indented outline. Each line is `action: what follows`, and the first has no action:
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

use super::unquoted;
use crate::matrix::common_denominator;
use crate::tree::{MOST_NODES, Tree, TreeGame, TreeNode};
use crate::{Exact, GameCode, read_payoffs};

pub(super) const CHANCE: [&str; 3] = ["chance", "nature", "hasard"];
pub(super) const HEADINGS: [&str; 4] = ["title", "titre", "players", "joueurs"];

/// Splits at the first `mark` outside quotation marks.
fn split(text: &str, mark: char) -> Option<(&str, &str)> {
    let mut from = 0;
    loop {
        from += text[from..].find([mark, '"'])?;
        if text[from..].starts_with(mark) {
            return Some((text[..from].trim(), text[from + 1..].trim()));
        }
        from += unquoted(&text[from..]).map_or(1, |(_, length)| length);
    }
}

fn name(text: &str) -> String {
    text.starts_with('"')
        .then(|| unquoted(text))
        .flatten()
        .filter(|(_, length)| *length == text.len())
        .map_or(text.into(), |(name, _)| name)
}

/// A node whose actions are still being read.
struct Open {
    node: usize,
    indent: usize,
    /// That of its actions, once one is met.
    inner: Option<usize>,
    chances: Vec<Option<Exact>>,
}

#[derive(Default)]
struct Reader {
    game: TreeGame,
    places: Vec<(usize, usize)>,
    open: Vec<Open>,
    has_players: bool,
}

impl Reader {
    fn player(&mut self, text: &str) -> Result<f64, Problem> {
        let name = name(text);
        let players = &mut self.game.players;
        let known = players
            .iter()
            .position(|player| *player == name)
            .or_else(|| players.iter().position(|player| player.eq_ignore_ascii_case(&name)));
        if known.is_none() && (self.has_players || players.len() == 2) {
            return Err(unknown(
                GameCode::UnknownPlayer,
                &name,
                &players.iter().map(String::as_str).collect::<Vec<_>>(),
            ));
        }
        players.extend(known.is_none().then_some(name));
        Ok(known.unwrap_or(players.len() - 1) as f64)
    }

    fn node(&mut self, text: &str) -> Result<TreeNode, Problem> {
        let (who, set) = split(text, '[')
            .filter(|(who, _)| !who.is_empty())
            .map_or((text, None), |(who, set)| (who, Some(name(set.trim_end_matches(']').trim()))));
        let is_known = self.game.players.iter().any(|player| player == who);
        Ok(match who {
            "" => return Err(Problem::new(GameCode::EmptyNode)),
            _ if !is_known && who.starts_with(|letter: char| letter.is_ascii_digit() || "([-+−.".contains(letter)) => {
                TreeNode { payoffs: Some(read_payoffs(text)?.into()), ..TreeNode::default() }
            }
            _ if !who.starts_with('"') && CHANCE.contains(&fold(who).as_str()) => {
                TreeNode { chances: Some(Vec::new()), ..TreeNode::default() }
            }
            _ => TreeNode { player: Some(self.player(who)?), set, ..TreeNode::default() },
        })
    }

    /// Ends the nodes that a line at `indent` is not inside. Chances left out share what remains.
    fn close(&mut self, indent: usize) -> Result<(), Problem> {
        while let Some(Open { node, chances, .. }) = self.open.pop_if(|open| open.indent >= indent) {
            let (node, (line, column)) = (&mut self.game.nodes[node], self.places[node]);
            if node.payoffs.is_none() && node.actions.is_none() {
                return Err(Problem::new(GameCode::NoActions).in_cell(line, column));
            }
            if node.chances.is_some() {
                common_denominator(chances.iter().flatten())?;
                let rest = chances.iter().flatten().fold(BigRational::one(), |rest, chance| rest - &chance.0);
                let share = Exact(
                    rest / BigRational::from_integer(
                        chances.iter().filter(|chance| chance.is_none()).count().max(1).into(),
                    ),
                );
                node.chances =
                    Some(chances.into_iter().map(|chance| chance.unwrap_or_else(|| share.clone())).collect());
            }
        }
        Ok(())
    }

    fn action(&mut self, text: &str, indent: usize) -> Result<(), Problem> {
        let open = self.open.last_mut().ok_or_else(|| Problem::new(GameCode::NotIndented))?;
        let parent = &mut self.game.nodes[open.node];
        if parent.payoffs.is_some() {
            return Err(Problem::new(GameCode::UnderPayoffs));
        } else if *open.inner.get_or_insert(indent) != indent {
            return Err(Problem::new(GameCode::UnevenIndent));
        }
        let (before, last) = text.rsplit_once(' ').unwrap_or((text, text));
        let chance = Exact::parse(last.trim_matches(['(', ')'])).ok().filter(|chance| {
            parent.chances.is_some()
                && (before != last || last.contains(['/', '.', '%']))
                && chance.0 <= BigRational::one()
        });
        parent.actions.get_or_insert_default().push(name(if chance.is_some() { before.trim() } else { text }));
        open.chances.push(chance);
        Ok(())
    }

    fn line(&mut self, line: usize, whole: &str) -> Result<(), Problem> {
        let text = split(whole, '#').map_or(whole.trim(), |(text, _)| text);
        let margin = &whole[..whole.len() - whole.trim_start().len()];
        let indent = margin.chars().map(|space| if space == '\t' { 4 } else { 1 }).sum();
        let start = margin.chars().count() + 1;
        let (action, rest) = split(text, ':').map_or((None, text), |(action, rest)| (Some(action), rest));
        let column = start + text.chars().count() - rest.chars().count();
        let heading = action.and_then(|action| HEADINGS.iter().position(|heading| *heading == fold(action)));
        match (action, heading, self.game.nodes.is_empty()) {
            _ if text.is_empty() => return Ok(()),
            (_, Some(0 | 1), true) => self.game.title = name(rest),
            (_, Some(_), true) => {
                let pair = split(rest, ',')
                    .filter(|(first, second)| split(second, ',').is_none() && name(first) != name(second));
                let (first, second) = pair.ok_or_else(|| Problem::new(GameCode::BadPlayers).in_cell(line, column))?;
                (self.game.players, self.has_players) = (vec![name(first), name(second)], true);
            }
            (Some(_), _, true) if !rest.is_empty() => return Err(Problem::new(GameCode::NoRoot).in_cell(line, start)),
            (None, _, false) => {
                return Err(Problem::new(GameCode::NoColon).with("found", excerpt(text).as_str()).in_cell(line, start));
            }
            (action, _, is_root) => {
                if let Some(action) = action.filter(|_| !is_root) {
                    self.close(indent)?;
                    self.action(action, indent).map_err(|problem| problem.in_cell(line, start))?;
                }
                let node = self
                    .node(action.filter(|_| is_root).unwrap_or(rest))
                    .map_err(|problem| problem.in_cell(line, column))?;
                self.open.push(Open { node: self.game.nodes.len(), indent, inner: None, chances: Vec::new() });
                self.game.nodes.push(node);
                self.places.push((line, column));
            }
        }
        (self.game.nodes.len() <= MOST_NODES)
            .then_some(())
            .ok_or_else(|| Problem::new(GameCode::TreeTooLarge).with("max", MOST_NODES))
    }
}

pub(super) fn read(text: &str) -> Result<Tree, Problems> {
    let mut reader = Reader::default();
    lines(text).try_for_each(|(line, text)| reader.line(line, text))?;
    reader.close(0)?;
    let Reader { mut game, places, .. } = reader;
    if game.nodes.is_empty() {
        return Err(Problem::new(GameCode::NoRoot).in_cell(1, 1).into());
    }
    game.players.extend((game.players.len() == 1).then(|| "–".into()));
    Tree::placed(game, &|problem, node| problem.in_cell(places[node].0, places[node].1))
}
