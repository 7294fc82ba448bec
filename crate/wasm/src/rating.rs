use duelab_input::{Path, Read, Value};
use duelab_rating::{EloSeries, Population, PopulationSettings};
use wasm_bindgen::prelude::wasm_bindgen;

use crate::json::{Answer, read, write};

fn whole<T: Read>(json: &str) -> Answer<T> {
    Ok(T::from_value(&Value::parse(json)?, &Path::Root)?)
}

#[wasm_bindgen]
pub fn elo(json: &str) -> Answer {
    Ok(write(&duelab_rating::elo(&whole(json)?)?))
}

#[wasm_bindgen(js_name = eloSeries)]
pub fn elo_series(json: &str, games: u32) -> Answer {
    Ok(write(&whole::<EloSeries>(json)?.play(games)))
}

#[wasm_bindgen]
pub fn glicko2(json: &str) -> Answer {
    Ok(write(&duelab_rating::glicko2(&whole(json)?)?))
}

#[wasm_bindgen(js_name = rateTeams)]
pub fn rate_teams(json: &str) -> Answer {
    Ok(write(&duelab_rating::rate_teams(&whole(json)?)?))
}

#[wasm_bindgen(js_name = pairPlayers)]
pub fn pair_players(json: &str, avoid: &str) -> Answer {
    Ok(write(&duelab_rating::pair_players(
        &read::<Vec<_>>(json, "players")?,
        &read::<Vec<_>>(avoid, "options.avoid")?,
    )?))
}

/// Gives the ratings and the skills.
#[wasm_bindgen]
pub fn population(json: &str) -> Answer {
    let mut population = Population::new(&whole(json)?)?;
    while population.play() {}
    Ok(write(&(population.ratings, population.skills)))
}

/// Gives the skills as a frame, then the frames of the start and of every few rounds.
#[wasm_bindgen]
pub fn frames(json: &str, every: usize) -> Answer {
    let mut population = Population::new(&whole::<PopulationSettings>(json)?)?;
    let mut frames = vec![population.frame()];
    while (0..every).all(|_| population.play()) {
        frames.push(population.frame());
    }
    Ok(write(&(population.truth(), frames)))
}

#[wasm_bindgen(js_name = readList)]
pub fn read_list(text: &str) -> String {
    duelab_rating::read_list(text)
}

#[wasm_bindgen(js_name = rankThings)]
pub fn rank_things(count: usize, answers: &str) -> Answer {
    Ok(write(&duelab_rating::rank_things(count, &read::<Vec<_>>(answers, "answers")?)?))
}
