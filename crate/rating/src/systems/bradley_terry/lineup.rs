//! An order of the players in which each meets only those near it, so that the curvature lies in a narrow band.

use std::ops::Range;

use super::likelihood::Likelihood;
use crate::order::ascending;

pub(super) struct Lineup {
    /// The players, pool after pool.
    pub players: Vec<usize>,
    /// The position of each player.
    pub positions: Vec<usize>,
    /// The positions of each pool.
    pub pools: Vec<Range<usize>>,
    /// For each position, how many from there on are needed to hold the opponents of all those up to it.
    pub band_widths: Vec<usize>,
}

/// Walks from player to opponent, the nearest first, as Cuthill and McKee do.
struct Walker<'a> {
    likelihood: &'a Likelihood<'a>,
    games_by_player: Vec<Vec<u32>>,
    is_player_reached: Vec<bool>,
    is_game_reached: Vec<bool>,
}

impl Walker<'_> {
    /// Adds the players of a pool to those that are `reached`.
    fn walk_from(&mut self, start: usize, reached: &mut Vec<usize>) {
        let mut next = reached.len();
        self.is_player_reached[start] = true;
        reached.push(start);
        // A walk that has found everyone has no need to look at their games.
        while next < reached.len() && reached.len() < self.is_player_reached.len() {
            for &game in &self.games_by_player[reached[next]] {
                if std::mem::replace(&mut self.is_game_reached[game as usize], true) {
                    continue;
                }
                for &other in self.likelihood.players_of(game as usize) {
                    if !std::mem::replace(&mut self.is_player_reached[other as usize], true) {
                        reached.push(other as usize);
                    }
                }
            }
            next += 1;
        }
    }
}

impl Lineup {
    pub fn new(likelihood: &Likelihood, player_count: usize) -> Self {
        let mut games_by_player = vec![Vec::new(); player_count];
        for game in 0..likelihood.game_count() {
            likelihood.players_of(game).iter().for_each(|&player| games_by_player[player as usize].push(game as u32));
        }
        // A player with few games is likely at an edge of its pool, and a walk from there gives a narrower band.
        let starts = ascending(&games_by_player.iter().map(|games| games.len() as f64).collect::<Vec<_>>());
        let is_player_reached = vec![false; player_count];
        let is_game_reached = vec![false; likelihood.game_count()];
        let mut walker = Walker { likelihood, games_by_player, is_player_reached, is_game_reached };
        let mut players = Vec::new();
        let mut pools = Vec::new();
        for start in starts {
            if !walker.is_player_reached[start] {
                let first = players.len();
                walker.walk_from(start, &mut players);
                pools.push(first..players.len());
            }
        }
        let mut positions = vec![0; player_count];
        players.iter().enumerate().for_each(|(position, &player)| positions[player] = position);
        Self { band_widths: band_widths(likelihood, &positions), players, positions, pools }
    }
}

fn band_widths(likelihood: &Likelihood, positions: &[usize]) -> Vec<usize> {
    let mut farthest: Vec<usize> = (0..positions.len()).collect();
    for game in 0..likelihood.game_count() {
        let own = || likelihood.players_of(game).iter().map(|&player| positions[player as usize]);
        let first = own().min().unwrap_or(0);
        farthest[first] = own().fold(farthest[first], usize::max);
    }
    let mut reach = 0;
    let width = |(position, farthest): (usize, usize)| {
        reach = reach.max(farthest);
        reach - position + 1
    };
    farthest.into_iter().enumerate().map(width).collect()
}
