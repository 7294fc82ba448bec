//! One fight with formulas or effects. Each choice of the referee's is drawn from a seed.

use duelab_formula::RolledDice;
use duelab_input::Problem;
use duelab_search::Random;

use super::dice::{DiceFinder, shown};
use super::{BorneEffect, Fight, FightOutcome, FightRow, FighterRow, GoDetail, Initiative};
use crate::Ties;
use crate::combat::{Change, Deed, Duel, Go, Referee, Rolls, State, Status, Striker, Volley};
use crate::script::Situation;
use crate::side::{BySide, Side};

struct Replay<'a> {
    referee: Referee<'a>,
    rolls: Random,
    finder: DiceFinder,
    status: Status,
    hp: BySide<i64>,
}

pub(super) fn fight(mut duel: Duel, mut rolls: Random, seed: u64) -> Result<Fight, Box<Problem>> {
    let initiative = duel.initiatives()?.map(|outcomes| {
        let BySide { a, b } = outcomes.map(|outcomes| {
            outcomes[rolls.draw(&outcomes.iter().map(|outcome| outcome.chance).collect::<Vec<_>>())].value
        });
        Initiative { a, b, is_a_first: a > b || (a == b && rolls.happens(0.5)) }
    });
    duel.first = initiative.as_ref().map(|initiative| if initiative.is_a_first { Side::A } else { Side::B });
    let hp = duel.fighters.map(|fighter| fighter.hp);
    let finder = DiceFinder::new(seed);
    let mut replay = Replay { referee: Referee::new(duel), rolls, finder, status: Status::new(duel), hp };
    let mut rows: Vec<FightRow> = Vec::new();
    loop {
        let mut state = State { timeline: replay.status.timeline.clone(), hp: replay.hp };
        state.timeline.turn = rows.len();
        let mut row = FightRow::new(duel, &state, rows.last());
        row.a.go = Some(replay.detail(Side::A));
        row.b.go = Some(replay.detail(Side::B));
        let outcome: Option<FightOutcome> = duel.outcome(&state);
        if outcome.is_none() {
            replay.play_turn(BySide { a: &mut row.a, b: &mut row.b })?;
        }
        rows.push(row);
        if let Some(outcome) = outcome {
            return Ok(Fight {
                initiative,
                ..Fight::new(rows, outcome, duel.rules.points((state.hp.a + state.hp.b) as f64))
            });
        }
    }
}

impl Replay<'_> {
    fn detail(&self, side: Side) -> GoDetail {
        let duel = self.referee.duel;
        let effects = self.status.conditions[side].borne.iter().map(|borne| BorneEffect {
            name: borne.effect(duel).and_then(|effect| effect.name.clone()),
            turns: borne.goes_left,
            shield: duel.rules.points(borne.shield as f64),
        });
        GoDetail { effects: effects.collect(), has_no_go: true, ..GoDetail::default() }
    }

    fn play_turn(&mut self, rows: BySide<&mut FighterRow>) -> Result<(), Box<Problem>> {
        let duel = self.referee.duel;
        loop {
            let mut gos = BySide::<Option<Go>>::default();
            for side in Side::BOTH {
                if self.status.acts(side) {
                    gos[side] = Some(self.play_go(side, if side == Side::A { rows.a } else { rows.b })?);
                }
            }
            let mut change = Change::new(self.status.steady_change(gos, duel), gos);
            if duel.rules.ties == Ties::First && duel.first.is_none() && self.hp.b + change.hp.b <= 0 {
                // The second fighter falls before its action does anything to the first.
                change.hp.a = change.hp_if_spared.a;
                *rows.b = FighterRow { damage: 0.0, attacks: false, hits: 0, ability: None, ..rows.b.clone() };
                let detail = rows.b.go.get_or_insert_default();
                detail.blows.clear();
                detail.dice.clear();
            }
            self.hp = BySide::from_fn(|side| (self.hp[side] + change.hp[side]).clamp(0, duel.hp_cap(side)));
            let ends_turn = self.status.ends_turn();
            self.status = self.status.after(gos, duel);
            if ends_turn || self.hp.any(|&hp| hp == 0) {
                return Ok(());
            }
        }
    }

    fn play_go(&mut self, side: Side, row: &mut FighterRow) -> Result<Go, Box<Problem>> {
        let duel = self.referee.duel;
        let plans = self.referee.plans(&self.status, side, self.hp)?;
        let plan = self.pick(&plans);
        let mut volley = Volley::default();
        let mut blows = Vec::new();
        let mut dice = Vec::new();
        if let Some(action) = plan.action {
            let striker = Striker { side, action, hp: self.hp };
            for _ in 0..self.referee.strikes(&self.status, side, action) {
                let mut volleys = Vec::new();
                self.referee.strike(&self.status, striker, (volley, 1.0), &mut volleys)?;
                let next = self.pick(&volleys);
                let blow = next.dealt + next.absorbed - volley.dealt - volley.absorbed;
                blows.push(blow);
                dice.push(self.dice_of(striker, volley, blow));
                volley = next;
            }
        }
        let go = Go { plan, volley };
        let is_stunned = self.status.is_stunned(side, duel);
        let suffering = self.status.suffering(side, duel);
        let mut chosen = self.status.timeline.clone().take(side, &self.status.fighter(side, duel), plan.action, 0);
        chosen.heal = self.status.steady_change(BySide { a: Some(go), b: None }.led_by(side), duel)[side]
            + suffering
            + volley.drained;
        if plan.falls || is_stunned {
            chosen.advance = 0;
        }
        let hits = blows.iter().filter(|&&blow| blow > 0).count() as u32;
        row.record(Deed { chosen, damage: volley.dealt, hits, crits: 0 }, duel, side);
        let detail = row.go.get_or_insert_default();
        detail.suffers = duel.rules.points(suffering as f64);
        detail.is_stunned = is_stunned;
        detail.has_no_go = false;
        if row.attacks {
            detail.blows = blows.into_iter().map(|blow| duel.rules.points(blow as f64)).collect();
            detail.dice = shown(dice);
        }
        Ok(go)
    }

    /// The dice of the blow after `so_far`, which comes to `damage`.
    fn dice_of(&mut self, striker: Striker, so_far: Volley, damage: i64) -> Option<Vec<RolledDice>> {
        let duel = self.referee.duel;
        let Striker { side, action, .. } = striker;
        if self.referee.spares_the_fallen(striker, so_far) {
            return Some(Vec::new());
        }
        let (status, hp) = self.referee.before_blow(&self.status, striker, so_far);
        let own = status.fighter(side, duel);
        let foe = status.fighter(side.other(), duel);
        let fighters = BySide { a: &*own, b: &*foe };
        let situation = Situation { fighters, hp: hp.led_by(side), action: &own.actions[action], rules: duel.rules };
        self.finder.find(situation, damage)
    }

    fn pick<T: Copy>(&mut self, options: &[(T, f64)]) -> T {
        let chances: Vec<f64> = options.iter().map(|&(_, chance)| chance).collect();
        let (picked, _) = options[self.rolls.draw(&chances)];
        picked
    }
}
