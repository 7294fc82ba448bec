//! What each part of the language means, and how it is refused. Expected values are worked out by hand.

use duelab_formula::{Distribution, FUNCTIONS, Formula, FormulaCode, Kind, Scope, Values, Variable, round_half_up};
use duelab_input::{Code, Problem, Value};
use duelab_search::Random;

const NUMBERS: [(&str, f64); 5] =
    [("a.atk", 12.0), ("b.def", 0.0), ("b.armor.fire", 3.0), ("a.сила", 7.0), ("d6_bonus", 2.0)];
const WORDS: [&str; 3] = ["fire", "ice", "wood"];

/// The striker is of fire and the target of ice, on which fire counts double.
struct Fighters;

impl Scope for Fighters {
    fn variable(&mut self, name: &str) -> Option<Variable> {
        if let Some(side) = ["a.element", "b.element"].iter().position(|known| *known == name) {
            return Some(Variable { slot: NUMBERS.len() + side, kind: Kind::Word });
        }
        NUMBERS.iter().position(|(known, _)| *known == name).map(|slot| Variable { slot, kind: Kind::Number })
    }

    fn chart(&mut self, name: &str) -> Option<usize> {
        (name == "elements").then_some(0)
    }

    fn word(&mut self, word: &str) -> f64 {
        WORDS.iter().position(|known| *known == word).unwrap() as f64
    }

    fn names(&self) -> Vec<String> {
        NUMBERS.iter().map(|(name, _)| name.to_string()).collect()
    }
}

impl Values for Fighters {
    fn variable(&self, slot: usize) -> f64 {
        NUMBERS.get(slot).map_or_else(|| (slot - NUMBERS.len()) as f64, |(_, value)| *value)
    }

    fn chart(&self, _: usize, row: f64, column: f64) -> f64 {
        if row == 0.0 && column == 1.0 { 2.0 } else { 1.0 }
    }
}

fn compiled(text: &str) -> Formula {
    Formula::compile(text, &mut Fighters).unwrap_or_else(|problem| panic!("{text}: {problem:?}"))
}

fn counted(text: &str) -> Result<Distribution, Problem> {
    Formula::compile(text, &mut Fighters)?.distribution(&Fighters)
}

fn assert_values(cases: &[(&str, f64)]) {
    for &(text, value) in cases {
        assert_eq!(compiled(text).value(&Fighters), Ok(value), "{text}");
    }
}

fn assert_refusals(cases: &[(&str, FormulaCode, usize)]) {
    for &(text, code, column) in cases {
        let problem = counted(text).expect_err(text);
        assert_eq!((problem.code, problem.column), (code.word(), Some(column)), "{text}");
    }
}

#[test]
fn operators_bind_as_in_arithmetic() {
    assert_values(&[
        ("1 + 2 * 3 - 8 / 4 / 2", 6.0),
        ("7 / 2", 3.5),
        ("-2 ^ 2", -4.0),
        ("2 ^ 3 ^ 2", 512.0),
        ("2 ^ -1", 0.5),
        ("-7 % 3", -1.0),
        ("1 < 2 < 2", 0.0),
        ("not 1 == 2", 1.0),
        ("!0 * 5", 5.0),
        ("1 or 0 and 0", 1.0),
        ("3 and (4)", 1.0),
        ("0 ? 1 : 0 ? 2 : 3", 3.0),
        ("clamp(15, 1, 10) + min(4, 2, 3) + max(-1, -2) + abs(-2) + sqrt(9)", 16.0),
        ("x = 2; x = x + 1; y = x = 3; x + y", 4.0),
    ]);
}

#[test]
fn formulas_paste_from_game_engines() {
    assert_values(&[
        ("Math.max(A.ATK * 4 - b.def * 2, 1);", 48.0),
        ("a.atk === 12 && b.def !== 1 || false", 1.0),
        ("Math.pow(2, 3) + 2 ** 3", 16.0),
        ("b.armor.fire × a.Сила − d6_bonus", 19.0),
    ]);
}

#[test]
fn a_value_near_a_whole_number_or_a_half_counts_as_it() {
    assert_values(&[
        ("floor(0.29 * 100)", 29.0),
        ("ceil(0.07 * 100)", 7.0),
        ("round(1.005 * 100)", 101.0),
        ("round(-2.5)", -2.0),
        ("0.1 + 0.2 == 0.3", 1.0),
        ("7 < 0.07 * 100", 0.0),
        ("0.3 % 0.1", 0.0),
    ]);
    assert_eq!(round_half_up(2.499_999), 2.0);
    assert!(compiled("-0").value(&Fighters).unwrap().is_sign_positive());
}

