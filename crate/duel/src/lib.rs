//! Fights between classes, their exact odds, and a solver that balances them.
//!
//! A [`ProjectInput`] is what a designer writes, and a [`Project`] is the same once checked. `combat` defines a fight,
//! `evaluator` works out all its rolls at once, `goal` judges the outcome, and `balance` searches for better numbers.
//! `battle` sets many fighters against many.
//!
//! ```
//! use duelab_duel::{Class, Roster, RulesInput};
//!
//! let warrior = Class { name: "Warrior".into(), hp: 50.0, damage: Some(10.0), range: Some(40.0), ..Class::default() };
//! let duel = Roster::duel(warrior.clone(), warrior, &RulesInput::default())?;
//! assert_eq!(duel.fight(0)?.score, 11.0);
//! assert_eq!(duel.odds()?.double_ko, 1.0);
//! # Ok::<(), duelab_input::Problems>(())
//! ```

mod balance;
mod battle;
mod cache;
mod class;
mod code;
mod combat;
mod constraint;
mod dice;
mod evaluate;
mod evaluator;
mod fallbacks;
mod fight;
mod goal;
mod insight;
mod limit;
mod lottery;
mod odds;
mod outlook;
mod project;
mod project_input;
mod proposal;
mod roll;
mod roster;
mod rules;
#[cfg(test)]
mod samples;
mod sampling;
mod script;
mod side;
mod stat;
mod table;
mod tier_list;

pub use balance::{
    Advice, Balance, BalanceOptions, Change, Counter, Freedom, FreedomKind, Island, IslandReport, Patch, PatchChoices,
    Report, Status, TracePoint,
};
pub use battle::{
    Armies, ArmyMatchup, Battle, BattleEffort, BattleInput, BattleOdds, BattleReplay, CountCurve, CountQuestion, Price,
    Squad, Targeting, TargetingInput, read_side,
};
pub use cache::MatchupCache;
pub use class::{Ability, Armor, Bearer, Class, Recipient, StatValue, StatusEffect};
pub use code::DuelCode;
pub use constraint::{Violation, ViolationKind};
pub use dice::Dice;
pub use duelab_search::IslandOrder;
pub use evaluate::{Evaluation, EvaluationUpdate, LevelEvaluation, Matchup, Standing};
pub use fallbacks::Fallbacks;
pub use fight::{BorneEffect, Fight, FightOutcome, FightRow, FighterRow, GoDetail, Initiative, ShownDice};
pub use goal::{BattleStanding, Measure, Miss};
pub use insight::{BlowChances, BreakingStep, Breakpoint, DamageChance, Effect, Fragility, LevelOdds, SweepPoint};
pub use limit::{Limit, MOST_BALANCED, MOST_CLASSES, MOST_FIGHTERS, MOST_ROWS, decimals};
pub use odds::Odds;
pub use outlook::{Endings, HealthBin, Outlook};
pub use project::Project;
pub use project_input::{
    BattleGoal, Bounds, Cell, FieldGoal, GoalInput, GoalKind, Interval, Lead, PairGoal, ProjectInput,
};
pub use roll::{Roll, Totals};
pub use roster::Roster;
pub use rules::{ArmorRule, RulesInput, Ties, TimeUnit};
pub use script::names_in_formulas;
pub use stat::{Field, Stat};
pub use table::{RolledDamage, StatColumn, StatRow, StatTable, damage_types};
pub use tier_list::TierOptions;
