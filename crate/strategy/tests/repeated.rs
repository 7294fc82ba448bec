use duelab_strategy::repeated::{Contest, Machine, StagePayoffs, State};
use duelab_strategy::{BySeat, Exact};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

fn machine(states: &[(&str, [u8; 4])]) -> Machine {
    let state = |(chance, next): &(&str, [u8; 4])| State {
        cooperates: Exact::parse(chance).unwrap(),
        next: next.map(f64::from).to_vec(),
    };
    Machine { states: states.iter().map(state).collect(), members: 1.0 }
}

fn tit_for_tat() -> Machine {
    machine(&[("1", [0, 1, 0, 1]), ("0", [0, 1, 0, 1])])
}

fn always(chance: &str) -> Machine {
    machine(&[(chance, [0; 4])])
}

fn contest(strategies: Vec<Machine>, noise: f64, rounds: Option<f64>) -> Contest {
    let payoffs = StagePayoffs { reward: 3.0, sucker: 0.0, temptation: 5.0, punishment: 1.0 };
    Contest { payoffs, noise, mutation: 0.0, strategies, rounds }.checked().unwrap()
}

fn is_near(found: f64, wanted: f64) -> bool {
    (found - wanted).abs() < 1e-12
}

#[test]
fn scores_are_those_of_the_textbook() {
    // The defector takes 5 once, and 1 in the nine rounds that follow on average.
    let scores = contest(vec![tit_for_tat(), always("0")], 0.0, Some(10.0)).tournament().scores;
    assert!(is_near(scores[0][0], 3.0) && is_near(scores[0][1], 0.9) && is_near(scores[1][0], 1.4));
    // With any noise, two who copy each other end up in each outcome as often.
    assert!(is_near(contest(vec![tit_for_tat()], 0.001, None).tournament().scores[0][0], 2.25));
    let suspicious = machine(&[("0", [1, 0, 1, 0]), ("1", [1, 0, 1, 0])]);
    assert!(is_near(contest(vec![tit_for_tat(), suspicious], 0.0, None).tournament().scores[0][1], 2.5));
}

#[test]
fn tit_for_tat_spreads_among_defectors_only_from_its_threshold() {
    // It earns 0.9 + 2.1x against 1 + 0.4x, so the threshold is 1/17.
    let last_share = |members: f64| {
        let contest = contest(
            vec![Machine { members, ..tit_for_tat() }, Machine { members: 16.0, ..always("0") }],
            0.0,
            Some(10.0),
        );
        *contest.evolution(&contest.tournament()).shares[0].last().unwrap()
    };
    assert!(last_share(1.1) > 0.99 && last_share(0.9) < 0.01);
}

#[test]
fn a_match_follows_the_automata() {
    let rounds = contest(vec![tit_for_tat(), always("0")], 0.0, None).sample(BySeat { first: 0, second: 1 }, 1);
    assert_eq!(rounds.iter().take(3).map(|round| round.cooperated.first).collect::<Vec<_>>(), [true, false, false]);
    assert_eq!(rounds[2].totals, BySeat { first: 2.0, second: 7.0 });
}

#[test]
fn a_state_that_does_not_exist_is_refused() {
    let contest =
        Contest { strategies: vec![machine(&[("1", [0, 1, 0, 0])])], ..contest(vec![always("1")], 0.0, None) };
    assert!(contest.checked().is_err());
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 200, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    /// Press and Dyson, 2012.
    #[test]
    fn the_extortioner_gains_three_times_as_much_as_anyone(states in vec((0..5_usize, [0..8_u8, 0..8, 0..8, 0..8]), 1..9)) {
        let count = states.len() as u8;
        let states: Vec<_> = states.into_iter().map(|(chance, next)| (["0", "1", "1", "1/2", "0.9"][chance], next.map(|state| state % count))).collect();
        let extortioner = machine(&["11/13", "1/2", "7/26", "0"].map(|chance| (chance, [0, 1, 2, 3])));
        let scores = contest(vec![extortioner, machine(&states)], 0.0, None).tournament().scores;
        prop_assert!(is_near(scores[0][1] - 1.0, 3.0 * (scores[1][0] - 1.0)), "{scores:?}");
    }
}
