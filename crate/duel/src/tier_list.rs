//! Every class of a whole game against the field, in rounds that each give it two more opponents.
//!
//! The classes sit in a circle by rough strength, and in one round each meets those a certain number of seats away.
//! The distances come in an order that spreads each class's opponents evenly from weak to strong. Once all have come,
//! every pair has met.

use std::cell::RefCell;

use duelab_input::Problem;
use duelab_search::{Meter, Random};

use crate::combat::Fighter;
use crate::evaluator::Failure;
use crate::goal::{Figures, Records, Target};
use crate::side::Pair;
use crate::{Class, Field, Roster, Standing};

/// Multiples of this number, less their whole parts, are as evenly spread as can be.
const GOLDEN_RATIO: f64 = 1.618_033_988_749_895;
/// An error spans this many standard errors, which makes it hold 95% of the time.
const STANDARD_ERRORS: f64 = 1.96;
/// What a pair takes beyond its odds, in about nanoseconds.
const WORK_PER_PAIR: f64 = 300.0;

#[derive(Clone, Copy, Debug, Default)]
pub struct TierOptions {
    pub seed: u64,
    /// It stops after the round in which this many pairs have met.
    pub most_pairs: Option<usize>,
}

struct Tournament<'a> {
    classes: &'a [Class],
    records: Records,
    /// For each class, the sum of the squares of its win rates.
    squares: Vec<f64>,
    /// For each class, the opponents against which its fights are too large to work out.
    left_out: Vec<usize>,
}

impl Roster {
    /// Keeps `standings` up to date after each round, with the best first.
    pub async fn rank(
        &self,
        options: TierOptions,
        standings: &RefCell<Vec<Standing>>,
        meter: &Meter,
    ) -> Result<(), Problem> {
        let count = self.classes.len();
        let mut tournament = Tournament {
            classes: &self.classes,
            records: Records::new(count),
            squares: vec![0.0; count],
            left_out: vec![0; count],
        };
        standings.replace(tournament.standings());
        let seats = self.seats();
        let mut evaluator = self.evaluator();
        let mut pairs_met = 0;
        for distance in distances(count, &mut Random::new(options.seed)) {
            // Those who face each other across the circle meet once.
            let hosts = if 2 * distance == count { distance } else { count };
            for seat in 0..hosts {
                let pair = Pair { a: seats[seat], b: seats[(seat + distance) % count] }.ordered();
                let duel = self.duel_of(pair);
                match evaluator.tally(duel) {
                    Ok(tally) => tournament.add(pair, Some(Figures::new(&tally, duel))),
                    Err(Failure::TooLarge) => tournament.add(pair, None),
                    Err(failure) => return Err(self.problem_of(failure, pair)),
                }
                meter.work(WORK_PER_PAIR + evaluator.take_work()).await;
            }
            standings.replace(tournament.standings());
            pairs_met += hosts;
            if options.most_pairs.is_some_and(|most| pairs_met >= most) {
                break;
            }
        }
        Ok(())
    }

    /// The classes by their health times the pace of their damage.
    fn seats(&self) -> Vec<usize> {
        let strength = |fighter: &Fighter| {
            let paces = fighter.actions.iter().map(|action| {
                let blow = self.rules.points(action.damage as f64) + action.dice.map_or(0.0, |dice| dice.mean());
                blow * f64::from(action.strikes) / action.cooldown as f64
            });
            fighter.value(Field::Hp) * paces.fold(0.0, f64::max)
        };
        let strengths: Vec<f64> = self.fighters.iter().map(strength).collect();
        let mut seats: Vec<usize> = (0..strengths.len()).collect();
        seats.sort_by(|&left, &right| strengths[left].total_cmp(&strengths[right]));
        seats
    }
}

fn distances(classes: usize, random: &mut Random) -> Vec<usize> {
    let offset = random.unit();
    let turn = |distance: usize| (offset + distance as f64 * GOLDEN_RATIO).fract();
    let mut distances: Vec<usize> = (1..=classes / 2).collect();
    distances.sort_by(|&left, &right| turn(left).total_cmp(&turn(right)));
    distances
}

impl Tournament<'_> {
    fn add(&mut self, pair: Pair, figures: Option<Figures>) {
        let Some(figures) = figures else {
            self.left_out[pair.a] += 1;
            self.left_out[pair.b] += 1;
            return;
        };
        self.records.add(pair, &figures);
        self.squares[pair.a] += figures.win_rate.powi(2);
        self.squares[pair.b] += figures.swapped().win_rate.powi(2);
    }

    fn standings(&self) -> Vec<Standing> {
        let standing = |class: usize| {
            let standing = Standing::new(&self.classes[class], &self.records.0[class], &Target::default());
            let error = standing.error + self.error_of_unmet(class, standing.win_rate);
            Standing { error: error.min(standing.win_rate.max(100.0 - standing.win_rate)), ..standing }
        };
        let mut standings: Vec<Standing> = (0..self.classes.len()).map(standing).collect();
        standings.sort_by(|left, right| {
            right.win_rate.total_cmp(&left.win_rate).then(right.hp_edge.total_cmp(&left.hp_edge))
        });
        standings
    }

    /// In points: how far the opponents that a class has not met may move its win rate.
    fn error_of_unmet(&self, class: usize, win_rate: f64) -> f64 {
        let opponents = (self.classes.len() - 1).max(1) as f64;
        let met = self.records.0[class].opponents as f64;
        let left_out = self.left_out[class] as f64;
        let share_to_come = ((self.classes.len() - 1) as f64 - met - left_out) / opponents;
        // Two sure wins and two sure losses are added, so that a class that has won every fight so far still has an error.
        let padded = met + 4.0;
        let mean = (met * win_rate + 200.0) / padded;
        let variance = (self.squares[class] + 2.0 * 100.0 * 100.0) / padded - mean * mean;
        let of_sampling = STANDARD_ERRORS * (variance / met.max(1.0) * share_to_come).sqrt();
        of_sampling + win_rate.max(100.0 - win_rate) * left_out / opponents
    }
}
