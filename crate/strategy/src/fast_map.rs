//! A hash map for keys that a solver makes itself.
//!
//! Such keys are a few small numbers, and need no defence against an attacker's choice. The hash has no random seed,
//! so the map also lists its keys in the same order on every run.

use std::collections::{HashMap, HashSet};
use std::hash::{BuildHasherDefault, Hasher};

pub(crate) type FastMap<K, V> = HashMap<K, V, BuildHasherDefault<FastHasher>>;
pub(crate) type FastSet<K> = HashSet<K, BuildHasherDefault<FastHasher>>;

/// 2⁶⁴ over the golden ratio, which spreads close numbers far apart.
const MULTIPLIER: u64 = 0x9e37_79b9_7f4a_7c15;
/// The high bits of a product are the best mixed, and a map looks at the low ones.
const ROTATION: u32 = 31;

#[derive(Default)]
pub(crate) struct FastHasher(u64);

impl Hasher for FastHasher {
    fn write(&mut self, bytes: &[u8]) {
        for &byte in bytes {
            self.write_u64(byte.into());
        }
    }

    fn write_u64(&mut self, word: u64) {
        self.0 = (self.0 ^ word).wrapping_mul(MULTIPLIER).rotate_left(ROTATION);
    }

    fn finish(&self) -> u64 {
        self.0
    }
}
