//! Claims 2, 3 and 8 to 11: what moves a desire.

use duelab_diplomacy::{Attitude, Desire, Entry, Scenario, Study};
use duelab_input::Value;
use serde_json::json;

use crate::{Trial, US, act, assert_more, hostility, per_seed};

#[test]
fn bankruptcy_hardens_better_relations_soften_and_a_new_strategy_does_both() {
    let changes = Trial::concert().changes();
    let ways = |catalyst: &str| {
        let own = changes.iter().filter(|change| change.cause.as_ref().unwrap().catalyst == catalyst);
        let ways: Vec<_> = own.map(|change| (hostility(change.after) - hostility(change.before)).signum()).collect();
        [-1, 0, 1].map(|way| ways.contains(&way))
    };
    assert_eq!(ways("bankruptcy"), [false, false, true]);
    assert_eq!(ways("relations-up"), [true, false, false]);
    assert_eq!(ways("strategy-changed"), [true; 3]);
}

#[test]
fn bankruptcy_reaches_all_but_tempts_mostly_a_strong_economic_imperialist() {
    let trial = Trial::scripted(json!([{ "action": "bankrupt", "country": "Ashanti" }]));
    for log in trial.logs() {
        assert_eq!(log.iter().filter(|entry| matches!(entry, Entry::Reaction(it) if it.to == "Ashanti")).count(), 9);
    }
    let turns = |trial: &Trial, from| trial.ends(from, "Ashanti", |desire| desire != Desire::None);
    assert_eq!(turns(&Trial::scripted(json!([])), "Britain"), 0.0);
    assert_more(turns(&trial, "Britain"), 0.4);
    assert_more(0.03, turns(&trial, "Mexico"));
    assert_more(2.0, per_seed(trial.changes()));
    assert_more(
        turns(&trial, "Britain"),
        3.0 * turns(&trial.with("Britain", "strategy", json!("expand-territory")), "Britain"),
    );
}

fn adopting(country: &str, strategy: &str) -> Trial {
    let mut trial = Trial::scripted(json!([{ "action": "change-strategy", "country": country, "what": strategy }]));
    let catalysts = trial.scenario["rules"]["catalysts"].as_array_mut().unwrap();
    catalysts.iter_mut().find(|it| it["name"] == "strategy-changed").unwrap()["chance"] = json!(100);
    trial
}

#[test]
fn a_colonial_power_needs_no_reason_to_want_a_weak_unrecognised_country() {
    let conquers = |trial: Trial| trial.ends("Britain", "Ashanti", |desire| desire == Desire::Conquer);
    assert_more(conquers(adopting("Britain", "acquire-colonies")), 0.3);
    assert_more(0.03, conquers(adopting("Britain", "balance-of-power")));
    assert_eq!(conquers(adopting("Britain", "acquire-colonies").with("Ashanti", "recognised", json!(true))), 0.0);
}

#[test]
fn defending_the_borders_wants_only_lost_lands() {
    let trial = adopting(US, "defend-borders");
    assert_eq!(trial.ends(US, "Mexico", |desire| desire == Desire::Conquer), 0.0);
    assert_more(
        trial.with(US, "lostLands", json!(["Mexico"])).ends(US, "Mexico", |desire| desire == Desire::Conquer),
        0.1,
    );
}

#[test]
fn keeping_the_balance_prefers_to_antagonize() {
    let trial = adopting(US, "balance-of-power").tied(json!({ "a": US, "b": "Mexico" }));
    let grasps = trial.ends(US, "Mexico", |desire| hostility(desire) > 1);
    assert_more(trial.ends(US, "Mexico", |desire| desire == Desire::Antagonize), 4.0 * grasps);
}

