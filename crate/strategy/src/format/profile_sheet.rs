//! A table with a row for each profile: a column for each player's strategy, then the payoffs.
//!
//! The payoffs are all in one column named "Payoffs", or in a column for each player whose title holds its name.

use duelab_input::{Problem, Problems, Table, fold};

use super::sheet::on_one_line;
use crate::code::GameCode;
use crate::exact::Exact;
use crate::marks::Marks;
use crate::names::{MAX_PLAYERS, check_player_count};
use crate::payoff_list::{count_numbers, join_payoffs, read_payoffs_with};
use crate::table::{TableGame, count_profiles};

const PAYOFF_WORDS: [&str; 4] = ["payoffs", "payoff", "gains", "gain"];
const MAX_CELLS: usize = 300_000;

/// How many players the first row names, if it is that of such a table.
fn count_players(table: &Table) -> Option<usize> {
    let titles: Vec<String> = (0..table.row_width(0)).map(|col| fold(table.cell(0, col))).collect();
    let titles = &titles[..titles.iter().rposition(|title| !title.is_empty())? + 1];
    let (last, players) = titles.split_last()?;
    if PAYOFF_WORDS.contains(&last.as_str()) && !players.is_empty() && !players.contains(&String::new()) {
        let has_lists = (1..table.height()).any(|row| count_numbers(table.cell(row, players.len())) == players.len());
        return has_lists.then_some(players.len());
    }
    let (players, payoffs) = titles.split_at(titles.len() / 2);
    let is_named_again = |(player, title): (&String, &String)| {
        !player.is_empty() && count_numbers(player) == 0 && title.contains(player)
    };
    let has_names = (0..players.len()).all(|col| count_numbers(table.cell(1, col)) <= 1);
    let is_doubled = (2..=MAX_PLAYERS).contains(&players.len()) && players.len() == payoffs.len();
    (is_doubled && has_names && players.iter().zip(payoffs).all(is_named_again)).then_some(players.len())
}

/// Any other text gives nothing.
pub(super) fn read(text: &str) -> Result<Option<TableGame>, Problems> {
    let Ok(table) = Table::parse(text, MAX_CELLS) else { return Ok(None) };
    let Some(count) = count_players(&table) else { return Ok(None) };
    check_player_count(count)?;
    let rows: Vec<usize> = (1..table.height())
        .filter(|&row| (0..table.row_width(row)).any(|col| !table.cell(row, col).is_empty()))
        .collect();
    let mut game = TableGame {
        players: (0..count).map(|col| table.cell(0, col).into()).collect(),
        strategies: vec![Vec::new(); count],
        ..TableGame::default()
    };
    let mut profiles = Vec::new();
    for &row in &rows {
        profiles.push(
            game.strategies
                .iter_mut()
                .enumerate()
                .map(|(col, names)| rank_of(table.cell(row, col), names))
                .collect::<Vec<_>>(),
        );
        count_profiles(&game.sizes())?;
    }
    game.payoffs = vec![Vec::new(); count_profiles(&game.sizes())?];
    for ((&row, profile), payoffs) in rows.iter().zip(&profiles).zip(read_all_payoffs(&table, &rows, count)?) {
        let index = game.index_of(profile);
        if !std::mem::replace(&mut game.payoffs[index], payoffs).is_empty() {
            return Err(problem_of(GameCode::RepeatedProfile, &game, index).in_cell(table.line(row), 1).into());
        }
    }
    match game.payoffs.iter().position(Vec::is_empty) {
        Some(index) => Err(problem_of(GameCode::MissingProfile, &game, index).into()),
        None => Ok(Some(game)),
    }
}

/// The place of a name in a list, to which it is added if it is new.
fn rank_of(name: &str, names: &mut Vec<String>) -> usize {
    names.iter().position(|known| known == name).unwrap_or_else(|| {
        names.push(name.into());
        names.len() - 1
    })
}

fn read_all_payoffs(table: &Table, rows: &[usize], players: usize) -> Result<Vec<Vec<Exact>>, Problems> {
    let is_one_column = table.cell(0, players + 1).is_empty();
    let cols = players..if is_one_column { players + 1 } else { 2 * players };
    let cells = rows.iter().flat_map(|&row| cols.clone().map(move |col| table.cell(row, col)));
    let is_list = is_one_column && players > 1;
    let marks = if is_list { Marks::of_lists(cells) } else { Marks::of_numbers(cells) };
    let mut problems = Problems::default();
    let mut read_cell = |row: usize, col: usize| {
        let cell = table.cell(row, col);
        let payoffs =
            if is_list { read_payoffs_with(cell, players, marks) } else { marks.read(cell).map(|payoff| vec![payoff]) };
        payoffs.map_err(|problem| problems.add(problem.in_cell(table.line(row), col + 1))).unwrap_or_default()
    };
    let all = rows.iter().map(|&row| cols.clone().flat_map(|col| read_cell(row, col)).collect()).collect();
    problems.or(all)
}

fn problem_of(code: GameCode, game: &TableGame, index: usize) -> Problem {
    let names: Vec<&str> =
        game.profile(index).into_iter().zip(&game.strategies).map(|(own, names)| names[own].as_str()).collect();
    Problem::new(code).with("found", names.join(", ").as_str())
}

/// With tabs between cells, as a spreadsheet takes it. Rows go by names, so a name that repeats is numbered.
pub(super) fn write(game: &TableGame) -> String {
    let mut table = Table::csv();
    table.delimiter = '\t';
    let players = game.players.len();
    for (col, name) in game.players.iter().enumerate() {
        table.set_text(0, col, &on_one_line(name));
    }
    table.set_text(0, players, "Payoffs");
    for (index, (profile, payoffs)) in game.profiles().zip(&game.payoffs).enumerate() {
        for (col, (own, names)) in profile.into_iter().zip(&game.strategies).enumerate() {
            let name = on_one_line(&names[own]);
            let is_repeated = names[..own].iter().any(|other| on_one_line(other) == name);
            table.set_text(index + 1, col, &if is_repeated { format!("{name} ({})", own + 1) } else { name });
        }
        match &payoffs[..] {
            [payoff] => table.set(index + 1, players, &payoff.to_string()),
            _ => table.set_text(index + 1, players, &format!("({})", join_payoffs(payoffs, "; "))),
        }
    }
    table.text()
}
