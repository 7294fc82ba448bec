//! The methods against each other and against the duel, and rules whose answers can be worked out by hand.

use duelab_search::{Meter, Task};
use proptest::prelude::*;
use serde_json::{Value as Json, json};

use super::clash::Clash;
use super::lineup::{Company, Size};
use super::*;
use crate::samples::{class, duel, one_of, read, seeded};
use crate::side::{BySide, Side};
use crate::{FightOutcome, Ties};

fn finish<T: 'static>(work: impl AsyncFnOnce(&Meter) -> T + 'static) -> T {
    Task::new(0, |meter| async move { work(&meter).await }).finish().unwrap()
}

fn battle(json: Json) -> Battle {
    Battle::new(&read(json)).unwrap()
}

fn odds(json: Json) -> BattleOdds {
    finish(async move |meter| battle(json).odds(BattleEffort::ANSWER, |_| {}, meter).await.unwrap())
}

#[derive(Clone, Copy)]
enum Method {
    Chain,
    Attrition,
    Sampled,
}

fn by(method: Method, battle: Battle) -> Option<BattleOdds> {
    finish(async move |meter| {
        let field = battle.field().unwrap();
        let tally = match method {
            Method::Chain => chain::exact_tally(&mut Clash::new(&field).unwrap(), 5e6, meter).await.unwrap(),
            Method::Attrition => attrition::exact_tally(&field, 1e9, meter).await.unwrap(),
            Method::Sampled => Some(field.estimate(1500, 1e9, meter).await.unwrap()),
        };
        Some(tally?.odds(&field, |_| ""))
    })
}

fn chances(odds: &BattleOdds) -> Vec<f64> {
    let of_sides = odds
        .sides
        .iter()
        .flat_map(|side| side.survivors.iter().copied().chain(side.fighters.iter().map(|fighter| fighter.falls)));
    [odds.win, odds.loss, odds.double_ko, odds.timeout].into_iter().chain(of_sides).collect()
}

fn largest_gap(left: &BattleOdds, right: &BattleOdds) -> f64 {
    chances(left).into_iter().zip(chances(right)).map(|(left, right)| (left - right).abs()).fold(0.0, f64::max)
}

/// Two classes with anything that a class may have, in small numbers.
fn skirmish() -> impl Strategy<Value = Json> {
    let targetings = prop::sample::select(vec!["listed", "weakest", "random", "spread"]);
    let rules = (one_of(json!(["a.might + d2"])), 2..4, one_of(json!([6, 9])), one_of(json!([1])), any::<bool>());
    let extras = one_of(json!([
        { "heal": 3, "target": "ally", "uses": 1 },
        { "damage": 2, "target": "foes", "cooldown": 3 },
        { "damage": 3, "splash": 1, "uses": 1 },
        { "target": "allies", "uses": 1, "effect": { "turns": 2, "shield": 2 } },
    ]));
    let parts = (class(true), class(false), extras, targetings, rules);
    parts.prop_map(|(mut a, mut b, extra, targeting, (initiative, rows, distance, front, overkill))| {
        b.name = "B".into();
        // Fewer rolls keep the states few.
        for class in [&mut a, &mut b] {
            class.dice = None;
            class.strikes = None;
            class.hp = (class.hp / 2.0).floor();
        }
        a.abilities.get_or_insert_default().extend((!extra.is_null()).then(|| read(extra)));
        let rules = json!({ "initiative": initiative, "rows": rows, "distance": distance.as_f64().unwrap_or(0.0), "front": front });
        let sides = json!([[{ "class": "A", "count": 2 }], [{ "class": "B" }, { "class": "A" }]]);
        json!({ "classes": [a, b], "rules": rules, "sides": sides, "targeting": targeting, "overkill": overkill })
    })
}

