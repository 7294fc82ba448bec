use duelab_strategy::{Metagame, ZeroSum};

use crate::boundary::{Answer, Module, Offer, request};

/// Zero-sum games, in floating point.
pub struct MinimaxModule;

impl Module for MinimaxModule {
    fn offer(offer: &mut impl Offer) {
        offer.call("solveZeroSum", solve_zero_sum);
        offer.call("metagame", metagame);
    }
}

request! {
    struct MatrixRequest { matrix: Vec<Vec<f64>> }
}

fn solve_zero_sum(MatrixRequest { matrix }: MatrixRequest) -> Answer<ZeroSum> {
    duelab_strategy::solve_zero_sum(&matrix)
}

fn metagame(MatrixRequest { matrix }: MatrixRequest) -> Answer<Metagame> {
    duelab_strategy::metagame(&matrix)
}
