use super::*;

const NO_PRIOR: &str = r#"{"system":"bradley-terry","prior":0}"#;
const POINTS_IN_LOG_ODDS: f64 = 400.0 / std::f64::consts::LN_10;

/// A log in which each pair has its number of wins.
fn wins(counts: &[(&str, usize)]) -> String {
    let rows: String = counts.iter().map(|(pair, count)| format!("{pair}\n").repeat(*count)).collect();
    format!("winner,loser\n{rows}")
}

fn gap(standings: &Standings, name: &str, other: &str) -> f64 {
    entry(standings, name).rating - entry(standings, other).rating
}

#[test]
fn two_players_are_apart_by_the_logarithm_of_their_odds() {
    let standings = rate(&wins(&[("Ana,Ben", 30), ("Ben,Ana", 10)]), NO_PRIOR);
    assert_near(entry(&standings, "Ana").rating, 1200.0 + 200.0 * 3_f64.log10(), 1e-6);
    assert_near(entry(&standings, "Ben").rating, 1200.0 - 200.0 * 3_f64.log10(), 1e-6);
    assert_near(standings.duel("Ana", "Ben").unwrap().expected, 0.75, 1e-9);
    // The variance of a log-odds is 1 / (n p q), and each player is half of the gap from the mean.
    let error = POINTS_IN_LOG_ODDS / (40.0_f64 * 0.75 * 0.25).sqrt() / 2.0;
    assert_near(entry(&standings, "Ana").deviation.unwrap(), error, 1e-6);
}

#[test]
fn along_a_chain_gaps_and_their_variances_add_up() {
    let standings = rate(&wins(&[("Ana,Ben", 8), ("Ben,Ana", 2), ("Ben,Cy", 6), ("Cy,Ben", 3)]), NO_PRIOR);
    assert_near(gap(&standings, "Ana", "Cy"), 400.0 * (4.0_f64 * 2.0).log10(), 1e-6);
    // Ana is above the mean by two thirds of the first gap and one third of the second.
    let variance: f64 = 4.0 / 9.0 * (1.0 / 8.0 + 1.0 / 2.0) + 1.0 / 9.0 * (1.0 / 6.0 + 1.0 / 3.0);
    assert_near(entry(&standings, "Ana").deviation.unwrap(), POINTS_IN_LOG_ODDS * variance.sqrt(), 1e-5);
}

#[test]
fn a_draw_is_half_a_win_each() {
    let standings = rate("a,b,result\nAna,Ben,1\nAna,Ben,0.5", NO_PRIOR);
    assert_near(gap(&standings, "Ana", "Ben"), 400.0 * 3_f64.log10(), 1e-6);
}

#[test]
fn a_team_is_the_mean_of_its_players() {
    let standings = rate(&wins(&[("Ana+Ben,Cy", 2), ("Cy,Ana+Ben", 1), ("Ana,Ben", 5), ("Ben,Ana", 1)]), NO_PRIOR);
    assert_near(gap(&standings, "Ana", "Ben"), 400.0 * 5_f64.log10(), 1e-6);
    assert_near((gap(&standings, "Ana", "Cy") + gap(&standings, "Ben", "Cy")) / 2.0, 400.0 * 2_f64.log10(), 1e-6);
}

#[test]
fn each_pool_is_centred_on_its_own() {
    let standings = rate(&wins(&[("Ana,Ben", 9), ("Ben,Ana", 1), ("Cy,Dan", 2), ("Dan,Cy", 1)]), NO_PRIOR);
    assert_eq!(standings.summary().pools, 2);
    assert_near(entry(&standings, "Ana").rating, 1200.0 + 200.0 * 9_f64.log10(), 1e-6);
    assert_near(entry(&standings, "Dan").rating, 1200.0 - 200.0 * 2_f64.log10(), 1e-6);
}

