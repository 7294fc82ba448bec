use std::cell::RefCell;

use duelab_search::Task;
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::*;
use crate::balance::Best;
use crate::balance::tests::plan_of;
use crate::odds::Referee;
use crate::plan::Goal;

type Move = (Vec<(usize, f64)>, bool);

/// The largest gap between the residuals of the cached single-precision passes and those worked out afresh in full.
async fn largest_gap(moves: Vec<Move>, meter: &Meter) -> f64 {
    let more = r#""variables": { "range": { "min": 0, "max": 30 }, "heal": { "min": 0, "max": 4 }, "hitChance": { "min": 50, "max": 95 },"#;
    let plan = plan_of(&include_str!("../../../../../www/api/examples/arena.json").replace(r#""variables": {"#, more));
    let Goal::Targets(targets) = &plan.goal else { panic!("the arena has targets") };
    let space = plan.space().unwrap();
    let thrift = plan.thrift();
    let mut kept = thrift.origin.clone();
    let standing = RefCell::new(Best::new(Vec::new()));
    let brief = Brief { plan: &plan, space: &space, thrift: &thrift, standing: &standing, meter };
    let mut model = Matchups::new(&brief, targets, MatchupCache::default());
    let bands = model.bands.clone();
    let mut gap = 0.0_f64;
    for (changes, is_kept) in moves {
        let mut point = kept.clone();
        let mut values = vec![0.0; bands.len()];
        for (variable, share) in changes {
            point[variable] = space.grids[variable].at((share * space.grids[variable].steps()).floor());
        }
        assert!(model.measure(&point, &mut values, &bands, f64::INFINITY, meter).await);
        let roster = plan.roster_at(&point);
        for pair in &model.pairs {
            let tally = Referee::default().tally(&roster, pair.classes).unwrap();
            let fighters = roster.pair(pair.classes);
            let figures = Figures::new(&tally, fighters, &roster.rules);
            let health = tally.kept(fighters, &roster.rules);
            for ((measure, _), found) in pair.target.bands().zip(&values[pair.row..]) {
                let expected = residual(measure, figures, health);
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
    #![proptest_config(ProptestConfig { cases: 20, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn cached_passes_follow_moves_kept_or_not(moves in vec((vec((0..48_usize, 0.0..1.0), 1..4), any::<bool>()), 10)) {
        let gap = Task::new(u64::MAX, |meter| async move { largest_gap(moves, &meter).await }).finish().unwrap();
        // Dropped tails show most in the logit of a lopsided pair.
        prop_assert!(gap < 0.03, "{gap}");
    }
}
