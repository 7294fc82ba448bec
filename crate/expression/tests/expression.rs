use duelab_expression::{
    Chain, Expression, MAX_DEPTH, MistakeKind, Node, Sign, TokenKind, TooManyClauses, parse, tokenize, tokenize_phrases,
};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

fn vocabulary(word: &str) -> TokenKind {
    match word {
        "or" => TokenKind::Or,
        "and" => TokenKind::And,
        "not" => TokenKind::Not,
        "if" => TokenKind::Keyword,
        _ => TokenKind::Name,
    }
}

fn tree(text: &str) -> Expression<'_> {
    parse(&tokenize(text, vocabulary))
}

fn sign_symbol(sign: Sign) -> &'static str {
    if sign == Sign::Plus { "+" } else { "-" }
}

/// The tree as text, with square brackets around each operation.
fn shape(expression: &Expression) -> String {
    fn chain_shape<T: Copy>(chain: &Chain<T>, symbol: fn(T) -> &'static str) -> String {
        let links = chain.links.iter().map(|link| format!(" {} {}", symbol(link.operator), shape(&link.operand)));
        format!("[{}{}]", shape(&chain.first), links.collect::<String>())
    }
    let joined = |operands: &[Expression], word| operands.iter().map(shape).collect::<Vec<_>>().join(word);
    match &expression.node {
        Node::Number(text) | Node::Name(text) => (*text).into(),
        Node::Brackets(inside) => shape(inside),
        Node::Signed(sign, operand) => format!("[{}{}]", sign_symbol(*sign), shape(operand)),
        Node::Sum(chain) => chain_shape(chain, sign_symbol),
        Node::Comparison(chain) => chain_shape(chain, |comparison| comparison.symbol()),
        Node::Not(operand) => format!("[not {}]", shape(operand)),
        Node::And(operands) => format!("[{}]", joined(operands, " and ")),
        Node::Or(operands) => format!("[{}]", joined(operands, " or ")),
        Node::Mistake(_) => "?".into(),
        node => panic!("{node:?} is only in formulas"),
    }
}

fn children<'t, 'a>(expression: &'t Expression<'a>) -> Vec<&'t Expression<'a>> {
    fn operands<'t, 'a, T>(chain: &'t Chain<'a, T>) -> Vec<&'t Expression<'a>> {
        std::iter::once(&*chain.first).chain(chain.links.iter().map(|link| &link.operand)).collect()
    }
    match &expression.node {
        Node::Number(_) | Node::Name(_) => Vec::new(),
        Node::Brackets(operand) | Node::Signed(_, operand) | Node::Not(operand) => vec![operand],
        Node::Sum(chain) => operands(chain),
        Node::Comparison(chain) => operands(chain),
        Node::And(operands) | Node::Or(operands) => operands.iter().collect(),
        Node::Mistake(mistake) => mistake.after.iter().collect(),
        node => panic!("{node:?} is only in formulas"),
    }
}

/// The kind and the column of the mistake that a walk from left to right meets first.
fn first_mistake(expression: &Expression, text: &str) -> Option<(MistakeKind, usize)> {
    let below = children(expression).into_iter().find_map(|child| first_mistake(child, text));
    match &expression.node {
        Node::Mistake(mistake) => below.or(Some((mistake.kind, mistake.token.span.column(text)))),
        _ => below,
    }
}

fn mistake(text: &str) -> Option<(MistakeKind, usize)> {
    first_mistake(&tree(text), text)
}

fn phrases(text: &str) -> String {
    shape(&parse(&tokenize_phrases(text, 3).unwrap()))
}

#[test]
fn operators_bind_as_in_arithmetic_and_logic() {
    assert_eq!(shape(&tree("a or not b and c < d + 1")), "[a or [[not b] and [c < [d + 1]]]]");
    assert_eq!(shape(&tree("not a = -b - -2")), "[not [a = [[-b] - [-2]]]]");
    assert_eq!(shape(&tree("(a or b) and 1 - (2 - 3) > 0")), "[[a or b] and [[1 - [2 - 3]] > 0]]");
}

#[test]
fn comparisons_chain() {
    assert_eq!(shape(&tree("12<me<=16")), "[12 < me <= 16]");
}

#[test]
fn typographic_signs_and_invisible_spaces_are_read() {
    assert_eq!(shape(&tree("a≤b⩽c≥d⩾e≠f<>g==h")), "[a <= b <= c >= d >= e != f != g = h]");
    assert_eq!(shape(&tree("\u{feff}été\u{a0}−\u{200b}1 – 2.5")), "[été - 1 - 2.5]");
}

