//! Players with hidden skills, who all start at 1200 and are rated by Elo.

use duelab_input::{InputCode, Path, Problem, Problems, choice, output, record};
use duelab_search::Random;

use crate::systems::{ELO_START, expected};
use crate::{K, RatingCode, descending, within};

const SPREAD: f64 = 300.0;
const MOST_GAMES: f64 = 2e7;
/// A game is lopsided when the better player wins more often than this.
const LOPSIDED: f64 = 0.75;
const SAMPLE: usize = 250;

choice! {
    pub enum Shape { Normal "normal", Uniform "uniform", Bimodal "bimodal", }
}

choice! {
    /// `fair` pairs neighbours in rating.
    pub enum Pairing { Random "random", Fair "fair", }
}

record! {
    pub struct PopulationSettings {
        players "players": f64,
        rounds "rounds": f64;
        seed "seed": f64,
        /// Of the hidden skills, which have a mean of 1200 and a standard deviation of 300.
        shape "shape": Shape,
        pairing "pairing": Pairing,
        k "k": K,
    }
}

output! {
    /// A population after a round.
    pub struct Frame {
        /// How many are in each 50 points from 0 to 2400. The ends take all beyond them.
        pub bins: Vec<u32>,
        /// The rating below which each percent of the players lies, from 0 to 100.
        pub percentiles: Vec<i32>,
        /// The ratings of the first few players.
        pub sample: Vec<i32>,
        /// The share of the round's games that were lopsided.
        pub lopsided: f64,
        /// Between ratings and skills.
        pub correlation: f64,
    }
}

pub struct Population {
    pub skills: Vec<f64>,
    pub ratings: Vec<f64>,
    settings: PopulationSettings,
    random: Random,
    round: u32,
    lopsided: f64,
}

impl Population {
    pub fn new(settings: &PopulationSettings) -> Result<Self, Problems> {
        let mut problems = Problems::default();
        for (key, value, range) in
            [("players", settings.players, [2.0, 200_000.0]), ("rounds", settings.rounds, [0.0, 100_000.0])]
        {
            problems.0.extend(
                (value.fract() != 0.0)
                    .then(|| Problem::new(InputCode::NotWhole).with("found", value).at(&Path::Root.key(key))),
            );
            within(value, range, &Path::Root.key(key), &mut problems);
        }
        if problems.is_empty() && settings.players * settings.rounds / 2.0 > MOST_GAMES {
            problems.add(Problem::new(RatingCode::TooManyGames).with("max", MOST_GAMES));
        }
        let mut random = problems.or(Random::new(settings.seed.unwrap_or(0.0) as i64 as u64))?;
        let mut skill = |_| {
            let unit = random.unit();
            let normal =
                (-2.0 * libm::log(1.0 - random.unit())).sqrt() * libm::cos(std::f64::consts::TAU * random.unit());
            ELO_START
                + SPREAD
                    * match settings.shape.unwrap_or_default() {
                        Shape::Normal => normal,
                        Shape::Uniform => (unit - 0.5) * 12_f64.sqrt(),
                        Shape::Bimodal => (0.936_f64).copysign(unit - 0.5) + 0.352 * normal,
                    }
        };
        let skills: Vec<f64> = (0..settings.players as usize).map(&mut skill).collect();
        Ok(Self {
            ratings: vec![ELO_START; skills.len()],
            skills,
            settings: settings.clone(),
            random,
            round: 0,
            lopsided: 0.0,
        })
    }

    /// Plays one more round, unless they are all played.
    pub fn play(&mut self) -> bool {
        if f64::from(self.round) == self.settings.rounds {
            return false;
        }
        let mut order: Vec<usize> = (0..self.skills.len()).collect();
        if self.settings.pairing == Some(Pairing::Fair) {
            // A little noise keeps the same two from meeting for ever.
            order = descending(
                &self.ratings.iter().map(|rating| rating + self.random.between(-20.0, 20.0)).collect::<Vec<_>>(),
            );
        } else {
            (1..order.len()).for_each(|place| order.swap(place, self.random.below(place + 1)));
        }
        let k = self.settings.k.unwrap_or_default().after(self.round);
        let pairs = order[order.len() % 2 * self.random.below(2)..].as_chunks().0;
        self.lopsided = 0.0;
        for &[a, b] in pairs {
            let chance = expected(self.skills[a] - self.skills[b]);
            let change = k * (f64::from(self.random.chance(chance)) - expected(self.ratings[a] - self.ratings[b]));
            (self.ratings[a], self.ratings[b]) = (self.ratings[a] + change, self.ratings[b] - change);
            self.lopsided += f64::from(chance.max(1.0 - chance) > LOPSIDED) / pairs.len() as f64;
        }
        self.round += 1;
        true
    }

    /// The hidden skills, shown as if they were ratings.
    pub fn truth(&self) -> Frame {
        self.frame_of(&self.skills)
    }

    pub fn frame(&self) -> Frame {
        self.frame_of(&self.ratings)
    }

    fn frame_of(&self, ratings: &[f64]) -> Frame {
        let order = descending(ratings);
        let mut bins = vec![0; 48];
        ratings.iter().for_each(|rating| bins[((rating / 50.0) as usize).min(47)] += 1);
        let mean = |values: &[f64]| values.iter().sum::<f64>() / values.len() as f64;
        let covariance = |one: &[f64], other: &[f64]| {
            let centres = (mean(one), mean(other));
            one.iter().zip(other).map(|(one, other)| (one - centres.0) * (other - centres.1)).sum::<f64>()
        };
        Frame {
            bins,
            percentiles: (0..=100)
                .map(|percent| ratings[order[(order.len() - 1) * (100 - percent) / 100]].round() as i32)
                .collect(),
            sample: ratings.iter().take(SAMPLE).map(|rating| rating.round() as i32).collect(),
            lopsided: self.lopsided,
            correlation: covariance(ratings, &self.skills)
                / (covariance(ratings, ratings) * covariance(&self.skills, &self.skills)).sqrt().max(1e-9),
        }
    }
}
