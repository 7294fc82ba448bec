use duelab_rating::{read_list, read_team};

#[test]
fn a_table_gives_its_column_of_names() {
    let forms = [
        "Name\nTea, green\nCocoa",
        "Price,Name\n2,\"Tea, green\"\n3,Cocoa\n",
        "Drinks\n\nNom;Prix\r\nTea, green;2\r\nCocoa;3",
        "1\tTea, green\t2\n2\tCocoa\t3",
        "| Item | Price |\n|---|---|\n| Tea, green | 2 |\n| Cocoa | 3 |",
        "Tea, green\nCocoa",
        "Drink,Price\n\"Tea, green\",2\nCocoa,3",
        "No;Drink;Price\n1;Tea, green;2\n2;Cocoa;3",
    ];
    for text in forms {
        assert_eq!(read_list(text).trim(), "Tea, green\nCocoa", "{text}");
    }
}

#[test]
fn commas_within_every_name_make_no_table() {
    assert_eq!(read_list("Tea, green\nTea, black"), "Tea, green\nTea, black");
}

#[test]
fn a_title_word_among_the_things_is_one_of_them() {
    assert_eq!(read_list("Alien\nThing\nJaws"), "Alien\nThing\nJaws");
}

#[test]
fn a_plus_joins_a_team_only_between_names() {
    assert_eq!(read_team(" Ana + Ben+Cy "), ["Ana", "Ben", "Cy"]);
    assert_eq!(read_team("C++"), ["C++"]);
    assert_eq!(read_team("  "), [""]);
}
