//! What a country knows of another. Conditions and the score are made of these.

use duelab_input::choice;

use crate::vocabulary::Stance;
use crate::world::World;

choice! {
    /// A number, or 1 and 0 for yes and no. The last five are names.
    pub enum Fact {
        Power "power", Strength "strength", Relations "relations", Neighbours "neighbours", Rivals "rivals",
        RivalCount "rival-count", SharedRivals "shared-rivals", SharedThreat "shared-threat", Pacts "pacts",
        PactYears "pact-years", Allied "allied", Embargo "embargo", Backed "backed", Attacked "attacked",
        IdeologyGap "ideology-gap", Infamy "infamy", TargetInfamy "target-infamy", Recognised "recognised",
        TargetRecognised "target-recognised", TargetBankrupt "target-bankrupt", LostLands "lost-lands",
        Claim "claim", Subject "subject", Overlord "overlord", Dependent "dependent", Autonomy "autonomy",
        ProLobby "pro-lobby", AntiLobby "anti-lobby", Strategy "strategy", Ideology "ideology",
        TargetIdeology "target-ideology", Desire "desire", Journal "journal",
    }
}

impl Fact {
    pub fn is_name(self) -> bool {
        self as usize >= Self::Strategy as usize
    }
}

impl World<'_> {
    #[inline(always)]
    pub(crate) fn fact(&self, fact: Fact, from: usize, to: usize) -> f64 {
        let own = &self.nations[from];
        let other = &self.nations[to];
        let view = self.view(from, to);
        let is_recent = |month: Option<u32>| {
            f64::from(month.is_some_and(|month| f64::from(self.month - month) < self.constants().memory_months))
        };
        match fact {
            Fact::Power => own.power,
            Fact::Strength => own.power / other.power,
            Fact::Relations => view.relations,
            Fact::Neighbours => view.is_neighbour.into(),
            Fact::Rivals => own.rivals.contains(&to).into(),
            Fact::RivalCount => own.rivals.len() as f64,
            Fact::SharedRivals => own.rivals.iter().filter(|rival| other.rivals.contains(rival)).count() as f64,
            Fact::SharedThreat => self.shared_threat(from, to).is_some().into(),
            Fact::Pacts => view.pacts.iter().map(|pact| pact.importance).sum(),
            Fact::PactYears => view.pacts.first().map_or(0.0, |pact| f64::from(self.month - pact.since) / 12.0),
            Fact::Allied => self.are_allied(from, to).into(),
            Fact::Embargo => (view.embargoes || self.view(to, from).embargoes).into(),
            Fact::Backed => is_recent(view.backed),
            Fact::Attacked => self.plays.iter().any(|play| play.leaders[1] == to).into(),
            Fact::IdeologyGap => self.stage.gap(own.ideology, other.ideology),
            Fact::Infamy => own.infamy,
            Fact::TargetInfamy => other.infamy,
            Fact::Recognised => own.is_recognised.into(),
            Fact::TargetRecognised => other.is_recognised.into(),
            Fact::TargetBankrupt => is_recent(other.bankrupt),
            Fact::LostLands => view.has_lost_land.into(),
            Fact::Claim => (!view.journal.is_empty()).into(),
            Fact::Subject => (own.overlord == Some(to)).into(),
            Fact::Overlord => (other.overlord == Some(from)).into(),
            Fact::Dependent => own.overlord.is_some().into(),
            Fact::Autonomy if other.overlord == Some(from) => other.autonomy,
            Fact::Autonomy if own.overlord.is_some() => own.autonomy,
            Fact::Autonomy => 100.0,
            Fact::ProLobby => self.lobby_clout(from, to, Stance::Pro),
            Fact::AntiLobby => self.lobby_clout(from, to, Stance::Anti),
            Fact::Strategy => own.strategy as f64,
            Fact::Ideology => own.ideology as f64,
            Fact::TargetIdeology => other.ideology as f64,
            Fact::Desire => view.desire as usize as f64,
            // A country may hold several entries: conditions look among them.
            Fact::Journal => -1.0,
        }
    }

    /// A strong neighbour of `from` that is hostile to both countries.
    pub(crate) fn shared_threat(&self, from: usize, to: usize) -> Option<usize> {
        let own = &self.nations[from];
        own.neighbours.iter().copied().find(|&third| {
            self.view(third, from).desire.hostility() > 0
                && self.view(third, to).desire.hostility() > 0
                && self.nations[third].power >= self.constants().threat * own.power
        })
    }

    fn are_allied(&self, from: usize, to: usize) -> bool {
        self.view(from, to).pacts.iter().any(|pact| self.rules().pacts[pact.kind].defends == Some(true))
    }
}
