//! Ranks things from answers to "which is better?", and picks the question that would teach the most.

use duelab_input::{Problem, Problems, output};
use duelab_search::Task;

use crate::RatingCode;
use crate::game::{DRAW, Game, Labels, Placing, Player, check_score, places_after, rank_sides, records};
use crate::log::check_match_count;
use crate::order::descending;
use crate::pools::Pools;
use crate::systems::Season;
use crate::systems::bradley_terry::{Fitted, fit};
use crate::systems::elo::{ELO_SCALE, ELO_START, expected_score};

const MOST_THINGS: usize = 200;
/// People are more consistent than players, so a thing's few answers count for much.
const PRIOR: f64 = 0.5;
/// People repeat themselves, so a question that was asked once is worth a tenth of a new one.
const REPEAT_PENALTY: f64 = 9.0;

output! {
    pub struct Ranking {
        /// The things, the best first.
        pub order: Vec<usize>,
        /// Each thing's rating and standard error.
        pub ratings: Vec<[f64; 2]>,
        pub next: [usize; 2],
        /// From 0 to 1: the share of the pairs whose order a chain of answers bears out. At 1 the order has settled.
        pub settled: f64,
    }
}

#[derive(Clone, Copy)]
struct Answer {
    things: [Player; 2],
    placings: [Placing; 2],
    /// What the first scored.
    score: f64,
}

impl Answer {
    fn read(numbers: &[f64], things: usize) -> Result<Self, Problem> {
        let is_thing = |number: f64| number.fract() == 0.0 && (0.0..things as f64).contains(&number);
        let &[a, b, score] = numbers else { return Err(Problem::new(RatingCode::BadAnswer)) };
        if !is_thing(a) || !is_thing(b) {
            return Err(Problem::new(RatingCode::BadAnswer));
        }
        if a == b {
            return Err(Problem::new(RatingCode::PlaysTwice).with("found", (a as Player).to_string().as_str()));
        }
        check_score(score)?;
        let mut placings = [Placing { size: 1, rank: 1 }; 2];
        rank_sides(&mut placings, &places_after(score));
        Ok(Self { things: [a as Player, b as Player], placings, score })
    }

    fn game(&self) -> Game<'_> {
        Game { players: &self.things, placings: &self.placings, date: None, labels: &Labels::NONE }
    }
}

/// For each two things, whether a chain of answers puts the first above the second, or level with it.
struct Chains(Vec<Vec<bool>>);

impl Chains {
    fn new(things: usize, answers: &[Answer]) -> Self {
        let mut leads = vec![vec![false; things]; things];
        for &Answer { things: [a, b], score, .. } in answers {
            leads[a as usize][b as usize] |= score >= DRAW;
            leads[b as usize][a as usize] |= score <= DRAW;
        }
        for through in 0..things {
            let onward = leads[through].clone();
            for row in leads.iter_mut().filter(|row| row[through]) {
                row.iter_mut().zip(&onward).for_each(|(leads, onward)| *leads |= onward);
            }
        }
        Self(leads)
    }

    /// The pairs of an order that no chain bears out, each with its better thing first.
    fn doubts(&self, order: &[usize]) -> Vec<[usize; 2]> {
        let pairs = order.iter().enumerate().flat_map(|(place, &a)| order[place + 1..].iter().map(move |&b| [a, b]));
        pairs.filter(|&[a, b]| !self.0[a][b]).collect()
    }
}

/// The standard error of a thing that only the prior speaks of. Each of its draws has a curvature of a quarter.
fn unknown_error() -> f64 {
    ELO_SCALE / (PRIOR / 4.0).sqrt()
}

/// What the answers so far say of the things.
struct Beliefs {
    ratings: Vec<Fitted>,
    pools: Pools,
}

/// What is believed of the gap between two things.
struct Gap {
    lead: f64,
    variance: f64,
}