fn armies() -> impl Strategy<Value = Json> {
    let unit = |name: &'static str| {
        (1..6, 1..3, 1..3, one_of(json!(["d2"]))).prop_map(move |(hp, damage, strikes, dice)| {
            json!({ "name": name, "hp": hp, "damage": damage, "strikes": strikes, "dice": dice, "hitChance": 60 })
        })
    };
    let targetings = prop::sample::select(vec!["listed", "weakest", "random"]);
    (unit("A"), unit("B"), 1..4, 0..3, targetings, any::<bool>(), 1..30).prop_map(
        |(a, b, many, few, targeting, overkill, rows)| {
            let sides = json!([[{ "class": "A", "count": many }], [{ "class": "A", "count": few }, { "class": "B", "count": 2 }]]);
            let rules = json!({ "distance": 0, "rows": rows });
            json!({ "classes": [a, b], "rules": rules, "sides": sides, "targeting": targeting, "overkill": overkill })
        },
    )
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn one_against_one_goes_as_the_duel_does(roster in any::<bool>().prop_flat_map(duel)) {
        // There, a duel lets the second fighter's drain save it from a blow that came first.
        let drains = roster.fighters[1].actions.iter().any(|action| action.reads_hp().b);
        prop_assume!(!(drains && roster.rules.ties == Ties::First));
        let expected = roster.odds().unwrap();
        let sides = BySide::from_fn(|side| vec![Company { class: usize::from(side == Side::B), size: Size::Count(1) }]);
        let found = by(Method::Chain, Battle { roster, lineup: Lineup { sides, ..Lineup::default() } });
        prop_assume!(found.is_some());
        let found = found.unwrap();
        let pairs = [(found.win, expected.win), (found.loss, expected.loss), (found.mean_duration, expected.mean_duration)];
        prop_assert!(pairs.iter().all(|(found, expected)| (found - expected).abs() < 1e-9), "{pairs:?}");
    }

    #[test]
    fn attrition_agrees_with_every_state(json in armies()) {
        let both = by(Method::Attrition, battle(json.clone())).zip(by(Method::Chain, battle(json)));
        prop_assume!(both.is_some());
        let (short, long) = both.unwrap();
        prop_assert!(largest_gap(&short, &long) < 1e-9);
        prop_assert!((short.mean_duration - long.mean_duration).abs() < 1e-9);
        prop_assert!((short.sides[1].health_kept - long.sides[1].health_kept).abs() < 1e-9);
    }
}

proptest! {
    #![proptest_config(ProptestConfig { max_global_rejects: 80, ..seeded(40) })]

    /// The chain works the ranks out afresh at each step, while a sample keeps them up to date.
    #[test]
    fn samples_agree_with_every_state(json in skirmish()) {
        let exact = by(Method::Chain, battle(json.clone()));
        prop_assume!(exact.is_some());
        let sampled = by(Method::Sampled, battle(json)).unwrap();
        prop_assert!(largest_gap(&exact.unwrap(), &sampled) < 2.2 * sampled.error);
    }

    #[test]
    fn neither_side_is_favoured(json in skirmish()) {
        let mut swapped = json.clone();
        swapped["sides"].as_array_mut().unwrap().reverse();
        let both = by(Method::Chain, battle(json)).zip(by(Method::Chain, battle(swapped)));
        prop_assume!(both.is_some());
        let (first, second) = both.unwrap();
        prop_assert!((first.win - second.loss).abs() < 1e-9);
        prop_assert!((first.sides[0].health_kept - second.sides[1].health_kept).abs() < 1e-9);
    }
}

/// The turn on which one battle ends, and the health that it leaves.
fn ending(battle: &Battle, skips_lulls: bool) -> (usize, Vec<i64>) {
    let field = battle.field().unwrap();
    let mut clash = Clash::new(&field).unwrap();
    let mut random = duelab_search::Random::new(1);
    clash.start(&mut random);
    let mut turn = 0;
    while turn < field.rules.turns && clash.outcome().is_none() {
        clash.play(&mut random).unwrap();
        turn += 1;
        if skips_lulls {
            turn += clash.skip_lull(field.rules.turns - turn);
        }
    }
    (turn, clash.state.hp)
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn skipping_a_lull_changes_nothing(mut json in skirmish(), cooldowns in [2..9, 2..9]) {
        json["rules"]["rows"] = json!(60);
        for (class, cooldown) in cooldowns.into_iter().enumerate() {
            json["classes"][class]["cooldown"] = json!(cooldown);
        }
        let battle = battle(json);
        prop_assert_eq!(ending(&battle, true), ending(&battle, false));
    }
}

