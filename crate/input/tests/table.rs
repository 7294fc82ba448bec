use duelab_input::Table;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

fn parse(text: &str) -> Table {
    Table::parse(text, 1000).unwrap()
}

fn cells(text: &str) -> Vec<Vec<String>> {
    let table = parse(text);
    let row = |row| (0..table.width()).map(|column| table.cell(row, column).to_string()).collect::<Vec<_>>();
    (0..table.height()).map(row).filter(|row| row.iter().any(|cell| !cell.is_empty())).collect()
}

#[test]
fn every_dialect_gives_the_same_cells() {
    for text in [
        "Name,Range\nMage,\"1,5\"\n",
        "\u{feff}Name;Range\r\nMage;1,5\r\n",
        "Name\tRange\rMage\t1,5",
        "Name | Range\nMage | 1,5",
        "sep=:\nName:Range\nMage:1,5\n",
        "| Name | Range |\n|:--|--:|\n| **Mage** | 1,5 |\n",
        "|Name|Range|\n|-|-|\n|Mage|1,5|\n",
        " \"Name\" , Range \n\nMage, \"1,5\"\n",
    ] {
        assert_eq!(cells(text), [["Name", "Range"], ["Mage", "1,5"]], "{text:?}");
    }
}

#[test]
fn lines_count_the_breaks_within_quotes() {
    for ending in ["\n", "\r\n", "\r"] {
        let table = parse(&["sep=,", "\"two", "lines\",1", "b,2"].join(ending));
        assert_eq!([table.line(0), table.line(1)], [2, 4]);
    }
}

#[test]
fn a_quote_that_never_closes_is_located() {
    let problem = Table::parse("a,b\n1,2\n3,\"4\n5,6\n", 100).unwrap_err();
    assert_eq!((problem.code, problem.line, problem.column), ("open-quote", Some(3), Some(2)));
}

#[test]
fn too_many_cells_are_refused() {
    assert_eq!(Table::parse("a,b\nc,d\n", 3).unwrap_err().code, "too-many-cells");
}

#[test]
fn a_set_cell_keeps_its_spaces_and_quotes() {
    let mut table = parse("a, \"b\" ,c\r\n");
    table.set(0, 1, "x");
    table.set(0, 2, "1,5");
    assert_eq!(table.text(), "a, \"x\" ,\"1,5\"\r\n");
}

#[test]
fn a_formula_is_written_as_text() {
    let mut table = Table::csv();
    table.set_text(0, 0, "=SUM(A1)");
    table.set_text(0, 1, " @home");
    assert_eq!(table.text(), "'=SUM(A1),' @home\n");
}

#[test]
fn no_other_separator_brings_out_a_formula() {
    let mut table = Table::csv();
    table.set_text(0, 0, "x;=1+1;");
    table.set_text(0, 1, "a\t@b, -c\n\"=d");
    assert_eq!(table.text(), "x;'=1+1;,\"a\t'@b, -c\n'\"\"=d\"\n");
    assert_eq!([table.cell(0, 0), table.cell(0, 1)], ["x;=1+1;", "a\t@b, -c\n\"=d"]);
}

#[test]
fn a_joined_cell_is_quoted_once_another_follows_it() {
    let mut table = parse("a,b\n1,x, y\n");
    table.join_cells_from(1, 1);
    assert_eq!((table.cell(1, 1), table.text().as_str()), ("x, y", "a,b\n1,x, y\n"));
    table.set(1, 2, "z");
    assert_eq!(table.text(), "a,b\n1,\"x, y\",z\n");
}

#[test]
fn a_table_knows_the_extension_of_its_form() {
    let extensions = ["a;b\n1;2", "a\tb\n1\t2", "|a|b|\n|-|-|\n"].map(|text| parse(text).extension());
    assert_eq!(extensions, ["csv", "tsv", "md"]);
}

#[test]
fn a_last_line_without_an_ending_stays_so() {
    let mut table = parse("a,1\r\nb,2\r\nc,3");
    table.swap_rows(0, 2);
    assert_eq!(table.text(), "c,3\r\nb,2\r\na,1");
    table.remove_rows(&[2]);
    assert_eq!(table.text(), "c,3\r\nb,2");
    table.set(2, 0, "d");
    assert_eq!(table.text(), "c,3\r\nb,2\r\nd,");
}

#[test]
fn a_markdown_rule_grows_with_its_table() {
    let mut table = parse("| a | b |\n| --- | --- |\n");
    table.set(0, 2, "c|d");
    assert_eq!(table.text(), "| a | b | c\\|d |\n| --- | --- | --- |\n");
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 2000, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn any_table_is_written_back_byte_for_byte(text in "\u{feff}?(sep=.?)?([aé1 ,;|\t\"'\\\\\r\n:*=-]|\\|-\\|\n){0,40}") {
        if let Ok(table) = Table::parse(&text, 1000) {
            prop_assert_eq!(table.text(), text);
        }
    }

    #[test]
    fn any_text_reads_back_unchanged(text in "[aé=+@'\",;-]([a ,;|\"'\n=]{0,8}[a\"',])?") {
        let mut table = parse("name,hp,damage\nold,1,2\n");
        table.set_text(1, 0, &text);
        let table = parse(&table.text());
        prop_assert_eq!([table.cell(1, 0), table.cell(1, 1)], [text.as_str(), "1"]);
    }
}
