use duelab_roster::{ReadOptions, Sheet};
use wasm_bindgen::prelude::wasm_bindgen;

use crate::json::{Answer, read, write};

/// Text goes out as JSON too, since the glue would drop a byte-order mark at the start of a bare string.
#[wasm_bindgen]
pub fn decode(bytes: &[u8]) -> Answer {
    Ok(write(&duelab_input::decode(bytes)?))
}

#[wasm_bindgen(js_name = readRoster)]
pub fn read_roster(text: &str, options: &str) -> Answer {
    Ok(write(&duelab_roster::read_roster(text, &read::<ReadOptions>(options, "options")?)?))
}

#[wasm_bindgen(js_name = readColumns)]
pub fn read_columns(text: &str, options: &str) -> Answer {
    Ok(write(&duelab_roster::read_columns(text, &read::<ReadOptions>(options, "options")?)?))
}

#[wasm_bindgen(js_name = writeRoster)]
pub fn write_roster(classes: &str, sheet: &str) -> Answer {
    Ok(write(&duelab_roster::write_roster(
        &read::<Vec<_>>(classes, "classes")?,
        read::<Option<Sheet>>(sheet, "sheet")?.as_ref(),
    )?))
}

#[wasm_bindgen(js_name = readDamage)]
pub fn read_damage(cell: &str) -> Answer {
    Ok(write(&duelab_roster::read_damage(cell)?))
}

#[wasm_bindgen]
pub fn meanings() -> String {
    write(&duelab_roster::MEANINGS)
}
