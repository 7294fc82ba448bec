//! `npm run fuzz` builds this with coverage, and names the parser in `PARSER`.
#![no_main]

use std::sync::LazyLock;

use duelab_parsers::{PARSERS, Trial};

static TRIAL: LazyLock<Trial> = LazyLock::new(|| {
    let name = std::env::var("PARSER").unwrap_or_default();
    PARSERS.iter().find(|(known, _)| *known == name).expect("PARSER names a parser").1
});

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    duelab_parsers::attempt(*TRIAL, bytes);
});
