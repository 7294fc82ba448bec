//! The boundary with JavaScript. It holds no rule of any game.
//!
//! A [`Module`] is a list of calls and jobs, each a plain Rust function from a request to a response. That one list
//! serves the calls at run time and writes their TypeScript types at build time, so the two can't drift apart. Each file
//! of `bin` is built as a wasm module of its own, so that a page loads only what it uses.

mod boundary;
mod modules;

pub use boundary::{Job, Module, Offer, Plain, Request, Response, Work, call, report_panics, start_job};
pub use modules::{
    BalanceModule, BlackjackModule, BoardsModule, CasinoModule, CommonModule, DiceModule, DiplomacyModule, DuelModule,
    EloModule, GamesModule, MarkingModule, MinimaxModule, OptimizeModule, RatingModule, RepeatedModule, RosterModule,
    SolverModule,
};

/// Exports a [`Module`] to JavaScript. Every module has the same glue: `call` and `Job`.
#[macro_export]
macro_rules! export {
    ($module:ty) => {
        use wasm_bindgen::prelude::{JsValue, wasm_bindgen};

        /// The glue runs it whenever the module starts.
        fn main() {
            $crate::report_panics();
        }

        #[wasm_bindgen]
        pub fn call(name: &str, request: JsValue) -> Result<JsValue, JsValue> {
            $crate::call::<$module>(name, request)
        }

        #[wasm_bindgen]
        pub struct Job($crate::Job);

        #[wasm_bindgen]
        impl Job {
            #[wasm_bindgen(constructor)]
            pub fn new(name: &str, request: JsValue) -> Result<Self, JsValue> {
                $crate::start_job::<$module>(name, request).map(Self)
            }

            /// Works for about `fuel` nanoseconds. Gives the result, or `undefined` while there is none.
            pub fn step(&mut self, fuel: f64) -> Result<JsValue, JsValue> {
                self.0.step(fuel)
            }

            pub fn progress(&self) -> JsValue {
                self.0.progress()
            }
        }
    };
}
