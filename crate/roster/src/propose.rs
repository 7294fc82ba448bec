//! Rules that fit a roster, each with a note that says so.

use duelab_duel::{ArmorRule, Class, Field, MOST_ROWS, RulesInput, Stat, TimeUnit, decimals};
use duelab_input::Problem;

use crate::SheetCode;

const SHORTEST_TICK_MS: u32 = 50;
const LONGEST_TICK_MS: u32 = 3_600_000;
/// How many times the slowest mean fight the table lasts: bad luck and balancing both lengthen fights.
const MARGIN: f64 = 3.0;
/// The first row and the last, on which nobody acts.
const IDLE_ROWS: f64 = 2.0;
const FEWEST_ROWS: f64 = 20.0;
/// Rows are rounded up to tens, and past this many to hundreds.
const MANY_ROWS: f64 = 200.0;

/// What the units of a sheet say.
#[derive(Clone, Copy, Default)]
pub(crate) struct Units {
    pub seconds: bool,
    pub percent_armor: bool,
}

/// The classes may still be out of range: every result is within the limits of the rules all the same.
pub(crate) fn propose(classes: &[Class], units: Units, notes: &mut Vec<Problem>) -> RulesInput {
    let distance = distance(classes, notes);
    let seconds_per_turn = seconds_per_turn(classes, units, notes);
    let armor = armor_rule(classes, units, notes);
    let tick = seconds_per_turn.unwrap_or(1.0);
    let time = slowest_walk(classes, distance) + MARGIN * slowest_fight(classes, armor.unwrap_or_default(), tick);
    let rows = rows(time / tick, notes);
    notes.push(Problem::new(SheetCode::ProposedNoOverheal));
    RulesInput {
        rows: Some(rows),
        distance: Some(distance),
        overheal: Some(false),
        armor,
        time_unit: seconds_per_turn.map(|_| TimeUnit::Second),
        seconds_per_turn,
        ..RulesInput::default()
    }
}

/// A fight starts at the longest range.
fn distance(classes: &[Class], notes: &mut Vec<Problem>) -> f64 {
    let ranges = classes.iter().flat_map(Class::actions).filter_map(|action| action.range);
    let distance = ranges.fold(0.0, f64::max).min(Field::Range.limit().max);
    notes.push(Problem::new(SheetCode::ProposedDistance).with("distance", distance));
    distance
}

/// The longest tick that divides every cooldown, unless they are counted in turns.
fn seconds_per_turn(classes: &[Class], units: Units, notes: &mut Vec<Problem>) -> Option<f64> {
    let actions = classes.iter().flat_map(Class::actions);
    let cooldowns: Vec<f64> = actions.map(|action| action.cooldown.unwrap_or(1.0)).collect();
    if !units.seconds && cooldowns.iter().all(|&cooldown| decimals(cooldown) == 0) {
        return None;
    }
    let divisor_ms = cooldowns.iter().map(|cooldown| (cooldown * 1000.0).round() as u32).fold(0, gcd);
    let seconds = f64::from(divisor_ms.clamp(SHORTEST_TICK_MS, LONGEST_TICK_MS)) / 1000.0;
    let code = if divisor_ms < SHORTEST_TICK_MS { SheetCode::ProposedShortestTick } else { SheetCode::ProposedTick };
    notes.push(Problem::new(code).with("seconds", seconds));
    Some(seconds)
}

fn gcd(a: u32, b: u32) -> u32 {
    if b == 0 { a } else { gcd(b, a % b) }
}

fn armor_rule(classes: &[Class], units: Units, notes: &mut Vec<Problem>) -> Option<ArmorRule> {
    if classes.iter().all(|class| class.armor.is_none()) {
        return None;
    }
    let rule = if units.percent_armor {
        ArmorRule::Percent
    } else if flat_armor_stops_most_blows(classes) {
        ArmorRule::Diminishing
    } else {
        ArmorRule::Flat
    };
    notes.push(Problem::new(match rule {
        ArmorRule::Percent => SheetCode::ProposedPercentArmor,
        ArmorRule::Diminishing => SheetCode::ProposedDiminishingArmor,
        ArmorRule::Flat => SheetCode::ProposedFlatArmor,
    }));
    Some(rule)
}

fn rows(turns: f64, notes: &mut Vec<Problem>) -> f64 {
    let needed = turns + IDLE_ROWS;
    if needed < MOST_ROWS {
        let step = if needed > MANY_ROWS { 100.0 } else { 10.0 };
        let rows = ((needed / step).ceil() * step).max(FEWEST_ROWS);
        notes.push(Problem::new(SheetCode::ProposedRows).with("rows", rows));
        rows
    } else {
        notes.push(Problem::new(SheetCode::ProposedMostRows).with("rows", MOST_ROWS));
        MOST_ROWS
    }
}

/// Every two classes. A class that is alone fights itself.
fn pairs(classes: &[Class]) -> Vec<(&Class, &Class)> {
    if let [alone] = classes {
        return vec![(alone, alone)];
    }
    classes.iter().enumerate().flat_map(|(index, a)| classes[index + 1..].iter().map(move |b| (a, b))).collect()
}

fn flat_armor_stops_most_blows(classes: &[Class]) -> bool {
    let both_ways = |(a, b): (&Class, &Class)| [a.is_stopped_by_flat_armor(b), b.is_stopped_by_flat_armor(a)];
    let blows: Vec<bool> = pairs(classes).into_iter().flat_map(both_ways).flatten().collect();
    let stopped = blows.iter().filter(|&&is_stopped| is_stopped).count();
    2 * stopped > blows.len()
}

fn slowest_walk(classes: &[Class], distance: f64) -> f64 {
    let speeds = classes.iter().filter_map(|class| Stat::from(Field::Speed).value(class));
    distance / speeds.filter(|&speed| speed > 0.0).fold(f64::INFINITY, f64::min)
}

/// A fight that can't end does not count.
fn slowest_fight(classes: &[Class], rule: ArmorRule, tick: f64) -> f64 {
    let length = |(a, b): (&Class, &Class)| {
        let kills = [a.rough_time_to_kill(b, rule, tick), b.rough_time_to_kill(a, rule, tick)];
        kills.into_iter().flatten().reduce(f64::min)
    };
    pairs(classes).into_iter().filter_map(length).fold(0.0, f64::max)
}
