use duelab_input::Problem;
use duelab_strategy::matrix::{Dominance, EquilibriumSearch, Survey};
use duelab_strategy::tree::{Induction, NormalForm, Tree};
use duelab_strategy::{BySeat, Exact, Format, Game, GameCode};

use super::CommonModule;
use crate::boundary::{Answer, Module, Offer, Root, Sliced, request, response};

/// Matrix and tree games, in exact fractions.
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

fn read_payoffs(cell: String) -> Answer<BySeat<Exact>> {
    Ok(duelab_strategy::read_payoffs(&cell)?)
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
