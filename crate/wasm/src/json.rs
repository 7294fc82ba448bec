use duelab_input::{Path, Problem, Problems, Read, Value};
use serde::Serialize;
use wasm_bindgen::JsValue;

pub struct Failure(Problems);

pub type Answer<T = String> = Result<T, Failure>;

impl From<Problems> for Failure {
    fn from(problems: Problems) -> Self {
        Self(problems)
    }
}

impl From<Problem> for Failure {
    fn from(problem: Problem) -> Self {
        Self(problem.into())
    }
}

impl From<Failure> for JsValue {
    fn from(Failure(problems): Failure) -> Self {
        write(&problems).into()
    }
}

/// Reads the argument called `name`.
pub fn read<T: Read>(json: &str, name: &str) -> Answer<T> {
    Ok(T::from_value(&Value::parse(json)?, &Path::Root.key(name))?)
}

pub fn write(value: &impl Serialize) -> String {
    serde_json::to_string(value).unwrap_or_default()
}
