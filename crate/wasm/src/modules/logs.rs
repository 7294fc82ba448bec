//! Match logs. They stay here, however large, and none changes once it is made.

use std::rc::Rc;

use duelab_rating::{Log, LogDraft, MatchPage, MatchTitles, ReadLogOptions, Revision, Summary, read_log};

use super::match_columns::MatchArrays;
use crate::boundary::{Answer, Bytes, Handle, Held, Offer, Sliced, Trusted, request, response};

thread_local! {
    static DRAFTS: Held<LogDraft> = const { Held::new() };
    static LOGS: Held<Rc<Log>> = const { Held::new() };
}

pub(super) fn offer(offer: &mut impl Offer) {
    offer.job("readLog", read_file);
    offer.call("startLog", start_log);
    offer.call("addMatches", add_matches);
    offer.call("finishLog", finish_log);
    offer.call("reviseLog", revise_log);
    offer.call("matches", matches);
    offer.call("matchPage", match_page);
    offer.call("matchesCsv", matches_csv);
    offer.call("duplicates", duplicates);
}

pub(super) fn log(handle: Handle) -> Rc<Log> {
    LOGS.with(|logs| logs.with(handle, |log| log.clone()))
}

pub(super) fn close(handle: Handle) {
    DRAFTS.with(|drafts| drafts.close(handle));
    LOGS.with(|logs| logs.close(handle));
}

response! {
    struct OpenLog { log: Handle, summary: Summary }
}

fn open_log(log: Rc<Log>) -> OpenLog {
    OpenLog { summary: log.summary(), log: LOGS.with(|logs| logs.open(log)) }
}

request! {
    struct ReadLogRequest { file: Bytes, options: ReadLogOptions }
}

/// Its progress is the share done.
fn read_file(ReadLogRequest { file: Bytes(bytes), options }: ReadLogRequest) -> Answer<Sliced<OpenLog, f64>> {
    Ok(Sliced::with_progress(async move |share, meter| {
        let text = duelab_input::decode_in_place(&bytes)?;
        let log = read_log(&text, &options, &|done| *share.borrow_mut() = done, meter).await?;
        Ok(open_log(Rc::new(log)))
    }))
}

/// Opens the draft of a log of so many matches.
fn start_log(count: f64) -> Answer<Handle> {
    duelab_rating::check_match_count(count as usize)?;
    Ok(DRAFTS.with(|drafts| drafts.open(LogDraft::new(count as usize))))
}

request! {
    struct AddMatchesRequest { draft: Handle, matches: Trusted<MatchArrays> }
}

fn add_matches(AddMatchesRequest { draft, matches: Trusted(matches) }: AddMatchesRequest) -> Answer<()> {
    DRAFTS.with(|drafts| drafts.with(draft, |draft| draft.add(&matches.into())))
}

fn finish_log(draft: Handle) -> Answer<OpenLog> {
    Ok(open_log(Rc::new(DRAFTS.with(|drafts| drafts.take(draft)).finish()?)))
}

request! {
    /// The fields after the first are those of a [`Revision`].
    struct ReviseLogRequest { log: Handle, removed: Vec<f64>, replaced: Vec<f64>, matches: Trusted<MatchArrays> }
}

fn revise_log(request: ReviseLogRequest) -> Answer<OpenLog> {
    let Trusted(matches) = request.matches;
    let whole = |numbers: Vec<f64>| numbers.into_iter().map(|number| number as u32).collect();
    let revision =
        Revision { removed: whole(request.removed), replaced: whole(request.replaced), matches: matches.into() };
    Ok(open_log(log(request.log).revised(&revision)?))
}

request! {
    struct MatchBatchRequest { log: Handle, first: f64, count: f64 }
}

fn matches(request: MatchBatchRequest) -> Answer<MatchArrays> {
    Ok(log(request.log).columns(request.first as usize, request.count as usize).into())
}

request! {
    struct MatchPageRequest { log: Handle, search: String, first: f64, count: f64 }
}

fn match_page(request: MatchPageRequest) -> Answer<MatchPage> {
    Ok(log(request.log).match_page(&request.search, request.first as usize, request.count as usize))
}

request! {
    struct MatchesCsvRequest { log: Handle, titles: MatchTitles }
}

fn matches_csv(request: MatchesCsvRequest) -> Answer<String> {
    Ok(log(request.log).csv(&request.titles))
}

request! {
    struct DuplicatesRequest { log: Handle, other: Handle }
}

fn duplicates(request: DuplicatesRequest) -> Answer<Vec<bool>> {
    Ok(log(request.log).duplicates_in(&log(request.other))?)
}
