use std::cell::RefCell;
use std::rc::Rc;

use duelab_input::{Path, Problems};
use duelab_strategy::blackjack::{
    Action, Check, Comparison, Deal, Exploitability, Language, Match, Optimum, Player, Settings, Table, Witness,
};

use super::CommonModule;
use crate::boundary::{Answer, Module, Offer, Seed, request};

thread_local! {
    /// The last blackjack table, since its settings seldom change.
    static LAST_TABLE: RefCell<Option<(Settings, Rc<Table>)>> = const { RefCell::new(None) };
}

/// The article's blackjack, and the rules in which its strategies are written.
pub struct BlackjackModule;

impl Module for BlackjackModule {
    fn offer(offer: &mut impl Offer) {
        CommonModule::offer(offer);
        offer.call("check", check);
        offer.call("optimum", optimum);
        offer.call("exploit", exploit);
        offer.call("costs", costs);
        offer.call("tidy", tidy);
        offer.call("paint", paint);
        offer.call("match", play_match);
        offer.call("compare", compare);
        offer.call("witness", witness);
        offer.call("league", league);
        offer.call("deal", deal);
    }
}

fn table(settings: Option<Settings>) -> Answer<Rc<Table>> {
    let settings = settings.unwrap_or_default();
    let table = match LAST_TABLE.take() {
        Some((last, table)) if last == settings => table,
        _ => Rc::new(Table::new(&settings)?),
    };
    LAST_TABLE.set(Some((settings, table.clone())));
    Ok(table)
}

/// The problems of a strategy also name its part of the request.
fn playable(table: &Table, text: &str, part: &str) -> Answer<Check> {
    let path = Path::Root.key(part);
    table.playable(text).map_err(|Problems(all)| Problems(all.into_iter().map(|problem| problem.at(&path)).collect()))
}

request! {
    /// Rules come back in `language`.
    struct TableRequest { settings: Option<Settings>, language: Option<Language> }
}

fn optimum(TableRequest { settings, language }: TableRequest) -> Answer<Optimum> {
    Ok(table(settings)?.optimum(language.unwrap_or_default()))
}

request! {
    struct StrategyRequest { settings: Option<Settings>, language: Option<Language>, text: String }
}

fn check(request: StrategyRequest) -> Answer<Check> {
    table(request.settings)?.check(&request.text)
}

fn exploit(request: StrategyRequest) -> Answer<Exploitability> {
    let table = table(request.settings)?;
    Ok(table.exploit(&playable(&table, &request.text, "text")?))
}

fn costs(request: StrategyRequest) -> Answer<Vec<f64>> {
    let table = table(request.settings)?;
    Ok(table.costs(&playable(&table, &request.text, "text")?))
}

fn tidy(request: StrategyRequest) -> Answer<String> {
    let table = table(request.settings)?;
    Ok(table.write(&playable(&table, &request.text, "text")?.actions, request.language.unwrap_or_default()))
}

request! {
    struct PaintRequest {
        settings: Option<Settings>,
        language: Option<Language>,
        text: String,
        cells: Vec<f64>,
        action: Action,
    }
}

fn paint(PaintRequest { settings, language, text, cells, action }: PaintRequest) -> Answer<String> {
    let cells: Vec<usize> = cells.into_iter().map(|cell| cell as usize).collect();
    table(settings)?.paint(&text, &cells, action, language.unwrap_or_default())
}

request! {
    struct MatchRequest { settings: Option<Settings>, first: String, second: String }
}

fn play_match(MatchRequest { settings, first, second }: MatchRequest) -> Answer<Match> {
    let table = table(settings)?;
    Ok(table.play(&playable(&table, &first, "first")?, &playable(&table, &second, "second")?))
}

request! {
    struct CompareRequest { settings: Option<Settings>, language: Option<Language>, a: String, b: String }
}

fn compare(CompareRequest { settings, a, b, .. }: CompareRequest) -> Answer<Comparison> {
    let table = table(settings)?;
    Ok(table.compare(&playable(&table, &a, "a")?, &playable(&table, &b, "b")?))
}

fn witness(CompareRequest { settings, language, a, b }: CompareRequest) -> Answer<Option<Witness>> {
    let table = table(settings)?;
    Ok(table.witness(&playable(&table, &a, "a")?, &playable(&table, &b, "b")?, language.unwrap_or_default()))
}

request! {
    struct LeagueRequest { settings: Option<Settings>, texts: Vec<String> }
}

fn league(LeagueRequest { settings, texts }: LeagueRequest) -> Answer<Vec<Vec<f64>>> {
    let table = table(settings)?;
    let checks = texts.iter().map(|text| table.playable(text)).collect::<Answer<Vec<_>>>()?;
    Ok(table.round_robin(&checks))
}

request! {
    /// A seat without rules is a person's, who has made these `choices` so far.
    struct DealRequest {
        settings: Option<Settings>,
        first: Option<String>,
        second: Option<String>,
        choices: Option<Vec<Action>>,
        seed: Seed,
    }
}

fn deal(DealRequest { settings, first, second, choices, seed: Seed(seed) }: DealRequest) -> Answer<Deal> {
    let table = table(settings)?;
    let first = first.map(|text| playable(&table, &text, "first")).transpose()?;
    let second = second.map(|text| playable(&table, &text, "second")).transpose()?;
    let choices = choices.unwrap_or_default();
    let first = first.as_ref().map_or(Player::Person(&choices), Player::Rules);
    let second = second.as_ref().map_or(Player::Person(&choices), Player::Rules);
    Ok(table.deal(first, second, seed))
}
