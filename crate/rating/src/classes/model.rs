//! Players and classes fitted together. A side's lead, in log-odds, is its player's skill plus its class's strength,
//! less the other side's.
//!
//! Skills are drawn towards a mean, or a player with few games would explain them all. That mean depends on the
//! classes that the player picks, as in Mundlak (1978): each class has a *following*, which is how good its players are.
//! Without it, the skill that was drawn away would be put down to the class.

use std::ops::Range;

use duelab_search::Meter;

use super::bouts::{Bout, Bouts};
use crate::curves::logistic;
use crate::fit::{Surface, climb, mean, solve};

/// Before any game, these are the variances of a class's strength and of its following.
const STRENGTH_VARIANCE: f64 = 2.25;
const FOLLOWING_VARIANCE: f64 = 1.0;
/// The variance of skills around their means is learnt from the games, within these bounds.
const SKILL_VARIANCES: [f64; 2] = [0.02, 9.0];
const FIRST_SKILL_VARIANCE: f64 = 1.0;
const ROUNDS_OF_LEARNING: usize = 3;
const ROUGH_TOLERANCE: f64 = 3e-2;
const TOLERANCE: f64 = 1e-4;
const VARIANCE_RESIDUAL: f64 = 1e-5;
const WORK_PER_BOUT: f64 = 10.0;

/// Its values are the skill of each player, then the strength of each class, then the following of each class.
pub(super) struct Model<'a> {
    bouts: &'a Bouts,
    skill_variance: f64,
    /// Along the lead of each bout.
    curvatures: Vec<f64>,
    diagonal: Vec<f64>,
}

pub(super) struct ClassFit {
    /// In log-odds, around 0.
    pub strengths: Vec<f64>,
    /// For each class, the covariance of its strength with each class's.
    pub covariances: Vec<Vec<f64>>,
    /// The lead of the first side of each bout.
    pub leads: Vec<f64>,
    /// What the strengths have been multiplied by, and the leads have not.
    pub stretch: f64,
    pub has_converged: bool,
}

impl<'a> Model<'a> {
    fn strengths(&self) -> Range<usize> {
        self.bouts.players..self.bouts.players + self.bouts.classes
    }

    fn followings(&self) -> Range<usize> {
        self.strengths().end..self.strengths().end + self.bouts.classes
    }

    #[inline(always)]
    fn lead(&self, bout: &Bout, values: &[f64]) -> f64 {
        let strengths = &values[self.bouts.players..];
        let skill_lead = values[bout.players.a as usize] - values[bout.players.b as usize];
        skill_lead + strengths[bout.classes.a as usize] - strengths[bout.classes.b as usize]
    }

    #[inline(always)]
    fn share_out(&self, bout: &Bout, amount: f64, totals: &mut [f64]) {
        totals[bout.players.a as usize] += amount;
        totals[bout.players.b as usize] -= amount;
        totals[self.bouts.players + bout.classes.a as usize] += amount;
        totals[self.bouts.players + bout.classes.b as usize] -= amount;
    }

    /// How far a player's skill is from the mean for the classes that it picks.
    fn own_skill(&self, player: usize, values: &[f64]) -> f64 {
        let followings = &values[self.followings()];
        values[player] - self.bouts.habits[player].iter().map(|pick| pick.share * followings[pick.class]).sum::<f64>()
    }

    /// The priors are normal, so this is both their curvature times some values, and minus their gradient there.
    fn pull_of_priors(&self, values: &[f64]) -> Vec<f64> {
        let mut pull = vec![0.0; values.len()];
        self.strengths().for_each(|index| pull[index] = values[index] / STRENGTH_VARIANCE);
        self.followings().for_each(|index| pull[index] = values[index] / FOLLOWING_VARIANCE);
        for (player, habit) in self.bouts.habits.iter().enumerate() {
            let own = self.own_skill(player, values) / self.skill_variance;
            pull[player] = own;
            habit.iter().for_each(|pick| pull[self.followings().start + pick.class] -= pick.share * own);
        }
        pull
    }

    fn diagonal_of_priors(&self) -> Vec<f64> {
        let mut diagonal = vec![1.0 / self.skill_variance; self.followings().end];
        diagonal[self.strengths()].fill(1.0 / STRENGTH_VARIANCE);
        diagonal[self.followings()].fill(1.0 / FOLLOWING_VARIANCE);
        for pick in self.bouts.habits.iter().flatten() {
            diagonal[self.followings().start + pick.class] += pick.share.powi(2) / self.skill_variance;
        }
        diagonal
    }

