//! The measures of a roster, and of a battle.

use duelab_duel::{Battle, BattleEffort, BattleInput, Class, MatchupCache, Odds, Project, ProjectInput, Roster};
use duelab_input::{Path, Problems, Read, Value};
use duelab_search::Meter;

use super::{Measure, MeasureName, unsuited};
use crate::data::Data;

/// A duel is a project of two classes.
fn project_in(data: &Data) -> Result<ProjectInput, Problems> {
    if *data.part("project") != Value::Null {
        return ProjectInput::open(data.part("project"));
    }
    Ok(ProjectInput {
        classes: vec![data.read_part("a")?, data.read_part("b")?],
        rules: data.read_part("rules")?,
        ..ProjectInput::default()
    })
}

pub(super) async fn read_roster(data: &Data, measure: &Measure, meter: &Meter) -> Result<f64, Problems> {
    let project = project_in(data)?;
    let evaluate = async || Ok::<_, Problems>(Project::new(&project)?.evaluate(&MatchupCache::default(), meter).await?);
    let class = |rank| measure.item(rank, &project.classes).cloned();
    let odds_of = |own: Class| {
        Ok::<Odds, Problems>(Roster::duel(own, class(1)?, &project.rules.clone().unwrap_or_default())?.odds()?)
    };
    Ok(match measure.name {
        MeasureName::Objective => evaluate().await?.objective,
        MeasureName::Violations => evaluate().await?.violations.len() as f64,
        // How many points the least even duel is from 50%.
        MeasureName::Unevenness => {
            evaluate().await?.pairs.iter().map(|pair| (pair.win_rate - 50.0).abs()).fold(0.0, f64::max)
        }
        // The rest are of a class, against another where they need one.
        MeasureName::Health => class(0)?.hp,
        MeasureName::Damage => class(0)?.damage.unwrap_or_default(),
        MeasureName::WinRate => odds_of(class(0)?)?.win_rate,
        MeasureName::DoubleKo => 100.0 * odds_of(class(0)?)?.double_ko,
        // Whether it is the least whole damage that wins more often than `value`.
        MeasureName::IsLeastDamage => {
            let damage = class(0)?.damage.unwrap_or_default();
            let is_enough = |damage: f64| {
                Ok::<_, Problems>(Some(odds_of(Class { damage: Some(damage), ..class(0)? })?.win_rate) > measure.value)
            };
            f64::from(damage.fract() == 0.0 && is_enough(damage)? && !is_enough((damage - 1.0).max(0.0))?)
        }
        _ => return Err(unsuited()),
    })
}

/// Both are of side A. Where they are sampled, the dice are the same for everyone.
pub(super) async fn read_battle(data: &Data, measure: &Measure, meter: &Meter) -> Result<f64, Problems> {
    let battle = Battle::new(&BattleInput::from_value(&data.0, &Path::Root)?)?;
    let odds = battle.odds(BattleEffort::ANSWER, |_| {}, meter).await?;
    match measure.name {
        MeasureName::BattleWin => Ok(100.0 * odds.win),
        MeasureName::AnyFalls => Ok(100.0 * odds.sides.first().ok_or_else(unsuited)?.any_falls),
        _ => Err(unsuited()),
    }
}
