//! How strong each class of a game is, net of the skill of those who play it.

mod bouts;
mod matchups;
mod model;

use duelab_input::{Problem, Problems, output};
use duelab_search::Meter;

use self::bouts::Bouts;
use self::matchups::{Cell, matchups};
use self::model::{ClassFit, Model};
use crate::RatingCode;
use crate::curves::logistic;
use crate::fit::{dot, mean};
use crate::game::DRAW;
use crate::log::Log;
use crate::options::RateOptions;
use crate::order::descending;
use crate::systems::elo::ELO_SCALE;

const MOST_CLASSES: usize = 300;
/// Below this share, the log can hardly tell a class from its players.
const LEAST_SHARE_THAT_SWITCH: f64 = 0.1;

output! {
    /// Win rates are in percent, and their errors are standard errors.
    pub struct RatedClass {
        pub name: String,
        /// In Elo points, around 0.
        pub rating: f64,
        pub deviation: f64,
        /// The mean against each other class, between players of equal skill.
        pub win_rate: f64,
        pub win_rate_error: f64,
        /// As counted, without the mirror matches.
        pub raw_win_rate: f64,
        pub raw_win_rate_error: f64,
        /// A mirror match counts once.
        pub games: usize,
    }
}

output! {
    pub struct ClassMatchup {
        /// Between players of equal skill.
        pub win_rate: f64,
        pub error: f64,
        #[serde(skip_serializing_if = "Option::is_none")]
        pub raw_win_rate: Option<f64>,
        pub games: u32,
    }
}

output! {
    pub struct ClassRatings {
        /// The best first.
        pub classes: Vec<RatedClass>,
        /// The class of each row against that of each column, in the same order.
        pub matrix: Vec<Vec<ClassMatchup>>,
        /// How many matches give both classes.
        pub matches: usize,
        pub notes: Vec<Problem>,
    }
}

fn slope_of_logistic(lead: f64) -> f64 {
    logistic(lead) * logistic(-lead)
}

impl ClassMatchup {
    fn of(cell: &Cell) -> Self {
        Self {
            win_rate: 100.0 * logistic(cell.lead),
            error: 100.0 * slope_of_logistic(cell.lead) * cell.variance.sqrt(),
            raw_win_rate: (cell.games > 0).then(|| 100.0 * cell.score / f64::from(cell.games)),
            games: cell.games,
        }
    }
}

impl RatedClass {
    /// A class is rated by its mean lead over all classes, so that countering a popular one does not make it strong.
    fn of(class: usize, row: &[Cell], bouts: &Bouts, fit: &ClassFit) -> Self {
        let others = (row.len() - 1) as f64;
        let leads: Vec<f64> = row.iter().map(|cell| cell.lead).collect();
        let win_rate = (leads.iter().map(|&lead| logistic(lead)).sum::<f64>() - DRAW) / others;
        // How the win rate moves with each strength.
        let mut slopes: Vec<f64> = leads.iter().map(|&lead| -slope_of_logistic(lead) / others).collect();
        slopes[class] -= slopes.iter().sum::<f64>();
        let moved: Vec<f64> = fit.covariances.iter().map(|covariances| dot(covariances, &slopes)).collect();

        let games: f64 = row.iter().map(|cell| f64::from(cell.games)).sum();
        let score: f64 = row.iter().map(|cell| cell.score).sum();
        // A win and a loss more keep the error of a few games from being 0.
        let smoothed = (score + 1.0) / (games + 2.0);
        let mirrors = bouts.all.iter().filter(|bout| bout.is_mirror() && bout.classes.a as usize == class).count();
        Self {
            name: bouts.class_names[class].clone(),
            rating: ELO_SCALE * mean(&leads),
            deviation: ELO_SCALE * fit.covariances[class][class].max(0.0).sqrt(),
            win_rate: 100.0 * win_rate,
            win_rate_error: 100.0 * dot(&slopes, &moved).max(0.0).sqrt(),
            raw_win_rate: 100.0 * if games > 0.0 { score / games } else { DRAW },
            raw_win_rate_error: 100.0 * (smoothed * (1.0 - smoothed) / (games + 2.0)).sqrt(),
            games: games as usize + mirrors,
        }
    }
}

/// Of the options, only the skill counts.
pub async fn rate_classes(log: &Log, options: &RateOptions, meter: &Meter) -> Result<ClassRatings, Problems> {
    let skill = options.skill_in(log)?;
    let bouts = Bouts::of(log, skill);
    if !(2..=MOST_CLASSES).contains(&bouts.classes) {
        return Err(Problem::new(RatingCode::ClassCount).with("found", bouts.classes).with("max", MOST_CLASSES).into());
    }
    let fit = Model::fit(&bouts, meter).await;
    let matrix = matchups(&bouts, &fit);
    let rated: Vec<RatedClass> =
        (0..bouts.classes).map(|own| RatedClass::of(own, &matrix[own], &bouts, &fit)).collect();
    let order = descending(&rated.iter().map(|class| class.rating).collect::<Vec<_>>());

    let without_classes = log.game_count(skill) - bouts.all.len();
    let notes = [
        (without_classes > 0).then(|| Problem::new(RatingCode::WithoutClasses).with("count", without_classes)),
        (bouts.share_that_switch() < LEAST_SHARE_THAT_SWITCH).then(|| Problem::new(RatingCode::FewSwitch)),
        (!fit.has_converged).then(|| Problem::new(RatingCode::NotConverged)),
    ];
    let row_of = |&row: &usize| order.iter().map(|&column| ClassMatchup::of(&matrix[row][column])).collect();
    Ok(ClassRatings {
        classes: order.iter().map(|&class| rated[class].clone()).collect(),
        matrix: order.iter().map(row_of).collect(),
        matches: bouts.all.len(),
        notes: notes.into_iter().flatten().collect(),
    })
}
