//! A fight with formulas or effects as numbered statuses, and the gos that lead from one to another. Each is worked out
//! when it is first met, and once only.

use std::rc::Rc;

use rustc_hash::FxHashMap;

use super::Failure;
use crate::combat::{Change, Duel, Go, Plan, Referee, Status, Striker, Volley};
use crate::lottery::Lottery;
use crate::side::{BySide, Side};

// What each part of the work takes, in about nanoseconds.
const WORK_PER_STATUS: f64 = 500.0;
const WORK_PER_LOOKUP: f64 = 250.0;
const WORK_PER_VOLLEY: f64 = 40.0;
/// No action may turn out in more ways than this.
const MOST_VOLLEYS: usize = 500_000;

pub(super) type StatusId = usize;
pub(super) type GoListId = usize;

/// A go, with a number that it shares with those that differ from it in health alone.
#[derive(Clone, Copy)]
pub(super) struct KnownGo {
    go: Go,
    kind: u32,
}

/// A go with the bits of its chance, so that lists can be compared.
type ListContent = Vec<(Go, u64)>;

/// How one side's go depends on health, in one status.
#[derive(Default)]
struct Dependence {
    reads: BySide<bool>,
    suffering: i64,
    /// The last key that was looked up, which is often the next one too.
    last: Option<(BySide<i64>, GoListId)>,
    by_hp: FxHashMap<BySide<i64>, GoListId>,
}

impl Dependence {
    /// Health that makes no difference to the go is given as 0, or as 1 where it is enough to survive the effects.
    #[inline]
    fn key(&self, side: Side, hp: BySide<i64>) -> BySide<i64> {
        BySide::from_fn(
            |own| if self.reads[own] { hp[own] } else { i64::from(own == side && hp[own] > self.suffering) },
        )
    }
}

struct Node {
    status: Rc<Status>,
    dependences: BySide<Dependence>,
}

#[derive(PartialEq, Eq, Hash)]
struct PlansKey {
    status: StatusId,
    side: Side,
    plans: Vec<(Plan, u64)>,
    /// It is 0 where no planned action reads it.
    hp: BySide<i64>,
}

/// What follows from some gos, whatever their blows deal.
#[derive(Clone, Copy)]
struct Sequel {
    status: StatusId,
    steady_change: BySide<i64>,
}

pub(super) struct Machine<'a> {
    pub referee: Referee<'a>,
    /// The work past which it gives up, in about nanoseconds.
    most_work: f64,
    nodes: Vec<Node>,
    ids: FxHashMap<Rc<Status>, StatusId>,
    /// Each has every way in which a go can turn out.
    pub lists: Vec<Lottery<KnownGo>>,
    lists_by_plans: FxHashMap<PlansKey, GoListId>,
    lists_by_content: FxHashMap<ListContent, GoListId>,
    kinds: FxHashMap<Go, u32>,
    sequels: FxHashMap<(StatusId, BySide<u32>), Sequel>,
}

impl<'a> Machine<'a> {
    pub fn new(duel: Duel<'a>) -> Self {
        Self {
            referee: Referee::new(duel),
            most_work: 0.0,
            nodes: Vec::new(),
            ids: FxHashMap::default(),
            lists: Vec::new(),
            lists_by_plans: FxHashMap::default(),
            lists_by_content: FxHashMap::default(),
            kinds: FxHashMap::default(),
            sequels: FxHashMap::default(),
        }
    }

    /// Lets it do this much more work.
    pub fn allow(&mut self, work: f64) {
        self.most_work = self.referee.work + work;
    }

    #[inline]
    pub fn pay(&mut self, work: f64) -> Result<(), Failure> {
        self.referee.work += work;
        if self.referee.work > self.most_work { Err(Failure::TooLarge) } else { Ok(()) }
    }

    pub fn status(&self, id: StatusId) -> &Status {
        &self.nodes[id].status
    }

    pub fn id_of(&mut self, status: Status) -> StatusId {
        self.referee.work += WORK_PER_STATUS;
        if let Some(&known) = self.ids.get(&status) {
            return known;
        }
        let dependences = BySide::from_fn(|side| self.dependence(&status, side));
        let status = Rc::new(status);
        self.ids.insert(status.clone(), self.nodes.len());
        self.nodes.push(Node { status, dependences });
        self.nodes.len() - 1
    }

    fn dependence(&self, status: &Status, side: Side) -> Dependence {
        let duel = self.referee.duel;
        let mut reads = BySide::<bool>::default();
        for (index, action) in duel.fighters[side].actions.iter().enumerate() {
            let when = action.script.as_ref().and_then(|script| script.when.as_ref());
            let of_condition = when.map(|when| when.reads_hp.led_by(side)).unwrap_or_default();
            let of_blows = self.referee.reads(side, index);
            reads = BySide::from_fn(|own| reads[own] || of_condition[own] || of_blows[own]);
        }
        Dependence { reads, suffering: status.suffering(side, duel), ..Dependence::default() }
    }

