use duelab_input::{Path, Problems, Read, Value, choice, record};

choice! {
    pub enum Stance { Bold "bold", Wary "wary", }
}

record! {
    pub struct Scout {
        name "name": String,
        hit_points "hitPoints": f64;
        stance "stance": Stance,
        tags "tags": Vec<String>,
    }
}

fn read(json: &str) -> Result<Scout, Problems> {
    Scout::from_value(&Value::parse(json)?, &Path::Root)
}

#[test]
fn a_record_is_written_as_it_is_read() {
    let json = r#"{"name":"__proto__","hitPoints":1.5,"stance":"wary"}"#;
    assert_eq!(serde_json::to_string(&read(json).unwrap()).unwrap(), json);
}

#[test]
fn every_problem_is_reported_with_its_path() {
    let problems = read(r#"{"nmae":"a","hitPoints":"9","stance":"bald","tags":["a",2]}"#).unwrap_err().0;
    let found: Vec<_> = problems.iter().map(|problem| (problem.code, problem.path.as_deref().unwrap())).collect();
    let expected = [
        ("unknown-field", "nmae"),
        ("missing-field", "name"),
        ("expected-number", "hitPoints"),
        ("unknown-choice", "stance"),
        ("expected-text", "tags[1]"),
    ];
    assert_eq!(found, expected);
    assert_eq!(problems[0].values.get("hint"), Some(&"name".into()));
    assert_eq!(problems[3].values.get("hint"), Some(&"bold".into()));
}

#[test]
fn a_value_of_the_wrong_kind_is_one_problem() {
    let problems = read("[1]").unwrap_err().0;
    assert_eq!(problems.iter().map(|problem| problem.code).collect::<Vec<_>>(), ["expected-object"]);
}

#[test]
fn broken_json_is_located() {
    let problem = Value::parse("{\n  \"a\": 1,\n  \"b\" 2\n}").unwrap_err();
    assert_eq!((problem.code, problem.line, problem.column), ("bad-json", Some(3), Some(7)));
}

#[test]
fn json_nests_two_hundred_levels_and_no_more() {
    let nested = |depth| "[".repeat(depth) + &"]".repeat(depth);
    assert!(Value::parse(&nested(200)).is_ok());
    assert_eq!(Value::parse(&nested(201)).unwrap_err().code, "too-deep");
    assert_eq!(Value::parse(&nested(100_000)).unwrap_err().code, "too-deep");
}
