//! How likely the games are under some strengths, with the slope and the curvature of that.

use duelab_search::{Meter, Random};

use super::race::Race;
use crate::curves::logistic;
use crate::fit::Surface;
use crate::game::{DRAW, Game, Meeting, Player, Sides};

/// This is added to each player's curvature, so that there is some even without a prior or a game.
const RIDGE: f64 = 1e-9;
/// The meter is paid once for this many games.
const GAMES_AT_ONCE: usize = 1 << 15;
const WORK_PER_PLAYER: f64 = 10.0;

/// One against one is by far the commonest game, so it has a short way of its own.
struct Single {
    players: [Player; 2],
    /// What the first scored.
    score: f64,
    /// Along the first one's lead.
    curvature: f64,
}

impl Single {
    #[inline(always)]
    fn lead(&self, values: &[f64]) -> f64 {
        values[self.players[0] as usize] - values[self.players[1] as usize]
    }

    #[inline(always)]
    fn share_out(&self, amount: f64, totals: &mut [f64]) {
        totals[self.players[0] as usize] += amount;
        totals[self.players[1] as usize] -= amount;
    }
}

pub(super) struct Likelihood<'a> {
    singles: Vec<Single>,
    races: Vec<Race<'a>>,
    /// The draws that each player is given against one of strength 0.
    pub prior: f64,
    prior_curvatures: Vec<f64>,
    diagonal: Vec<f64>,
}

impl<'a> Likelihood<'a> {
    pub fn new(games: &mut dyn Iterator<Item = Game<'a>>, prior: f64) -> Self {
        let mut singles = Vec::with_capacity(games.size_hint().1.unwrap_or(0));
        let mut races = Vec::new();
        for game in games {
            match game.as_meeting() {
                Some(Meeting { sides: Sides { a: &[a], b: &[b] }, score }) => {
                    singles.push(Single { players: [a, b], score, curvature: 0.0 });
                }
                _ => races.push(Race::new(&game)),
            }
        }
        Self { singles, races, prior, prior_curvatures: Vec::new(), diagonal: Vec::new() }
    }

    pub fn game_count(&self) -> usize {
        self.singles.len() + self.races.len()
    }

    #[inline]
    pub fn players_of(&self, game: usize) -> &[Player] {
        match self.singles.get(game) {
            Some(single) => &single.players,
            None => self.races[game - self.singles.len()].players,
        }
    }

    /// Meetings enough to lead from any side of a game to any that it beat.
    pub fn meetings(&self) -> impl Iterator<Item = Meeting<'_>> {
        let singles = self.singles.iter().map(|Single { players, score, .. }| Meeting {
            sides: Sides { a: &players[..1], b: &players[1..] },
            score: *score,
        });
        singles.chain(self.races.iter().flat_map(|race| race.neighbours()))
    }

    /// Gives the terms of the curvature between two different players.
    pub fn for_each_cell(&self, mut add: impl FnMut(Player, Player, f64)) {
        self.singles.iter().for_each(|single| add(single.players[0], single.players[1], -single.curvature));
        self.races.iter().for_each(|race| race.for_each_cell(&mut add));
    }

    /// Random numbers whose covariance is the curvature.
    pub fn noise(&self, random: &mut Random) -> Vec<f64> {
        // Any numbers of variance 1 will do, and signs are the cheapest.
        let mut signed = |variance: f64| if random.chance(0.5) { variance.sqrt() } else { -variance.sqrt() };
        let mut noise: Vec<f64> = self.prior_curvatures.iter().map(|&curvature| signed(curvature)).collect();
        self.singles.iter().for_each(|single| single.share_out(signed(single.curvature), &mut noise));
        self.races.iter().for_each(|race| race.add_noise(random, &mut noise));
        noise
    }
}

impl Surface for Likelihood<'_> {
    async fn visit(&mut self, strengths: &[f64], meter: &Meter) -> Vec<f64> {
        let prior = self.prior;
        let prior_curvature = |&strength: &f64| prior * logistic(strength) * logistic(-strength) + RIDGE;
        let mut gradient: Vec<f64> = strengths.iter().map(|&strength| prior * (DRAW - logistic(strength))).collect();
        self.prior_curvatures = strengths.iter().map(prior_curvature).collect();
        self.diagonal.clone_from(&self.prior_curvatures);

        // One exponential for each player spares one for each game. No strength goes far enough to overflow it.
        let weights: Vec<f64> = strengths.iter().map(|&strength| libm::exp(strength)).collect();
        for batch in self.singles.chunks_mut(GAMES_AT_ONCE) {
            for single in batch.iter_mut() {
                let [a, b] = single.players.map(|player| player as usize);
                let chance = weights[a] / (weights[a] + weights[b]);
                single.curvature = chance * (1.0 - chance);
                single.share_out(single.score - chance, &mut gradient);
                self.diagonal[a] += single.curvature;
                self.diagonal[b] += single.curvature;
            }
            meter.work(2.0 * WORK_PER_PLAYER * batch.len() as f64).await;
        }
        for race in &mut self.races {
            race.visit(strengths, &mut gradient, &mut self.diagonal);
            meter.work(4.0 * WORK_PER_PLAYER * race.players.len() as f64).await;
        }
        gradient
    }

    fn diagonal(&self) -> &[f64] {
        &self.diagonal
    }

    async fn curvature_times(&self, direction: &[f64], meter: &Meter) -> Vec<f64> {
        let mut product: Vec<f64> =
            direction.iter().zip(&self.prior_curvatures).map(|(step, own)| step * own).collect();
        for batch in self.singles.chunks(GAMES_AT_ONCE) {
            batch.iter().for_each(|single| single.share_out(single.curvature * single.lead(direction), &mut product));
            meter.work(WORK_PER_PLAYER * batch.len() as f64).await;
        }
        for race in &self.races {
            race.add_curvature_times(direction, &mut product);
            meter.work(WORK_PER_PLAYER * race.players.len() as f64).await;
        }
        product
    }

    fn widest_lead(&self, step: &[f64]) -> f64 {
        let leads = self.singles.iter().map(|single| single.lead(step).abs());
        let leads = leads.chain(self.races.iter().map(|race| race.widest_lead(step)));
        leads.fold(0.0, |widest, lead| if lead > widest { lead } else { widest })
    }
}
