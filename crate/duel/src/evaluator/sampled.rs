//! Odds from fights that are played one by one, where the joint states are too many.

use duelab_search::Random;

use super::Failure;
use super::ledger::Ledger;
use super::machine::{Machine, StatusId};
use crate::combat::Status;
use crate::sampling::{draws_of, error_of_chance};
use crate::side::{BySide, Side};

const WORK_PER_GO: f64 = 60.0;

pub(super) fn sample(machine: &mut Machine, ledger: &mut Ledger, fights: u32, seed: u64) -> Result<(), Failure> {
    let orders = machine.referee.duel.orders()?;
    let starts: Vec<StatusId> = orders.iter().map(|(ordered, _)| machine.id_of(Status::new(*ordered))).collect();
    let (_, chance_of_first) = orders[0];
    let count = f64::from(fights);
    for fight in 0..fights {
        let is_first_order = (f64::from(fight) + 0.5) / count < chance_of_first;
        let start = starts[if is_first_order { 0 } else { starts.len() - 1 }];
        let mut random = draws_of(seed, fight);
        play(machine, ledger, start, &mut random, 1.0 / count)?;
    }
    let tally = &mut ledger.tally;
    let chances = [tally.falls_alone.b, tally.falls_alone.b + tally.fall_together, tally.win_rate() / 100.0];
    tally.error = chances.into_iter().map(|chance| error_of_chance(chance, count)).fold(0.0, f64::max);
    Ok(())
}

fn play(
    machine: &mut Machine,
    ledger: &mut Ledger,
    mut status: StatusId,
    random: &mut Random,
    weight: f64,
) -> Result<(), Failure> {
    let duel = machine.referee.duel;
    let mut hp = duel.fighters.map(|fighter| fighter.hp);
    let mut turn = 1;
    while turn <= duel.rules.turns {
        machine.pay(WORK_PER_GO)?;
        let lists = BySide { a: machine.list_of(status, Side::A, hp)?, b: machine.list_of(status, Side::B, hp)? };
        let gos = lists.map(|list| list.map(|list| machine.lists[list].pick(random.bits())));
        let (next, change) = machine.follow(status, gos);
        let after = |change: BySide<i64>| BySide::from_fn(|side| (hp[side] + change[side]).clamp(0, duel.hp_cap(side)));
        let spared = after(change.hp_if_spared);
        hp = after(ledger.felt(change.hp));
        if hp.any(|&hp| hp == 0) {
            ledger.end(turn, hp, weight);
            for side in Side::BOTH {
                if ledger.spares && hp[side.other()] == 0 {
                    ledger.spare(side, spared[side], weight);
                }
            }
            return Ok(());
        }
        turn += usize::from(machine.status(status).ends_turn());
        status = next;
    }
    ledger.time_out(duel.rules.turns, hp, weight);
    Ok(())
}
