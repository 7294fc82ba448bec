//! The codes of problems. Each one needs a sentence in every language, or the TypeScript does not compile.

use duelab_input::codes;

codes! {
    /// What can be wrong with a scenario or an action.
    pub enum DiplomacyCode {
        TwoCountries "two-countries",
        TooMany "too-many",
        BadName "bad-name",
        Repeated "repeated",
        UnknownName "unknown-name",
        SameCountry "same-country",
        SubjectOverlord "subject-overlord",
        NeedlessField "needless-field",
        UnknownFact "unknown-fact",
        NumberClause "number-clause",
        NameClause "name-clause",
        NameScore "name-score",
        OneRowADesire "one-row-a-desire",
        TooMuchHistory "too-much-history",
        AlreadySo "already-so",
        PactRefused "pact-refused",
        NoPact "no-pact",
        NoRivalry "no-rivalry",
        NoEmbargo "no-embargo",
        NotSubject "not-subject",
        NotOverlord "not-overlord",
        NotFree "not-free",
        NoPlay "no-play",
        InPlay "in-play",
        Truce "truce",
    }
}
