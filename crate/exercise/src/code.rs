//! The codes of reasons. Each one needs a sentence in every language, or the TypeScript does not compile.

use duelab_input::codes;

codes! {
    /// Why a reply is not yet right, or a question can't be asked.
    pub enum ExerciseCode {
        Strayed "strayed",
        TooManyChanges "too-many-changes",
        Unsuited "unsuited",
        NotANumber "not-a-number",
        TooHigh "too-high",
        TooLow "too-low",
        RoundedTooMuch "rounded-too-much",
        NotAMix "not-a-mix",
        WouldRather "would-rather",
        MoreEquilibria "more-equilibria",
        NotDominated "not-dominated",
        OnlyWeaklyDominated "only-weakly-dominated",
        MoreDominated "more-dominated",
        NoSuchOutcome "no-such-outcome",
        SeveralEquilibria "several-equilibria",
        RestsOnTie "rests-on-tie",
        HasGaps "has-gaps",
    }
}
