//! The questions on a game whose answer is a list: its equilibria, its dominated strategies, or its outcome.

use std::cell::RefCell;

use duelab_input::{Problem, Problems};
use duelab_search::Meter;
use duelab_strategy::matrix::{Equilibrium, MatrixGame};
use duelab_strategy::table::{Deviation, TableGame};
use duelab_strategy::{Exact, Game};

use crate::code::ExerciseCode;
use crate::exercise::Reply;
use crate::typed::Unit;

/// In percent: how far from 100 some rounded chances may add up.
const ROUNDING_OF_A_MIX: f64 = 1.6;

pub(crate) fn would_rather(player: &str, action: &str) -> Problem {
    Problem::new(ExerciseCode::WouldRather).with("player", player).with("action", action)
}

pub(crate) fn deviation_reason(table: &TableGame, Deviation { player, strategy }: Deviation) -> Problem {
    would_rather(&table.players[player], &table.strategies[player][strategy])
}

fn is_near(right: &Exact, typed: f64) -> bool {
    let right = right.approximate();
    (right - typed).abs() <= Unit::Plain.tolerance(right)
}

fn refuse_unless(is_right: bool, code: ExerciseCode) -> Result<(), Problems> {
    if is_right { Ok(()) } else { Err(Problem::new(code).into()) }
}

pub(crate) async fn all_equilibria(matrix: &MatrixGame, meter: &Meter) -> Result<Vec<Equilibrium>, Problem> {
    let search = RefCell::default();
    matrix.equilibria(&search, meter).await?;
    Ok(search.take().equilibria)
}

pub(crate) async fn equilibria_key(game: Game, meter: &Meter) -> Result<Reply, Problems> {
    let found = all_equilibria(&game.normal_form()?, meter).await?;
    Ok(Reply::of_rows(found.iter().map(|it| it.row.iter().chain(&it.col).map(Exact::to_string).collect()).collect()))
}

/// Each row has the chances of the rows, and then of the columns. An equilibrium between extreme ones does no harm.
pub(crate) async fn check_equilibria(game: Game, reply: &Reply, meter: &Meter) -> Result<(), Problems> {
    let matrix = game.clone().normal_form()?;
    let table = game.into_table()?;
    let all = all_equilibria(&matrix, meter).await?;
    let mut is_found = vec![false; all.len()];
    for (index, texts) in
        reply.typed_rows().iter().enumerate().filter(|(_, texts)| texts.iter().any(|text| !text.trim().is_empty()))
    {
        let in_row = |problem: Problem| problem.on_line(index + 1);
        let mixes = read_mixes(&table, texts).map_err(in_row)?;
        let is_typed = |Equilibrium { row, col }: &Equilibrium| {
            row.iter().chain(col).zip(mixes.iter().flatten()).all(|(right, &typed)| is_near(right, typed))
        };
        is_found.iter_mut().zip(&all).for_each(|(is_found, equilibrium)| *is_found |= is_typed(equilibrium));
        if !all.iter().any(is_typed)
            && let Some(deviation) = table.deviation(&mixes)
        {
            return Err(in_row(deviation_reason(&table, deviation)).into());
        }
    }
    refuse_unless(!is_found.contains(&false), ExerciseCode::MoreEquilibria)
}

/// A chance that is left blank is 0.
fn read_mixes(table: &TableGame, texts: &[String]) -> Result<Vec<Vec<f64>>, Problem> {
    let mut texts = texts.iter().map(|text| text.trim());
    let mut mixes = Vec::new();
    for (player, strategies) in table.players.iter().zip(&table.strategies) {
        let read = |text: &str| if text.is_empty() { Ok(0.0) } else { Unit::Chance.read(text) };
        let percents =
            strategies.iter().map(|_| read(texts.next().unwrap_or_default())).collect::<Result<Vec<_>, _>>()?;
        if (percents.iter().sum::<f64>() - 100.0).abs() > ROUNDING_OF_A_MIX
            || percents.iter().any(|&percent| percent < 0.0)
        {
            return Err(Problem::new(ExerciseCode::NotAMix).with("player", player.as_str()));
        }
        mixes.push(percents.into_iter().map(|percent| percent / 100.0).collect());
    }
    Ok(mixes)
}

