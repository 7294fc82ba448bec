//! Which system, and which K, would have foreseen a log best.

use std::ops::RangeInclusive;
use std::rc::Rc;

use duelab_input::{Problems, output};
use duelab_search::Meter;

use crate::forecast::Forecast;
use crate::log::Log;
use crate::options::RateOptions;
use crate::replay::Replay;
use crate::systems::System;
use crate::systems::elo::K;

const K_RANGE: RangeInclusive<f64> = 1.0..=200.0;
const FIRST_K: f64 = 64.0;
/// Each step is tried on both sides of the best K so far. The widest comes twice, so that the whole range is in reach.
const K_STEPS: [f64; 8] = [64.0, 64.0, 32.0, 16.0, 8.0, 4.0, 2.0, 1.0];

output! {
    pub struct SystemForecast {
        pub system: System,
        pub forecast: Forecast,
    }
}

async fn forecast(log: &Log, options: &RateOptions, meter: &Meter) -> Result<Option<Forecast>, Problems> {
    Ok(Replay::new(log, options)?.run(&|_| {}, meter).await)
}

/// The forecast of each system that rates game by game. Only Elo can use a home advantage, so none is given one.
pub async fn compare_systems(
    log: Rc<Log>,
    options: &RateOptions,
    meter: &Meter,
) -> Result<Vec<SystemForecast>, Problems> {
    let mut forecasts = Vec::new();
    for &system in System::ALL {
        let options = RateOptions { system: Some(system), home: None, ..options.clone() };
        if let Some(forecast) = forecast(&log, &options, meter).await? {
            forecasts.push(SystemForecast { system, forecast });
        }
    }
    Ok(forecasts)
}

async fn elo_log_loss(log: &Log, k: f64, options: &RateOptions, meter: &Meter) -> Result<f64, Problems> {
    let options = RateOptions { system: Some(System::Elo), k: Some(K::Fixed(k)), ..options.clone() };
    let forecast = forecast(log, &options, meter).await?;
    Ok(forecast.map_or(f64::INFINITY, |forecast| forecast.log_loss))
}

/// The whole K from 1 to 200 with which Elo has the least log-loss, by a search that narrows around the best.
pub async fn best_k(log: Rc<Log>, options: &RateOptions, meter: &Meter) -> Result<f64, Problems> {
    let mut best_k = FIRST_K;
    let mut least_loss = elo_log_loss(&log, best_k, options, meter).await?;
    for step in K_STEPS {
        for k in [best_k - step, best_k + step] {
            if !K_RANGE.contains(&k) {
                continue;
            }
            let loss = elo_log_loss(&log, k, options, meter).await?;
            if loss < least_loss {
                best_k = k;
                least_loss = loss;
            }
        }
    }
    Ok(best_k)
}
