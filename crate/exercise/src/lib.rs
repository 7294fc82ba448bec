//! Questions on the work of any lab, and their marking.
//!
//! An [`Exercise`] is a widget's data with a [`Question`]. The question either asks for an answer, such as the equilibria
//! or a number, or asks for a change to the data that brings some [`Measure`]s within bounds.

mod changes;
mod code;
mod data;
mod exercise;
mod game_answers;
mod marking;
mod measures;
mod typed;
mod variation;

pub use code::ExerciseCode;
pub use data::Data;
pub use exercise::{Condition, Exercise, Mark, Question, QuestionKind, Reply, Status, Widget};
pub use measures::{Measure, MeasureName};
