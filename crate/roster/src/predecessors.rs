//! Which row of its sheet each class continues, after classes have come, gone, moved or been renamed.

use std::collections::HashMap;

use duelab_duel::Class;

/// What a class shares with an old one that it continues. The last two follow a class that was renamed.
#[derive(PartialEq, Eq, Hash)]
enum Clue<'a> {
    Name(&'a str),
    Numbers { hp: u64, damage: u64 },
    Place(usize),
}

/// The clues of a class at a position, from the surest.
const CLUES: [fn(usize, &Class) -> Clue<'_>; 3] = [
    |_, class| Clue::Name(&class.name),
    |_, class| Clue::Numbers { hp: class.hp.to_bits(), damage: class.damage.unwrap_or(0.0).to_bits() },
    |index, _| Clue::Place(index),
];

/// For each class, the position of the old one that it continues.
pub(crate) fn predecessors(old: &[Class], classes: &[Class]) -> Vec<Option<usize>> {
    let mut predecessors = vec![None; classes.len()];
    let mut is_taken = vec![false; old.len()];
    for clue_of in CLUES {
        // Each list runs backwards, so that the first old class that fits is the first to be taken.
        let mut free: HashMap<Clue, Vec<usize>> = HashMap::new();
        for (from, class) in old.iter().enumerate().rev().filter(|&(from, _)| !is_taken[from]) {
            free.entry(clue_of(from, class)).or_default().push(from);
        }
        for (index, class) in classes.iter().enumerate() {
            if predecessors[index].is_none()
                && let Some(from) = free.get_mut(&clue_of(index, class)).and_then(Vec::pop)
            {
                predecessors[index] = Some(from);
                is_taken[from] = true;
            }
        }
    }
    predecessors
}
