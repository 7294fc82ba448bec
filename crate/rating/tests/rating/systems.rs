use duelab_rating::{EloSeries, Skill, System, TeamGame, elo, glicko2, rate_teams};
use skillratings::elo::{EloConfig, EloRating};
use skillratings::glicko2::{Glicko2Config, Glicko2Rating, glicko2_rating_period};
use skillratings::trueskill::{TrueSkillConfig, TrueSkillRating};
use skillratings::weng_lin::{WengLinConfig, WengLinRating, weng_lin_multi_team};
use skillratings::{MultiTeamOutcome, Outcomes};

use super::*;

type Json = serde_json::Value;

#[track_caller]
fn assert_json_near(found: &Json, expected: &Json, tolerance: f64) {
    match expected {
        Json::Array(items) => {
            assert_eq!(found.as_array().unwrap().len(), items.len());
            items.iter().enumerate().for_each(|(index, item)| assert_json_near(&found[index], item, tolerance));
        }
        Json::Object(fields) => fields.iter().for_each(|(key, field)| assert_json_near(&found[key], field, tolerance)),
        _ => assert_near(found.as_f64().unwrap(), expected.as_f64().unwrap(), tolerance),
    }
}

#[test]
fn single_updates_agree_with_the_published_vectors() {
    let vectors: Vec<Json> = serde_json::from_str(include_str!("../../../../tests/data/vectors.json")).unwrap();
    assert!(!vectors.is_empty());
    for mut vector in vectors {
        let found = if vector["system"] == "glicko2" {
            serde_json::to_value(glicko2(&from_json(&vector["input"].to_string())).unwrap().player)
        } else {
            vector["input"]["system"] = vector["system"].clone();
            serde_json::to_value(rate_teams(&from_json(&vector["input"].to_string())).unwrap())
        };
        assert_json_near(&found.unwrap(), &vector["expected"], vector["tolerance"].as_f64().unwrap());
    }
}

fn outcome(score: f64) -> Outcomes {
    [Outcomes::LOSS, Outcomes::DRAW, Outcomes::WIN][(2.0 * score) as usize]
}

/// Everyone's rating after a log, by one of the library's functions.
fn replayed<R: Copy>(games: &[Played], start: R, play: impl Fn(&R, &R, &Outcomes) -> (R, R)) -> [R; PLAYERS] {
    let mut ratings = [start; PLAYERS];
    for &Played { a, b, score } in games {
        (ratings[a], ratings[b]) = play(&ratings[a], &ratings[b], &outcome(score));
    }
    ratings
}

const WENG_LIN: WengLinConfig = WengLinConfig { beta: 25.0 / 6.0, uncertainty_tolerance: 1e-4 };

fn any_teams(mu: f64, sigma: std::ops::Range<f64>) -> impl Strategy<Value = Vec<(Vec<Skill>, u8)>> {
    let skill = (-mu..mu, sigma).prop_map(|(mu, sigma)| Skill { mu, sigma });
    proptest::collection::vec((proptest::collection::vec(skill, 1..4), 1..4_u8), 2..6)
}

