//! One fight, row by row, with its dice drawn from a seed.

use duelab_search::Random;

use crate::blow::Blow;
use crate::fighter::Fighter;
use crate::rules::{MILLION, Rules};
use crate::timeline::{Move, Timeline};
use crate::{Roster, Ties, output};

duelab_input::choice! {
    /// How a fight ended.
    pub enum FightOutcome { Timeout "timeout", AWins "a-wins", BWins "b-wins", DoubleKo "double-ko", }
}

output! {
    pub struct Fight {
        pub rows: Vec<FightRow>,
        /// The number of rows with both alive.
        pub duration: usize,
        /// Both fighters' health on the last row.
        pub remaining_hp: f64,
        pub score: f64,
        pub outcome: FightOutcome,
    }
}

output! {
    pub struct FightRow {
        pub distance: f64,
        pub a: FighterRow,
        pub b: FighterRow,
    }
}

output! {
    /// A fighter on a row, and what it does before the next one.
    pub struct FighterRow {
        pub hp: f64,
        /// How far it stands from where the first fighter starts.
        pub position: f64,
        /// What it deals.
        pub damage: f64,
        pub attacks: bool,
        pub heal: f64,
        /// How far it walks; negative when it steps back.
        pub advance: f64,
        /// How many of its blows land, and how many of those are critical.
        pub hits: u32,
        pub crits: u32,
        /// The ability that it uses, by position in its list.
        #[serde(skip_serializing_if = "Option::is_none")]
        pub ability: Option<usize>,
    }
}

/// What a move deals, in units, and its row.
fn play(chosen: Move, [fighter, target]: [&Fighter; 2], rules: &Rules, random: &mut Random) -> (i64, FighterRow) {
    let mut row = FighterRow {
        heal: chosen.heal as f64 / rules.scale,
        advance: chosen.advance as f64 / MILLION as f64,
        ability: chosen.action.filter(|index| index + 1 < fighter.actions.len()),
        ..FighterRow::default()
    };
    let Some(action) = chosen.action.map(|index| &fighter.actions[index]) else { return (0, row) };
    row.attacks = row.ability.is_none() || action.strikes_a_blow();
    let blow = Blow::new(action, fighter, target, rules);
    let mut dealt = 0;
    for _ in 0..action.strikes {
        if random.chance(blow.accuracy) {
            let roll = action
                .dice
                .map_or(0, |dice| (0..dice.count).map(|_| 1 + random.below(dice.sides as usize) as u32).sum());
            let crit = random.chance(blow.crit_chance);
            dealt += blow.damage(roll, crit);
            (row.hits, row.crits) = (row.hits + 1, row.crits + u32::from(crit));
        }
    }
    row.damage = dealt as f64 / rules.scale;
    (dealt, row)
}

impl Roster {
    /// A fight of the first class against the second.
    pub fn fight(&self, seed: u64) -> Fight {
        let [a, b] = self.pair([0, 1]);
        let rules = &self.rules;
        let mut timeline = Timeline::new([a, b], rules);
        let mut random = Random::new(seed);
        let healed = |fighter: &Fighter, hp: i64| hp.max(0).min(if rules.overheal { i64::MAX } else { fighter.hp });
        let mut hp = [a.hp, b.hp];
        let mut rows = Vec::new();
        loop {
            let mut row = FightRow { distance: timeline.distance as f64 / MILLION as f64, ..FightRow::default() };
            let before = hp;
            let is_last = hp.contains(&0) || timeline.turn == rules.turns;
            if !is_last {
                let moves = timeline.play([a, b], rules);
                let (by_a, by_b);
                (by_a, row.a) = play(moves[0], [a, b], rules, &mut random);
                (by_b, row.b) = play(moves[1], [b, a], rules, &mut random);
                hp[1] = healed(b, hp[1] + moves[1].heal - by_a);
                let is_spared = rules.ties == Ties::First && hp[1] == 0;
                hp[0] = healed(a, hp[0] + moves[0].heal - if is_spared { 0 } else { by_b });
                if is_spared {
                    row.b = FighterRow { heal: row.b.heal, advance: row.b.advance, ..FighterRow::default() };
                }
            }
            [row.a.hp, row.b.hp] = before.map(|hp| hp as f64 / rules.scale);
            if let Some(last) = rows.last() {
                let FightRow { distance, a, b } = last;
                let walked = a.advance + b.advance;
                row.a.position =
                    a.position + a.advance * if walked == 0.0 { 1.0 } else { (distance - row.distance) / walked };
            }
            row.b.position = row.a.position + row.distance;
            rows.push(row);
            if is_last {
                let duration = rows.len() - usize::from(hp.contains(&0));
                let remaining_hp = (hp[0] + hp[1]) as f64 / rules.scale;
                let outcome = match hp {
                    [0, 0] => FightOutcome::DoubleKo,
                    [_, 0] => FightOutcome::AWins,
                    [0, _] => FightOutcome::BWins,
                    _ => FightOutcome::Timeout,
                };
                return Fight { outcome, rows, duration, remaining_hp, score: duration as f64 / (1.0 + remaining_hp) };
            }
        }
    }
}
