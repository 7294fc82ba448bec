use duelab_input::{Date, TypedDate};

#[track_caller]
fn plain(text: &str) -> Date {
    match TypedDate::parse(text) {
        Some(TypedDate::Plain(date)) => date,
        other => panic!("{text} is read as {other:?}"),
    }
}

#[test]
fn every_form_of_a_date_is_read() {
    for text in [
        "2026-12-25",
        "2026-12-25T23:59:00Z",
        "2026.12.25",
        "20261225",
        "Fri Dec 25 2026",
        "25 déc. 2026",
        "25DEC26",
        "mar. 25 décembre 2026",
        "2026 December 25",
        "2026-12-25 (moved from May)",
        "46381",
        "1798156800",
        "1798243199999",
    ] {
        assert_eq!(plain(text).to_string(), "2026-12-25", "{text}");
    }
}

#[test]
fn a_short_date_says_what_it_can_of_its_order() {
    assert_eq!(TypedDate::parse("25/12/26"), Some(TypedDate::DayFirst(plain("2026-12-25"))));
    assert_eq!(TypedDate::parse("12/25/70"), Some(TypedDate::MonthFirst(plain("1970-12-25"))));
    assert_eq!(plain("4.4.69"), plain("2069-04-04"));
    let either = TypedDate::Either { day_first: plain("2026-04-03"), month_first: plain("2026-03-04") };
    assert_eq!(TypedDate::parse("3/4/26"), Some(either));
}

#[test]
fn what_is_not_a_date_is_refused() {
    for text in
        ["", "soon", "12", "2026", "2026-02-29", "1900-02-29", "2026-13-01", "31/31/26", "99999999999999999999999"]
    {
        assert_eq!(TypedDate::parse(text), None, "{text}");
    }
}

#[test]
fn days_follow_one_another_through_leap_years() {
    assert_eq!(plain("1969-12-31").days(), -1);
    assert_eq!(plain("2000-02-29").days(), 11_016);
    // A spreadsheet gives the number 25,569 to 1 January 1970.
    for days in 0..50_000 {
        let date = plain(&(25_569 + days).to_string());
        assert_eq!(date.days(), days);
        assert_eq!(plain(&date.to_string()), date);
    }
}
