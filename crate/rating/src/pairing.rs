//! Pairs everyone at once, with the least total gap between ratings.

mod search;

use std::collections::HashSet;

use duelab_input::{Path, Problem, Problems, excerpt, output, record, within};

use self::search::{Move, best_moves};
use crate::RatingCode;
use crate::order::descending;
use crate::systems::RATING_RANGE;

record! {
    pub struct Rated {
        name "name": String,
        rating "rating": f64;
        /// These two let the players of `rate` be paired as they are.
        deviation "deviation": f64,
        games "games": f64,
    }
}

output! {
    pub struct Pairings {
        pub pairs: Vec<[String; 2]>,
        /// Who sits out, when the number is odd.
        #[serde(skip_serializing_if = "Option::is_none")]
        pub bye: Option<String>,
        pub gaps: Vec<f64>,
        /// The pairs that repeat although they should not, for want of a choice.
        pub repeats: usize,
    }
}

pub(crate) struct Entrant<'a> {
    pub name: &'a str,
    pub rating: f64,
}

/// The entrants come the best first, and `is_repeat` is asked about two of them by their places.
pub(crate) fn pair_up(entrants: &[Entrant], is_repeat: &dyn Fn(usize, usize) -> bool) -> Pairings {
    let mut pairings = Pairings::default();
    for (place, chosen) in best_moves(entrants, is_repeat).into_iter().enumerate() {
        let entrant = &entrants[place];
        match chosen {
            Move::Taken => {}
            Move::SitOut => pairings.bye = Some(entrant.name.into()),
            Move::Pair { distance } => {
                let partner_place = place + usize::from(distance);
                let partner = &entrants[partner_place];
                pairings.pairs.push([entrant.name.into(), partner.name.into()]);
                pairings.gaps.push(entrant.rating - partner.rating);
                pairings.repeats += usize::from(is_repeat(place, partner_place));
            }
        }
    }
    pairings
}

fn check_players(players: &[Rated]) -> Result<(), Problems> {
    let mut problems = Problems::default();
    let mut names = HashSet::new();
    let path = Path::Root.key("players");
    for (index, player) in players.iter().enumerate() {
        within(player.rating, RATING_RANGE, &path.index(index).key("rating"), &mut problems);
        if !names.insert(&player.name) {
            let problem = Problem::new(RatingCode::ListedTwice).with("found", excerpt(&player.name).as_str());
            problems.add(problem.at(&path.index(index).key("name")));
        }
    }
    problems.or(())
}

/// `avoid` holds the pairs of the last round.
pub fn pair_players(players: &[Rated], avoid: &[Vec<String>]) -> Result<Pairings, Problems> {
    check_players(players)?;
    let mut avoided: HashSet<[&str; 2]> = HashSet::new();
    for pair in avoid {
        if let [one, other, ..] = pair.as_slice() {
            avoided.insert([one, other]);
            avoided.insert([other, one]);
        }
    }
    let ratings: Vec<f64> = players.iter().map(|player| player.rating).collect();
    let entrant = |index: usize| Entrant { name: &players[index].name, rating: ratings[index] };
    let entrants: Vec<Entrant> = descending(&ratings).into_iter().map(entrant).collect();
    Ok(pair_up(&entrants, &|one, other| avoided.contains(&[entrants[one].name, entrants[other].name])))
}
