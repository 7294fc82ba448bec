use duelab_rating::{MatchTitles, Origin, Revision};

use super::*;

const SEASON: &str = "date,a,b,result\n2026-01-01,Ana,Ben,1\n2026-01-08,Cy,Di,0.5\n2026-01-15,Ben,Cy,0";

#[test]
fn a_match_is_corrected_in_its_place_and_the_file_stays_as_it_was() {
    let season = Rc::new(read(SEASON));
    let changes = read("date,a,b,result\n2026-01-08,Cy,Eve,1\n2026-01-09,ana,Eve,0");
    let revised =
        season.revised(&Revision { removed: vec![2], replaced: vec![3], matches: columns(&changes) }).unwrap();
    assert_eq!(matches(&revised), ["Cy 1 Eve 2026-01-08", "Ana 0 Eve 2026-01-09", "Ben 0 Cy 2026-01-15"]);
    let origins: Vec<Origin> = revised.match_page("", 0, 9).matches.iter().map(|listed| listed.origin).collect();
    assert_eq!(origins, [Origin::File { number: 4 }, Origin::Added { index: 0 }, Origin::File { number: 3 }]);
    assert_eq!(season.summary().matches, 3);
    assert!(Rc::ptr_eq(&season, &season.revised(&Revision::default()).unwrap()));
}

#[test]
fn matches_are_found_by_a_name_or_a_date() {
    let season = read(SEASON);
    assert_eq!(season.match_page("BEN", 0, 9).count, 2);
    assert_eq!(season.match_page("2026-01-0", 1, 9).matches[0].date.as_deref(), Some("2026-01-01"));
}

#[test]
fn a_known_match_accounts_for_one_duplicate() {
    let duplicates = |rows: &str| read(SEASON).duplicates_in(&read(&format!("date,a,b,result\n{rows}"))).unwrap();
    assert_eq!(duplicates("2026-01-01,ben,ANA,0\n2026-01-01,Ana,Ben,1"), [true, false]);
    assert_eq!(duplicates("2026-01-01,Ana,Ben,0\n2026-01-02,Ana,Ben,1"), [false, false]);
    assert_eq!(duplicates(",Ana,Ben,1\n,Di,Cy,0.5\n2026-01-01,Ana,Ben,1"), [false, true, true]);
}

#[test]
fn an_export_reads_back_as_the_same_matches_in_either_language() {
    let english = r#"{"date":"Date","player":"Player","class":"Class","rank":"Rank","result":"Result","skill":"Skill","neutral":"Neutral"}"#;
    let french = r#"{"date":"Date","player":"Joueur","class":"Classe","rank":"Rang","result":"Résultat","skill":"Compétence","neutral":"Neutre"}"#;
    for text in [
        SEASON,
        "winner,winner class,loser,loser class,skill\n=Ana + Cy,Mage,\"Ben, Jr\",Monk,go",
        "p1,p2,p3,score1,score2,score3\nAna,Ben,Cy,1,5,5\nAna,Ben,,2,1,",
    ] {
        for titles in [english, french].map(from_json::<MatchTitles>) {
            let log = read(text);
            assert_eq!(matches(&read(&log.csv(&titles))), matches(&log), "{text}");
        }
    }
}
