//! Rules that fit a roster, each with a note that says so.

mod script;
mod tick;

use duelab_duel::{Armor, ArmorRule, Class, Field, MOST_ROWS, RulesInput, Stat, TimeUnit, decimals};
use duelab_input::{Problem, excerpt, fold};

pub(crate) use self::script::propose_script;
use self::tick::{USUAL_TICK, tick_for};
use crate::damage::Damage;
use crate::limits::LONG_ROSTER;
use crate::{SheetCode, words};

/// About how many pairs of classes the rules are fitted to.
const MOST_PAIRS: usize = 5000;
/// Its multiples spread evenly, so near and far neighbours meet whatever the order of the sheet.
const GOLDEN_RATIO: f64 = 1.618_033_988_749_895;
/// In a long roster, the rules leave aside this share of the ranges, the walks and the fights, which are its outliers.
const OUTLIERS: f64 = 0.02;
/// Beside a magic resistance, a mean armour of at least this, and of this share of the mean blow, is a MOBA's.
const LEAST_MOBA_ARMOR: f64 = 15.0;
const LEAST_MOBA_SHARE: f64 = 0.25;
/// How many times the slowest mean fight the table lasts: bad luck and balancing both lengthen fights.
const MARGIN: f64 = 3.0;
/// Among thousands of fights, the slow ones are far slower than most, and so need less.
const LONG_ROSTER_MARGIN: f64 = 1.5;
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
    let mut armor_notes = Vec::new();
    let armor = armor_rule(classes, units, &mut armor_notes);
    let walk = slowest_walk(classes, distance);
    let fight = |tick: f64| slowest_fight(classes, armor.unwrap_or_default(), tick);
    let seconds_per_turn = cooldowns_in_seconds(classes, units).map(|cooldowns| {
        let quickest = cooldowns.first().map_or(USUAL_TICK, |first| first.min(USUAL_TICK));
        notes.extend(zero_cooldown_note(classes));
        tick_for(&cooldowns, walk + fight(quickest), notes)
    });
    notes.append(&mut armor_notes);
    let tick = seconds_per_turn.unwrap_or(1.0);
    let rows = rows((walk + margin(classes) * fight(tick)) / tick, classes, notes);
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

pub(crate) fn margin(classes: &[Class]) -> f64 {
    if classes.len() >= LONG_ROSTER { LONG_ROSTER_MARGIN } else { MARGIN }
}

/// The largest of some figures about a roster. In a long one, a few outliers do not set the rules for all.
pub(crate) fn largest(mut figures: Vec<f64>, classes: &[Class]) -> f64 {
    let outliers = if classes.len() >= LONG_ROSTER { (OUTLIERS * figures.len() as f64).round() as usize } else { 0 };
    figures.sort_by(f64::total_cmp);
    figures.into_iter().nth_back(outliers).unwrap_or(0.0).max(0.0)
}

/// A fight starts at the longest range.
fn distance(classes: &[Class], notes: &mut Vec<Problem>) -> f64 {
    let longest_range = |class: &Class| class.actions().filter_map(|action| action.range).fold(0.0, f64::max);
    let ranges: Vec<f64> = classes.iter().map(longest_range).collect();
    let distance = largest(ranges.clone(), classes).min(Field::Range.limit().max);
    let has_outliers = ranges.iter().any(|&range| range > distance);
    let code = if has_outliers { SheetCode::ProposedUsualDistance } else { SheetCode::ProposedDistance };
    notes.push(Problem::new(code).with("distance", distance));
    distance
}

/// The distinct cooldowns above 0, in increasing order, unless they are counted in turns.
fn cooldowns_in_seconds(classes: &[Class], units: Units) -> Option<Vec<f64>> {
    let actions = classes.iter().flat_map(Class::actions);
    let mut cooldowns: Vec<f64> = actions.map(|action| action.cooldown.unwrap_or(1.0)).collect();
    cooldowns.retain(|&cooldown| cooldown > 0.0);
    cooldowns.sort_by(f64::total_cmp);
    cooldowns.dedup();
    (units.seconds || cooldowns.iter().any(|&cooldown| decimals(cooldown) > 0)).then_some(cooldowns)
}

/// A game may give no cooldown to a unit that strikes only once, such as a bomb.
fn zero_cooldown_note(classes: &[Class]) -> Option<Problem> {
    let class = classes.iter().find(|class| class.cooldown == Some(0.0) && Damage::of(class).mean() > 0.0)?;
    Some(Problem::new(SheetCode::ZeroCooldown).with("name", excerpt(&class.name).as_str()))
}

