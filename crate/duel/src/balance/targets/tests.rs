use std::cell::RefCell;

use duelab_search::{Meter, Model, Task};
use proptest::collection::vec;
use proptest::prelude::*;

use super::model::TargetModel;
use super::residual::residual;
use crate::MatchupCache;
use crate::balance::{Best, Search};
use crate::goal::{Figures, Goal};
use crate::samples::{ARENA, project, seeded};

/// Some variables with the share of their range that they go to, and whether the point is kept.
type Move = (Vec<(usize, f64)>, bool);

/// The largest gap between the residuals of the estimator and those worked out afresh in full.
async fn largest_gap(moves: Vec<Move>, meter: &Meter) -> f64 {
    let more = r#""variables": { "range": { "min": 0, "max": 30 }, "heal": { "min": 0, "max": 4 }, "hitChance": { "min": 50, "max": 95 },"#;
    let project = project(&ARENA.replace(r#""variables": {"#, more));
    let Goal::Targets(targets) = &project.goal else { panic!("the arena has targets") };
    let space = project.space().unwrap();
    let best = RefCell::new(Best::new(Vec::new()));
    let search = Search { project: &project, space: &space, best: &best, meter };
    let mut model = TargetModel::new(search, targets, MatchupCache::default(), 0.0);
    let bands = model.bands().to_vec();
    let mut kept = project.constraints.origin();
    let mut gap = 0.0_f64;
    for (changes, is_kept) in moves {
        let mut point = kept.clone();
        for (variable, share) in changes {
            point[variable] = space.grids[variable].at((share * space.grids[variable].steps()).floor());
        }
        let residuals = model.measure(&point, &bands, f64::INFINITY, meter).await.unwrap();
        let roster = project.roster_at(&point);
        for pair in &model.pairs {
            let tally = roster.tally(pair.classes, &mut *roster.evaluator()).unwrap();
            let figures = Figures::new(&tally, roster.duel_of(pair.classes));
            for (&(measure, interval), found) in pair.target.bands.iter().zip(&residuals[pair.rows.clone()]) {
                let expected = residual(measure, interval, &figures);
                gap = gap.max((found - expected).abs() / (1.0 + expected.abs()));
            }
        }
        if is_kept {
            model.keep();
            kept = point;
        }
    }
    gap
}

proptest! {
    #![proptest_config(seeded(20))]

    #[test]
    fn estimates_follow_moves_kept_or_not(moves in vec((vec((0..48_usize, 0.0..1.0), 1..4), any::<bool>()), 10)) {
        let gap = Task::new(u64::MAX, |meter| async move { largest_gap(moves, &meter).await }).finish().unwrap();
        // Dropped tails and coarse units show most in the logit of a lopsided pair.
        prop_assert!(gap < 0.05, "{gap}");
    }
}
