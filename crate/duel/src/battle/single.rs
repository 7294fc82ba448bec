//! One against one is a duel, and gets the duel's own odds.

use duelab_search::Meter;

use super::clash::Played;
use super::lineup::Battlefield;
use super::tally::Tally;
use crate::combat::Duel;
use crate::evaluator::{Failure, Observer, evaluator_among};
use crate::side::{BySide, Side};
use crate::{Endings, FightOutcome};

struct Lengths(Tally);

impl Observer for Lengths {
    fn turn(&mut self, turn: usize, Endings { win, loss, double_ko }: Endings) {
        for (outcome, chance) in
            [(FightOutcome::AWins, win), (FightOutcome::BWins, loss), (FightOutcome::DoubleKo, double_ko)]
        {
            if chance > 0.0 {
                self.0.end(outcome, turn, chance);
            }
        }
    }

    fn survivor(&mut self, _: Side, _: i64, _: f64) {}
}

/// Gives none for more fighters, or for a duel that is too large.
pub(super) async fn duel_tally(field: &Battlefield<'_>, meter: &Meter) -> Played<Option<Tally>> {
    if field.units.len() > 2 {
        return Ok(None);
    }
    let duel = Duel { fighters: BySide { a: field.fighter(0), b: field.fighter(1) }, rules: field.rules, first: None };
    let mut evaluator = evaluator_among(1, duel.fighters.a.plain_attack().script.is_some());
    let mut lengths = Lengths(Tally::new(field));
    let of_duel = evaluator.observe(duel, &mut lengths).and_then(|()| evaluator.tally(duel));
    meter.work(evaluator.take_work()).await;
    let of_duel = match of_duel {
        Ok(of_duel) => of_duel,
        Err(Failure::TooLarge) => return Ok(None),
        Err(Failure::Formula(problem)) => return Err(problem),
    };
    let Lengths(mut tally) = lengths;
    tally.end(FightOutcome::Timeout, field.rules.turns, of_duel.timeout);
    let falls = BySide { a: tally.ended() - tally.win(), b: tally.ended() - tally.loss() };
    tally.falls = vec![falls.a, falls.b];
    tally.survivors = falls.map(|falls| vec![falls, 1.0 - falls]);
    tally.hp_left = of_duel.hp_left_when_led_by(Side::A, field.rules.ties);
    tally.least_error = of_duel.error.min(1.0);
    Ok(Some(tally))
}