#[test]
fn the_prior_keeps_an_unbeaten_player_finite() {
    // At strengths of ±ln 3, Ana's win is a surprise of 1/10, and 0.4 draws at odds of 3 to 1 pull back by as much.
    let standings = rate(&wins(&[("Ana,Ben", 1)]), r#"{"system":"bradley-terry","prior":0.4}"#);
    assert_near(entry(&standings, "Ana").rating, 1200.0 + 400.0 * 3_f64.log10(), 1e-6);
}

#[test]
fn without_a_prior_a_log_with_no_finite_fit_is_refused() {
    let refused = |counts| try_rate(read(&wins(counts)), NO_PRIOR).err().unwrap().0.swap_remove(0);
    let unbeaten = refused(&[("Ben,Cy", 1), ("Cy,Ben", 1), ("Ana,Ben", 1)]);
    assert_eq!(unbeaten.code, "no-finite-fit");
    assert_eq!(unbeaten.values.get("found"), Some(&"Ana".into()));
    let unbeaten_group = [("Ana,Ben", 1), ("Ben,Ana", 1), ("Cy,Dan", 1), ("Dan,Cy", 1), ("Ana,Cy", 1)];
    assert_eq!(refused(&unbeaten_group).code, "no-finite-fit");
}

#[test]
fn error_bars_round_a_ring_of_any_size_are_those_of_its_resistors() {
    // Around the mean of a ring of n games, each with the information 1/4, the variance is 4 (n² − 1) / 12 n.
    for count in [5, 500, 5000] {
        let ring: String = (0..count).map(|player| format!("P{player},P{}\n", (player + 1) % count)).collect();
        let standings = rate(&format!("winner,loser\n{ring}"), NO_PRIOR);
        let expected = POINTS_IN_LOG_ODDS * ((f64::from(count).powi(2) - 1.0) / (3.0 * f64::from(count))).sqrt();
        assert_near(entry(&standings, "P3").deviation.unwrap(), expected, 0.005 * expected);
        assert_eq!(standings.summary().notes, []);
    }
}

#[test]
fn sampled_error_bars_are_as_near_the_truth_as_they_say() {
    // Each player draws with those whose numbers differ in one bit. The eigenvalues of a hypercube's Laplacian are 2k,
    // each as many times as there are ways to choose k of its dimensions.
    const BITS: u32 = 13;
    let edges = (0..1_u32 << BITS).flat_map(|a| (0..BITS).map(move |bit| [a, a | 1 << bit])).filter(|[a, b]| a != b);
    let rows: String = edges.map(|[a, b]| format!("P{a},P{b},0.5\n")).collect();
    let inverses: f64 = (1..1_u32 << BITS).map(|subset| 4.0 / f64::from(2 * subset.count_ones())).sum();
    let expected = POINTS_IN_LOG_ODDS * (inverses / f64::from(1 << BITS)).sqrt();

    let standings = rate(&format!("a,b,result\n{rows}"), NO_PRIOR);
    assert_eq!(places(&standings.summary().notes), ["sampled-error-bars"]);
    let ratios: Vec<f64> = entries(&standings).iter().map(|entry| entry.deviation.unwrap() / expected).collect();
    assert_near(ratios.iter().sum::<f64>() / ratios.len() as f64, 1.0, 0.005);
    assert!(ratios.iter().filter(|ratio| (*ratio - 1.0).abs() < 0.04).count() > ratios.len() * 9 / 10);
}

#[test]
fn a_fit_that_has_not_converged_says_so() {
    // The ends of this ladder are over 1,000 units of log-odds apart, which is further than the fit will go.
    let rungs: String = (0..800)
        .map(|rung| format!("P{rung},P{}\n", rung + 1).repeat(9) + &format!("P{},P{rung}\n", rung + 1))
        .collect();
    assert_eq!(places(&rate(&format!("winner,loser\n{rungs}"), NO_PRIOR).summary().notes), ["not-converged"]);
}

#[test]
fn a_fit_has_no_forecast_and_no_history() {
    let standings = rate(&wins(&[("Ana,Ben", 3)]), r#"{"system":"bradley-terry"}"#);
    assert_eq!(standings.summary().forecast, None);
    assert!(standings.card("Ana").unwrap().history.games.is_empty());
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn the_fit_expects_of_each_player_the_score_that_it_made(mut games in any_games()) {
        games.extend((1..PLAYERS).map(|b| Played { a: 0, b, score: 0.5 }));
        let standings = rate(&table_of(&games), NO_PRIOR);
        let rating = |player: usize| entry(&standings, &format!("P{player}")).rating;
        let mut surprises = [0.0; PLAYERS];
        for Played { a, b, score } in games {
            let surprise = score - chance(rating(a), rating(b));
            surprises[a] += surprise;
            surprises[b] -= surprise;
        }
        surprises.into_iter().for_each(|surprise| assert_near(surprise, 0.0, 1e-7));
    }
}