impl Beliefs {
    fn new(things: usize, answers: Vec<Answer>) -> Option<Self> {
        let mut task = Task::new(u64::MAX, |meter| async move {
            let games = || answers.iter().map(Answer::game);
            let records = records(things, games());
            let pools = Pools::link(things, games());
            let season = Season { games: &mut games(), records: &records, pools: &pools };
            let mut ratings = fit(season, PRIOR, &meter).await.ok()?.players;
            for (rating, record) in ratings.iter_mut().zip(records) {
                if record.games() == 0 {
                    *rating = Fitted { rating: ELO_START, error: unknown_error() };
                }
            }
            Some(Self { ratings, pools })
        });
        task.finish().flatten()
    }

    fn gap(&self, a: usize, b: usize) -> Gap {
        let is_linked = self.pools.are_linked(a as Player, b as Player);
        let mut variance = self.ratings[a].error.powi(2) + self.ratings[b].error.powi(2);
        // Each pool is centred on its own, so nothing is known of the gap between two pools.
        if !is_linked {
            variance += unknown_error().powi(2);
        }
        Gap { lead: self.ratings[a].rating - self.ratings[b].rating, variance }
    }

    /// Each two things, once.
    fn pairs(&self) -> impl Iterator<Item = [usize; 2]> {
        let things = self.ratings.len();
        (0..things).flat_map(move |a| (a + 1..things).map(move |b| [a, b]))
    }

    /// Of two pairs that would teach as much, the earlier is asked.
    fn most_telling_pair(&self, candidates: Vec<[usize; 2]>, answers: &[Answer]) -> [usize; 2] {
        let things = self.ratings.len();
        let mut times_asked = vec![vec![0.0; things]; things];
        for &Answer { things: [a, b], .. } in answers {
            times_asked[a.min(b) as usize][a.max(b) as usize] += 1.0;
        }
        let mut best_pair = [0, 1];
        let mut most_information = f64::NEG_INFINITY;
        for [a, b] in candidates {
            let information = self.gap(a, b).information() / (1.0 + REPEAT_PENALTY * times_asked[a.min(b)][a.max(b)]);
            if information > most_information {
                best_pair = [a.min(b), a.max(b)];
                most_information = information;
            }
        }
        best_pair
    }
}

impl Gap {
    /// An answer teaches most where it could go either way, and where little is known.
    fn information(&self) -> f64 {
        expected_score(self.lead) * expected_score(-self.lead) * self.variance
    }
}

/// An answer is two things, by their positions, and the first one's score.
pub fn rank_things(count: usize, answers: &[Vec<f64>]) -> Result<Ranking, Problems> {
    if !(2..=MOST_THINGS).contains(&count) {
        return Err(Problem::new(RatingCode::ThingCount).with("found", count).with("max", MOST_THINGS).into());
    }
    check_match_count(answers.len())?;
    let answers = answers.iter().map(|numbers| Answer::read(numbers, count)).collect::<Result<Vec<_>, _>>()?;
    let beliefs = Beliefs::new(count, answers.clone()).ok_or_else(|| Problem::new(RatingCode::BadAnswer))?;

    let ratings: Vec<f64> = beliefs.ratings.iter().map(|fitted| fitted.rating).collect();
    let order = descending(&ratings);
    let doubts = Chains::new(count, &answers).doubts(&order);
    let settled = 1.0 - doubts.len() as f64 / beliefs.pairs().count() as f64;
    // Once the order has settled, any question may still catch a slip.
    let candidates = if doubts.is_empty() { beliefs.pairs().collect() } else { doubts };
    // The two swap sides from one question to the next, so that a liking for one side evens out.
    let mut next = beliefs.most_telling_pair(candidates, &answers);
    if !answers.len().is_multiple_of(2) {
        next.reverse();
    }
    let ratings = beliefs.ratings.iter().map(|fitted| [fitted.rating, fitted.error]).collect();
    Ok(Ranking { order, ratings, next, settled })
}
