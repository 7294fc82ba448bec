//! Games in files: Gambit's two formats, outlines and tables in; those and LaTeX out.

mod brackets;
mod efg;
mod efg_writer;
mod gambit;
mod latex;
mod latex_text;
mod nfg;
mod outline;
mod outline_chances;
mod outline_line;
mod outline_writer;
mod place;
mod profile_sheet;
mod quotation;
mod sheet;
mod sheet_layout;
mod sheet_spacing;
mod workspace;

use duelab_input::{InputCode, Path, Problem, Problems, Read, Value, choice};

use crate::game::Game;
use crate::tree::Tree;

const MAX_MEGABYTES: usize = 5;
const BYTE_ORDER_MARK: char = '\u{feff}';

choice! {
    /// `text` is a table, or the outline of a tree.
    pub enum Format { Gambit "gambit", Latex "latex", Text "text", }
}

/// A game in any of the formats, with a note for whatever was guessed.
/// `expects_tree` reads unmarked text as an outline.
pub fn read_game(text: &str, expects_tree: bool) -> Result<(Game, Vec<Problem>), Problems> {
    if text.len() > MAX_MEGABYTES * 1_000_000 {
        return Err(Problem::new(InputCode::FileTooLarge).with("max", MAX_MEGABYTES).into());
    }
    let text = text.trim_start_matches(BYTE_ORDER_MARK);
    let unwrapped = workspace::game_inside(text)?.or_else(|| brackets::as_table(text));
    let text = unwrapped.as_deref().unwrap_or(text);
    let first_word = text.trim_start().split([' ', '\t', '\r', '\n']).next().unwrap_or_default();
    let mut notes = Vec::new();
    let game = match first_word {
        _ if !expects_tree && sheet::starts_as_exported(text) => {
            Game::Matrix(sheet::read(text, &mut notes)?.checked()?)
        }
        "NFG" => Game::Table(nfg::read(text)?).checked()?,
        "EFG" => Game::Tree(efg::read(text, &mut notes)?.game),
        _ if first_word.starts_with('{') => Game::from_value(&Value::parse(text)?, &Path::Root)?.checked()?,
        _ if expects_tree || outline::is_outline(text) => Game::Tree(outline::read(text)?.game),
        _ => match profile_sheet::read(text)? {
            Some(table) => Game::Table(table).checked()?,
            None => Game::Matrix(sheet::read(text, &mut notes)?.checked()?),
        },
    };
    Ok((game, notes))
}

pub fn write_game(game: Game, format: Format) -> Result<String, Problems> {
    Ok(match (game, format) {
        (Game::Matrix(matrix), Format::Latex) => latex::write_matrix(&matrix.checked()?),
        (Game::Matrix(matrix), Format::Text) => sheet::write(&matrix.checked()?),
        (Game::Table(table), Format::Latex) => latex::write_table(&table.checked()?),
        (Game::Table(table), Format::Text) => profile_sheet::write(&table.checked()?),
        (Game::Tree(tree), Format::Gambit) => efg_writer::write(&Tree::new(tree)?),
        (Game::Tree(tree), Format::Latex) => latex::write_tree(&Tree::new(tree)?),
        (Game::Tree(tree), Format::Text) => outline_writer::write(&Tree::new(tree)?),
        (table, Format::Gambit) => nfg::write(&table.into_table()?),
    })
}
