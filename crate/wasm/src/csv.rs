use wasm_bindgen::prelude::wasm_bindgen;

use crate::json::{Answer, read, write};

#[wasm_bindgen]
pub fn csv(rows: &str) -> Answer {
    Ok(write(&duelab_input::csv(read::<Vec<_>>(rows, "rows")?)))
}
