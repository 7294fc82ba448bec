//! The groups of players that chains of games link. Ratings can be compared only within one.

use crate::game::{Game, Player};

/// Each pool is named after one of its players, its root.
pub(crate) struct Pools {
    roots: Vec<Player>,
}

impl Pools {
    /// Works by union-find. A player without a game is a pool of its own.
    pub fn link<'a>(players: usize, games: impl Iterator<Item = Game<'a>>) -> Self {
        let mut parents: Vec<Player> = (0..players as Player).collect();
        for game in games {
            let root = find_root(&mut parents, game.players[0]);
            for &player in &game.players[1..] {
                let other_root = find_root(&mut parents, player);
                parents[other_root as usize] = root;
            }
        }
        Self { roots: (0..players as Player).map(|player| find_root(&mut parents, player)).collect() }
    }

    pub fn player_count(&self) -> usize {
        self.roots.len()
    }

    pub fn root(&self, player: Player) -> Player {
        self.roots[player as usize]
    }

    pub fn are_linked(&self, one: Player, other: Player) -> bool {
        self.root(one) == self.root(other)
    }
}

/// Halves the path on the way, so that the next search is shorter.
fn find_root(parents: &mut [Player], mut player: Player) -> Player {
    while parents[player as usize] != player {
        let grandparent = parents[parents[player as usize] as usize];
        parents[player as usize] = grandparent;
        player = grandparent;
    }
    player
}
