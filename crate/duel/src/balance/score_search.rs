//! The search for the score's ceiling.
//!
//! The score is flat almost everywhere, so the annealer is guided by something else: the health with which a class would
//! fall on the last turn is a window for each opponent, and the ceiling is reached when it lies in all of them. Health is
//! not searched but fitted to the windows after each move. Where the ceiling is out of reach, later rounds aim at earlier
//! turns, and at the score itself.

use duelab_search::{Landscape, Random, Schedule, anneal};

use super::Brief;
use super::board::Board;
use super::certain::{Ending, Window, Windows, ending, windows};
use crate::constraint::Variable;
use crate::score::Score;
use crate::{Evaluation, Field, Ties};

/// The score itself, which also keeps the standing.
struct Scores<'a> {
    brief: &'a Brief<'a>,
    score: Score,
    ceiling: f64,
    board: Board<'a, Ending>,
    objective: f64,
    work: f64,
}

impl Scores<'_> {
    fn scores(&self) -> impl Iterator<Item = f64> {
        self.board.entries.iter().map(|ending| self.score.of_pair(ending.rows as f64, ending.first_blow, ending.left))
    }

    fn measure(&mut self, point: &[f64]) {
        let worked = self.board.update(point, |_| true, ending);
        self.objective = self.score.objective(self.scores());
        self.work += (worked * (60 + 15 * self.board.roster.rules.turns) + 40 * self.board.pairs.len()) as f64;
    }
}

impl Landscape for Scores<'_> {
    fn attempt(&mut self, point: &mut [f64]) -> f64 {
        self.measure(point);
        let Brief { thrift, space, .. } = self.brief;
        let excess =
            if thrift.most == usize::MAX { 0 } else { thrift.cost(space, point).0.saturating_sub(thrift.most) };
        // The mean of the logarithms rewards progress on every pair, not only on the lowest.
        let mean = self.scores().map(|score| libm::log(score + 1e-4)).sum::<f64>() / self.board.pairs.len() as f64;
        excess as f64 - 0.5 * libm::log(self.objective + 1e-8) - mean
    }

    fn keep(&mut self, point: &[f64]) -> bool {
        self.board.keep();
        let Brief { thrift, space, standing, meter, .. } = self.brief;
        let mut standing = standing.borrow_mut();
        let met = self.objective >= self.ceiling;
        if -self.objective <= standing.merit.rank.distance && thrift.cost(space, point).0 <= thrift.most {
            let rank = [-self.objective, if thrift.fewest { thrift.price(space, point) } else { 0.0 }];
            super::record(
                &mut standing,
                point,
                rank,
                Evaluation { objective: self.objective, met, ..Evaluation::default() },
                meter.evaluations(),
            );
        }
        standing.merit.met && (!thrift.fewest || standing.merit.rank.price == 0.0)
    }

    fn work(&mut self) -> f64 {
        std::mem::take(&mut self.work)
    }
}

/// How far each class's health is from its windows.
struct Guide<'a, 'b> {
    scores: &'b mut Scores<'a>,
    board: Board<'a, Windows>,
    aim: usize,
    earliest: &'b [usize],
    /// Each class's health variable, and what all its windows share; they may share nothing.
    health: Vec<(Option<usize>, Window)>,
    /// The health that counts as one point of loss.
    unit: f64,
    miss: f64,
    least_miss: f64,
}

fn is_health(variable: &Variable) -> bool {
    variable.stat.field == Field::Hp
}

impl Guide<'_, '_> {
    fn fit_health(&mut self, point: &mut [f64]) {
        let Brief { space, thrift, .. } = self.scores.brief;
        self.health.iter_mut().for_each(|(_, shared)| *shared = Window { low: i64::MIN, high: i64::MAX });
        for (pair, windows) in self.board.pairs.iter().zip(&self.board.entries) {
            for (&class, window) in pair.iter().zip(windows.sides) {
                let shared = &mut self.health[class].1;
                *shared = Window { low: shared.low.max(window.low), high: shared.high.min(window.high) };
            }
        }
        for &(variable, Window { low, high }) in &self.health {
            let Some(variable) = variable else { continue };
            let grid = &space.grids[variable];
            let low = low as f64;
            let high = high as f64;
            let preferred =
                if thrift.fewest || thrift.most != usize::MAX { thrift.origin[variable] } else { point[variable] };
            point[variable] = match preferred {
                _ if low > high => grid.nearest((low + high) / 2.0),
                _ if preferred < low => grid.ceil(low),
                _ if preferred > high => grid.floor(high),
                _ => grid.nearest(preferred),
            };
        }
        // A leader in health rises as far as its windows let it; then the others give way.
        for margin in space.margins.iter() {
            let (variable, shared) = self.health[space.group_of[margin.leader]];
            if variable == Some(margin.leader) && !margin.holds(point) {
                let needed = (point[margin.follower] + margin.gap).min(shared.high as f64);
                point[margin.leader] = point[margin.leader].max(space.grids[margin.leader].ceil(needed));
            }
        }
        space.repair(point, |_| true);
    }
}

