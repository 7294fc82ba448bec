use duelab_exercise::{Exercise, Mark, Reply, Status};
use duelab_input::{Path, Read, Value};
use duelab_search::Task;

fn read<T: Read>(json: &str) -> T {
    T::from_value(&Value::parse(json).unwrap(), &Path::Root).unwrap()
}

fn exercise(widget: &str, data: &str, question: &str) -> Exercise {
    read(&format!(r#"{{"id": "x", "widget": "{widget}", "data": {data}, "question": {question}}}"#))
}

fn asking(widget: &str, data: &str, measure: &str) -> Exercise {
    exercise(widget, data, &format!(r#"{{"kind": "number", "conditions": [{{"measure": {measure}}}]}}"#))
}

fn mark(exercise: &Exercise, reply: Reply) -> Mark {
    let exercise = exercise.clone();
    Task::new(u64::MAX, |meter| async move { exercise.mark(&reply, &meter).await }).finish().unwrap()
}

fn key(exercise: &Exercise) -> Reply {
    let exercise = exercise.clone();
    Task::new(u64::MAX, |meter| async move { exercise.key(&meter).await }).finish().unwrap().unwrap()
}

/// `solved`, or the reason's code and the names in it.
fn verdict(exercise: &Exercise, reply: &str) -> String {
    let mark = mark(exercise, read(reply));
    let Some(reason) = mark.reason else { return mark.status.word().into() };
    let names = ["player", "action"]
        .into_iter()
        .filter_map(|key| reason.values.get(key))
        .map(|name| name.json().replace('"', ""));
    [reason.code.to_string()].into_iter().chain(names).collect::<Vec<_>>().join(" ")
}

fn typed(exercise: &Exercise, text: &str) -> String {
    verdict(exercise, &format!(r#"{{"rows": [["{text}"]]}}"#))
}

const SEXES: &str = r#"{"game": {"kind": "matrix", "players": ["Ann", "Bob"], "rows": ["Up", "Down"], "cols": ["Left", "Right"],
    "A": [["2", "0"], ["0", "1"]], "B": [["1", "0"], ["0", "2"]]}}"#;

const ENTRY: &str = r#"{"game": {"kind": "tree", "players": ["E", "I"], "nodes": [{"player": 0, "actions": ["Out", "In"]}, {"payoffs": ["0", "2"]},
    {"player": 1, "actions": ["Fight", "Share"]}, {"payoffs": ["-1", "-1"]}, {"payoffs": ["1", "1"]}]}}"#;

#[test]
fn a_chance_counts_as_a_fraction_a_decimal_or_a_percentage() {
    // Six of the 36 rolls make 10 or more.
    let dice = asking("dice", r#"{"expressions": ["2d6"]}"#, r#"{"name": "atLeast", "at": [0], "value": 10}"#);
    for right in ["1/6", "6 / 36", "0.17", "0,167", ".1667", "17%", "16,7 %", "16.67"] {
        assert_eq!(typed(&dice, right), "solved", "{right}");
    }
    let wrong = [
        ("0.2", "rounded-too-much"),
        ("1/5", "too-high"),
        ("0.16", "too-low"),
        ("one sixth", "not-a-number"),
        (" ", "unanswered"),
    ];
    wrong.iter().for_each(|(text, reason)| assert_eq!(typed(&dice, text), *reason));
    let rare = asking("dice", r#"{"expressions": ["3d6"]}"#, r#"{"name": "exactly", "at": [0], "value": 18}"#);
    assert_eq!([typed(&rare, "1/216"), typed(&rare, "0.46%"), typed(&rare, "0")], ["solved", "solved", "too-low"]);
}

#[test]
fn a_rating_counts_to_the_nearest_point() {
    // 1200 + 30 × 10/11.
    let elo = asking("elo", r#"{"a": 1200, "b": 1600, "k": 30}"#, r#"{"name": "newRating", "value": 1}"#);
    for right in ["1227", "1,227", "1 227,3", "1227.27"] {
        assert_eq!(typed(&elo, right), "solved", "{right}");
    }
    assert_eq!(typed(&elo, "1228"), "too-high");
}

#[test]
fn equilibria_must_all_be_found_and_each_be_one() {
    let sexes = exercise("matrix", SEXES, r#"{"kind": "equilibria"}"#);
    let with =
        |more: &str| verdict(&sexes, &format!(r#"{{"rows": [["1", "", "1", ""], ["", "100%", "0", "1"]{more}]}}"#));
    assert_eq!(with(r#", ["2/3", "1/3", "0.33", "67%"]"#), "solved");
    assert_eq!(with(""), "more-equilibria");
    assert_eq!(with(r#", ["1/2", "1/2", "1/3", "2/3"]"#), "would-rather Bob Right");
    assert_eq!(with(r#", ["1/2", "1/3", "1", ""]"#), "not-a-mix Ann");
    let pure = exercise("matrix", SEXES, r#"{"kind": "pureEquilibria"}"#);
    let picked = |picks: &str| verdict(&pure, &format!(r#"{{"picks": {picks}}}"#));
    assert_eq!(
        [picked("[[1, 1], [0, 0]]"), picked("[]"), picked("[[1, 0]]"), picked("[[7, 0]]")],
        ["solved", "more-equilibria", "would-rather Ann Up", "unsuited"]
    );
}

#[test]
fn a_strategy_that_only_a_mix_beats_is_dominated_and_one_that_ties_is_not() {
    let game = r#"{"game": {"players": ["A", "B"], "rows": ["U", "M", "D"], "cols": ["L", "R"], "A": [[3, 0], [0, 3], [1, 1]], "B": [[1, 1], [1, 0], [1, 0]]}}"#;
    let dominated = exercise("matrix", game, r#"{"kind": "dominated"}"#);
    let picked = |picks: &str| verdict(&dominated, &format!(r#"{{"picks": {picks}}}"#));
    assert_eq!(
        [picked("[[0, 2]]"), picked("[]"), picked("[[0, 2], [1, 1]]"), picked("[[0, 0]]")],
        ["solved", "more-dominated", "only-weakly-dominated B R", "not-dominated A U"]
    );
}

#[test]
fn a_wrong_outcome_is_told_who_would_turn_away_and_a_tie_may_go_either_way() {
    let outcome = |data: &str, payoffs: &str| {
        verdict(&exercise("tree", data, r#"{"kind": "induction"}"#), &format!(r#"{{"rows": [{payoffs}]}}"#))
    };
    assert_eq!(outcome(ENTRY, r#"["1", "1"]"#), "solved");
    assert_eq!(outcome(ENTRY, r#"["−1", "-1"]"#), "would-rather I Share");
    assert_eq!(outcome(ENTRY, r#"["0", "2"]"#), "would-rather E In");
    assert_eq!(outcome(ENTRY, r#"["5", "5"]"#), "no-such-outcome");
    let tied = ENTRY.replace(r#"["-1", "-1"]"#, r#"["-1", "1"]"#);
    assert_eq!([outcome(&tied, r#"["0", "2"]"#), outcome(&tied, r#"["1", "1"]"#)], ["solved", "solved"]);
}

#[test]
fn a_change_keeps_to_its_places_and_its_count() {
    let question = r#"{"kind": "change", "free": ["game.A", "game.B.0"], "mostChanges": 2, "conditions": [{"measure": {"name": "deviators", "at": [0, 1]}, "max": 0}]}"#;
    let change = exercise("matrix", SEXES, question);
    let with = |a: &str, b: &str| {
        let data = SEXES.replace(r#"[["2", "0"], ["0", "1"]]"#, a).replace(r#"[["1", "0"], ["0", "2"]]"#, b);
        verdict(&change, &format!(r#"{{"data": {data}}}"#))
    };
    assert_eq!(with(r#"[["2", "1"], ["0", "1"]]"#, r#"[["1", "1"], ["0", "2"]]"#), "solved");
    assert_eq!(with(r#"[["2", "1"], ["0", "1"]]"#, r#"[["1", "0"], ["0", "2"]]"#), "would-rather Bob Left");
    assert_eq!(with(r#"[["3", "1"], ["0", "1"]]"#, r#"[["1", "1"], ["0", "2"]]"#), "too-many-changes");
    assert_eq!(with(r#"[["2", "1"], ["0", "1"]]"#, r#"[["1", "0"], ["9", "2"]]"#), "strayed");
}

#[test]
fn nim_is_won_only_by_the_reader_who_started_and_kept_that_seat() {
    let start = r#"{"heaps": [1, 2], "actions": []}"#;
    let nim = exercise(
        "tictactoe",
        start,
        r#"{"kind": "change", "free": ["actions", "replies"], "conditions": [{"measure": {"name": "won"}, "min": 1}]}"#,
    );
    let with = |replies: &str| {
        verdict(&nim, &format!(r#"{{"data": {{"heaps": [1, 2], "actions": [11, 0, 10], "replies": {replies}}}}}"#))
    };
    assert_eq!([with("[1]"), with("[0, 2]"), with("[0]")], ["solved", "notYet", "notYet"]);
}

#[test]
fn each_student_gets_numbers_of_their_own_whose_key_is_right() {
    let all = [
        exercise("matrix", SEXES, r#"{"kind": "equilibria"}"#),
        exercise("tree", ENTRY, r#"{"kind": "induction"}"#),
        asking("elo", r#"{"a": 1200, "b": 1600, "k": 30}"#, r#"{"name": "newRating", "value": 0}"#),
        asking("dice", r#"{"expressions": ["2d6"]}"#, r#"{"name": "atLeast", "at": [0], "value": 10}"#),
    ];
    for set in all {
        let of = |student: &str| set.clone().varied_for(student).unwrap();
        assert_eq!(of("Zoé Martin"), of(" martin, ZOE "));
        let keys: Vec<Reply> = ('a'..='l').map(|name| key(&of(&name.to_string()))).collect();
        assert!(keys.iter().filter(|&other| *other != keys[0]).count() >= 4, "{keys:?}");
        assert!(keys.iter().all(|key| key.rows.as_ref().map(Vec::len) == keys[0].rows.as_ref().map(Vec::len)));
        for (name, key) in ('a'..='l').zip(keys) {
            assert_eq!(mark(&of(&name.to_string()), key).status, Status::Solved);
        }
    }
}
