//! Games of three or more sides.

use super::*;

#[test]
fn a_row_may_hold_a_whole_game() {
    for (text, expected) in [
        ("p1,score1,p2,score2,p3,score3\nAna,7,Ben,9,Cy,7", "Ana=2 Ben=1 Cy=2"),
        ("p1,p2,p3,p4,place1,place2,place3,place4\nAna,Ben,Cy,,2nd,1st,DNF,", "Ana=2 Ben=1 Cy=3"),
        ("p1,p2,p3,winner\nAna,Ben,Cy,Ben", "Ana=2 Ben=1 Cy=2"),
        ("p1,p2,p3,winner\nAna,Ben,Cy,Ana & Cy", "Ana=1 Ben=3 Cy=1"),
        ("p1,p2,p3,winner\nAna,Ben,Cy,tie", "Ana=1 Ben=1 Cy=1"),
        ("p1,p2,p3,winner\nAna,Ben,Cy,p3", "Ana=2 Ben=2 Cy=1"),
        ("Winner,Second,Third\nBen,Cy,Ana", "Ben=1 Cy=2 Ana=3 neutral"),
        ("Player,Points,Player,Points,Player,Points\nAna,1,Ben,3,Cy,2", "Ana=3 Ben=1 Cy=2"),
        ("team1,team2,team3,score1,score2,score3\nAna + Di,Ben,Cy,1,3,2", "Ana+Di=3 Ben=1 Cy=2"),
    ] {
        assert_eq!(matches(&read(text)), [expected], "{text}");
    }
}

#[test]
fn four_players_are_two_teams_only_if_the_result_is_of_two() {
    let read_one = |winner: &str| matches(&read(&format!("p1,p2,p3,p4,winner\nAna,Ben,Cy,Di,{winner}"))).remove(0);
    assert_eq!(read_one("Cy"), "Ana=2 Ben=2 Cy=1 Di=2");
    assert_eq!(read_one("Cy + Di"), "Ana+Ben 0 Cy+Di");
    assert_eq!(read_one("Team 1"), "Ana+Ben 1 Cy+Di");
}

#[test]
fn a_named_winner_breaks_a_tie_and_shows_when_the_lowest_score_wins() {
    let table = |row: &str| read(&format!("p1,p2,p3,score1,score2,score3,winner\nAna,Ben,Cy,{row}"));
    assert_eq!(matches(&table("9,9,4,Ben")), ["Ana=2 Ben=1 Cy=3"]);
    assert_eq!(matches(&table("72,68,70,Ben")), ["Ana=3 Ben=1 Cy=2"]);
    assert_eq!(notes(&table("72,68,70,Ben")), ["contradiction 2"]);
}

#[test]
fn a_game_may_have_a_row_for_each_player() {
    let expected = ["Ana=1 Ben=2 Cy=3 neutral", "Ben 1 Ana neutral"];
    for text in [
        "Race,Pos,Driver,Team\nA,1,Ana,Red\na.,2,Ben,Red\nA,DNF,Cy,Blue\nB,1,Ben,Red\nB,2,Ana,Red\nB,DNS,Cy,Blue",
        "game_id,player,score\n7,Ana,30\n8,Ben,12\n7,Ben,20\n7,Cy,10\n8,Ana,11",
        "Partie;Joueur;Place\nA;Ana;1\n;Ben;2\n;Cy;3\nB;Ben;1\n;Ana;2",
        "Place,Name\n1,Ana\n2,Ben\n3,Cy\n1,Ben\n2,Ana",
    ] {
        assert_eq!(matches(&read(text)), expected, "{text}");
    }
}

#[test]
fn rows_of_one_team_make_a_side_if_they_share_its_result() {
    let text = "match,player,team,result,class\n1,Ana,red,win,Mage\n1,Ben,blue,loss,Monk\n1,Cy,red,win,Mage";
    assert_eq!(matches(&read(text)), ["Ana+Cy(Mage) 1 Ben(Monk) neutral"]);
}

#[test]
fn a_player_without_a_figure_is_left_out_with_a_note() {
    let log = read("p1,p2,p3,score1,score2,score3\nAna,Ben,Cy,3,,1");
    assert_eq!((matches(&log), notes(&log)), (vec!["Ana 1 Cy".into()], vec!["non-starter 2".into()]));
}

#[test]
fn a_leaderboard_is_no_game() {
    assert_eq!(refusal("Rank,Player,Points\n1,Ana,30\n2,Ben,20\n3,Cy,10"), ["no-layout"]);
}

#[test]
fn elo_gives_each_side_the_mean_of_its_surprises() {
    let standings = rate("1st,2nd,3rd\nAna,Ben,Cy\nCy,Ben,Ana", "{}");
    let surprise = (2.0 - chance(1185.0, 1200.0) - chance(1185.0, 1215.0)) / 2.0;
    assert_near(entry(&standings, "Cy").rating, 1185.0 + 30.0 * surprise, 1e-9);
    assert_eq!(entry(&standings, "Ben").record, [0, 0, 2]);
    assert_eq!(standings.duel("Ben", "Cy").unwrap().record, [1, 0, 1]);
}

#[test]
fn glicko2_takes_a_game_as_a_period_against_all_the_others() {
    use skillratings::Outcomes::{LOSS, WIN};
    use skillratings::glicko2::{Glicko2Config, Glicko2Rating, glicko2_rating_period};
    let new = Glicko2Rating::new();
    let expected = glicko2_rating_period(&new, &[(new, LOSS), (new, WIN), (new, WIN)], &Glicko2Config::new());
    let ben = entry(&rate("1st,2nd,3rd,4th\nAna,Ben,Cy,Di", r#"{"system":"glicko2"}"#), "Ben");
    assert_near(ben.rating, expected.rating, 1e-4);
    assert_near(ben.deviation.unwrap(), expected.deviation, 1e-4);
}

#[test]
fn a_winner_among_three_is_drawn_in_proportion_to_its_strength() {
    // Winning 6, 3 and 1 games of 10 makes those the likeliest chances.
    let rows: String =
        [("Ana", 6), ("Ben", 3), ("Cy", 1)].map(|(who, n)| format!("Ana,Ben,Cy,{who}\n").repeat(n)).concat();
    let standings = rate(&format!("p1,p2,p3,winner\n{rows}"), r#"{"system":"bradley-terry","prior":0}"#);
    let rating = |name| entry(&standings, name).rating;
    assert_near(rating("Ana") - rating("Cy"), 400.0 * 6_f64.log10(), 1e-6);
    assert_near(rating("Ben") - rating("Cy"), 400.0 * 3_f64.log10(), 1e-6);
    // The logarithm of a count has a variance of one over it.
    let variance: f64 = (4.0 / 6.0 + 1.0 / 3.0 + 1.0) / 9.0;
    assert_near(entry(&standings, "Ana").deviation.unwrap(), 400.0 / 10_f64.ln() * variance.sqrt(), 1e-5);
}
