//! What makes one history of a scenario differ from another: its options and the reader's moves.

use duelab_input::{Path, Problems, record};

use super::action::Schedule;
use super::checker::{Checker, Limits, YEARS};
use super::input::Action;
use super::names::{NameKind, Names};
use crate::vocabulary::{MONTHS_PER_YEAR, Model};

/// The whole numbers that JavaScript holds exactly.
const SEEDS: Limits = [-9_007_199_254_740_991.0, 9_007_199_254_740_991.0];
const DEFAULT_SEED: f64 = 1.0;
const DEFAULT_YEARS: f64 = 50.0;

record! {
    pub struct RunOptions {
        ;
        seed "seed": f64,
        /// 50 by default.
        years "years": f64,
        model "model": Model,
        /// With `false`, only the script happens.
        ai_acts "aiActs": bool,
    }
}

record! {
    /// A history in which the reader may play a country, whose AI then rests.
    pub struct Campaign { options "options": RunOptions, moves "moves": Vec<Action>; player "player": String, }
}

#[derive(Clone)]
pub struct CheckedCampaign {
    pub seed: u64,
    pub last_month: u32,
    pub model: Model,
    pub ai_acts: bool,
    pub player: Option<usize>,
    pub moves: Schedule,
}

impl CheckedCampaign {
    pub fn new(campaign: &Campaign, names: &Names) -> Result<Self, Problems> {
        let mut checker = Checker::new(names, Problems::default());
        let options = &campaign.options;
        let options_path = Path::Root.key("options");
        let seed = checker.whole_number(options.seed.unwrap_or(DEFAULT_SEED), SEEDS, &options_path.key("seed"));
        let years = options.years.unwrap_or(DEFAULT_YEARS);
        checker.number(years, YEARS, &options_path.key("years"));
        let player = campaign.player.as_ref();
        let player = player.map(|name| checker.reference(NameKind::Country, name, &Path::Root.key("player")));
        let moves = Schedule::check(&campaign.moves, &Path::Root.key("moves"), &mut checker);
        checker.problems.or(Self {
            // Going through `i64` gives each negative seed a history of its own.
            seed: seed as i64 as u64,
            last_month: (f64::from(MONTHS_PER_YEAR) * years).round() as u32,
            model: options.model.unwrap_or_default(),
            ai_acts: options.ai_acts.unwrap_or(true),
            player,
            moves,
        })
    }
}
