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
fn in_a_large_pool_an_error_bar_takes_the_other_ratings_as_known() {
    let ring: String = (0..500).map(|player| format!("P{player},P{}\n", (player + 1) % 500)).collect();
    let first = entry(&rate(&format!("winner,loser\n{ring}"), NO_PRIOR), "P0");
    assert_near(first.rating, 1200.0, 1e-6);
    assert_near(first.deviation.unwrap(), POINTS_IN_LOG_ODDS / (2.0_f64 * 0.25).sqrt(), 1e-5);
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
