use super::*;

#[test]
fn each_layout_gives_the_same_match() {
    for text in [
        "home_team,away_team,home_score,away_score\nAna,Ben,10,9",
        "HomeTeam,AwayTeam,FTHG,FTAG,FTR,HS\nAna,Ben,2,1,A,14",
        "Team 1,FT,Team 2\nAna,4–1 (aet),Ben",
        "Player,Score,Opponent,Opponent score\nAna,3½,Ben,2",
        "Équipe domicile;Équipe extérieur;Résultat\nAna;Ben;Victoire",
        "white\tblack\tresult\nAna\tBen\t1-0",
        "p1,p2,winner\nAna,Ben,ana",
        "Player,Score,Player,Score\nAna,3,Ben,2",
        "Player 1,Team 1,Player 2,Team 2,Score\nAna,Lyon,Ben,Porto,2-0",
        "red,blue,red score,blue score\nAna,Ben,2,0",
        "left,right,winner\nAna,Ben,left\nAna,Ben,right",
        "Home,Away,Home rank,Away rank,Result\nAna,Ben,9,2,H",
    ] {
        assert_eq!(matches(&read(text))[0], "Ana 1 Ben", "{text}");
    }
}

#[test]
fn nobody_is_at_home_in_a_table_of_winners() {
    for text in ["loser,winner\nBen,Ana", "Spring league\n\n| Vainqueur | Perdant |\n|---|---|\n| Ana | Ben |"] {
        assert_eq!(matches(&read(text)), ["Ana 1 Ben neutral"], "{text}");
    }
}

#[test]
fn classes_are_read_beside_their_players() {
    for text in [
        "player1,class1,player2,class2,winner\nAna,Mage,Ben,Monk,Ana",
        "Player,Deck,Opponent,Opponent deck,Result\nAna,Mage,Ben,Monk,W",
        "p1,p2,p1_char,p2_char,score\nAna,Ben,Mage,Monk,2-1",
    ] {
        assert_eq!(matches(&read(text)), ["Ana(Mage) 1 Ben(Monk)"], "{text}");
    }
}

#[test]
fn a_column_that_is_not_read_gets_a_note() {
    let log = read("Day,Home,Away,Score,Referee,\nMonday,Ana,Ben,1-0,Cy,");
    assert_eq!(matches(&log), ["Ana 1 Ben"]);
    assert_eq!(notes(&log), ["unread-columns"]);
    assert_eq!(log.summary().notes[0].values.get("titles"), Some(&["Day", "Referee"].as_slice().into()));
}

#[test]
fn the_meanings_that_a_log_reports_read_it_the_same_way() {
    for text in [
        "Day,Home,Away,FTHG,FTAG,FTR,Referee\n2026-01-01,Ana,Ben,1,0,H,Cy",
        "winner_name,loser_name,score,round\nAna,Ben,6-0 6-0,F",
        "p1,p2,p3,p4,score\nAna,Ben,Cy,Dan,6-10",
        "p1,p2,p3,winner\nAna,Ben,Cy,Ben",
        "1st,2nd,3rd\nAna,Ben,Cy",
        "Race,Pos,Driver,Team\nA,1,Ana,X\nA,2,Ben,X\nA,3,Cy,Y",
    ] {
        let log = read(text);
        let reading = log.summary().reading;
        let meanings: Vec<&str> = reading.columns.iter().map(|column| column.meaning.as_str()).collect();
        assert_eq!(matches(&read_with(text, None, &meanings).unwrap()), matches(&log), "{text}");
    }
}

#[test]
fn one_odd_row_costs_a_note() {
    let log = read("date,a,b,result\n2026-01-01,Ana,Ben,W\n2026-01-02,Ana,Ana,W\nsoon,Ben,Cy,L\n2026-01-03,\"Cy,Di,W");
    assert_eq!(matches(&log), ["Ana 1 Ben 2026-01-01", "Ben 0 Cy"]);
    assert_eq!(notes(&log), ["odd-rows", "plays-twice 3", "open-quote 5:2", "unread-date 4:1"]);
}

#[test]
fn a_result_is_read_in_the_dialect_of_its_column() {
    for results in
        [["H", "D", "A"], ["W", "D", "L"], ["V", "N", "D"], ["A", "tie", "B"], ["1", "X", "2"], ["1", "0,5", "0"]]
    {
        let rows = results.map(|result| format!("Ana;Ben;{result}\n")).concat();
        assert_eq!(columns(&read(&format!("a;b;result\n{rows}"))).results, [1.0, 0.5, 0.0], "{results:?}");
    }
    assert_eq!(notes(&read("a,b,result\nAna,Ben,0\nAna,Ben,2")), ["odd-rows", "bad-result 3:3"]);
}

