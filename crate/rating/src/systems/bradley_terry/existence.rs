//! Without a prior, some logs have no finite fit: an unbeaten player is more likely the stronger it is.

use super::likelihood::Likelihood;
use crate::fit::Surface;
use crate::game::{LOSS, Meeting, Player, Record, WIN};
use crate::pools::Pools;
use crate::systems::NoFiniteRating;

/// A player with less curvature than this has run off to where its games are all foregone conclusions.
const LEAST_CURVATURE: f64 = 1e-7;

/// A fit exists only if a chain of wins or draws leads from each player of a pool to each other one. That is so if
/// everyone can be reached from the pool's root both without a loss and without a win.
pub(super) fn check_chains(games: &Likelihood, pools: &Pools, records: &[Record]) -> Result<(), NoFiniteRating> {
    let Some(cut_off) = first_unreached(games, pools, LOSS).or_else(|| first_unreached(games, pools, WIN)) else {
        return Ok(());
    };
    // A player who only won or only lost is the example that a reader will understand.
    let plainest = records.iter().position(is_one_sided).unwrap_or(cut_off);
    Err(NoFiniteRating(plainest as Player))
}

fn is_one_sided(record: &Record) -> bool {
    record.games() > 0 && (record.wins == record.games() || record.losses == record.games())
}

/// Walks from each root to its opponents and on to theirs, except through games where the walker had the `barred` score.
fn first_unreached(games: &Likelihood, pools: &Pools, barred: f64) -> Option<usize> {
    let players = pools.player_count();
    let mut opponents: Vec<Vec<&[Player]>> = vec![Vec::new(); players];
    for Meeting { sides, score } in games.meetings() {
        for (own, other, own_score) in [(sides.a, sides.b, score), (sides.b, sides.a, WIN - score)] {
            if own_score != barred {
                for &player in own {
                    opponents[player as usize].push(other);
                }
            }
        }
    }

    let mut is_reached: Vec<bool> = (0..players as Player).map(|player| pools.root(player) == player).collect();
    let mut pending: Vec<usize> = (0..players).filter(|&player| is_reached[player]).collect();
    while let Some(player) = pending.pop() {
        for &opponent in opponents[player].iter().copied().flatten() {
            if !is_reached[opponent as usize] {
                is_reached[opponent as usize] = true;
                pending.push(opponent as usize);
            }
        }
    }
    is_reached.iter().position(|is_reached| !is_reached)
}

/// With teams or many sides, chains are not enough, and a strength that runs away shows only after the fit.
pub(super) fn check_curvature(games: &Likelihood, records: &[Record]) -> Result<(), NoFiniteRating> {
    let has_run_away = |&player: &usize| records[player].games() > 0 && games.diagonal()[player] < LEAST_CURVATURE;
    match (0..records.len()).find(has_run_away) {
        Some(player) => Err(NoFiniteRating(player as Player)),
        None => Ok(()),
    }
}