impl Landscape for Guide<'_, '_> {
    fn attempt(&mut self, point: &mut [f64]) -> f64 {
        let aim = self.aim;
        let worked = self.board.update(
            point,
            |variable| !is_health(variable),
            |pair, rules| {
                let mut windows = windows(pair, rules, aim);
                if rules.ties == Ties::First {
                    // The first seat wins, and should do so with one point left.
                    windows.sides.iter_mut().for_each(|window| window.high = window.high.min(window.low));
                }
                windows
            },
        );
        self.fit_health(point);
        self.miss = 0.0;
        for ((pair, windows), earliest) in self.board.pairs.iter().zip(&self.board.entries).zip(self.earliest) {
            for (&class, Window { low, high }) in pair.iter().zip(windows.sides) {
                let hp = self.health[class]
                    .0
                    .map_or(self.board.roster.fighters[class].hp, |variable| point[variable] as i64);
                let gap = (low - hp).max(0) as f64 + (hp - high).max(0) as f64;
                self.miss += (gap / self.unit).sqrt();
            }
            if self.scores.score.from_first_blow {
                self.miss += 3.0 * windows.first_blow.unwrap_or(aim).saturating_sub(*earliest) as f64;
            }
        }
        self.scores.work += (200 + 60 * worked + 15 * self.board.pairs.len()) as f64;
        let Brief { thrift, space, .. } = self.scores.brief;
        if !thrift.fewest && thrift.most == usize::MAX {
            return self.miss;
        }
        let (count, size) = thrift.cost(space, point);
        self.miss
            + 5.0 * count.saturating_sub(thrift.most) as f64
            + if thrift.fewest { count as f64 * (0.7 + size) } else { 0.0 }
    }

    fn keep(&mut self, point: &[f64]) -> bool {
        self.board.keep();
        if self.miss > 0.9 * self.least_miss {
            return false;
        }
        self.least_miss = self.miss;
        self.scores.measure(point);
        self.scores.keep(point)
    }

    fn work(&mut self) -> f64 {
        self.scores.work()
    }
}

pub(super) async fn run(brief: &Brief<'_>, score: Score, start: Vec<f64>, rounds: usize, mut random: Random) {
    let Brief { plan, space, thrift, standing, meter } = *brief;
    let variables = &plan.constraints.variables;
    let turns = plan.roster.rules.turns;
    let mut scores =
        Scores { brief, score, ceiling: plan.ceiling(), board: Board::new(plan), objective: 0.0, work: 0.0 };
    meter.evaluation().await;
    scores.measure(&start);
    if scores.keep(&start) || space.free.is_empty() {
        return;
    }
    let stats = plan.roster.stats().into_iter().chain(variables.iter().map(|variable| variable.stat.clone()));
    let mut kinds: Vec<Vec<usize>> = Vec::new();
    for stat in stats {
        let kind: Vec<usize> = (0..variables.len()).filter(|&index| variables[index].stat == stat).collect();
        kinds.extend((kind.iter().any(|index| space.free.contains(index)) && !kinds.contains(&kind)).then_some(kind));
    }
    let guided: Vec<Vec<usize>> = kinds.iter().filter(|kind| !is_health(&variables[kind[0]])).cloned().collect();
    let health_of = |class| {
        (variables.iter().position(|variable| variable.class == class && is_health(variable)), Window::default())
    };
    let health: Vec<_> = (0..plan.roster.classes.len()).map(health_of).collect();
    let typical = |class: usize| {
        health[class].0.map_or(plan.roster.classes[class].hp, |variable| space.grids[variable].max() / 2.0)
    };
    let unit = ((0..health.len()).map(typical).sum::<f64>() / health.len() as f64 / 100.0).max(0.3);
    let earliest = plan.earliest_blows(&score);
    let floor = space.nearest_feasible(&thrift.origin);
    let home = (thrift.fewest || thrift.most != usize::MAX).then_some(&floor[..]);
    let opponents = (health.len() - 1) as f64;
    let mut idle = 0;
    for round in 0..rounds {
        let (rank, best, is_met) = {
            let standing = standing.borrow();
            (standing.merit.rank, standing.point.clone(), standing.merit.met)
        };
        // Lengths follow the ruler sequence 1, 2, 1, 4, so that no one length has to suit every project.
        let moves = (60 * space.free.len()) << (round + 1).trailing_zeros().min(7);
        let is_fallback = !is_met && round >= 8 && random.chance(0.3);
        let is_over = if is_fallback && random.chance(0.6) {
            let hot = random.pick(&[0.03, 0.1, 0.3]) * 3.0 / (opponents + 1.0);
            anneal(
                &mut scores,
                space,
                &kinds,
                best,
                home,
                Schedule { moves, hot, cold: hot / 10.0 },
                &mut random,
                meter,
            )
            .await
        } else {
            let aim = match () {
                _ if is_fallback => turns - (random.unit() * random.unit() * turns as f64) as usize,
                // Nothing rewards a long fight then, and the result should show it.
                _ if !score.use_duration => (turns * (round % 7 + 2)).div_ceil(8),
                _ => turns,
            };
            let from = match round {
                0 => start.clone(),
                _ if home.is_some() => {
                    if random.chance(0.5) {
                        floor.clone()
                    } else {
                        best
                    }
                }
                _ => space.random_point(&mut random),
            };
            let board = Board::new(plan);
            let health = health.clone();
            let mut guide = Guide {
                scores: &mut scores,
                board,
                aim,
                earliest: &earliest,
                health,
                unit,
                miss: 0.0,
                least_miss: f64::INFINITY,
            };
            let schedule = Schedule { moves, hot: opponents, cold: 0.3 * opponents };
            anneal(&mut guide, space, &guided, from, home, schedule, &mut random, meter).await
        };
        idle = if is_met && standing.borrow().merit.rank == rank { idle + 1 } else { 0 };
        if is_over || idle == 12 {
            return;
        }
    }
}
