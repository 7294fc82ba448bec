//! The names of players, strategies and actions, which are numbers unless given.

use duelab_input::Problem;

use crate::code::GameCode;

pub(crate) fn two_players(players: Vec<String>) -> Result<Vec<String>, Problem> {
    match players.len() {
        0 => Ok(vec!["1".into(), "2".into()]),
        2 => Ok(players),
        count => Err(Problem::new(GameCode::TwoPlayers).with("found", count)),
    }
}

/// Gives each empty name its rank, counting from 1.
pub(crate) fn number_unnamed(names: &mut [String]) {
    for (index, name) in names.iter_mut().enumerate() {
        if name.is_empty() {
            *name = (index + 1).to_string();
        }
    }
}
