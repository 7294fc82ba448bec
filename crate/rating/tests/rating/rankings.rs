use duelab_rating::rank_things;

use super::*;

#[test]
fn before_any_answer_nothing_is_settled() {
    let ranking = rank_things(3, &[]).unwrap();
    assert_eq!(ranking.order, [0, 1, 2]);
    assert_eq!(ranking.next, [0, 1]);
    assert_eq!(ranking.settled, 0.0);
}

#[test]
fn things_are_rated_as_players_would_be() {
    let ranking = rank_things(3, &[vec![2.0, 0.0, 1.0], vec![0.0, 1.0, 0.5], vec![1.0, 2.0, 0.0]]).unwrap();
    let standings = rate("a,b,result\nP2,P0,1\nP0,P1,0.5\nP1,P2,0", r#"{"system":"bradley-terry","prior":0.5}"#);
    for entry in entries(&standings) {
        let [rating, error] = ranking.ratings[number_of(&entry)];
        assert_near(rating, entry.rating, 1e-6);
        assert_near(error, entry.deviation.unwrap(), 1e-6);
    }
}

#[test]
fn the_next_question_is_about_things_that_nobody_has_compared() {
    let mut next = rank_things(4, &[vec![0.0, 1.0, 1.0]]).unwrap().next;
    next.sort_unstable();
    assert_eq!(next, [2, 3]);
}

#[test]
fn bad_counts_and_answers_are_refused() {
    let code = |count, answer: &[f64]| rank_things(count, &[answer.to_vec()]).unwrap_err().0[0].code;
    assert_eq!(code(1, &[]), "thing-count");
    assert_eq!(code(201, &[]), "thing-count");
    assert_eq!(code(2, &[0.0, 1.0]), "bad-answer");
    assert_eq!(code(2, &[0.0, 2.0, 1.0]), "bad-answer");
    assert_eq!(code(2, &[1.0, 1.0, 1.0]), "plays-twice");
    assert_eq!(code(2, &[0.0, 1.0, 0.7]), "bad-score");
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn consistent_answers_settle_on_the_true_order(truth in Just((0..7).collect::<Vec<usize>>()).prop_shuffle()) {
        let place = |thing: usize| truth.iter().position(|&other| other == thing);
        let mut answers = Vec::new();
        let mut ranking = rank_things(truth.len(), &answers).unwrap();
        while ranking.settled < 1.0 {
            let [a, b] = ranking.next;
            answers.push(vec![a as f64, b as f64, f64::from(place(a) < place(b))]);
            prop_assert!(answers.len() < 21, "asking every pair would be quicker");
            ranking = rank_things(truth.len(), &answers).unwrap();
        }
        prop_assert_eq!(&ranking.order, &truth);
    }
}