fn team_game(system: System, teams: &[(Vec<Skill>, u8)]) -> TeamGame {
    let (teams, ranks) = teams.iter().map(|(team, rank)| (team.clone(), f64::from(*rank))).unzip();
    TeamGame { system, teams, ranks }
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn elo_over_a_log_agrees_with_skillratings(games in any_games()) {
        let play = |a: &_, b: &_, outcome: &_| skillratings::elo::elo(a, b, outcome, &EloConfig { k: 30.0 });
        let expected = replayed(&games, EloRating { rating: 1200.0 }, play);
        for entry in entries(&rate(&table_of(&games), "{}")) {
            assert_near(entry.rating, expected[number_of(&entry)].rating, 1e-9);
            prop_assert_eq!(entry.deviation, None);
        }
    }

    #[test]
    fn glicko2_over_a_log_agrees_with_skillratings(games in any_games()) {
        let play = |a: &_, b: &_, outcome: &_| skillratings::glicko2::glicko2(a, b, outcome, &Glicko2Config::new());
        let expected = replayed(&games, Glicko2Rating::new(), play);
        for entry in entries(&rate(&table_of(&games), r#"{"system":"glicko2"}"#)) {
            assert_near(entry.rating, expected[number_of(&entry)].rating, 1e-4);
            assert_near(entry.deviation.unwrap(), expected[number_of(&entry)].deviation, 1e-4);
        }
    }

    /// The library's error function is good to seven digits only.
    #[test]
    fn trueskill_over_a_log_agrees_with_skillratings(games in any_games()) {
        let config = TrueSkillConfig { draw_probability: 0.1, beta: 25.0 / 6.0, dynamics_factor: 25.0 / 300.0 };
        let play = |a: &_, b: &_, outcome: &_| skillratings::trueskill::trueskill(a, b, outcome, &config);
        let expected = replayed(&games, TrueSkillRating::new(), play);
        for entry in entries(&rate(&table_of(&games), r#"{"system":"trueskill"}"#)) {
            assert_near(entry.rating, expected[number_of(&entry)].rating, 1e-4);
            assert_near(entry.deviation.unwrap(), expected[number_of(&entry)].uncertainty, 1e-4);
        }
    }

    #[test]
    fn weng_lin_over_a_log_agrees_with_skillratings(games in any_games()) {
        let play = |a: &_, b: &_, outcome: &_| skillratings::weng_lin::weng_lin(a, b, outcome, &WENG_LIN);
        let expected = replayed(&games, WengLinRating::new(), play);
        for entry in entries(&rate(&table_of(&games), r#"{"system":"weng-lin"}"#)) {
            assert_near(entry.rating, expected[number_of(&entry)].rating, 1e-9);
            assert_near(entry.deviation.unwrap(), expected[number_of(&entry)].uncertainty, 1e-9);
        }
    }

    #[test]
    fn weng_lin_for_many_teams_agrees_with_skillratings(teams in any_teams(40.0, 0.5..9.0)) {
        let convert = |skill: &Skill| WengLinRating { rating: skill.mu, uncertainty: skill.sigma };
        let theirs: Vec<Vec<_>> = teams.iter().map(|(team, _)| team.iter().map(convert).collect()).collect();
        let ranks = teams.iter().map(|&(_, rank)| MultiTeamOutcome::new(rank.into()));
        let ranked: Vec<_> = theirs.iter().map(Vec::as_slice).zip(ranks).collect();
        let expected = weng_lin_multi_team(&ranked, &WENG_LIN).concat();
        let found = rate_teams(&team_game(System::WengLin, &teams)).unwrap().concat();
        for (found, expected) in found.iter().zip(expected) {
            assert_near(found.mu, expected.rating, 1e-9);
            assert_near(found.sigma, expected.uncertainty, 1e-9);
        }
    }

    #[test]
    fn the_wildest_upsets_stay_finite(teams in prop_oneof![any_teams(1e9, 1e-9..1e-3), any_teams(1e9, 1.0..1e6)]) {
        for system in [System::Trueskill, System::WengLin] {
            for skill in rate_teams(&team_game(system, &teams)).unwrap().concat() {
                prop_assert!(skill.mu.is_finite() && skill.sigma.is_finite(), "{system:?} gives {skill:?}");
            }
        }
    }

    #[test]
    fn glicko2_stays_finite_at_its_limits(
        rating in prop_oneof![-1e9..1e9, -1e5..1e5],
        deviation in prop_oneof![Just(0.0), 0.0..1e6],
        volatility in prop_oneof![Just(1e-6), 1e-6..10.0],
        tau in prop_oneof![Just(1e-3), 1e-3..10.0],
        score in 0..2,
    ) {
        let player = format!(r#"{{"rating":{rating},"deviation":{deviation},"volatility":{volatility}}}"#);
        let games = format!(r#"[{{"rating":0,"deviation":30,"score":{score}}}]"#);
        let after = glicko2(&from_json(&format!(r#"{{"player":{player},"games":{games},"tau":{tau}}}"#))).unwrap();
        prop_assert!((after.player.rating + after.player.deviation + after.player.volatility.unwrap()).is_finite(), "{after:?}");
    }
}

#[test]
fn a_lead_of_400_points_is_odds_of_ten_to_one() {
    let update = elo(&from_json(r#"{"a":1600,"b":1200,"score":0,"k":22}"#)).unwrap();
    assert_near(update.expected, 10.0 / 11.0, 1e-12);
    assert_near(update.a, 1580.0, 1e-9);
    assert_near(update.b, 1220.0, 1e-9);
}

#[test]
fn a_series_spreads_its_wins_and_levels_off_at_their_odds() {
    let series = from_json::<EloSeries>(r#"{"a":1200,"b":1200,"share":0.75,"k":1}"#).play(8000);
    assert_eq!(series[..4].iter().map(|game| game.score).collect::<Vec<_>>(), [1.0, 1.0, 0.0, 1.0]);
    assert_near(series[7999].a - series[7999].b, 400.0 * 3_f64.log10(), 1.5);
}

#[test]
fn the_schedule_halves_k_after_thirty_games() {
    // Draws between equals move nothing, so only the last game counts.
    let after_draws = |draws: usize| {
        let log = format!("a,b,result\n{}Ana,Ben,1", "Ana,Ben,0.5\n".repeat(draws));
        entry(&rate(&log, r#"{"k":"schedule"}"#), "Ana").rating
    };
    assert_eq!(after_draws(29), 1220.0);
    assert_eq!(after_draws(30), 1210.0);
}

#[test]
fn an_elo_team_is_the_mean_of_its_players() {
    let standings = rate("winner,loser\nAna,Ben\nAna + Cy,Ben", "{}");
    let gain = 30.0 * (1.0 - chance((1215.0 + 1200.0) / 2.0, 1185.0));
    assert_near(entry(&standings, "Ana").rating, 1215.0 + gain, 1e-9);
    assert_near(entry(&standings, "Cy").rating, 1200.0 + gain, 1e-9);
    assert_near(entry(&standings, "Ben").rating, 1185.0 - gain, 1e-9);
}

#[test]
fn a_glicko2_period_takes_its_games_together_and_idle_periods_widen_the_deviation() {
    let config = Glicko2Config::new();
    let newcomer = Glicko2Rating::new();
    let first_week = glicko2_rating_period(&newcomer, &[(newcomer, Outcomes::WIN); 2], &config);
    let rested = (0..2).fold(first_week, |player, _| glicko2_rating_period(&player, &[], &config));
    let expected = glicko2_rating_period(&rested, &[(newcomer, Outcomes::LOSS)], &config);

    // Weeks are counted from Thursday 1 January 1970, and 1 January 2026 is a Thursday.
    let log = "date,winner,loser\n2026-01-01,Ana,Ben\n2026-01-07,Ana,Cy\n2026-01-22,Dan,Ana";
    let ana = entry(&rate(log, r#"{"system":"glicko2","period":7}"#), "Ana");
    assert_near(ana.rating, expected.rating, 1e-4);
    assert_near(ana.deviation.unwrap(), expected.deviation, 1e-4);
}

#[test]
fn bad_single_games_are_refused_at_their_paths() {
    let found = elo(&from_json(r#"{"a":1e10,"b":0,"score":2}"#)).unwrap_err();
    assert_eq!(places(&found.0), ["out-of-range a", "bad-score score"]);

    let period = r#"{"player":{"rating":0,"deviation":-1},"games":[{"rating":0,"deviation":1,"score":3}],"tau":0}"#;
    let found = glicko2(&from_json(period)).unwrap_err();
    assert_eq!(places(&found.0), ["out-of-range player.deviation", "bad-score games[0].score", "out-of-range tau"]);

    let found = rate_teams(&from_json(r#"{"system":"elo","teams":[[]],"ranks":[1]}"#)).unwrap_err();
    assert_eq!(places(&found.0), ["unknown-choice system", "bad-teams teams"]);
}
