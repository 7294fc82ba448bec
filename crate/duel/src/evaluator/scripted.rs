//! Chooses the method for each duel of a roster with formulas, effects or an order of turns.
//!
//! Where no action depends on health or keeps a state, the fates are still independent, and convolution takes them.
//! Other duels run on joint states, or are sampled when those are too many.

use rustc_hash::FxHashMap;

use super::convolution::Convolution;
use super::joint::Joint;
use super::ledger::Ledger;
use super::machine::Machine;
use super::precision::Precision;
use super::sampled::sample;
use super::{Changed, Estimator, Evaluator, Failure, Observer, Tally};
use crate::combat::{Action, Duel, Fighter};
use crate::side::{BySide, Side};
use crate::{Endings, Totals};

/// About how many multiplications take a nanosecond.
const MULTIPLICATIONS_PER_WORK: f64 = 3.0;
/// In about nanoseconds.
const LEAST_JOINT_WORK: f64 = 1e6;
const WORK_PER_FIGHT: f64 = 1000.0;
const WORK_PER_FIGHTER: f64 = 500.0;
const MOST_FIGHTS: f64 = 40_000.0;
/// A sample that passes this work is tried again with a tenth of the fights, down to the fewest.
const MOST_SAMPLING_WORK: f64 = 2e8;
const FEWEST_FIGHTS: u32 = 100;
const TOLERANCE_OF_ESTIMATE: f64 = 2e-3;
/// A few megabytes. Past it, a search forgets its estimates and starts to remember afresh.
const MOST_REMEMBERED: usize = 10_000;
const WORK_PER_RECOLLECTION: f64 = 300.0;

#[derive(Clone, Copy)]
pub(super) struct Effort {
    /// In about nanoseconds.
    pub joint_work: f64,
    /// The chance of a fight still going on at which it is cut short.
    pub negligible: f64,
    pub fights: u32,
    pub seed: u64,
}

impl Effort {
    /// A search meets the same draws with every candidate, and its result is confirmed on others.
    const ESTIMATE: Self = Self { joint_work: 4e5, negligible: 1e-4, fights: 500, seed: 2 };

    pub fn of_answer(precision: Precision) -> Self {
        let joint_work = (precision.exact_work() / MULTIPLICATIONS_PER_WORK).max(LEAST_JOINT_WORK);
        Self { joint_work, negligible: 1e-12, fights: (joint_work / WORK_PER_FIGHT).min(MOST_FIGHTS) as u32, seed: 1 }
    }
}

pub(super) struct Scripted {
    convolution: Convolution,
    effort: Effort,
    work: f64,
}

/// How a duel that keeps a state was worked out.
#[derive(Clone, Copy, PartialEq)]
enum Method {
    Joint,
    Sampled { fights: u32 },
}

impl Scripted {
    pub fn new(precision: Precision, effort: Effort) -> Self {
        Self { convolution: Convolution::new(precision), effort, work: 0.0 }
    }

    /// The fighters, with each formula turned into the totals that it deals to the other.
    fn resolved(&mut self, duel: Duel) -> Result<BySide<Fighter>, Failure> {
        let mut fighters = duel.fighters.map(Fighter::clone);
        for side in Side::BOTH {
            self.work += WORK_PER_FIGHTER;
            for (index, action) in fighters[side].actions.iter_mut().enumerate() {
                let Some(formula) = action.formula() else { continue };
                let distribution = formula.distribution(duel.opening(side, index))?;
                self.work += distribution.work;
                let totals = Totals::new(&distribution.outcomes, 0.0);
                *action = Action { totals, dice: None, is_final: true, ..action.clone() };
            }
        }
        Ok(fighters)
    }

