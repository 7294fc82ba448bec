use std::cell::Cell;
use std::rc::Rc;

use duelab_diplomacy::{
    Action, AttitudeExplanation, Campaign, Entry, History, NameKind, RunOptions, Scenario, ScenarioInput, Snapshot,
    Study, World,
};
use duelab_input::Value;

use super::CommonModule;
use super::common::csv;
use crate::boundary::{Answer, Bytes, Generic, Module, Offer, Root, Work, request, response};

thread_local! {
    /// The last scenario, since most calls come with the same one.
    static LAST_SCENARIO: Cell<Option<(Value, Rc<Scenario>)>> = const { Cell::new(None) };
}

pub struct DiplomacyModule;

impl Module for DiplomacyModule {
    fn offer(offer: &mut impl Offer) {
        CommonModule::offer(offer);
        offer.call("csv", csv);
        offer.call("openScenario", open_scenario);
        offer.call("readScenario", read_scenario);
        offer.call("rename", rename);
        offer.call("removeCountry", remove_country);
        offer.call("run", run);
        offer.call("chronicle", chronicle);
        offer.call("look", look);
        offer.call("offers", offers);
        offer.job("study", study);
    }
}

fn checked(value: Value) -> Answer<Rc<Scenario>> {
    let scenario = match LAST_SCENARIO.take() {
        Some((last, scenario)) if last == value => scenario,
        _ => Rc::new(Scenario::open(&value)?),
    };
    LAST_SCENARIO.set(Some((value, scenario.clone())));
    Ok(scenario)
}

fn open_scenario(scenario: Generic<ScenarioInput>) -> Answer<ScenarioInput> {
    Ok(checked(scenario.value)?.input().clone())
}

/// A file's own text is read, so that a slip in it has its line.
fn read_scenario(Bytes(bytes): Bytes) -> Answer<ScenarioInput> {
    Ok(checked(Value::parse(&duelab_input::decode(&bytes)?)?)?.input().clone())
}

response! {
    struct EditedScenario { scenario: ScenarioInput, moves: Vec<Action> }
}

request! {
    struct RenameRequest { scenario: Root<ScenarioInput>, moves: Vec<Action>, kind: NameKind, old: String, new: String }
}

fn rename(
    RenameRequest { scenario: Root(mut scenario), mut moves, kind, old, new }: RenameRequest,
) -> Answer<EditedScenario> {
    scenario.rename(kind, &old, &new);
    moves.iter_mut().for_each(|action| action.rename(kind, &old, &new));
    Ok(EditedScenario { scenario, moves })
}

request! {
    struct RemoveCountryRequest { scenario: Root<ScenarioInput>, moves: Vec<Action>, country: String }
}

fn remove_country(request: RemoveCountryRequest) -> Answer<EditedScenario> {
    let RemoveCountryRequest { scenario: Root(mut scenario), mut moves, country } = request;
    scenario.remove_country(&country);
    moves.retain(|action| !action.involves(&country));
    Ok(EditedScenario { scenario, moves })
}

request! {
    struct RunRequest { scenario: Generic<ScenarioInput>, options: RunOptions }
}

fn run(RunRequest { scenario, options }: RunRequest) -> Answer<History> {
    let scenario = checked(scenario.value)?;
    Ok(World::new(&scenario, &Campaign { options, ..Campaign::default() })?.history()?)
}

request! {
    struct ChronicleRequest { scenario: Generic<ScenarioInput>, campaign: Root<Campaign> }
}

fn chronicle(ChronicleRequest { scenario, campaign: Root(campaign) }: ChronicleRequest) -> Answer<Vec<Entry>> {
    let scenario = checked(scenario.value)?;
    Ok(World::new(&scenario, &campaign)?.chronicle(|_| true)?)
}

request! {
    struct LookRequest { scenario: Generic<ScenarioInput>, campaign: Root<Campaign>, month: f64, focus: String }
}

response! {
    /// The attitude of a country toward the focus, and that of the focus toward it.
    struct BothWays { toward: AttitudeExplanation, outward: AttitudeExplanation }
}

response! {
    struct Look { world: Snapshot, attitudes: Vec<BothWays> }
}

/// The world at the end of a month.
fn look(LookRequest { scenario, campaign: Root(campaign), month, focus }: LookRequest) -> Answer<Look> {
    let scenario = checked(scenario.value)?;
    let focus = scenario.country_index(&focus)?;
    let mut world = World::new(&scenario, &campaign)?;
    world.advance_to(month as u32);
    let both_ways = |other| BothWays {
        toward: world.explain_attitude(other, focus),
        outward: world.explain_attitude(focus, other),
    };
    Ok(Look { world: world.snapshot(), attitudes: (0..scenario.input().countries.len()).map(both_ways).collect() })
}

request! {
    struct OffersRequest {
        scenario: Generic<ScenarioInput>,
        campaign: Root<Campaign>,
        month: f64,
        actor: String,
        target: String,
    }
}

fn offers(request: OffersRequest) -> Answer<Vec<duelab_diplomacy::Offer>> {
    let OffersRequest { scenario, campaign: Root(campaign), month, actor, target } = request;
    let scenario = checked(scenario.value)?;
    let mut world = World::new(&scenario, &campaign)?;
    world.advance_to(month as u32);
    Ok(world.offers(scenario.country_index(&actor)?, scenario.country_index(&target)?))
}

request! {
    struct StudyRequest { scenario: Generic<ScenarioInput>, years: f64, histories: f64 }
}

/// Plays one seed at each step.
struct StudyWork {
    scenario: Rc<Scenario>,
    study: Study,
    years: f64,
    histories_left: u32,
}

impl Work for StudyWork {
    type Result = Study;
    type Progress = Study;

    fn step(&mut self, _: f64) -> Answer<Option<Study>> {
        self.study.extend(&self.scenario, self.years)?;
        self.histories_left = self.histories_left.saturating_sub(1);
        Ok((self.histories_left == 0).then(|| self.progress()))
    }

    fn progress(&self) -> Study {
        self.study.clone()
    }
}

fn study(StudyRequest { scenario, years, histories }: StudyRequest) -> Answer<StudyWork> {
    Ok(StudyWork {
        scenario: checked(scenario.value)?,
        study: Study::default(),
        years,
        histories_left: histories as u32,
    })
}
