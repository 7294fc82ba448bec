use std::cell::Cell;
use std::rc::Rc;

use duelab_diplomacy::{
    Action, AttitudeExplanation, Campaign, Entry, History, NameKind, RunOptions, Scenario, ScenarioInput, Snapshot,
    Study, World,
};
use duelab_input::{InputCode, Path, Problem, Problems, Value};
use js_sys::{JSON, JsString};
use wasm_bindgen::JsValue;

use super::CommonModule;
use super::common::csv;
use crate::boundary::{Answer, Bytes, Generic, Module, Offer, Request, Root, Work, request, response};

/// A scenario, with the JSON by which it is known again.
struct KnownScenario {
    json: JsString,
    scenario: Rc<Scenario>,
}

thread_local! {
    static LAST_SCENARIO: Cell<Option<KnownScenario>> = const { Cell::new(None) };
}

/// Most calls come with the same scenario as the last, and reading it would take as long as playing it.
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
struct CheckedScenario(#[cfg_attr(feature = "types", ts(as = "ScenarioInput"))] Rc<Scenario>);

impl Request for CheckedScenario {
    fn from_js(value: JsValue, path: &Path, problems: &mut Problems) -> Answer<Self> {
        let json = JSON::stringify(&value).map_err(|_| Problem::new(InputCode::NotPlainData))?;
        let scenario = match LAST_SCENARIO.take() {
            Some(last) if last.json == json => last.scenario,
            _ => Rc::new(Scenario::open(&Generic::<ScenarioInput>::from_js(value, path, problems)?.value)?),
        };
        LAST_SCENARIO.set(Some(KnownScenario { json, scenario: scenario.clone() }));
        Ok(Self(scenario))
    }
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

fn open_scenario(CheckedScenario(scenario): CheckedScenario) -> Answer<ScenarioInput> {
    Ok(scenario.input().clone())
}

/// A file's own text is read, so that a slip in it has its line.
fn read_scenario(Bytes(bytes): Bytes) -> Answer<ScenarioInput> {
    Ok(Scenario::open(&Value::parse(&duelab_input::decode(&bytes)?)?)?.input().clone())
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
    struct RunRequest { scenario: CheckedScenario, options: RunOptions }
}

fn run(RunRequest { scenario: CheckedScenario(scenario), options }: RunRequest) -> Answer<History> {
    Ok(World::new(&scenario, &Campaign { options, ..Campaign::default() })?.history()?)
}

request! {
    struct ChronicleRequest { scenario: CheckedScenario, campaign: Root<Campaign> }
}

fn chronicle(
    ChronicleRequest { scenario: CheckedScenario(scenario), campaign: Root(campaign) }: ChronicleRequest,
) -> Answer<Vec<Entry>> {
    Ok(World::new(&scenario, &campaign)?.chronicle(|_| true)?)
}

request! {
    struct LookRequest { scenario: CheckedScenario, campaign: Root<Campaign>, month: f64, focus: String }
}

response! {
    /// The attitude of a country toward the focus, and that of the focus toward it.
    struct BothWays { toward: AttitudeExplanation, outward: AttitudeExplanation }
}

response! {
    struct Look { world: Snapshot, attitudes: Vec<BothWays> }
}

/// The world at the end of a month.
fn look(
    LookRequest { scenario: CheckedScenario(scenario), campaign: Root(campaign), month, focus }: LookRequest,
) -> Answer<Look> {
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
        scenario: CheckedScenario,
        campaign: Root<Campaign>,
        month: f64,
        actor: String,
        target: String,
    }
}

fn offers(request: OffersRequest) -> Answer<Vec<duelab_diplomacy::Offer>> {
    let OffersRequest { scenario: CheckedScenario(scenario), campaign: Root(campaign), month, actor, target } = request;
    let mut world = World::new(&scenario, &campaign)?;
    world.advance_to(month as u32);
    Ok(world.offers(scenario.country_index(&actor)?, scenario.country_index(&target)?))
}

request! {
    struct StudyRequest { scenario: CheckedScenario, years: f64, histories: f64 }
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

fn study(StudyRequest { scenario: CheckedScenario(scenario), years, histories }: StudyRequest) -> Answer<StudyWork> {
    Ok(StudyWork { scenario, study: Study::default(), years, histories_left: histories as u32 })
}
