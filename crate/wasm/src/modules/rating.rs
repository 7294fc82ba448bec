use std::rc::Rc;

use duelab_rating::{
    DateOrder, Duel, Log, Page, Pairings, PlayerCard, RateOptions, Rated, RatingSummary, Standings, Summary, System,
    SystemForecast, read_log,
};

use super::CommonModule;
use super::common::csv;
use super::match_columns::MatchArrays;
use crate::boundary::{Answer, Bytes, Handle, Held, Module, Nothing, Offer, Sliced, Trusted, request, response};

thread_local! {
    static LOGS: Held<Rc<Log>> = const { Held::new() };
    static STANDINGS: Held<Standings> = const { Held::new() };
}

/// Match logs and their standings. Both stay here, however large, and a page asks for what it shows. Neither changes
/// once it is made.
pub struct RatingModule;

impl Module for RatingModule {
    fn offer(offer: &mut impl Offer) {
        CommonModule::offer(offer);
        offer.call("csv", csv);
        offer.call("defaults", |_: Nothing| Ok(duelab_rating::rating_defaults()));
        offer.call("systems", |_: Nothing| Ok(System::ALL.to_vec()));
        offer.call("glicko2", |period| duelab_rating::glicko2(&period));
        offer.call("rateTeams", |game| duelab_rating::rate_teams(&game));
        offer.call("pairPlayers", pair_players);
        offer.call("readList", |text: String| Ok(duelab_rating::read_list(&text)));
        offer.call("readTeam", |text: String| Ok(duelab_rating::read_team(&text)));
        offer.call("checkMatchCount", |count: f64| Ok(duelab_rating::check_match_count(count as usize)?));
        offer.job("readLog", read_file);
        offer.call("extendLog", extend_log);
        offer.call("matches", |handle| Ok(MatchArrays::from(log(handle).columns())));
        offer.call("applicableOptions", |request: RateRequest| Ok(log(request.log).applicable(&request.options)));
        offer.job("rate", rate);
        offer.job("compare", compare);
        offer.job("bestK", best_k);
        offer.call("page", page);
        offer.call("player", player);
        offer.call("duel", duel);
        offer.call("pairings", pairings);
        offer.call("leaderboardCsv", leaderboard_csv);
        offer.call("close", close);
    }
}

duelab_input::record! {
    pub struct PairOptions { ; avoid "avoid": Vec<Vec<String>>, }
}

request! {
    struct PairRequest { players: Vec<Rated>, options: PairOptions }
}

fn pair_players(PairRequest { players, options }: PairRequest) -> Answer<Pairings> {
    duelab_rating::pair_players(&players, &options.avoid.unwrap_or_default())
}

response! {
    struct OpenLog { log: Handle, summary: Summary }
}

fn open_log(log: Rc<Log>) -> OpenLog {
    OpenLog { summary: log.summary(), log: LOGS.with(|logs| logs.open(log)) }
}

fn log(handle: Handle) -> Rc<Log> {
    LOGS.with(|logs| logs.with(handle, |log| log.clone()))
}

duelab_input::record! {
    pub struct ReadLogOptions { ; date_order "dateOrder": DateOrder, }
}

request! {
    struct ReadLogRequest {
        file: Bytes,
        options: ReadLogOptions,
        /// For each column, a title that stands for its own.
        columns: Option<Vec<String>>,
    }
}

/// Its progress is the share done.
fn read_file(ReadLogRequest { file: Bytes(bytes), options, columns }: ReadLogRequest) -> Answer<Sliced<OpenLog, f64>> {
    let text = duelab_input::decode(&bytes)?;
    Ok(Sliced::with_progress(async move |share, meter| {
        let on_progress = |done| *share.borrow_mut() = done;
        let log = read_log(&text, options.date_order, &columns.unwrap_or_default(), &on_progress, meter).await?;
        Ok(open_log(Rc::new(log)))
    }))
}

request! {
    /// Without a log, the matches start one.
    struct ExtendLogRequest { log: Option<Handle>, matches: Trusted<MatchArrays> }
}

fn extend_log(request: ExtendLogRequest) -> Answer<OpenLog> {
    let Trusted(matches) = request.matches;
    Ok(open_log(request.log.map(log).unwrap_or_default().extended(&matches.into())?))
}

request! {
    struct RateRequest { log: Handle, options: RateOptions }
}

response! {
    struct OpenStandings { standings: Handle, summary: RatingSummary }
}

/// Its progress is the share done.
fn rate(request: RateRequest) -> Answer<Sliced<OpenStandings, f64>> {
    let log = log(request.log);
    Ok(Sliced::with_progress(async move |share, meter| {
        let standings = Standings::new(log, &request.options, &|done| *share.borrow_mut() = done, meter).await?;
        Ok(OpenStandings { summary: standings.summary(), standings: STANDINGS.with(|all| all.open(standings)) })
    }))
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
    /// With `fresh`, nobody meets their last opponent again if that can be avoided.
    struct PairingsRequest { standings: Handle, fresh: bool, most: Option<f64> }
}

response! {
    /// The `most` first pairs, and the figures of them all.
    struct PairingsPage { pairings: Pairings, count: usize, total_gap: f64 }
}

fn pairings(PairingsRequest { standings, fresh, most }: PairingsRequest) -> Answer<PairingsPage> {
    let mut pairings = ask(standings, |standings| standings.pairings(fresh))?;
    let count = pairings.pairs.len();
    let total_gap = pairings.gaps.iter().sum();
    let shown = most.map_or(count, |most| most as usize);
    pairings.pairs.truncate(shown);
    pairings.gaps.truncate(shown);
    Ok(PairingsPage { pairings, count, total_gap })
}

request! {
    struct LeaderboardCsvRequest { standings: Handle, titles: Vec<String> }
}

fn leaderboard_csv(LeaderboardCsvRequest { standings, titles }: LeaderboardCsvRequest) -> Answer<String> {
    ask(standings, |standings| standings.csv(&titles))
}

/// Closes a log or standings.
fn close(handle: Handle) -> Answer<()> {
    LOGS.with(|logs| logs.close(handle));
    STANDINGS.with(|all| all.close(handle));
    Ok(())
}
