//! The measures of one of the expressions of the dice calculator.

use duelab_formula::{Formula, NoNames, Outcome};
use duelab_input::Problems;

use super::{Measure, MeasureName, unsuited};
use crate::data::Data;

/// By rising value.
pub(crate) fn dice_outcomes(data: &Data, measure: &Measure) -> Result<Vec<Outcome>, Problems> {
    let expressions: Vec<String> = data.read_part("expressions")?;
    Ok(Formula::compile(measure.item(0, &expressions)?, &mut NoNames)?.distribution(&NoNames)?.outcomes)
}

pub(super) fn read(data: &Data, measure: &Measure) -> Result<f64, Problems> {
    let outcomes = dice_outcomes(data, measure)?;
    let mean_of =
        |worth: &dyn Fn(f64) -> f64| outcomes.iter().map(|outcome| outcome.chance * worth(outcome.value)).sum::<f64>();
    match (measure.name, measure.value) {
        (MeasureName::Mean, _) => Ok(mean_of(&|value| value)),
        (MeasureName::AtLeast, Some(least)) => Ok(100.0 * mean_of(&|value| f64::from(value >= least))),
        (MeasureName::Exactly, Some(wanted)) => Ok(100.0 * mean_of(&|value| f64::from(value == wanted))),
        _ => Err(unsuited()),
    }
}
