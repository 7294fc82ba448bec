//! Pairs everyone at once, with the least total gap between ratings.

use std::collections::HashSet;

use duelab_input::{Path, Problem, Problems, excerpt, output, record};

use crate::{RATINGS, RatingCode, descending, within};

/// How far down the order a partner is looked for. Neighbours are best, and avoiding one repeat takes only a few more.
const REACH: usize = 4;
/// The ways that the next few players can be taken already, with or without the bye given.
const STATES: usize = 2 << REACH;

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

/// `player` gives each name and rating, the best first. Dynamic programming goes down that order.
pub(crate) fn pair_up<'a>(
    count: usize,
    player: &dyn Fn(usize) -> (&'a str, f64),
    is_repeat: &dyn Fn(usize, usize) -> bool,
) -> Pairings {
    const BYE: usize = 1 << REACH;
    const NEVER: (usize, f64) = (usize::MAX, 0.0);
    // A move is the partner's distance, or 0 for a player who is taken already or sits out.
    let next = |state: usize, step: usize| {
        ((state % BYE) | 1 << step) >> 1 | if state & BYE != 0 || (step == 0 && state & 1 == 0) { BYE } else { 0 }
    };
    let mut moves = vec![[0_u8; STATES]; count];
    let mut costs = [NEVER; STATES];
    costs[BYE * (count % 2)] = (0, 0.0);
    for place in (0..count).rev() {
        let steps: [_; REACH + 1] = std::array::from_fn(|step| match step {
            0 => Some((0, 0.0)),
            _ => (place + step < count)
                .then(|| (usize::from(is_repeat(place, place + step)), player(place).1 - player(place + step).1)),
        });
        let later = std::mem::replace(&mut costs, [NEVER; STATES]);
        for (state, step) in (0..STATES).flat_map(|state| (0..=REACH).map(move |step| (state, step))) {
            let is_allowed = if step == 0 {
                state & 1 == 1 || state & BYE == 0
            } else {
                state & 1 == 0 && (state % BYE) >> step & 1 == 0
            };
            let (rest, Some(own)) = (later[next(state, step)], steps[step]) else { continue };
            if is_allowed && rest != NEVER && (rest.0 + own.0, rest.1 + own.1) < costs[state] {
                (costs[state], moves[place][state]) = ((rest.0 + own.0, rest.1 + own.1), step as u8);
            }
        }
    }
    let mut pairings = Pairings { repeats: costs[0].0, ..Pairings::default() };
    let mut state = 0;
    for (place, moves) in moves.iter().enumerate() {
        let step = usize::from(moves[state]);
        let (name, rating) = player(place);
        if step > 0 {
            pairings.pairs.push([name.into(), player(place + step).0.into()]);
            pairings.gaps.push(rating - player(place + step).1);
        } else if state & 1 == 0 {
            pairings.bye = Some(name.into());
        }
        state = next(state, step);
    }
    pairings
}

/// `avoid` holds the pairs of the last round.
pub fn pair_players(players: &[Rated], avoid: &[Vec<String>]) -> Result<Pairings, Problems> {
    let mut problems = Problems::default();
    let mut names = HashSet::new();
    let path = Path::Root.key("players");
    for (index, Rated { name, rating, .. }) in players.iter().enumerate() {
        within(*rating, RATINGS, &path.index(index).key("rating"), &mut problems);
        if !names.insert(name) {
            problems.add(
                Problem::new(RatingCode::ListedTwice)
                    .with("found", excerpt(name).as_str())
                    .at(&path.index(index).key("name")),
            );
        }
    }
    let avoided: HashSet<[&String; 2]> = avoid
        .iter()
        .filter_map(|pair| Some([pair.first()?, pair.get(1)?]))
        .flat_map(|[a, b]| [[a, b], [b, a]])
        .collect();
    let order = descending(&problems.or(players)?.iter().map(|player| player.rating).collect::<Vec<_>>());
    let player = |place: usize| &players[order[place]];
    Ok(pair_up(players.len(), &|place| (&player(place).name, player(place).rating), &|one, other| {
        avoided.contains(&[&player(one).name, &player(other).name])
    }))
}
