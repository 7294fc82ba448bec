//! Work that advances in slices.

use std::cell::Cell;
use std::future::{pending, poll_fn};
use std::pin::Pin;
use std::rc::Rc;
use std::task::{Context, Poll, Waker};

/// Counts evaluations, and pauses the work when a slice is used up. A unit of work is about a nanosecond.
#[derive(Debug, Default)]
pub struct Meter {
    fuel: Cell<f64>,
    evaluations: Cell<u64>,
    budget: u64,
    spent: Cell<bool>,
}

impl Meter {
    pub fn evaluations(&self) -> u64 {
        self.evaluations.get()
    }

    pub fn work(&self, work: f64) -> impl Future<Output = ()> {
        self.fuel.set(self.fuel.get() - work);
        poll_fn(|_| if self.fuel.get() > 0.0 { Poll::Ready(()) } else { Poll::Pending })
    }

    /// Comes before each evaluation. Once the budget is spent it never returns.
    pub async fn evaluation(&self) {
        if self.evaluations.get() >= self.budget {
            self.spent.set(true);
            pending::<()>().await;
        }
        self.evaluations.set(self.evaluations.get() + 1);
    }

    /// Ends the slice now.
    pub(crate) fn pause(&self) -> impl Future<Output = ()> {
        self.work(f64::INFINITY)
    }
}

#[derive(Debug, PartialEq)]
pub enum Progress<T> {
    Running,
    /// The evaluation budget ran out first.
    Spent,
    Done(T),
}

pub struct Task<T> {
    meter: Rc<Meter>,
    work: Option<Pin<Box<dyn Future<Output = T>>>>,
}

impl<T> Task<T> {
    pub fn new<F: Future<Output = T> + 'static>(budget: u64, start: impl FnOnce(Rc<Meter>) -> F) -> Self {
        let meter = Rc::new(Meter { budget, ..Meter::default() });
        Self { work: Some(Box::pin(start(meter.clone()))), meter }
    }

    pub fn evaluations(&self) -> u64 {
        self.meter.evaluations()
    }

    /// Does about `fuel` units of work. A task that is done has no budget left.
    pub fn step(&mut self, fuel: f64) -> Progress<T> {
        let Some(work) = &mut self.work else { return Progress::Spent };
        self.meter.fuel.set(fuel);
        match work.as_mut().poll(&mut Context::from_waker(Waker::noop())) {
            Poll::Ready(output) => {
                self.work = None;
                Progress::Done(output)
            }
            Poll::Pending if self.meter.spent.get() => Progress::Spent,
            Poll::Pending => Progress::Running,
        }
    }

    /// Runs to the end, unless the budget runs out first.
    pub fn finish(&mut self) -> Option<T> {
        loop {
            match self.step(f64::MAX) {
                Progress::Running => {}
                Progress::Spent => return None,
                Progress::Done(output) => return Some(output),
            }
        }
    }
}
