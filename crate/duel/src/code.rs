//! The codes of problems. Each one needs a sentence in every language, or the TypeScript does not compile.

use duelab_input::codes;

codes! {
    /// What can be wrong with classes, constraints and goals.
    pub enum DuelCode {
        NoName "no-name",
        SameName "same-name",
        TooFewClasses "too-few-classes",
        TooManyClasses "too-many-classes",
        TooManyAbilities "too-many-abilities",
        TooManyKeys "too-many-keys",
        BadDice "bad-dice",
        TooManyDice "too-many-dice",
        FightTooLarge "fight-too-large",
        UnknownClass "unknown-class",
        UnknownStat "unknown-stat",
        StatNotGiven "stat-not-given",
        HalfBounded "half-bounded",
        NoRoom "no-room",
        LockedOutOfBounds "locked-out-of-bounds",
        LeadImpossible "lead-impossible",
        TwoLeaders "two-leaders",
        ShiftTooSmall "shift-too-small",
        LeadAgainstOrder "lead-against-order",
        OrderImpossible "order-impossible",
        LengthBeyondRows "length-beyond-rows",
        FieldNotEven "field-not-even",
        ClassTooWeak "class-too-weak",
        ClassTooStrong "class-too-strong",
        PairOutOfReach "pair-out-of-reach",
        WalkTooLong "walk-too-long",
        FightsSkipped "fights-skipped",
        LopsidedBand "lopsided-band",
        TooFewChanges "too-few-changes",
        NothingToChange "nothing-to-change",
        OtherGoal "other-goal",
        AgainstItself "against-itself",
        SamePair "same-pair",
        TradeNeedsCost "trade-needs-cost",
        ScoreRefusesChance "score-refuses-chance",
        ScoreRefusesDecimals "score-refuses-decimals",
    }
}
