//! What the AIs do with their attitudes.

use crate::act::{Motive, Order};
use crate::world::World;

impl World<'_> {
    /// Each month an AI attends to one other country, so a month costs no more as ties multiply.
    pub(crate) fn take_turns(&mut self) {
        let count = self.nations.len();
        for actor in 0..count {
            let target = (actor + 1 + self.random.below(count - 1)) % count;
            self.behave(actor, target, false);
        }
    }

    /// The country under attack is thought of first.
    pub(crate) fn take_sides(&mut self, [attacker, defender]: [usize; 2]) {
        for actor in self.others(attacker).filter(|actor| *actor != defender) {
            if !self.behave(actor, defender, true) {
                self.behave(actor, attacker, true);
            }
        }
    }

    /// Takes the first behaviour of its attitude that comes up and is possible, if any.
    fn behave(&mut self, actor: usize, target: usize, is_about_play: bool) -> bool {
        if self.player == Some(actor) {
            return false;
        }
        let stage = self.stage;
        let attitude = self.attitude(actor, target);
        let strategy = &self.rules().strategies[self.nations[actor].strategy];
        for &habit in &stage.habits[attitude as usize][usize::from(is_about_play)] {
            let rule = &self.rules().behaviours[habit];
            let (what, when) = &stage.behaviours[habit];
            let verb = rule.action;
            let zeal = if verb.opens_play() { strategy.aggression.unwrap_or(1.0) } else { 1.0 };
            if self.roll() >= rule.chance * zeal || !when.holds(self, actor, target) {
                continue;
            }
            let order = Order::new(verb, actor, target, *what);
            let motive = Motive::Ai(attitude);
            let infamy = self.nations[actor].infamy + self.infamy_of(&order);
            let is_too_costly = verb.opens_play() && strategy.infamy_limit.is_some_and(|limit| infamy > limit);
            if !is_too_costly && self.obstacle(&order, motive).is_none() {
                self.act(order, motive);
                return true;
            }
        }
        false
    }
}
