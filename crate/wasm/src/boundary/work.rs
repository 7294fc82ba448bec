//! Long work, which JavaScript advances slice by slice.

use std::cell::RefCell;
use std::rc::Rc;

use duelab_search::{Meter, Progress, Task};

use super::{Answer, Response};

pub trait Work: 'static {
    type Result: Response;
    /// What there is to show meanwhile, and after Stop.
    type Progress: Response;

    /// Works for about `fuel` nanoseconds. Gives the result once there is one.
    fn step(&mut self, fuel: f64) -> Answer<Option<Self::Result>>;

    fn progress(&self) -> Self::Progress;
}

/// An `async fn` that pays a meter, as a [`Work`].
pub struct Sliced<R, P = ()> {
    task: Task<Answer<R>>,
    progress: Rc<RefCell<P>>,
}

impl<R> Sliced<R> {
    /// Work that has nothing to show until it is done.
    pub fn new(work: impl AsyncFnOnce(&Meter) -> Answer<R> + 'static) -> Self {
        Self::with_progress(async |_, meter| work(meter).await)
    }
}

impl<R, P: Default + 'static> Sliced<R, P> {
    pub fn with_progress(work: impl AsyncFnOnce(&RefCell<P>, &Meter) -> Answer<R> + 'static) -> Self {
        let progress = Rc::<RefCell<P>>::default();
        let written = progress.clone();
        Self { task: Task::new(u64::MAX, |meter| async move { work(&written, &meter).await }), progress }
    }
}

impl<R: Response, P: Response + Clone> Work for Sliced<R, P> {
    type Result = R;
    type Progress = P;

    fn step(&mut self, fuel: f64) -> Answer<Option<R>> {
        match self.task.step(fuel) {
            Progress::Done(answer) => answer.map(Some),
            Progress::Running | Progress::Spent => Ok(None),
        }
    }

    fn progress(&self) -> P {
        self.progress.borrow().clone()
    }
}
