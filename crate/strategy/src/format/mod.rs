//! Games in files: Gambit's two formats, outlines and tables in; those and LaTeX out.

mod efg;
mod gambit;
mod latex;
mod nfg;
mod outline;
mod outline_writer;
mod sheet;

use duelab_input::{InputCode, Path, Problem, Problems, Read, Value, choice, fold, lines};

use crate::Game;
use crate::tree::Tree;

const LONGEST_TEXT: usize = 5_000_000;

choice! {
    /// `text` is a table for a matrix, and an outline for a tree.
    pub enum Format { Gambit "gambit", Latex "latex", Text "text", }
}

/// Whether it starts as an exported table does, whatever the names in it look like.
fn is_cornered(text: &str) -> bool {
    let first = text.lines().next().and_then(|line| line.split_once('\t'));
    first.is_some_and(|(cell, _)| sheet::has_corner(cell) && (cell.starts_with('"') || !cell.contains('"')))
}

/// An outline names who moves first on a line of its own, and indents `action:` lines below it.
fn is_outline(text: &str) -> bool {
    lines(text).any(|(_, line)| {
        line.split_once(':').is_some_and(|(before, after)| {
            (line.starts_with([' ', '\t', '\u{a0}']) && !after.contains('\t'))
                || matches!(fold(before).as_str(), "players" | "joueurs")
        })
    })
}

/// A game in any of the formats, with a note for whatever was guessed. `expects_tree` reads unmarked text as an outline.
pub fn read_game(text: &str, expects_tree: bool) -> Result<(Game, Vec<Problem>), Problems> {
    if text.len() > LONGEST_TEXT {
        return Err(Problem::new(InputCode::FileTooLarge).with("max", LONGEST_TEXT / 1_000_000).into());
    }
    let text = text.trim_start_matches('\u{feff}');
    let mut notes = Vec::new();
    let game = match text.trim_start().split([' ', '\t', '\r', '\n']).next().unwrap_or("") {
        _ if is_cornered(text) && !expects_tree => Game::Matrix(sheet::read(text, &mut notes)?.checked()?),
        "NFG" => Game::Matrix(nfg::read(text)?.checked()?),
        "EFG" => Game::Tree(efg::read(text, &mut notes)?.game),
        start if start.starts_with('{') => Game::from_value(&Value::parse(text)?, &Path::Root)?.checked()?,
        _ if expects_tree || is_outline(text) => Game::Tree(outline::read(text)?.game),
        _ => Game::Matrix(sheet::read(text, &mut notes)?.checked()?),
    };
    Ok((game, notes))
}

pub fn write_game(game: Game, format: Format) -> Result<String, Problems> {
    Ok(match game {
        Game::Matrix(matrix) => [nfg::write, latex::matrix, sheet::write][format as usize](&matrix.checked()?),
        Game::Tree(tree) => [efg::write, latex::tree, outline_writer::write][format as usize](&Tree::new(tree)?),
    })
}

/// Between quotation marks, with a backslash before those inside.
fn quoted(text: &str) -> String {
    ["\"", &text.replace('\\', "\\\\").replace('"', "\\\""), "\""].concat()
}

/// The text of the quotation that `text` starts with, and how many bytes it takes. Nothing if it never closes.
fn unquoted(text: &str) -> Option<(String, usize)> {
    let mut inside = String::new();
    let mut letters = text.char_indices().skip(1).peekable();
    loop {
        match letters.next()? {
            (at, '"') => return Some((inside, at + 1)),
            (_, '\\') => {
                inside.push(letters.next_if(|(_, next)| matches!(next, '"' | '\\')).map_or('\\', |(_, next)| next))
            }
            (_, letter) => inside.push(letter),
        }
    }
}
