//! The build step between Rust and TypeScript.
//!
//! - `duelab-bindgen types FOLDER` writes the types of every module's calls, and of the data that they carry.
//! - `duelab-bindgen glue FOLDER NAME WASM` writes the JavaScript glue of one module.

mod glue;
mod types;

use std::error::Error;
use std::path::Path;

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    match arguments.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        ["types", folder] => Ok(types::write(Path::new(folder))?),
        ["glue", folder, name, wasm] => glue::write(Path::new(folder), name, Path::new(wasm)),
        _ => Err("usage: duelab-bindgen types FOLDER, or duelab-bindgen glue FOLDER NAME WASM".into()),
    }
}
