//! The measures of a game of Nim that is being played, and of a repeated game.

use duelab_input::{Path, Problems, Read, Value};
use duelab_strategy::repeated::Contest;
use duelab_strategy::{Graph, Nim};

use super::{Measure, MeasureName, unsuited};
use crate::data::Data;

pub(super) fn read_nim(data: &Data, measure: &Measure) -> Result<f64, Problems> {
    let places = |key| {
        Ok::<Vec<usize>, Problems>(
            data.read_part::<Option<Vec<f64>>>(key)?.iter().flatten().map(|&it| it as usize).collect(),
        )
    };
    let actions = places("actions")?;
    let positions = Graph::explore(&Nim::new(&data.read_part::<Vec<f64>>("heaps")?)?).walk(&actions, 0)?;
    let last = positions.last().ok_or_else(unsuited)?;
    match measure.name {
        MeasureName::Left => Ok(last.state.iter().map(|&heap| f64::from(heap)).sum()),
        // By a reader who started, and made every move of that seat.
        MeasureName::Won => {
            let has_kept_seat = places("replies")?.into_iter().eq((1..actions.len()).step_by(2));
            Ok(f64::from(has_kept_seat && last.mover.is_none() && last.value > 0.0))
        }
        _ => Err(unsuited()),
    }
}

pub(super) fn read_contest(data: &Data, measure: &Measure) -> Result<f64, Problems> {
    // The widget's strategies have names, which the engine has no use for.
    let mut unnamed = data.clone();
    for strategy in unnamed.all_at("strategies.*") {
        if let Value::Map(fields) = strategy {
            fields.0.retain(|(key, _)| key != "name" && key != "preset");
        }
    }
    let contest = Contest::from_value(&unnamed.0, &Path::Root)?.checked()?;
    let tournament = contest.tournament();
    match measure.name {
        // Of a strategy's mean over the best of the others.
        MeasureName::Lead => {
            let own = measure.place(0, tournament.means.len())?;
            let rival = tournament.order.iter().find(|&&other| other != own).ok_or_else(unsuited)?;
            Ok(tournament.means[own] - tournament.means[*rival])
        }
        // Of a strategy against another.
        MeasureName::Score => Ok(*measure.item(1, measure.item(0, &tournament.scores)?)?),
        // In the last generation.
        MeasureName::Cooperation => Ok(100.0 * contest.evolution(&tournament).cooperation.last().ok_or_else(unsuited)?),
        _ => Err(unsuited()),
    }
}
