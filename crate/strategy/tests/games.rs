use std::cell::RefCell;

use duelab_search::Task;
use duelab_strategy::matrix::{Cell, Dominance, EquilibriumSearch, MatrixGame};
use duelab_strategy::tree::{Tree, TreeGame, TreeNode};
use duelab_strategy::{Exact, Format, Game, metagame, read_game, solve_zero_sum, write_game};
use num_rational::BigRational;
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

fn matrix(text: &str) -> MatrixGame {
    read_game(text, false).unwrap().0.normal_form().unwrap()
}

fn tree(text: &str) -> Tree {
    let Game::Tree(game) = read_game(text, true).unwrap().0 else { panic!("not a tree") };
    Tree::new(game).unwrap()
}

fn solved(game: MatrixGame) -> (EquilibriumSearch, Dominance) {
    let work = |meter: std::rc::Rc<_>| async move {
        let search = RefCell::default();
        game.equilibria(&search, &meter).await.unwrap();
        (search.take(), game.dominance(&meter).await)
    };
    Task::new(u64::MAX, work).finish().unwrap()
}

fn texts(numbers: &[Exact]) -> String {
    numbers.iter().map(Exact::to_string).collect::<Vec<_>>().join(" ")
}

#[test]
fn a_mix_dominates_where_no_pure_strategy_does() {
    let strict = solved(matrix("3,0\t0,0\n0,0\t3,0\n1,0\t1,0")).1;
    assert_eq!(
        (strict.strict.len(), strict.strict[0].strategy, texts(&strict.strict[0].by)),
        (1, 2, "1/2 1/2 0".into())
    );
    let weak = solved(matrix("2,0\t0,0\t1,0\n0,0\t2,0\t1,0\n1,0\t1,0\t0,0")).1;
    assert_eq!((weak.strict.len(), weak.weak.len(), texts(&weak.weak[0].payoffs)), (0, 1, "1 1 1".into()));
    assert!(solved(matrix("2,0\t0,0\n0,0\t2,0\n1,0\t1,0")).1.dominated.is_empty());
}

#[test]
fn the_prisoners_only_equilibrium_is_the_only_cell_that_is_not_pareto_optimal() {
    let cells = matrix("3,3\t0,5\n5,0\t1,1").survey().cells;
    let flags: Vec<_> =
        cells.concat().iter().map(|it| [it.is_best_row, it.is_best_col, it.is_pareto_optimal]).collect();
    assert_eq!(flags, [[false, false, true], [false, true, true], [true, false, true], [true, true, false]]);
}

#[test]
fn an_envelope_bends_where_the_best_reply_changes() {
    let corners = &matrix("0,4\t0,3\t0,0\t0,1\n0,0\t0,3\t0,4\t0,1").survey().envelopes.second;
    let found: Vec<(String, &[usize])> =
        corners.iter().map(|corner| (corner.at.to_string(), &corner.best[..])).collect();
    assert_eq!(found, [("0".into(), &[2][..]), ("1/4".into(), &[1, 2]), ("3/4".into(), &[0, 1]), ("1".into(), &[0])]);
}

#[test]
fn a_reduced_strategy_says_nothing_of_nodes_that_it_rules_out() {
    let form = tree("A\n Out: 1, 1\n In: B\n  Out: 0, 2\n  In: A\n   L: 0, 3\n   R: 2, 0").normal_form().unwrap();
    assert_eq!(form.matrix.rows, ["Out", "In · L", "In · R"]);
    assert!(form.empty_threats.is_empty());
}

#[test]
fn an_equilibrium_rests_on_an_empty_threat_unless_some_way_to_break_ties_supports_it() {
    let threats = |text| tree(text).normal_form().unwrap().empty_threats;
    assert_eq!(threats("E\n Out: 0, 2\n In: I\n  Fight: -1, -1\n  Share: 1, 1"), [Cell { row: 0, col: 0 }]);
    assert!(threats("E\n Out: 0, 2\n In: I\n  Share: 1, 1\n  Fight: -1, 1").is_empty());
    // B's stopping is only credible if A, indifferent at its second node, would take R.
    assert!(threats("A\n Out: 1, 1\n In: B\n  Stop: 0, 2\n  On: A\n   L: 3, 5\n   R: 3, 0").is_empty());
}

