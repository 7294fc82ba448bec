use duelab_duel::{
    BlowChances, Bounds, Class, Effect, EvaluationUpdate, Fallbacks, Fight, Fragility, GoalInput, LevelOdds,
    MatchupCache, Odds, Outlook, Project, ProjectInput, Roster, RulesInput, StatTable, SweepPoint, damage_types,
    names_in_formulas,
};
use duelab_formula::FUNCTIONS;
use duelab_input::{Problem, Value};
use duelab_roster::Damage;

use super::{CommonModule, battle};
use crate::boundary::{Answer, Dictionary, Generic, Module, Nothing, Offer, Seed, Sliced, request, response};

thread_local! {
    /// An edit leaves most matchups as they were.
    static MATCHUPS: MatchupCache = MatchupCache::default();
}

/// Fights, odds and matchups: all that the duel lab shows before a search.
pub struct DuelModule;

impl Module for DuelModule {
    fn offer(offer: &mut impl Offer) {
        CommonModule::offer(offer);
        offer.call("fight", fight);
        offer.call("odds", odds);
        offer.call("outlook", outlook);
        offer.call("openProject", open_project);
        offer.call("contradictions", contradictions);
        offer.call("fallbacks", fallbacks);
        offer.call("statTable", stat_table);
        offer.call("setStat", set_stat);
        offer.call("damageRange", |blow: Damage| Ok(blow.range()));
        offer.call("proposeBounds", propose_bounds);
        offer.call("proposeGoal", propose_goal);
        offer.call("proposePairGoal", propose_pair_goal);
        offer.call("proposeProject", propose_project);
        offer.call("checkRoster", check_roster);
        offer.call("formulaNames", formula_names);
        offer.call("blowChances", blow_chances);
        battle::offer_basics(offer);
        offer.job("oddsByLevel", odds_by_level);
        offer.job("evaluate", evaluate);
        offer.job("explain", explain);
        offer.job("sweep", sweep);
        offer.job("fragility", fragility);
    }
}

pub(super) fn checked(project: &Generic<ProjectInput>) -> Answer<Project> {
    Project::new(&ProjectInput::open(&project.value)?)
}

request! {
    struct DuelRequest { a: Class, b: Class, rules: Option<RulesInput> }
}

impl DuelRequest {
    fn roster(self) -> Answer<Roster> {
        Roster::duel(self.a, self.b, &self.rules.unwrap_or_default())
    }
}

request! {
    struct FightRequest { a: Class, b: Class, rules: Option<RulesInput>, seed: Seed }
}

fn fight(FightRequest { a, b, rules, seed: Seed(seed) }: FightRequest) -> Answer<Fight> {
    Ok(DuelRequest { a, b, rules }.roster()?.fight(seed)?)
}

fn odds(duel: DuelRequest) -> Answer<Odds> {
    Ok(duel.roster()?.odds()?)
}

fn outlook(duel: DuelRequest) -> Answer<Outlook> {
    Ok(duel.roster()?.outlook()?)
}

/// Checks the shape of a project alone, and gives it back without nulls.
fn open_project(project: Generic<ProjectInput>) -> Answer<ProjectInput> {
    ProjectInput::open(&project.value)
}

fn contradictions(project: Generic<ProjectInput>) -> Answer<Vec<Problem>> {
    Ok(checked(&project)?.contradictions())
}

pub(super) fn fallbacks(_: Nothing) -> Answer<Fallbacks> {
    Ok(Fallbacks::new())
}

fn stat_table(classes: Vec<Class>) -> Answer<StatTable> {
    Ok(StatTable::new(&classes))
}

request! {
    struct SetStatRequest {
        classes: Vec<Class>,
        stat: String,
        /// The new value of each class that changes. Without a value, the class loses the stat.
        changes: Vec<StatChange>,
    }
}

duelab_input::record! {
    pub struct StatChange { row "row": f64; value "value": f64, }
}

/// Gives the classes that changed, in the order of the changes.
fn set_stat(SetStatRequest { classes, stat, changes }: SetStatRequest) -> Answer<Vec<Class>> {
    let types = damage_types(&classes);
    let changed = |change: &StatChange| classes[change.row as usize].clone().with_stat(&stat, change.value, &types);
    Ok(changes.iter().map(changed).collect::<Result<_, _>>()?)
}

