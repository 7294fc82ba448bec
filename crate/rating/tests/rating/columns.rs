use duelab_rating::{MatchColumns, check_match_count};
use proptest::collection::vec;
use proptest::sample::{select, subsequence};

use super::*;

fn texts(list: &[&str]) -> Vec<String> {
    list.iter().map(|&text| text.into()).collect()
}

/// Ana beats Ben, with no date and no skill.
fn one_match() -> MatchColumns {
    MatchColumns {
        names: texts(&["Ana", "Ben"]),
        size_a: vec![1],
        size_b: vec![1],
        players: vec![0, 1],
        score: vec![1.0],
        date: vec![MatchColumns::NONE],
        skill: vec![MatchColumns::NONE],
        neutral: vec![0],
        ..MatchColumns::default()
    }
}

fn log_of(columns: &MatchColumns) -> Log {
    let mut log = Log::default();
    log.extend(columns).unwrap();
    log
}

#[test]
fn neutral_ground_survives_the_columns() {
    let log = |neutral: &str| {
        let table =
            format!("date,home_team,away_team,home_score,away_score,neutral\n2024-01-01,Owls,Elks,1,1,{neutral}");
        log_of(&read(&table).columns())
    };
    assert_eq!(matches(&log("TRUE")), ["Owls 0.5 Elks 2024-01-01 neutral"]);
    let owls = |neutral| entry(&try_rate(log(neutral), r#"{"home":100}"#).unwrap(), "Owls").rating;
    assert_eq!(owls("TRUE"), 1200.0);
    assert_near(owls("FALSE"), 1200.0 + 30.0 * (0.5 - chance(1300.0, 1200.0)), 1e-9);
}

#[test]
fn added_matches_join_the_known_players_and_take_their_place_in_time() {
    let base = Rc::new(read("date,winner,loser\n2026-01-01,ben,Cy\n2026-03-01,Cy,ben"));
    let added = MatchColumns { dates: texts(&["2026-02-01"]), date: vec![0], ..one_match() };
    let expected = ["ben 1 Cy 2026-01-01", "Ana 1 ben 2026-02-01", "Cy 1 ben 2026-03-01"];
    assert_eq!(matches(&base.extended(&added).unwrap()), expected);
    assert_eq!(base.summary().matches, 2);
    assert!(Rc::ptr_eq(&base, &base.extended(&MatchColumns::default()).unwrap()));
}

#[test]
fn a_bad_match_is_refused_at_its_path() {
    for (columns, expected) in [
        (MatchColumns { score: vec![2.0], ..one_match() }, "bad-score matches[0]"),
        (MatchColumns { score: vec![f64::NAN], ..one_match() }, "expected-number matches[0].score"),
        (MatchColumns { names: texts(&["Ana", " ANA "]), ..one_match() }, "plays-twice matches[0]"),
        (MatchColumns { names: texts(&["Ana", " "]), ..one_match() }, "no-player matches[0]"),
        (MatchColumns { size_a: vec![0], size_b: vec![2], ..one_match() }, "team-size matches[0]"),
        (MatchColumns { dates: texts(&["3/4/26"]), date: vec![0], ..one_match() }, "bad-date matches[0]"),
        (MatchColumns { players: vec![0, 2], ..one_match() }, "out-of-range columns.players"),
        (MatchColumns { size_a: vec![u32::MAX], ..one_match() }, "out-of-range columns.players.length"),
        (MatchColumns { skill: vec![0], ..one_match() }, "out-of-range columns.skill"),
        (MatchColumns { neutral: vec![], ..one_match() }, "out-of-range columns.neutral.length"),
    ] {
        assert_eq!(places(&Log::default().extend(&columns).unwrap_err().0), [expected]);
    }
}

#[test]
fn a_log_holds_two_million_matches() {
    assert!(check_match_count(2_000_000).is_ok());
    let problem = check_match_count(2_000_001).unwrap_err();
    assert_eq!(problem.code, "log-too-large");
    assert_eq!(problem.values.get("players"), Some(&200_000_usize.into()));
}

prop_compose! {
    /// Columns as a log gives them: in order of date, with each date listed when it first comes.
    fn any_columns()(
        games in vec(
            (
                subsequence(vec![0, 1, 2, 3], 2..=4).prop_shuffle(),
                any::<prop::sample::Index>(),
                select(vec![0.0, 0.5, 1.0]),
                select(vec![None, Some(false), Some(true)]),
                -1..2,
                0..2_u8,
            ),
            1..20,
        ),
    ) -> MatchColumns {
        let names = texts(&["Ana", "Zoé", "C++", "Łucja"]);
        let mut columns = MatchColumns { names, skills: texts(&["go", "chess"]), ..MatchColumns::default() };
        for (players, split, score, is_new_day, skill, neutral) in games {
            let size_a = 1 + split.index(players.len() - 1);
            columns.size_a.push(size_a as u32);
            columns.size_b.push((players.len() - size_a) as u32);
            columns.players.extend(players);
            columns.score.push(score);
            if is_new_day.is_some_and(|is_new| is_new || columns.dates.is_empty()) {
                columns.dates.push(format!("{}-02-09", 1965 + columns.dates.len()));
            }
            columns.date.push(if is_new_day.is_some() { columns.dates.len() as i32 - 1 } else { MatchColumns::NONE });
            columns.skill.push(skill);
            columns.neutral.push(neutral);
        }
        columns
    }
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn columns_come_back_from_a_log_as_they_went_in(columns in any_columns()) {
        prop_assert_eq!(log_of(&columns).columns(), columns);
    }

    #[test]
    fn spoilt_columns_never_panic(mut columns in any_columns(), column in 0..8, number in -3..300_i32, is_cut: bool) {
        fn spoil<T>(column: &mut Vec<T>, value: T, is_cut: bool) {
            column.pop();
            column.extend((!is_cut).then_some(value));
        }
        match column {
            0 => spoil(&mut columns.size_a, number as u32, is_cut),
            1 => spoil(&mut columns.size_b, number as u32, is_cut),
            2 => spoil(&mut columns.players, number as u32, is_cut),
            3 => spoil(&mut columns.score, number.into(), is_cut),
            4 => spoil(&mut columns.date, number, is_cut),
            5 => spoil(&mut columns.skill, number, is_cut),
            6 => spoil(&mut columns.neutral, number as u8, is_cut),
            _ => columns.names.clear(),
        }
        let outcome = Log::default().extend(&columns);
        prop_assert!(outcome.is_err() || !is_cut);
    }
}
