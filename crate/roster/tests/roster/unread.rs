use duelab_roster::sheet_cells;

use super::*;

#[test]
fn unread_cells_follow_classes_that_come_go_move_and_are_renamed() {
    let mut import = read("Name,Age,HP,Damage,Wood\nA,Dark,10,1,25\nB,Feudal,20,2,\nC,Castle,30,3,70\n");
    import.classes.remove(1);
    import.classes.swap(0, 1);
    import.classes[0].name = "Renamed".into();
    import.classes.push(class(r#"{"name":"New","hp":1,"damage":0}"#));
    let cells = sheet_cells(&import.classes, Some(&import.sheet)).unwrap();
    assert_eq!(cells.titles, ["Age", "Wood"]);
    assert_eq!(cells.rows, [["Castle", "70"], ["Dark", "25"], ["", ""]]);
}

#[test]
fn json_has_unread_cells_too() {
    let import = read(r#"[{"name":"A","hp":9,"damage":1,"size":"Huge"},{"name":"B","hp":8,"damage":2,"xp":50}]"#);
    let cells = sheet_cells(&import.classes, Some(&import.sheet)).unwrap();
    assert_eq!(cells.titles, ["size", "xp"]);
    assert_eq!(cells.rows, [["Huge", ""], ["", "50"]]);
}

#[test]
fn without_a_sheet_each_class_has_an_empty_row() {
    let cells = sheet_cells(&read(FRENCH).classes[..2], None).unwrap();
    assert!(cells.titles.is_empty());
    assert_eq!(cells.rows, [[""; 0]; 2]);
}
