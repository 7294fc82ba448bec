//! One fight, row by row, with its dice drawn from a seed.

mod dice;
mod scripted;

use duelab_input::{Problem, choice, output};
use duelab_search::Random;

use crate::Roster;
use crate::combat::{Deed, Duel, State};
use crate::rules::from_millionths;
use crate::side::{Pair, Side};

choice! {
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
        /// Where the rules have an order of turns.
        #[serde(skip_serializing_if = "Option::is_none")]
        pub initiative: Option<Initiative>,
    }
}

output! {
    /// What each fighter rolled. A tie is settled by lot.
    pub struct Initiative {
        pub a: f64,
        pub b: f64,
        pub is_a_first: bool,
    }
}

output! {
    /// An effect that a fighter bears.
    pub struct BorneEffect {
        #[serde(skip_serializing_if = "Option::is_none")]
        pub name: Option<String>,
        /// How many more of the fighter's goes it lasts.
        pub turns: u32,
        /// What it can still absorb.
        pub shield: f64,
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
        /// Only in a fight with formulas or effects.
        #[serde(skip_serializing_if = "Option::is_none")]
        pub go: Option<GoDetail>,
    }
}

output! {
    pub struct GoDetail {
        /// On this row.
        pub effects: Vec<BorneEffect>,
        /// What its effects take from it.
        pub suffers: f64,
        pub is_stunned: bool,
        /// Whether the fight is over before its go.
        pub has_no_go: bool,
        /// What each of its blows comes to, before any shield.
        pub blows: Vec<f64>,
        /// What its formula rolled for those blows, in order. It is empty where the dice are too many to show.
        pub dice: Vec<ShownDice>,
    }
}

output! {
    /// The dice of one term of a formula.
    pub struct ShownDice {
        /// Such as `d20`.
        pub die: String,
        /// What each shows after its rerolls and explosions, whether it is kept or dropped.
        pub faces: Vec<f64>,
    }
}

impl Roster {
    /// A fight of the first class against the second.
    pub fn fight(&self, seed: u64) -> Result<Fight, Problem> {
        let duel = self.duel_of(Pair::FIRST);
        let rolls = Random::new(seed);
        if self.is_scripted() {
            return scripted::fight(duel, rolls, seed).map_err(|problem| self.problem_of(problem.into(), Pair::FIRST));
        }
        Ok(Fight::plain(duel, rolls))
    }
}

impl Fight {
    fn plain(duel: Duel, mut rolls: Random) -> Self {
        let mut state = duel.start();
        let mut rows = Vec::new();
        let outcome = loop {
            let mut row = FightRow::new(duel, &state, rows.last());
            if let Some(outcome) = duel.outcome(&state) {
                rows.push(row);
                break outcome;
            }
            let deeds = duel.step(&mut state, &mut rolls);
            row.a.record(deeds.a, duel, Side::A);
            row.b.record(deeds.b, duel, Side::B);
            rows.push(row);
        };
        Self::new(rows, outcome, duel.rules.points((state.hp.a + state.hp.b) as f64))
    }

    fn new(rows: Vec<FightRow>, outcome: FightOutcome, remaining_hp: f64) -> Self {
        let duration = if outcome == FightOutcome::Timeout { rows.len() } else { rows.len() - 1 };
        Self { rows, duration, remaining_hp, score: duration as f64 / (1.0 + remaining_hp), outcome, initiative: None }
    }
}

impl FightRow {
    /// A row on which nobody has acted yet.
    fn new(duel: Duel, state: &State, previous: Option<&Self>) -> Self {
        let distance = from_millionths(state.timeline.distance);
        let position = previous.map_or(0.0, |previous| previous.next_position(distance));
        let hp = state.hp.map(|hp| duel.rules.points(hp as f64));
        Self {
            distance,
            a: FighterRow { hp: hp.a, position, ..FighterRow::default() },
            b: FighterRow { hp: hp.b, position: position + distance, ..FighterRow::default() },
        }
    }

    /// Where the first fighter stands on the next row. Fighters that meet, or reach the edge, share what ground there was.
    fn next_position(&self, next_distance: f64) -> f64 {
        let wanted = self.a.advance + self.b.advance;
        let share = if wanted == 0.0 { 1.0 } else { (self.distance - next_distance) / wanted };
        self.a.position + self.a.advance * share
    }
}

impl FighterRow {
    fn record(&mut self, deed: Deed, duel: Duel, side: Side) {
        self.damage = duel.rules.points(deed.damage as f64);
        self.heal = duel.rules.points(deed.chosen.heal as f64);
        self.advance = from_millionths(deed.chosen.advance);
        self.hits = deed.hits;
        self.crits = deed.crits;
        if let Some(index) = deed.chosen.action {
            let actions = &duel.fighters[side].actions;
            let is_plain_attack = index + 1 == actions.len();
            self.ability = (!is_plain_attack).then_some(index);
            self.attacks = is_plain_attack || actions[index].strikes_a_blow();
        }
    }
}
