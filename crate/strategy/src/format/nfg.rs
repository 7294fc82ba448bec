//! Gambit's strategic form, with payoffs listed or by outcome. The first player's strategy changes fastest.

use duelab_input::Problem;

use super::gambit::{Header, Scanner, labels};
use super::quotation::quoted;
use crate::code::GameCode;
use crate::exact::Exact;
use crate::matrix::{MatrixGame, check_size};
use crate::seat::BySeat;

/// A file names a player's strategies, or only counts them.
struct Strategies {
    count: usize,
    names: Vec<String>,
}

pub(super) fn read(text: &str) -> Result<MatrixGame, Problem> {
    let mut scanner = Scanner::new(text);
    let Header { title, players } = scanner.header()?;
    let BySeat { first: rows, second: cols } = read_both_strategies(&mut scanner)?;
    scanner.skip_optional_label()?;
    let outcomes = if scanner.peek() == "{" { Some(scanner.list(read_outcome)?) } else { None };
    let mut cells_by_row = vec![Vec::new(); rows.count];
    for _ in 0..cols.count {
        for cells in &mut cells_by_row {
            cells.push(match &outcomes {
                Some(outcomes) => read_cell_by_outcome(&mut scanner, outcomes)?,
                None => scanner.payoffs()?,
            });
        }
    }
    scanner.expect_end()?;
    let mut game = MatrixGame { title, players, rows: rows.names, cols: cols.names, ..MatrixGame::default() };
    for cells in cells_by_row {
        game.push_row(cells);
    }
    Ok(game)
}

fn read_both_strategies(scanner: &mut Scanner) -> Result<BySeat<Strategies>, Problem> {
    let place = scanner.place();
    let lists = scanner.list(read_strategies)?;
    let Ok([first, second]) = <[Strategies; 2]>::try_from(lists) else {
        return Err(place.locate(Problem::new(GameCode::TwoStrategyLists)));
    };
    check_size(first.count, second.count).map_err(|problem| place.locate(problem))?;
    if first.count == 0 || second.count == 0 {
        return Err(place.locate(Problem::new(GameCode::EmptyMatrix)));
    }
    Ok(BySeat { first, second })
}

fn read_strategies(scanner: &mut Scanner) -> Result<Strategies, Problem> {
    if scanner.peek() == "{" {
        let names = scanner.list(Scanner::label)?;
        Ok(Strategies { count: names.len(), names })
    } else {
        Ok(Strategies { count: scanner.count()?, names: Vec::new() })
    }
}

fn read_outcome(scanner: &mut Scanner) -> Result<BySeat<Exact>, Problem> {
    scanner.expect("{")?;
    scanner.label()?;
    let payoffs = scanner.payoffs()?;
    scanner.expect("}")?;
    Ok(payoffs)
}

/// Outcomes count from 1, and outcome 0 pays nothing.
fn read_cell_by_outcome(scanner: &mut Scanner, outcomes: &[BySeat<Exact>]) -> Result<BySeat<Exact>, Problem> {
    let place = scanner.place();
    let number = scanner.count()?;
    if number == 0 {
        return Ok(BySeat::default());
    }
    let unknown = || place.locate(Problem::new(GameCode::UnknownOutcome).with("found", number));
    outcomes.get(number - 1).cloned().ok_or_else(unknown)
}

pub(super) fn write(game: &MatrixGame) -> String {
    let mut text = format!("NFG 1 R {} {}\n", quoted(&game.title), labels(&game.players));
    text += &format!("{{ {} {} }}\n\"\"\n\n", labels(&game.rows), labels(&game.cols));
    for col in 0..game.cols.len() {
        let cell = |row: usize| format!("{} {}", game.a[row][col], game.b[row][col]);
        let cells: Vec<String> = (0..game.rows.len()).map(cell).collect();
        text += &format!("{}\n", cells.join(" "));
    }
    text
}
