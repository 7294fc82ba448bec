//! How many rows the fights of a roster need under a formula.

use duelab_duel::{Class, Roster, RulesInput, TimeUnit};
use duelab_input::Problem;

use crate::propose::{largest, margin, pairs, rows, slowest_walk};

/// Each pair compiles the formula, so fewer are tried than for plain fights.
const MOST_PAIRS: usize = 200;
/// A blow that seldom lands makes fights far longer than their mean, so there is room for this many more.
const SPARE_LANDINGS: f64 = 3.0;

/// A pair that is not valid, or whose fight can't end, does not count.
pub(crate) fn rows_for_formula(classes: &[Class], rules: &RulesInput, notes: &mut Vec<Problem>) -> f64 {
    let seconds = rules.seconds_per_turn.or(RulesInput::FALLBACK.seconds_per_turn);
    let tick = seconds.filter(|_| rules.time_unit == Some(TimeUnit::Second)).unwrap_or(1.0);
    let length = |(a, b): (&Class, &Class)| {
        [time_to_kill(a, b, rules, tick), time_to_kill(b, a, rules, tick)].into_iter().flatten().reduce(f64::min)
    };
    let fight = largest(pairs(classes, MOST_PAIRS).into_iter().filter_map(length).collect(), classes);
    let walk = slowest_walk(classes, rules.distance.or(RulesInput::FALLBACK.distance).unwrap_or_default());
    rows((walk + margin(classes) * fight) / tick, classes, notes)
}

/// By the mean of the plain attack.
fn time_to_kill(striker: &Class, target: &Class, rules: &RulesInput, tick: f64) -> Option<f64> {
    let blow = Roster::duel(striker.clone(), target.clone(), rules).ok()?.blow_chances(None).ok()?;
    let chance_to_land: f64 = blow.outcomes.iter().filter(|hit| hit.damage > 0.0).map(|hit| hit.chance).sum();
    let blows_in_time = striker.strikes.unwrap_or(1.0) / striker.cooldown.unwrap_or(1.0).max(tick);
    let loss = blow.mean * blows_in_time - target.heal.unwrap_or(0.0);
    (loss > 0.0).then(|| target.hp / loss + SPARE_LANDINGS / (chance_to_land * blows_in_time))
}