fn armor_rule(classes: &[Class], units: Units, notes: &mut Vec<Problem>) -> Option<ArmorRule> {
    if classes.iter().all(|class| class.armor.is_none()) {
        return None;
    }
    let (rule, code) = if units.percent_armor {
        (ArmorRule::Percent, SheetCode::ProposedPercentArmor)
    } else if flat_armor_stops_many_blows(classes) {
        (ArmorRule::Diminishing, SheetCode::ProposedDiminishingArmor)
    } else if has_moba_armor(classes) {
        (ArmorRule::Diminishing, SheetCode::ProposedMobaArmor)
    } else {
        (ArmorRule::Flat, SheetCode::ProposedFlatArmor)
    };
    notes.push(Problem::new(code));
    Some(rule)
}

fn has_moba_armor(classes: &[Class]) -> bool {
    let resists_magic = |class: &Class| match &class.armor {
        Some(Armor::ByType(armors)) => armors.iter().any(|(kind, _)| words::mentions(&fold(kind), words::MAGIC_DAMAGE)),
        _ => false,
    };
    let mean = |figure: fn(&Class) -> f64| classes.iter().map(figure).sum::<f64>() / classes.len() as f64;
    let armor = mean(|class| class.armor_against(class.damage_type()));
    let blow = mean(|class| Damage::of(class).mean());
    armor >= LEAST_MOBA_ARMOR.max(LEAST_MOBA_SHARE * blow) && classes.iter().any(resists_magic)
}

pub(crate) fn rows(turns: f64, classes: &[Class], notes: &mut Vec<Problem>) -> f64 {
    let needed = turns + IDLE_ROWS;
    if needed < MOST_ROWS {
        let step = if needed > MANY_ROWS { 100.0 } else { 10.0 };
        let rows = ((needed / step).ceil() * step).max(FEWEST_ROWS);
        let code = if classes.len() >= LONG_ROSTER { SheetCode::ProposedUsualRows } else { SheetCode::ProposedRows };
        notes.push(Problem::new(code).with("rows", rows));
        rows
    } else {
        notes.push(Problem::new(SheetCode::ProposedMostRows).with("rows", MOST_ROWS));
        MOST_ROWS
    }
}

/// Every two classes, or in a long roster each class with a few others, spread evenly along the list.
/// A class that is alone fights itself.
pub(crate) fn pairs(classes: &[Class], most: usize) -> Vec<(&Class, &Class)> {
    let count = classes.len();
    if let [alone] = classes {
        return vec![(alone, alone)];
    }
    if count * count <= 2 * most {
        let with_later = |(index, a)| classes[index + 1..].iter().map(move |b| (a, b));
        return classes.iter().enumerate().flat_map(with_later).collect();
    }
    let pair = |draw: usize| {
        let gap = 1 + ((draw as f64 * GOLDEN_RATIO).fract() * (count - 1) as f64) as usize;
        let first = draw * (count / most).max(1);
        (&classes[first % count], &classes[(first + gap) % count])
    };
    (0..most).map(pair).collect()
}

/// In a short roster, one class may be a wall by design. In a whole game, a third of the blows is too many.
fn flat_armor_stops_many_blows(classes: &[Class]) -> bool {
    let both_ways = |(a, b): (&Class, &Class)| [a.is_stopped_by_flat_armor(b), b.is_stopped_by_flat_armor(a)];
    let blows: Vec<bool> = pairs(classes, MOST_PAIRS).into_iter().flat_map(both_ways).flatten().collect();
    let stopped = blows.iter().filter(|&&is_stopped| is_stopped).count();
    let one_in = if classes.len() >= LONG_ROSTER { 3 } else { 2 };
    one_in * stopped > blows.len()
}

pub(crate) fn slowest_walk(classes: &[Class], distance: f64) -> f64 {
    let speeds = classes.iter().filter_map(|class| Stat::from(Field::Speed).value(class));
    largest(speeds.filter(|&speed| speed > 0.0).map(|speed| distance / speed).collect(), classes)
}

/// A fight that can't end does not count.
fn slowest_fight(classes: &[Class], rule: ArmorRule, tick: f64) -> f64 {
    let length = |(a, b): (&Class, &Class)| {
        let kills = [a.rough_time_to_kill(b, rule, tick), b.rough_time_to_kill(a, rule, tick)];
        kills.into_iter().flatten().reduce(f64::min)
    };
    largest(pairs(classes, MOST_PAIRS).into_iter().filter_map(length).collect(), classes)
}
