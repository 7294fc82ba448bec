//! What countries do, and the events that it sets off.

use crate::check::List;
use crate::chronicle::{Deed, Entry};
use crate::desire::drawn;
use crate::scenario::Action;
use crate::vocabulary::{Attitude, Event, Verb};
use crate::world::{Signed, World, importance};

/// An action, by places in the scenario's lists. Without a target, it is its own actor.
#[derive(Clone, Copy)]
pub struct Order {
    pub verb: Verb,
    pub actor: usize,
    pub target: usize,
    pub what: Option<usize>,
    pub amount: Option<f64>,
    /// Its place in the script.
    pub line: usize,
}

impl Order {
    pub fn new(verb: Verb, actor: usize, target: usize, what: Option<usize>) -> Self {
        Self { verb, actor, target: if verb.has_target() { target } else { actor }, what, amount: None, line: 0 }
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum Motive {
    Script,
    Player,
    Ai(Attitude),
}

/// The importance of a pact whose events have their catalysts' plain chances.
const PLAIN_IMPORTANCE: f64 = 50.0;

impl World<'_> {
    pub(crate) fn written(&self, &Order { verb, actor, target, what, amount, .. }: &Order) -> Action {
        let what = what.zip(List::of(verb)).map(|(place, list)| list.names(&self.stage.scenario)[place].into());
        let target = verb.has_target().then(|| self.name(target));
        Action { month: self.month.into(), action: verb, country: self.name(actor), target, what, amount }
    }

    pub(crate) fn act(&mut self, mut order: Order, motive: Motive) {
        order.what = order.what.or_else(|| self.choose_what(&order));
        let Order { verb, actor, target, what, amount, .. } = order;
        self.spark = (self.written(&order), !matches!(motive, Motive::Ai(_)));
        let attitude =
            if let (Motive::Ai(attitude), true) = (motive, verb.has_target()) { Some(attitude) } else { None };
        self.log.push(Entry::Deed(Deed { action: self.spark.0.clone(), attitude }));
        let what = what.unwrap_or(0);
        let step = amount.unwrap_or(self.constants().step);
        match verb {
            Verb::ImproveRelations => self.shift_relations(actor, target, step),
            Verb::DamageRelations => self.shift_relations(actor, target, -step),
            Verb::SignPact => self.sign_pact(actor, target, what),
            Verb::BreakPact => self.break_pact(actor, target, what),
            Verb::DeclareRivalry => self.declare_rivalry(actor, target),
            Verb::EndRivalry => {
                self.nations[actor].rivals.retain(|rival| *rival != target);
                self.nations[target].rivals.retain(|rival| *rival != actor);
                self.raise(Event::RivalryEnded, actor, target);
            }
            Verb::Embargo => {
                self.view_mut(actor, target).embargoes = true;
                self.offend(actor, target, Event::EmbargoImposed);
            }
            Verb::LiftEmbargo => {
                self.view_mut(actor, target).embargoes = false;
                self.shift_relations(actor, target, step);
            }
            Verb::ReduceAutonomy => self.shift_autonomy(actor, target, -step, Event::AutonomyReduced),
            Verb::GrantAutonomy => self.shift_autonomy(actor, target, step, Event::AutonomyGranted),
            Verb::DemandLand | Verb::Humiliate | Verb::Subjugate | Verb::DemandIndependence => self.open_play(&order),
            Verb::Back | Verb::Oppose => self.join_play(&order),
            Verb::UnlockJournal => {
                self.view_mut(actor, target).journal.push(what);
                self.raise(Event::JournalUnlocked, actor, target);
            }
            Verb::Incident => self.fire(what, actor, target, [None; 2]),
            Verb::Bankrupt => {
                self.nations[actor].bankrupt = Some(self.month);
                self.broadcast(Event::Bankruptcy, actor);
            }
            Verb::ChangeGovernment => self.change_government(actor, what),
            Verb::ChangeStrategy => {
                self.nations[actor].strategy = what;
                self.broadcast(Event::StrategyChanged, actor);
            }
            Verb::GainInfamy => self.gain_infamy(actor, step),
        }
    }

    /// A new government comes from an interest group, by clout. A new strategy is any other one.
    fn choose_what(&mut self, &Order { verb, actor, target, .. }: &Order) -> Option<usize> {
        let own = &self.nations[actor];
        let (current, mut weights) = match verb {
            Verb::BreakPact => return self.view(actor, target).pacts.last().map(|pact| pact.kind),
            Verb::ChangeStrategy => (own.strategy, vec![1.0; self.rules().strategies.len()]),
            Verb::ChangeGovernment => {
                let mut clouts = vec![1e-9; self.rules().ideologies.len()];
                for (group, &ideology) in self.groups(actor).iter().zip(&own.groups) {
                    clouts[ideology] += group.clout;
                }
                (own.ideology, clouts)
            }
            _ => return None,
        };
        weights[current] = 0.0;
        drawn(&weights, self.roll())
    }

    fn broadcast(&mut self, event: Event, actor: usize) {
        for other in self.others(actor) {
            self.raise(event, actor, other);
        }
    }

    /// From −3 to 3.
    pub(crate) fn level(&self, relations: f64) -> f64 {
        let it = self.constants();
        let passed =
            [it.first_level, it.second_level, it.third_level].iter().filter(|it| relations.abs() >= **it).count();
        (passed as f64).copysign(relations) + 0.0
    }

    /// The further the new level, the more the event counts.
    pub(crate) fn shift_relations(&mut self, actor: usize, target: usize, change: f64) {
        let before = self.view(actor, target).relations;
        let after = (before + change).clamp(-100.0, 100.0);
        self.view_mut(actor, target).relations = after;
        self.view_mut(target, actor).relations = after;
        let level = self.level(after);
        if level != self.level(before) {
            let (event, reach) =
                if change > 0.0 { (Event::RelationsUp, level) } else { (Event::RelationsDown, -level) };
            self.raise_sized(event, actor, target, [Some(("level", 1.0 + reach / 4.0)); 2]);
        }
    }

    fn shift_autonomy(&mut self, actor: usize, target: usize, change: f64, event: Event) {
        let subject = &mut self.nations[target];
        subject.autonomy = (subject.autonomy + change).clamp(0.0, 100.0);
        self.raise(event, actor, target);
    }

    fn sign_pact(&mut self, actor: usize, target: usize, kind: usize) {
        let sizes = [(actor, target), (target, actor)].map(|(from, to)| {
            let importance = importance(self.rules().pacts[kind].importance, &self.nations[from], &self.nations[to]);
            let pact = Signed { kind, importance, since: self.month };
            self.view_mut(from, to).pacts.push(pact);
            Some(("importance", importance / PLAIN_IMPORTANCE))
        });
        self.raise_sized(Event::PactSigned, actor, target, sizes);
    }

    fn break_pact(&mut self, actor: usize, target: usize, kind: usize) {
        let sizes = [(actor, target), (target, actor)].map(|(from, to)| {
            let broken = self.view_mut(from, to).pacts.extract_if(.., |pact| pact.kind == kind).next();
            broken.map(|pact| ("importance", pact.importance / PLAIN_IMPORTANCE))
        });
        self.raise_sized(Event::PactBroken, actor, target, sizes);
    }

    /// No pact outlives a hostile act.
    pub(crate) fn offend(&mut self, actor: usize, target: usize, event: Event) {
        while let Some(pact) = self.view(actor, target).pacts.last() {
            self.break_pact(actor, target, pact.kind);
        }
        self.raise(event, actor, target);
        self.shift_relations(actor, target, -self.constants().step);
    }

    fn declare_rivalry(&mut self, actor: usize, target: usize) {
        let fellows = self.nations[target].rivals.clone();
        self.nations[actor].rivals.push(target);
        self.nations[target].rivals.push(actor);
        self.offend(actor, target, Event::RivalryDeclared);
        for fellow in fellows {
            self.raise(Event::SharedRival, actor, fellow);
        }
    }

    fn change_government(&mut self, actor: usize, ideology: usize) {
        let old = std::mem::replace(&mut self.nations[actor].ideology, ideology);
        let far = self.constants().divergence;
        for other in self.others(actor) {
            let [before, after] = [old, ideology].map(|own| self.stage.gap(own, self.nations[other].ideology));
            if after >= far && after > before {
                self.raise(Event::Divergence, actor, other);
            } else if before >= far && after < far {
                self.raise(Event::Convergence, actor, other);
            }
        }
    }

    pub(crate) fn gain_infamy(&mut self, actor: usize, amount: f64) {
        let before = self.nations[actor].infamy;
        let limit = self.constants().infamy_limit;
        self.nations[actor].infamy += amount;
        if amount > 0.0 && before + amount > limit {
            self.broadcast(Event::InfamyTooHigh, actor);
        }
    }
}
