//! A formula that has been read and checked.

use duelab_input::Problem;
use duelab_search::Random;

use crate::arithmetic::snap;
use crate::code::Fallible;
use crate::distribution::Distribution;
use crate::roll::{OpenRoll, Roller};
use crate::scope::{Scope, Values};
use crate::term::Term;
use crate::{compile, exact};

/// Its problems have a column, which counts characters from the start of the text, and no line or path.
#[derive(Clone, Debug, PartialEq)]
pub struct Formula {
    pub(crate) definitions: Vec<Term>,
    pub(crate) result: Term,
    pub(crate) notes: Vec<Problem>,
}

impl Formula {
    pub fn compile(text: &str, scope: &mut dyn Scope) -> Result<Self, Problem> {
        compile::compile(text, scope).map_err(|problem| *problem)
    }

    /// What is allowed, but may not mean what its writer thinks.
    pub fn notes(&self) -> &[Problem] {
        &self.notes
    }

    pub fn is_random(&self) -> bool {
        self.result.is_random || self.definitions.iter().any(|definition| definition.is_random)
    }

    /// The value of a formula that is not random. It allocates nothing.
    pub fn value(&self, values: &dyn Values) -> Result<f64, Problem> {
        self.evaluate(&mut Roller::new(values, None)).map_err(|problem| *problem)
    }

    pub fn distribution(&self, values: &dyn Values) -> Result<Distribution, Problem> {
        exact::distribution(&self.definitions, &self.result, values).map_err(|problem| *problem)
    }

    /// Rolls each die, one by one.
    pub fn roll(&self, values: &dyn Values, random: &mut Random) -> Result<f64, Problem> {
        self.evaluate(&mut Roller::new(values, Some(random))).map_err(|problem| *problem)
    }

    /// Rolls as [`Self::roll`] does, and says what each die shows.
    pub fn roll_openly(&self, values: &dyn Values, random: &mut Random) -> Result<OpenRoll, Problem> {
        let mut roller = Roller::new(values, Some(random));
        roller.noted = Some(Vec::new());
        let value = self.evaluate(&mut roller).map_err(|problem| *problem)?;
        Ok(OpenRoll { value, dice: roller.noted.unwrap_or_default(), work: roller.meter.work })
    }

    fn evaluate(&self, roller: &mut Roller) -> Fallible<f64> {
        for (index, definition) in self.definitions.iter().enumerate() {
            roller.defined[index] = roller.value(definition)?;
        }
        roller.value(&self.result).map(snap)
    }
}
