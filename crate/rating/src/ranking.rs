//! Ranks things from answers to "which is better?", and picks the question that would teach the most.

use duelab_input::{Problem, Problems, output};
use duelab_search::Task;

use crate::RatingCode;
use crate::curves::normal_below;
use crate::game::{Game, Player, Sides, check_score, records};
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
        /// From 0 to 1: how sure the order of a pair is, on average.
        pub settled: f64,
    }
}

#[derive(Clone, Copy)]
struct Answer {
    a: Player,
    b: Player,
    /// What `a` scored.
    score: f64,
}

impl Answer {
    fn read(numbers: &[f64], things: usize) -> Result<Self, Problem> {
        let is_thing = |number: f64| number.fract() == 0.0 && (0.0..things as f64).contains(&number);
        let answer = match *numbers {
            [a, b, score] if is_thing(a) && is_thing(b) => Self { a: a as Player, b: b as Player, score },
            _ => return Err(Problem::new(RatingCode::BadAnswer)),
        };
        if answer.a == answer.b {
            return Err(Problem::new(RatingCode::PlaysTwice).with("found", answer.a.to_string().as_str()));
        }
        check_score(answer.score)?;
        Ok(answer)
    }

    fn game(&self) -> Game<'_> {
        let sides = Sides { a: std::slice::from_ref(&self.a), b: std::slice::from_ref(&self.b) };
        Game { sides, score: self.score, date: None, skill: None, is_neutral: true }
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
    /// A chain of answers leads from one to the other.
    is_linked: bool,
}

impl Beliefs {
    fn new(things: usize, answers: Vec<Answer>) -> Option<Self> {
        let mut task = Task::new(u64::MAX, |meter| async move {
            let games = || answers.iter().map(Answer::game);
            let records = records(things, games());
            let pools = Pools::link(things, games());
            let season = Season { games: &mut games(), records: &records, pools: &pools };
            let mut ratings = fit(season, PRIOR, &meter).await.ok()?;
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
        Gap { lead: self.ratings[a].rating - self.ratings[b].rating, variance, is_linked }
    }

    /// Each two things, once.
    fn pairs(&self) -> impl Iterator<Item = [usize; 2]> {
        let things = self.ratings.len();
        (0..things).flat_map(move |a| (a + 1..things).map(move |b| [a, b]))
    }

    fn settled(&self) -> f64 {
        let total: f64 = self.pairs().map(|[a, b]| self.gap(a, b).sureness()).sum();
        total / self.pairs().count() as f64
    }

    /// Of two pairs that would teach as much, the earlier is asked.
    fn most_telling_pair(&self, answers: &[Answer]) -> [usize; 2] {
        let things = self.ratings.len();
        let mut times_asked = vec![vec![0.0; things]; things];
        for &Answer { a, b, .. } in answers {
            times_asked[a.min(b) as usize][a.max(b) as usize] += 1.0;
        }
        let mut best_pair = [0, 1];
        let mut most_information = f64::NEG_INFINITY;
        for [a, b] in self.pairs() {
            let information = self.gap(a, b).information() / (1.0 + REPEAT_PENALTY * times_asked[a][b]);
            if information > most_information {
                best_pair = [a, b];
                most_information = information;
            }
        }
        best_pair
    }
}

impl Gap {
    /// From 0, where either thing may be the better, to 1.
    fn sureness(&self) -> f64 {
        if self.is_linked { 2.0 * normal_below(self.lead.abs() / self.variance.sqrt()) - 1.0 } else { 0.0 }
    }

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

    // The two swap sides from one question to the next, so that a liking for one side evens out.
    let mut next = beliefs.most_telling_pair(&answers);
    if !answers.len().is_multiple_of(2) {
        next.reverse();
    }
    let ratings: Vec<f64> = beliefs.ratings.iter().map(|fitted| fitted.rating).collect();
    Ok(Ranking {
        order: descending(&ratings),
        ratings: beliefs.ratings.iter().map(|fitted| [fitted.rating, fitted.error]).collect(),
        next,
        settled: beliefs.settled(),
    })
}
