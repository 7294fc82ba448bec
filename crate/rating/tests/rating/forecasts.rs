use duelab_rating::{System, best_k, compare_systems};

use super::*;

#[test]
fn each_match_is_scored_before_it_is_seen() {
    let forecast = rate("a,b,result\nAna,Ben,1\nAna,Ben,0.5", r#"{"k":400}"#).summary().forecast.unwrap();
    // The first game puts Ana 400 points ahead.
    let second: f64 = 10.0 / 11.0;
    assert_near(forecast.log_loss, (2_f64.ln() - 0.5 * second.ln() - 0.5 * (1.0 - second).ln()) / 2.0, 1e-12);
    assert_near(forecast.brier, (0.25 + (second - 0.5).powi(2)) / 2.0, 1e-12);
    let [even, lopsided] = forecast.calibration[..] else { panic!("two tenths have a match") };
    assert_eq!(even, [1.0, 0.5, 1.0]);
    assert_near(lopsided[1], second, 1e-12);
}

#[test]
fn a_table_of_winners_is_calibrated_from_both_sides() {
    assert_eq!(rate("winner,loser\nAna,Ben\nCy,Di", "{}").summary().forecast.unwrap().calibration, [[2.0, 0.5, 0.5]]);
}

#[test]
fn a_result_that_was_thought_impossible_has_a_finite_loss() {
    let forecast = rate("winner,loser\nAna,Ben\nBen,Ana", r#"{"k":10000}"#).summary().forecast.unwrap();
    assert_near(forecast.log_loss, (2_f64.ln() + 15.0 * 10_f64.ln()) / 2.0, 1e-9);
}

#[test]
fn a_comparison_has_each_system_that_rates_game_by_game_on_neutral_ground() {
    let text = "home,away,result\nAna,Ben,1\nAna,Cy,1\nCy,Ben,1\nBen,Ana,1";
    let at_home: RateOptions = from_json(r#"{"home":100}"#);
    let log = Rc::new(read(text));
    let compared = finish(|meter| async move { compare_systems(log, &at_home, &meter).await }).unwrap();
    let systems: Vec<System> = compared.iter().map(|one| one.system).collect();
    assert_eq!(systems, [System::Elo, System::Glicko2, System::Trueskill, System::WengLin]);
    for one in compared {
        let alone = rate(text, &format!(r#"{{"system":"{}"}}"#, one.system.word()));
        assert_eq!(Some(one.forecast), alone.summary().forecast);
    }
}

#[test]
fn the_best_k_is_the_one_that_trying_all_of_them_finds() {
    // The first log rewards the highest K, the second the lowest, and the third one between.
    for rows in ["Ana,Ben\n", "Ana,Ben\nBen,Ana\n", "Ana,Ben\nAna,Ben\nBen,Ana\nAna,Ben\n"] {
        let text = format!("winner,loser\n{}", rows.repeat(12));
        let loss = |k: u32| rate(&text, &format!(r#"{{"k":{k}}}"#)).summary().forecast.unwrap().log_loss;
        let (expected, _) =
            (1..=200).map(|k| (k, loss(k))).min_by(|(_, one), (_, other)| one.total_cmp(other)).unwrap();
        let log = Rc::new(read(&text));
        let found = finish(|meter| async move { best_k(log, &RateOptions::default(), &meter).await });
        assert_eq!(found, Ok(expected.into()), "{rows}");
    }
}
