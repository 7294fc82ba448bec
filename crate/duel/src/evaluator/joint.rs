//! Exact odds where the fighters' fates are tied: each status has a grid of both healths, and each go moves its rows.

use std::ops::Range;
use std::rc::Rc;

use rustc_hash::FxHashMap;

use super::Failure;
use super::grid::{Grid, Row};
use super::ledger::Ledger;
use super::machine::{GoListId, KnownGo, Machine, StatusId};
use crate::combat::{Change, Status};
use crate::side::{BySide, Side};

/// In units. A grid is not worth trying past this health, nor worth keeping past this many cells.
const MOST_HP: i64 = 100_000;
const MOST_CELLS: usize = 8_000_000;
/// A cell is dropped below this share of the chance at which the whole fight is.
const SHARE_OF_CELL: f64 = 1e-3;

// What each part of the work takes, in about nanoseconds.
const WORK_PER_BRANCH: f64 = 40.0;
const WORK_PER_SHIFT: f64 = 20.0;
const WORK_PER_CELL: f64 = 0.6;
const WORK_PER_LOOKUP: f64 = 8.0;
const WORK_PER_ROW: f64 = 60.0;

struct Branch {
    status: StatusId,
    change: Change,
    chance: f64,
}

/// The part of one status's grid in which the first fighter has the health `hp`.
struct Slice {
    status: StatusId,
    hp: i64,
    row: Row,
}

type Lists = BySide<Option<GoListId>>;

pub(super) struct Joint<'a, 'd, 'o> {
    machine: &'a mut Machine<'d>,
    ledger: &'a mut Ledger<'o>,
    caps: BySide<i64>,
    branches: FxHashMap<(StatusId, Lists), Rc<[Branch]>>,
    /// One for each status. They gather what the present gos lead to.
    grids: Vec<Grid>,
    /// The statuses whose grids have rows.
    reached: Vec<StatusId>,
    pool: Vec<Row>,
}

impl<'a, 'd, 'o> Joint<'a, 'd, 'o> {
    pub fn new(machine: &'a mut Machine<'d>, ledger: &'a mut Ledger<'o>) -> Self {
        let caps = BySide::from_fn(|side| machine.referee.duel.hp_cap(side));
        Self {
            machine,
            ledger,
            caps,
            branches: FxHashMap::default(),
            grids: Vec::new(),
            reached: Vec::new(),
            pool: Vec::new(),
        }
    }

    /// Plays until the chance that the fight goes on is `negligible`.
    pub fn run(mut self, negligible: f64) -> Result<(), Failure> {
        let duel = self.machine.referee.duel;
        let full = duel.fighters.map(|fighter| fighter.hp);
        if full.any(|&hp| hp > MOST_HP) {
            return Err(Failure::TooLarge);
        }
        for (ordered, chance) in duel.orders()? {
            let status = self.machine.id_of(Status::new(ordered));
            self.row(status, full.a).add(&[1.0], full.b, full.b, chance);
        }
        let mut slices = self.gather(0, 0.0)?;
        let mut turn = 1;
        while turn <= duel.rules.turns {
            let Some(ends_turn) = slices.first().map(|slice| self.machine.status(slice.status).ends_turn()) else {
                return Ok(());
            };
            for mut slice in slices {
                self.play(&slice)?;
                slice.row.clear();
                self.pool.push(slice.row);
            }
            slices = self.gather(turn, SHARE_OF_CELL * negligible)?;
            let tally = &self.ledger.tally;
            if tally.falls_alone.a + tally.falls_alone.b + tally.fall_together > 1.0 - negligible {
                return Ok(());
            }
            turn += usize::from(ends_turn);
        }
        for Slice { hp, row, .. } in slices {
            for (foe_hp, chance) in row.living() {
                self.ledger.time_out(duel.rules.turns, BySide { a: hp, b: foe_hp }, chance);
            }
        }
        Ok(())
    }

    #[inline]
    fn row(&mut self, status: StatusId, hp: i64) -> &mut Row {
        if self.grids.len() <= status {
            self.grids.resize_with(status + 1, Grid::default);
        }
        if self.grids[status].rows.is_empty() {
            self.reached.push(status);
        }
        self.grids[status].row(hp, &mut self.pool)
    }

