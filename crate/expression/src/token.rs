//! The words and signs that the grammar reads.

use crate::span::Span;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Token<'a> {
    pub kind: TokenKind,
    /// As it was written.
    pub text: &'a str,
    pub span: Span,
}

impl Token<'_> {
    /// The token that closes a text of this length.
    pub(crate) fn end(length: usize) -> Self {
        Self { kind: TokenKind::End, text: "", span: Span::from(length..length) }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TokenKind {
    /// Digits and points. The lab decides which numbers it takes.
    Number,
    Name,
    /// A word that a lab keeps for the text around an expression, such as `if`.
    Keyword,
    Or,
    And,
    Not,
    Comparison(Comparison),
    Sign(Sign),
    OpenBracket,
    CloseBracket,
    /// A name that an opening bracket follows. This kind and those below it, up to `Unknown`, are only in formulas.
    Function,
    /// A word with its quotation marks.
    Quoted,
    /// `d6`, `d%` or `dF`.
    Die,
    Modifier(ModifierKind),
    Factor(Factor),
    Power,
    PlusOrMinus,
    /// `!`, which binds as tightly as a sign, as it does in programming languages.
    TightNot,
    QuestionMark,
    Colon,
    Comma,
    Semicolon,
    /// A word or a character that means nothing.
    Unknown,
    /// The end of the text. It is always the last token, so that what is missing there has a position too.
    End,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Comparison {
    Less,
    LessOrEqual,
    Equal,
    NotEqual,
    GreaterOrEqual,
    Greater,
}

impl Comparison {
    #[inline]
    pub fn holds<T: PartialOrd>(self, left: T, right: T) -> bool {
        match self {
            Self::Less => left < right,
            Self::LessOrEqual => left <= right,
            Self::Equal => left == right,
            Self::NotEqual => left != right,
            Self::GreaterOrEqual => left >= right,
            Self::Greater => left > right,
        }
    }

    /// Its usual spelling, which both tokenizers read.
    pub fn symbol(self) -> &'static str {
        match self {
            Self::Less => "<",
            Self::LessOrEqual => "<=",
            Self::Equal => "=",
            Self::NotEqual => "!=",
            Self::GreaterOrEqual => ">=",
            Self::Greater => ">",
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sign {
    Plus,
    Minus,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Factor {
    Times,
    Divide,
    Remainder,
}

/// What may follow a die, such as the `kh` of `4d6kh3`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ModifierKind {
    KeepHighest,
    KeepLowest,
    DropHighest,
    DropLowest,
    Explode,
    RerollOnce,
    RerollAlways,
    /// A bare `r`, which means once at some tables and always at others.
    Reroll,
    CountSuccesses,
}
