//! The codes of problems. Each one needs a sentence in every language, or the TypeScript does not compile.

use duelab_input::codes;

codes! {
    /// What can be wrong with a matrix or a tree game, or is worth a note.
    pub enum GameCode {
        AmbiguousPayoff "ambiguous-payoff",
        BadPayoff "bad-payoff",
        ExpectedPayoffs "expected-payoffs",
        EmptyPayoffs "empty-payoffs",
        EmptyMatrix "empty-matrix",
        MatrixTooLarge "matrix-too-large",
        WrongLength "wrong-length",
        TooFine "too-fine",
        TwoPlayers "two-players",
        TooManyEquilibria "too-many-equilibria",
        TooManyVertices "too-many-vertices",
        OutOfTime "out-of-time",
        NoMatrix "no-matrix",
        ReadAsZeroSum "read-as-zero-sum",
        SkippedText "skipped-text",
        ExpectedTree "expected-tree",
        ImperfectInformation "imperfect-information",
        TooManyStrategies "too-many-strategies",
        TreeTooLarge "tree-too-large",
        BadNode "bad-node",
        BadChances "bad-chances",
        SetMismatch "set-mismatch",
        AfterTheTree "after-the-tree",
        UnfinishedTree "unfinished-tree",
        NoRoot "no-root",
        NoColon "no-colon",
        NotIndented "not-indented",
        UnevenIndent "uneven-indent",
        UnderPayoffs "under-payoffs",
        NoActions "no-actions",
        EmptyNode "empty-node",
        UnknownPlayer "unknown-player",
        BadPlayers "bad-players",
        UnexpectedToken "unexpected-token",
        FileCutShort "file-cut-short",
        AfterTheGame "after-the-game",
        TwoStrategyLists "two-strategy-lists",
        UnknownOutcome "unknown-outcome",
        UnknownSet "unknown-set",
        ScaledChances "scaled-chances",
    }
}

codes! {
    /// What can be wrong with an automaton or with the rules of a strategy.
    pub enum RuleCode {
        UnknownWord "unknown-word",
        BadRuleNumber "bad-rule-number",
        ExpectedAction "expected-action",
        ExpectedIf "expected-if",
        ExpectedTerm "expected-term",
        UnfinishedRule "unfinished-rule",
        ExpectedJoint "expected-joint",
        ExpectedCondition "expected-condition",
        ExpectedScore "expected-score",
        OpenBracket "open-bracket",
        StrayBracket "stray-bracket",
        AfterOtherwise "after-otherwise",
        RulesTooLong "rules-too-long",
        Gap "gap",
        GapStood "gap-stood",
        BadLimit "bad-limit",
        BadCards "bad-cards",
        BadHeaps "bad-heaps",
        BadHand "bad-hand",
        IllegalAction "illegal-action",
    }
}
