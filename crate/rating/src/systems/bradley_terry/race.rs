//! A game of teams or of many sides, by Plackett and Luce: the winner is drawn from all the sides with a chance in
//! proportion to the exponential of its strength, then the second from those that are left, and so on.
//!
//! Sides that tie are drawn together, as in Breslow's treatment of ties. Those that share the last place are never
//! drawn, since a log that names only the winner says nothing of them.

use duelab_search::Random;

use crate::game::{Game, Meeting, Player, Side};
use crate::systems::mean_over;

struct Runner<'a> {
    side: Side<'a>,
    /// How many draws are made from this side and those behind it, before anyone leaves the field.
    draws: f64,
    /// How many draws it wins.
    wins: f64,
    /// The exponential of its strength. This and the next three are at the last point visited.
    weight: f64,
    /// Its weight and those of the sides behind it.
    field_weight: f64,
    /// Over the draws that it is in: the sums of one over the field's weight, and of one over its square.
    exposure: f64,
    squared_exposure: f64,
}

impl Runner<'_> {
    fn value(&self, values: &[f64]) -> f64 {
        mean_over(self.side.players, |player| values[player])
    }

    fn share(&self) -> f64 {
        1.0 / self.side.players.len() as f64
    }

    fn share_out(&self, amount: f64, totals: &mut [f64]) {
        self.side.players.iter().for_each(|&player| totals[player as usize] += amount * self.share());
    }

    fn own_curvature(&self) -> f64 {
        (self.weight * (self.exposure - self.weight * self.squared_exposure)).max(0.0)
    }
}

pub(super) struct Race<'a> {
    pub players: &'a [Player],
    /// In the order in which they finished.
    runners: Vec<Runner<'a>>,
}

impl<'a> Race<'a> {
    pub fn new(game: &Game<'a>) -> Self {
        let runner = |side| Runner {
            side,
            draws: 0.0,
            wins: 0.0,
            weight: 1.0,
            field_weight: 1.0,
            exposure: 0.0,
            squared_exposure: 0.0,
        };
        let mut runners: Vec<Runner> = game.sides().map(runner).collect();
        runners.sort_by_key(|runner| runner.side.rank);
        let count = runners.len();
        let mut left = count;
        for tied in runners.chunk_by_mut(|one, other| one.side.rank == other.side.rank) {
            left -= tied.len();
            // When all tie, one draw fewer makes a tie of two sides count as one game.
            let draws = if tied.len() == count { count - 1 } else { tied.len() * usize::from(left > 0) };
            let wins = draws as f64 / tied.len() as f64;
            tied.iter_mut().for_each(|runner| runner.wins = wins);
            tied[0].draws = draws as f64;
        }
        Self { players: game.players, runners }
    }

    /// Each side against the next.
    pub fn neighbours(&self) -> impl Iterator<Item = Meeting<'a>> {
        self.runners.windows(2).map(|pair| pair[0].side.against(pair[1].side))
    }

    pub fn visit(&mut self, strengths: &[f64], gradient: &mut [f64], diagonal: &mut [f64]) {
        /// A weight below this could make the square of a field's weight vanish.
        const LEAST_LOG_WEIGHT: f64 = -300.0;
        let top = self.runners.iter().map(|runner| runner.value(strengths)).fold(f64::NEG_INFINITY, f64::max);
        let mut field_weight = 0.0;
        for runner in self.runners.iter_mut().rev() {
            runner.weight = libm::exp((runner.value(strengths) - top).max(LEAST_LOG_WEIGHT));
            field_weight += runner.weight;
            runner.field_weight = field_weight;
        }
        let mut exposure = 0.0;
        let mut squared_exposure = 0.0;
        for runner in &mut self.runners {
            exposure += runner.draws / runner.field_weight;
            squared_exposure += runner.draws / runner.field_weight.powi(2);
            runner.exposure = exposure;
            runner.squared_exposure = squared_exposure;
            runner.share_out(runner.wins - runner.weight * exposure, gradient);
            runner.share_out(runner.own_curvature() * runner.share(), diagonal);
        }
    }

    /// The curvature between two sides is minus the product of their weights, times the squared exposure of the one
    /// ahead. So a sum over those ahead and one over those behind give the product in linear time.
    pub fn add_curvature_times(&self, direction: &[f64], product: &mut [f64]) {
        let mut behind = 0.0;
        for runner in self.runners.iter().rev() {
            let value = runner.value(direction);
            let amount = runner.own_curvature() * value - runner.weight * runner.squared_exposure * behind;
            runner.share_out(amount, product);
            behind += runner.weight * value;
        }
        let mut ahead = 0.0;
        for runner in &self.runners {
            runner.share_out(-runner.weight * ahead, product);
            ahead += runner.weight * runner.squared_exposure * runner.value(direction);
        }
    }

    pub fn widest_lead(&self, step: &[f64]) -> f64 {
        let values = || self.runners.iter().map(|runner| runner.value(step));
        values().fold(f64::NEG_INFINITY, f64::max) - values().fold(f64::INFINITY, f64::min)
    }

    /// Gives the curvature between each two different players, once.
    pub fn for_each_cell(&self, add: &mut impl FnMut(Player, Player, f64)) {
        for (place, runner) in self.runners.iter().enumerate() {
            for (seat, &player) in runner.side.players.iter().enumerate() {
                for &mate in &runner.side.players[..seat] {
                    add(player, mate, runner.own_curvature() * runner.share().powi(2));
                }
                for behind in &self.runners[place + 1..] {
                    let between = -runner.weight * behind.weight * runner.squared_exposure;
                    let cell = between * runner.share() * behind.share();
                    behind.side.players.iter().for_each(|&other| add(player, other, cell));
                }
            }
        }
    }

    /// Adds random numbers whose covariance is this game's curvature.
    pub fn add_noise(&self, random: &mut Random, noise: &mut [f64]) {
        for (place, head) in self.runners.iter().enumerate().filter(|(_, head)| head.draws > 0.0) {
            let field = &self.runners[place..];
            let chance = |runner: &Runner| runner.weight / head.field_weight;
            let mut total = 0.0;
            for runner in field {
                let amount = (head.draws * chance(runner)).sqrt() * random.normal();
                runner.share_out(amount, noise);
                total += amount;
            }
            field.iter().for_each(|runner| runner.share_out(-chance(runner) * total, noise));
        }
    }
}
