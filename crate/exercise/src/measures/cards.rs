//! The measures of strategies for both kinds of blackjack.

use duelab_input::{Problem, Problems, lines};
use duelab_search::Meter;
use duelab_strategy::blackjack::{Language, Settings, Table};
use duelab_strategy::casino::{HouseRules, Solution};

use super::{Measure, MeasureName, Subject, unsuited};
use crate::code::ExerciseCode;
use crate::data::Data;

fn count_rules(text: &str) -> f64 {
    lines(text).filter(|(_, line)| line.trim_start().starts_with(|first| first != '#')).count() as f64
}

pub(super) fn read_blackjack(subject: &Subject, measure: &Measure) -> Result<f64, Problems> {
    let text: String = subject.data.read_part("strategy")?;
    let table = Table::new(&subject.data.read_part::<Settings>("settings")?)?;
    let check = table.check(&text)?;
    Ok(match measure.name {
        MeasureName::Rules => count_rules(&text),
        MeasureName::Gaps => check.gaps.len() as f64,
        // The situations that the exercise's own rules decide, and these decide otherwise.
        MeasureName::Overruled => {
            let before = table.check(&subject.start.read_part::<String>("strategy")?)?.actions;
            before.iter().zip(&check.actions).filter(|(before, now)| before.is_some() && before != now).count() as f64
        }
        // In games out of 100, half in each seat, against the optimal strategy.
        MeasureName::Loss if check.gaps.is_empty() => {
            let optimal = table.check(&table.optimum(Language::En).strategy)?;
            50.0 * (table.play(&optimal, &check).value - table.play(&check, &optimal).value)
        }
        MeasureName::Loss => return Err(Problem::new(ExerciseCode::HasGaps).into()),
        _ => return Err(unsuited()),
    })
}

pub(super) async fn read_casino(data: &Data, measure: &Measure, meter: &Meter) -> Result<f64, Problems> {
    let text: String = data.read_part("strategy")?;
    match measure.name {
        MeasureName::Rules => Ok(count_rules(&text)),
        MeasureName::HouseEdge => {
            let solution = Solution::kept(HouseRules::new(&data.read_part("rules")?)?, meter).await;
            Ok(-100.0 * solution.check(&text)?.value.ok_or_else(|| Problem::new(ExerciseCode::HasGaps))?)
        }
        _ => Err(unsuited()),
    }
}
