//! The rating systems. To add one, write a file that implements [`RatingSystem`], declare it here and give it a line
//! in the list below. Replays, standings, forecasts and comparisons then have it.

pub(crate) mod bradley_terry;
pub(crate) mod elo;
pub(crate) mod glicko;
pub(crate) mod teams;
mod trueskill;
mod weng_lin;

use std::future::ready;
use std::pin::Pin;

use duelab_input::{Problem, choice};
use duelab_search::Meter;

use crate::game::{Game, Player, Record, Sides};
use crate::log::Log;
use crate::options::RateOptions;
use crate::pools::Pools;

/// Any rating that a caller gives, on any system's scale.
pub(crate) const RATING_RANGE: [f64; 2] = [-1e9, 1e9];

/// Declares [`System`], and ties each of its words to the type that implements it.
macro_rules! systems {
    ($($variant:ident $word:literal => $system:ty,)*) => {
        choice! {
            pub enum System { $($variant $word,)* }
        }

        impl System {
            pub(crate) fn start(self, log: &Log, options: &RateOptions) -> Result<Box<dyn RatingSystem>, Problem> {
                match self {
                    $(Self::$variant => Ok(Box::new(<$system>::start(log, options)?)),)*
                }
            }
        }
    };
}

// The first is the default.
systems! {
    Elo "elo" => elo::Elo,
    Glicko2 "glicko2" => glicko::Glicko2,
    Trueskill "trueskill" => teams::TeamSystem<trueskill::TrueSkill>,
    WengLin "weng-lin" => teams::TeamSystem<weng_lin::WengLin>,
    BradleyTerry "bradley-terry" => bradley_terry::BradleyTerry,
}

/// What a system knows of every player of one log. It is shown each game in turn, and then all of them together.
pub(crate) trait RatingSystem {
    /// Everyone starts as a newcomer. A system may refuse options that the log can't support.
    fn start(log: &Log, options: &RateOptions) -> Result<Self, Problem>
    where
        Self: Sized;

    fn rating(&self, player: Player) -> Rating;

    /// What side `a` is expected to score, on neutral ground.
    fn expected(&self, sides: Sides) -> f64;

    /// A system that needs all games at once is not shown them one by one, and predicts none.
    fn is_game_by_game(&self) -> bool {
        true
    }

    /// Moves on to the time of the next game, without looking at its result.
    fn arrive_at(&mut self, _game: &Game) {}

    /// What side `a` is expected to score against another side of the next game.
    fn predicted(&self, _game: &Game, sides: Sides) -> f64 {
        self.expected(sides)
    }

    /// Learns from the next game.
    fn play(&mut self, game: &Game);

    /// Does whatever has to wait for the last game, and gives what the reader should know of the ratings.
    fn finish<'a>(&'a mut self, _season: Season<'a, '_>, _meter: &'a Meter) -> Finishing<'a> {
        finished(Vec::new())
    }
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Rating {
    pub value: f64,
    /// Not every system knows how unsure it is.
    pub deviation: Option<f64>,
}

/// All the games that count, with what is known of them whatever the system.
pub(crate) struct Season<'a, 'log> {
    pub games: &'a mut dyn Iterator<Item = Game<'log>>,
    pub records: &'a [Record],
    pub pools: &'a Pools,
}

/// The games would give this player an infinite rating.
#[derive(Debug)]
pub(crate) struct NoFiniteRating(pub Player);

/// The future of [`RatingSystem::finish`]. It is boxed, since a trait object can have no `async fn`.
pub(crate) type Finishing<'a> = Pin<Box<dyn Future<Output = Result<Vec<Problem>, NoFiniteRating>> + 'a>>;

fn finished(notes: Vec<Problem>) -> Finishing<'static> {
    Box::pin(ready(Ok(notes)))
}

/// The mean of something over the players of a side.
#[inline]
fn mean_over(side: &[Player], value: impl Fn(usize) -> f64) -> f64 {
    side.iter().map(|&player| value(player as usize)).sum::<f64>() / side.len() as f64
}
