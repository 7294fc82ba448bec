use std::cell::RefCell;
use std::rc::Rc;

use duelab_duel::{Advice, Balance, Field, Memo, Plan, Project, Roster, Rules};
use duelab_input::{Map, Path, Problems, Value, field};
use duelab_search::{Meter, Progress, Task};
use wasm_bindgen::prelude::wasm_bindgen;

use crate::json::{Answer, write};

thread_local! {
    static MEMO: Memo = Memo::default();
}

/// Takes `{ a, b, rules }`.
fn duel(json: &str) -> Answer<Roster> {
    let value = Value::parse(json)?;
    let mut problems = Problems::default();
    let [a, b] = ["a", "b"].map(|key| field(&value, key, &Path::Root, &mut problems));
    let rules: Option<Rules> = field(&value, "rules", &Path::Root, &mut problems);
    Ok(Roster::duel(a, b, &problems.or(rules)?.unwrap_or_default())?)
}

fn project(json: &str) -> Answer<Project> {
    Ok(Project::open(&Value::parse(json)?)?)
}

fn plan(json: &str) -> Answer<Plan> {
    Ok(Plan::new(&project(json)?)?)
}

#[wasm_bindgen]
pub fn fight(json: &str, seed: f64) -> Answer {
    Ok(write(&duel(json)?.fight(seed as i64 as u64)))
}

#[wasm_bindgen]
pub fn odds(json: &str) -> Answer {
    Ok(write(&duel(json)?.odds()?))
}

#[wasm_bindgen]
pub fn outlook(json: &str) -> Answer {
    Ok(write(&duel(json)?.outlook()?))
}

/// Checks the shape of a project alone, and gives it back without nulls.
#[wasm_bindgen]
pub fn open(json: &str) -> Answer {
    Ok(write(&project(json)?))
}

#[wasm_bindgen]
pub fn proposals(json: &str) -> Answer {
    let project = project(json)?;
    Ok(write(&Roster::new(&project.classes, &project.rules.unwrap_or_default())?.proposals()))
}

/// The rules, then the stats, that stand for those left out.
#[wasm_bindgen]
pub fn fallbacks() -> String {
    let stats = Field::ALL.iter().filter_map(|field| Some((field.word().into(), field.fallback()?)));
    write(&(Rules::FALLBACK, Map(stats.collect())))
}

/// Work that JavaScript advances slice by slice.
#[wasm_bindgen]
pub struct Job(Work);

enum Work {
    Balance(Box<Balance>),
    /// A task, its answer once it is done, and the advice found meanwhile.
    Question(Task<Answer>, String, Rc<RefCell<Vec<Advice>>>),
}

impl Job {
    fn new<F: Future<Output = Answer> + 'static>(
        advice: Rc<RefCell<Vec<Advice>>>,
        start: impl FnOnce(Rc<Meter>) -> F,
    ) -> Self {
        Self(Work::Question(Task::new(u64::MAX, start), String::new(), advice))
    }
}

#[wasm_bindgen]
impl Job {
    pub fn balance(json: &str, seed: f64, budget: f64, elsewhere: bool) -> Answer<Self> {
        Ok(Self(Work::Balance(Box::new(Balance::new(plan(json)?, seed as i64 as u64, budget as u64, elsewhere)))))
    }

    /// With `only`, it lists the pairs of that class alone, which is all that an edit to it changes.
    pub fn evaluate(json: &str, only: Option<String>) -> Answer<Self> {
        let plan = plan(json)?;
        let memo = MEMO.with(Memo::clone);
        Ok(Self::new(Rc::default(), |meter| async move {
            let mut evaluation = plan.evaluate(&memo, &meter).await?;
            evaluation.pairs.retain(|pair| only.as_ref().is_none_or(|name| [&pair.a, &pair.b].contains(&name)));
            Ok(write(&evaluation))
        }))
    }

    pub fn explain(json: &str, a: String, b: String) -> Answer<Self> {
        let plan = plan(json)?;
        Ok(Self::new(Rc::default(), |meter| async move { Ok(write(&plan.explain(&a, &b, &meter).await?)) }))
    }

    pub fn sweep(json: &str, name: String, stat: String) -> Answer<Self> {
        let plan = plan(json)?;
        Ok(Self::new(Rc::default(), |meter| async move { Ok(write(&plan.sweep(&name, &stat, &meter).await?)) }))
    }

    pub fn fragility(json: &str) -> Answer<Self> {
        let plan = plan(json)?;
        Ok(Self::new(Rc::default(), |meter| async move { Ok(write(&plan.fragility(&meter).await?)) }))
    }

    pub fn advise(json: &str, solved: &str) -> Answer<Self> {
        let (project, solved, found) = (project(json)?, project(solved)?, Rc::default());
        Ok(Self::new(Rc::clone(&found), |meter| async move {
            Advice::gather(&project, &solved, &found, &meter).await?;
            Ok(String::new())
        }))
    }

    /// Works for about `fuel` nanoseconds. Returns whether the job is over.
    pub fn step(&mut self, fuel: f64) -> Answer<bool> {
        match &mut self.0 {
            Work::Balance(balance) => Ok(balance.step(fuel)?),
            Work::Question(task, answer, _) => match task.step(fuel) {
                Progress::Done(result) => {
                    *answer = result?;
                    Ok(true)
                }
                progress => Ok(matches!(progress, Progress::Spent)),
            },
        }
    }

    /// The answer, or for a search the best so far.
    pub fn report(&self) -> String {
        match &self.0 {
            Work::Balance(balance) => write(&balance.report()),
            Work::Question(_, answer, advice) if answer.is_empty() => write(&*advice.borrow()),
            Work::Question(_, answer, _) => answer.clone(),
        }
    }
}