#[test]
fn words_are_compared_chosen_and_looked_up() {
    assert_values(&[
        ("a.element == \"Fire\"", 1.0),
        ("b.element != 'ice'", 0.0),
        ("a.element = “fire”", 1.0),
        ("elements(a.element, b.element) * 10 + elements(b.element, a.element)", 21.0),
        ("kind = a.atk > 99 ? 'wood' : a.element; elements(kind, 'ice')", 2.0),
    ]);
    assert_eq!(counted("elements(d2 == 1 ? 'fire' : 'wood', b.element)").unwrap().mean(), 1.5);
    assert_refusals(&[
        ("a.element", FormulaCode::ExpectedNumber, 1),
        ("1 + 'fire'", FormulaCode::ExpectedNumber, 5),
        ("a.element < b.element", FormulaCode::ExpectedNumber, 1),
        ("a.element == 1", FormulaCode::ExpectedWord, 14),
        ("1 ? 2 : 'ice'", FormulaCode::ExpectedNumber, 9),
    ]);
}

#[test]
fn a_branch_that_cannot_happen_is_not_evaluated() {
    let guarded = [
        "b.def > 0 ? d6 / b.def : 1",
        "x = d6 - 1; x == 0 or 6 / x > 0",
        "not (d6 > 6 and 1 / 0)",
        "chance(100) ? 1 : 1 / 0",
        "d6rr1 > 1 ? 1 : 1 / 0",
    ];
    for text in guarded {
        assert_eq!(counted(text).unwrap().mean(), 1.0, "{text}");
        assert_eq!(compiled(text).roll(&Fighters, &mut Random::new(1)), Ok(1.0), "{text}");
    }
}

#[test]
fn dice_have_the_means_that_are_known_of_them() {
    let cases = [
        ("D6!", 4.2),
        ("2d20kh", 13.825),
        ("2D20DH1", 7.175),
        ("d6!=6", 5.0 / 6.0),
        ("3 < d6 <= 5", 1.0 / 3.0),
        ("(a.atk)d6cs>=b.armor.fire", 8.0),
        ("9dFcs=-1", 3.0),
        ("n = d2; 2d2kh(n)", (1.75 + 3.0) / 2.0),
        ("0d6 + 2d6dl5", 0.0),
        ("2d2khcs>1", 0.75),
        ("76±20%", 76.0),
        ("vary(-10, 20)", -10.0),
        ("uniform(0.5, 2.5)", 1.5),
        ("chance(150) + chance(-5)", 1.0),
        ("1000d6kh999 + 1000d6kl1", 3500.0),
        ("100d10kh50 + 100d10kl50", 550.0),
    ];
    for (text, mean) in cases {
        let found = counted(text).unwrap().mean();
        assert!((found - mean).abs() < 1e-9 * mean.abs().max(1.0), "{text}: {found}");
    }
    assert!((counted("12d6").unwrap().deviation() - 35_f64.sqrt()).abs() < 1e-12);
}

#[test]
fn one_value_reached_in_two_ways_is_one_outcome() {
    assert_eq!(counted("d10 * 0.1 + d10 / 10").unwrap().outcomes.len(), 19);
}

#[test]
fn only_tails_under_1e_15_are_dropped() {
    // All ones has a chance of 1.6e-15 with 19 dice, and of 2.7e-16 with 20.
    assert_eq!(counted("19d6").unwrap().outcomes[0].value, 19.0);
    assert_eq!(counted("20d6").unwrap().outcomes[0].value, 21.0);
}

#[test]
fn a_random_formula_has_no_one_value() {
    assert!(!compiled("x = a.atk; x * 2").is_random());
    let random = compiled("x = 1 + d4; x");
    assert!(random.is_random());
    assert!(random.value(&Fighters).unwrap_err().is(FormulaCode::IsRandom));
}

#[test]
fn a_compared_pool_has_a_note_where_one_die_could_pass() {
    let formula = compiled("10d6 >= 4");
    assert_eq!(formula.notes()[0].values.get("counted"), Some(&Value::from("10d6cs>=4")));
    for text in ["10d6cs>=4", "3d6 >= 12", "d6 >= 4", "2d20kh1 >= 15", "(10d6) >= 4"] {
        assert_eq!(compiled(text).notes(), [], "{text}");
    }
}