#[test]
fn a_node_knows_its_text_and_its_column_in_characters() {
    let text = "été ≥ 1 and  (b or c) ";
    let tree = tree(text);
    let places: Vec<_> = children(&tree).iter().map(|part| (part.span.text(text), part.span.column(text))).collect();
    assert_eq!(places, [("été ≥ 1", 1), ("(b or c)", 14)]);
}

#[test]
fn a_mistake_points_at_its_token() {
    assert_eq!(mistake(""), Some((MistakeKind::Unfinished, 1)));
    assert_eq!(mistake("a <"), Some((MistakeKind::Unfinished, 4)));
    assert_eq!(mistake("a and if"), Some((MistakeKind::ExpectedTerm, 7)));
    assert_eq!(mistake("(a + ) and b"), Some((MistakeKind::ExpectedTerm, 6)));
    assert_eq!(mistake("é $ 2"), Some((MistakeKind::ExpectedOperator, 3)));
    assert_eq!(mistake("(a b)"), Some((MistakeKind::ExpectedOperator, 4)));
    assert_eq!(mistake("a or (b and (c)"), Some((MistakeKind::UnclosedBracket, 6)));
    assert_eq!(mistake("(a))"), Some((MistakeKind::StrayBracket, 4)));
}

#[test]
fn what_comes_before_a_mistake_stays_in_the_tree() {
    assert_eq!(shape(&tree("a < 1 and b + * or c")), "[[a < 1] and [b + ?]]");
}

#[test]
fn deep_nesting_is_refused_within_a_small_stack() {
    let check = || {
        let nested = |depth| format!("{}a{}", "(".repeat(depth), ")".repeat(depth));
        assert_eq!(mistake(&nested(MAX_DEPTH)), None);
        assert_eq!(mistake(&nested(MAX_DEPTH + 1)), Some((MistakeKind::TooDeep, MAX_DEPTH + 2)));
        for prefix in ["(", "not ", "-", "a or b and c < d + ("] {
            assert_eq!(mistake(&prefix.repeat(20_000)).map(|(kind, _)| kind), Some(MistakeKind::TooDeep), "{prefix}");
        }
        assert_eq!(mistake(&format!("a{}", " + 1 < b and c".repeat(20_000))), None);
    };
    // This is half the stack of a wasm module.
    std::thread::Builder::new().stack_size(512 * 1024).spawn(check).unwrap().join().unwrap();
}

#[test]
fn a_phrase_may_hold_spaces_digits_and_signs() {
    assert_eq!(phrases(" plan ≠  Blood & iron (1862) <= 2 "), "[plan != Blood & iron (1862) <= 2]");
    assert_eq!(
        phrases("not  rival-count and gap>=−1,5 and a or b"),
        "[[not rival-count] and [gap >= −1,5] and a or b]"
    );
    assert_eq!(phrases("plan == sand and nothing"), "[[plan = = sand] and nothing]");
}

#[test]
fn a_missing_phrase_is_an_empty_name() {
    assert_eq!(phrases("a > and  and b"), "[[a > ] and  and b]");
}

#[test]
fn clauses_beyond_the_limit_are_refused() {
    assert!(tokenize_phrases("a and b and c", 3).is_ok());
    assert_eq!(tokenize_phrases("a and b and c and ", 3), Err(TooManyClauses));
}

/// Whether each node lies inside its parent, after the nodes before it.
fn spans_nest(expression: &Expression, text: &str) -> bool {
    let children = children(expression);
    text.get(expression.span.range()).is_some()
        && children.windows(2).all(|pair| pair[0].span.end <= pair[1].span.start)
        && children.iter().all(|child| {
            expression.span.start <= child.span.start
                && child.span.end <= expression.span.end
                && spans_nest(child, text)
        })
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 1000, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn any_text_gives_a_tree_whose_spans_nest(pieces in vec("( and | or |not |[ aé1.()<=!≥−+$😀\t])", 0..14)) {
        let text = pieces.concat();
        prop_assert!(spans_nest(&tree(&text), &text));
        let of_phrases = parse(&tokenize_phrases(&text, 20).unwrap());
        prop_assert!(spans_nest(&of_phrases, &text));
        prop_assert_eq!(first_mistake(&of_phrases, &text), None);
    }
}