#[test]
fn a_name_outranks_a_word() {
    assert_eq!(matches(&read("a,b,winner\nAna,White,White")), ["Ana 0 White"]);
}

#[test]
fn teams_come_in_one_cell_or_in_several_columns() {
    assert_eq!(matches(&read("winner,loser\nAna + Ben,C++")), ["Ana+Ben 1 C++ neutral"]);
    assert_eq!(matches(&read("p1,p2,p3,p4,score\nAna,Ben,Cy,Dan,6-10")), ["Ana+Ben 0 Cy+Dan"]);
    assert_eq!(notes(&read("p1,p2,p3,p4,score\nAna,Ben,Cy,Dan,6-10")), ["two-teams"]);
    assert_eq!(refusal("p1,p2,p3,score\nAna,Ben,Cy,6-10"), ["no-layout"]);
}

#[test]
fn dates_skills_and_neutral_ground_are_kept() {
    let text = "Day,Match date,a,b,res,Compétence,Neutre\n1,25 déc. 2026,Ana,Ben,1,go,oui\n2,46382,Ben,Ana,1,,non";
    assert_eq!(matches(&read(text)), ["Ana 1 Ben 2026-12-25 go neutral", "Ben 1 Ana 2026-12-26"]);
}

#[test]
fn unplayed_matches_totals_and_repeated_titles_are_skipped() {
    let text = "a,b,score a,score b\nAna,Ben,1,0\n\na,b,score a,score b\nAna,Ben,NA,NA\nAna,Ben,P-P,\nTotal,,1,0";
    let summary = read(text).summary();
    assert_eq!(summary.matches, 1);
    assert_eq!(places(&summary.notes), ["unplayed 5"]);
    assert_eq!(summary.notes[0].values.get("count"), Some(&3_usize.into()));
}

#[test]
fn names_are_merged_by_case_and_spacing_but_not_by_accents() {
    let log = read("winner,loser\nŁucja Kąt,Ben\nłucja  KĄT,Łucja Kat");
    assert_eq!(matches(&log), ["Łucja Kąt 1 Ben neutral", "Łucja Kąt 1 Łucja Kat neutral"]);
    assert_eq!(places(&log.summary().notes), ["merged-names"]);
    assert_eq!(read("winner,loser\nZoé,Ben\nZoe\u{301},Ben").summary().players, 2);
}

#[test]
fn mostly_bad_rows_are_refused_together_in_their_cells() {
    let rows = [",Ana,Ben,1,0", ",Ana,Ben,one,0", ",Ana,,1,0", ",Ana,ana,1,0", ",Ana,Ben,Jr,1,0"].join("\n");
    let expected = ["bad-points 3:4", "no-player 4:3", "plays-twice 5", "shifted-row 6:6"];
    assert_eq!(refusal(&format!("date,a,b,score a,score b\n{rows}")), expected);
}

#[test]
fn reading_stops_after_a_hundred_problems() {
    assert_eq!(refusal(&format!("winner,loser\n{}", "Ana,Ana\n".repeat(500))).len(), 100);
}

#[test]
fn unknown_titles_can_be_explained() {
    let text = "Sieger,Verlierer\nAna,Ben";
    let problem = read_with(text, None, &[]).unwrap_err().0.swap_remove(0);
    assert_eq!(problem.code, "no-layout");
    assert_eq!(problem.values.get("titles"), Some(&["Sieger", "Verlierer"].as_slice().into()));
    assert_eq!(matches(&read_with(text, None, &["winner", "loser"]).unwrap()), ["Ana 1 Ben neutral"]);
    let untitled = read_with("Ana,Ben\nBen,Cy", None, &["winner", "loser"]).unwrap();
    assert_eq!(matches(&untitled), ["Ana 1 Ben neutral", "Ben 1 Cy neutral"]);
    assert_eq!(notes(&untitled), ["no-titles 1"]);
}

#[test]
fn a_file_without_a_match_is_refused() {
    assert_eq!(refusal(""), ["no-matches"]);
    assert_eq!(refusal("winner,loser\n"), ["no-matches"]);
}

#[test]
fn lines_are_counted_through_a_long_file() {
    let log = read(&format!("winner,loser\n{}Ana,Ana", "Ana,Ben\n".repeat(5000)));
    assert_eq!(notes(&log), ["odd-rows", "plays-twice 5002"]);
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn a_written_table_reads_back(games in any_games(), delimiter in "[,;\t|]", ending in "\r\n|\n|\r") {
        let text = table_of(&games).replace(',', &delimiter).replace('\n', &ending);
        let expected: Vec<String> = games.iter().map(|Played { a, b, score }| format!("P{a} {score} P{b}")).collect();
        prop_assert_eq!(matches(&read(&text)), expected);
    }
}
