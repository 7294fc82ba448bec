//! Players with hidden skills, who all start at 1200 and are rated by Elo.
//!
//! Saved work replays a population from its seed, so the order in which random numbers are drawn here is fixed for ever.

mod frame;

use std::f64::consts::TAU;

use duelab_input::{InputCode, Path, Problem, Problems, choice, output, record, within};
use duelab_search::Random;

use self::frame::BIN_WIDTH;
pub use self::frame::Frame;
use crate::RatingCode;
use crate::game::{LOSS, WIN};
use crate::order::descending;
use crate::systems::elo::{ELO_START, K, expected_score, update};

const FEWEST_PLAYERS: f64 = 2.0;
const MOST_PLAYERS: f64 = 200_000.0;
/// Frames are made while a reader waits, and each one sorts everyone.
const MOST_PLAYERS_IN_FRAMES: f64 = 10_000.0;
const MOST_ROUNDS: f64 = 100_000.0;
const MOST_GAMES: f64 = 2e7;
/// The standard deviation of the hidden skills.
const SKILL_SPREAD: f64 = 300.0;
/// The two humps of a bimodal population, in standard deviations. The squares of these two add up to 1.
const HUMP_CENTRE: f64 = 0.936;
const HUMP_SPREAD: f64 = 0.352;
/// Fair pairing blurs each rating by up to this many points, which keeps the same two from meeting for ever.
const PAIRING_NOISE: f64 = 20.0;
/// A game is lopsided when the better player wins more often than this.
const LOPSIDED: f64 = 0.75;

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
    /// Each player's rating after the last round, and its hidden skill.
    pub struct SimulatedPopulation {
        pub ratings: Vec<f64>,
        pub skills: Vec<f64>,
    }
}

output! {
    pub struct PopulationFrames {
        /// The hidden skills, shown as if they were ratings.
        pub truth: Frame,
        /// At the start, and after every few rounds.
        pub frames: Vec<Frame>,
        /// The points that each of a frame's bins spans.
        pub bin_width: f64,
    }
}

pub fn simulate_population(settings: &PopulationSettings) -> Result<SimulatedPopulation, Problems> {
    let mut population = Population::new(settings)?;
    for _ in 0..settings.rounds as usize {
        population.play_round();
    }
    Ok(SimulatedPopulation { ratings: population.ratings, skills: population.skills })
}

/// A population as it changes, with a frame for `every` so many rounds.
pub fn population_frames(settings: &PopulationSettings, every: usize) -> Result<PopulationFrames, Problems> {
    if settings.players > MOST_PLAYERS_IN_FRAMES {
        let mut problems = Problems::default();
        within(settings.players, [FEWEST_PLAYERS, MOST_PLAYERS_IN_FRAMES], &Path::Root.key("players"), &mut problems);
        return Err(problems);
    }
    let mut population = Population::new(settings)?;
    let mut frames = vec![population.frame()];
    for round in 1..=settings.rounds as usize {
        population.play_round();
        if round.is_multiple_of(every) {
            frames.push(population.frame());
        }
    }
    let truth = Frame::new(&population.skills, &population.skills, population.lopsided);
    Ok(PopulationFrames { truth, frames, bin_width: BIN_WIDTH })
}

impl PopulationSettings {
    fn check(&self) -> Result<(), Problems> {
        let mut problems = Problems::default();
        check_count(self.players, [FEWEST_PLAYERS, MOST_PLAYERS], &Path::Root.key("players"), &mut problems);
        check_count(self.rounds, [0.0, MOST_ROUNDS], &Path::Root.key("rounds"), &mut problems);
        if problems.is_empty() && self.players * self.rounds / 2.0 > MOST_GAMES {
            problems.add(Problem::new(RatingCode::TooManyGames).with("max", MOST_GAMES));
        }
        problems.or(())
    }
}

fn check_count(count: f64, range: [f64; 2], path: &Path, problems: &mut Problems) {
    if count.fract() != 0.0 {
        problems.add(Problem::new(InputCode::NotWhole).with("found", count).at(path));
    }
    within(count, range, path, problems);
}

impl Shape {
    /// A number with a mean of 0 and a standard deviation of 1. Every shape draws the same three random numbers.
    fn draw(self, random: &mut Random) -> f64 {
        let centred = random.unit() - 0.5;
        // This is Box and Muller's transform.
        let radius = (-2.0 * libm::log(1.0 - random.unit())).sqrt();
        let normal = radius * libm::cos(TAU * random.unit());
        match self {
            Self::Normal => normal,
            Self::Uniform => centred * 12_f64.sqrt(),
            Self::Bimodal => HUMP_CENTRE.copysign(centred) + HUMP_SPREAD * normal,
        }
    }
}

struct Population {
    skills: Vec<f64>,
    ratings: Vec<f64>,
    pairing: Pairing,
    k: K,
    random: Random,
    rounds_played: u32,
    /// The share of the last round's games that were lopsided.
    lopsided: f64,
}

impl Population {
    fn new(settings: &PopulationSettings) -> Result<Self, Problems> {
        settings.check()?;
        let players = settings.players as usize;
        let shape = settings.shape.unwrap_or_default();
        let mut random = Random::new(settings.seed.unwrap_or(0.0) as i64 as u64);
        Ok(Self {
            skills: (0..players).map(|_| ELO_START + SKILL_SPREAD * shape.draw(&mut random)).collect(),
            ratings: vec![ELO_START; players],
            pairing: settings.pairing.unwrap_or_default(),
            k: settings.k.unwrap_or_default(),
            random,
            rounds_played: 0,
            lopsided: 0.0,
        })
    }

    /// Everyone, in an order in which neighbours meet.
    fn line_up(&mut self) -> Vec<usize> {
        match self.pairing {
            Pairing::Fair => {
                let blur = |rating: &f64| rating + self.random.between(-PAIRING_NOISE, PAIRING_NOISE);
                descending(&self.ratings.iter().map(blur).collect::<Vec<_>>())
            }
            Pairing::Random => {
                let mut line: Vec<usize> = (0..self.ratings.len()).collect();
                for place in 1..line.len() {
                    line.swap(place, self.random.below(place + 1));
                }
                line
            }
        }
    }

    fn play_round(&mut self) {
        let line = self.line_up();
        // With an odd number, a coin says whether the first or the last sits out. It is tossed in every round.
        let coin = self.random.below(2);
        let first = if line.len().is_multiple_of(2) { 0 } else { coin };
        let (pairs, _) = line[first..].as_chunks();
        let k = self.k.after(self.rounds_played);
        self.lopsided = 0.0;
        for &[a, b] in pairs {
            let chance = expected_score(self.skills[a] - self.skills[b]);
            let score = if self.random.chance(chance) { WIN } else { LOSS };
            let after = update(self.ratings[a], self.ratings[b], score, k);
            self.ratings[a] = after.a;
            self.ratings[b] = after.b;
            if chance.max(1.0 - chance) > LOPSIDED {
                self.lopsided += 1.0 / pairs.len() as f64;
            }
        }
        self.rounds_played += 1;
    }

    fn frame(&self) -> Frame {
        Frame::new(&self.ratings, &self.skills, self.lopsided)
    }
}