request! {
    struct RosterRequest { classes: Vec<Class>, rules: Option<RulesInput> }
}

response! {
    struct FormulaNames {
        /// Such as `a.atk`, `level` and the charts.
        variables: Vec<String>,
        functions: Vec<&'static str>,
    }
}

fn formula_names(RosterRequest { classes, rules }: RosterRequest) -> Answer<FormulaNames> {
    let rules = rules.unwrap_or_default();
    let variables = names_in_formulas(&classes, &rules);
    Ok(FormulaNames { variables, functions: FUNCTIONS.to_vec() })
}

request! {
    struct BlowRequest { a: Class, b: Class, rules: Option<RulesInput>, ability: Option<f64> }
}

fn blow_chances(BlowRequest { a, b, rules, ability }: BlowRequest) -> Answer<BlowChances> {
    Ok(DuelRequest { a, b, rules }.roster()?.blow_chances(ability.map(|index| index as usize))?)
}

request! {
    struct LevelsRequest { a: Class, b: Class, rules: Option<RulesInput>, highest: f64 }
}

fn odds_by_level(LevelsRequest { a, b, rules, highest }: LevelsRequest) -> Answer<Sliced<Vec<LevelOdds>>> {
    let roster = DuelRequest { a, b, rules }.roster()?;
    Ok(Sliced::new(async move |meter| Ok(roster.odds_by_level(highest as usize, meter).await?)))
}

fn check_roster(RosterRequest { classes, rules }: RosterRequest) -> Answer<()> {
    Roster::new(&classes, &rules.unwrap_or_default()).map(|_| ())
}

fn propose_bounds(RosterRequest { classes, rules }: RosterRequest) -> Answer<Dictionary<Bounds>> {
    Ok(Dictionary(Roster::new(&classes, &rules.unwrap_or_default())?.proposals()))
}

fn propose_goal(RosterRequest { classes, rules }: RosterRequest) -> Answer<GoalInput> {
    Ok(GoalInput::proposed(&classes, &rules.unwrap_or_default()))
}

fn propose_pair_goal(RosterRequest { classes, rules }: RosterRequest) -> Answer<GoalInput> {
    Ok(GoalInput::proposed_for_pairs(&classes, &rules.unwrap_or_default()))
}

fn propose_project(RosterRequest { classes, rules }: RosterRequest) -> Answer<ProjectInput> {
    Ok(ProjectInput::proposed(classes, rules.unwrap_or_default()))
}

request! {
    struct EvaluateRequest {
        project: Generic<ProjectInput>,
        /// A project whose evaluation the caller has. Only the pairs that differ from it come back.
        since: Generic<Option<ProjectInput>>,
    }
}

fn evaluate(EvaluateRequest { project, since }: EvaluateRequest) -> Answer<Sliced<EvaluationUpdate>> {
    let project = checked(&project)?;
    let before =
        if since.value == Value::Null { None } else { Some(Project::new(&ProjectInput::open(&since.value)?)?) };
    let cache = MATCHUPS.with(MatchupCache::clone);
    Ok(Sliced::new(async move |meter| Ok(project.evaluate_since(before.as_ref(), &cache, meter).await?)))
}

request! {
    struct ExplainRequest { project: Generic<ProjectInput>, a: String, b: String }
}

fn explain(ExplainRequest { project, a, b }: ExplainRequest) -> Answer<Sliced<Vec<Effect>>> {
    let project = checked(&project)?;
    Ok(Sliced::new(async move |meter| project.explain(&a, &b, meter).await))
}

request! {
    struct SweepRequest { project: Generic<ProjectInput>, class: String, stat: String }
}

fn sweep(SweepRequest { project, class, stat }: SweepRequest) -> Answer<Sliced<Vec<SweepPoint>>> {
    let project = checked(&project)?;
    Ok(Sliced::new(async move |meter| project.sweep(&class, &stat, meter).await))
}

fn fragility(project: Generic<ProjectInput>) -> Answer<Sliced<Fragility>> {
    let project = checked(&project)?;
    Ok(Sliced::new(async move |meter| project.fragility(meter).await))
}
