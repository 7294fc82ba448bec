//! The calls and jobs of battles.

use duelab_duel::{
    Armies, ArmyMatchup, Battle, BattleEffort, BattleInput, BattleOdds, BattleReplay, Class, CountCurve, CountQuestion,
    Price, Roster, RulesInput, Squad, Targeting, read_side,
};
use duelab_input::{Path, Read};

use crate::boundary::{Answer, Generic, Offer, Seed, Sliced, request};

/// What a first answer needs.
pub(super) fn offer_basics(offer: &mut impl Offer) {
    offer.call("readSide", side);
    offer.call("squadCounts", squad_counts);
    offer.call("battleReplay", replay);
    offer.job("battle", odds);
}

/// Work that takes many battles, for the background.
pub(super) fn offer_jobs(offer: &mut impl Offer) {
    offer.job("battle", odds);
    offer.job("countCurve", count_curve);
    offer.job("armyMatrix", army_matrix);
    offer.job("prices", prices);
}

/// The paths of its problems start from the battle itself.
fn checked(battle: &Generic<BattleInput>) -> Answer<Battle> {
    Battle::new(&BattleInput::from_value(&battle.value, &Path::Root)?)
}

fn squad_counts(battle: Generic<BattleInput>) -> Answer<Vec<Vec<usize>>> {
    Ok(checked(&battle)?.counts())
}

request! {
    struct BattleRequest {
        battle: Generic<BattleInput>,
        seed: Option<Seed>,
        /// How many battles to play where the odds can't be exact. Without it, sampling aims at `error`.
        evaluations: Option<f64>,
        error: Option<f64>,
    }
}

fn odds(request: BattleRequest) -> Answer<Sliced<BattleOdds, BattleOdds>> {
    let battle = checked(&request.battle)?;
    let mut effort = request.evaluations.map_or(BattleEffort::ANSWER, |count| BattleEffort::of_battles(count as u32));
    effort.error = request.error.unwrap_or(effort.error);
    effort.seed = request.seed.map_or(effort.seed, |Seed(seed)| seed);
    Ok(Sliced::with_progress(async move |shown, meter| {
        Ok(battle.odds(effort, |odds| *shown.borrow_mut() = odds, meter).await?)
    }))
}

request! {
    struct ReplayRequest { battle: Generic<BattleInput>, seed: Seed }
}

fn replay(ReplayRequest { battle, seed: Seed(seed) }: ReplayRequest) -> Answer<BattleReplay> {
    Ok(checked(&battle)?.replay(seed)?)
}

request! {
    struct SideRequest { text: String, names: Vec<String> }
}

fn side(SideRequest { text, names }: SideRequest) -> Answer<Vec<Squad>> {
    Ok(read_side(&text, &names.iter().map(String::as_str).collect::<Vec<_>>())?)
}

request! {
    struct CountRequest { battle: Generic<BattleInput>, question: CountQuestion }
}

fn count_curve(CountRequest { battle, question }: CountRequest) -> Answer<Sliced<CountCurve, CountCurve>> {
    let battle = checked(&battle)?;
    Ok(Sliced::with_progress(async move |shown, meter| battle.count_curve(&question, shown, meter).await))
}

request! {
    struct ArmiesRequest {
        classes: Vec<Class>,
        rules: Option<RulesInput>,
        budget: f64,
        targeting: Targeting,
        overkill: bool,
    }
}

impl ArmiesRequest {
    fn armies(self) -> Answer<Armies> {
        let roster = Roster::new(&self.classes, &self.rules.unwrap_or_default())?;
        Armies::new(roster, self.budget, self.targeting, self.overkill)
    }
}

fn army_matrix(request: ArmiesRequest) -> Answer<Sliced<Vec<ArmyMatchup>, Vec<ArmyMatchup>>> {
    let armies = request.armies()?;
    Ok(Sliced::with_progress(async move |shown, meter| Ok(armies.matrix(shown, meter).await?)))
}

fn prices(request: ArmiesRequest) -> Answer<Sliced<Vec<Price>>> {
    let armies = request.armies()?;
    Ok(Sliced::new(async move |meter| Ok(armies.prices(meter).await?)))
}