    /// MacKay's update: the squared skills, over how many of them the games really measure.
    fn learn_skill_variance(&mut self, values: &[f64]) {
        let players = 0..self.bouts.players;
        let squares: f64 = players.clone().map(|player| self.own_skill(player, values).powi(2)).sum();
        let measured: f64 = players.map(|player| 1.0 - 1.0 / (self.skill_variance * self.diagonal[player])).sum();
        let [least, most] = SKILL_VARIANCES;
        self.skill_variance = (squares / measured.max(f64::MIN_POSITIVE)).clamp(least, most);
    }

    /// What is not known of the players blurs each bout, which makes the classes seem nearer than they are. This is the
    /// factor that undoes it, from Zeger, Liang and Albert (1988).
    fn stretch(&self) -> f64 {
        const BLUR_PER_VARIANCE: f64 = 0.346;
        let variance_of = |player: u32| 1.0 / self.diagonal[player as usize];
        let total: f64 =
            self.bouts.all.iter().map(|bout| variance_of(bout.players.a) + variance_of(bout.players.b)).sum();
        (1.0 + BLUR_PER_VARIANCE * total / self.bouts.all.len() as f64).sqrt()
    }

    /// The covariances of one strength with all, each taken around the mean of the classes.
    async fn covariances_of(&self, class: usize, meter: &Meter) -> Vec<f64> {
        let mut contrast = vec![0.0; self.diagonal.len()];
        contrast[self.strengths()].fill(-1.0 / self.bouts.classes as f64);
        contrast[self.strengths().start + class] += 1.0;
        centred(&solve(self, contrast, VARIANCE_RESIDUAL, meter).await[self.strengths()])
    }

    pub async fn fit(bouts: &'a Bouts, meter: &Meter) -> ClassFit {
        let curvatures = vec![0.0; bouts.all.len()];
        let mut model = Self { bouts, skill_variance: FIRST_SKILL_VARIANCE, curvatures, diagonal: Vec::new() };
        let mut values = vec![0.0; model.followings().end];
        for _ in 0..ROUNDS_OF_LEARNING {
            climb(&mut model, &mut values, ROUGH_TOLERANCE, meter).await;
            model.learn_skill_variance(&values);
        }
        let has_converged = climb(&mut model, &mut values, TOLERANCE, meter).await;
        let stretch = model.stretch();
        let mut covariances = Vec::new();
        for class in 0..bouts.classes {
            covariances
                .push(model.covariances_of(class, meter).await.iter().map(|own| stretch.powi(2) * own).collect());
        }
        let strengths = centred(&values[model.strengths()]).iter().map(|strength| stretch * strength).collect();
        let leads = bouts.all.iter().map(|bout| model.lead(bout, &values)).collect();
        ClassFit { strengths, covariances, leads, stretch, has_converged }
    }
}

fn centred(values: &[f64]) -> Vec<f64> {
    let mean = mean(values);
    values.iter().map(|value| value - mean).collect()
}

impl Surface for Model<'_> {
    async fn visit(&mut self, values: &[f64], meter: &Meter) -> Vec<f64> {
        let mut gradient: Vec<f64> = self.pull_of_priors(values).into_iter().map(|pull| -pull).collect();
        let mut diagonal = self.diagonal_of_priors();
        for (index, bout) in self.bouts.all.iter().enumerate() {
            let chance = logistic(self.lead(bout, values));
            let curvature = chance * (1.0 - chance);
            self.share_out(bout, bout.score - chance, &mut gradient);
            self.curvatures[index] = curvature;
            diagonal[bout.players.a as usize] += curvature;
            diagonal[bout.players.b as usize] += curvature;
            if !bout.is_mirror() {
                diagonal[self.bouts.players + bout.classes.a as usize] += curvature;
                diagonal[self.bouts.players + bout.classes.b as usize] += curvature;
            }
        }
        self.diagonal = diagonal;
        meter.work(3.0 * WORK_PER_BOUT * self.bouts.all.len() as f64).await;
        gradient
    }

    fn diagonal(&self) -> &[f64] {
        &self.diagonal
    }

    async fn curvature_times(&self, direction: &[f64], meter: &Meter) -> Vec<f64> {
        let mut product = self.pull_of_priors(direction);
        for (bout, curvature) in self.bouts.all.iter().zip(&self.curvatures) {
            self.share_out(bout, curvature * self.lead(bout, direction), &mut product);
        }
        meter.work(WORK_PER_BOUT * self.bouts.all.len() as f64).await;
        product
    }

    fn widest_lead(&self, step: &[f64]) -> f64 {
        self.bouts.all.iter().map(|bout| self.lead(bout, step).abs()).fold(0.0, f64::max)
    }
}
