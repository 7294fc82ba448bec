//! Many fighters against many.
//!
//! A [`clash::Clash`] plays a battle, with its chance from a [`fate::Fate`]. `method` chooses between sampling it, listing
//! all its states (`chain`), and the shortcuts for a duel (`single`) and for interchangeable armies (`attrition`).

mod armies;
mod arsenal;
mod attrition;
mod chain;
mod clash;
mod counts;
mod deed;
mod fate;
mod go;
mod health;
mod initiative;
mod input;
mod lineup;
mod lull;
mod march;
mod method;
mod ranks;
mod replay;
mod sampler;
mod single;
mod state;
mod tally;
#[cfg(test)]
mod tests;
mod text;

use duelab_input::{Path, Problem, Problems};
use duelab_search::Meter;

pub use armies::{Armies, ArmyMatchup, Price};
pub use counts::{CountCurve, CountQuestion};
pub use input::{BattleInput, Squad, Targeting, TargetingInput};
pub(crate) use lineup::{Battlefield, Lineup, WrittenLineup};
pub use method::BattleEffort;
pub use replay::BattleReplay;
pub use tally::BattleOdds;
pub(crate) use tally::Tally as BattleTally;
pub use text::read_side;

use crate::Roster;
use crate::side::Side;

/// Exact odds stop once a battle has no more than this chance of still going on.
const NEGLIGIBLE: f64 = 1e-12;

/// A checked battle.
pub struct Battle {
    roster: Roster,
    lineup: Lineup,
}

impl Battle {
    pub fn new(input: &BattleInput) -> Result<Self, Problems> {
        let roster = Roster::new(&input.classes, &input.rules.clone().unwrap_or_default())?;
        let written = WrittenLineup { sides: &input.sides, targeting: input.targeting, overkill: input.overkill };
        Ok(Self { lineup: Lineup::new(written, &roster, &Path::Root)?, roster })
    }

    fn field(&self) -> Result<Battlefield<'_>, Problem> {
        self.lineup.muster(&self.roster.fighters, &self.roster.rules)
    }

    /// How many fighters each squad of each side comes to.
    pub fn counts(&self) -> Vec<Vec<usize>> {
        Side::BOTH.map(|side| self.counts_of(side)).into()
    }

    fn counts_of(&self, side: Side) -> Vec<usize> {
        self.lineup.sides[side].iter().map(|company| company.count(&self.roster.fighters)).collect()
    }

    /// `show` gets the odds so far, while they are sampled.
    pub async fn odds(
        &self,
        effort: BattleEffort,
        show: impl Fn(BattleOdds),
        meter: &Meter,
    ) -> Result<BattleOdds, Problem> {
        let field = self.field()?;
        let odds = |tally: &BattleTally| tally.odds(&field, |class| &self.roster.classes[class].name);
        let tally = field.tally(effort, &|tally| show(odds(tally)), meter).await.map_err(|problem| *problem)?;
        Ok(odds(&tally))
    }
}