#[test]
fn mistakes_have_their_column() {
    assert_refusals(&[
        (" ", FormulaCode::Empty, 1),
        ("2d6 +", FormulaCode::Unfinished, 6),
        ("a.сила + * 2", FormulaCode::ExpectedTerm, 10),
        ("2d6 3", FormulaCode::ExpectedOperator, 5),
        ("1,5 * d6", FormulaCode::StrayComma, 2),
        ("clamp(1, 2", FormulaCode::OpenBracket, 6),
        ("d6)", FormulaCode::StrayBracket, 3),
        ("a.element == 'fire", FormulaCode::OpenQuote, 14),
        ("d6 > 3 ? 1", FormulaCode::MissingColon, 8),
        ("76±20", FormulaCode::MissingPercent, 3),
        ("1.2.3", FormulaCode::BadNumber, 1),
        ("x = ; 1", FormulaCode::ExpectedTerm, 5),
        ("nobody + (", FormulaCode::UnknownName, 1),
        ("1 + Math.random(1)", FormulaCode::UnknownFunction, 5),
        ("Math.random()", FormulaCode::UnknownFunction, 1),
        ("floor(1, 2)", FormulaCode::ArgumentCount, 1),
        ("6 / (d6 - 1)", FormulaCode::DivisionByZero, 3),
        ("1 % b.def", FormulaCode::DivisionByZero, 3),
        ("1 + sqrt(d6 - 2)", FormulaCode::NotFinite, 5),
        ("10 ^ d400", FormulaCode::NotFinite, 4),
        ("uniform(3, 1)", FormulaCode::EmptyRange, 1),
        ("2d0", FormulaCode::BadSides, 2),
        ("1 + (d4 - 2)d6", FormulaCode::BadCount, 5),
        ("1.5d6", FormulaCode::BadCount, 1),
        ("2d6r1", FormulaCode::BareReroll, 4),
        ("2d6cs", FormulaCode::MissingFaces, 4),
        ("4d6kh3dl1", FormulaCode::ModifierTwice, 7),
        ("4d6kh(d3)", FormulaCode::RandomModifier, 6),
        ("d1!", FormulaCode::Endless, 1),
        ("d6rr<7", FormulaCode::Endless, 1),
        ("d6rr<6!", FormulaCode::Endless, 1),
        ("1 + 9000d9000", FormulaCode::TooCostly, 5),
    ]);
}

#[test]
fn an_unknown_name_suggests_the_nearest() {
    for (text, hint) in [("a.atck", "a.atk"), ("def", "b.def"), ("flor(1)", "floor"), ("roll = d6; rol", "roll")] {
        assert_eq!(counted(text).unwrap_err().values.get("hint"), Some(&Value::from(hint)), "{text}");
    }
}

#[test]
fn every_listed_function_exists() {
    for function in FUNCTIONS {
        let calls = ["1", "1, 2", "1, 2, 3"].map(|arguments| counted(&format!("{function}({arguments})")));
        assert!(calls.iter().any(Result::is_ok), "{function}");
    }
}

#[test]
fn a_roll_that_would_take_too_long_is_refused() {
    let problem = compiled("10000d100000rr>1").roll(&Fighters, &mut Random::new(1)).unwrap_err();
    assert!(problem.is(FormulaCode::TooCostly));
}

#[test]
fn the_deepest_formulas_fit_the_stack() {
    let check = || {
        let nestings =
            [("(", ")", 200), ("abs(", ")", 200), ("(", ")d1", 100), ("0||1&&1<1+1*(", ")", 33), ("0?0:", "", 200)];
        for (open, close, depth) in nestings {
            let nested = |depth| format!("{}d2{}", open.repeat(depth), close.repeat(depth));
            assert!(counted(&nested(depth)).is_ok(), "{open}");
            assert!(compiled(&nested(depth)).roll(&Fighters, &mut Random::new(1)).is_ok(), "{open}");
            assert!(counted(&nested(depth + 1)).unwrap_err().is(FormulaCode::TooDeep), "{open}");
        }
        assert!(counted(&"(".repeat(2000)).unwrap_err().is(FormulaCode::TooDeep));
        assert!(counted(&"(".repeat(2001)).unwrap_err().is(FormulaCode::TooLong));
        assert!(counted(&("x=1;".repeat(33) + "x")).unwrap_err().is(FormulaCode::TooManyDefinitions));
    };
    // This is half the stack of a wasm module.
    std::thread::Builder::new().stack_size(512 * 1024).spawn(check).unwrap().join().unwrap();
}
