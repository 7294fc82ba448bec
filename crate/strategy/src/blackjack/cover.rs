//! Covers some situations with few regions. It is greedy: each region covers as many of those that are left as it can.

use duelab_expression::Comparison;

use super::game::Situation;
use super::region::{Region, Scores};

/// What a barred cell is worth, where a wanted one is worth 1. No rectangle has enough cells to make up for it.
const BARRED_WORTH: i32 = -10_000;

/// Among regions that cover as much, the one whose cut comes first is taken, so the plainest come first.
const STOOD_CUTS: [Option<bool>; 3] = [None, Some(false), Some(true)];
const COMPARISON_CUTS: [Option<Comparison>; 6] = [
    None,
    Some(Comparison::Less),
    Some(Comparison::LessOrEqual),
    Some(Comparison::Equal),
    Some(Comparison::GreaterOrEqual),
    Some(Comparison::Greater),
];

/// Whether a situation must be covered, may be, or must not be.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Need {
    Wanted,
    Free,
    Barred,
}

/// Regions that hold every wanted situation and no barred one. `needs` has one item for each situation.
pub(super) fn cover(situations: &[Situation], needs: Vec<Need>, limit: i32) -> Vec<Region> {
    let mut board = Board { situations, needs, limit };
    let mut regions = Vec::new();
    while board.needs.contains(&Need::Wanted) {
        let region = board.widened(board.best_region());
        board.mark_covered(&region);
        regions.push(region);
    }
    regions
}

struct Board<'a> {
    situations: &'a [Situation],
    needs: Vec<Need>,
    limit: i32,
}

/// A region without a barred situation, and the number of wanted ones in it.
struct Candidate {
    region: Region,
    wanted: i32,
}

impl Board<'_> {
    fn best_region(&self) -> Region {
        let any_score = Scores { min: 0, max: self.limit };
        let everything = Region { opponent_stood: None, comparison: None, me: any_score, opponent: any_score };
        let mut best = Candidate { region: everything, wanted: 0 };
        for opponent_stood in STOOD_CUTS {
            for comparison in COMPARISON_CUTS {
                let candidate = self.best_rectangle(Region { opponent_stood, comparison, ..everything });
                if candidate.wanted > best.wanted {
                    best = candidate;
                }
            }
        }
        best.region
    }

    /// The rectangle of the greatest worth within a cut. Each band of rows is summed into one line, in which the best
    /// run of columns is found in one pass.
    fn best_rectangle(&self, cut: Region) -> Candidate {
        let grid = self.worth_of_cells(&cut);
        let mut best = Candidate { region: cut, wanted: 0 };
        for (top, top_row) in grid.iter().enumerate() {
            // A band whose first row has nothing to cover is no better than the one without that row.
            if top_row.iter().all(|&worth| worth <= 0) {
                continue;
            }
            let mut band = vec![0; top_row.len()];
            for (bottom, row) in grid.iter().enumerate().skip(top) {
                for (sum, worth) in band.iter_mut().zip(row) {
                    *sum += worth;
                }
                let run = best_run(&band);
                if run.worth > best.wanted {
                    let me = Scores { min: top as i32, max: bottom as i32 };
                    best = Candidate { region: Region { me, opponent: run.columns, ..cut }, wanted: run.worth };
                }
            }
        }
        best
    }

    /// By the player's score, and then the opponent's.
    fn worth_of_cells(&self, cut: &Region) -> Vec<Vec<i32>> {
        let size = self.limit as usize + 1;
        let mut grid = vec![vec![0; size]; size];
        for (situation, need) in self.situations.iter().zip(&self.needs) {
            let worth = match need {
                Need::Wanted => 1,
                Need::Barred => BARRED_WORTH,
                Need::Free => continue,
            };
            if cut.contains(situation) {
                grid[situation.me as usize][situation.opponent as usize] += worth;
            }
        }
        grid
    }

    /// Drops each bound that keeps out nothing barred, so that it need not be written.
    fn widened(&self, mut region: Region) -> Region {
        let widenings: [fn(&mut Region, i32); 4] = [
            |region, _| region.me.min = 0,
            |region, limit| region.me.max = limit,
            |region, _| region.opponent.min = 0,
            |region, limit| region.opponent.max = limit,
        ];
        for widen in widenings {
            let mut wider = region;
            widen(&mut wider, self.limit);
            if !self.holds_barred(&wider) {
                region = wider;
            }
        }
        region
    }

    fn holds_barred(&self, region: &Region) -> bool {
        let mut cells = self.situations.iter().zip(&self.needs);
        cells.any(|(situation, &need)| need == Need::Barred && region.contains(situation))
    }

    fn mark_covered(&mut self, region: &Region) {
        for (situation, need) in self.situations.iter().zip(&mut self.needs) {
            if region.contains(situation) {
                *need = Need::Free;
            }
        }
    }
}

struct Run {
    columns: Scores,
    worth: i32,
}

/// The consecutive columns of the greatest worth, by Kadane's algorithm. A tie goes to the run that ends first.
fn best_run(line: &[i32]) -> Run {
    let mut best = Run { columns: Scores { min: 0, max: 0 }, worth: 0 };
    let mut start = 0;
    let mut sum = 0;
    for (column, &worth) in (0..).zip(line) {
        if sum <= 0 {
            start = column;
            sum = 0;
        }
        sum += worth;
        if sum > best.worth {
            best = Run { columns: Scores { min: start, max: column }, worth: sum };
        }
    }
    best
}