#[test]
fn the_metagame_leaves_out_a_class_that_a_mix_beats() {
    let edges =
        [[0, -20, 10, 30], [20, 0, -10, 1], [-10, 10, 0, 30], [-30, -1, -30, 0]].map(|row| row.map(f64::from).to_vec());
    let found = metagame(&edges).unwrap();
    assert!(found.picks.iter().zip([0.25, 0.25, 0.5, 0.0]).all(|(found, expected)| (found - expected).abs() < 1e-9));
    assert_eq!(found.dominated.iter().map(Option::is_some).collect::<Vec<_>>(), [false, false, false, true]);
}

#[test]
fn the_largest_doubles_give_finite_answers() {
    for size in 1..12 {
        let payoff = |row: usize, col: usize| if row == col && row > 0 { f64::MIN } else { f64::MAX };
        let close_payoff = |row: usize, col: usize| if row == col { f64::MAX.next_down() } else { f64::MAX };
        for payoff in [&payoff as &dyn Fn(usize, usize) -> f64, &close_payoff] {
            let matrix: Vec<Vec<f64>> = (0..size).map(|row| (0..size).map(|col| payoff(row, col)).collect()).collect();
            assert!(solve_zero_sum(&matrix).unwrap().value.is_finite());
            let found = metagame(&matrix).unwrap();
            let mixes = found.dominated.iter().flatten().flatten();
            assert!(found.picks.iter().chain(&found.payoffs).chain(mixes).all(|number| number.is_finite()));
        }
    }
}

#[test]
fn names_stay_text_in_latex() {
    let latex =
        write_game(read_game("\t50% \\end\tR&D\n$x_1\t1/2, -1/3\t0, 0", false).unwrap().0, Format::Latex).unwrap();
    for part in ["50\\% \\textbackslash{}end", "R\\&D", "\\$x\\_1", "$\\frac{1}{2},\\ -\\frac{1}{3}$"] {
        assert!(latex.contains(part), "{part} in {latex}");
    }
}

fn exact((above, below): (i32, i32)) -> Exact {
    Exact(BigRational::new(above.into(), below.into()))
}

fn any_name() -> impl Strategy<Value = String> {
    "[a-cé=<]([a-c \"\\\\:#,;\\[\\]{}]{0,4}[d-f\"\\\\])?"
}

prop_compose! {
    fn any_matrix()(height in 1..6_usize, width in 1..6_usize)(
        rows in vec(any_name(), height), cols in vec(any_name(), width), cells in vec(vec(vec((-2..3, 1..3).prop_map(exact), width), height), 2),
    ) -> MatrixGame {
        MatrixGame { title: String::new(), players: vec!["Ann".into(), "Bob".into()], rows, cols, a: cells[0].clone(), b: cells[1].clone() }
    }
}

