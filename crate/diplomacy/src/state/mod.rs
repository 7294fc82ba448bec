//! A world at one moment, what follows from it, and the records that it keeps. Nothing here makes time pass.

mod attitude;
mod country;
mod facts;
mod play;
mod records;
mod side;
mod tie;
mod world;

pub use country::FULL_AUTONOMY;
pub use play::Play;
pub use records::{
    Candidate, Cause, Deed, DesireChance, Draw, Entry, Factor, Lobby, LobbyCause, LobbyChance, Prospect, Reaction,
    Settlement, Weight, Will,
};
pub use side::{BySide, Side};
pub use tie::{ActiveLobby, Cooldown, MAX_RELATIONS};
pub use world::{Trigger, World};
