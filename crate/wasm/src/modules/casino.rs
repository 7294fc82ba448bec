use duelab_strategy::blackjack::Language;
use duelab_strategy::casino::{
    Action, ActionValue, Check, DrillHand, DrillLoss, HandRequest, HouseRules, HouseRulesInput, Solution, Solved,
};

use super::CommonModule;
use crate::boundary::{Answer, Module, Offer, Root, Seed, Sliced, request};

/// Casino blackjack. Every answer needs the solution of its rules, so each is a job.
pub struct CasinoModule;

impl Module for CasinoModule {
    fn offer(offer: &mut impl Offer) {
        CommonModule::offer(offer);
        offer.call("houseRules", |rules: HouseRulesInput| HouseRules::new(&rules));
        offer.job("solve", solve);
        offer.job("basicValue", basic_value);
        offer.job("check", check);
        offer.job("paint", paint);
        offer.job("advise", advise);
        offer.job("drill", drill);
    }
}

fn with_solution<R: 'static>(
    rules: Option<HouseRulesInput>,
    answer: impl FnOnce(&Solution) -> Answer<R> + 'static,
) -> Answer<Sliced<R>> {
    let rules = HouseRules::new(&rules.unwrap_or_default())?;
    Ok(Sliced::new(async move |meter| answer(&*Solution::kept(rules, meter).await)))
}

request! {
    struct CasinoRequest { rules: Option<HouseRulesInput>, language: Option<Language> }
}

fn solve(CasinoRequest { rules, language }: CasinoRequest) -> Answer<Sliced<Solved>> {
    with_solution(rules, move |solution| Ok(solution.summary(language.unwrap_or_default())))
}

/// The value of the best chart under other rules than those in use, whose solution is kept.
fn basic_value(rules: HouseRulesInput) -> Answer<Sliced<f64>> {
    let rules = HouseRules::new(&rules)?;
    Ok(Sliced::new(async move |meter| Ok(Solution::beside_last(rules, meter).await.basic_value())))
}

request! {
    struct CasinoCheckRequest { rules: Option<HouseRulesInput>, text: String }
}

fn check(CasinoCheckRequest { rules, text }: CasinoCheckRequest) -> Answer<Sliced<Check>> {
    with_solution(rules, move |solution| solution.check(&text))
}

request! {
    /// The cells are positions in a chart.
    struct CasinoPaintRequest {
        rules: Option<HouseRulesInput>,
        language: Language,
        text: String,
        cells: Vec<f64>,
        actions: Vec<Action>,
    }
}

fn paint(CasinoPaintRequest { rules, language, text, cells, actions }: CasinoPaintRequest) -> Answer<Sliced<String>> {
    let cells: Vec<usize> = cells.into_iter().map(|cell| cell as usize).collect();
    with_solution(rules, move |solution| solution.paint(&text, &cells, &actions, language))
}

request! {
    struct AdviceRequest { rules: Option<HouseRulesInput>, hand: Root<HandRequest> }
}

fn advise(AdviceRequest { rules, hand: Root(hand) }: AdviceRequest) -> Answer<Sliced<Vec<ActionValue>>> {
    with_solution(rules, move |solution| Ok(solution.advise(&hand)?))
}

request! {
    struct DrillRequest { rules: Option<HouseRulesInput>, text: String, losses: Vec<DrillLoss>, seed: Seed }
}

fn drill(DrillRequest { rules, text, losses, seed: Seed(seed) }: DrillRequest) -> Answer<Sliced<DrillHand>> {
    with_solution(rules, move |solution| solution.drill(&text, &losses, seed))
}