    /// Tries `method` and then each rougher one, and says which one served.
    fn follow(&mut self, duel: Duel, mut method: Method, immortal: Option<Side>) -> Result<(Tally, Method), Failure> {
        let mut machine = Machine::new(duel);
        let outcome = loop {
            let mut ledger = Ledger::new(duel, immortal, None);
            method = match (self.run(&mut machine, &mut ledger, method), method) {
                (Ok(()), _) => break Ok((ledger.tally, method)),
                (Err(Failure::TooLarge), Method::Joint) => Method::Sampled { fights: self.effort.fights },
                (Err(Failure::TooLarge), Method::Sampled { fights }) if fights > FEWEST_FIGHTS => {
                    Method::Sampled { fights: (fights / 10).max(FEWEST_FIGHTS) }
                }
                (Err(failure), _) => break Err(failure),
            };
        };
        self.work += machine.referee.work;
        outcome
    }

    fn run(&self, machine: &mut Machine, ledger: &mut Ledger, method: Method) -> Result<(), Failure> {
        match method {
            Method::Joint => {
                machine.allow(self.effort.joint_work);
                Joint::new(machine, ledger).run(self.effort.negligible)
            }
            Method::Sampled { fights } => {
                machine.allow(MOST_SAMPLING_WORK);
                sample(machine, ledger, fights, self.effort.seed)
            }
        }
    }

    /// The method is settled first, since an observer can't be told to start again.
    fn follow_observed(
        &mut self,
        duel: Duel,
        immortal: Option<Side>,
        observer: &mut dyn Observer,
    ) -> Result<(), Failure> {
        let (_, method) = self.follow(duel, Method::Joint, immortal)?;
        let mut machine = Machine::new(duel);
        machine.allow(f64::INFINITY);
        let mut ledger = Ledger::new(duel, immortal, Some(observer));
        let outcome = match method {
            Method::Joint => Joint::new(&mut machine, &mut ledger).run(self.effort.negligible),
            Method::Sampled { fights } => sample(&mut machine, &mut ledger, fights, self.effort.seed),
        };
        self.work += machine.referee.work;
        outcome
    }
}

fn keeps_state(duel: Duel) -> bool {
    duel.fighters.any(|fighter| {
        fighter.actions.iter().filter_map(|action| action.script.as_ref()).any(|script| script.keeps_state())
    })
}

/// Where nobody walks or heals, each fighter's health runs the same course whoever acts first.
fn order_only_settles_ties(duel: Duel) -> bool {
    let heals = |fighter: &&Fighter| fighter.heal != 0 || fighter.actions.iter().any(|action| action.heal != 0);
    duel.rules.distance == 0 && !duel.fighters.any(heals)
}

fn seated<'a>(fighters: &'a BySide<Fighter>, duel: Duel<'a>) -> Duel<'a> {
    Duel { fighters: BySide { a: &fighters.a, b: &fighters.b }, ..duel }
}

impl Evaluator for Scripted {
    fn tally(&mut self, duel: Duel) -> Result<Tally, Failure> {
        if keeps_state(duel) {
            return self.follow(duel, Method::Joint, None).map(|(tally, _)| tally);
        }
        let fighters = self.resolved(duel)?;
        let mut total = Tally::default();
        let mut shared = None;
        for (ordered, chance) in duel.orders()? {
            let tally = match shared {
                Some(tally) => tally,
                None => self.convolution.tally(seated(&fighters, ordered))?,
            };
            shared = order_only_settles_ties(duel).then_some(tally);
            total.add(&tally.in_order(ordered.first), chance);
        }
        Ok(total)
    }

    fn observe(&mut self, duel: Duel, observer: &mut dyn Observer) -> Result<(), Failure> {
        if keeps_state(duel) {
            return self.follow_observed(duel, None, observer);
        }
        let fighters = self.resolved(duel)?;
        for (ordered, chance) in duel.orders()? {
            let first = ordered.first.unwrap_or(Side::A);
            self.convolution
                .observe(seated(&fighters, ordered).led_by(first), &mut Share { observer, first, chance })?;
        }
        Ok(())
    }

