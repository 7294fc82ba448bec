use duelab_rating::{LogDraft, check_match_count};
use proptest::collection::vec;
use proptest::sample::select;

use super::*;

fn texts(list: &[&str]) -> Vec<String> {
    list.iter().map(|&text| text.into()).collect()
}

/// Ana beats Ben, with no date and no skill.
fn one_match() -> MatchColumns {
    MatchColumns {
        names: texts(&["Ana", "Ben"]),
        side_counts: vec![2],
        side_sizes: vec![1, 1],
        is_ranked: vec![0],
        class_a: vec![MatchColumns::NONE],
        class_b: vec![MatchColumns::NONE],
        players: vec![0, 1],
        results: vec![1.0],
        date: vec![MatchColumns::NONE],
        skill: vec![MatchColumns::NONE],
        neutral: vec![0],
        ..MatchColumns::default()
    }
}

fn log_of(batches: &[MatchColumns]) -> Result<Log, Problems> {
    let mut draft = LogDraft::default();
    batches.iter().try_for_each(|batch| draft.add(batch))?;
    draft.finish()
}

#[test]
fn neutral_ground_survives_the_columns() {
    let log = |neutral: &str| {
        let table =
            format!("date,home_team,away_team,home_score,away_score,neutral\n2024-01-01,Owls,Elks,1,1,{neutral}");
        log_of(&[columns(&read(&table))]).unwrap()
    };
    assert_eq!(matches(&log("TRUE")), ["Owls 0.5 Elks 2024-01-01 neutral"]);
    let owls = |neutral| entry(&try_rate(log(neutral), r#"{"home":100}"#).unwrap(), "Owls").rating;
    assert_eq!(owls("TRUE"), 1200.0);
    assert_near(owls("FALSE"), 1200.0 + 30.0 * (0.5 - chance(1300.0, 1200.0)), 1e-9);
}

#[test]
fn a_bad_match_is_refused_at_its_path() {
    for (columns, expected) in [
        (MatchColumns { results: vec![2.0], ..one_match() }, "bad-score matches[0]"),
        (MatchColumns { results: vec![f64::NAN], ..one_match() }, "expected-number matches[0]"),
        (MatchColumns { names: texts(&["Ana", " ANA "]), ..one_match() }, "plays-twice matches[0]"),
        (MatchColumns { names: texts(&["Ana", " "]), ..one_match() }, "no-player matches[0]"),
        (MatchColumns { side_sizes: vec![0, 2], ..one_match() }, "team-size matches[0]"),
        (MatchColumns { dates: texts(&["3/4/26"]), date: vec![0], ..one_match() }, "bad-date matches[0]"),
        (MatchColumns { players: vec![0, 2], ..one_match() }, "out-of-range columns.players"),
        (MatchColumns { side_sizes: vec![u32::MAX, 1], ..one_match() }, "out-of-range columns.players.length"),
        (MatchColumns { skill: vec![0], ..one_match() }, "out-of-range columns.skill"),
        (MatchColumns { neutral: vec![], ..one_match() }, "out-of-range columns.neutral.length"),
    ] {
        assert_eq!(places(&log_of(&[columns]).unwrap_err().0), [expected]);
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
    fn any_log()(rows in vec(select(vec![
        "2026-01-01,Ana,Zoé,,1,2,,go,,,1",
        "2026-01-02,Ana + C++,Łucja,,1,1,,,Mage,Monk,0",
        ",Zoé,Łucja,Ana,3,1,1,chess,,,0",
    ]), 1..20)) -> Log {
        read(&format!("date,p1,p2,p3,rank1,rank2,rank3,skill,class1,class2,neutral\n{}", rows.join("\n")))
    }
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn a_log_comes_back_from_its_batches_as_it_was(log in any_log(), size in 1..8_usize) {
        let batches: Vec<_> = (0..log.summary().matches).step_by(size).map(|first| log.columns(first, size)).collect();
        prop_assert_eq!(matches(&log_of(&batches).unwrap()), matches(&log));
    }

    #[test]
    fn spoilt_columns_never_panic(log in any_log(), column in 0..9, number in -3..300_i32, is_cut: bool) {
        fn spoil<T>(column: &mut Vec<T>, value: T, is_cut: bool) {
            column.pop();
            column.extend((!is_cut).then_some(value));
        }
        let mut columns = columns(&log);
        match column {
            0 => spoil(&mut columns.side_counts, number as u32, is_cut),
            1 => spoil(&mut columns.side_sizes, number as u32, is_cut),
            2 => spoil(&mut columns.players, number as u32, is_cut),
            3 => spoil(&mut columns.results, number.into(), is_cut),
            4 => spoil(&mut columns.date, number, is_cut),
            5 => spoil(&mut columns.skill, number, is_cut),
            6 => spoil(&mut columns.is_ranked, number as u8, is_cut),
            7 => spoil(&mut columns.class_a, number, is_cut),
            _ => columns.names.clear(),
        }
        prop_assert!(log_of(&[columns]).is_err() || !is_cut);
    }
}
