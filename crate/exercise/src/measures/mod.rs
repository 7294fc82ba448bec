//! What can be measured in the data of each widget.

mod cards;
mod diplomacy;
mod fights;
mod games;
mod play;
mod ratings;
mod rolls;

use duelab_input::{Problem, Problems, choice, record};
use duelab_search::Meter;

pub(crate) use self::rolls::dice_outcomes;
use crate::code::ExerciseCode;
use crate::data::Data;
use crate::exercise::Widget;
use crate::typed::Unit;

choice! {
    /// A chance is in percent, and a fact is 1 or 0. Each lab's file says what its measures take.
    pub enum MeasureName {
        Deviators "deviators", Dominated "dominated", PureCount "pureCount", Share "share",
        InductionPayoff "inductionPayoff", Ties "ties", Reaches "reaches", ActionChance "actionChance", Value "value",
        Gaps "gaps", Loss "loss", Rules "rules", Overruled "overruled", HouseEdge "houseEdge",
        Won "won", Left "left", Lead "lead", Score "score", Cooperation "cooperation",
        Objective "objective", Violations "violations", Unevenness "unevenness", WinRate "winRate", DoubleKo "doubleKo",
        Health "health", Damage "damage", IsLeastDamage "isLeastDamage", BattleWin "battleWin", AnyFalls "anyFalls",
        AtLeast "atLeast", Exactly "exactly", Mean "mean",
        Expected "expected", NewRating "newRating", Gain "gain", Gap "gap", LogLoss "logLoss",
        Moves "moves", Hostile "hostile", Regard "regard", WonOver "wonOver", TurnChance "turnChance",
    }
}

record! {
    #[cfg_attr(feature = "types", ts(rename = "ExerciseMeasure"))]
    pub struct Measure {
        name "name": MeasureName;
        /// What it is about, such as a player or two classes, counting from 0.
        at "at": Vec<f64>,
        /// A threshold or a score, where it needs one.
        value "value": f64,
    }
}

impl MeasureName {
    pub(crate) fn unit(self) -> Unit {
        match self {
            Self::WinRate | Self::BattleWin | Self::AnyFalls | Self::AtLeast | Self::Exactly | Self::Expected => {
                Unit::Chance
            }
            Self::NewRating => Unit::Rating,
            _ => Unit::Plain,
        }
    }
}

fn unsuited() -> Problems {
    Problem::new(ExerciseCode::Unsuited).into()
}

impl Measure {
    fn places(&self) -> Vec<usize> {
        self.at.iter().flatten().map(|&place| place as usize).collect()
    }

    /// The item of a list that its first or second place names.
    fn item<'a, T>(&self, rank: usize, items: &'a [T]) -> Result<&'a T, Problems> {
        self.places().get(rank).and_then(|&place| items.get(place)).ok_or_else(unsuited)
    }

    /// That place itself, among so many.
    fn place(&self, rank: usize, count: usize) -> Result<usize, Problems> {
        self.places().get(rank).copied().filter(|&place| place < count).ok_or_else(unsuited)
    }
}

pub(crate) struct Reading {
    pub value: f64,
    /// What says better than the value why it falls short.
    pub remark: Option<Problem>,
}

impl From<f64> for Reading {
    fn from(value: f64) -> Self {
        Self { value, remark: None }
    }
}

/// The data that is measured, beside that which the exercise starts from.
pub(crate) struct Subject<'a> {
    pub widget: Widget,
    pub data: &'a Data,
    pub start: &'a Data,
}

impl Subject<'_> {
    pub async fn read(&self, measure: &Measure, meter: &Meter) -> Result<Reading, Problems> {
        let data = self.data;
        let value = match self.widget {
            Widget::Matrix | Widget::Tree => return games::read(data.read_part("game")?, measure, meter).await,
            Widget::Blackjack => cards::read_blackjack(self, measure),
            Widget::Casino => cards::read_casino(data, measure, meter).await,
            Widget::Tictactoe => play::read_nim(data, measure),
            Widget::Repeated => play::read_contest(data, measure),
            Widget::Balance | Widget::Duel => fights::read_roster(data, measure, meter).await,
            Widget::Battle => fights::read_battle(data, measure, meter).await,
            Widget::Dice => rolls::read(data, measure),
            Widget::Elo => ratings::read_elo(data, measure),
            Widget::Ratings => ratings::read_log_loss(data, meter).await,
            Widget::Diplomacy => diplomacy::read(data, measure),
        };
        value.map(Reading::from)
    }
}
