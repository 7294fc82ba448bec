use duelab_rating::{Attendance, PairOptions, Rated, RoundOptions, pair_players};

use super::*;

fn players(ratings: &[u32]) -> Vec<Rated> {
    let rated =
        |(index, &rating): (usize, &u32)| Rated { name: index.to_string(), rating: rating.into(), ..Rated::default() };
    ratings.iter().enumerate().map(rated).collect()
}

/// The fewest repeats, and then the least total gap, over every way to pair the players who are `left`.
fn brute_force(left: &[usize], ratings: &[u32], avoid: &[Vec<String>]) -> (usize, u32) {
    let [first, rest @ ..] = left else { return (0, 0) };
    let with_bye = (left.len() % 2 == 1).then(|| brute_force(rest, ratings, avoid));
    let with_partner = rest.iter().map(|partner| {
        let others: Vec<usize> = rest.iter().copied().filter(|other| other != partner).collect();
        let (repeats, gap) = brute_force(&others, ratings, avoid);
        let met = avoid.iter().filter(|pair| pair.contains(&first.to_string()) && pair.contains(&partner.to_string()));
        (repeats + usize::from(met.count() > 0), gap + ratings[*first].abs_diff(ratings[*partner]))
    });
    with_partner.chain(with_bye).min().unwrap()
}

prop_compose! {
    /// Ratings, and any of the pairs of their players.
    fn any_round()(ratings in proptest::collection::vec(0..400_u32, 0..10), have_met: [[bool; 10]; 10]) -> (Vec<u32>, Vec<Vec<String>>) {
        let pairs = (0..ratings.len()).flat_map(|a| (0..a).map(move |b| [a, b])).filter(|&[a, b]| have_met[a][b]);
        (ratings.clone(), pairs.map(|pair| pair.map(|player| player.to_string()).to_vec()).collect())
    }
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn a_round_is_as_good_as_the_best_of_all_pairings((ratings, avoid) in any_round()) {
        let round = pair_players(&players(&ratings), &PairOptions { avoid: Some(avoid.clone()), byes: None }).unwrap();
        let mut seated: Vec<usize> = round.pairs.iter().flatten().chain(&round.bye).map(|name| name.parse().unwrap()).collect();
        let gaps: Vec<u32> = seated.chunks_exact(2).map(|pair| ratings[pair[0]].abs_diff(ratings[pair[1]])).collect();
        prop_assert_eq!(&round.gaps, &gaps.iter().copied().map(f64::from).collect::<Vec<_>>());
        seated.sort_unstable();
        prop_assert!(seated.iter().copied().eq(0..ratings.len()));
        prop_assert_eq!((round.repeats, gaps.iter().sum()), brute_force(&seated, &ratings, &avoid));
    }
}

#[test]
fn whoever_leaves_the_least_gap_sits_out() {
    let round = pair_players(&players(&[1000, 1010, 1500, 1990, 2000]), &PairOptions::default()).unwrap();
    assert_eq!(round.pairs, [["4", "3"], ["1", "0"]]);
    assert_eq!(round.bye.as_deref(), Some("2"));
}

#[test]
fn a_name_is_listed_once() {
    let twice = [players(&[1]), players(&[2])].concat();
    assert_eq!(places(&pair_players(&twice, &PairOptions::default()).unwrap_err().0), ["listed-twice players[1].name"]);
}

#[test]
fn the_bye_goes_round_and_nobody_meets_twice_in_a_field_of_any_size() {
    for count in [5, 101, 1301] {
        let field = players(&(0..count).map(|player| player * player % 997).collect::<Vec<_>>());
        let mut avoid: Vec<Vec<String>> = Vec::new();
        let mut byes = Vec::new();
        for _ in 0..3 {
            let round =
                pair_players(&field, &PairOptions { avoid: Some(avoid.clone()), byes: Some(byes.clone()) }).unwrap();
            assert_eq!((round.pairs.len() as u32, round.repeats), (count / 2, 0));
            assert!(!byes.contains(round.bye.as_ref().unwrap()));
            avoid.extend(round.pairs.into_iter().map(Vec::from));
            byes.extend(round.bye);
        }
    }
}

fn everyone() -> RoundOptions {
    let attendance = Attendance { is_everyone: true, ..Attendance::default() };
    RoundOptions { attendance, avoids_repeats: true, ..RoundOptions::default() }
}

#[test]
fn a_club_avoids_all_earlier_opponents() {
    let standings = rate("a,b,result\nAna,Ben,0.5\nCy,Dan,0.5\nAna,Cy,0.5\nBen,Dan,0.5", "{}");
    assert_eq!(standings.next_round(&everyone()).pairs, [["Ana", "Dan"], ["Ben", "Cy"]]);
    let free = RoundOptions { avoids_repeats: false, ..everyone() };
    assert_eq!(standings.next_round(&free).pairs, [["Ana", "Ben"], ["Cy", "Dan"]]);
    assert_eq!(rate("winner,loser\nAna,Ben", "{}").next_round(&everyone()).repeats, 1);
}

#[test]
fn an_old_club_does_not_play_its_last_round_again() {
    let rounds = "Ana,Cy,0.5\nBen,Dan,0.5\nAna,Dan,0.5\nBen,Cy,0.5\nAna,Ben,0.5\nCy,Dan,0.5\n".repeat(100);
    let standings = rate(
        &format!("a,b,result\nAna,Ben,0.5\nCy,Dan,0.5\nAna,Dan,0.5\nBen,Cy,0.5\nAna,Cy,0.5\nBen,Dan,0.5\n{rounds}"),
        "{}",
    );
    assert_eq!(standings.next_round(&everyone()).pairs, [["Ana", "Cy"], ["Ben", "Dan"]]);
}

#[test]
fn a_round_is_of_those_who_are_there_and_counts_the_byes_of_the_file() {
    let standings = rate("a,b,result\nAna,Ben,1\nCy,Dan,1\nBen,BYE,1", "{}");
    let attendance =
        Attendance { is_everyone: true, exceptions: vec!["cy".into(), "Dan".into()], newcomers: vec!["Eve".into()] };
    let round = standings.next_round(&RoundOptions { attendance, byes: vec!["Eve".into()], ..everyone() });
    assert_eq!(round.pairs, [["Ben", "Eve"]]);
    assert_eq!(round.bye.as_deref(), Some("Ana"));
}

#[test]
fn pools_are_kept_even_at_the_cost_of_a_repeat() {
    let circle = |pool: &str| format!("{pool}1,{pool}2\n{pool}1,{pool}3\n{pool}1,{pool}4\n");
    let standings = rate(&format!("winner,loser\n{}{}", circle("A"), circle("B")), "{}");
    assert!(standings.summary().has_true_pools);
    let round = standings.next_round(&RoundOptions { keeps_pools: true, ..everyone() });
    assert!(round.pairs.iter().all(|[a, b]| a[..1] == b[..1]));
    assert_eq!((round.repeats, standings.next_round(&everyone()).repeats), (2, 0));
}
