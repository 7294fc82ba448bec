//! The codes of problems. Each one needs a sentence in every language, or the TypeScript does not compile.

use duelab_input::{Problem, codes};

codes! {
    /// What can be wrong with a formula or a roll of dice, or is worth a note.
    pub enum FormulaCode {
        Empty "formula-empty",
        TooLong "formula-too-long",
        TooDeep "formula-too-deep",
        TooCostly "formula-too-costly",
        TooManyDefinitions "formula-too-many-names",
        Unfinished "formula-unfinished",
        ExpectedTerm "formula-expected-value",
        ExpectedOperator "formula-expected-operator",
        StrayComma "formula-stray-comma",
        OpenBracket "formula-open-bracket",
        StrayBracket "formula-stray-bracket",
        OpenQuote "formula-open-quote",
        MissingColon "formula-missing-colon",
        MissingPercent "formula-missing-percent",
        BadNumber "formula-bad-number",
        UnknownName "formula-unknown-name",
        UnknownFunction "formula-unknown-function",
        ArgumentCount "formula-argument-count",
        ExpectedNumber "formula-expected-number",
        ExpectedWord "formula-expected-word",
        IsRandom "formula-is-random",
        DivisionByZero "division-by-zero",
        NotFinite "formula-not-finite",
        EmptyRange "formula-empty-range",
        BadSides "dice-bad-sides",
        BadCount "dice-bad-count",
        BareReroll "dice-bare-reroll",
        MissingFaces "dice-missing-faces",
        ModifierTwice "dice-modifier-twice",
        RandomModifier "dice-random-modifier",
        Endless "dice-endless",
        ComparesSum "dice-compare-sum",
    }
}

/// The problem is boxed so that a result fits in two registers, as formulas are on the solver's hot path.
pub(crate) type Fallible<T> = Result<T, Box<Problem>>;

impl FormulaCode {
    #[cold]
    pub(crate) fn at(self, column: usize) -> Problem {
        Problem { column: Some(column), ..Problem::new(self) }
    }
}
