use crate::boundary::{Answer, Bytes, Module, Nothing, Offer, Seed};

/// The calls that every widget needs, which the first module of each includes.
pub struct CommonModule;

impl Module for CommonModule {
    fn offer(offer: &mut impl Offer) {
        offer.call("checkFileSize", check_file_size);
        offer.call("decode", decode);
        offer.call("freshSeed", fresh_seed);
    }
}

fn check_file_size(bytes: f64) -> Answer<()> {
    Ok(duelab_input::check_file_size(bytes as usize)?)
}

fn decode(Bytes(bytes): Bytes) -> Answer<String> {
    Ok(duelab_input::decode(&bytes)?)
}

fn fresh_seed(_: Nothing) -> Answer<u32> {
    Ok(Seed::fresh())
}

pub(super) fn csv(rows: Vec<Vec<String>>) -> Answer<String> {
    Ok(duelab_input::csv(rows))
}
