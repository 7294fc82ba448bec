use super::*;

#[test]
fn pairs_of_armors_spans_of_range_and_lists_of_bonuses_are_read() {
    let expected = r#"[
        {"name":"Slinger","hp":30,"damage":2,"range":4,"damageType":"pierce","armor":{"melee":0,"pierce":3},
            "bonus":{"pikes":3}},
        {"name":"Pike","hp":45,"damage":3,"range":0,"damageType":"melee","armor":{"melee":1,"pierce":0},
            "tags":["pikes"],"bonus":{"riders":15,"camels":15,"rams":2}},
        {"name":"Camel Rider","hp":100,"damage":6,"range":0,"damageType":"melee","armor":{"melee":2,"pierce":2},
            "tags":["riders","camels"]}]"#;
    let import = read(RTS);
    assert_eq!(import.classes, from_json::<Vec<Class>>(expected));
    assert_eq!(
        remarks(&import),
        ["least-range", "armor-pair", "implied-damage-types", "implied-tags", "unused-bonuses"]
    );
}

#[test]
fn they_are_written_back_in_their_own_notation() {
    assert_eq!(edited(RTS, |_| {}), RTS);
    let written = edited(RTS, |classes| {
        classes[0].range = Some(5.0);
        classes[0].armor = Some(from_json(r#"{"melee":0,"pierce":4}"#));
        classes[0].bonus = Some(from_json(r#"{"pikes":6}"#));
    });
    assert_eq!(written, RTS.replace("1-4,0/3,+3 pikes", "1-5,0/4,'+6 pikes"));
}

#[test]
fn what_was_implied_gets_a_column_once_it_no_longer_follows() {
    let written = edited(RTS, |classes| {
        classes[0].range = Some(0.0);
        classes[1].name = "Halberd".into();
    });
    let classes = read(&written).classes;
    assert_eq!((classes[0].damage_type(), classes[2].damage_type()), ("pierce", "melee"));
    assert_eq!(classes[1].tags, Some(vec!["pikes".into()]));
    assert_eq!(classes[2].tags, read(RTS).classes[2].tags);
}

#[test]
fn a_title_may_name_the_two_armors_and_a_column_may_give_the_tags() {
    let text = "Name;HP;Damage;Damage type;Armor (physical/magic);Tags;Bonus\n\
        A;9;1;Magic;10% / 25%;Knight;knights: 2,5\nB;9;1;;0%/5%;;4 vs Knights, +1 ships\n";
    let expected = r#"{"name":"A","hp":9,"damage":1,"damageType":"Magic","armor":{"physical":10,"Magic":25},
        "tags":["Knight"],"bonus":{"Knight":2.5}}"#;
    let import = read(text);
    assert_eq!(import.classes[0], class(expected));
    assert_eq!(import.classes[1].bonus, Some(from_json(r#"{"Knight":4,"ships":1}"#)));
    assert_eq!(import.rules.armor, Some(duelab_duel::ArmorRule::Percent));
}

#[test]
fn a_bonus_to_hit_is_no_list() {
    let import = read("Name,HP,Damage,Attack bonus\nA,9,1,+4 to hit\nB,9,1,+2 to hit\n");
    assert_eq!((import.classes[0].to_hit, &import.classes[0].bonus), (Some(4.0), &None));
}

#[test]
fn a_bad_part_of_such_a_cell_is_refused() {
    let found = problems(&RTS.replace("1-4,0/3", "6-4,0/3").replace("6,0,2,", "6,0,2,riders"));
    assert_eq!(codes(&found), ["bad-number", "bad-bonuses"]);
}