/// The mixes that play a profile for sure. There are none if the table has no such profile.
pub(crate) fn sure_mixes(table: &TableGame, profile: &[usize]) -> Result<Vec<Vec<f64>>, Problem> {
    let fits = profile.len() == table.strategies.len()
        && profile.iter().zip(&table.strategies).all(|(&own, names)| own < names.len());
    let mix = |(&own, names): (&usize, &Vec<String>)| (0..names.len()).map(|other| f64::from(other == own)).collect();
    fits.then(|| profile.iter().zip(&table.strategies).map(mix).collect())
        .ok_or_else(|| Problem::new(ExerciseCode::Unsuited))
}

pub(crate) fn pure_key(game: Game) -> Result<Reply, Problems> {
    Ok(Reply::of_picks(game.into_table()?.pure_equilibria()))
}

pub(crate) fn check_pure(game: Game, reply: &Reply) -> Result<(), Problems> {
    let table = game.into_table()?;
    let picked = reply.picked();
    for profile in &picked {
        if let Some(deviation) = table.deviation(&sure_mixes(&table, profile)?) {
            let names: Vec<&str> =
                profile.iter().zip(&table.strategies).map(|(&own, names)| names[own].as_str()).collect();
            return Err(Problem { path: Some(names.join(", ")), ..deviation_reason(&table, deviation) }.into());
        }
    }
    refuse_unless(table.pure_equilibria().iter().all(|profile| picked.contains(profile)), ExerciseCode::MoreEquilibria)
}

/// Each strictly dominated strategy, as its player and its place.
pub(crate) async fn strictly_dominated(table: &TableGame, meter: &Meter) -> Vec<Vec<usize>> {
    let dominated = table.dominance(meter).await.dominated;
    dominated.iter().filter(|found| found.is_strict).map(|found| vec![found.player, found.strategy]).collect()
}

pub(crate) async fn dominated_key(game: Game, meter: &Meter) -> Result<Reply, Problems> {
    Ok(Reply::of_picks(strictly_dominated(&game.into_table()?, meter).await))
}

pub(crate) async fn check_dominated(game: Game, reply: &Reply, meter: &Meter) -> Result<(), Problems> {
    let table = game.into_table()?;
    let dominated = table.dominance(meter).await.dominated;
    let picked = reply.picked();
    for pick in &picked {
        let [player, strategy] = pick[..] else { continue };
        let name = table
            .strategies
            .get(player)
            .and_then(|names| names.get(strategy))
            .ok_or_else(|| Problem::new(ExerciseCode::Unsuited))?;
        let code = match dominated.iter().find(|found| found.player == player && found.strategy == strategy) {
            Some(found) if found.is_strict => continue,
            Some(_) => ExerciseCode::OnlyWeaklyDominated,
            None => ExerciseCode::NotDominated,
        };
        return Err(Problem::new(code)
            .with("player", table.players[player].as_str())
            .with("action", name.as_str())
            .into());
    }
    let is_picked = |player, strategy| picked.contains(&vec![player, strategy]);
    refuse_unless(
        dominated.iter().all(|found| !found.is_strict || is_picked(found.player, found.strategy)),
        ExerciseCode::MoreDominated,
    )
}

pub(crate) fn induction_key(game: Game) -> Result<Reply, Problems> {
    let payoffs = game.into_tree()?.backward_induction()?.payoffs;
    Ok(Reply::of_rows(vec![payoffs.iter().map(Exact::to_string).collect()]))
}

/// Any way to break ties is right.
pub(crate) fn check_induction(game: Game, reply: &Reply) -> Result<(), Problems> {
    let tree = game.into_tree()?;
    let typed =
        reply.typed_rows().iter().flatten().map(|text| Unit::Plain.read(text)).collect::<Result<Vec<_>, _>>()?;
    let is_typed = |payoffs: &Vec<Exact>| {
        payoffs.len() == typed.len() && payoffs.iter().zip(&typed).all(|(right, &typed)| is_near(right, typed))
    };
    if tree.perfect_payoffs()?.iter().any(is_typed) {
        return Ok(());
    }
    let leaf = tree.game.nodes.iter().position(|node| node.payoffs.as_ref().is_some_and(is_typed));
    let turning = leaf.map(|leaf| tree.last_turning(leaf)).transpose()?.flatten();
    Err(turning
        .map_or(Problem::new(ExerciseCode::NoSuchOutcome), |turning| {
            would_rather(&tree.game.players[turning.player], &turning.action)
        })
        .into())
}
