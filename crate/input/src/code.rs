//! The codes of problems. Each one needs a sentence in every language, or the TypeScript does not compile.

use crate::codes;

codes! {
    /// What can be wrong with any input, whatever its lab.
    pub enum InputCode {
        FileTooLarge "file-too-large",
        Workbook "workbook",
        NotText "not-text",
        OpenQuote "open-quote",
        TooManyCells "too-many-cells",
        BadJson "bad-json",
        NotPlainData "not-plain-data",
        TooDeep "too-deep",
        MissingField "missing-field",
        UnknownField "unknown-field",
        UnknownChoice "unknown-choice",
        ExpectedNumber "expected-number",
        ExpectedBoolean "expected-boolean",
        ExpectedText "expected-text",
        ExpectedList "expected-list",
        ExpectedObject "expected-object",
        ExpectedBand "expected-band",
        OutOfRange "out-of-range",
        NotWhole "not-whole",
        TooManyDecimals "too-many-decimals",
        MinAboveMax "min-above-max",
        NewerVersion "newer-version",
        UnknownVersion "unknown-version",
        VariableCount "variable-count",
    }
}
