use super::*;

fn game(white: &str, black: &str, more: &str) -> String {
    format!("[Event \"Club night\"]\n[White \"{white}\"]\n[Black \"{black}\"]\n{more}\n\n")
}

#[test]
fn games_are_read_from_their_tags() {
    let text = [
        game("Ana", "Ben", "[Result \"1/2-1/2\"]\n[Date \"2026.01.05\"]\n\n1. e4 e5 1/2-1/2"),
        game("Ben", r#"Cy \"the Rook\""#, "[Result \"0-1\"]\n[Date \"2026.??.??\"]\n[UTCDate \"2026.01.06\"]\n\n0-1"),
    ];
    assert_eq!(matches(&read(&text.concat())), ["Ana 0.5 Ben 2026-01-05", "Ben 0 Cy \"the Rook\" 2026-01-06"]);
}

#[test]
fn without_a_result_tag_the_moves_end_with_the_result() {
    assert_eq!(matches(&read(&game("Ana", "Ben", "\n1. f3 e5 2. g4 Qh4# 0-1 ; 1-0"))), ["Ana 0 Ben"]);
}

#[test]
fn a_repeated_tag_starts_the_next_game() {
    let text = r#"[White "Ana"] [Black "Ben"] [Result "1-0"] [white "Cy"] [black "Dan"] [result "0-1"]"#;
    assert_eq!(matches(&read(text)), ["Ana 1 Ben", "Cy 0 Dan"]);
}

#[test]
fn comments_and_escaped_lines_hide_what_is_in_them() {
    let text = game("Ana", "Ben", "\n1. e4 {as in\n[White \"Cy\"]\n} e5 1-0\n%[White \"Dan\"]");
    assert_eq!(matches(&read(&text)), ["Ana 1 Ben"]);
}

#[test]
fn unfinished_and_doubly_forfeited_games_are_skipped_with_a_note() {
    let text = ["1-0", "*", "0-0"].map(|result| game("Ana", "Ben", &format!("[Result \"{result}\"]\n{result}")));
    let summary = read(&text.concat()).summary();
    assert_eq!(summary.matches, 1);
    assert_eq!(places(&summary.notes), ["unplayed 7"]);
    assert_eq!(summary.notes[0].values.get("count"), Some(&2_usize.into()));
}

#[test]
fn faults_are_refused_on_their_lines() {
    assert_eq!(refusal(&game("Ana", "Ben", "[Result \"won\"]")), ["bad-result 4"]);
    assert_eq!(refusal(&game("?", "Ben", "[Result \"1-0\"]")), ["no-player 1"]);
}

#[test]
fn a_comment_that_never_closes_costs_no_other_game() {
    let open = game("Ana", "Ben", "[Result \"1-0\"]\n1. e4 {never closed\n1-0");
    for moves in ["0-1", "1. e4 {fine} 0-1"] {
        let log = read(&format!("{open}{}", game("Cy", "Di", moves)));
        assert_eq!(matches(&log), ["Ana 1 Ben", "Cy 0 Di"]);
        assert_eq!(notes(&log), ["open-comment 5"]);
    }
}

#[test]
fn a_loss_on_time_was_played_and_a_bye_was_not() {
    let on_time = game("Ana", "Ben", "[Termination \"Time forfeit\"]\n[Result \"1-0\"]\n1-0");
    assert_eq!(matches(&read(&(on_time + &game("Cy", "BYE", "1-0")))), ["Ana 1 Ben"]);
}
