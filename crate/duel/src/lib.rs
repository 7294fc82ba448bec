#![allow(dead_code)]
mod blow;
mod class;
mod dice;
mod fighter;
mod limit;
mod roster;
mod rules;
mod stat;
mod timeline;

pub use class::{Ability, Armor, Class};
pub use dice::Dice;
pub use limit::{Limit, MOST_CLASSES, MOST_ROWS, decimals};
pub use roster::Roster;
pub use rules::{ArmorRule, Rules, Ties, TimeUnit};
pub use stat::{Field, Stat};
