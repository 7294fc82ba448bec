use wasm_bindgen::prelude::wasm_bindgen;

use crate::json::{Answer, read, write};

#[wasm_bindgen(js_name = solveZeroSum)]
pub fn solve_zero_sum(json: &str) -> Answer {
    Ok(write(&duelab_strategy::solve_zero_sum(&read::<Vec<_>>(json, "matrix")?)?))
}

#[wasm_bindgen]
pub fn metagame(json: &str) -> Answer {
    Ok(write(&duelab_strategy::metagame(&read::<Vec<_>>(json, "matrix")?)?))
}
