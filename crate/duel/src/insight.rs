//! Why a matchup is what it is: what one step of a stat does, where its breakpoints are, and what a sweep shows.

use duelab_input::{Path, Problem, Problems};
use duelab_search::{Grid, Meter};

use crate::odds::Referee;
use crate::pass::TooLarge;
use crate::{Field, Matchup, MatchupCache, Project, Roster, Stat, output};

const MOST_SWEEP_STEPS: f64 = 60.0;

output! {
    /// What one stat of one of the two classes does to their matchup.
    pub struct Effect {
        pub class: String,
        pub stat: String,
        pub step: f64,
        /// The matchup with one step less, and one step more, where the stat can take that value.
        #[serde(skip_serializing_if = "Option::is_none")]
        pub less: Option<Matchup>,
        #[serde(skip_serializing_if = "Option::is_none")]
        pub more: Option<Matchup>,
        #[serde(skip_serializing_if = "Option::is_none")]
        pub breakpoint: Option<Breakpoint>,
    }
}

output! {
    /// The smallest change that moves, in the class's favour, the turn by which one side has fallen in half the fights.
    pub struct Breakpoint {
        pub change: f64,
        /// How much sooner the opponent falls, and how much longer the class lasts, in the rules' unit of time.
        pub sooner: f64,
        pub longer: f64,
    }
}

output! {
    pub struct SweepPoint {
        pub value: f64,
        /// The class's matchups, in the roster's order.
        pub pairs: Vec<Matchup>,
    }
}

output! {
    /// A single step that takes a project off its goal.
    pub struct BreakingStep {
        pub class: String,
        pub stat: String,
        pub change: f64,
        /// The objective after it.
        pub objective: f64,
    }
}

output! {
    pub struct Fragility {
        /// How many single steps were tried.
        pub steps: usize,
        /// The worst first.
        pub breaking: Vec<BreakingStep>,
    }
}

impl Project {
    fn class_named(&self, name: &str, key: &str) -> Result<usize, Problems> {
        let mut problems = Problems::default();
        self.roster.find(name, &Path::Root.key(key), &mut problems).ok_or(problems)
    }

    /// The solver's values for a cell, or proposed ones.
    fn grid_of(&self, class: usize, stat: &Stat) -> Grid {
        let bounds = self.constraints.find(class, stat).and_then(|variable| variable.bounds.clone());
        bounds.unwrap_or_else(|| self.roster.proposed_bounds(stat)).grid(&Path::Root, &mut Problems::default())
    }

    /// The roster with one number changed, if the stat can take that value.
    fn variant(&self, class: usize, stat: &Stat, value: f64) -> Option<Roster> {
        let mut classes = self.roster.classes.clone();
        let value = (value * 1e9).round_ties_even() / 1e9;
        let is_negative_blow = stat.field == Field::Damage && value < 0.0 && classes[class].dice.is_none();
        if is_negative_blow || self.roster.limit(stat.field).problem(value).is_some() {
            return None;
        }
        stat.set(&mut classes[class], value, &self.roster.damage_types);
        Some(self.roster.with_classes(classes, 0))
    }

    async fn play(
        &self,
        roster: &Roster,
        [a, b]: [usize; 2],
        referee: &mut Referee,
        meter: &Meter,
    ) -> Result<Matchup, Problem> {
        let pair = [a.min(b), a.max(b)];
        let index = roster.pairs().iter().position(|known| *known == pair).unwrap_or(0);
        let tally = referee.tally(roster, pair)?;
        meter.work(referee.take_work() + 2000.0 * roster.classes.len() as f64).await;
        Ok(self.matchup(roster, index, pair, &tally))
    }

