//! Gambit's strategic form, with payoffs listed or by outcome. The first player's strategy changes fastest.

use duelab_input::Problem;

use super::gambit::{Scanner, labels};
use super::quoted;
use crate::matrix::{MOST_STRATEGIES, MatrixGame, too_large};
use crate::{Exact, GameCode};

pub(super) fn read(text: &str) -> Result<MatrixGame, Problem> {
    let (mut scanner, title, players) = Scanner::open(text)?;
    let (line, column) = scanner.place;
    let strategies = scanner.list(|scanner| match scanner.word() {
        "{" => scanner.list(Scanner::label).map(|names| (names.len(), names)),
        _ => scanner.count().map(|count| (count, vec![String::new(); count.min(MOST_STRATEGIES)])),
    })?;
    let Ok([(height, rows), (width, cols)]) = <[_; 2]>::try_from(strategies) else {
        return Err(Problem::new(GameCode::TwoStrategyLists).in_cell(line, column));
    };
    if let Some(problem) =
        too_large(height, width).or((height.min(width) == 0).then(|| Problem::new(GameCode::EmptyMatrix)))
    {
        return Err(problem.in_cell(line, column));
    }
    scanner.optional_label()?;
    let outcome = |scanner: &mut Scanner| {
        scanner.expect("{")?;
        scanner.label()?;
        let payoffs = scanner.pair()?;
        scanner.expect("}").map(|()| payoffs)
    };
    let outcomes = (scanner.word() == "{").then(|| scanner.list(outcome)).transpose()?;
    let [mut a, mut b] = [0; 2].map(|_| vec![vec![Exact::default(); width]; height]);
    for (row, col) in (0..width).flat_map(|col| (0..height).map(move |row| (row, col))) {
        let (line, column) = scanner.place;
        [a[row][col], b[row][col]] = match &outcomes {
            None => scanner.pair()?,
            Some(outcomes) => match scanner.count()? {
                0 => Default::default(),
                number => outcomes.get(number - 1).cloned().ok_or_else(|| {
                    Problem::new(GameCode::UnknownOutcome).with("found", number).in_cell(line, column)
                })?,
            },
        };
    }
    scanner.end().map(|()| MatrixGame { title, players, rows, cols, a, b })
}

pub(super) fn write(game: &MatrixGame) -> String {
    let mut text = format!(
        "NFG 1 R {} {}\n{{ {} {} }}\n\"\"\n\n",
        quoted(&game.title),
        labels(&game.players),
        labels(&game.rows),
        labels(&game.cols)
    );
    for col in 0..game.cols.len() {
        let cells: Vec<String> =
            (0..game.rows.len()).flat_map(|row| [game.a[row][col].text(), game.b[row][col].text()]).collect();
        text += &(cells.join(" ") + "\n");
    }
    text
}
