use duelab_rating::{PopulationSettings, population_frames, simulate_population};

use super::*;

fn settings(players: u32, rounds: u32, more: &str) -> PopulationSettings {
    from_json(&format!(r#"{{"players":{players},"rounds":{rounds},"seed":3{more}}}"#))
}

fn mean(values: impl ExactSizeIterator<Item = f64>) -> f64 {
    let count = values.len() as f64;
    values.sum::<f64>() / count
}

#[test]
fn a_seed_gives_the_population_of_the_first_release() {
    // The first player's skill and rating, as that release gives them.
    for (more, skill, rating) in [
        ("", 1490.7535389820641, 1356.4134166380215),
        (r#","shape":"uniform","pairing":"fair""#, 733.8546407750839, 1029.7552823829112),
        (r#","shape":"bimodal","k":"schedule""#, 1021.5452457216866, 1099.0846385051773),
    ] {
        let population = simulate_population(&settings(21, 40, more)).unwrap();
        assert_eq!(population.skills[0], skill);
        assert_eq!(population.ratings[0], rating);
    }
}

#[test]
fn every_shape_has_the_same_mean_and_spread() {
    // The shapes differ in how many players lie within half a deviation of the mean.
    for (shape, central_share) in [("normal", 0.383), ("uniform", 0.289), ("bimodal", 0.108)] {
        let skills = simulate_population(&settings(20_000, 0, &format!(r#","shape":"{shape}""#))).unwrap().skills;
        assert_near(mean(skills.iter().copied()), 1200.0, 8.0);
        assert_near(mean(skills.iter().map(|skill| (skill - 1200.0).powi(2))).sqrt(), 300.0, 6.0);
        assert_near(mean(skills.iter().map(|skill| f64::from((skill - 1200.0).abs() < 150.0))), central_share, 0.012);
    }
}

#[test]
fn everyone_plays_once_a_round_but_for_one_of_an_odd_number() {
    let mut ratings = simulate_population(&settings(5, 1, "")).unwrap().ratings;
    ratings.sort_by(f64::total_cmp);
    assert_eq!(ratings, [1185.0, 1185.0, 1200.0, 1215.0, 1215.0]);
}

#[test]
fn ratings_come_to_follow_skills_and_fair_pairing_makes_closer_games() {
    let last_frame = |more| population_frames(&settings(1000, 150, more), 150).unwrap().frames.pop().unwrap();
    let random = last_frame("");
    let fair = last_frame(r#","pairing":"fair""#);
    assert!(random.correlation > 0.95 && fair.correlation > 0.95);
    // A gap of 191 points is lopsided, and the gap between two random skills has a deviation of 424.
    assert_near(random.lopsided, 0.653, 0.06);
    assert!(fair.lopsided < 0.3);
}

#[test]
fn frames_sum_up_the_start_and_every_few_rounds() {
    let run = population_frames(&settings(301, 9, ""), 4).unwrap();
    assert_eq!(run.frames.len(), 3);
    assert_eq!(run.frames[0].bins[(1200.0 / run.bin_width) as usize], 301);
    assert_eq!(run.frames[0].correlation, 0.0);
    assert_near(run.truth.correlation, 1.0, 1e-12);

    let mut ratings = simulate_population(&settings(301, 8, "")).unwrap().ratings;
    ratings.sort_by(f64::total_cmp);
    let expected: Vec<i32> = ratings.iter().step_by(3).map(|rating| rating.round() as i32).collect();
    assert_eq!(run.frames[2].percentiles, expected);
    assert_eq!(population_frames(&settings(2, 3, ""), 0).unwrap().frames.len(), 1);
}

#[test]
fn sizes_have_limits() {
    let refused = |settings| places(&simulate_population(&settings).unwrap_err().0);
    assert_eq!(refused(from_json(r#"{"players":1,"rounds":0.5}"#)), ["out-of-range players", "not-whole rounds"]);
    assert_eq!(refused(settings(200_000, 201, "")), ["too-many-games"]);
    let in_frames = population_frames(&settings(10_001, 1, ""), 1).unwrap_err();
    assert_eq!(places(&in_frames.0), ["out-of-range players"]);
}
