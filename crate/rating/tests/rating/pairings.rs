use duelab_rating::{Rated, pair_players};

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
        let is_repeat =
            avoid.iter().any(|pair| pair.contains(&first.to_string()) && pair.contains(&partner.to_string()));
        (repeats + usize::from(is_repeat), gap + ratings[*first].abs_diff(ratings[*partner]))
    });
    with_partner.chain(with_bye).min().unwrap()
}

prop_compose! {
    /// Ratings, and a last round in which some of their players met.
    fn any_round()(ratings in proptest::collection::vec(0..400_u32, 0..10))(
        line in Just((0..ratings.len()).collect::<Vec<_>>()).prop_shuffle(),
        pairs in 0..6_usize,
        ratings in Just(ratings),
    ) -> (Vec<u32>, Vec<Vec<String>>) {
        let met = line.chunks_exact(2).take(pairs).map(|pair| pair.iter().map(usize::to_string).collect());
        (ratings, met.collect())
    }
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn a_round_is_as_good_as_the_best_of_all_pairings((ratings, avoid) in any_round()) {
        let round = pair_players(&players(&ratings), &avoid).unwrap();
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
    let round = pair_players(&players(&[1000, 1010, 1500, 1990, 2000]), &[]).unwrap();
    assert_eq!(round.pairs, [["4", "3"], ["1", "0"]]);
    assert_eq!(round.bye.as_deref(), Some("2"));
}

#[test]
fn a_name_is_listed_once() {
    let twice = [players(&[1]), players(&[2])].concat();
    assert_eq!(places(&pair_players(&twice, &[]).unwrap_err().0), ["listed-twice players[1].name"]);
}

#[test]
fn fresh_pairings_avoid_the_last_opponent() {
    let standings = rate("a,b,result\nAna,Ben,0.5\nCy,Dan,0.5", "{}");
    assert_eq!(standings.pairings(false).pairs, [["Ana", "Ben"], ["Cy", "Dan"]]);
    assert_eq!(standings.pairings(true).pairs, [["Ana", "Cy"], ["Ben", "Dan"]]);
    assert_eq!(rate("winner,loser\nAna,Ben", "{}").pairings(true).repeats, 1);
}
