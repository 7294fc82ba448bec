//! From a name and a JavaScript value to the Rust function that serves them.

use duelab_input::{Path, Problems};
use wasm_bindgen::JsValue;

use super::response::to_js;
use super::{Answer, Request, Response, Work};

/// Is shown each call and each job of a module.
pub trait Offer {
    fn call<Q: Request, A: Response>(&mut self, name: &str, serve: fn(Q) -> Answer<A>);

    fn job<Q: Request, W: Work>(&mut self, name: &str, start: fn(Q) -> Answer<W>);
}

pub trait Module {
    fn offer(offer: &mut impl Offer);
}

/// JavaScript catches the list of problems.
fn refusal(problems: Problems) -> JsValue {
    to_js(&problems)
}

fn checked<Q: Request>(request: &JsValue) -> Answer<Q> {
    let mut problems = Problems::default();
    let request = Q::from_js(request.clone(), &Path::Root, &mut problems)?;
    problems.or(request)
}

struct CallFinder<'a> {
    name: &'a str,
    request: JsValue,
    answer: Option<Answer<JsValue>>,
}

impl Offer for CallFinder<'_> {
    fn call<Q: Request, A: Response>(&mut self, name: &str, serve: fn(Q) -> Answer<A>) {
        if name == self.name {
            self.answer = Some(checked(&self.request).and_then(serve).map(|response| to_js(&response)));
        }
    }

    fn job<Q: Request, W: Work>(&mut self, _: &str, _: fn(Q) -> Answer<W>) {}
}

pub fn call<M: Module>(name: &str, request: JsValue) -> Result<JsValue, JsValue> {
    let mut finder = CallFinder { name, request, answer: None };
    M::offer(&mut finder);
    finder.answer.expect("the generated types name only the calls that exist").map_err(refusal)
}

/// Any [`Work`], with JavaScript values in place of its own types.
trait AnyWork {
    fn step(&mut self, fuel: f64) -> Answer<JsValue>;

    fn progress(&self) -> JsValue;
}

impl<W: Work> AnyWork for W {
    fn step(&mut self, fuel: f64) -> Answer<JsValue> {
        Ok(Work::step(self, fuel)?.map_or(JsValue::UNDEFINED, |result| to_js(&result)))
    }

    fn progress(&self) -> JsValue {
        to_js(&Work::progress(self))
    }
}

pub struct Job(Box<dyn AnyWork>);

impl Job {
    pub fn step(&mut self, fuel: f64) -> Result<JsValue, JsValue> {
        self.0.step(fuel).map_err(refusal)
    }

    pub fn progress(&self) -> JsValue {
        self.0.progress()
    }
}

struct JobFinder<'a> {
    name: &'a str,
    request: JsValue,
    job: Option<Answer<Job>>,
}

impl Offer for JobFinder<'_> {
    fn call<Q: Request, A: Response>(&mut self, _: &str, _: fn(Q) -> Answer<A>) {}

    fn job<Q: Request, W: Work>(&mut self, name: &str, start: fn(Q) -> Answer<W>) {
        if name == self.name {
            self.job = Some(checked(&self.request).and_then(start).map(|work| Job(Box::new(work))));
        }
    }
}

pub fn start_job<M: Module>(name: &str, request: JsValue) -> Result<Job, JsValue> {
    let mut finder = JobFinder { name, request, job: None };
    M::offer(&mut finder);
    finder.job.expect("the generated types name only the jobs that exist").map_err(refusal)
}
