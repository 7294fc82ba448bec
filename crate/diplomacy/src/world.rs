//! The state of one history, and its passing months.

use std::rc::Rc;

use duelab_input::{Path, Problem, Problems};
use duelab_search::Random;

use crate::act::{Motive, Order};
use crate::catalyst::{Prospect, Reaction};
use crate::check::{Checker, List, MOST_YEARS};
use crate::chronicle::{Campaign, Entry};
use crate::lobby::Pressure;
use crate::play::Play;
use crate::rules::{Constants, Rules};
use crate::scenario::Action;
use crate::stage::Scenario;
use crate::vocabulary::{Desire, Model};

const SEEDS: [f64; 2] = [-9007199254740991.0, 9007199254740991.0];

#[derive(Clone, Default)]
pub struct Nation {
    pub power: f64,
    /// What its power recovers to.
    pub potential: f64,
    pub is_recognised: bool,
    pub infamy: f64,
    pub ideology: usize,
    pub strategy: usize,
    pub overlord: Option<usize>,
    pub autonomy: f64,
    /// The ideology of each interest group.
    pub groups: Vec<usize>,
    pub neighbours: Vec<usize>,
    pub rivals: Vec<usize>,
    /// The month of its last bankruptcy.
    pub bankrupt: Option<u32>,
}

/// A pact, for one of its sides.
#[derive(Clone)]
pub struct Signed {
    pub kind: usize,
    pub importance: f64,
    pub since: u32,
}

/// A pact matters more to the weaker side.
pub fn importance(usual: f64, own: &Nation, other: &Nation) -> f64 {
    (2.0 * usual * other.power / (own.power + other.power)).round().min(100.0)
}

/// A tie, as one of its countries sees it.
#[derive(Clone, Default)]
pub struct View {
    pub relations: f64,
    pub is_neighbour: bool,
    pub has_lost_land: bool,
    pub embargoes: bool,
    pub pacts: Vec<Signed>,
    pub journal: Vec<usize>,
    pub desire: Desire,
    /// What set the desire, unless it is the first.
    pub origin: Option<Rc<Reaction>>,
    /// By stance.
    pub lobbies: [Option<Pressure>; 2],
    /// The catalysts that are cooling down, and when each was felt.
    pub cooling: Vec<(usize, u32)>,
    /// The last months in which the other backed it, in which a play between them ended, and in which anything happened.
    pub backed: Option<u32>,
    pub truce: Option<u32>,
    pub stirred: Option<u32>,
    /// The hidden bar of the old model.
    pub bar: f64,
}

#[derive(Clone)]
pub struct World<'a> {
    pub(crate) stage: &'a Scenario,
    pub(crate) model: Model,
    pub(crate) ai_acts: bool,
    pub(crate) player: Option<usize>,
    pub(crate) last_month: u32,
    moves: Vec<(u32, Order)>,
    pub(crate) month: u32,
    pub(crate) random: Random,
    pub(crate) nations: Vec<Nation>,
    views: Vec<View>,
    pub(crate) plays: Vec<Play>,
    /// The action whose events are being felt, and whether a person chose it.
    pub(crate) spark: (Action, bool),
    /// What has happened this month.
    pub(crate) log: Vec<Entry>,
    /// While it is there, catalysts are written in it instead of being felt.
    pub(crate) foresight: Option<Vec<Prospect>>,
}

impl<'a> World<'a> {
    /// The world at the end of month 0.
    pub fn new(stage: &'a Scenario, Campaign { options, moves, player }: &Campaign) -> Result<Self, Problems> {
        let mut checker = Checker::new(&stage.scenario, Problems::default());
        let path = Path::Root.key("options");
        let seed = checker.whole(options.seed.unwrap_or(1.0), SEEDS, &path.key("seed"));
        checker.number(options.years, [0.0, MOST_YEARS], &path, "years");
        let mut world = Self {
            stage,
            model: options.model.unwrap_or_default(),
            ai_acts: options.ai_acts.unwrap_or(true),
            player: player.as_ref().map(|name| checker.find(List::Countries, name, &Path::Root.key("player"))),
            last_month: (12.0 * options.years.unwrap_or(50.0)).round() as u32,
            moves: checker.orders(moves, &Path::Root.key("moves")),
            month: 0,
            random: Random::new(seed as i64 as u64),
            nations: stage.nations.clone(),
            views: stage.views.clone(),
            plays: Vec::new(),
            spark: Default::default(),
            log: Vec::new(),
            foresight: None,
        };
        checker.problems.or(())?;
        if world.model == Model::ProgressBar {
            for view in &mut world.views {
                view.bar = world.random.between(0.0, 100.0);
            }
        }
        world.follow_orders();
        Ok(world)
    }

    /// Plays one more month, unless the last is over. Its log replaces that of the month before.
    pub fn advance(&mut self) -> bool {
        if self.month >= self.last_month {
            return false;
        }
        self.month += 1;
        self.log.clear();
        self.follow_orders();
        if self.ai_acts {
            self.take_turns();
            self.recover();
        }
        self.move_plays();
        if self.model == Model::ProgressBar {
            self.fill_bars();
        }
        true
    }

    /// The reader comes first, so that a preview made at the end of the month before holds.
    fn follow_orders(&mut self) {
        let due = |orders: &[(u32, Order)]| {
            let first = orders.partition_point(|(month, _)| *month < self.month);
            orders[first..]
                .iter()
                .take_while(|(month, _)| *month == self.month)
                .map(|(_, order)| *order)
                .collect::<Vec<_>>()
        };
        for (orders, motive) in [(due(&self.moves), Motive::Player), (due(&self.stage.script), Motive::Script)] {
            for order in orders {
                match self.obstacle(&order, motive) {
                    None => self.act(order, motive),
                    Some(problem) => self.skip(&order, motive, problem),
                }
            }
        }
    }

    fn skip(&mut self, order: &Order, motive: Motive, problem: Problem) {
        let list = Path::Root.key(if motive == Motive::Player { "moves" } else { "script" });
        self.log.push(Entry::Skipped { action: self.written(order), problem: problem.at(&list.index(order.line)) });
    }

    fn recover(&mut self) {
        let Constants { infamy_decay, recovery, .. } = *self.constants();
        for nation in &mut self.nations {
            nation.infamy = (nation.infamy - infamy_decay).max(0.0);
            nation.power += (nation.potential - nation.power) * recovery / 100.0;
        }
    }

    pub(crate) fn rules(&self) -> &'a Rules {
        &self.stage.scenario.rules
    }

    pub(crate) fn constants(&self) -> &'a Constants {
        &self.rules().constants
    }

    pub(crate) fn name(&self, country: usize) -> String {
        self.stage.scenario.countries[country].name.clone()
    }

    pub(crate) fn view(&self, from: usize, to: usize) -> &View {
        &self.views[from * self.nations.len() + to]
    }

    pub(crate) fn view_mut(&mut self, from: usize, to: usize) -> &mut View {
        &mut self.views[from * self.nations.len() + to]
    }

    pub(crate) fn others(&self, own: usize) -> impl Iterator<Item = usize> + use<> {
        (0..self.nations.len()).filter(move |other| *other != own)
    }

    /// Every ordered pair of countries.
    pub(crate) fn pairs(&self) -> impl Iterator<Item = (usize, usize)> + use<> {
        let count = self.nations.len();
        (0..count).flat_map(move |from| (0..count).filter(move |to| *to != from).map(move |to| (from, to)))
    }

    /// From 0 to 100.
    pub(crate) fn roll(&mut self) -> f64 {
        100.0 * self.random.unit()
    }
}
