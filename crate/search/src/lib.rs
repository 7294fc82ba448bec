//! Optimisers over whole steps. They know variables, groups of variables and margins, and nothing of what these mean.
//!
//! Each search is an `async fn` that pays a [`Meter`] for its work. A [`Task`] runs it in slices, so the caller can show
//! progress or stop at any time, and the result depends on the seed and the evaluation budget alone.
//! [`Islands`] cuts a search into parts for several cores, and keeps that promise.
//!
//! ```
//! use duelab_search::{Grid, Optimizer, Space};
//!
//! let space = Space::new(vec![(Grid::new(0.0, 50.0, 0.5), 0)], Vec::new()).expect("no margins to contradict");
//! let mut optimizer = Optimizer::new(space, 1, 500);
//! while let Some(point) = optimizer.ask() {
//!     optimizer.tell((point[0] - 12.4).abs());
//! }
//! assert_eq!(optimizer.best().map(|(point, _)| point), Some(vec![12.5]));
//! ```

mod anneal;
mod band;
mod best;
mod black_box;
mod change_budget;
mod combination;
mod contenders;
mod cover;
mod evolution;
mod fit;
mod frugal;
mod grid;
mod islands;
mod line_search;
mod linear;
mod mend;
mod moves;
mod order;
mod random;
mod recombine;
mod shrink;
mod space;
mod sparse;
mod stages;
mod surrogate;
mod task;
mod wander;

pub use anneal::{Annealer, Landscape, Schedule};
pub use band::{Band, Owners};
pub use best::{Best, Improvement, Merit, Rank};
pub use black_box::Optimizer;
pub use change_budget::{ChangeBudget, ChangeCost};
pub use fit::{Fit, Model, Trial};
pub use grid::Grid;
pub use islands::{IslandOrder, IslandPlan, IslandReport, IslandState, Islands, Merged};
pub use random::Random;
pub use space::{Margin, Space};
pub use stages::Stage;
pub use task::{Meter, Progress, Task};