    /// Empties the grids: the fights that have ended on `turn` go to the ledger, and the others go on.
    fn gather(&mut self, turn: usize, negligible: f64) -> Result<Vec<Slice>, Failure> {
        let mut slices = Vec::new();
        let mut cells = 0;
        for status in std::mem::take(&mut self.reached) {
            for (hp, mut row) in self.grids[status].take_rows() {
                cells += row.size();
                let fallen = row.take_fallen();
                if fallen > 0.0 {
                    self.ledger.end(turn, BySide { a: hp, b: 0 }, fallen);
                }
                if hp == 0 {
                    for (foe_hp, chance) in row.living() {
                        self.ledger.end(turn, BySide { a: 0, b: foe_hp }, chance);
                    }
                    row.clear();
                }
                row.trim(negligible);
                if row.span.is_empty() { self.pool.push(row) } else { slices.push(Slice { status, hp, row }) }
            }
        }
        self.machine.pay(WORK_PER_ROW * slices.len() as f64)?;
        if cells > MOST_CELLS { Err(Failure::TooLarge) } else { Ok(slices) }
    }

    /// Moves a row, in runs of cells whose gos are the same.
    fn play(&mut self, slice: &Slice) -> Result<(), Failure> {
        let Range { mut start, end } = slice.row.span;
        while start < end {
            let lists = self.lists(slice, start)?;
            let mut run_end = end;
            if self.machine.depends_on(slice.status, Side::B, start as i64) {
                run_end = start + 1;
                while run_end < end && self.continues_run(slice, run_end, lists)? {
                    run_end += 1;
                }
                self.machine.pay(WORK_PER_LOOKUP * (run_end - start) as f64)?;
            }
            let branches = self.branches(slice.status, lists)?;
            let work = WORK_PER_SHIFT + WORK_PER_CELL * (run_end - start) as f64;
            self.machine.pay(work * branches.len() as f64)?;
            for branch in branches.iter() {
                self.shift(slice, start..run_end, branch)?;
            }
            start = run_end;
        }
        Ok(())
    }

    /// A health that can't come about is not asked, since a formula may have no value there.
    #[inline]
    fn continues_run(&mut self, slice: &Slice, cell: usize, lists: Lists) -> Result<bool, Failure> {
        Ok(slice.row.cells(cell..cell + 1)[0] == 0.0 || self.lists(slice, cell)? == lists)
    }

    #[inline]
    fn lists(&mut self, slice: &Slice, cell: usize) -> Result<Lists, Failure> {
        let hp = BySide { a: slice.hp, b: cell as i64 };
        Ok(BySide {
            a: self.machine.list_of(slice.status, Side::A, hp)?,
            b: self.machine.list_of(slice.status, Side::B, hp)?,
        })
    }

    fn branches(&mut self, status: StatusId, lists: Lists) -> Result<Rc<[Branch]>, Failure> {
        if let Some(known) = self.branches.get(&(status, lists)) {
            return Ok(known.clone());
        }
        let options: BySide<Vec<(Option<KnownGo>, f64)>> =
            lists.map(|list| match list.map(|list| &self.machine.lists[list]) {
                Some(list) => list.tickets.iter().map(|ticket| (Some(ticket.value), ticket.chance)).collect(),
                None => vec![(None, 1.0)],
            });
        self.machine.pay(WORK_PER_BRANCH * options.a.len() as f64 * options.b.len() as f64)?;
        let mut branches = Vec::new();
        for &(a, chance_of_a) in &options.a {
            for &(b, chance_of_b) in &options.b {
                let (status, change) = self.machine.follow(status, BySide { a, b });
                branches.push(Branch { status, change, chance: chance_of_a * chance_of_b });
            }
        }
        Ok(self.branches.entry((status, lists)).or_insert(branches.into()).clone())
    }

    #[inline]
    fn shift(&mut self, slice: &Slice, run: Range<usize>, branch: &Branch) -> Result<(), Failure> {
        let change = self.ledger.felt(branch.change.hp);
        let hp = (slice.hp + change.a).clamp(0, self.caps.a);
        let start = run.start as i64 + change.b;
        if hp > MOST_HP || (start + run.len() as i64).min(self.caps.b) > MOST_HP {
            return Err(Failure::TooLarge);
        }
        let cells = slice.row.cells(run.clone());
        let cap = self.caps.b;
        // Where the first fighter falls, the status no longer matters.
        let status = if hp == 0 { 0 } else { branch.status };
        self.row(status, hp).add(cells, start, cap, branch.chance);
        if self.ledger.spares && (hp == 0 || start <= 0) {
            let spared = branch.change.hp_if_spared;
            for (foe_hp, &cell) in (run.start as i64..).zip(cells) {
                if foe_hp + change.b <= 0 {
                    self.ledger.spare(Side::A, (slice.hp + spared.a).clamp(0, self.caps.a), branch.chance * cell);
                }
                if hp == 0 {
                    self.ledger.spare(Side::B, (foe_hp + spared.b).clamp(0, cap), branch.chance * cell);
                }
            }
        }
        Ok(())
    }
}
