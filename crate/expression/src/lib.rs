//! The syntax of conditions and formulas: tokens, one grammar, and a tree that knows where each part was written.
//!
//! ```text
//! text ─▶ a tokenizer ─▶ parse ─▶ Expression ─▶ a lab checks and evaluates it
//! ```
//!
//! This crate gives no meaning to names or numbers. A lab says which words are operators, and walks the tree.
//!
//! ```
//! use duelab_expression::{Node, TokenKind, parse, tokenize};
//!
//! let vocabulary = |word: &str| if word == "et" { TokenKind::And } else { TokenKind::Name };
//! let text = "prêt et 12 < moi ≤ 16";
//! let tree = parse(&tokenize(text, vocabulary));
//!
//! let Node::And(parts) = &tree.node else { panic!("`et` binds the most loosely") };
//! assert_eq!(parts[0].node, Node::Name("prêt"));
//! assert_eq!(parts[1].span.text(text), "12 < moi ≤ 16");
//! assert_eq!(parts[1].span.column(text), 9);
//! ```
//!
//! To add an operator, give it a [`TokenKind`], a row in the table of signs, a [`Node`], and a level in the grammar.
//! A new kind of literal is a token and a case of the grammar's `atom`.

mod formulas;
mod grammar;
mod phrases;
mod span;
mod token;
mod tree;
mod words;

pub use formulas::{is_quote, tokenize_formula};
pub use grammar::{MAX_DEPTH, parse, parse_program};
pub use phrases::{TooManyClauses, tokenize_phrases};
pub use span::Span;
pub use token::{Comparison, Factor, ModifierKind, Sign, Token, TokenKind};
pub use tree::{
    Call, Chain, Choice, Definition, Dice, Expression, Link, Mistake, MistakeKind, Modifier, Node, Pair, Program,
};
pub use words::tokenize;
