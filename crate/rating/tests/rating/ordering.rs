use super::*;

/// The winners in the order in which their matches count. They are numbered in the order of the file.
fn order_of(dates: &[&str]) -> Vec<usize> {
    let rows: String = dates.iter().enumerate().map(|(index, date)| format!("{date},{index},Ben\n")).collect();
    let lines = matches(&read(&format!("date,winner,loser\n{rows}")));
    lines.iter().map(|line| line.split(' ').next().unwrap().parse().unwrap()).collect()
}

#[test]
fn matches_count_by_date_and_in_file_order_within_a_day() {
    assert_eq!(order_of(&["2026-01-02", "2026-01-01", "2026-01-02", "2026-01-01"]), [1, 3, 0, 2]);
    assert_eq!(order_of(&["2026-01-01", "2026-01-01"]), [0, 1]);
}

#[test]
fn a_file_that_runs_newest_first_is_read_from_its_end() {
    assert_eq!(order_of(&["2026-01-02", "2026-01-01", "2026-01-01"]), [2, 1, 0]);
    let log = read("date,winner,loser\n2026-01-02,Ana,Ben\n2026-01-01,Ben,Ana");
    assert_eq!(places(&log.summary().notes), ["newest-first"]);
}

#[test]
fn a_match_without_a_date_stays_after_the_one_before_it() {
    assert_eq!(order_of(&["", "2026-01-02", "", "2026-01-01", "2026-01-03"]), [0, 3, 1, 2, 4]);
    let log = read("date,winner,loser\n2026-01-02,Ana,Ben\n,Ben,Ana");
    assert_eq!(places(&log.summary().notes), ["undated 3"]);
}

#[test]
fn one_telling_date_settles_the_order_of_day_and_month() {
    let first = |other: &str, asked| {
        let text = format!("date,winner,loser\n3/4/26,Ana,Ben\n{other},Ben,Ana");
        read_with(&text, asked, &[]).map(|log| matches(&log).swap_remove(0)).map_err(|problems| places(&problems.0))
    };
    assert_eq!(first("25/12/26", Some(DateOrder::MonthFirst)).unwrap(), "Ana 1 Ben 2026-04-03 neutral");
    assert_eq!(first("12/25/26", None).unwrap(), "Ana 1 Ben 2026-03-04 neutral");
    assert_eq!(first("12/12/26", Some(DateOrder::MonthFirst)).unwrap(), "Ana 1 Ben 2026-03-04 neutral");
    assert_eq!(first("12/12/26", None).unwrap_err(), ["ambiguous-dates 2:1"]);
}

#[test]
fn dates_in_both_orders_are_refused() {
    let text = "date,winner,loser\n25/12/26,Ana,Ben\n12/25/26,Ben,Ana";
    assert_eq!(refusal(text), ["mixed-dates 2:1", "mixed-dates 3:1"]);
    assert_eq!(notes(&read_with(text, Some(DateOrder::DayFirst), &[]).unwrap()), ["date-in-other-order 3:1"]);
}

#[test]
fn one_date_in_the_other_order_costs_a_note() {
    let log = read(&format!("date,winner,loser\n{}12/26/26,Ben,Ana", "25/12/26,Ana,Ben\n".repeat(4)));
    assert_eq!(notes(&log), ["date-in-other-order 6:1"]);
}

#[test]
fn a_day_is_in_order_of_time_or_of_rounds() {
    assert_eq!(order_of(&["2026-01-01 9:05 pm", "2026-01-01 10:00 am", "2026-01-01 20:00"]), [1, 2, 0]);
    let by_round = |rounds: &[&str]| {
        let rows: String =
            rounds.iter().zip(0..).map(|(round, index)| format!("2026-01-01,{round},{index},Ben\n")).collect();
        let lines = matches(&read(&format!("date,round,winner,loser\n{rows}")));
        lines.iter().map(|line| line[..1].to_owned()).collect::<String>()
    };
    assert_eq!(by_round(&["Semi-final", "Final", "Quarter-final"]), "201");
    assert_eq!(by_round(&["3", "2", "2", "1"]), "3120");
    assert_eq!(by_round(&["1", "2", "1", "2"]), "0123");
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn ordering_keeps_every_match_and_sorts_their_dates(days in proptest::collection::vec(1..6, 1..15)) {
        let dates: Vec<String> = days.iter().map(|day| format!("2026-01-0{day}")).collect();
        let mut order = order_of(&dates.iter().map(String::as_str).collect::<Vec<_>>());
        prop_assert!(order.is_sorted_by_key(|&index| days[index]));
        order.sort_unstable();
        prop_assert!(order.into_iter().eq(0..days.len()));
    }
}
