//! What stays in wasm between calls, such as a match log. JavaScript holds a handle to it, and closes it when done.

use std::cell::RefCell;

use duelab_input::{Path, Problems, Read, Value};
use serde::Serialize;

use super::Seed;

/// Handles are drawn at random, so that one from before a panic can't name something that came after it.
#[derive(Clone, Copy, PartialEq, Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
pub struct Handle(u32);

impl Read for Handle {
    fn read(value: &Value, path: &Path, problems: &mut Problems) -> Self {
        Self(f64::read(value, path, problems) as u32)
    }
}

pub struct Held<T>(RefCell<Vec<(Handle, T)>>);

impl<T> Held<T> {
    pub const fn new() -> Self {
        Self(RefCell::new(Vec::new()))
    }

    pub fn open(&self, thing: T) -> Handle {
        let mut things = self.0.borrow_mut();
        let mut handle = Handle(Seed::fresh());
        while things.iter().any(|(taken, _)| *taken == handle) {
            handle = Handle(Seed::fresh());
        }
        things.push((handle, thing));
        handle
    }

    pub fn with<R>(&self, handle: Handle, work: impl FnOnce(&mut T) -> R) -> R {
        let mut things = self.0.borrow_mut();
        let (_, thing) = things.iter_mut().find(|(own, _)| *own == handle).expect("the handle is open");
        work(thing)
    }

    /// Closes a handle, and gives what it held.
    pub fn take(&self, handle: Handle) -> T {
        let mut things = self.0.borrow_mut();
        let position = things.iter().position(|(own, _)| *own == handle).expect("the handle is open");
        things.swap_remove(position).1
    }

    /// It does nothing if the handle is closed already, as all are after a panic.
    pub fn close(&self, handle: Handle) {
        self.0.borrow_mut().retain(|(own, _)| *own != handle);
    }
}