    /// The effect of each stat in use, for both classes. Matchups are in the roster's order.
    pub async fn explain(&self, a: &str, b: &str, meter: &Meter) -> Result<Vec<Effect>, Problems> {
        let pair = [self.class_named(a, "a")?, self.class_named(b, "b")?];
        let mut referee = Referee::default();
        let mut effects = Vec::new();
        for [class, other] in [pair, [pair[1], pair[0]]] {
            let falls =
                referee.median_falls(&self.roster, [class, other]).map_err(|TooLarge| self.roster.too_large(pair))?;
            for stat in self.roster.used_stats() {
                let Some(value) = stat.value(&self.roster.classes[class]) else { continue };
                let step = self.grid_of(class, &stat).step();
                let mut steps = [None, None];
                for (matchup, change) in steps.iter_mut().zip([-step, step]) {
                    if let Some(roster) = self.variant(class, &stat, value + change) {
                        *matchup = Box::pin(self.play(&roster, pair, &mut referee, meter)).await.ok();
                    }
                }
                let mut breakpoint = None;
                let better = if stat.field == Field::Cooldown { -step } else { step };
                for change in
                    (1..=if stat.field == Field::Cost { 0 } else { 30 }).map(|steps| f64::from(steps) * better)
                {
                    let Some(roster) = self.variant(class, &stat, value + change) else { break };
                    let Ok(now) = referee.median_falls(&roster, [class, other]) else { break };
                    meter.work(referee.take_work() + 2000.0 * roster.classes.len() as f64).await;
                    let [longer, sooner] =
                        [now[0] - falls[0], falls[1] - now[1]].map(|turns| roster.rules.time(turns.max(0.0)));
                    if longer + sooner > 0.0 {
                        breakpoint =
                            Some(Breakpoint { change: (change * 1e9).round_ties_even() / 1e9, sooner, longer });
                        break;
                    }
                }
                effects.push(Effect {
                    class: self.roster.classes[class].name.clone(),
                    stat: stat.name(),
                    step,
                    less: steps[0].take(),
                    more: steps[1].take(),
                    breakpoint,
                });
            }
        }
        Ok(effects)
    }

    /// A class's matchups as one of its stats goes through its range.
    pub async fn sweep(&self, class: &str, stat: &str, meter: &Meter) -> Result<Vec<SweepPoint>, Problems> {
        let class = self.class_named(class, "class")?;
        let mut problems = Problems::default();
        let stat = self.roster.named(stat, &Path::Root.key("stat"), &mut problems).pop().ok_or(problems)?;
        let grid = self.grid_of(class, &stat);
        let mut referee = Referee::default();
        let mut points = Vec::new();
        let count = grid.steps().min(MOST_SWEEP_STEPS);
        let mut values: Vec<f64> = (0..=count as u32)
            .map(|index| grid.at((f64::from(index) * grid.steps() / count.max(1.0)).floor()))
            .collect();
        if let Some(current) = stat.value(&self.roster.classes[class]).filter(|current| !values.contains(current)) {
            values.insert(values.partition_point(|value| *value < current), current);
        }
        for value in values {
            let Some(roster) = self.variant(class, &stat, value) else { continue };
            let mut pairs = Vec::new();
            for other in (0..roster.classes.len()).filter(|&other| other != class) {
                pairs.push(Box::pin(self.play(&roster, [class, other], &mut referee, meter)).await?);
            }
            points.push(SweepPoint { value, pairs });
        }
        Ok(points)
    }

    /// Tries one step each way on every number that the solver may change.
    pub async fn fragility(&self, meter: &Meter) -> Result<Fragility, Problems> {
        let memo = MatchupCache::default();
        let mut fragility = Fragility::default();
        for variable in self.constraints.variables.iter().filter(|variable| !variable.grid.is_single()) {
            for change in [-variable.grid.step(), variable.grid.step()] {
                let Some(roster) = self.variant(variable.class, &variable.stat, variable.origin + change) else {
                    continue;
                };
                let evaluation = self.judge(&roster, &memo.tallies(&roster, meter).await?);
                meter.work(500.0 * evaluation.pairs.len() as f64).await;
                fragility.steps += 1;
                if !evaluation.met {
                    let place = fragility.breaking.partition_point(|crack| crack.objective <= evaluation.objective);
                    let class = roster.classes[variable.class].name.clone();
                    let stat = variable.stat.name();
                    fragility
                        .breaking
                        .insert(place, BreakingStep { class, stat, change, objective: evaluation.objective });
                }
            }
        }
        Ok(fragility)
    }
}

impl Referee {
    /// For each side, the turn by which it has fallen in half the fights, were the other never to fall.
    fn median_falls(&mut self, roster: &Roster, pair: [usize; 2]) -> Result<[f64; 2], TooLarge> {
        let [a, b] = roster.pair(pair);
        let rules = &roster.rules;
        let mut falls = [0.0; 2];
        self.start([a, b], rules);
        for ((pass, pair), fall) in self.passes.iter_mut().zip([[a, b], [b, a]]).zip(&mut falls) {
            let stands = |levels: &[crate::pass::Level]| levels[levels.len() - 1].alive > 0.5;
            while pass.levels.len() <= rules.turns && stands(&pass.levels) {
                pass.advance(pair, rules, &mut self.scratch)?;
            }
            *fall = (pass.levels.len() - usize::from(!stands(&pass.levels))) as f64;
        }
        Ok(falls)
    }
}
