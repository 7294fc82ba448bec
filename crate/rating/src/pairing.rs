//! Pairs everyone for a round. In order of weight: the bye goes to somebody who has had the fewest, players stay in
//! their pools, as few as possible meet again, and the total gap between ratings is the least.

mod club;
mod matching;

use duelab_input::{Path, Problem, Problems, excerpt, output, record, within};
use rustc_hash::{FxHashMap, FxHashSet};

pub use self::club::{Attendance, RoundOptions};
use self::matching::{Entrant, Field, Pair};
use crate::RatingCode;
use crate::order::descending;
use crate::systems::RATING_RANGE;

record! {
    pub struct Rated {
        name "name": String,
        rating "rating": f64;
        /// These three let the players of `rate` be paired as they are.
        deviation "deviation": f64,
        games "games": f64,
        provisional "provisional": bool,
    }
}

record! {
    pub struct PairOptions {
        ;
        /// The pairs of earlier rounds.
        avoid "avoid": Vec<Vec<String>>,
        /// Those who have sat out, once for each time.
        byes "byes": Vec<String>,
    }
}

output! {
    pub struct Pairings {
        pub pairs: Vec<[String; 2]>,
        /// Who sits out, when the number is odd.
        #[serde(skip_serializing_if = "Option::is_none")]
        pub bye: Option<String>,
        pub gaps: Vec<f64>,
        /// How many pairs meet again, for want of a choice.
        pub repeats: usize,
        /// How many join two pools, each of which had one player over.
        pub across_pools: usize,
    }
}

/// The entrants come the best first.
fn pair_up(entrants: &[Entrant], earlier: impl IntoIterator<Item = Pair>) -> Pairings {
    let mut field = Field { entrants, opponents: vec![Vec::new(); entrants.len()] };
    for pair in earlier.into_iter().filter(|pair| pair.ahead != pair.behind) {
        field.opponents[pair.ahead].push(pair.behind as u32);
    }
    let mut pairings = Pairings::default();
    let mut is_paired = vec![false; entrants.len()];
    for pair in field.best_pairs() {
        let ahead = &entrants[pair.ahead];
        let behind = &entrants[pair.behind];
        is_paired[pair.ahead] = true;
        is_paired[pair.behind] = true;
        pairings.pairs.push([ahead.name.into(), behind.name.into()]);
        pairings.gaps.push(ahead.rating - behind.rating);
        pairings.repeats += usize::from(field.have_met(pair));
        pairings.across_pools += usize::from(ahead.is_apart_from(behind));
    }
    pairings.bye = is_paired.iter().position(|is_paired| !is_paired).map(|place| entrants[place].name.into());
    pairings
}

/// A name in the options that is not among the players is passed over, since its player may be absent.
pub fn pair_players(players: &[Rated], options: &PairOptions) -> Result<Pairings, Problems> {
    check_players(players)?;
    let ratings: Vec<f64> = players.iter().map(|player| player.rating).collect();
    let entrant = |index: usize| Entrant { name: &players[index].name, rating: ratings[index], pool: None, byes: 0 };
    let mut entrants: Vec<Entrant> = descending(&ratings).into_iter().map(entrant).collect();
    let places: FxHashMap<&str, usize> = entrants.iter().map(|entrant| entrant.name).zip(0..).collect();
    let place_of = |name: &String| places.get(name.as_str()).copied();
    for place in options.byes.iter().flatten().filter_map(place_of) {
        entrants[place].byes += 1;
    }
    let pair_of = |names: &Vec<String>| Some(Pair::of(place_of(names.first()?)?, place_of(names.get(1)?)?));
    Ok(pair_up(&entrants, options.avoid.iter().flatten().filter_map(pair_of)))
}

fn check_players(players: &[Rated]) -> Result<(), Problems> {
    let mut problems = Problems::default();
    let mut names = FxHashSet::default();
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
