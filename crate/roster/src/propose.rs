//! Rules that fit a roster, each with a note that says so.

use duelab_duel::{Ability, ArmorRule, Class, MOST_ROWS, RulesInput, TimeUnit, decimals};
use duelab_input::Problem;

use crate::SheetCode;
use crate::damage::Damage;

const SHORTEST_TICK_MS: u32 = 50;
/// How many times the slowest mean fight the table lasts: bad luck and balancing both lengthen fights.
const MARGIN: f64 = 3.0;
const FEWEST_ROWS: f64 = 20.0;

/// What the units of a sheet say.
#[derive(Clone, Copy, Default)]
pub(crate) struct Units {
    pub seconds: bool,
    pub percent_armor: bool,
}

/// The classes may still be out of range: every result is within the limits of the rules all the same.
pub(crate) fn propose(classes: &[Class], units: Units, notes: &mut Vec<Problem>) -> RulesInput {
    let actions: Vec<Vec<Ability>> = classes.iter().map(actions).collect();
    let mut distance = 0.0_f64;
    let mut cooldowns = Vec::new();
    for action in actions.iter().flatten() {
        distance = distance.max(action.range.unwrap_or(0.0)).min(1e6);
        cooldowns.push(action.cooldown.unwrap_or(1.0));
    }
    notes.push(Problem::new(SheetCode::ProposedDistance).with("distance", distance));
    let mut rules = RulesInput { distance: Some(distance), overheal: Some(false), ..RulesInput::default() };
    if units.seconds || cooldowns.iter().any(|&cooldown| decimals(cooldown) > 0) {
        (rules.time_unit, rules.seconds_per_turn) = (Some(TimeUnit::Second), Some(tick(&cooldowns, notes)));
    }
    let arena = Arena { classes, actions, tick: rules.seconds_per_turn.unwrap_or(1.0) };
    if classes.iter().any(|class| class.armor.is_some()) {
        let (rule, note) = match units.percent_armor {
            true => (ArmorRule::Percent, Problem::new(SheetCode::ProposedPercentArmor)),
            false if arena.armor_swallows_blows() => {
                (ArmorRule::Diminishing, Problem::new(SheetCode::ProposedDiminishingArmor))
            }
            false => (ArmorRule::Flat, Problem::new(SheetCode::ProposedFlatArmor)),
        };
        rules.armor = Some(rule);
        notes.push(note);
    }
    let speeds = classes.iter().map(|class| class.speed.unwrap_or(5.0)).filter(|&speed| speed > 0.0);
    let walk = distance / speeds.fold(f64::INFINITY, f64::min);
    let needed = (walk + MARGIN * arena.slowest_fight(rules.armor.unwrap_or_default())) / arena.tick + 2.0;
    let step = if needed > 200.0 { 100.0 } else { 10.0 };
    let rows = if needed < MOST_ROWS { ((needed / step).ceil() * step).max(FEWEST_ROWS) } else { MOST_ROWS };
    let note = if needed < MOST_ROWS {
        Problem::new(SheetCode::ProposedRows)
    } else {
        Problem::new(SheetCode::ProposedMostRows)
    };
    notes.push(note.with("rows", rows));
    notes.push(Problem::new(SheetCode::ProposedNoOverheal));
    RulesInput { rows: Some(rows), ..rules }
}

/// The plain attack, then the abilities.
fn actions(class: &Class) -> Vec<Ability> {
    let Class { damage, strikes, cooldown, range, .. } = *class;
    let mut actions = vec![Ability {
        damage: Some(damage),
        dice: class.dice.clone(),
        strikes,
        cooldown,
        range,
        ..Ability::default()
    }];
    actions.extend(class.abilities().iter().take(16).cloned());
    actions
}

/// The longest tick that divides every cooldown.
fn tick(cooldowns: &[f64], notes: &mut Vec<Problem>) -> f64 {
    let mut divisor = 0;
    for cooldown in cooldowns {
        let mut other = (cooldown * 1000.0).round() as u32;
        while other > 0 {
            (divisor, other) = (other, divisor % other);
        }
    }
    let tick = f64::from(divisor.clamp(SHORTEST_TICK_MS, 3_600_000)) / 1000.0;
    let note = if divisor < SHORTEST_TICK_MS {
        Problem::new(SheetCode::ProposedShortestTick)
    } else {
        Problem::new(SheetCode::ProposedTick)
    };
    notes.push(note.with("seconds", tick));
    tick
}

