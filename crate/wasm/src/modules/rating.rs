use duelab_rating::{
    ClassRatings, Duel, LeaderboardWords, Page, PairOptions, Pairings, PlayerCard, RateOptions, Rated, RatingSummary,
    RoundOptions, Standings, System, SystemForecast, TableOptions,
};

use super::CommonModule;
use super::common::csv;
use super::logs::{self, log};
use crate::boundary::{Answer, Handle, Held, Module, Nothing, Offer, Sliced, request, response};

thread_local! {
    static STANDINGS: Held<Standings> = const { Held::new() };
}

/// Match logs and their standings. Both stay here, however large, and a page asks for what it shows.
pub struct RatingModule;

impl Module for RatingModule {
    fn offer(offer: &mut impl Offer) {
        CommonModule::offer(offer);
        logs::offer(offer);
        offer.call("csv", csv);
        offer.call("defaults", |_: Nothing| Ok(duelab_rating::rating_defaults()));
        offer.call("systems", |_: Nothing| Ok(System::ALL.to_vec()));
        offer.call("glicko2", |period| duelab_rating::glicko2(&period));
        offer.call("rateTeams", |game| duelab_rating::rate_teams(&game));
        offer.call("pairPlayers", pair_players);
        offer.call("readList", |text: String| Ok(duelab_rating::read_list(&text)));
        offer.call("readTeam", |text: String| Ok(duelab_rating::read_team(&text)));
        offer.call("applicableOptions", |request: RateRequest| Ok(log(request.log).applicable(&request.options)));
        offer.job("rate", rate);
        offer.job("rateClasses", rate_classes);
        offer.job("compare", compare);
        offer.job("bestK", best_k);
        offer.call("players", |standings| ask(standings, Standings::players));
        offer.call("page", page);
        offer.call("player", player);
        offer.call("duel", duel);
        offer.call("nextRound", next_round);
        offer.call("leaderboardCsv", leaderboard_csv);
        offer.call("close", close);
    }
}

request! {
    struct PairRequest { players: Vec<Rated>, options: PairOptions }
}

fn pair_players(PairRequest { players, options }: PairRequest) -> Answer<Pairings> {
    duelab_rating::pair_players(&players, &options)
}

request! {
    struct RateRequest { log: Handle, options: RateOptions, table: Option<TableOptions> }
}

response! {
    struct OpenStandings { standings: Handle, summary: RatingSummary }
}

/// Its progress is the share done.
fn rate(request: RateRequest) -> Answer<Sliced<OpenStandings, f64>> {
    let log = log(request.log);
    Ok(Sliced::with_progress(async move |share, meter| {
        let standings = Standings::new(log, &request.options, &|done| *share.borrow_mut() = done, meter).await?;
        let standings = standings.with_table(&request.table.unwrap_or_default());
        Ok(OpenStandings { summary: standings.summary(), standings: STANDINGS.with(|all| all.open(standings)) })
    }))
}

fn rate_classes(request: RateRequest) -> Answer<Sliced<ClassRatings>> {
    let log = log(request.log);
    Ok(Sliced::new(async move |meter| duelab_rating::rate_classes(&log, &request.options, meter).await))
}

fn compare(request: RateRequest) -> Answer<Sliced<Vec<SystemForecast>>> {
    let log = log(request.log);
    Ok(Sliced::new(async move |meter| duelab_rating::compare_systems(log, &request.options, meter).await))
}

fn best_k(request: RateRequest) -> Answer<Sliced<f64>> {
    let log = log(request.log);
    Ok(Sliced::new(async move |meter| duelab_rating::best_k(log, &request.options, meter).await))
}

fn ask<R>(standings: Handle, question: impl FnOnce(&Standings) -> R) -> Answer<R> {
    Ok(STANDINGS.with(|all| all.with(standings, |standings| question(standings))))
}

request! {
    struct PageRequest { standings: Handle, search: String, first: f64, count: f64 }
}

fn page(PageRequest { standings, search, first, count }: PageRequest) -> Answer<Page> {
    ask(standings, |standings| standings.page(&search, first as usize, count as usize))
}

request! {
    struct PlayerRequest { standings: Handle, name: String }
}

fn player(PlayerRequest { standings, name }: PlayerRequest) -> Answer<Option<PlayerCard>> {
    ask(standings, |standings| standings.card(&name))
}

request! {
    struct HeadToHeadRequest { standings: Handle, name: String, other: String }
}

fn duel(HeadToHeadRequest { standings, name, other }: HeadToHeadRequest) -> Answer<Option<Duel>> {
    ask(standings, |standings| standings.duel(&name, &other))
}

request! {
    struct NextRoundRequest { standings: Handle, options: RoundOptions, most: Option<f64> }
}

response! {
    /// The `most` first pairs, and the figures of them all.
    struct PairingsPage { pairings: Pairings, count: usize, total_gap: f64 }
}

fn next_round(NextRoundRequest { standings, options, most }: NextRoundRequest) -> Answer<PairingsPage> {
    let mut pairings = ask(standings, |standings| standings.next_round(&options))?;
    let count = pairings.pairs.len();
    let total_gap = pairings.gaps.iter().sum();
    let shown = most.map_or(count, |most| most as usize);
    pairings.pairs.truncate(shown);
    pairings.gaps.truncate(shown);
    Ok(PairingsPage { pairings, count, total_gap })
}

request! {
    struct LeaderboardCsvRequest { standings: Handle, words: LeaderboardWords }
}

fn leaderboard_csv(LeaderboardCsvRequest { standings, words }: LeaderboardCsvRequest) -> Answer<String> {
    ask(standings, |standings| standings.csv(&words))
}

/// Closes a log or standings.
fn close(handle: Handle) -> Answer<()> {
    logs::close(handle);
    STANDINGS.with(|all| all.close(handle));
    Ok(())
}
