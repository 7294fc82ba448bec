use duelab_strategy::blackjack::{Action, Language, OpponentRules, Player, Settings, Table};
use duelab_strategy::{Graph, Nim, Seat};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

const SIGMA: &str = "hit if not opponent_stood and (me < opponent or me < 16)\nhit if opponent_stood and me <= opponent\notherwise stand";

fn table() -> Table {
    Table::new(&Settings::default()).unwrap()
}

#[test]
fn there_are_1715_decision_states() {
    assert_eq!(table().decision_states(), 1715);
}

#[test]
fn the_first_player_wins_nim_unless_the_heaps_cancel_out() {
    for heaps in (0..125_u8).map(|index| [1 + index % 5, 1 + index / 5 % 5, 1 + index / 25]) {
        let value = Graph::explore(&Nim::new(&heaps.map(f64::from)).unwrap()).census().value;
        assert_eq!(value > 0.0, heaps[0] ^ heaps[1] ^ heaps[2] != 0, "{heaps:?}");
    }
}

#[test]
fn rules_that_never_fire_are_named() {
    assert_eq!(
        table().check("hit if me < 9\nstand if me < 5\nhit if me > 21\notherwise hit\nstand if me > 0").unwrap().dead,
        [2, 3, 5]
    );
}

#[test]
fn french_words_and_typographic_signs_mean_the_same() {
    let table = table();
    let english = table.check("hit if not opponent_stood and me > 12 and me <= 16 or me - 2 != opponent").unwrap();
    let french = table.check("TIRER si non adversaire_reste et 12 < moi ≤ 16 ou moi − 2 ≠ adversaire # note").unwrap();
    assert_eq!(french, english);
}

#[test]
fn a_line_reports_a_misspelling_or_else_its_leftmost_problem() {
    let table = table();
    let cases = [
        ("hit me < oponent", "unknown-word", 10),
        ("hit if ) 1.5", "bad-rule-number", 10),
        ("otherwise", "expected-action", 10),
        ("otherwise hit if", "after-otherwise", 15),
        ("hit me", "expected-if", 5),
        ("hit if me and <", "expected-condition", 8),
        ("hit if me < 3 and <", "expected-term", 19),
        ("hit if (me < 3) + (", "expected-score", 8),
        ("hit if 1 < - opponent_stood", "expected-score", 12),
        ("hit if me ≤   # later", "unfinished-rule", 12),
        ("hit if not (me", "open-bracket", 12),
        ("hit if me)", "stray-bracket", 10),
        ("hit if me 3", "expected-joint", 11),
        (&format!("hit if {}", "(".repeat(100_000)), "too-deep", 209),
    ];
    for (text, code, column) in cases {
        let problems = table.check(&format!("\n{text}")).unwrap_err().0;
        let found: Vec<_> = problems.iter().map(|problem| (problem.code, problem.line, problem.column)).collect();
        assert_eq!(found, [(code, Some(2), Some(column))], "{text:.40}");
    }
}

#[test]
fn the_costs_of_the_cells_add_up_to_what_is_lost_against_perfect_play() {
    let table = table();
    let [own, best] = [SIGMA, &table.optimum(Language::En).strategy].map(|text| table.playable(text).unwrap());
    let lost = (table.play(&best, &own).value - table.play(&own, &best).value) / 2.0;
    assert!(lost > 0.01 && (table.costs(&own).iter().sum::<f64>() - lost).abs() < 1e-12);
}

#[test]
fn seeded_deals_average_out_to_the_known_value() {
    let table = table();
    let [sigma, prime] =
        [SIGMA.into(), format!("hit if me = 21\n{SIGMA}")].map(|text: String| table.playable(&text).unwrap());
    let total: f64 =
        (0..40_000).filter_map(|seed| table.deal(Player::Rules(&sigma), Player::Rules(&prime), seed).payoff).sum();
    assert!((total / 40_000.0 - 0.133_411).abs() < 0.015, "{total}");
}

#[test]
fn each_side_of_a_draw_has_a_deal_in_which_it_does_better_with_the_same_cards() {
    let table = table();
    let [a, b] = [SIGMA.into(), SIGMA.replace("16", "17")].map(|text: String| table.playable(&text).unwrap());
    for (favoured, other, lead) in [(&a, &b, 0.122_155), (&b, &a, 0.031_825)] {
        let witness = table.witness(favoured, other, Language::Fr).unwrap();
        assert_eq!((witness.seat, witness.situation.me), (Seat::First, 16));
        assert!((witness.lead - lead).abs() < 1e-6 && witness.deals.favoured.payoff > witness.deals.other.payoff);
        for seat in Seat::BOTH {
            let [one, other] = [&witness.deals.favoured, &witness.deals.other]
                .map(|deal| deal.steps.iter().filter(move |step| step.seat == seat).filter_map(|step| step.card));
            assert!(one.zip(other).all(|(one, other)| one == other));
        }
        let OpponentRules { before_fork, against_favoured, against_other } = &witness.opponent;
        assert!([before_fork, against_favoured, against_other].iter().all(|rules| table.playable(rules).is_ok()));
    }
    assert!(table.witness(&a, &a, Language::En).is_none());
}

#[test]
fn a_painted_rule_is_about_its_own_cell() {
    let table = table();
    let situations = table.check("").unwrap().gaps;
    let cell = situations.iter().position(|it| it.me == 16 && it.opponent == 10 && !it.opponent_stood).unwrap();
    let text = table.paint("hit if me < 16\notherwise stand", &[cell], Action::Hit, Language::En).unwrap();
    assert!(
        text.starts_with("hit if not opponent_stood and me = 16 and opponent = 10  # painted\nhit if me < 16"),
        "{text}"
    );
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 20, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn painting_changes_the_painted_cells_alone_and_keeps_the_typed_rules(strokes in vec((vec(0..890_usize, 1..30), any::<bool>()), 1..4)) {
        let table = table();
        let typed = SIGMA.replace("otherwise stand", "stand if me > 18");
        let mut text = typed.clone();
        let mut wanted = table.check(&typed).unwrap().actions;
        for (cells, hits) in strokes {
            let action = Action::ALL[usize::from(hits)];
            cells.iter().for_each(|&cell| wanted[cell] = Some(action));
            text = table.paint(&text, &cells, action, Language::Fr).unwrap();
            prop_assert_eq!(&table.check(&text).unwrap().actions, &wanted);
            prop_assert!(text.ends_with(&typed));
        }
    }

    #[test]
    fn any_grid_is_written_as_rules_that_read_back_the_same(hits in vec(prop::bool::weighted(0.1), 890)) {
        let table = table();
        let actions: Vec<_> = hits.into_iter().map(|hits| Some(Action::ALL[usize::from(hits)])).collect();
        let check = table.check(&table.write(&actions, Language::En)).unwrap();
        prop_assert_eq!((check.actions, check.overlaps.len()), (actions, 0));
    }
}
