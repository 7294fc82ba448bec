use duelab_formula::{Formula, NoNames};
use duelab_input::Problem;
use duelab_search::Random;
use js_sys::Float64Array;
use serde_wasm_bindgen::preserve;

use super::CommonModule;
use crate::boundary::{Answer, Module, Offer, Seed, request, response};

/// The dice calculator.
pub struct DiceModule;

impl Module for DiceModule {
    fn offer(offer: &mut impl Offer) {
        CommonModule::offer(offer);
        offer.call("distribution", distribution);
        offer.call("roll", roll);
    }
}

response! {
    struct PackedOdds {
        /// The values, rising, then their chances. An object for each would cost more than working them out.
        #[serde(with = "preserve")]
        #[cfg_attr(feature = "types", ts(type = "Float64Array"))]
        outcomes: Float64Array,
        mean: f64,
        deviation: f64,
        notes: Vec<Problem>,
    }
}

fn distribution(text: String) -> Answer<PackedOdds> {
    let locate = |problem| on_its_line(problem, &text);
    let formula = Formula::compile(&text, &mut NoNames).map_err(locate)?;
    let distribution = formula.distribution(&NoNames).map_err(locate)?;
    let values = distribution.outcomes.iter().map(|outcome| outcome.value);
    let chances = distribution.outcomes.iter().map(|outcome| outcome.chance);
    let outcomes: Vec<f64> = values.chain(chances).collect();
    Ok(PackedOdds {
        outcomes: outcomes.as_slice().into(),
        mean: distribution.mean(),
        deviation: distribution.deviation(),
        notes: formula.notes().iter().cloned().map(locate).collect(),
    })
}

request! {
    struct RollRequest { text: String, seed: Seed }
}

fn roll(RollRequest { text, seed: Seed(seed) }: RollRequest) -> Answer<f64> {
    let locate = |problem| on_its_line(problem, &text);
    let formula = Formula::compile(&text, &mut NoNames).map_err(locate)?;
    Ok(formula.roll(&NoNames, &mut Random::new(seed)).map_err(locate)?)
}

/// A formula counts columns from the start of its text, which may have several lines.
fn on_its_line(problem: Problem, text: &str) -> Problem {
    let before: String = text.chars().take(problem.column.map_or(0, |column| column - 1)).collect();
    let line = 1 + before.matches('\n').count();
    let column = 1 + before.chars().rev().take_while(|&character| character != '\n').count();
    problem.in_cell(line, column)
}
