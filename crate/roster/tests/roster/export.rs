use duelab_duel::Armor;

use super::*;

#[test]
fn an_unchanged_roster_gives_its_sheet_back() {
    for text in [FRENCH, MONSTERS, CHAMPIONS, ACROSS, "\u{feff}sep=;\r\n\"Name\" ; HP;Damage\r\nA; 33.3333 ;d6"] {
        assert_eq!(edited(text, |_| {}), text);
    }
}

#[test]
fn a_changed_cell_keeps_its_notation() {
    let written = edited(FRENCH, |classes| {
        let warrior = &mut classes[0];
        (warrior.hp, warrior.damage, warrior.range, warrior.hit_chance) = (1350.0, Some(84.0), Some(2.25), Some(70.0));
        classes[1].damage = Some(-2.0);
    });
    let expected = FRENCH.replace("1 200;80-120", "1 350;85-125").replace("1,5 m;85 %", "2,25 m;70 %");
    assert_eq!(written, expected.replace("2d60+30", "2d60-2"));
    assert_eq!(
        edited(MONSTERS, |classes| classes[0].damage = Some(4.0)),
        MONSTERS.replace("5 (1d6 + 2)", "7 (1d6 + 4)")
    );
}

#[test]
fn fractions_and_rates_stay_so() {
    let written = edited("Name,HP,Damage,Accuracy,Attacks/s,Crit damage\nA,9,1,0.85,2,150%\n", |classes| {
        (classes[0].hit_chance, classes[0].cooldown, classes[0].crit_multiplier) = (Some(57.0), Some(1.25), Some(2.2));
    });
    assert_eq!(written, "Name,HP,Damage,Accuracy,Attacks/s,Crit damage\nA,9,1,0.57,0.8,220%\n");
}

#[test]
fn a_number_that_would_be_misread_is_spelt_out() {
    let written = edited("Name,HP,Damage,Dodge\nA,9,1,5\n", |classes| classes[0].dodge = Some(0.5));
    assert_eq!(written, "Name,HP,Damage,Dodge\nA,9,1,0.5%\n");
}

#[test]
fn classes_come_go_and_move_with_their_unknown_cells() {
    let text = "Name,HP,Damage,Wood\r\nA,10,1,a\r\nB,20,2,b\r\nC,30,3,c\r\nD,40,4,d\r\n\r\nSigned";
    let written = edited(text, |classes| {
        classes.remove(1);
        classes.swap(0, 2);
        classes[1].name = "=C".into();
        classes.insert(0, class(r#"{"name":"E, Jr","hp":1,"damage":0}"#));
        classes.swap(0, 3);
    });
    assert_eq!(written, "Name,HP,Damage,Wood\r\nA,10,1,a\r\nD,40,4,d\r\n'=C,30,3,c\r\n\"E, Jr\",1,0,\r\n\r\nSigned");
}

#[test]
fn a_new_stat_gets_a_column_and_a_default_does_not() {
    let written = edited("Nom;PV;Dégâts\nA;10;1\nB;20;2\n", |classes| {
        (classes[1].heal, classes[0].speed) = (Some(2.5), Some(5.0));
    });
    assert_eq!(written, "Nom;PV;Dégâts;heal\nA;10;1;\nB;20;2;2,5\n");
}

#[test]
fn a_sheet_that_runs_across_stays_so() {
    let written = edited("Stat,A,B\nHP,10,20\nDamage,1,2\nWood,a,b\nSigned\n", |classes| {
        classes.swap(0, 1);
        classes.push(class(r#"{"name":"C","hp":30,"damage":3,"heal":4}"#));
    });
    assert_eq!(written, "Stat,B,A,C\nHP,20,10,30\nDamage,2,1,3\nWood,b,a,\nheal,,,4\nSigned\n");
    assert_eq!(
        edited(ACROSS, |classes| classes[1].damage = Some(13.0)),
        ACROSS.replace("8 | 12", "8 | 14").replace("| 20", "| 22")
    );
}

#[test]
fn a_plain_armor_column_stands_for_the_types_without_one() {
    let written = edited(CHAMPIONS, |classes| classes[0].armor = Some(from_json(r#"{"physical":27,"magic":31}"#)));
    assert_eq!(written, CHAMPIONS.replace("\t25\t30\t", "\t27\t31\t"));
    let written = edited(CHAMPIONS, |classes| classes[0].armor = Some(Armor::All(9.0)));
    assert_eq!(written, CHAMPIONS.replace("\t25\t30\t", "\t9\t9\t"));
}

#[test]
fn yes_and_no_keep_their_language() {
    assert_eq!(
        edited("Nom;PV;Dégâts;Kite\nA;9;1;FAUX", |all| all[0].kites = Some(true)),
        "Nom;PV;Dégâts;Kite\nA;9;1;VRAI"
    );
}

#[test]
fn without_a_sheet_the_titles_are_the_field_names() {
    let json = r#"[{"name":"=A","hp":9,"damage":-1,"dice":"2d6","dodge":5,"armor":{"fire":2},"tags":["x","y"]},
        {"name":"B","hp":8.5,"damage":1,"abilities":[{"name":"v1.0,","heal":3}]}]"#;
    let expected = "name,hp,damage,dice,dodge,armor.fire,tags,abilities\n'=A,9,-1,2d6,5%,2,\"x, y\",\n\
        B,8.5,1,,,,,\"[{\"\"name\"\":\"\"v1.0,\"\",\"\"heal\"\":3}]\"\n";
    assert_eq!(write_roster(&from_json::<Vec<Class>>(json), None).unwrap(), expected);
}

#[test]
fn a_sheet_whose_titles_are_not_in_its_text_is_refused() {
    let mut import = read(FRENCH);
    import.sheet.text = MONSTERS.into();
    assert_eq!(codes(&write_roster(&import.classes, Some(&import.sheet)).unwrap_err().0), ["sheet-mismatch"]);
}

#[test]
fn a_name_holds_no_formula_under_any_separator() {
    let written = edited("HP,Name,Damage\n9,x;=1+1;,1\n8,B,2\n", |classes| classes[1].name = "y\t@z".into());
    assert_eq!(written, "HP,Name,Damage\n9,x;'=1+1;,1\n8,y\t'@z,2\n");
    let names: Vec<String> = read(&written).classes.into_iter().map(|class| class.name).collect();
    assert_eq!(names, ["x;=1+1;", "y\t@z"]);
}

#[test]
fn a_cooldown_that_was_saved_to_the_millisecond_leaves_its_rate_alone() {
    let text = "Name,HP,Damage,Attacks/s\nA,9,1,15\n";
    assert_eq!(edited(text, |classes| classes[0].cooldown = Some(0.067)), text);
}

#[test]
fn a_tag_in_a_title_holds_no_formula_either() {
    let classes = [class(r#"{"name":"A","hp":9,"damage":1,"bonus":{"x;=1":2}}"#)];
    let written = write_roster(&classes, None).unwrap();
    assert_eq!(written, "name,hp,damage,bonus.x;'=1\nA,9,1,2\n");
    assert_eq!(read(&written).classes, classes);
}
