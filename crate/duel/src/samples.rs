//! What the tests of several modules share.

use duelab_input::{Path, Read, Value};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::{Project, ProjectInput};

pub const LITTLE_MMO: &str = include_str!("../../../www/engine/examples/little-mmo.json");
pub const ARENA: &str = include_str!("../../../www/engine/examples/arena.json");

pub fn project(json: &str) -> Project {
    Project::new(&ProjectInput::open(&Value::parse(json).unwrap()).unwrap()).unwrap()
}

pub fn read<T: Read>(json: serde_json::Value) -> T {
    T::from_value(&Value::parse(&json.to_string()).unwrap(), &Path::Root).unwrap()
}

pub fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() }
}
