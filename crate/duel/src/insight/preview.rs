//! What the first class of a duel does to the second, blow by blow and level by level.

use duelab_input::{Problem, output};
use duelab_search::Meter;

use crate::combat::{Referee, Status, Striker, Volley};
use crate::side::{Pair, Side};
use crate::{Odds, Roster};

/// A chart of levels has at most this many points.
const MOST_POINTS: usize = 40;
/// What the odds at one level take, in about nanoseconds. It is a guess, which only decides when the work pauses.
const WORK_PER_LEVEL: f64 = 1e6;

output! {
    pub struct BlowChances {
        /// By rising damage.
        pub outcomes: Vec<DamageChance>,
        pub mean: f64,
    }
}

output! {
    pub struct DamageChance {
        pub damage: f64,
        pub chance: f64,
    }
}

output! {
    pub struct LevelOdds {
        pub level: f64,
        pub odds: Odds,
    }
}

impl Roster {
    /// One blow of an ability, or of the plain attack, at the start of the fight.
    pub fn blow_chances(&self, ability: Option<usize>) -> Result<BlowChances, Problem> {
        let duel = self.duel_of(Pair::FIRST);
        let plain_attack = duel.fighters.a.actions.len() - 1;
        let action = ability.unwrap_or(plain_attack).min(plain_attack);
        let striker = Striker { side: Side::A, action, hp: duel.fighters.map(|fighter| fighter.hp) };
        let mut volleys = Vec::new();
        Referee::new(duel)
            .strike(&Status::new(duel), striker, (Volley::default(), 1.0), &mut volleys)
            .map_err(|problem| self.problem_of(problem.into(), Pair::FIRST))?;
        volleys.sort_by_key(|(volley, _)| volley.dealt);
        let merged = |alike: &[(Volley, f64)]| DamageChance {
            damage: self.rules.points(alike[0].0.dealt as f64),
            chance: alike.iter().map(|(_, chance)| chance).sum(),
        };
        let outcomes: Vec<DamageChance> =
            volleys.chunk_by(|(left, _), (right, _)| left.dealt == right.dealt).map(merged).collect();
        Ok(BlowChances { mean: outcomes.iter().map(|outcome| outcome.damage * outcome.chance).sum(), outcomes })
    }

    /// The odds at levels spread evenly from 1 to `highest`.
    pub async fn odds_by_level(&self, highest: usize, meter: &Meter) -> Result<Vec<LevelOdds>, Problem> {
        let highest = highest.max(1);
        let mut points = Vec::new();
        for level in (1..highest).step_by(highest.div_ceil(MOST_POINTS)).chain([highest]).map(|level| level as f64) {
            self.script.curve_at(level)?;
            points.push(LevelOdds { level, odds: self.variant(self.classes.clone(), level, 0).odds()? });
            meter.work(WORK_PER_LEVEL).await;
        }
        Ok(points)
    }
}
