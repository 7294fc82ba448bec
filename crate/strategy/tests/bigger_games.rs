use duelab_search::Task;
use duelab_strategy::matrix::{Equilibrium, MatrixGame, Stability};
use duelab_strategy::tree::Tree;
use duelab_strategy::{Exact, Format, Game, Notation, read_game, write_game};

fn game(text: &str) -> Game {
    read_game(text, false).unwrap().0
}

fn matrix(text: &str) -> MatrixGame {
    game(text).normal_form().unwrap()
}

fn texts(numbers: &[Exact]) -> String {
    numbers.iter().map(Exact::to_string).collect::<Vec<_>>().join(" ")
}

fn exacts(text: &str) -> Vec<Exact> {
    text.split(' ').map(|number| Exact::parse(number).unwrap()).collect()
}

#[test]
fn a_mediator_does_better_in_chicken_than_any_nash_equilibrium() {
    // Aumann's example.
    let chicken = matrix("6,6\t2,7\n7,2\t0,0");
    let found =
        Task::new(u64::MAX, |meter| async move { chicken.best_correlated(&meter).await }).finish().unwrap().unwrap();
    assert_eq!(texts(&found.chances.concat()), "1/2 1/4 1/4 0");
    assert_eq!(texts(&found.payoffs.into_vec()), "21/4 21/4");
}

#[test]
fn rest_points_have_the_stability_of_the_textbook() {
    use Stability::{Borderline, Stable, Unstable};
    let points = |text| {
        matrix(text)
            .dynamics()
            .unwrap()
            .rest_points
            .iter()
            .map(|point| (texts(&point.mix), point.stability))
            .collect::<Vec<_>>()
    };
    let centre = |text| points(text).pop().unwrap();
    assert_eq!(
        points("-1,-1\t4,0\n0,4\t2,2"),
        [("1 0".into(), Unstable), ("0 1".into(), Unstable), ("2/3 1/3".into(), Stable)]
    );
    assert_eq!(
        points("4,4\t0,3\n3,0\t3,3"),
        [("1 0".into(), Stable), ("0 1".into(), Stable), ("3/4 1/4".into(), Unstable)]
    );
    assert_eq!(points("1,1\t1,1\n1,1\t0,0")[0], ("1 0".into(), Stable));
    // Rock, paper, scissors spirals in when a win is worth more than a loss costs.
    assert_eq!(centre("0,0\t-1,1\t1,-1\n1,-1\t0,0\t-1,1\n-1,1\t1,-1\t0,0"), ("1/3 1/3 1/3".into(), Borderline));
    assert_eq!(centre("0,0\t-1,2\t2,-1\n2,-1\t0,0\t-1,2\n-1,2\t2,-1\t0,0").1, Stable);
    assert_eq!(centre("0,0\t-2,1\t1,-2\n1,-2\t0,0\t-2,1\n-2,1\t1,-2\t0,0").1, Unstable);
    assert_eq!(matrix("3,2\t0,0\n0,0\t2,3").dynamics(), None);
}

#[test]
fn an_orbit_of_rock_paper_scissors_keeps_the_product_of_its_shares() {
    for orbit in matrix("0 -1 1\n1 0 -1\n-1 1 0").dynamics().unwrap().orbits {
        let products: Vec<f64> = orbit.iter().map(|shares| shares.iter().product()).collect();
        assert!(products.iter().all(|product| (product / products[0] - 1.0).abs() < 0.02));
    }
}

#[test]
fn an_empty_threat_is_that_of_its_player_in_any_seat_and_in_a_mix() {
    let Game::Tree(entry) =
        game("players: Incumbent, Entrant\nEntrant\n Out: 2, 0\n In: Incumbent\n  Fight: -1, -1\n  Share: 1, 1")
    else {
        panic!()
    };
    let equilibria = [("1 0", "1 0"), ("1/2 1/2", "1 0"), ("0 1", "0 1")]
        .map(|(row, col)| Equilibrium { row: exacts(row), col: exacts(col) });
    let threats = Tree::new(entry).unwrap().threats(&equilibria).unwrap();
    let told: Vec<_> =
        threats.iter().map(|threat| threat.as_ref().map(|threat| (threat.player, threat.action.as_str()))).collect();
    assert_eq!(told, [Some((0, "Fight")), Some((0, "Fight")), None]);
}

const GIVING: &str = "A\tB\tC\tPayoffs\ngive\tgive\tgive\t3,3,3\ngive\tgive\tkeep\t2,2,4\ngive\tkeep\tgive\t2,4,2\ngive\tkeep\tkeep\t1,3,3\n\
    keep\tgive\tgive\t4,2,2\nkeep\tgive\tkeep\t3,1,3\nkeep\tkeep\tgive\t3,3,1\nkeep\tkeep\tkeep\t2,2,-1/2";

#[test]
fn a_strategy_of_three_may_be_dominated_only_once_others_are_gone() {
    let table = game(GIVING).into_table().unwrap();
    let found = Task::new(u64::MAX, |meter| async move { table.dominance(&meter).await }).finish().unwrap();
    assert_eq!(found.dominated.len(), 2);
    assert_eq!(
        found.strict.iter().map(|step| (step.player, step.strategy)).collect::<Vec<_>>(),
        [(0, 0), (1, 0), (2, 1)]
    );
}

#[test]
fn games_of_any_number_of_players_read_back_the_same() {
    for text in [
        GIVING,
        "Me\tPayoff\nSafe\t-1/2\nRisk\t2",
        "A\n L: B\n  l: 1, 1, 0\n  r: 0, 0, 1/2\n R: 2, 9, 9",
        "Me\n Safe: 1\n Risk: -2",
    ] {
        for format in [Format::Gambit, Format::Text] {
            assert_eq!(game(&write_game(game(text), format).unwrap()), game(text));
        }
    }
}

#[test]
fn labels_are_written_as_gambit_reads_them() {
    let written = |text| write_game(game(text), Format::Gambit).unwrap();
    assert!(written("Ann \\ Bob\tLeft  side\tR\nU\t1,1\t0,0").contains("\"Left side\""));
    assert!(
        written(r#"NFG 1 R "t" { "A" "B" } { { "$\alpha$" } { "say \"L\"" } } 1 1"#)
            .contains(r#"{ "$\alpha$" } { "say \"L\"" }"#)
    );
}

#[test]
fn latex_gets_commands_for_signs_that_it_lacks() {
    let latex = write_game(game("\tσ₁ ≥ é\t中\nU\t1,1\t0,0"), Format::Latex).unwrap();
    assert!(latex.contains(r"$\sigma$$_1$ $\geq$ é") && latex.contains("U+4E2D"), "{latex}");
}

#[test]
fn a_number_keeps_the_way_that_it_was_last_typed() {
    let notation = Notation::default().with("0.1, 0.25\t1/2,1/10").with("0,5 ; 3");
    assert_eq!((texts(&notation.decimals), texts(&notation.fractions)), ("1/4 1/2".into(), "1/10".into()));
}
