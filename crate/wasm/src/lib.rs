//! The boundary with JavaScript. JSON text goes in and comes out; a failure is the JSON of its problems.
//!
//! Each feature is built as a wasm module of its own, so that a page loads only what it uses.

#[cfg(feature = "automata")]
mod automata;
#[cfg(any(feature = "diplomacy", feature = "rating"))]
mod csv;
#[cfg(feature = "diplomacy")]
mod diplomacy;
#[cfg(feature = "duel")]
mod duel;
#[cfg(feature = "games")]
mod games;
pub mod json;
#[cfg(feature = "rating")]
mod ladder;
#[cfg(feature = "minimax")]
mod minimax;
#[cfg(feature = "optimize")]
mod optimize;
#[cfg(feature = "rating")]
mod rating;
#[cfg(feature = "roster")]
mod roster;