#[test]
fn a_far_left_government_draws_hostility_from_those_that_are_not() {
    let turning =
        |ideology| Trial::scripted(json!([{ "action": "change-government", "country": "France", "what": ideology }]));
    let hostile = |trial: Trial| trial.ends("Austria", "France", |desire| hostility(desire) > 0);
    assert_more(hostile(turning("far-left")), 2.0 * hostile(turning("free-market")));
    assert_eq!(hostile(turning("far-left").with("Austria", "ideology", json!("far-left"))), 0.0);
}

#[test]
fn the_united_states_turns_belligerent_with_manifest_destiny() {
    let trial = Trial::concert();
    let at = |month| {
        let attitudes = trial.each(crate::SEEDS, |mut world| {
            world.advance_to(month);
            world.snapshot().countries[trial.place(US)].attitudes[trial.place("Mexico")]
        });
        [Attitude::Antagonistic, Attitude::Belligerent]
            .map(|wanted| per_seed(attitudes.iter().filter(|it| **it == wanted)))
    };
    assert_eq!(at(0), [1.0, 0.0]);
    assert_more(at(47)[0], 0.7);
    assert_more(at(48)[1], 0.7);
}

#[test]
fn a_country_is_won_over_by_rivalling_its_rivals_and_backing_it() {
    let improve = act("improve-relations", "Brazil", "France");
    let rival = act("declare-rivalry", "Brazil", "Britain");
    let attack = act("humiliate", "Austria", "France");
    let back = act("back", "Brazil", "France");
    let won = |script| Trial::scripted(script).ends("France", "Brazil", |desire| hostility(desire) < 0);
    assert_more(won(json!([improve, rival])), 2.0 * won(json!([improve])));
    assert_more(won(json!([improve, attack, back])), 2.0 * won(json!([improve, attack])));
    assert_more(won(json!([improve, rival, attack, back])), won(json!([improve, rival])));
}

fn old_model(script: serde_json::Value, years: u32) -> Trial {
    Trial { options: json!({ "years": years, "aiActs": false, "model": "progress-bar" }), ..Trial::scripted(script) }
}

#[test]
fn the_old_model_changes_with_time_alone_and_has_no_cause_to_show() {
    let changes = old_model(json!([]), 30).changes();
    assert_more(per_seed(&changes), 10.0);
    assert!(changes.iter().all(|change| change.cause.is_none()));
    assert!(Trial::scripted(json!([])).changes().is_empty());
}

#[test]
fn the_old_bar_jumps_on_some_events() {
    let moved = |script| per_seed(old_model(script, 1).changes().iter().filter(|change| change.from == "France"));
    assert_more(moved(json!([{ "action": "change-strategy", "country": "France" }])), 3.0 * moved(json!([])));
}

#[test]
fn the_old_model_stays_the_course_and_more_so_under_a_long_pact() {
    let moved = |key: &str, value: u32| {
        let mut trial = old_model(json!([]), 50);
        trial.scenario["rules"]["constants"][key] = json!(value);
        per_seed(trial.changes().iter().filter(|change| change.from == US && change.to == "France"))
    };
    assert_more(moved("barStay", 0), moved("barPactYears", 10) * 1.2);
    assert_more(moved("barPactYears", 100), moved("barPactYears", 10) * 1.2);
}

#[test]
fn the_example_is_neither_frozen_nor_flapping_nor_a_war_of_all() {
    let scenario = Scenario::open(&Value::parse(&Trial::concert().scenario.to_string()).unwrap()).unwrap();
    let mut study = Study::default();
    for _ in 0..200 {
        study.extend(&scenario, 50.0).unwrap();
    }
    let new = &study.samples.catalysts;
    let old = &study.samples.progress_bar;
    assert!(new.histories.iter().all(|it| (20.0..270.0).contains(&it.changes) && it.hostile < 60.0));
    assert!(new.mean.flaps < 0.05 * new.mean.changes && (2.0..10.0).contains(&new.mean.wars));
    assert_eq!((new.mean.explained, new.mean.blind_turns, old.mean.explained), (new.mean.changes, 0.0, 0.0));
}
