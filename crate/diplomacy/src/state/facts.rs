//! The values of facts in a world, and so whether conditions hold.

use super::country::FULL_AUTONOMY;
use super::world::World;
use crate::pair::Pair;
use crate::scenario::{Clause, Condition, NameFact, NumberFact};
use crate::vocabulary::{Desire, MONTHS_PER_YEAR, Stance};

impl World<'_> {
    /// Most rules have no condition, so that case is settled without a call.
    #[inline]
    pub(crate) fn holds(&self, condition: &Condition, pair: Pair) -> bool {
        condition.clauses.is_empty() || self.all_hold(&condition.clauses, pair)
    }

    fn all_hold(&self, clauses: &[Clause], pair: Pair) -> bool {
        clauses.iter().all(|clause| match *clause {
            Clause::Number { fact, comparison, value } => comparison.holds(self.number(fact, pair), value),
            Clause::Name { fact, is_equal, index } => self.has_name(fact, index, pair) == is_equal,
        })
    }

    /// A history spends most of its time here, so each caller gets a copy of its own.
    #[inline(always)]
    pub(crate) fn number(&self, fact: NumberFact, pair: Pair) -> f64 {
        let own = &self.countries[pair.from];
        let other = &self.countries[pair.to];
        let tie = &self.ties[pair];
        let setup = &self.scenario.setup;
        let is_remembered = |month| self.is_within(month, self.constants().memory_months);
        match fact {
            NumberFact::Power => own.power,
            NumberFact::Strength => own.power / other.power,
            NumberFact::Relations => tie.relations,
            NumberFact::Neighbours => setup.ties[pair].is_neighbour.into(),
            NumberFact::Rivals => own.rivals.contains(&pair.to).into(),
            NumberFact::RivalCount => own.rivals.len() as f64,
            NumberFact::SharedRivals => own.rivals.iter().filter(|rival| other.rivals.contains(rival)).count() as f64,
            NumberFact::SharedThreat => self.shared_threat(pair).is_some().into(),
            NumberFact::Pacts => tie.pacts.iter().map(|pact| pact.importance).sum(),
            NumberFact::PactYears => self.pact_years(pair).unwrap_or(0.0),
            NumberFact::Allied => self.are_allied(pair).into(),
            NumberFact::Embargo => (tie.has_embargo || self.ties[pair.reversed()].has_embargo).into(),
            NumberFact::Backed => is_remembered(tie.last_backed).into(),
            NumberFact::Attacked => self.plays.iter().any(|play| play.leaders.defender == pair.to).into(),
            NumberFact::IdeologyGap => self.rules().ideology_gap(own.ideology, other.ideology),
            NumberFact::Infamy => own.infamy,
            NumberFact::TargetInfamy => other.infamy,
            NumberFact::Recognised => setup.countries[pair.from].is_recognised.into(),
            NumberFact::TargetRecognised => setup.countries[pair.to].is_recognised.into(),
            NumberFact::TargetBankrupt => is_remembered(other.last_bankruptcy).into(),
            NumberFact::LostLands => tie.has_lost_land.into(),
            NumberFact::Claim => (!tie.journal.is_empty()).into(),
            NumberFact::Subject => (own.overlord == Some(pair.to)).into(),
            NumberFact::Overlord => (other.overlord == Some(pair.from)).into(),
            NumberFact::Dependent => own.overlord.is_some().into(),
            NumberFact::Autonomy if other.overlord == Some(pair.from) => other.autonomy,
            NumberFact::Autonomy if own.overlord.is_some() => own.autonomy,
            NumberFact::Autonomy => FULL_AUTONOMY,
            NumberFact::ProLobby => self.lobby_clout(pair, Stance::Pro),
            NumberFact::AntiLobby => self.lobby_clout(pair, Stance::Anti),
        }
    }

    fn has_name(&self, fact: NameFact, index: usize, pair: Pair) -> bool {
        match fact {
            NameFact::Strategy => self.countries[pair.from].strategy == index,
            NameFact::Ideology => self.countries[pair.from].ideology == index,
            NameFact::TargetIdeology => self.countries[pair.to].ideology == index,
            NameFact::Desire => self.ties[pair].desire == Desire::ALL[index],
            NameFact::Journal => self.ties[pair].journal.contains(&index),
        }
    }

    /// A strong neighbour of the country that thinks, which is hostile to both countries.
    pub(crate) fn shared_threat(&self, pair: Pair) -> Option<usize> {
        let threatening_power = self.constants().threat * self.countries[pair.from].power;
        let neighbours = &self.scenario.setup.countries[pair.from].neighbours;
        neighbours.iter().copied().find(|&neighbour| {
            self.ties[Pair::new(neighbour, pair.from)].desire.is_hostile()
                && self.ties[Pair::new(neighbour, pair.to)].desire.is_hostile()
                && self.countries[neighbour].power >= threatening_power
        })
    }

    /// The age of the oldest pact, if there is one.
    pub(crate) fn pact_years(&self, pair: Pair) -> Option<f64> {
        let oldest = self.ties[pair].pacts.first()?;
        Some(self.months_since(oldest.since) / f64::from(MONTHS_PER_YEAR))
    }

    fn are_allied(&self, pair: Pair) -> bool {
        self.ties[pair].pacts.iter().any(|pact| self.rules().pacts[pact.kind].defends == Some(true))
    }

    fn lobby_clout(&self, pair: Pair, stance: Stance) -> f64 {
        self.lobby(pair, stance).map_or(0.0, |lobby| lobby.clout)
    }
}
