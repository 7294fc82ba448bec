//! The syntax of conditions and formulas: tokens, one grammar, and a tree that knows where each part was written.
//!
//! ```text
//! text ─▶ tokenize or tokenize_phrases ─▶ parse ─▶ Expression ─▶ a lab checks and evaluates it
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
//! A new kind of literal, such as a roll of dice, is a token and a case of the grammar's `term`.

mod grammar;
mod phrases;
mod span;
mod token;
mod tree;
mod words;

pub use grammar::{MAX_DEPTH, parse};
pub use phrases::{TooManyClauses, tokenize_phrases};
pub use span::Span;
pub use token::{Comparison, Sign, Token, TokenKind};
pub use tree::{Chain, Expression, Link, Mistake, MistakeKind, Node};
pub use words::tokenize;
