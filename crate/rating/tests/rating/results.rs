use super::*;

fn scores(text: &str) -> Vec<f64> {
    columns(&read(text)).results
}

#[test]
fn sets_are_counted() {
    for (sets, score) in [
        ("7-6(5) 3-6 2-6", 0.0),
        ("6-7(10-12) 6-1 6-4", 1.0),
        ("21-15, 18-21, 19-21", 0.0),
        ("4/6 6/3 [10-8]", 1.0),
        ("1-2 (1-0)", 0.0),
        ("1-1 [4-3]", 0.5),
        ("2,5-1,5", 1.0),
        ("1 - 2", 0.0),
        ("1/2 - 1/2", 0.5),
    ] {
        assert_eq!(scores(&format!("a;b;score\nAna;Ben;{sets}")), [score], "{sets}");
    }
}

#[test]
fn a_match_that_was_given_without_a_game_is_not_rated() {
    for result in ["W/O", "w.o.", "Walkover", "3-0 ff", "1F-0F", "+ - -", "-/+", "forfait", "0-0", "DQ"] {
        let log = read(&format!("White;Black;Result\nAna;Ben;1-0\nCy;Di;{result}"));
        assert_eq!(matches(&log), ["Ana 1 Ben"], "{result}");
        assert_eq!(notes(&log), ["unplayed 3"], "{result}");
    }
    assert_eq!(matches(&read("a,b,result\nAna,Ben,1\n(bye),Cy,0\nDi,Exempt,")), ["Ana 1 Ben"]);
}

#[test]
fn a_goalless_draw_and_a_retirement_were_played() {
    assert_eq!(scores("Home,Away,Score\nAna,Ben,0-0\nAna,Ben,1-0"), [0.5, 1.0]);
    assert_eq!(scores("winner,loser,score\nAna,Ben,3-6 2-1 RET\nAna,Ben,6-1 Def."), [1.0, 1.0]);
}

#[test]
fn minus_one_is_a_disqualification_unless_other_points_are_negative() {
    assert_eq!(scores("a,b,score a,score b\nAna,Ben,2,1\nAna,Ben,0,-1"), [1.0]);
    assert_eq!(scores("a,b,score a,score b\nAna,Ben,-12,3\nAna,Ben,0,-1"), [0.0, 1.0]);
}

#[test]
fn cells_that_disagree_get_a_note() {
    for (text, score) in [
        ("a,b,result,score\nAna,Ben,L,21-15", 0.0),
        ("a,b,winner,score a,score b\nAna,Ben,Ben,2,1", 1.0),
        ("a,b,winner,score\nAna,Ben,Bne,2-1", 1.0),
        ("winner,loser,winner score,loser score\nAna,Ben,68,72", 1.0),
    ] {
        assert_eq!(scores(text), [score], "{text}");
        assert_eq!(notes(&read(text)), ["contradiction 2"], "{text}");
    }
}

#[test]
fn a_table_of_winners_writes_a_draw_as_equal_points() {
    assert_eq!(scores("winner,loser,winner score,loser score\nAna,Ben,2,2"), [0.5]);
}

#[test]
fn points_may_have_their_thousands_grouped() {
    for row in ["1,700;512.5", "1.700;512,5", "1 700;900", "1,700;900"] {
        assert_eq!(scores(&format!("a;b;score a;score b\nAna;Ben;{row}")), [1.0], "{row}");
    }
}
