//! The names of players, strategies and actions, which are numbers unless given.

use duelab_input::Problem;

use crate::code::GameCode;

pub const MAX_PLAYERS: usize = 6;

pub(crate) fn check_player_count(count: usize) -> Result<(), Problem> {
    if (1..=MAX_PLAYERS).contains(&count) {
        return Ok(());
    }
    Err(Problem::new(GameCode::PlayerCount).with("found", count).with("max", MAX_PLAYERS))
}

/// Without any name, there are `count` players, who go by their rank.
pub(crate) fn named_players(mut players: Vec<String>, count: usize) -> Result<Vec<String>, Problem> {
    if players.is_empty() {
        players = (1..=count).map(|rank| rank.to_string()).collect();
    }
    check_player_count(players.len())?;
    Ok(players)
}

/// For what only a game of two has, such as a matrix.
pub(crate) fn check_two_players(count: usize) -> Result<(), Problem> {
    if count == 2 { Ok(()) } else { Err(Problem::new(GameCode::TwoPlayers).with("found", count)) }
}

/// Gives each empty name its rank, counting from 1.
pub(crate) fn number_unnamed(names: &mut [String]) {
    for (index, name) in names.iter_mut().enumerate() {
        if name.is_empty() {
            *name = (index + 1).to_string();
        }
    }
}
