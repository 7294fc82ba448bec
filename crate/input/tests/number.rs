use duelab_input::Decimal::{self, Comma, Point};
use duelab_input::{Number, number_text};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

fn read(cell: &str, decimal: Decimal) -> Option<f64> {
    Number::find(cell)?.value(decimal)
}

#[test]
fn numbers_read_as_people_type_them() {
    for (cell, decimal, value) in [
        ("1,5", Comma, 1.5),
        ("1 200", Point, 1200.0),
        ("1\u{202f}200,5", Comma, 1200.5),
        ("1'200", Point, 1200.0),
        ("1,200", Point, 1200.0),
        ("1,200", Comma, 1.2),
        ("85%", Point, 85.0),
        ("40 m", Point, 40.0),
        (".5", Point, 0.5),
        ("−3", Point, -3.0),
        ("+4", Point, 4.0),
        ("1.5E+3", Point, 1500.0),
    ] {
        assert_eq!(read(cell, decimal), Some(value), "{cell}");
    }
}

#[test]
fn what_is_not_one_number_is_not_read() {
    for cell in ["", "NaN", "inf", "about 2", "8-12", "2d6", "1.2.3", "12 34", "--1", "1e999", "1/2", ","] {
        assert_eq!(read(cell, Point).or(read(cell, Comma)), None, "{cell}");
    }
}

#[test]
fn a_column_shows_its_decimal_mark_unless_every_cell_is_ambiguous() {
    assert_eq!(Decimal::shown_by(["1,200", "3", "2,5"].into_iter()), Some(Comma));
    assert_eq!(Decimal::shown_by(["1,200", "0.125"].into_iter()), Some(Point));
    assert_eq!(Decimal::shown_by(["1,200", "3"].into_iter()), None);
    assert!(Number::find("1,200").unwrap().is_ambiguous());
}

#[test]
fn a_new_value_is_dressed_as_the_old_one() {
    for (cell, decimal, value, written) in [
        ("85 %", Comma, 72.5, "72,5 %"),
        ("1 200", Comma, 1_234_567.0, "1 234 567"),
        ("50.0", Point, 45.0, "45.0"),
        ("+4", Point, -1.0, "-1"),
        ("x2", Point, 1.5, "x1.5"),
    ] {
        assert_eq!(Number::find(cell).unwrap().rewrite(value, decimal), written);
    }
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn plain_decimals_read_as_the_standard_library_reads_them(cell in "-?[1-9][0-9]{0,7}(\\.[0-9]{1,6})?") {
        let value: f64 = cell.parse().unwrap();
        prop_assert_eq!(read(&cell, Point), Some(value));
        prop_assert_eq!(read(&number_text(value), Point), Some(value));
    }

    #[test]
    fn any_cell_gives_a_finite_number_or_none(cell in "[-−+0-9.,eE x€%\u{a0}]{0,12}") {
        prop_assert!(read(&cell, Point).into_iter().chain(read(&cell, Comma)).all(f64::is_finite));
    }
}
