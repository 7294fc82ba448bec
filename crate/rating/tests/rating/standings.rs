use duelab_rating::{LeaderboardWords, System, TableOptions, rating_defaults};
use duelab_search::Progress;

use super::*;

const TWO_POOLS: &str = "a,b,result,skill\nZoé,Ben,1,go\nZoé,Ben,0.5,go\nMcCoy,Łucja,1,chess\nZoé + Ana,Ben,1,chess";

fn names(entries: &[Entry]) -> Vec<&str> {
    entries.iter().map(|entry| entry.name.as_str()).collect()
}

#[test]
fn players_come_best_first_with_their_records_and_pools() {
    let standings = rate(TWO_POOLS, "{}").with_table(&from_json(r#"{"gamesNeeded":0}"#));
    let all = entries(&standings);
    assert_eq!(names(&all), ["Zoé", "McCoy", "Ana", "Łucja", "Ben"]);
    assert_eq!(all.iter().map(|entry| entry.pool).collect::<Vec<_>>(), [1, 2, 1, 2, 1]);
    assert_eq!(all[0].record, [2, 1, 0]);
    assert_eq!(all[4].record, [0, 1, 2]);
    assert_eq!(all[4].rank, Some(5));
    assert_eq!(standings.summary().pools, 2);
}

#[test]
fn provisional_players_are_ranked_apart_and_idle_ones_can_be_hidden() {
    let regulars = "2026-06-01,Ana,Ben\n2026-06-01,Ana,Ben\n2026-06-01,Ben,Ana\n".repeat(4);
    let text = format!("date,winner,loser\n2025-01-01,Ben,Old\n{regulars}2026-06-02,New,Ana");
    let standings = rate(&text, r#"{"system":"glicko2"}"#);
    let rows = |standings: &Standings| {
        let row = |entry: Entry| format!("{} {} {}", entry.rank.unwrap(), entry.name, entry.is_provisional);
        entries(standings).into_iter().map(row).collect::<Vec<_>>()
    };
    assert_eq!(rows(&standings), ["1 Ana false", "2 Ben false", "1 New true", "2 Old true"]);
    assert_eq!(standings.players()[0].name, "New");
    let active = standings.with_table(&TableOptions { games_needed: Some(1.0), idle_days: Some(365.0) });
    assert_eq!(rows(&active), ["1 New false", "2 Ana false", "3 Ben false"]);
    assert_eq!(active.summary().idle, 1);
}

#[test]
fn a_search_ignores_case_and_accents_and_comes_in_pages() {
    let standings = rate(TWO_POOLS, "{}");
    for (search, name) in [("ZOE", "Zoé"), ("mccoy", "McCoy"), ("łuc", "Łucja"), ("luc", "Łucja")] {
        assert_eq!(names(&standings.page(search, 0, 9).entries), [name]);
    }
    let page = standings.page("a", 1, 9);
    assert_eq!(page.count, 2);
    assert_eq!(names(&page.entries), ["Łucja"]);
}

#[test]
fn a_card_has_the_nearest_players_of_the_pool_and_the_games_against_them() {
    let standings = rate(TWO_POOLS, "{}");
    let card = standings.card(" BEN").unwrap();
    let fairest: Vec<_> = card.fairest.iter().map(|duel| (duel.name.as_str(), duel.record)).collect();
    assert_eq!(fairest, [("Ana", [0, 0, 1]), ("Zoé", [0, 1, 2])]);
    assert_near(card.fairest[0].expected, chance(card.entry.rating, entry(&standings, "Ana").rating), 1e-12);
    assert_eq!(card.history.games, [1, 2, 3]);
    assert_eq!(card.history.ratings[0], 1185.0);
    assert!(!standings.duel("Ben", "McCoy").unwrap().is_same_pool);
    assert_eq!(standings.card("Nobody"), None);
}

#[test]
fn a_long_history_is_thinned_and_ends_on_the_rating() {
    let card = rate(&format!("winner,loser\n{}", "Ana,Ben\n".repeat(1001)), "{}").card("Ana").unwrap();
    assert!(card.history.games.len() <= 300);
    assert_eq!(card.history.games.last(), Some(&1001));
    assert_eq!(card.history.ratings.last(), Some(&(card.entry.rating as f32)));
}

#[test]
fn a_skill_counts_only_its_own_matches() {
    let standings = rate(TWO_POOLS, r#"{"skill":"Chess"}"#);
    assert_eq!(entry(&standings, "Ben").record, [0, 0, 1]);
    assert_eq!(standings.card("Zoé").unwrap().history.ratings, [1215.0]);
    assert_eq!(rate(TWO_POOLS, r#"{"skill":"go"}"#).summary().players, 2);
    assert_eq!(standings.summary().matches, 2);
}

#[test]
fn options_that_do_not_fit_are_refused_or_can_be_dropped() {
    let refused = |options| places(&try_rate(read(TWO_POOLS), options).err().unwrap().0);
    assert_eq!(refused(r#"{"skill":"chest"}"#), ["unknown-skill options.skill"]);
    let undated = r#"{"system":"glicko2","period":7,"prior":-1}"#;
    assert_eq!(refused(undated), ["out-of-range options.prior", "period-needs-dates options.period"]);

    let applicable = |options| read(TWO_POOLS).applicable(&from_json(options));
    assert_eq!(applicable(r#"{"skill":"chest","period":7,"k":9}"#), from_json(r#"{"k":9}"#));
    assert_eq!(applicable(r#"{"skill":"go"}"#), from_json(r#"{"skill":"go"}"#));
}

#[test]
fn the_defaults_are_those_of_the_manual() {
    assert_eq!(rating_defaults().k, 30.0);
    assert_eq!(rating_defaults().prior, 0.25);
}

#[test]
fn the_leaderboard_is_exported_with_its_names_as_text() {
    let words = LeaderboardWords { titles: vec!["#".into(), "Name".into()], yes: "yes".into(), system: "Elo".into() };
    let csv = rate("winner,loser\n=Ana,\"Ben, Jr\"", r#"{"k":2.222}"#).csv(&words);
    assert_eq!(csv, "#,Name\n1,'=Ana,1201.11,,1,0,0,yes,1,Elo\n2,\"Ben, Jr\",1198.89,,0,0,1,yes,1,Elo\n");
}

#[test]
fn every_system_rates_an_empty_log() {
    for system in System::WORDS {
        let standings = try_rate(Log::default(), &format!(r#"{{"system":"{system}"}}"#)).unwrap();
        assert_eq!(standings.summary().players, 0);
        assert_eq!(standings.next_round(&Default::default()), Default::default());
    }
}

#[test]
fn every_system_works_in_slices() {
    let log = Rc::new(read(&format!("winner,loser\n{}", "Ana,Ben\nBen,Cy\n".repeat(10_000))));
    for &system in System::ALL {
        let log = log.clone();
        let options = RateOptions { system: Some(system), ..RateOptions::default() };
        let mut task = Task::new(u64::MAX, |meter| async move { Standings::new(log, &options, &|_| {}, &meter).await });
        assert!(matches!(task.step(1e6), Progress::Running), "{system:?}");
        assert_eq!(names(&entries(&task.finish().unwrap().unwrap())), ["Ana", "Ben", "Cy"], "{system:?}");
    }
}
