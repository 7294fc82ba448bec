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

#[test]
fn a_list_of_actions_gives_its_first_attack() {
    let json = r#"[
        {"name":"Toad","hit_points":9,"hit_dice":"2d8","armor_class":[{"type":"hide","value":12}],
            "speed":{"walk":"20 ft.","swim":"40 ft."},"traits_of_note":[{"damage":[{"damage_dice":"9d9"}]}],
            "actions":[{"name":"Croak"},{"attack_bonus":4,"damage":[{"damage_dice":"1d6+2"},{"damage_dice":"1d4"}]}]},
        {"name":"Gnat","hit_points":1,"armor_class":[{"value":15}],"speed":{"walk":"5 ft."},
            "actions":[{"attack_bonus":0,"damage":[{"from":{"options":[{"damage_dice":"1"}]}}]}]}]"#;
    let expected = [
        class(r#"{"name":"Toad","hp":9,"damage":2,"dice":"1d6","ac":12,"speed":20,"toHit":4}"#),
        class(r#"{"name":"Gnat","hp":1,"damage":1,"ac":15,"speed":5,"toHit":0}"#),
    ];
    let import = read(json);
    assert_eq!(import.classes, expected);
    assert!(remarks(&import).contains(&"one-item-of-list"));
    assert!(!remarks(&import).contains(&"list-column"));
    assert!(edited(json, |_| {}).contains("Croak"));
}

#[test]
fn the_numbers_of_an_ability_are_not_those_of_its_class() {
    let import = read(r#"[{"name":"A","hp":9,"damage":1,"id":7,"abilities":[{"heal":3,"range":8}]}]"#);
    assert_eq!(import.classes, [class(r#"{"name":"A","hp":9,"damage":1,"abilities":[{"heal":3,"range":8}]}"#)]);
}

#[test]
fn a_number_keeps_its_value_beside_a_text_with_a_decimal_comma() {
    let import = read(r#"[{"Nom":"A","PV":9,"Dégâts":1,"Portée":"1,5 m","Vitesse":1.125}]"#);
    assert_eq!((import.classes[0].range, import.classes[0].speed), (Some(1.5), Some(1.125)));
}
