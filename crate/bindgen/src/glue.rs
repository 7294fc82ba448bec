use std::error::Error;
use std::fs;
use std::path::Path;

use wasm_bindgen_cli_support::Bindgen;

/// `serde-wasm-bindgen` fills objects by assignment, which drops a key that a user has named `__proto__`.
const ASSIGNMENT: &str = "arg0[arg1] = arg2;";
const DEFINITION: &str = r#"if (arg1 !== "__proto__") arg0[arg1] = arg2;
else Object.defineProperty(arg0, arg1, { value: arg2, enumerable: true, writable: true, configurable: true });"#;

pub fn write(folder: &Path, name: &str, wasm: &Path) -> Result<(), Box<dyn Error>> {
    let mut bindgen = Bindgen::new();
    bindgen.input_path(wasm).out_name(name).web(true)?.typescript(true).omit_default_module_path(true);
    bindgen.reset_state_function(true).remove_name_section(true).remove_producers_section(true).generate(folder)?;

    let script = folder.join(format!("{name}.js"));
    let glue = fs::read_to_string(&script)?;
    if !glue.contains(ASSIGNMENT) {
        return Err(format!("the glue of {name} no longer sets fields by `{ASSIGNMENT}`").into());
    }
    Ok(fs::write(script, glue.replace(ASSIGNMENT, DEFINITION))?)
}
