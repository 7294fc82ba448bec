//! Claims 6 to 8: what an AI does with its attitude.

use duelab_diplomacy::{Attitude, Deed, Desire, Verb};
use serde_json::json;

use crate::{Trial, US, assert_more, per_seed};

#[test]
fn an_antagonistic_ai_opposes_but_only_a_belligerent_one_demands_land() {
    let deeds = Trial::concert().deeds();
    let count =
        |attitude, verb| per_seed(deeds.iter().filter(|it| it.attitude == Some(attitude) && it.action.action == verb));
    let attacks = count(Attitude::Antagonistic, Verb::Humiliate);
    assert_more(attacks, 0.0);
    for verb in [Verb::Oppose, Verb::DeclareRivalry, Verb::Embargo] {
        assert_more(count(Attitude::Antagonistic, verb), 2.0 * attacks);
    }
    let demands = per_seed(deeds.iter().filter(|it| it.action.action == Verb::DemandLand));
    assert_eq!(count(Attitude::Belligerent, Verb::DemandLand), demands);
    assert_more(demands, 1.0);
}

/// The AIs may only start plays, so nothing else moves the example.
fn attacks_only(trial: &mut Trial) {
    trial.scenario["script"] = json!([]);
    trial.scenario["rules"]["behaviours"].as_array_mut().unwrap().retain(|it| it["action"] == "demand-land");
}

fn demands(trial: &Trial, country: &str) -> Vec<Deed> {
    trial.deeds().into_iter().filter(|deed| deed.action.country == country).collect()
}

#[test]
fn russia_wants_ottoman_land_but_not_while_it_needs_the_ottomans() {
    let mut trial = Trial::concert();
    attacks_only(&mut trial);
    let stand = |trial: &Trial| {
        let stand =
            trial.each(1, |world| world.explain_attitude(trial.place("Russia"), trial.place("Ottomans"))).remove(0);
        (stand.desire, stand.attitudes[stand.band], stand.threat)
    };
    assert_eq!(stand(&trial), (Desire::Conquer, Attitude::Wary, Some("Austria".into())));
    assert!(demands(&trial, "Russia").is_empty());

    let trial = trial.tied(json!({ "a": "Austria", "b": "Russia" }));
    assert_eq!(stand(&trial), (Desire::Conquer, Attitude::Belligerent, None));
    assert_more(per_seed(demands(&trial, "Russia")), 0.9);
}

#[test]
fn defenders_seldom_attack_even_for_lost_lands_and_balancers_avoid_infamy() {
    let attacks = |strategy: &str, lost: &[&str]| {
        let mut trial = Trial::concert().tied(json!({ "a": US, "b": "Mexico", "desireA": "conquer" }));
        attacks_only(&mut trial);
        trial.options["years"] = json!(5);
        per_seed(demands(&trial.with(US, "strategy", json!(strategy)).with(US, "lostLands", json!(lost)), US))
    };
    assert_more(attacks("defend-borders", &["Mexico"]), 0.0);
    assert_more(attacks("expand-territory", &["Mexico"]), 4.0 * attacks("defend-borders", &["Mexico"]));
    assert_more(attacks("expand-territory", &[]), 0.3);
    assert_eq!(attacks("balance-of-power", &[]), 0.0);
}