/// Fights estimated from mean damage, which is all that choosing a length takes.
struct Arena<'a> {
    classes: &'a [Class],
    actions: Vec<Vec<Ability>>,
    tick: f64,
}

/// The mean blow before armour, and the armour that meets it.
fn blow(attacker: &Class, action: &Ability, target: &Class) -> (f64, f64) {
    let mut mean = Damage { damage: action.damage.unwrap_or(0.0), dice: action.dice.clone() }.mean();
    if let (true, Some(bonus), Some(tags)) = (mean != 0.0, &attacker.bonus, &target.tags) {
        mean += tags.iter().filter_map(|tag| bonus.get(tag)).sum::<f64>();
    }
    (mean, target.armor_against(action.damage_type.as_deref().unwrap_or(attacker.damage_type())))
}

fn accuracy(attacker: &Class, target: &Class) -> f64 {
    let aim = match (attacker.to_hit, target.ac) {
        (Some(to_hit), Some(ac)) => (21.0 + to_hit - ac).clamp(1.0, 19.0) / 20.0,
        _ => attacker.hit_chance.unwrap_or(100.0) / 100.0,
    };
    aim * (1.0 - target.dodge.unwrap_or(0.0) / 100.0)
}

impl Arena<'_> {
    /// Every attacker with every target. A class that is alone fights itself.
    fn pairs(&self) -> impl Iterator<Item = (usize, usize)> {
        let count = self.classes.len();
        (0..count * count).map(move |pair| (pair / count, pair % count)).filter(move |(a, b)| a != b || count == 1)
    }

    fn armor_swallows_blows(&self) -> bool {
        let mut blows = 0;
        let mut swallowed = 0;
        for (a, b) in self.pairs() {
            let (mean, armor) = blow(&self.classes[a], &self.actions[a][0], &self.classes[b]);
            blows += usize::from(mean > 0.0);
            swallowed += usize::from(mean > 0.0 && armor >= mean);
        }
        swallowed * 2 > blows
    }

    /// How often an action can be used, by its cooldown and by the mana that a fight of 30 units of time brings.
    fn frequency(&self, class: &Class, action: &Ability) -> f64 {
        let ready = 1.0 / action.cooldown.unwrap_or(1.0).max(self.tick);
        let mana = class.mana_regen.unwrap_or(0.0) + class.mana.unwrap_or(0.0) / 30.0;
        action.mana_cost.filter(|&cost| cost > 0.0).map_or(ready, |cost| ready.min(mana / cost))
    }

    /// How long `a` takes to kill `b`, unless it never does.
    fn time_to_kill(&self, a: usize, b: usize, rule: ArmorRule) -> Option<f64> {
        let attacker = &self.classes[a];
        let target = &self.classes[b];
        let mut pace = 0.0_f64;
        for action in &self.actions[a] {
            let (mean, armor) = blow(attacker, action, target);
            let dealt = match rule {
                ArmorRule::Flat => (mean - armor).max(mean.min(1.0)),
                ArmorRule::Percent => mean * (1.0 - armor / 100.0),
                ArmorRule::Diminishing => mean * 100.0 / (100.0 + armor).max(1.0),
            };
            pace = pace.max(dealt * action.strikes.unwrap_or(1.0) * self.frequency(attacker, action));
        }
        let cures = self.actions[b].iter().map(|action| action.heal.unwrap_or(0.0) * self.frequency(target, action));
        let net = pace * accuracy(attacker, target) - target.heal.unwrap_or(0.0) - cures.sum::<f64>();
        (net > 1e-9).then(|| target.hp / net + attacker.cooldown.unwrap_or(1.0))
    }

    fn slowest_fight(&self, rule: ArmorRule) -> f64 {
        let mut slowest = 0.0_f64;
        for (a, b) in self.pairs().filter(|(a, b)| a <= b) {
            let ends = [self.time_to_kill(a, b, rule), self.time_to_kill(b, a, rule)];
            slowest = slowest.max(ends.into_iter().flatten().reduce(f64::min).unwrap_or(0.0));
        }
        slowest
    }
}
