use super::*;

#[test]
fn every_layout_gives_the_same_classes() {
    let expected = [class(r#"{"name":"Épée","hp":1200,"damage":1.5}"#), class(r#"{"name":"Arc","hp":80,"damage":7}"#)];
    for text in [
        "Name,HP,Damage\nÉpée,1200,1.5\nArc,80,7\n",
        "\u{feff}DÉGÂTS;nom;Points de vie\r\n1,5;Épée;1 200\r\n7;Arc;80",
        "Roster, second draft\n\n\tUnit\t\tHit points\tAttack\n\t Épée \t\t1,200\t1.5\n\n\tArc\t\t80.0\t7\n",
        "# Units\n\n| Class | PV | Dmg |\n|---|---|---|\n| Épée | 1.2k | 1.5 |\n| Arc | 80 HP | 7 |\n",
        ",HP,Damage\nÉpée,1200,1.5\nArc,80,7\n",
        "Stat,Épée,Arc\nHP,1200,80\nDamage,1.5,7\n",
        "Draft;;\n;;\n;Épée;Arc\nPV;1200;80\nDégâts;1,5;7\nEnd;;\n",
        "[Draft]\nName|HP|Damage\nÉpée|1200|1.5\nArc|80|7\n",
    ] {
        let import = read(text);
        assert_eq!((&import.classes[..], remarks(&import)), (&expected[..], vec![]), "{text:?}");
    }
}

#[test]
fn rows_that_are_not_classes_are_skipped_with_a_note() {
    let import = read("Name,HP,Damage\n,(pts),\nFoot,,\nA,10,1\nName,HP,Damage\nB,30,2\nTotal,40,3\nAverage,20,1.5\n");
    assert_eq!(import.classes.len(), 2);
    let skipped = import.notes.iter().filter(|note| note.code == "skipped-row");
    assert_eq!(skipped.map(|note| note.line.unwrap()).collect::<Vec<_>>(), [2, 3, 5, 7, 8]);
}

#[test]
fn names_that_look_like_something_else_are_names() {
    let names = ["Hero", "Heal", "Range", "Speed", "Average", "__proto__", "<b>", "=SUM()", "-", "7"];
    let rows: Vec<String> = names.iter().zip(1..).map(|(name, rank)| format!("{name},{},1\n", rank * 10)).collect();
    let classes = read(&format!("Name,HP,Damage\n{}", rows.concat())).classes;
    assert_eq!(classes.iter().map(|class| &class.name).collect::<Vec<_>>(), names);
}

#[test]
fn an_unquoted_comma_does_not_shift_cells_in_silence() {
    let found = problems("Name,HP,Damage\nA,10,1,5\nB,10,2\n");
    assert_eq!((codes(&found), found[0].line, found[0].column), (vec!["extra-cell"], Some(2), Some(4)));
}

#[test]
fn what_is_no_roster_says_why() {
    assert_eq!(codes(&problems("")), ["no-table"]);
    assert_eq!(codes(&problems("Just a sentence")), ["no-table"]);
    assert_eq!(codes(&problems("Name,HP,Damage\n")), ["no-classes"]);
    assert_eq!(codes(&problems("a,b\n1,2\n")), ["no-name-column", "no-hp-column", "no-damage-column"]);
}

#[test]
fn limits_are_named() {
    let sheet = |count| (0..count).fold(String::from("Name,HP,Damage\n"), |text, row| text + &format!("c{row},9,1\n"));
    assert_eq!(read(&sheet(64)).classes.len(), 64);
    assert_eq!(codes(&problems(&sheet(65))), ["too-many-classes"]);
    assert_eq!(codes(&problems(&sheet(50_000))), ["too-many-classes"]);
    assert_eq!(codes(&problems(&sheet(100_000))), ["sheet-too-large"]);
    assert_eq!(codes(&problems(&format!("Name,HP,Damage{}\nA,1,1\n", ",x".repeat(5000)))), ["too-many-columns"]);
}
