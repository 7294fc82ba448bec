use duelab_input::choice;
use duelab_strategy::{Census, Graph, Nim, Position, TicTacToe};

use super::CommonModule;
use crate::boundary::{Answer, Module, Offer, Seed, request, response};

const USUAL_HEAPS: [f64; 3] = [3.0, 4.0, 5.0];

/// Tic-tac-toe and Nim.
pub struct BoardsModule;

impl Module for BoardsModule {
    fn offer(offer: &mut impl Offer) {
        CommonModule::offer(offer);
        offer.call("explore", explore);
    }
}

choice! {
    pub enum BoardGame { TicTacToe "tic-tac-toe", Nim "nim", }
}

request! {
    /// The seed draws the replies that each position offers.
    struct ExploreRequest { game: BoardGame, heaps: Option<Vec<f64>>, actions: Option<Vec<f64>>, seed: Option<Seed> }
}

response! {
    struct Exploration {
        census: Census,
        /// The start, then the position after each action.
        positions: Vec<Position>,
    }
}

fn explore(ExploreRequest { game, heaps, actions, seed }: ExploreRequest) -> Answer<Exploration> {
    let actions: Vec<usize> = actions.into_iter().flatten().map(|action| action as usize).collect();
    let seed = seed.map_or(0, |Seed(seed)| seed);
    match game {
        BoardGame::TicTacToe => {
            let graph = Graph::explore(&TicTacToe);
            Ok(Exploration { census: graph.census(), positions: graph.walk(&actions, seed)? })
        }
        BoardGame::Nim => {
            let graph = Graph::explore(&Nim::new(heaps.as_deref().unwrap_or(&USUAL_HEAPS))?);
            Ok(Exploration { census: graph.census(), positions: graph.walk(&actions, seed)? })
        }
    }
}
