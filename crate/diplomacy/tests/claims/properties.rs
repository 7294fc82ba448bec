//! Claims 1 and 2, over random scenarios.

use std::collections::BTreeMap;

use duelab_diplomacy::{Desire, Entry, Verb};
use duelab_search::Random;
use serde_json::{Value as Json, json};

use crate::{Trial, hostility};

fn pick(list: &Json, random: &mut Random) -> Json {
    let items = list.as_array().unwrap();
    items[random.below(items.len())]["name"].clone()
}

fn action(count: usize, rules: &Json, random: &mut Random) -> Json {
    let verb = random.pick(Verb::ALL);
    let actor = random.below(count);
    let mut action = json!({ "month": random.below(120), "action": verb.word(), "country": actor.to_string() });
    if verb.has_target() {
        action["target"] = json!(((actor + 1 + random.below(count - 1)) % count).to_string());
    }
    action["what"] = match verb {
        Verb::SignPact => pick(&rules["pacts"], random),
        Verb::Incident => pick(&rules["catalysts"], random),
        Verb::UnlockJournal => rules["journal"][0].clone(),
        _ => Json::Null,
    };
    action
}

/// The rules of the example with other chances, directions and weights, for other countries.
fn random_trial(seed: u64) -> Trial {
    let random = &mut Random::new(seed);
    let mut rules = Trial::concert().scenario["rules"].take();
    for catalyst in rules["catalysts"].as_array_mut().unwrap() {
        catalyst["chance"] = json!(random.below(101));
        catalyst["direction"] = json!(random.pick(&["any", "friendlier", "hostile"]));
    }
    for strategy in rules["strategies"].as_array_mut().unwrap() {
        for desire in Desire::WORDS {
            strategy["weights"][desire] = json!(random.between(-40.0, 60.0));
        }
    }
    let count = 2 + random.below(7);
    let country = |index: usize| {
        json!({
            "name": index.to_string(), "power": random.between(0.1, 100.0), "recognised": random.chance(0.7),
            "ideology": pick(&rules["ideologies"], random), "strategy": pick(&rules["strategies"], random),
            "neighbours": [((index + 1) % count).to_string()], "overlord": (index > 0 && random.chance(0.2)).then_some("0"),
        })
    };
    let countries: Vec<_> = (0..count).map(country).collect();
    let tie = |index: usize| {
        json!({
            "a": "0", "b": index.to_string(), "relations": random.between(-100.0, 100.0), "rivalry": random.chance(0.3),
            "desireA": random.pick(Desire::WORDS), "desireB": random.pick(Desire::WORDS),
        })
    };
    let ties: Vec<_> = (1..count).map(tie).collect();
    let script: Vec<_> = (0..40).map(|_| action(count, &rules, random)).collect();
    let options = json!({ "years": 10, "aiActs": random.chance(0.7) });
    Trial { scenario: json!({ "countries": countries, "ties": ties, "script": script, "rules": rules }), options }
}

#[test]
fn no_desire_changes_without_a_catalyst_between_the_two() {
    let mut seen = 0;
    for trial in (0..60).map(random_trial) {
        let count = trial.scenario["countries"].as_array().unwrap().len();
        let log = trial.each(1, |mut world| world.chronicle(|_| true).unwrap()).concat();
        // The desires of each month are read from the world, and held to the log.
        let months = trial.each(1, |mut world| {
            let mut months = Vec::new();
            while months.is_empty() || world.advance() {
                months.push(
                    (0..count * count)
                        .map(|pair| world.explain_attitude(pair / count, pair % count).desire)
                        .collect::<Vec<_>>(),
                );
            }
            months
        });
        let mut told = BTreeMap::new();
        let mut deeds = Vec::new();
        for entry in &log {
            match entry {
                Entry::Deed(deed) => deeds.push(&deed.action),
                Entry::Reaction(change) => {
                    let action = &change.cause.as_ref().unwrap().action;
                    assert!(deeds.contains(&action) && [&change.from, &change.to].contains(&&action.country));
                    let pair = change.from.parse::<usize>().unwrap() * count + change.to.parse::<usize>().unwrap();
                    let span = told.entry((change.month as usize, pair)).or_insert([change.before; 2]);
                    assert_eq!(std::mem::replace(&mut span[1], change.after), change.before);
                }
                _ => {}
            }
        }
        for (month, step) in months[0].windows(2).enumerate() {
            for (pair, (&before, &after)) in step[0].iter().zip(&step[1]).enumerate() {
                assert_eq!(*told.get(&(month + 1, pair)).unwrap_or(&[before; 2]), [before, after]);
                seen += usize::from(before != after);
            }
        }
    }
    assert!(seen > 1000, "{seen}");
}

#[test]
fn a_catalyst_moves_a_desire_only_in_its_direction_and_as_its_record_says() {
    let mut ways = BTreeMap::new();
    for trial in (100..300).map(random_trial) {
        for change in trial.each(1, |mut world| world.history().unwrap().changes).concat() {
            let cause = change.cause.as_ref().unwrap();
            let rule =
                trial.scenario["rules"]["catalysts"].as_array().unwrap().iter().find(|it| it["name"] == cause.catalyst);
            let way = (hostility(change.after) - hostility(change.before)).signum();
            *ways.entry((rule.unwrap()["direction"].as_str().unwrap().to_owned(), way)).or_insert(0) += 1;

            let draw = cause.draw.as_ref().unwrap();
            let place = draw.options.iter().position(|option| option.desire == change.after).unwrap();
            let start: f64 = draw.options[..place].iter().map(|option| option.chance).sum();
            assert!(cause.roll < cause.chance && (start..start + draw.options[place].chance).contains(&draw.roll));
            assert_eq!(
                draw.options[place].weight,
                draw.options[place].terms.iter().map(|term| term.weight).sum::<f64>()
            );
        }
    }
    let ways: Vec<_> = ways.keys().map(|(direction, way)| (direction.as_str(), *way)).collect();
    assert_eq!(ways, [("any", -1), ("any", 0), ("any", 1), ("friendlier", -1), ("hostile", 1)]);
}
