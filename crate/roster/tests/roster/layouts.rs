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
fn a_last_cell_of_words_may_run_past_its_title() {
    let text = "Name,HP,Damage,Gold,Notes\nA,10,1,50,fast, cheap\nB,10,2,70,slow\n";
    assert_eq!(remarks(&read(text)), ["unknown-column", "unknown-column", "spilled-cell"]);
    assert_eq!(edited(text, |_| {}), text);
    assert_eq!(
        edited(text, |classes| classes[1].heal = Some(2.0)),
        "Name,HP,Damage,Gold,Notes,heal\nA,10,1,50,\"fast, cheap\",\nB,10,2,70,slow,2\n"
    );
}

#[test]
fn a_number_among_words_shows_that_a_long_row_has_shifted() {
    for text in
        ["Name,HP,Damage,Notes\nA,10,1,5,fast\n", "Name,HP,Damage,Role,Notes\nA,10,1,5,tank,fast\nB,9,2,mage,\n"]
    {
        assert_eq!(codes(&problems(text)), ["extra-cell"], "{text}");
    }
}

#[test]
fn titles_may_take_two_rows() {
    let expected = [class(r#"{"name":"A","hp":9,"damage":7,"dice":"1d5","armor":{"fire":1,"ice":2},"speed":3}"#)];
    for titles in [
        "Name,HP,Damage,,Armor,,Speed\n,,Min,Max,Fire,Ice,",
        "Name,HP,Damage,Damage,Armor,Armor,Speed\nName,HP,Min,Max,Fire,Ice,Speed",
        ",,Damage,,Armor,,\nName,HP,Min,Max,Fire,Ice,Speed",
    ] {
        let text = format!("{titles}\nA,9,8,12,1,2,3\n");
        assert_eq!(read(&text).classes, expected, "{text}");
        assert_eq!(edited(&text, |classes| classes[0].damage = Some(9.0)), text.replace("8,12", "10,14"));
    }
}

#[test]
fn a_caption_is_no_part_of_the_titles() {
    let import = read("Fire resistance,,,\nName,HP,Damage,Wood\nA,9,1,2\n");
    assert_eq!(import.classes, [class(r#"{"name":"A","hp":9,"damage":1}"#)]);
}

#[test]
fn what_is_no_roster_says_why() {
    assert_eq!(codes(&problems("")), ["no-table"]);
    assert_eq!(codes(&problems("Just a sentence")), ["no-table"]);
    assert_eq!(codes(&problems("Name,HP,Damage\n")), ["no-classes"]);
    assert_eq!(codes(&problems("a,b\n1,2\n")), ["no-name-column", "no-hp-column"]);
}

#[test]
fn limits_are_named() {
    let sheet = |count| (0..count).fold(String::from("Name,HP,Damage\n"), |text, row| text + &format!("c{row},9,1\n"));
    assert_eq!(read(&sheet(5000)).classes.len(), 5000);
    assert_eq!(codes(&problems(&sheet(5001))), ["too-many-classes"]);
    assert_eq!(codes(&problems(&sheet(400_000))), ["sheet-too-large"]);
    assert_eq!(codes(&problems(&format!("Name,HP,Damage{}\nA,1,1\n", ",x".repeat(5000)))), ["too-many-columns"]);
}
