//! The best pairing, by dynamic programming down the order of ratings.
//!
//! Each entrant in turn is taken already, sits out, or takes a partner a few places below. All that the earlier moves
//! leave to the later ones is a [`State`], so the best way on from each state can be worked out from the last place up.

use std::ops::Add;

use super::Entrant;

/// How far down the order a partner is looked for. Neighbours are best, and avoiding one repeat takes only a few more.
const REACH: u8 = 4;
const STATES: usize = 2 << REACH;

/// What happens to the entrant whose turn it is.
#[derive(Clone, Copy, Debug)]
pub(super) enum Move {
    /// A better entrant has taken it as its partner.
    Taken,
    SitOut,
    /// It takes the entrant who is this many places below.
    Pair {
        distance: u8,
    },
}

#[derive(Clone, Copy, Default)]
struct State {
    /// A bit for each of the next entrants, set if it is taken. The lowest is for the one whose turn it is.
    taken: u8,
    is_bye_given: bool,
}

impl State {
    fn all() -> impl Iterator<Item = Self> {
        (0..1 << REACH).flat_map(|taken| [false, true].map(|is_bye_given| Self { taken, is_bye_given }))
    }

    fn index(self) -> usize {
        2 * usize::from(self.taken) + usize::from(self.is_bye_given)
    }

    fn is_taken(self, distance: u8) -> bool {
        self.taken & (1 << distance) != 0
    }

    fn allows(self, chosen: Move) -> bool {
        let is_free = !self.is_taken(0);
        match chosen {
            Move::Taken => !is_free,
            Move::SitOut => is_free && !self.is_bye_given,
            Move::Pair { distance } => is_free && !self.is_taken(distance),
        }
    }

    /// The state at the next entrant's turn.
    fn after(mut self, chosen: Move) -> Self {
        match chosen {
            Move::Taken => {}
            Move::SitOut => self.is_bye_given = true,
            Move::Pair { distance } => self.taken |= 1 << distance,
        }
        self.taken >>= 1;
        self
    }
}

/// Costs compare by their repeats first, so one repeat fewer is worth any gap.
#[derive(Clone, Copy, Default, PartialEq, PartialOrd)]
struct Cost {
    repeats: usize,
    gap: f64,
}

impl Add for Cost {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self { repeats: self.repeats + other.repeats, gap: self.gap + other.gap }
    }
}

/// For each state, the least cost from there to the end, unless it is a dead end.
type CostsToEnd = [Option<Cost>; STATES];

/// The moves that some state may allow at a place, each with its own cost. Of two that are as good, the earlier wins.
fn moves_at(
    place: usize,
    entrants: &[Entrant],
    is_repeat: &dyn Fn(usize, usize) -> bool,
) -> impl Iterator<Item = (Move, Cost)> {
    let pairs = (1..=REACH).zip(place + 1..entrants.len()).map(move |(distance, partner)| {
        let gap = entrants[place].rating - entrants[partner].rating;
        (Move::Pair { distance }, Cost { repeats: is_repeat(place, partner).into(), gap })
    });
    [(Move::Taken, Cost::default()), (Move::SitOut, Cost::default())].into_iter().chain(pairs)
}

/// The move of each entrant, in a pairing with the fewest repeats and then the least total gap.
pub(super) fn best_moves(entrants: &[Entrant], is_repeat: &dyn Fn(usize, usize) -> bool) -> Vec<Move> {
    let end = State { taken: 0, is_bye_given: !entrants.len().is_multiple_of(2) };
    let mut later: CostsToEnd = [None; STATES];
    later[end.index()] = Some(Cost::default());

    let states: Vec<State> = State::all().collect();
    let mut best_by_place = vec![[Move::Taken; STATES]; entrants.len()];
    for (place, best) in best_by_place.iter_mut().enumerate().rev() {
        let mut costs: CostsToEnd = [None; STATES];
        for (chosen, own_cost) in moves_at(place, entrants, is_repeat) {
            for state in &states {
                if !state.allows(chosen) {
                    continue;
                }
                let Some(rest) = later[state.after(chosen).index()] else { continue };
                let cost = rest + own_cost;
                if costs[state.index()].is_none_or(|least| cost < least) {
                    costs[state.index()] = Some(cost);
                    best[state.index()] = chosen;
                }
            }
        }
        later = costs;
    }

    let mut state = State::default();
    let mut moves = Vec::new();
    for best in best_by_place {
        let chosen = best[state.index()];
        moves.push(chosen);
        state = state.after(chosen);
    }
    moves
}
