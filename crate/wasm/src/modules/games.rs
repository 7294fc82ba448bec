use duelab_input::Problem;
use duelab_strategy::matrix::{Dominance, Dynamics, Equilibrium, EquilibriumSearch, Survey};
use duelab_strategy::table::{TableGame, TableSurvey};
use duelab_strategy::tree::{Induction, NormalForm, Threat, Tree};
use duelab_strategy::{Exact, Format, Game, GameCode, Notation};

use super::CommonModule;
use crate::boundary::{Answer, Module, Offer, Root, Sliced, request, response};

/// Games in tables and in trees.
pub struct GamesModule;

impl Module for GamesModule {
    fn offer(offer: &mut impl Offer) {
        CommonModule::offer(offer);
        offer.call("openGame", open_game);
        offer.call("readGame", read_game);
        offer.call("readPayoffs", read_payoffs);
        offer.call("writeGame", write_game);
        offer.call("survey", survey);
        offer.call("induction", induction);
        offer.call("normalForm", normal_form);
        offer.call("threats", threats);
        offer.call("notation", notation);
        offer.call("table", table);
        offer.call("tableSurvey", table_survey);
        offer.call("pureEquilibria", pure_equilibria);
        offer.call("dynamics", dynamics);
        offer.job("equilibria", equilibria);
        offer.job("dominance", dominance);
    }
}

fn tree(game: Game) -> Answer<Tree> {
    let Game::Tree(tree) = game else { return Err(Problem::new(GameCode::ExpectedTree).into()) };
    Tree::new(tree)
}

fn open_game(game: Game) -> Answer<Game> {
    game.checked()
}

request! {
    /// With `tree`, a text that could be either a table or an outline is read as an outline.
    struct ReadGameRequest { text: String, tree: Option<bool> }
}

response! {
    struct ReadGame { game: Game, notes: Vec<Problem> }
}

fn read_game(ReadGameRequest { text, tree }: ReadGameRequest) -> Answer<ReadGame> {
    let (game, notes) = duelab_strategy::read_game(&text, tree.unwrap_or(false))?;
    Ok(ReadGame { game, notes })
}

request! {
    struct PayoffsRequest { text: String, players: f64 }
}

fn read_payoffs(PayoffsRequest { text, players }: PayoffsRequest) -> Answer<Vec<Exact>> {
    Ok(duelab_strategy::read_payoffs(&text, players as usize)?)
}

request! {
    struct NotationRequest { known: Option<Notation>, text: String }
}

fn notation(NotationRequest { known, text }: NotationRequest) -> Answer<Notation> {
    Ok(known.unwrap_or_default().with(&text))
}

request! {
    struct WriteGameRequest { game: Root<Game>, format: Format }
}

fn write_game(WriteGameRequest { game: Root(game), format }: WriteGameRequest) -> Answer<String> {
    duelab_strategy::write_game(game, format)
}

fn survey(game: Game) -> Answer<Survey> {
    Ok(game.normal_form()?.survey())
}

fn induction(game: Game) -> Answer<Induction> {
    Ok(tree(game)?.backward_induction()?)
}

fn normal_form(game: Game) -> Answer<NormalForm> {
    Ok(tree(game)?.normal_form()?)
}

request! {
    struct ThreatsRequest { game: Root<Game>, equilibria: Vec<Equilibrium> }
}

fn threats(ThreatsRequest { game: Root(game), equilibria }: ThreatsRequest) -> Answer<Vec<Option<Threat>>> {
    Ok(tree(game)?.threats(&equilibria)?)
}

fn table(game: Game) -> Answer<TableGame> {
    game.into_table()
}

fn table_survey(game: Game) -> Answer<TableSurvey> {
    Ok(game.into_table()?.survey())
}

fn pure_equilibria(game: Game) -> Answer<Vec<Vec<usize>>> {
    Ok(game.into_table()?.pure_equilibria())
}

fn dynamics(game: Game) -> Answer<Option<Dynamics>> {
    Ok(game.normal_form()?.dynamics())
}

fn equilibria(game: Game) -> Answer<Sliced<EquilibriumSearch, EquilibriumSearch>> {
    let game = game.normal_form()?;
    Ok(Sliced::with_progress(async move |search, meter| {
        game.equilibria(search, meter).await?;
        Ok(search.take())
    }))
}

fn dominance(game: Game) -> Answer<Sliced<Dominance>> {
    let game = game.normal_form()?;
    Ok(Sliced::new(async move |meter| Ok(game.dominance(meter).await)))
}
