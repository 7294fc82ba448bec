//! The table of a whole game.

use super::*;

/// A sheet of plain units, some of whose rows are replaced.
fn table(count: usize, odd_rows: &[(usize, &str)]) -> String {
    let row = |index: usize| match odd_rows.iter().find(|&&(at, _)| at == index) {
        Some((_, row)) => format!("{row}\n"),
        None => format!("U{index},{},{},{},w{index}\n", 50 + index % 40, 5 + index % 7, index % 6),
    };
    format!("Name,HP,Damage,Range,Notes\n{}", (0..count).map(row).collect::<String>())
}

const ODD_ROWS: &[(usize, &str)] =
    &[(3, "Ghost,0,4,1,x"), (20, "Sheep,7,,0,x"), (21, "Imp,lots,2d,1,x"), (99, "X,1,1,1,1,1")];

#[test]
fn an_odd_row_costs_a_note_with_its_place_and_its_name() {
    let import = read(&table(100, ODD_ROWS));
    assert_eq!(import.classes.len(), 96);
    let causes = import.notes.iter().filter(|note| note.values.get("leftOut").is_some());
    let causes: Vec<_> = causes.map(|note| (note.line.unwrap(), note.code)).collect();
    assert_eq!(causes, [(5, "out-of-range"), (22, "empty-cell"), (23, "bad-number"), (101, "extra-cell")]);
    let summary = import.notes.iter().find(|note| note.code == "rows-left-out").unwrap();
    assert_eq!(summary.values.get("count"), Some(&4.0.into()));
}

#[test]
fn the_export_gives_odd_rows_back() {
    let text = table(100, ODD_ROWS);
    assert_eq!(edited(&text, |_| {}), text);
    let written = edited(&text, |classes| {
        classes.retain(|class| class.name != "U2");
        classes[2].hp = 500.0;
    });
    assert_eq!(written, text.replace("U2,52,7,2,w2\n", "").replace("U4,54", "U4,500"));
}

#[test]
fn a_slip_in_a_short_sheet_or_a_column_of_them_is_refused() {
    assert_eq!(codes(&problems(&table(20, &ODD_ROWS[..1]))), ["out-of-range"]);
    let many: Vec<_> = (0..11).map(|index| (index, "Imp,lots,2,1,x")).collect();
    assert_eq!(codes(&problems(&table(100, &many))), ["bad-number"; 11]);
}

#[test]
fn repeated_names_are_numbered_but_not_in_the_export() {
    let text = table(40, &[(0, "Scout,9,1,0,a"), (1, "Scout,8,1,0,b"), (2, "Scout (2),7,1,0,c")]);
    let import = read(&text);
    let names: Vec<&str> = import.classes[..3].iter().map(|class| class.name.as_str()).collect();
    assert_eq!(names, ["Scout", "Scout (3)", "Scout (2)"]);
    assert!(remarks(&import).contains(&"repeated-name"));
    assert_eq!(edited(&text, |classes| classes[1].hp = 6.0), text.replace("Scout,8", "Scout,6"));
}

#[test]
fn outliers_do_not_set_the_rules() {
    let usual = read(&table(300, &[])).rules;
    let rules = read(&table(300, &[(7, "Wall,900000,1,0,x"), (8, "Keep,900000,1,0,x"), (9, "Gun,50,5,4000,x")])).rules;
    assert_eq!(rules.distance, Some(5.0));
    assert!(rules.rows.unwrap() <= 2.0 * usual.rows.unwrap(), "{rules:?}");
}

#[test]
fn a_total_and_a_tag_are_found_far_down() {
    let rows: String = (0..600).map(|index| format!("U{index},10,1,,2\n")).collect();
    let import = read(&format!("Name,HP,Damage,Tags,Bonus vs archers\n{rows}Last,10,1,Archer,\nTotal,6010,601,,\n"));
    assert_eq!(import.classes.len(), 601);
    assert_eq!(import.classes[0].bonus, Some(from_json(r#"{"Archer":2}"#)));
}

#[test]
fn thousands_of_classes_move_with_their_cells() {
    let text = table(5000, &[]);
    let written = edited(&text, |classes| *classes = classes.iter().step_by(2).rev().cloned().collect());
    let kept: Vec<&str> = text.lines().skip(1).step_by(2).collect();
    assert!(written.lines().skip(1).eq(kept.into_iter().rev()));
}
