use std::cell::Cell;
use std::rc::Rc;

use duelab_diplomacy::{Campaign, Stage, Study, World};
use duelab_input::{Path, Read, Value};
use wasm_bindgen::prelude::wasm_bindgen;

use crate::json::{Answer, read, write};

thread_local! {
    /// The last scenario, since most calls come with the same one.
    static LAST: Cell<Option<(String, Rc<Stage>)>> = const { Cell::new(None) };
}

fn stage(json: &str) -> Answer<Rc<Stage>> {
    let (json, stage) = match LAST.take() {
        Some(last) if last.0 == json => last,
        _ => (json.into(), Rc::new(Stage::open(&Value::parse(json)?)?)),
    };
    LAST.set(Some((json, stage.clone())));
    Ok(stage)
}

#[wasm_bindgen(js_name = openScenario)]
pub fn open_scenario(json: &str) -> Answer {
    Ok(write(&stage(json)?.scenario))
}

/// A file's own text is read, so that a slip in it has its line.
#[wasm_bindgen(js_name = readScenario)]
pub fn read_scenario(bytes: &[u8]) -> Answer {
    open_scenario(&duelab_input::decode(bytes)?)
}

#[wasm_bindgen]
pub fn run(scenario: &str, options: &str) -> Answer {
    Ok(write(
        &World::new(&*stage(scenario)?, &Campaign { options: read(options, "options")?, ..Campaign::default() })?
            .history()?,
    ))
}

fn world<'a>(stage: &'a Stage, campaign: &str, month: u32) -> Answer<World<'a>> {
    let mut world = World::new(stage, &Campaign::from_value(&Value::parse(campaign)?, &Path::Root)?)?;
    world.reach(month);
    Ok(world)
}

#[wasm_bindgen]
pub fn chronicle(scenario: &str, campaign: &str) -> Answer {
    Ok(write(&world(&*stage(scenario)?, campaign, 0)?.chronicle(|_| true)?))
}

/// Gives the world at the end of a month, and the stand of every country toward `focus` and back.
#[wasm_bindgen]
pub fn glance(scenario: &str, campaign: &str, month: u32, focus: usize) -> Answer {
    let stage = stage(scenario)?;
    let world = world(&stage, campaign, month)?;
    let stands: Vec<_> = (0..stage.scenario.countries.len())
        .map(|other| [world.stand(other, focus), world.stand(focus, other)])
        .collect();
    Ok(write(&(world.glance(), stands)))
}

#[wasm_bindgen]
pub fn offers(scenario: &str, campaign: &str, month: u32, actor: usize, target: usize) -> Answer {
    Ok(write(&world(&*stage(scenario)?, campaign, month)?.offers(actor, target)))
}

/// Histories that JavaScript has played one seed at a time.
#[wasm_bindgen]
pub struct StudyJob {
    stage: Rc<Stage>,
    study: Study,
    years: f64,
    left: u32,
}

#[wasm_bindgen]
impl StudyJob {
    pub fn study(scenario: &str, years: f64, histories: u32) -> Answer<Self> {
        Ok(Self { stage: stage(scenario)?, study: Study::default(), years, left: histories })
    }

    /// Returns whether the job is over.
    pub fn step(&mut self, _fuel: f64) -> Answer<bool> {
        self.study.extend(&self.stage, self.years)?;
        self.left = self.left.saturating_sub(1);
        Ok(self.left == 0)
    }

    pub fn report(&self) -> String {
        write(&self.study)
    }
}