#[test]
fn a_replay_leaves_out_the_turns_in_which_all_wait() {
    let replay = battle(json!({
        "classes": [{ "name": "Cannon", "hp": 3, "damage": 1, "cooldown": 10 }],
        "rules": { "distance": 0, "rows": 100 },
        "sides": [[{ "class": "Cannon" }], [{ "class": "Cannon" }]],
    }))
    .replay(1)
    .unwrap();
    assert_eq!(replay.steps.iter().map(|step| step.turn).collect::<Vec<_>>(), [0, 1, 11, 21]);
}

/// One turn of some strikers against three posts that never strike back, with the health that each post is left.
fn posts_after(striker: Json, count: usize, more: Json) -> Vec<f64> {
    let post = |name: &str, hp: u32| json!({ "name": name, "hp": hp, "damage": 0 });
    let mut json = json!({
        "classes": [striker, post("Oak", 10), post("Elm", 4), post("Ash", 7)],
        "rules": { "rows": 2, "distance": 0, "front": more["front"] },
        "sides": [[{ "class": "S", "count": count }], [{ "class": "Oak" }, { "class": "Elm" }, { "class": "Ash" }]],
    });
    json["targeting"] = more["targeting"].clone();
    json["overkill"] = more["overkill"].clone();
    battle(json).replay(1).unwrap().steps.last().unwrap().hp[count..].to_vec()
}

#[test]
fn blows_go_where_the_targeting_sends_them() {
    let striker = || json!({ "name": "S", "hp": 1, "damage": 3 });
    assert_eq!(posts_after(striker(), 5, json!({})), [0.0, 1.0, 7.0]);
    assert_eq!(posts_after(striker(), 5, json!({ "overkill": true })), [0.0, 4.0, 7.0]);
    assert_eq!(posts_after(striker(), 3, json!({ "targeting": "weakest" })), [10.0, 0.0, 4.0]);
    assert_eq!(posts_after(striker(), 4, json!({ "targeting": ["spread", "listed"] })), [4.0, 1.0, 4.0]);
    assert_eq!(posts_after(striker(), 5, json!({ "front": 2 })), [4.0, 4.0, 7.0]);
}

#[test]
fn splash_and_area_attacks_strike_several() {
    let with = |key: &str, value: Json| {
        let mut striker = json!({ "name": "S", "hp": 1, "damage": 3 });
        striker[key] = value;
        striker
    };
    assert_eq!(posts_after(with("splash", json!(1)), 1, json!({})), [7.0, 1.0, 7.0]);
    assert_eq!(posts_after(with("splash", json!(9)), 1, json!({})), [7.0, 1.0, 4.0]);
    assert_eq!(
        posts_after(with("abilities", json!([{ "damage": 2, "target": "foes" }])), 1, json!({})),
        [8.0, 2.0, 5.0]
    );
    // Those with a range shoot over the front.
    assert_eq!(posts_after(with("range", json!(1)), 3, json!({ "front": 1 })), [1.0, 4.0, 7.0]);
}

#[test]
fn archers_shoot_while_their_foes_walk_and_a_line_shields_them() {
    let replay = battle(json!({
        "classes": [
            { "name": "Archer", "hp": 5, "damage": 1, "range": 30, "speed": 0 },
            { "name": "Wall", "hp": 8, "damage": 0, "speed": 5 },
            { "name": "Rider", "hp": 50, "damage": 4, "speed": 10 },
        ],
        "rules": { "distance": 30, "rows": 30 },
        "sides": [[{ "class": "Archer" }, { "class": "Wall" }], [{ "class": "Rider" }]],
    }))
    .replay(1)
    .unwrap();
    // They meet after two turns, the wall takes two blows, the rider needs one more turn, and the archer takes two.
    assert_eq!(replay.steps[2].advances, [0.0, 10.0, 20.0]);
    assert_eq!(replay.steps[4].hp, [5.0, 0.0, 46.0]);
    assert_eq!(replay.steps.last().unwrap().hp, [0.0, 0.0, 43.0]);
    assert_eq!(replay.outcome, Some(FightOutcome::BWins));
}

