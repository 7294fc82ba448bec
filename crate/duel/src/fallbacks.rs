//! What stands for a rule or a stat that a project leaves out.

use duelab_input::{Map, output};

use crate::{Field, MOST_BALANCED, RulesInput};

output! {
    pub struct Fallbacks {
        /// Every rule is given.
        pub rules: RulesInput,
        /// For the stats that have a fallback.
        #[cfg_attr(feature = "types", ts(as = "std::collections::BTreeMap<String, f64>"))]
        pub stats: Map<f64>,
        /// The most classes that a project may have.
        pub most_balanced: usize,
    }
}

impl Fallbacks {
    pub fn new() -> Self {
        let stats = Field::ALL.iter().filter_map(|field| Some((field.word().into(), field.fallback()?)));
        Self { rules: RulesInput::FALLBACK, stats: Map(stats.collect()), most_balanced: MOST_BALANCED }
    }
}
