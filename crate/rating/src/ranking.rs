//! Ranks things from answers to "which is better?", and picks the question that would teach the most.

use std::rc::Rc;

use duelab_input::{Problem, Problems, output};
use duelab_search::Task;

use crate::systems::{ELO_SCALE, ELO_START, expected};
use crate::{Log, RateOptions, RatingCode, Standings, System, descending, normal_below};

const MOST_THINGS: usize = 200;
/// People are more consistent than players, so a thing's few answers count for much.
const PRIOR: f64 = 0.5;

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

/// An answer is two things and the first one's score.
pub fn rank_things(count: usize, answers: &[Vec<f64>]) -> Result<Ranking, Problems> {
    if !(2..=MOST_THINGS).contains(&count) {
        return Err(Problem::new(RatingCode::ThingCount).with("found", count).with("max", MOST_THINGS).into());
    }
    let mut log = Log::default();
    let mut asked = vec![vec![0.0; count]; count];
    (0..count).for_each(|thing| _ = log.players.number(&thing.to_string()));
    for answer in answers {
        let is_thing = |thing: f64| thing.fract() == 0.0 && (0.0..count as f64).contains(&thing);
        let &[a, b, score] = &answer[..] else { return Err(Problem::new(RatingCode::BadAnswer).into()) };
        (is_thing(a) && is_thing(b)).then_some(()).ok_or_else(|| Problem::new(RatingCode::BadAnswer))?;
        log.push([&[a as u32], &[b as u32]], score, None, None, true)?;
        asked[a.min(b) as usize][a.max(b) as usize] += 1.0;
    }
    let options = RateOptions { system: Some(System::BradleyTerry), prior: Some(PRIOR), ..RateOptions::default() };
    let fit = Task::new(u64::MAX, |meter| async move { Standings::new(Rc::new(log), &options, &|_| {}, &meter).await })
        .finish();
    let standings = fit.ok_or_else(|| Problem::new(RatingCode::BadAnswer))??;
    let unknown = ELO_SCALE / (PRIOR / 4.0).sqrt();
    let rating = |thing: usize| {
        if standings.records[thing] == [0; 3] {
            [ELO_START, unknown]
        } else {
            [0, 1].map(|part| standings.ratings[thing][part])
        }
    };
    let ratings: Vec<[f64; 2]> = (0..count).map(rating).collect();
    let mut settled = 0.0;
    let mut best = (-1.0, [0, 1]);
    for (a, b) in (0..count).flat_map(|a| (a + 1..count).map(move |b| (a, b))) {
        // Two things that no chain of answers links are as good as unknown to each other.
        let is_linked = standings.pool_of[a] == standings.pool_of[b] && standings.pool_of[a] > 0;
        let lead = ratings[a][0] - ratings[b][0];
        let variance = ratings[a][1].powi(2) + ratings[b][1].powi(2) + if is_linked { 0.0 } else { unknown * unknown };
        let information = expected(lead) * expected(-lead) * variance / (1.0 + 9.0 * asked[a][b]);
        settled += if is_linked { 2.0 * normal_below(lead.abs() / variance.sqrt()) - 1.0 } else { 0.0 };
        best = if information > best.0 { (information, [a, b]) } else { best };
    }
    let next = [0, 1].map(|side| best.1[(side + answers.len()) % 2]);
    Ok(Ranking {
        order: descending(&ratings.iter().map(|rating| rating[0]).collect::<Vec<_>>()),
        ratings,
        next,
        settled: settled / (count * (count - 1) / 2) as f64,
    })
}
