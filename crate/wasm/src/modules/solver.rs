use duelab_strategy::Game;
use duelab_strategy::equilibrium::{Finder, Found};
use duelab_strategy::matrix::Correlated;
use duelab_strategy::table::TableDominance;

use crate::boundary::{Answer, Module, Offer, Root, Sliced, request};

/// The solvers that only some games need, so that a page loads them only then.
pub struct SolverModule;

impl Module for SolverModule {
    fn offer(offer: &mut impl Offer) {
        offer.job("findEquilibrium", find_equilibrium);
        offer.job("correlated", correlated);
        offer.job("tableDominance", table_dominance);
    }
}

request! {
    struct FindRequest { game: Root<Game>, regret: Option<f64> }
}

fn find_equilibrium(FindRequest { game: Root(game), regret }: FindRequest) -> Answer<Sliced<Found, Found>> {
    let finder = Finder::new(game, regret)?;
    Ok(Sliced::with_progress(async move |found, meter| {
        finder.find(found, meter).await;
        Ok(found.take())
    }))
}

fn correlated(game: Game) -> Answer<Sliced<Correlated>> {
    let game = game.normal_form()?;
    Ok(Sliced::new(async move |meter| Ok(game.best_correlated(meter).await?)))
}

fn table_dominance(game: Game) -> Answer<Sliced<TableDominance>> {
    let game = game.into_table()?;
    Ok(Sliced::new(async move |meter| Ok(game.dominance(meter).await)))
}
