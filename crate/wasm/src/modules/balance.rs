use duelab_duel::{
    Advice, Balance, BalanceOptions, Class, Island, IslandOrder, IslandReport, PatchChoices, Project, ProjectInput,
    Report, Roster, RulesInput, Standing, TierOptions,
};

use super::battle;
use super::duel::checked;
use crate::boundary::{Answer, Generic, Handle, Held, Module, Offer, Seed, Sliced, Trusted, Work, request};

thread_local! {
    static SEARCHES: Held<Balance> = const { Held::new() };
}

/// The solver. On one thread, a search is the job `search`. On several, the caller's thread opens the search, hands
/// its islands out as jobs, and brings their reports back.
pub struct BalanceModule;

impl Module for BalanceModule {
    fn offer(offer: &mut impl Offer) {
        offer.job("search", search);
        offer.call("openSearch", open_search);
        offer.call("nextIsland", next_island);
        offer.job("island", island);
        offer.call("receiveIsland", receive_island);
        offer.call("report", report);
        offer.call("closeSearch", close_search);
        offer.job("advise", advise);
        offer.job("patchChoices", patch_choices);
        offer.job("tierList", tier_list);
        battle::offer_jobs(offer);
    }
}

request! {
    struct SearchRequest {
        project: Generic<ProjectInput>,
        /// Without one, nobody can ask for the same result again, so the first island to succeed ends the search.
        seed: Option<Seed>,
        evaluations: Option<f64>,
        /// Starts away from the present numbers, so as to find another solution.
        elsewhere: Option<bool>,
    }
}

impl SearchRequest {
    fn options(&self) -> BalanceOptions {
        BalanceOptions {
            seed: self.seed.as_ref().map_or_else(|| Seed::fresh().into(), |Seed(seed)| *seed),
            evaluations: self.evaluations.map(|count| count as u64),
            elsewhere: self.elsewhere.unwrap_or(false),
            race: self.seed.is_none(),
        }
    }
}

/// A search whose islands run one after another.
struct SerialSearch {
    project: Project,
    balance: Balance,
    island: Option<Island>,
}

impl Work for SerialSearch {
    type Result = Report;
    type Progress = Report;

    fn step(&mut self, fuel: f64) -> Answer<Option<Report>> {
        if self.island.is_none() {
            self.island = self.balance.next_island().map(|order| Island::new(self.project.clone(), order));
        }
        let Some(island) = &mut self.island else { return Ok(Some(self.balance.report())) };
        let is_island_over = island.step(fuel)?;
        self.balance.receive(island.report());
        if is_island_over {
            self.island = None;
        }
        Ok(self.balance.is_over().then(|| self.balance.report()))
    }

    fn progress(&self) -> Report {
        self.balance.report()
    }
}

fn search(request: SearchRequest) -> Answer<SerialSearch> {
    let project = checked(&request.project)?;
    Ok(SerialSearch { balance: Balance::new(project.clone(), request.options()), project, island: None })
}

fn open_search(request: SearchRequest) -> Answer<Handle> {
    let balance = Balance::new(checked(&request.project)?, request.options());
    Ok(SEARCHES.with(|searches| searches.open(balance)))
}

fn with_search<R>(search: Handle, work: impl FnOnce(&mut Balance) -> R) -> Answer<R> {
    Ok(SEARCHES.with(|searches| searches.with(search, work)))
}

fn next_island(search: Handle) -> Answer<Option<IslandOrder>> {
    with_search(search, Balance::next_island)
}

request! {
    struct IslandRequest { project: Generic<ProjectInput>, order: Trusted<IslandOrder> }
}

impl Work for Island {
    type Result = IslandReport;
    type Progress = IslandReport;

    fn step(&mut self, fuel: f64) -> Answer<Option<IslandReport>> {
        Ok(Island::step(self, fuel)?.then(|| self.report()))
    }

    fn progress(&self) -> IslandReport {
        self.report()
    }
}

fn island(IslandRequest { project, order: Trusted(order) }: IslandRequest) -> Answer<Island> {
    Ok(Island::new(checked(&project)?, order))
}

request! {
    struct ReceiveIslandRequest { search: Handle, report: Trusted<IslandReport> }
}

/// Says whether the search is over.
fn receive_island(ReceiveIslandRequest { search, report: Trusted(report) }: ReceiveIslandRequest) -> Answer<bool> {
    with_search(search, |balance| {
        balance.receive(report);
        balance.is_over()
    })
}

fn report(search: Handle) -> Answer<Report> {
    with_search(search, |balance| balance.report())
}

fn close_search(search: Handle) -> Answer<()> {
    SEARCHES.with(|searches| searches.close(search));
    Ok(())
}

request! {
    struct AdviseRequest {
        project: Generic<ProjectInput>,
        /// The project with the best numbers found.
        solved: Generic<ProjectInput>,
    }
}

fn advise(AdviseRequest { project, solved }: AdviseRequest) -> Answer<Sliced<Vec<Advice>, Vec<Advice>>> {
    let project = ProjectInput::open(&project.value)?;
    let solved = ProjectInput::open(&solved.value)?;
    Ok(Sliced::with_progress(async move |found, meter| {
        Advice::gather(&project, &solved, found, meter).await?;
        Ok(found.take())
    }))
}

request! {
    struct PatchChoicesRequest {
        project: Generic<ProjectInput>,
        /// The project's classes with the whole patch.
        solved: Vec<Class>,
    }
}

fn patch_choices(PatchChoicesRequest { project, solved }: PatchChoicesRequest) -> Answer<Sliced<PatchChoices>> {
    let project = checked(&project)?;
    Ok(Sliced::new(async move |meter| project.patch_choices(&solved, meter).await))
}

request! {
    struct TierListRequest {
        classes: Vec<Class>,
        rules: Option<RulesInput>,
        seed: Option<Seed>,
        /// How many pairs may meet.
        evaluations: Option<f64>,
    }
}

fn tier_list(request: TierListRequest) -> Answer<Sliced<Vec<Standing>, Vec<Standing>>> {
    let roster = Roster::new(&request.classes, &request.rules.unwrap_or_default())?;
    let seed = request.seed.map_or(0, |Seed(seed)| seed);
    let options = TierOptions { seed, most_pairs: request.evaluations.map(|count| count as usize) };
    Ok(Sliced::with_progress(async move |standings, meter| {
        roster.rank(options, standings, meter).await?;
        Ok(standings.take())
    }))
}
