use duelab_rating::{
    EloGame, EloSeries, EloUpdate, PopulationFrames, PopulationSettings, Ranking, SeriesGame, population_frames,
};

use super::CommonModule;
use crate::boundary::{Answer, Module, Offer, Root, request};

/// What the rating lab does without a match log: one game, populations and rankings.
pub struct EloModule;

impl Module for EloModule {
    fn offer(offer: &mut impl Offer) {
        CommonModule::offer(offer);
        offer.call("elo", elo);
        offer.call("series", series);
        offer.call("simulatePopulation", |settings| duelab_rating::simulate_population(&settings));
        offer.call("populationFrames", frames);
        offer.call("rankThings", rank_things);
    }
}

fn elo(game: EloGame) -> Answer<EloUpdate> {
    duelab_rating::elo(&game)
}

request! {
    struct SeriesRequest { series: Root<EloSeries>, games: f64 }
}

fn series(SeriesRequest { series: Root(series), games }: SeriesRequest) -> Answer<Vec<SeriesGame>> {
    Ok(series.play(games as u32))
}

request! {
    /// There is a frame `every` so many rounds.
    struct FramesRequest { settings: Root<PopulationSettings>, every: f64 }
}

fn frames(FramesRequest { settings: Root(settings), every }: FramesRequest) -> Answer<PopulationFrames> {
    population_frames(&settings, every as usize)
}

request! {
    /// An answer is the positions of two things, and the first one's score.
    struct RankRequest { count: f64, answers: Vec<Vec<f64>> }
}

fn rank_things(RankRequest { count, answers }: RankRequest) -> Answer<Ranking> {
    duelab_rating::rank_things(count as usize, &answers)
}
