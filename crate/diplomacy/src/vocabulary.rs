//! The few things that are fixed. All the rest is in the scenario.

use duelab_input::choice;

pub const MONTHS_PER_YEAR: u32 = 12;

choice! {
    /// What a country wants of another in the long run.
    pub enum Desire {
        Conquer "conquer", Dominate "dominate", Antagonize "antagonize", Defy "defy", None "none",
        Reconcile "reconcile", Comply "comply", Befriend "befriend", Protect "protect",
    }
}

impl Desire {
    pub fn hostility(self) -> i8 {
        match self {
            Self::Conquer => 3,
            Self::Dominate => 2,
            Self::Antagonize | Self::Defy => 1,
            Self::None => 0,
            Self::Reconcile | Self::Comply => -1,
            Self::Befriend | Self::Protect => -2,
        }
    }

    pub fn is_hostile(self) -> bool {
        self.hostility() > 0
    }

    pub fn is_friendly(self) -> bool {
        self.hostility() < 0
    }
}

choice! {
    /// How a country behaves toward another now.
    pub enum Attitude {
        Belligerent "belligerent", Domineering "domineering", Antagonistic "antagonistic", Rebellious "rebellious",
        Wary "wary", Cautious "cautious", Aloof "aloof", Disinterested "disinterested", Conciliatory "conciliatory",
        Cooperative "cooperative", Loyal "loyal", Genial "genial", Protective "protective",
    }
}

choice! {
    pub enum Model { Catalysts "catalysts", ProgressBar "progress-bar", }
}

choice! {
    pub enum Stance { Pro "pro", Anti "anti", }
}

impl Stance {
    pub fn opposite(self) -> Self {
        match self {
            Self::Pro => Self::Anti,
            Self::Anti => Self::Pro,
        }
    }
}

choice! {
    pub enum Direction { Any "any", Friendlier "friendlier", Hostile "hostile", }
}

impl Direction {
    pub fn leads(self, from: Desire, to: Desire) -> bool {
        match self {
            Self::Any => true,
            Self::Friendlier => to.hostility() < from.hostility(),
            Self::Hostile => to.hostility() > from.hostility(),
        }
    }
}

choice! {
    /// Of the two countries of an event, the one that brings it about is the actor.
    pub enum FeltBy { Both "both", Actor "actor", Other "other", }
}

choice! {
    /// What happens between two countries, for catalysts to answer.
    pub enum Event {
        Incident "incident", RelationsUp "relations-up", RelationsDown "relations-down",
        AutonomyReduced "autonomy-reduced", AutonomyGranted "autonomy-granted", SameSide "same-side",
        OppositeSides "opposite-sides", Divergence "ideological-divergence", Convergence "ideological-convergence",
        RivalryDeclared "rivalry-declared", RivalryEnded "rivalry-ended", SharedRival "shared-rival",
        PactSigned "pact-signed", PactBroken "pact-broken", EmbargoImposed "embargo-imposed", Bankruptcy "bankruptcy",
        StrategyChanged "strategy-changed", JournalUnlocked "journal-unlocked", JournalCompleted "journal-completed",
        InfamyTooHigh "infamy-too-high", LandTaken "land-taken", PlaySettled "play-settled",
        StatusChanged "status-changed",
    }
}

choice! {
    /// What a country can do.
    pub enum Verb {
        ImproveRelations "improve-relations", DamageRelations "damage-relations", SignPact "sign-pact",
        BreakPact "break-pact", DeclareRivalry "declare-rivalry", EndRivalry "end-rivalry", Embargo "embargo",
        LiftEmbargo "lift-embargo", ReduceAutonomy "reduce-autonomy", GrantAutonomy "grant-autonomy",
        DemandLand "demand-land", Humiliate "humiliate", Subjugate "subjugate",
        DemandIndependence "demand-independence", Back "back", Oppose "oppose", UnlockJournal "unlock-journal",
        Incident "incident", Bankrupt "bankrupt", ChangeGovernment "change-government",
        ChangeStrategy "change-strategy", GainInfamy "gain-infamy",
    }
}

impl Verb {
    pub fn has_target(self) -> bool {
        !matches!(self, Self::Bankrupt | Self::ChangeGovernment | Self::ChangeStrategy | Self::GainInfamy)
    }

    pub fn has_amount(self) -> bool {
        use Verb::*;
        matches!(self, ImproveRelations | DamageRelations | ReduceAutonomy | GrantAutonomy | GainInfamy)
    }

    /// Other verbs that take a `what` may leave it to the engine.
    pub fn needs_what(self) -> bool {
        matches!(self, Self::SignPact | Self::UnlockJournal | Self::Incident)
    }

    pub fn opens_play(self) -> bool {
        matches!(self, Self::DemandLand | Self::Humiliate | Self::Subjugate | Self::DemandIndependence)
    }

    pub fn joins_play(self) -> bool {
        matches!(self, Self::Back | Self::Oppose)
    }
}
