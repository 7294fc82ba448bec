//! Splits a game by its weakly dominated strategies, which may be played in an equilibrium and so can't just be removed.
//!
//! Either such a strategy is not played, or the other player plays nothing against which it does worse. Both cases leave
//! fewer strategies, and often show that more are dominated.

use duelab_search::Meter;
use num_bigint::BigInt;

use super::game::MatrixGame;
use crate::seat::{BySeat, Seat};

/// A case with no more strategies than this in all is not worth splitting.
const FEW_STRATEGIES: usize = 12;
/// A split must rule out at least this many of the other player's strategies, or its two cases overlap too much.
const LEAST_RULED_OUT: usize = 3;
/// About the nanoseconds that it takes to look for a split.
const SPLIT_WORK: f64 = 200_000.0;

/// The strategies that each player may play.
pub(super) type Case = BySeat<Vec<usize>>;

struct Split {
    seat: Seat,
    strategy: usize,
    /// The other player's strategies against which it does as well as the one that dominates it.
    ties: Vec<usize>,
}

impl MatrixGame {
    /// Every equilibrium fits one of these cases at least.
    pub(super) async fn cases(&self, meter: &Meter) -> Vec<Case> {
        let payoffs = BySeat::from_fn(|seat| self.whole_payoffs(seat));
        let mut pending: Vec<Case> = vec![BySeat::from_fn(|seat| (0..self.strategy_count(seat)).collect())];
        let mut cases: Vec<Case> = Vec::new();
        while let Some(mut case) = pending.pop() {
            meter.work(SPLIT_WORK).await;
            let holds =
                |known: &Case| Seat::BOTH.iter().all(|&seat| case[seat].iter().all(|own| known[seat].contains(own)));
            if case.first.is_empty() || case.second.is_empty() || cases.iter().any(holds) {
                continue;
            }
            let Some(Split { seat, strategy, ties }) = best_split(&payoffs, &case) else {
                cases.push(case);
                continue;
            };
            pending.push(BySeat::seated(seat, case[seat].clone(), ties));
            case[seat].retain(|&own| own != strategy);
            pending.push(case);
        }
        cases
    }
}

/// The one that leaves the fewest ties.
fn best_split(payoffs: &BySeat<Vec<Vec<BigInt>>>, case: &Case) -> Option<Split> {
    if case.first.len() + case.second.len() <= FEW_STRATEGIES {
        return None;
    }
    let mut splits = Vec::new();
    for seat in Seat::BOTH {
        let replies = &case[seat.other()];
        for &strategy in &case[seat] {
            let own = &payoffs[seat][strategy];
            for rival in payoffs[seat].iter().filter(|rival| replies.iter().all(|&reply| rival[reply] >= own[reply])) {
                let ties: Vec<usize> = replies.iter().copied().filter(|&reply| rival[reply] == own[reply]).collect();
                if ties.is_empty() || ties.len() + LEAST_RULED_OUT <= replies.len() {
                    splits.push(Split { seat, strategy, ties });
                }
            }
        }
    }
    splits.into_iter().min_by_key(|split| split.ties.len())
}
