//! Fights between classes, their exact odds, and a solver that balances them.
//!
//! ```
//! use duelab_duel::{Class, Roster, Rules};
//!
//! let warrior = Class { name: "Warrior".into(), hp: 50.0, damage: 10.0, range: Some(40.0), ..Class::default() };
//! let duel = Roster::duel(warrior.clone(), warrior, &Rules::default())?;
//! assert_eq!(duel.fight(0).score, 11.0);
//! assert_eq!(duel.odds()?.double_ko, 1.0);
//! # Ok::<(), duelab_input::Problems>(())
//! ```

mod balance;
mod blow;
mod class;
mod code;
mod constraint;
mod dice;
mod evaluate;
mod fight;
mod fighter;
mod insight;
mod limit;
mod odds;
mod outlook;
mod pass;
mod plan;
mod project;
mod proposal;
mod roster;
mod rules;
mod score;
mod simd;
mod stat;
mod targets;
mod timeline;

use duelab_input::output;

pub use balance::{Advice, Balance, Change, Freedom, Report, Status};
pub use class::{Ability, Armor, Class};
pub use code::DuelCode;
pub use constraint::Violation;
pub use dice::Dice;
pub use evaluate::{Evaluation, Matchup, Memo};
pub use fight::{Fight, FightRow, FighterRow};
pub use insight::{Breakpoint, Crack, Effect, Fragility, SweepPoint};
pub use limit::{Limit, MOST_CLASSES, MOST_ROWS, decimals};
pub use odds::Odds;
pub use outlook::Outlook;
pub use plan::Plan;
pub use project::{Bounds, Cell, Goal, GoalKind, Interval, Lead, PairGoal, Project};
pub use roster::Roster;
pub use rules::{ArmorRule, Rules, Ties, TimeUnit};
pub use stat::{Field, Stat};
pub use targets::{Measure, Miss};
