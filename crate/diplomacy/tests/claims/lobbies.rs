//! Claims 4, 5 and 9: where lobbies come from.

use duelab_diplomacy::Stance;
use serde_json::{Value as Json, json};

use crate::{SEEDS, Trial, US, act, assert_more, per_seed};

fn founded(trial: &Trial, country: &str, stance: Stance) -> f64 {
    per_seed(trial.lobbies().iter().filter(|lobby| lobby.country == country && lobby.stance == stance))
}

#[test]
fn better_relations_found_only_pro_lobbies_and_more_at_higher_levels() {
    let from = |relations: i32| {
        let trial = Trial::scripted(json!([act("improve-relations", "France", "Brazil")]));
        let lobbies = trial.tied(json!({ "a": "France", "b": "Brazil", "relations": relations })).lobbies();
        assert!(lobbies.iter().all(|lobby| lobby.stance == Stance::Pro));
        per_seed(lobbies)
    };
    assert_more(from(10), from(-30));
    assert_more(from(70), from(10));
}

#[test]
fn a_broken_pact_founds_either_kind_and_more_if_it_mattered() {
    let broken = |importance: u32| {
        let pacts = json!([{ "kind": "trade", "importanceA": importance, "importanceB": importance }]);
        Trial::scripted(json!([act("break-pact", "Russia", "France")]))
            .tied(json!({ "a": "Russia", "b": "France", "pacts": pacts }))
    };
    for stance in [Stance::Pro, Stance::Anti] {
        assert_more(founded(&broken(90), "France", stance), 2.0 * founded(&broken(20), "France", stance));
    }
}

fn divergence() -> Trial {
    Trial::scripted(json!([{ "action": "change-government", "country": "France", "what": "free-market" }]))
}

#[test]
fn divergence_founds_either_kind_in_either_country_or_both() {
    assert_more(founded(&divergence(), "Austria", Stance::Pro), 0.0);
    assert_more(founded(&divergence(), "Austria", Stance::Anti), 0.0);
    let places = divergence().each(SEEDS, |mut world| {
        let lobbies = world.history().unwrap().lobbies;
        [["France", "Austria"], ["Austria", "France"]]
            .map(|pair| lobbies.iter().any(|it| [&it.country, &it.target] == pair))
    });
    assert!([[true, false], [false, true], [true, true]].iter().all(|wanted| places.contains(wanted)));
}

#[test]
fn no_lobby_arises_without_a_willing_group_that_is_not_marginalised() {
    let with = |clout: f64, ideology: &str| {
        let groups = json!([{ "name": "industrialists", "clout": clout, "ideology": ideology }]);
        founded(&divergence().with("Austria", "groups", groups), "Austria", Stance::Pro)
    };
    assert_more(with(5.0, "free-market"), 0.0);
    assert_eq!([with(4.9, "free-market"), with(50.0, "traditionalist")], [0.0; 2]);

    let trial = Trial::concert();
    for lobby in trial.lobbies() {
        let groups = trial.scenario["countries"][trial.place(&lobby.country)]["groups"].as_array().unwrap();
        let clout =
            |name: &String| groups.iter().find(|group| group["name"] == *name).unwrap()["clout"].as_f64().unwrap();
        assert!(!lobby.members.is_empty() && lobby.members.iter().all(|name| clout(name) >= 5.0));
    }
}

#[test]
fn after_a_divergence_opposition_industrialists_back_the_free_market() {
    let backers = |trial: &Trial| {
        let lobbies = trial.lobbies();
        per_seed(lobbies.iter().filter(|it| {
            it.country == "Austria" && it.stance == Stance::Pro && it.members.contains(&"industrialists".into())
        }))
    };
    let mut trial = divergence();
    assert_more(backers(&trial), 0.05);
    for catalyst in trial.scenario["rules"]["catalysts"].as_array_mut().unwrap() {
        catalyst["conviction"] = Json::Null;
    }
    assert_eq!(backers(&trial), 0.0);
}

#[test]
fn a_defensive_pact_founds_a_pro_american_lobby_in_brazil() {
    let lobbies =
        Trial::scripted(json!([{ "action": "sign-pact", "country": "Brazil", "target": US, "what": "defensive" }]))
            .lobbies();
    let own: Vec<_> = lobbies.iter().filter(|lobby| lobby.country == "Brazil").collect();
    assert_more(per_seed(&own), 0.2);
    assert!(
        own.iter()
            .all(|it| it.target == US && it.stance == Stance::Pro && it.members == ["landowners", "industrialists"])
    );
}