    /// Whether the gos of a status may differ with the health of `side`, among values that are all at least `least`.
    pub fn depends_on(&self, id: StatusId, side: Side, least: i64) -> bool {
        let Node { status, dependences } = &self.nodes[id];
        let may_fall = status.acts(side) && least <= dependences[side].suffering;
        may_fall || Side::BOTH.into_iter().any(|actor| status.acts(actor) && dependences[actor].reads[side])
    }

    /// The gos of a side, unless it is not its turn.
    #[inline]
    pub fn list_of(&mut self, id: StatusId, side: Side, hp: BySide<i64>) -> Result<Option<GoListId>, Failure> {
        let Node { status, dependences } = &self.nodes[id];
        if !status.acts(side) {
            return Ok(None);
        }
        let dependence = &dependences[side];
        let key = dependence.key(side, hp);
        if let Some((_, list)) = dependence.last.filter(|(last, _)| *last == key) {
            return Ok(Some(list));
        }
        let list = match dependence.by_hp.get(&key) {
            Some(&known) => known,
            None => {
                let list = self.list_at(id, side, hp)?;
                self.nodes[id].dependences[side].by_hp.insert(key, list);
                list
            }
        };
        self.nodes[id].dependences[side].last = Some((key, list));
        Ok(Some(list))
    }

    fn list_at(&mut self, id: StatusId, side: Side, hp: BySide<i64>) -> Result<GoListId, Failure> {
        self.pay(WORK_PER_LOOKUP)?;
        let status = self.nodes[id].status.clone();
        let plans = self.referee.plans(&status, side, hp)?;
        let is_read = |own: Side| {
            plans.iter().filter_map(|(plan, _)| plan.action).any(|action| self.referee.reads(side, action)[own])
        };
        let key = PlansKey {
            status: id,
            side,
            plans: plans.iter().map(|&(plan, chance)| (plan, chance.to_bits())).collect(),
            hp: BySide::from_fn(|own| if is_read(own) { hp[own] } else { 0 }),
        };
        if let Some(&known) = self.lists_by_plans.get(&key) {
            return Ok(known);
        }
        let mut content = ListContent::new();
        for (plan, plan_chance) in plans {
            let volleys = match plan.action {
                Some(action) => self.volleys(&status, Striker { side, action, hp })?,
                None => vec![(Volley::default(), 1.0)],
            };
            content.extend(
                volleys.into_iter().map(|(volley, chance)| (Go { plan, volley }, (plan_chance * chance).to_bits())),
            );
        }
        let list = self.list_with(content);
        self.lists_by_plans.insert(key, list);
        Ok(list)
    }

    fn volleys(&mut self, status: &Status, striker: Striker) -> Result<Vec<(Volley, f64)>, Failure> {
        let mut volleys = vec![(Volley::default(), 1.0)];
        for _ in 0..self.referee.strikes(status, striker.side, striker.action) {
            let mut next = Vec::new();
            for &so_far in &volleys {
                let before = next.len();
                self.referee.strike(status, striker, so_far, &mut next)?;
                self.pay(WORK_PER_LOOKUP + WORK_PER_VOLLEY * (next.len() - before) as f64)?;
                if next.len() > MOST_VOLLEYS {
                    return Err(Failure::TooLarge);
                }
            }
            next.sort_by_key(|(volley, _)| *volley);
            volleys.clear();
            for alike in next.chunk_by(|(left, _), (right, _)| left == right) {
                volleys.push((alike[0].0, alike.iter().map(|(_, chance)| chance).sum()));
            }
        }
        Ok(volleys)
    }

    /// Lists that are alike share a number, so that a run of healths with the same gos can be moved at once.
    fn list_with(&mut self, content: ListContent) -> GoListId {
        let Self { lists, kinds, .. } = self;
        let mut known = |go: Go| {
            let without_health = Go { volley: Volley { dealt: 0, drained: 0, ..go.volley }, ..go };
            let next_kind = kinds.len() as u32 + 1;
            KnownGo { go, kind: *kinds.entry(without_health).or_insert(next_kind) }
        };
        *self.lists_by_content.entry(content).or_insert_with_key(|content| {
            lists.push(Lottery::new(content.iter().map(|&(go, bits)| (known(go), f64::from_bits(bits)))));
            lists.len() - 1
        })
    }

    /// The next status, and the change in health.
    #[inline]
    pub fn follow(&mut self, id: StatusId, gos: BySide<Option<KnownGo>>) -> (StatusId, Change) {
        let key = (id, gos.map(|known| known.map_or(0, |known| known.kind)));
        let gos = gos.map(|known| known.map(|known| known.go));
        let sequel = self.sequels.get(&key).copied().unwrap_or_else(|| {
            let sequel = self.sequel(id, gos);
            self.sequels.insert(key, sequel);
            sequel
        });
        (sequel.status, Change::new(sequel.steady_change, gos))
    }

    fn sequel(&mut self, id: StatusId, gos: BySide<Option<Go>>) -> Sequel {
        let duel = self.referee.duel;
        let status = self.nodes[id].status.clone();
        Sequel { status: self.id_of(status.after(gos, duel)), steady_change: status.steady_change(gos, duel) }
    }
}
