//! The coordinator of islands, on made-up reports that arrive in any order.

use duelab_search::{Best, IslandOrder, IslandPlan, IslandReport, IslandState, Islands, Merged, Merit, Rank};
use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};
use rand_xoshiro::Xoshiro256PlusPlus;

const LENGTH: u64 = 10;

fn islands(seed: u64, budget: Option<u64>, race: bool) -> Islands<usize> {
    Islands::new(IslandPlan { seed, start: vec![1000.0], budget, length: LENGTH, race })
}

/// A report of an island that has got to `distance` from the goal. Its detail is its index.
fn report(order: &IslandOrder, state: IslandState, distance: f64) -> IslandReport<usize> {
    let evaluations = if state == IslandState::Spent { order.evaluations } else { order.evaluations / 2 };
    let merit = Merit { rank: Rank { distance, price: 0.0 }, objective: -distance, met: distance == 0.0 };
    let mut best = Best::new(order.start.clone());
    best.record(&[distance], merit, order.index, evaluations);
    IslandReport { index: order.index, state, evaluations, best }
}

/// An island gets a random way from its start, so the goal takes several that build on each other.
fn final_report(order: &IslandOrder) -> IslandReport<usize> {
    let gain = Xoshiro256PlusPlus::seed_from_u64(order.seed).random_range(0.0..300.0);
    let distance = (order.start[0] - gain).max(0.0);
    report(order, if distance == 0.0 { IslandState::Finished } else { IslandState::Spent }, distance)
}

fn run(mut islands: Islands<usize>, cores: usize) -> Merged<usize> {
    let mut timing = Xoshiro256PlusPlus::seed_from_u64(cores as u64);
    let mut running = Vec::new();
    while !islands.is_over() {
        let idle_cores = cores - running.len();
        running.extend(std::iter::from_fn(|| islands.next_island()).take(idle_cores));
        running.shuffle(&mut timing);
        let order = running.pop().expect("a search that is not over has an island to run");
        islands.receive(final_report(&order));
        // An interim report may be overtaken by the final one.
        islands.receive(report(&order, IslandState::Running, order.start[0]));
    }
    for stopped in running {
        islands.receive(final_report(&stopped));
    }
    islands.merged()
}

#[test]
fn the_result_is_the_same_on_any_number_of_cores() {
    for seed in 0..20 {
        for budget in [None, Some(0), Some(555)] {
            let alone = run(islands(seed, budget, false), 1);
            assert_eq!(alone.best.merit.met, budget.is_none());
            assert!(budget.is_none_or(|budget| alone.evaluations == budget));
            for cores in [2, 5, 16, 100] {
                assert_eq!(run(islands(seed, budget, false), cores), alone);
            }
        }
    }
}

#[test]
fn an_island_that_finishes_waits_for_earlier_ones_unless_it_is_a_race() {
    for race in [false, true] {
        let mut islands = islands(1, None, race);
        let [first, second] = [(); 2].map(|()| islands.next_island().unwrap());
        islands.receive(report(&second, IslandState::Finished, 0.0));
        assert_eq!((islands.is_over(), islands.next_island()), (race, None));
        islands.receive(report(&first, IslandState::Finished, 0.0));
        assert!(islands.is_over());
        assert_eq!(islands.merged().evaluations, if race { LENGTH } else { LENGTH / 2 });
    }
}

#[test]
fn a_stopped_search_gives_the_best_of_the_interim_reports() {
    let mut islands = islands(1, None, false);
    for distance in [30.0, 10.0, 20.0] {
        let order = islands.next_island().unwrap();
        islands.receive(report(&order, IslandState::Running, distance));
    }
    let Merged { best, evaluations } = islands.merged();
    assert_eq!((best.point, best.detail, evaluations), (vec![10.0], 1, 15));
    let trace: Vec<_> = best.trace.iter().map(|step| (step.evaluations, step.merit.objective)).collect();
    assert_eq!(trace, [(5, -30.0), (10, -10.0)]);
}

#[test]
fn a_goal_that_is_met_ends_the_search_once_islands_stop_improving_on_it() {
    let mut islands = islands(1, None, false);
    for _ in 0..3 {
        assert!(!islands.is_over());
        let order = islands.next_island().unwrap();
        islands.receive(report(&order, IslandState::Spent, 0.0));
    }
    assert!(islands.is_over());
}

#[test]
fn searches_with_neighbouring_seeds_share_no_island() {
    let mut seeds = Vec::new();
    for seed in [u64::MAX, 0, 1, 2] {
        let mut islands = islands(seed, Some(16 * LENGTH), false);
        seeds.extend(std::iter::from_fn(|| islands.next_island()).map(|order| order.seed));
    }
    seeds.sort_unstable();
    seeds.dedup();
    assert_eq!(seeds.len(), 64);
    assert!(seeds.iter().all(|&seed| seed < 1 << 53));
}
