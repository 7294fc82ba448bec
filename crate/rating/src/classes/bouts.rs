//! The matches of a log that give the class of both sides.

use indexmap::IndexSet;
use rustc_hash::FxBuildHasher;

use crate::game::{BySide, Player};
use crate::log::Log;

pub(super) struct Bout {
    /// A team counts as one player.
    pub players: BySide<u32>,
    pub classes: BySide<u32>,
    /// What side `a` scored.
    pub score: f64,
}

impl Bout {
    pub fn is_mirror(&self) -> bool {
        self.classes.a == self.classes.b
    }
}

/// A class, and the share of a player's matches in which it is played.
#[derive(Clone)]
pub(super) struct Pick {
    pub class: usize,
    pub share: f64,
}

pub(super) struct Bouts {
    pub all: Vec<Bout>,
    pub players: usize,
    pub classes: usize,
    pub class_names: Vec<String>,
    /// The picks of each player.
    pub habits: Vec<Vec<Pick>>,
}

impl Bouts {
    /// Players and classes are numbered anew, so that none is without a bout.
    pub fn of(log: &Log, skill: Option<u32>) -> Self {
        let mut players: IndexSet<&[Player], FxBuildHasher> = IndexSet::default();
        let mut classes: IndexSet<u32, FxBuildHasher> = IndexSet::default();
        let mut all = Vec::new();
        for game in log.games(skill) {
            let (Some(meeting), BySide { a: Some(a), b: Some(b) }) = (game.as_meeting(), game.labels.classes) else {
                continue;
            };
            all.push(Bout {
                players: meeting.sides.map(|side| players.insert_full(side).0 as u32),
                classes: BySide { a, b }.map(|class| classes.insert_full(class).0 as u32),
                score: meeting.score,
            });
        }
        Self {
            habits: habits(&all, players.len()),
            all,
            players: players.len(),
            classes: classes.len(),
            class_names: classes.iter().map(|&class| log.classes.name(class).into()).collect(),
        }
    }

    /// The share of the sides whose players have also played another class.
    pub fn share_that_switch(&self) -> f64 {
        let switches = |player: u32| f64::from(self.habits[player as usize].len() > 1);
        let total: f64 = self.all.iter().map(|bout| switches(bout.players.a) + switches(bout.players.b)).sum();
        total / (2 * self.all.len()) as f64
    }
}

fn habits(bouts: &[Bout], players: usize) -> Vec<Vec<Pick>> {
    let mut played = vec![Vec::new(); players];
    for bout in bouts {
        played[bout.players.a as usize].push(bout.classes.a);
        played[bout.players.b as usize].push(bout.classes.b);
    }
    let habit = |mut classes: Vec<u32>| {
        classes.sort_unstable();
        let pick = |same: &[u32]| Pick { class: same[0] as usize, share: same.len() as f64 / classes.len() as f64 };
        classes.chunk_by(u32::eq).map(pick).collect()
    };
    played.into_iter().map(habit).collect()
}
