use super::*;

#[test]
fn json_is_read_in_the_shapes_that_programs_write() {
    for text in [
        r#"[{"home":"Ana","away":"Ben","score":"2-1"}]"#,
        r#"{"a":"Ana","b":"Ben","score":1}"#,
        r#"{"name":"Cup","matches":[{"team1":"Ana","team2":"Ben","score":{"ft":[2,1]}}]}"#,
        r#"[{"home":{"name":"Ana","goals":2},"away":{"name":"Ben","goals":1}}]"#,
        r#"[{"players":[{"name":"Ana","score":2},{"name":"Ben","score":1}]}]"#,
    ] {
        assert_eq!(matches(&read(text)), ["Ana 1 Ben"], "{text}");
    }
}

#[test]
fn the_matches_of_the_api_read_back() {
    let text = r#"[
        {"a":["Ana","Cy"],"b":"Ben","score":0.5,"date":"2026-01-01","neutral":true,"classA":"Mage","classB":"Monk"},
        {"sides":["Ana",["Ben","Di"],"Cy"],"ranks":[2,1,2],"date":"2026-01-02"}
    ]"#;
    let expected = ["Ana+Cy(Mage) 0.5 Ben(Monk) 2026-01-01 neutral", "Ana=2 Ben+Di=1 Cy=2 2026-01-02"];
    assert_eq!(matches(&read(text)), expected);
}

#[test]
fn a_broken_line_costs_a_note_and_a_broken_list_is_refused() {
    let line = r#"{"a":"Ana","b":"Ben","score":1}"#;
    let log = read(&format!("{line}\n\n{{\"a\":\n{line}\n"));
    assert_eq!(matches(&log).len(), 2);
    assert_eq!(notes(&log), ["odd-rows", "bad-json 3:5"]);
    assert_eq!(refusal(&format!("[{line},\n{{")), ["bad-json 2:1"]);
}

#[test]
fn a_problem_is_on_the_line_of_its_object() {
    let text = "[\n{\"winner\":\"Ana\",\n\"loser\":\"Ben\"},\n{\"winner\":\"Cy\",\"loser\":\"Cy\"}\n]";
    assert_eq!(notes(&read(text)), ["odd-rows", "plays-twice 4"]);
}
