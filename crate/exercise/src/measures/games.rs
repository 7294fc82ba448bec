//! The measures of tables and trees.

use std::cell::RefCell;

use duelab_input::{Problem, Problems};
use duelab_search::Meter;
use duelab_strategy::Game;
use duelab_strategy::equilibrium::{Finder, Found};

use super::{Measure, MeasureName, Reading, unsuited};
use crate::code::ExerciseCode;
use crate::game_answers::{all_equilibria, deviation_reason, strictly_dominated, sure_mixes, would_rather};

pub(super) async fn read(game: Game, measure: &Measure, meter: &Meter) -> Result<Reading, Problems> {
    let value = match measure.name {
        MeasureName::Deviators => return deviators(game, measure),
        MeasureName::Reaches => return reaches(game, measure),
        // Of a player and one of its strategies.
        MeasureName::Dominated => {
            f64::from(strictly_dominated(&game.into_table()?, meter).await.contains(&measure.places()))
        }
        MeasureName::PureCount => game.into_table()?.pure_equilibria().len() as f64,
        MeasureName::Share => share(game, measure, meter).await?,
        MeasureName::InductionPayoff => {
            measure.item(0, &game.into_tree()?.backward_induction()?.payoffs)?.approximate()
        }
        MeasureName::Ties => {
            game.into_tree()?.backward_induction()?.steps.iter().filter(|step| step.best.len() > 1).count() as f64
        }
        // A player's payoff in an equilibrium, which is the same in all those of a zero-sum game.
        MeasureName::Value => measure.item(0, &one_equilibrium(game, meter).await?.payoffs)?.value,
        // Of an information set, in the order in which they appear, and one of its actions.
        MeasureName::ActionChance => {
            let found = one_equilibrium(game, meter).await?;
            100.0 * measure.item(1, &measure.item(0, &found.sets)?.chances)?.value
        }
        _ => return Err(unsuited()),
    };
    Ok(value.into())
}

/// How many players would leave a profile.
fn deviators(game: Game, measure: &Measure) -> Result<Reading, Problems> {
    let table = game.into_table()?;
    let deviations = table.deviations(&sure_mixes(&table, &measure.places())?);
    Ok(Reading {
        value: deviations.len() as f64,
        remark: deviations.first().map(|&deviation| deviation_reason(&table, deviation)),
    })
}

/// Whether backward induction surely ends at a leaf, however ties are broken.
fn reaches(game: Game, measure: &Measure) -> Result<Reading, Problems> {
    let tree = game.into_tree()?;
    let leaf = measure.place(0, tree.game.nodes.len())?;
    let remark = match tree.last_turning(leaf)? {
        Some(turning) => Some(would_rather(&tree.game.players[turning.player], &turning.action)),
        None => tree
            .backward_induction()?
            .steps
            .iter()
            .any(|step| step.best.len() > 1)
            .then(|| Problem::new(ExerciseCode::RestsOnTie)),
    };
    Ok(Reading { value: remark.is_none().into(), remark })
}

/// The chance of a player's strategy, in a game that has one equilibrium.
async fn share(game: Game, measure: &Measure, meter: &Meter) -> Result<f64, Problems> {
    let [only] = &all_equilibria(&game.normal_form()?, meter).await?[..] else {
        return Err(Problem::new(ExerciseCode::SeveralEquilibria).into());
    };
    Ok(100.0 * measure.item(1, measure.item(0, &[&only.row, &only.col])?)?.approximate())
}

async fn one_equilibrium(game: Game, meter: &Meter) -> Result<Found, Problems> {
    let found = RefCell::default();
    Finder::new(game, None)?.find(&found, meter).await;
    Ok(found.take())
}
