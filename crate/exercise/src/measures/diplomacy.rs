//! The measures of a history that a reader is playing. Most are of one country toward another.

use duelab_diplomacy::{
    Action, Attitude, Campaign, Direction, Entry, MONTHS_PER_YEAR, RunOptions, Scenario, Verb, World,
};
use duelab_input::Problems;

use super::{Measure, MeasureName, unsuited};
use crate::data::Data;

const HOSTILE: [Attitude; 3] = [Attitude::Belligerent, Attitude::Domineering, Attitude::Antagonistic];

pub(super) fn read(data: &Data, measure: &Measure) -> Result<f64, Problems> {
    let month: f64 = data.read_part("month")?;
    let moves: Vec<Action> = data.read_part("moves")?;
    if measure.name == MeasureName::Moves {
        return Ok(moves.iter().filter(|action| action.month <= month).count() as f64);
    }
    let scenario = Scenario::open(data.part("scenario"))?;
    let countries = &scenario.input().countries;
    let from = measure.place(0, countries.len())?;
    let to = measure.place(1, countries.len())?;
    let years = Some((month / f64::from(MONTHS_PER_YEAR)).floor() + 1.0);
    let options = RunOptions { seed: data.read_part("seed")?, model: data.read_part("model")?, years, ai_acts: None };
    let mut world = World::new(&scenario, &Campaign { options, moves, player: data.read_part("player")? })?;
    if measure.name == MeasureName::WonOver {
        return Ok(is_won_over(&world.chronicle(|_| true)?, &countries[from].name, &countries[to].name, month).into());
    }
    if measure.name == MeasureName::TurnChance {
        // The chance that the first changes its desire, if the second goes bankrupt at the start.
        let offers = world.offers(to, from).into_iter().filter(|offer| offer.action.action == Verb::Bankrupt);
        let prospects =
            offers.flat_map(|offer| offer.prospects).filter(|prospect| prospect.from == countries[from].name);
        return Ok(prospects.take(1).flat_map(|prospect| prospect.turns).map(|turn| turn.chance).sum());
    }
    world.advance_to(month as u32);
    let explanation = world.explain_attitude(from, to);
    match measure.name {
        MeasureName::Regard => Ok(explanation.score),
        MeasureName::Hostile => Ok(HOSTILE.contains(&explanation.attitudes[explanation.band]).into()),
        _ => Err(unsuited()),
    }
}

/// Whether a country has felt a friendly catalyst, from something that the player did to somebody else.
fn is_won_over(entries: &[Entry], country: &str, player: &str, month: f64) -> bool {
    entries.iter().any(|entry| {
        let Entry::Reaction(reaction) = entry else { return false };
        let Some(cause) = reaction.cause.as_ref().filter(|cause| cause.direction == Direction::Friendlier) else {
            return false;
        };
        let is_indirect = cause.action.country == player && cause.action.target.as_deref() != Some(country);
        reaction.from == country && f64::from(reaction.month) <= month && is_indirect
    })
}
