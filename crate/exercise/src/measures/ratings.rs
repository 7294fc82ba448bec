//! The measures of one game under Elo, and of a season.

use std::rc::Rc;

use duelab_input::{Path, Problems, Read, Value};
use duelab_rating::{EloGame, ReadLogOptions, Standings, elo, read_log};
use duelab_search::Meter;

use super::{Measure, MeasureName, unsuited};
use crate::data::Data;

/// All are of A, who scores `value`, or else wins.
pub(super) fn read_elo(data: &Data, measure: &Measure) -> Result<f64, Problems> {
    let Value::Map(mut fields) = data.0.clone() else { return Err(unsuited()) };
    fields.insert("score", Value::Number(measure.value.unwrap_or(1.0)));
    let game = EloGame::from_value(&Value::Map(fields), &Path::Root)?;
    let update = elo(&game)?;
    match measure.name {
        MeasureName::Expected => Ok(100.0 * update.expected),
        MeasureName::NewRating => Ok(update.a),
        MeasureName::Gain => Ok(update.a - game.a),
        MeasureName::Gap => Ok(game.b - game.a),
        _ => Err(unsuited()),
    }
}

/// The data has the text of a `log`, beside its `options`.
pub(super) async fn read_log_loss(data: &Data, meter: &Meter) -> Result<f64, Problems> {
    let log = read_log(&data.read_part::<String>("log")?, &ReadLogOptions::default(), &|_| {}, meter).await?;
    let standings = Standings::new(Rc::new(log), &data.read_part("options")?, &|_| {}, meter).await?;
    Ok(standings.summary().forecast.ok_or_else(unsuited)?.log_loss)
}
