//! One battle, step by step, to be watched.

use duelab_input::{Problem, output};
use duelab_search::Random;

use super::Battle;
use super::clash::{Clash, Pause};
use super::fate::{Event, Fate};
use crate::FightOutcome;
use crate::lottery::Lottery;
use crate::rules::from_millionths;
use crate::sampling::draws_of;
use crate::script::{BoundFormula, Situation};
use crate::side::Side;

/// Where they act in order, each go of this many fighters or fewer is a step. Otherwise each turn is.
const MOST_SHOWN_ONE_BY_ONE: usize = 24;
/// A replay is cut short after this many steps times fighters, or this many blows.
const MOST_ENTRIES: usize = 150_000;

output! {
    pub struct BattleReplay {
        /// Those of the first side, and then those of the second. Steps name them by their positions here.
        pub fighters: Vec<ReplayFighter>,
        /// The first is the start.
        pub steps: Vec<ReplayStep>,
        /// There is none where the replay is cut short.
        #[serde(skip_serializing_if = "Option::is_none")]
        pub outcome: Option<FightOutcome>,
    }
}

output! {
    pub struct ReplayFighter {
        pub class: String,
        /// 0 or 1.
        pub side: usize,
    }
}

output! {
    pub struct ReplayStep {
        pub turn: usize,
        pub goes: Vec<ReplayGo>,
        /// For each fighter, after the step.
        pub hp: Vec<f64>,
        /// How far each has come. It is empty where all are always in range.
        pub advances: Vec<f64>,
        pub effects: Vec<ReplayEffect>,
    }
}

output! {
    pub struct ReplayGo {
        pub fighter: usize,
        /// Among its abilities. The plain attack comes after them.
        #[serde(skip_serializing_if = "Option::is_none")]
        pub action: Option<usize>,
        pub is_stunned: bool,
        /// What its effects took from it.
        pub suffered: f64,
        pub blows: Vec<ReplayAmount>,
        pub heals: Vec<ReplayAmount>,
    }
}

output! {
    pub struct ReplayAmount {
        pub target: usize,
        pub amount: f64,
    }
}

output! {
    pub struct ReplayEffect {
        pub fighter: usize,
        #[serde(skip_serializing_if = "Option::is_none")]
        pub name: Option<String>,
    }
}

/// Real dice, with a record of what they bring about.
struct Watcher {
    random: Random,
    pauses_after_each_go: bool,
    events: Vec<Event>,
}

impl Fate for Watcher {
    fn draw(&mut self, lottery: &Lottery<i64>) -> i64 {
        self.random.draw(lottery)
    }

    fn below(&mut self, count: usize) -> usize {
        self.random.below(count)
    }

    fn happens(&mut self, chance: f64) -> bool {
        self.random.happens(chance)
    }

    fn roll(&mut self, formula: &BoundFormula, situation: Situation) -> Result<f64, Box<Problem>> {
        self.random.roll(formula, situation)
    }

    fn wants_pause(&self) -> bool {
        let is_full = self.events.len() > MOST_ENTRIES;
        is_full || (self.pauses_after_each_go && !self.events.is_empty())
    }

    fn witness(&mut self, event: Event) {
        self.events.push(event);
    }
}

impl Battle {
    pub fn replay(&self, seed: u64) -> Result<BattleReplay, Problem> {
        let field = self.field()?;
        let count = field.units.len();
        let pauses_after_each_go = field.has_order() && count <= MOST_SHOWN_ONE_BY_ONE;
        let mut watcher = Watcher { random: draws_of(seed, 0), pauses_after_each_go, events: Vec::new() };
        let mut clash = Clash::new(&field).map_err(|problem| *problem)?;
        clash.start::<dyn Fate>(&mut watcher);
        let mut steps = vec![step(&clash, 0, &[])];
        let mut turn = 1;
        let mut entries = 0;
        while clash.outcome().is_none() && turn <= field.rules.turns && entries < MOST_ENTRIES {
            let pause = clash.play::<dyn Fate>(&mut watcher).map_err(|problem| *problem)?;
            if !watcher.events.is_empty() {
                steps.push(step(&clash, turn, &watcher.events));
            }
            entries += count.max(watcher.events.len());
            watcher.events.clear();
            if pause == Pause::AfterTurn {
                turn += 1 + clash.skip_lull(field.rules.turns - turn);
            }
        }
        let fighters = field.units.iter().map(|unit| ReplayFighter {
            class: self.roster.classes[field.kinds[unit.kind].class].name.clone(),
            side: usize::from(unit.side == Side::B),
        });
        let outcome = clash.outcome().or((turn > field.rules.turns).then_some(FightOutcome::Timeout));
        Ok(BattleReplay { fighters: fighters.collect(), steps, outcome })
    }
}

fn step(clash: &Clash, turn: usize, events: &[Event]) -> ReplayStep {
    let Clash { field, state, .. } = clash;
    let mut effects = Vec::new();
    for (fighter, kit) in state.kits.iter().enumerate().filter(|(fighter, _)| state.hp[*fighter] > 0) {
        let shown =
            field.effects(&kit.condition.borne).map(|effect| ReplayEffect { fighter, name: effect.name.clone() });
        effects.extend(shown);
    }
    ReplayStep {
        turn,
        goes: goes(clash, events),
        hp: state.hp.iter().map(|&hp| field.rules.points(hp as f64)).collect(),
        advances: state.advances.iter().map(|&advance| from_millionths(advance)).collect(),
        effects,
    }
}

/// In the order in which the fighters are first heard of.
fn goes(clash: &Clash, events: &[Event]) -> Vec<ReplayGo> {
    let points = |units: i64| clash.field.rules.points(units as f64);
    let mut goes: Vec<ReplayGo> = Vec::new();
    let mut positions = vec![None; clash.profiles.len()];
    let mut actor = 0;
    for &event in events {
        if let Event::Go { unit, .. } | Event::Endure { unit, .. } = event {
            actor = *positions[unit].get_or_insert_with(|| {
                goes.push(ReplayGo { fighter: unit, ..ReplayGo::default() });
                goes.len() - 1
            });
        }
        let go = &mut goes[actor];
        match event {
            Event::Go { action, is_stunned, .. } => {
                go.action = action;
                go.is_stunned = is_stunned;
            }
            Event::Endure { suffering, .. } => go.suffered = points(suffering),
            Event::Blow { target, dealt } => go.blows.push(ReplayAmount { target, amount: points(dealt) }),
            Event::Heal { amount: 0, .. } => {}
            Event::Heal { target, amount } => go.heals.push(ReplayAmount { target, amount: points(amount) }),
        }
    }
    goes
}