    fn median_falls(&mut self, duel: Duel) -> Result<BySide<usize>, Failure> {
        if !keeps_state(duel) {
            let fighters = self.resolved(duel)?;
            let likeliest = duel.orders()?.into_iter().max_by(|(_, left), (_, right)| left.total_cmp(right));
            return self.convolution.median_falls(seated(&fighters, likeliest.map_or(duel, |(ordered, _)| ordered)));
        }
        let mut medians = BySide::default();
        for side in Side::BOTH {
            let mut falls = Falls(vec![0.0; duel.rules.turns + 1]);
            self.follow_observed(duel, Some(side.other()), &mut falls)?;
            medians[side] = falls.median();
        }
        Ok(medians)
    }

    fn take_work(&mut self) -> f64 {
        std::mem::take(&mut self.work) + self.convolution.take_work()
    }

    fn estimator(&self, duels: usize) -> Box<dyn Estimator> {
        Box::new(ScriptedEstimator {
            evaluator: Self::new(Precision::ESTIMATE, Effort::ESTIMATE),
            methods: vec![Method::Joint; duels],
            remembered: FxHashMap::default(),
        })
    }
}

/// Passes on the fights of one order, which were worked out with the side that acts first seated first.
struct Share<'a> {
    observer: &'a mut dyn Observer,
    first: Side,
    chance: f64,
}

impl Observer for Share<'_> {
    fn turn(&mut self, turn: usize, Endings { win, loss, double_ko }: Endings) {
        let wins = BySide { a: win, b: loss }.led_by(self.first).map(|wins| wins * self.chance);
        self.observer.turn(turn, Endings { win: wins.a, loss: wins.b, double_ko: double_ko * self.chance });
    }

    fn survivor(&mut self, side: Side, hp: i64, chance: f64) {
        self.observer.survivor(if self.first == Side::A { side } else { side.other() }, hp, chance * self.chance);
    }
}

/// The chance that a fight ends on each turn.
struct Falls(Vec<f64>);

impl Falls {
    fn median(&self) -> usize {
        let mut fallen = 0.0;
        let is_half = |chance: &f64| {
            fallen += chance;
            fallen >= 0.5
        };
        self.0.iter().position(is_half).unwrap_or(self.0.len())
    }
}

impl Observer for Falls {
    fn turn(&mut self, turn: usize, endings: Endings) {
        self.0[turn] += endings.win + endings.loss + endings.double_ko;
    }

    fn survivor(&mut self, _: Side, _: i64, _: f64) {}
}

/// It remembers the duels that had to be sampled, and does not try their joint states again.
struct ScriptedEstimator {
    evaluator: Scripted,
    methods: Vec<Method>,
    /// A search on whole numbers often comes back to a duel that it has already tried.
    remembered: FxHashMap<Trial, Tally>,
}

/// One of the duels of a search, with every number that the search can change in it.
#[derive(PartialEq, Eq, Hash)]
struct Trial {
    number: usize,
    bits: Box<[u64]>,
}

impl ScriptedEstimator {
    fn work_out(&mut self, number: usize, duel: Duel) -> Result<Tally, Failure> {
        if !keeps_state(duel) {
            return self.evaluator.tally(duel);
        }
        let (tally, method) = self.evaluator.follow(duel, self.methods[number], None)?;
        self.methods[number] = method;
        Ok(tally)
    }
}

impl Estimator for ScriptedEstimator {
    fn estimate(&mut self, number: usize, duel: Duel, _: BySide<Changed>) -> Result<Tally, Failure> {
        let bits = duel.fighters.a.tunable_bits().chain(duel.fighters.b.tunable_bits()).collect();
        let trial = Trial { number, bits };
        self.evaluator.work += WORK_PER_RECOLLECTION;
        if let Some(&known) = self.remembered.get(&trial) {
            return Ok(known);
        }
        let tally = self.work_out(number, duel)?;
        if self.remembered.len() >= MOST_REMEMBERED {
            self.remembered.clear();
        }
        self.remembered.insert(trial, tally);
        Ok(tally)
    }

    fn keep(&mut self, _: usize) {}

    fn take_work(&mut self) -> f64 {
        self.evaluator.take_work()
    }

    fn tolerance(&self) -> f64 {
        TOLERANCE_OF_ESTIMATE
    }
}
