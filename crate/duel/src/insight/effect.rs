//! What each stat does to one matchup.

use duelab_input::{Problems, output};
use duelab_search::Meter;

use super::WORK_PER_CLASS;
use crate::evaluator::Failure;
use crate::limit::tidy;
use crate::side::{BySide, Pair};
use crate::{Field, Matchup, Project, Roster, Stat};

/// How many steps away a breakpoint is looked for.
const FARTHEST_BREAKPOINT: u32 = 30;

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

/// One stat of the first class of a pair.
struct Probe<'a> {
    project: &'a Project,
    pair: Pair,
    stat: &'a Stat,
    value: f64,
    step: f64,
    meter: &'a Meter,
}

impl Project {
    /// The effect of each stat in use, for both classes. Matchups are in the roster's order.
    pub async fn explain(&self, a: &str, b: &str, meter: &Meter) -> Result<Vec<Effect>, Problems> {
        let asked = Pair { a: self.class_named(a, "a")?, b: self.class_named(b, "b")? };
        let mut effects = Vec::new();
        for pair in [asked, asked.swapped()] {
            let class = &self.roster.classes[pair.a];
            let falls = median_falls(&self.roster, pair, meter).await;
            let falls = falls.map_err(|failure| self.roster.problem_of(failure, asked))?;
            for stat in &self.roster.used_stats() {
                let Some(value) = stat.value(class) else { continue };
                let step = self.grid_of(pair.a, stat).step();
                let probe = Probe { project: self, pair, stat, value, step, meter };
                effects.push(Effect {
                    class: class.name.clone(),
                    stat: stat.name(),
                    step,
                    less: probe.matchup_after(-step).await,
                    more: probe.matchup_after(step).await,
                    breakpoint: probe.breakpoint(falls).await,
                });
            }
        }
        Ok(effects)
    }
}

impl Probe<'_> {
    fn variant(&self, change: f64) -> Option<Roster> {
        self.project.variant(self.pair.a, self.stat, self.value + change)
    }

    async fn matchup_after(&self, change: f64) -> Option<Matchup> {
        self.project.matchup_in(&self.variant(change)?, self.pair, self.meter).await.ok()
    }

    /// `falls` are the median falls without any change.
    async fn breakpoint(&self, falls: BySide<usize>) -> Option<Breakpoint> {
        let step_for_better = match self.stat.field {
            Field::Cost => return None,
            Field::Cooldown => -self.step,
            Field::Mana if self.stat.is_of_ability() => -self.step,
            _ => self.step,
        };
        let time = |turns: usize| self.project.roster.rules.time(turns as f64);
        for steps in 1..=FARTHEST_BREAKPOINT {
            let change = f64::from(steps) * step_for_better;
            let changed = median_falls(&self.variant(change)?, self.pair, self.meter).await.ok()?;
            let longer = changed.a.saturating_sub(falls.a);
            let sooner = falls.b.saturating_sub(changed.b);
            if longer + sooner > 0 {
                return Some(Breakpoint { change: tidy(change), sooner: time(sooner), longer: time(longer) });
            }
        }
        None
    }
}

async fn median_falls(roster: &Roster, pair: Pair, meter: &Meter) -> Result<BySide<usize>, Failure> {
    let mut evaluator = roster.evaluator();
    let falls = evaluator.median_falls(roster.duel_of(pair));
    meter.work(evaluator.take_work() + WORK_PER_CLASS * roster.classes.len() as f64).await;
    falls
}
