use duelab_duel::Bounds;
use duelab_input::{InputCode, Map, Path, Problem, Problems};
use duelab_search::Space;
use wasm_bindgen::prelude::wasm_bindgen;

use crate::json::{Answer, read};

const MOST_VARIABLES: usize = 1000;

/// Points are lists of values, in the order of the variables.
#[wasm_bindgen]
pub struct Optimizer(duelab_search::Optimizer);

#[wasm_bindgen]
impl Optimizer {
    #[wasm_bindgen(constructor)]
    pub fn new(variables: &str, seed: f64, budget: f64) -> Answer<Self> {
        let (variables, path) = (read::<Map<Bounds>>(variables, "variables")?, Path::Root.key("variables"));
        let count = || Problem::new(InputCode::VariableCount).with("max", MOST_VARIABLES).at(&path);
        let mut problems = Problems::default();
        let grids = variables.iter().map(|(name, bounds)| (bounds.grid(&path.key(name), &mut problems), 0)).collect();
        let space =
            Space::new(grids, Vec::new()).ok().filter(|space| (1..=MOST_VARIABLES).contains(&space.grids.len()));
        Ok(Self(duelab_search::Optimizer::new(
            problems.or(space)?.ok_or_else(count)?,
            seed as i64 as u64,
            budget as u64,
        )))
    }

    pub fn ask(&mut self) -> Option<Vec<f64>> {
        self.0.ask()
    }

    pub fn tell(&mut self, loss: f64) {
        self.0.tell(loss);
    }

    /// The best point, followed by its loss.
    pub fn best(&self) -> Option<Vec<f64>> {
        self.0.best().map(|(point, loss)| [point, vec![loss]].concat())
    }
}
