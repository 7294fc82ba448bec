//! The vocabulary of conditions and of the score: what a country knows of itself and of another.

use duelab_input::{Problem, choice, unknown};

use super::names::NameKind;
use crate::code::DiplomacyCode;

choice! {
    /// A fact that is a number. Yes is 1, and no is 0.
    pub enum NumberFact {
        Power "power", Strength "strength", Relations "relations", Neighbours "neighbours", Rivals "rivals",
        RivalCount "rival-count", SharedRivals "shared-rivals", SharedThreat "shared-threat", Pacts "pacts",
        PactYears "pact-years", Allied "allied", Embargo "embargo", Backed "backed", Attacked "attacked",
        IdeologyGap "ideology-gap", Infamy "infamy", TargetInfamy "target-infamy", Recognised "recognised",
        TargetRecognised "target-recognised", TargetBankrupt "target-bankrupt", LostLands "lost-lands",
        Claim "claim", Subject "subject", Overlord "overlord", Dependent "dependent", Autonomy "autonomy",
        ProLobby "pro-lobby", AntiLobby "anti-lobby",
    }
}

choice! {
    /// A fact that is compared with a name.
    pub enum NameFact {
        Strategy "strategy", Ideology "ideology", TargetIdeology "target-ideology", Desire "desire", Journal "journal",
    }
}

impl NameFact {
    /// The kind of name that it takes. Desires are of no kind, since a scenario does not define them.
    pub fn kind(self) -> Option<NameKind> {
        match self {
            Self::Strategy => Some(NameKind::Strategy),
            Self::Ideology | Self::TargetIdeology => Some(NameKind::Ideology),
            Self::Journal => Some(NameKind::Journal),
            Self::Desire => None,
        }
    }
}

#[derive(Clone, Copy)]
pub enum Fact {
    Number(NumberFact),
    Name(NameFact),
}

impl Fact {
    pub fn named(word: &str) -> Result<Self, Problem> {
        if let Some(&fact) = NumberFact::ALL.iter().find(|fact| fact.word() == word) {
            Ok(Self::Number(fact))
        } else if let Some(&fact) = NameFact::ALL.iter().find(|fact| fact.word() == word) {
            Ok(Self::Name(fact))
        } else {
            Err(unknown(DiplomacyCode::UnknownFact, word, &[NumberFact::WORDS, NameFact::WORDS].concat()))
        }
    }
}
