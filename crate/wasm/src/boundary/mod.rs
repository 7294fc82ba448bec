//! How values, calls and jobs cross, whatever their lab.

mod dispatch;
mod held;
mod request;
mod response;
mod work;

pub use dispatch::{Job, Module, Offer, call, start_job};
pub(crate) use held::{Handle, Held};
pub(crate) use request::{Bytes, Dictionary, Generic, Nothing, Root, Seed, Trusted, field, request};
pub use request::{Plain, Request};
pub use response::Response;
pub(crate) use response::response;
pub(crate) use work::Sliced;
pub use work::Work;

pub(crate) type Answer<T> = Result<T, duelab_input::Problems>;

/// A panic is a bug. Its message and its place go to the console, and to the caller as an error.
pub fn report_panics() {
    std::panic::set_hook(Box::new(|panic| {
        let error = js_sys::Error::new(&panic.to_string());
        web_sys::console::error_1(&error);
        wasm_bindgen::throw_val(error.into());
    }));
}
