//! The codes of problems. Each one needs a sentence in every language, or the TypeScript does not compile.

use duelab_input::codes;

codes! {
    /// What can be wrong with a match log or a rating, or is worth a note.
    pub enum RatingCode {
        BadScore "bad-score",
        BadPoints "bad-points",
        BadResult "bad-result",
        BadDate "bad-date",
        AmbiguousDates "ambiguous-dates",
        MixedDates "mixed-dates",
        NoPlayer "no-player",
        PlaysTwice "plays-twice",
        TeamSize "team-size",
        LogTooLarge "log-too-large",
        NoMatches "no-matches",
        NoLayout "no-layout",
        ShiftedRow "shifted-row",
        OpenComment "open-comment",
        Unplayed "unplayed",
        Undated "undated",
        NewestFirst "newest-first",
        MergedNames "merged-names",
        UnknownSkill "unknown-skill",
        PeriodNeedsDates "period-needs-dates",
        NoFiniteFit "no-finite-fit",
        BadTeams "bad-teams",
        ListedTwice "listed-twice",
        TooManyGames "too-many-games",
        ThingCount "thing-count",
        BadAnswer "bad-answer",
    }
}
