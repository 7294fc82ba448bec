//! Gambit's strategic form, with payoffs listed or by outcome. The first player's strategy changes fastest.

use duelab_input::Problem;

use super::gambit::{Header, Scanner, label, labels};
use crate::code::GameCode;
use crate::exact::Exact;
use crate::payoff_list::join_payoffs;
use crate::table::{Profile, TableGame, count_profiles};

/// A file names a player's strategies, or only counts them.
struct Strategies {
    count: usize,
    names: Vec<String>,
}

pub(super) fn read(text: &str) -> Result<TableGame, Problem> {
    let mut scanner = Scanner::new(text);
    let Header { title, players } = scanner.header()?;
    let count = players.len();
    let strategies = read_all_strategies(&mut scanner, count)?;
    scanner.skip_optional_label()?;
    let outcomes =
        if scanner.peek() == "{" { Some(scanner.list(|scanner| read_outcome(scanner, count))?) } else { None };
    let mut game = TableGame { title, players, strategies, payoffs: Vec::new() };
    let order = listing_order(&game);
    game.payoffs.resize(order.len(), Vec::new());
    for index in order {
        game.payoffs[index] = match &outcomes {
            Some(outcomes) => read_cell_by_outcome(&mut scanner, outcomes, count)?,
            None => scanner.payoffs(count)?,
        };
    }
    scanner.expect_end()?;
    Ok(game)
}

/// The places of a table's profiles, in the order in which a file lists them.
fn listing_order(game: &TableGame) -> Vec<usize> {
    let mut profiles: Vec<Profile> = game.profiles().collect();
    profiles.sort_by(|one, other| one.iter().rev().cmp(other.iter().rev()));
    profiles.iter().map(|profile| game.index_of(profile)).collect()
}

fn read_all_strategies(scanner: &mut Scanner, players: usize) -> Result<Vec<Vec<String>>, Problem> {
    let place = scanner.place();
    let lists = scanner.list(read_strategies)?;
    if lists.len() != players {
        return Err(place.locate(Problem::new(GameCode::TwoStrategyLists)));
    }
    let sizes: Vec<usize> = lists.iter().map(|list| list.count).collect();
    count_profiles(&sizes).map_err(|problem| place.locate(problem))?;
    let named = |Strategies { count, names }| if names.is_empty() { vec![String::new(); count] } else { names };
    Ok(lists.into_iter().map(named).collect())
}

fn read_strategies(scanner: &mut Scanner) -> Result<Strategies, Problem> {
    if scanner.peek() == "{" {
        let names = scanner.list(Scanner::label)?;
        Ok(Strategies { count: names.len(), names })
    } else {
        Ok(Strategies { count: scanner.count()?, names: Vec::new() })
    }
}

fn read_outcome(scanner: &mut Scanner, players: usize) -> Result<Vec<Exact>, Problem> {
    scanner.expect("{")?;
    scanner.label()?;
    let payoffs = scanner.payoffs(players)?;
    scanner.expect("}")?;
    Ok(payoffs)
}

/// Outcomes count from 1, and outcome 0 pays nothing.
fn read_cell_by_outcome(scanner: &mut Scanner, outcomes: &[Vec<Exact>], players: usize) -> Result<Vec<Exact>, Problem> {
    let place = scanner.place();
    let number = scanner.count()?;
    if number == 0 {
        return Ok(vec![Exact::default(); players]);
    }
    let unknown = || place.locate(Problem::new(GameCode::UnknownOutcome).with("found", number));
    outcomes.get(number - 1).cloned().ok_or_else(unknown)
}

pub(super) fn write(game: &TableGame) -> String {
    let strategies: Vec<String> = game.strategies.iter().map(|names| labels(names)).collect();
    let mut text = format!("NFG 1 R {} {}\n", label(&game.title), labels(&game.players));
    text += &format!("{{ {} }}\n\"\"\n\n", strategies.join(" "));
    for line in listing_order(game).chunks(game.strategies[0].len()) {
        let cells: Vec<String> = line.iter().map(|&index| join_payoffs(&game.payoffs[index], " ")).collect();
        text += &format!("{}\n", cells.join(" "));
    }
    text
}