fn any_tree() -> impl Strategy<Value = TreeGame> {
    let leaf = vec((-3..4, 1..3).prop_map(exact), 2)
        .prop_map(|payoffs| vec![TreeNode { payoffs: Some(payoffs), ..TreeNode::default() }]);
    let nodes = leaf.prop_recursive(3, 10, 2, |below| {
        (0..3_u8, vec((any_name(), below), 1..3)).prop_map(|(mover, branches)| {
            let (actions, below): (Vec<_>, Vec<_>) = branches.into_iter().unzip();
            let chances = (mover == 2).then(|| vec![exact((1, actions.len() as i32)); actions.len()]);
            let node = TreeNode {
                player: (mover < 2).then_some(mover.into()),
                actions: Some(actions),
                chances,
                ..TreeNode::default()
            };
            [vec![node], below.concat()].concat()
        })
    });
    (any_name(), any_name(), nodes).prop_map(|(title, first, nodes)| TreeGame {
        title,
        players: vec![first, "chance".into()],
        nodes,
    })
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 300, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn equilibria_are_best_replies_and_play_nothing_that_is_eliminated(game in any_matrix()) {
        let (search, dominance) = solved(game.clone());
        prop_assert!(!search.equilibria.is_empty());
        for (found, payoffs) in search.equilibria.iter().zip(&search.payoffs) {
            let of_row = |row: usize| found.col.iter().zip(&game.a[row]).map(|(share, payoff)| &share.0 * &payoff.0).sum::<BigRational>();
            let of_col = |col: usize| found.row.iter().zip(&game.b).map(|(share, line)| &share.0 * &line[col].0).sum::<BigRational>();
            let holds = |mix: &[Exact], worth: &dyn Fn(usize) -> BigRational, best: &Exact| {
                (0..mix.len()).all(|own| worth(own) == best.0 || (worth(own) < best.0 && mix[own] == Exact::default()))
            };
            prop_assert!(holds(&found.row, &of_row, &payoffs.first) && holds(&found.col, &of_col, &payoffs.second));
            prop_assert!(dominance.strict.iter().all(|step| [&found.row, &found.col][step.seat.index()][step.strategy] == Exact::default()));
            prop_assert_eq!(search.equilibria.iter().filter(|other| *other == found).count(), 1);
        }
    }

    #[test]
    fn backward_induction_ends_in_an_equilibrium_that_is_no_empty_threat(game in any_tree()) {
        let tree = Tree::new(game).unwrap();
        let form = tree.normal_form().unwrap();
        let payoffs = tree.backward_induction().unwrap().payoffs;
        let cells = form.matrix.survey().cells;
        let width = form.matrix.cols.len();
        let mut places = (0..cells.len() * width).map(|index| Cell { row: index / width, col: index % width });
        let is_found = places.any(|cell @ Cell { row, col }| {
            let is_equilibrium = cells[row][col].is_best_row && cells[row][col].is_best_col;
            let pays_the_same = form.matrix.a[row][col] == payoffs[0] && form.matrix.b[row][col] == payoffs[1];
            is_equilibrium && pays_the_same && !form.empty_threats.contains(&cell)
        });
        prop_assert!(is_found);
    }

    #[test]
    fn what_is_written_reads_back_the_same(game in prop_oneof![any_matrix().prop_map(Game::Matrix), any_tree().prop_map(Game::Tree)]) {
        for format in [Format::Gambit, Format::Text] {
            let text = write_game(game.clone(), format).unwrap();
            // Gambit has no way to write two spaces in a row, or some backslashes.
            let names = format!("{game:?}");
            if format == Format::Gambit && (text.contains('∖') || names.contains("  ")) {
                continue;
            }
            prop_assert_eq!(read_game(&text, false).map(|(read, _)| read), Ok(game.clone()), "{}", text);
        }
    }

    #[test]
    fn a_damaged_file_is_refused_or_is_a_sound_game(
        game in prop_oneof![any_matrix().prop_map(Game::Matrix), any_tree().prop_map(Game::Tree)], is_gambit: bool,
        edits in vec((any::<prop::sample::Index>(), 0..4_usize, "[0-9cpt,;:/.()\\[{}\"\t\n é−-]{0,3}"), 1..4),
    ) {
        let mut letters: Vec<char> = write_game(game, if is_gambit { Format::Gambit } else { Format::Text }).unwrap().chars().collect();
        for (place, length, typed) in edits {
            let start = place.index(letters.len());
            letters.splice(start..(start + length).min(letters.len()), typed.chars());
        }
        if let Ok((read, _)) = read_game(&letters.into_iter().collect::<String>(), false) {
            prop_assert_eq!(read.clone().checked(), Ok(read));
        }
    }
}