#[test]
fn a_battle_that_cannot_end_is_a_timeout() {
    let found = odds(json!({
        "classes": [{ "name": "Monk", "hp": 5, "damage": 0 }],
        "rules": { "rows": 10_000 },
        "sides": [[{ "class": "Monk", "count": 30 }], [{ "class": "Monk", "count": 20 }]],
    }));
    assert_eq!([found.timeout, found.error, found.mean_duration], [1.0, 0.0, 10_000.0]);
}

#[test]
fn the_least_count_follows_the_square_law() {
    // Under aimed fire, n fighters of a quarter the strength match 2n.
    let json = json!({
        "classes": [{ "name": "Levy", "hp": 1, "damage": 1, "hitChance": 2 }, { "name": "Guard", "hp": 1, "damage": 1, "hitChance": 8 }],
        "rules": { "rows": 1000, "distance": 0 },
        "sides": [[{ "class": "Guard", "count": 20 }], [{ "class": "Levy" }]],
    });
    let question = CountQuestion { side: 1.0, squad: 0.0, target: 50.0 };
    let curve =
        finish(async move |meter| battle(json).count_curve(&question, &Default::default(), meter).await).unwrap();
    let least = curve.least.unwrap();
    assert!((39..=42).contains(&least), "{least}");
    let win_of = |count| curve.points.iter().find(|point| point.count == count).unwrap().win;
    assert!(win_of(least - 1) < 0.5 && win_of(least) >= 0.5);
}

#[test]
fn prices_follow_the_square_law() {
    let unit =
        |name: &str, hp: u32, hit: u32| json!({ "name": name, "hp": hp, "damage": 1, "hitChance": hit, "cost": 100 });
    let classes: Vec<crate::Class> = read(json!([unit("Levy", 4, 10), unit("Guard", 4, 40), unit("Giant", 16, 40)]));
    let roster = Roster::new(&classes, &read(json!({ "rows": 2000, "distance": 0 }))).unwrap();
    let armies = Armies::new(roster, 3000.0, Targeting::Listed, false).unwrap();
    let prices = finish(async move |meter| armies.prices(meter).await).unwrap();
    for (price, expected) in prices.iter().zip([50.0, 100.0, 200.0]) {
        assert!((price.to / expected - 1.0).abs() < 0.06, "{prices:?}");
    }
}

#[test]
fn sides_are_read_as_people_type_them() {
    let names =
        ["Ogre", "Goblin", "Wolf", "Crossbowman", "Mercenary", "Dragon, red", "2nd Lancer", "Épéiste", "Man at Arms"];
    let written = |text: &str| {
        let squads = read_side(text, &names).unwrap().into_iter();
        let squad = |squad: Squad| {
            format!("{}{} {}", squad.budget.map_or("", |_| "$"), squad.count.or(squad.budget).unwrap(), squad.class)
        };
        squads.map(squad).collect::<Vec<_>>().join(" | ")
    };
    assert_eq!(written("Ogre, 4 Goblin"), "1 Ogre | 4 Goblin");
    assert_eq!(written("an ogre and 4 goblins,"), "1 Ogre | 4 Goblin");
    assert_eq!(written("3 wolves + 24 crossbowmen; 2x mercenaries"), "3 Wolf | 24 Crossbowman | 2 Mercenary");
    assert_eq!(written("2 Dragon, red, Ogre ×3"), "2 Dragon, red | 3 Ogre");
    assert_eq!(written("2nd Lancer, 5 2nd lancers, 6 men at arms"), "1 2nd Lancer | 5 2nd Lancer | 6 Man at Arms");
    assert_eq!(written("1,400 gold of Goblin, 1 400 or d’épéistes"), "$1400 Goblin | $1400 Épéiste");
    assert_eq!(written(" "), "");
    let problem = serde_json::to_value(read_side("Ogre, 4 Gobiln", &names).unwrap_err()).unwrap();
    assert_eq!([&problem["values"]["found"], &problem["values"]["hint"]], ["Gobiln", "Goblin"]);
}
