use std::fs;

use duelab_parsers::{PARSERS, attempt};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::{Config, RngSeed, TestRunner};

/// The files of a parser's folder, by name.
fn samples(parser: &str) -> Vec<(String, Vec<u8>)> {
    let files = fs::read_dir(format!("samples/{parser}")).unwrap().map(|file| file.unwrap());
    let mut samples: Vec<_> =
        files.map(|file| (file.file_name().into_string().unwrap(), fs::read(file.path()).unwrap())).collect();
    samples.sort();
    samples
}

#[test]
fn every_sample_is_read_unless_its_name_says_that_it_is_refused() {
    for (parser, trial) in PARSERS {
        for (name, bytes) in samples(parser) {
            assert_eq!(attempt(trial, &bytes), !name.starts_with("refused-"), "{parser}/{name}");
        }
    }
}

#[test]
fn a_damaged_sample_is_refused_or_sound() {
    for (parser, trial) in PARSERS {
        let config = Config { cases: 400, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() };
        // An edit replaces a few bytes by typed ones, or by others from the same file.
        let edit =
            (any::<Index>(), 0..4_usize, "[0-9de,;:|/.()\\[\\]{}\"\\\\\t\r\n é−*=<-]{0,3}", any::<Option<Index>>());
        let outcome =
            TestRunner::new(config).run(&(select(samples(parser)), vec(edit, 1..4)), |((_, mut bytes), edits)| {
                for (place, length, typed, source) in edits {
                    let copied =
                        |source: Index| bytes.iter().skip(source.index(bytes.len() + 1)).take(12).copied().collect();
                    let new = source.map_or(typed.into_bytes(), copied);
                    let start = place.index(bytes.len() + 1);
                    bytes.splice(start..(start + length).min(bytes.len()), new);
                }
                attempt(trial, &bytes);
                Ok(())
            });
        assert!(outcome.is_ok(), "{parser}: {outcome:?}");
    }
}
