//! Conditions as a designer types them, and edits that keep a scenario whole.

use duelab_diplomacy::{Campaign, NameKind, RunOptions, Scenario, ScenarioInput, World};
use duelab_input::{Path, Problems, Read, Value};

const CONCERT: &str = include_str!("../../../www/engine/examples/concert.json");

fn concert() -> ScenarioInput {
    ScenarioInput::from_value(&Value::parse(CONCERT).unwrap(), &Path::Root).unwrap()
}

fn json(input: &ScenarioInput) -> String {
    serde_json::to_string(input).unwrap()
}

fn open(input: &ScenarioInput) -> Result<Scenario, Problems> {
    Scenario::open(&Value::parse(&json(input)).unwrap())
}

fn history(input: &ScenarioInput) -> String {
    let campaign =
        Campaign { options: RunOptions { years: Some(20.0), ..RunOptions::default() }, ..Campaign::default() };
    let scenario = open(input).unwrap();
    serde_json::to_string(&World::new(&scenario, &campaign).unwrap().history().unwrap()).unwrap()
}

fn with_condition(condition: &str) -> ScenarioInput {
    let mut input = concert();
    input.rules.terms[0].when = condition.into();
    input
}

/// Whether a condition holds for the United States, of power 45, when it thinks of Mexico, of power 16.
fn holds(condition: &str) -> bool {
    let mut input = concert();
    input.rules.score.truncate(1);
    input.rules.score[0].fact = "power".into();
    input.rules.score[0].when = Some(condition.into());
    let scenario = open(&input).unwrap();
    World::new(&scenario, &Campaign::default()).unwrap().explain_attitude(0, 1).score != 0.0
}

#[test]
fn a_condition_holds_when_all_its_clauses_do() {
    for condition in ["", "neighbours", "not subject", "power=45", "strength ≥ 2,8 and infamy > −1", "desire ≠ defy"]
    {
        assert!(holds(condition), "{condition}");
    }
    for condition in ["not neighbours", "power < 45", "neighbours and subject", "target-ideology = liberal"] {
        assert!(!holds(condition), "{condition}");
    }
}

#[test]
fn a_bad_condition_quotes_what_is_wrong() {
    let cases = [
        ("allied and powr > 3", "unknown-fact", "powr"),
        ("allied or rivals", "unknown-fact", "allied or rivals"),
        ("allied and  power > lots ", "number-clause", "power > lots"),
        ("power > inf", "number-clause", "power > inf"),
        ("not strategy", "name-clause", "not strategy"),
        ("ideology < liberal", "name-clause", "ideology < liberal"),
        ("ideology = old whig", "unknown-name", "old whig"),
    ];
    for (condition, code, found) in cases {
        let Err(Problems(problems)) = open(&with_condition(condition)) else { panic!("{condition} is taken") };
        assert_eq!(problems.len(), 1);
        assert_eq!(problems[0].code, code);
        assert_eq!(problems[0].values.get("found"), Some(&found.into()));
        assert_eq!(problems[0].path.as_deref(), Some("rules.terms[0].when"));
    }
}

#[test]
fn renaming_everything_changes_only_the_names_in_a_history() {
    const MARK: &str = "(new 2) ";
    let original = concert();
    let rules = &original.rules;
    let lists: [(NameKind, Vec<&String>); 6] = [
        (NameKind::Country, original.countries.iter().map(|it| &it.name).collect()),
        (NameKind::Catalyst, rules.catalysts.iter().map(|it| &it.name).collect()),
        (NameKind::Strategy, rules.strategies.iter().map(|it| &it.name).collect()),
        (NameKind::Ideology, rules.ideologies.iter().map(|it| &it.name).collect()),
        (NameKind::Pact, rules.pacts.iter().map(|it| &it.name).collect()),
        (NameKind::Journal, rules.journal.iter().collect()),
    ];
    let mut renamed = original.clone();
    for (kind, names) in lists {
        for name in names {
            renamed.rename(kind, name, &format!("{MARK}{name}"));
            assert!(json(&renamed).contains(&format!("\"{MARK}{name}\"")), "{name}");
        }
    }
    assert_eq!(history(&renamed).replace(MARK, ""), history(&original));
}

#[test]
fn renaming_keeps_the_rest_of_a_condition_and_things_of_other_kinds() {
    let mut input = with_condition("ideology≠liberal  and strategy = liberal and target-ideology =  liberal ");
    input.rules.strategies[0].name = "liberal".into();
    input.rename(NameKind::Ideology, "liberal", "Whig, à l'ancienne");
    assert_eq!(
        input.rules.terms[0].when,
        "ideology≠Whig, à l'ancienne  and strategy = liberal and target-ideology =  Whig, à l'ancienne "
    );
    assert_eq!(input.rules.strategies[0].name, "liberal");
}

#[test]
fn a_removed_country_leaves_no_trace_and_takes_nothing_else_with_it() {
    let mut original = concert();
    original.countries[1].overlord = Some("United States".into());
    original.countries[1].lost_lands = Some(vec!["United States".into(), "Brazil".into()]);
    for country in &original.countries {
        let mut input = original.clone();
        input.remove_country(&country.name);
        assert!(!json(&input).contains(&format!("\"{}\"", country.name)), "{}", country.name);
        assert_eq!(open(&input).unwrap().input().countries.len(), original.countries.len() - 1);
    }
    let mut input = original.clone();
    input.remove_country("United States");
    assert_eq!(input.countries[0].lost_lands, Some(vec!["Brazil".into()]));
    let mut untouched = original.clone();
    untouched.remove_country("Atlantis");
    assert_eq!(untouched, original);
}
