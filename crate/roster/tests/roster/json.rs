use duelab_roster::write_roster;

use super::*;

#[test]
fn a_list_of_classes_is_read_as_it_is() {
    let json = r#"[{"name":"A","hp":9,"damage":1,"dodge":0.5,"armor":2,"abilities":[{"name":"Zap","damage":3}]},
        {"name":"B","hp":8,"damage":-1,"dice":"d4","armor":{"Fire":1},"damageType":"Fire"}]"#;
    assert_eq!(read(&format!("\u{feff} {json}")).classes, from_json::<Vec<Class>>(json));
}

#[test]
fn a_project_keeps_its_rules() {
    let import = read(r#"{"version":1,"rules":{"rows":17},"classes":[{"name":"A","hp":9,"damage":1}],"leads":[]}"#);
    assert_eq!(import.rules, from_json(r#"{"rows":17}"#));
    assert_eq!(codes(&import.notes), ["ignored-field"]);
}

#[test]
fn objects_with_their_own_keys_are_read_as_a_sheet() {
    let expected = [class(r#"{"name":"A","hp":9,"damage":3,"dice":"2d6","tags":["x","y, z"]}"#)];
    for json in [
        r#"[{"Unit":"A","Hit points":"9","Attack":"2d6+3","Tags":["x","y, z"],"id":7}]"#,
        r#"{"units":[{"name":"A","stats":{"health":9,"atk":"2d6+3"},"tags":["x","y, z"]}]}"#,
        r#"{"A":{"hp":9,"damage":3,"dice":"2d6","tags":["x","y, z"]}}"#,
    ] {
        assert_eq!(read(json).classes, expected, "{json}");
    }
}

#[test]
fn a_problem_is_at_its_path() {
    let found = problems(r#"{"classes":[{"name":"A","hp":9,"damage":1},{"name":"B","hp":-2,"damage":1}]}"#);
    assert_eq!((codes(&found), found[0].path.as_deref()), (vec!["out-of-range"], Some("classes[1].hp")));
    assert_eq!(found[0].line, None);
    let found = problems(r#"[{"name":"A","hp":9,"damage":1,"abilities":[{"dammage":1}]}]"#);
    assert_eq!((codes(&found), found[0].path.as_deref()), (vec!["unknown-field"], Some("[0].abilities[0].dammage")));
    assert_eq!(codes(&problems("[{\"name\":}]")), ["bad-json"]);
    assert_eq!(codes(&problems("{\"a\":1}")), ["no-class-list"]);
}

#[test]
fn json_is_exported_as_csv_with_its_own_keys() {
    let mut import = read(r#"[{"Unit":"A","Life":9,"Attack":1,"Wood":25}]"#);
    import.classes[0].hp = 12.0;
    assert_eq!(write_roster(&import.classes, Some(&import.sheet)).unwrap(), "Unit,Life,Attack,Wood\nA,12,1,25\n");
}
