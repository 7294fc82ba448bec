//! Fights without chance, worked out without allocating.

use crate::blow::Blow;
use crate::fighter::Fighter;
use crate::limit::MOST_ABILITIES;
use crate::rules::{MILLION, Rules};
use crate::timeline::Timeline;

/// A fighter's wounds do not depend on its health. It falls on a given turn if its health is within `low..=high`.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct Window {
    pub low: i64,
    pub high: i64,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct Windows {
    pub sides: [Window; 2],
    pub first_blow: Option<usize>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct Ending {
    pub rows: usize,
    pub first_blow: Option<usize>,
    /// The health on the last row, with each side seated first in turn where that matters.
    pub left: [f64; 2],
}

/// A fight in which nobody falls.
struct Sparring<'a> {
    pair: [&'a Fighter; 2],
    rules: &'a Rules,
    timeline: Timeline,
    damages: [[i64; MOST_ABILITIES + 1]; 2],
    /// Below zero with overheal.
    wounds: [i64; 2],
    /// The wounds, had the last turn's blows been spared.
    spared: [i64; 2],
    first_blow: Option<usize>,
}

fn damage(action: usize, [attacker, target]: [&Fighter; 2], rules: &Rules) -> i64 {
    Blow::new(&attacker.actions[action], attacker, target, rules).certain_damage()
}

impl<'a> Sparring<'a> {
    fn new(pair: [&'a Fighter; 2], rules: &'a Rules) -> Self {
        let mut damages = [[0; MOST_ABILITIES + 1]; 2];
        for (side, damages) in damages.iter_mut().enumerate() {
            (0..pair[side].actions.len())
                .for_each(|action| damages[action] = damage(action, [pair[side], pair[1 - side]], rules));
        }
        Self {
            pair,
            rules,
            timeline: Timeline::new(pair, rules),
            damages,
            wounds: [0; 2],
            spared: [0; 2],
            first_blow: None,
        }
    }

    fn play(&mut self) {
        let moves = self.timeline.play(self.pair, self.rules);
        let least = if self.rules.overheal { i64::MIN } else { 0 };
        for (side, other) in [(0, 1), (1, 0)] {
            let blow = moves[other].action.filter(|&action| self.pair[other].actions[action].strikes_a_blow());
            self.first_blow = self.first_blow.or(blow.map(|_| self.timeline.turn - 1));
            let healed = self.wounds[side] - moves[side].heal;
            self.spared[side] = healed.max(least);
            self.wounds[side] = healed.saturating_add(blow.map_or(0, |action| self.damages[other][action])).max(least);
        }
    }
}

pub(super) fn ending(pair: [&Fighter; 2], rules: &Rules) -> Ending {
    let mut sparring = Sparring::new(pair, rules);
    let mut left = pair.map(|fighter| fighter.hp);
    while sparring.timeline.turn < rules.turns && !left.contains(&0) {
        sparring.play();
        left = [0, 1].map(|side| (pair[side].hp - sparring.wounds[side]).max(0));
    }
    let seated = |first: usize| {
        let is_spared = rules.ties == crate::Ties::First && left[1 - first] == 0;
        (if is_spared { pair[first].hp - sparring.spared[first] } else { left[0] + left[1] }) as f64
    };
    Ending {
        rows: sparring.timeline.turn + usize::from(!left.contains(&0)),
        first_blow: sparring.first_blow,
        left: [0, 1].map(seated),
    }
}

/// The health with which each side would fall on turn `aim`.
pub(super) fn windows(pair: [&Fighter; 2], rules: &Rules, aim: usize) -> Windows {
    let is_plain = |fighter: &&Fighter| matches!(&fighter.actions[..], [attack] if attack.cooldown == 1);
    if rules.tick == MILLION && pair.iter().all(is_plain) {
        plain_windows(pair, rules, aim)
    } else {
        played_windows(pair, rules, aim)
    }
}

pub(super) fn played_windows(pair: [&Fighter; 2], rules: &Rules, aim: usize) -> Windows {
    let mut sparring = Sparring::new(pair, rules);
    let mut worst = [0; 2];
    for _ in 0..aim {
        worst = [0, 1].map(|side| worst[side].max(sparring.wounds[side]));
        sparring.play();
    }
    Windows {
        sides: [0, 1].map(|side| Window { low: worst[side] + 1, high: sparring.wounds[side] }),
        first_blow: sparring.first_blow,
    }
}

/// Fighters that attack on every turn in range: both walk, then one does, then neither.
fn plain_windows(pair: [&Fighter; 2], rules: &Rules, aim: usize) -> Windows {
    let aim = aim as i64;
    let turns = |gap: i64, pace: i64| {
        if gap <= 0 {
            0
        } else if pace == 0 {
            aim
        } else {
            ((gap + pace - 1) / pace).min(aim)
        }
    };
    let (long, short) = if pair[0].range >= pair[1].range { (0, 1) } else { (1, 0) };
    let pace = pair[0].stride + pair[1].stride;
    let mut onsets = [turns(rules.distance - pair[long].range, pace); 2];
    onsets[short] =
        (onsets[long] + turns(rules.distance - onsets[long] * pace - pair[short].range, pair[short].stride)).min(aim);
    let window = |side: usize| {
        let onset = onsets[1 - side];
        let heal = pair[side].heal;
        let blow = damage(0, [pair[1 - side], pair[side]], rules).min(1 << 48);
        let wounds = |turn: i64| {
            let struck = (turn - onset).max(0);
            if rules.overheal { struck * blow - turn * heal } else { struck * (blow - heal).max(0) }
        };
        Window { low: wounds((aim - 1).max(0)).max(0) + 1, high: wounds(aim) }
    };
    let blows = (0..2).filter(|&side| onsets[side] < aim && pair[side].actions[0].strikes_a_blow());
    Windows { sides: [window(0), window(1)], first_blow: blows.map(|side| onsets[side] as usize).min() }
}
