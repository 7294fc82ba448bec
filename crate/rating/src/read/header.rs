//! Finds the row of titles at the top of a table, and what its columns hold.

use duelab_input::{Problem, excerpt};

use super::dates::is_date;
use super::layout::{Layout, Roles};
use super::meanings::Meanings;
use super::result::{points, score_line};
use super::row::Row;
use super::title::{Party, Role, is_known, role_of, role_of_words, words_of};
use crate::RatingCode;
use crate::log::key_of;

/// The titles are looked for in this many rows, since captions may come before them.
const DEEPEST_HEADER: usize = 40;
/// Sides are guessed from this many rows and columns.
const ROWS_TO_GUESS_FROM: usize = 50;
const WIDEST_TO_GUESS_FROM: usize = 200;

pub(super) struct Header {
    /// The position of the row of titles, or of the first match if there are none.
    pub index: usize,
    pub has_titles: bool,
    pub layout: Layout,
}

/// A word that Duelab does not know names a side if a title gives its points, as `red` does in `red_score`.
fn sides_by_label(titles: &Row, roles: &mut Roles) {
    let words: Vec<Vec<String>> = titles.cells.iter().map(|title| words_of(title)).collect();
    let label_of = |words: &[String]| match words.iter().filter(|word| !is_known(word)).collect::<Vec<_>>()[..] {
        [label] => Some(label.clone()),
        _ => None,
    };
    let role_on_side = |words: &[String], number: usize| {
        let number = number.to_string();
        let others = words.iter().map(String::as_str).filter(|word| is_known(word) && word.parse::<u16>().is_err());
        role_of_words(&others.chain([number.as_str()]).collect::<Vec<_>>())
    };
    let has_role = |label: &String, wanted: &[Role]| {
        let mut labelled = words.iter().filter(|words| label_of(words).as_ref() == Some(label));
        labelled.any(|words| role_on_side(words, 1).is_some_and(|role| wanted.contains(&role)))
    };
    let first = Party::Side(1);
    let mut labels: Vec<String> = Vec::new();
    for (column, words) in words.iter().enumerate() {
        let is_side = |label: &String| {
            has_role(label, &[Role::Points(first)]) && has_role(label, &[Role::Player(first), Role::Team(first)])
        };
        let Some(label) = label_of(words).filter(is_side) else { continue };
        let side = labels.iter().position(|known| *known == label).unwrap_or_else(|| {
            labels.push(label);
            labels.len() - 1
        });
        roles.0[column] = role_on_side(words, side + 1);
    }
}

/// Any column is a side if the winner's cells often repeat it, or name it.
fn sides_by_winner(titles: &Row, roles: &mut Roles, sample: &[Row]) {
    let Some(winner) = roles.first(Role::Player(Party::Winner)) else { return };
    let rows = &sample[..sample.len().min(ROWS_TO_GUESS_FROM)];
    let wins = |column: usize| {
        let has_won = |row: &&Row| {
            let named = key_of(row.cell(winner));
            !named.is_empty() && [row.cell(column), titles.cell(column)].into_iter().any(|own| key_of(own) == named)
        };
        rows.iter().filter(has_won).count()
    };
    let sides: Vec<usize> = (0..roles.0.len()).filter(|&column| column != winner && wins(column) > 0).collect();
    for (column, number) in sides.into_iter().zip(1..) {
        let class_of_side = roles.0[column].is_some_and(|role| matches!(role, Role::Class(_)));
        if roles.0[column].is_none() || class_of_side {
            roles.give([column], Role::Player(Party::Side(number)));
        }
    }
}

/// What the titles say, helped by the rows under them where that is not enough.
fn understand(titles: &Row, sample: &[Row]) -> Roles {
    let roles = Roles(titles.cells.iter().map(|title| role_of(title)).collect());
    if Layout::of(&roles, titles, sample).is_some() || roles.0.len() > WIDEST_TO_GUESS_FROM {
        return roles;
    }
    let mut by_label = roles.clone();
    sides_by_label(titles, &mut by_label);
    let mut by_winner = roles.clone();
    sides_by_winner(titles, &mut by_winner, sample);
    [by_label, by_winner].into_iter().find(|guess| Layout::of(guess, titles, sample).is_some()).unwrap_or(roles)
}

/// The first row that has most of the cells of the fullest, since a title may be blank.
fn likeliest_titles(top: &[Row]) -> Option<usize> {
    let fullest = top.iter().max_by_key(|row| row.filled_columns().count())?;
    let filled = fullest.filled_columns().count();
    top.iter().position(|row| filled > 0 && 2 * row.filled_columns().count() > filled)
}

/// Whether what stands in the place of titles is already a match: it has a figure, or a name that comes again.
fn is_match(row: &Row, roles: &Roles, sample: &[Row]) -> bool {
    // A winner's cell may name a column, so that column shows nothing unless it is a side.
    let is_side = |column: &usize| match roles.0[*column] {
        Some(Role::Player(Party::Winner)) => roles.has(Role::Player(Party::Loser)),
        role => matches!(role, Some(Role::Player(_) | Role::Finisher(_))),
    };
    let sides: Vec<usize> = (0..roles.0.len()).filter(is_side).collect();
    let comes_again = |name: &str| {
        let mut others = sample.iter().filter(|other| other.cells != row.cells);
        others.any(|other| sides.iter().any(|&side| other.cell(side) == name))
    };
    row.filled_columns().any(|column| {
        let cell = row.cell(column);
        match roles.0[column] {
            Some(Role::Points(_) | Role::Rank(_) | Role::ScoreLine | Role::Result) => {
                points(cell).or_else(|| score_line(cell)).is_some()
            }
            Some(Role::Date) => is_date(cell),
            _ => sides.contains(&column) && comes_again(cell),
        }
    })
}

/// `rows` are the first of the table.
pub(super) fn find_header(rows: &[Row], meanings: Option<&Meanings>) -> Result<Header, Problem> {
    let top = &rows[..rows.len().min(DEEPEST_HEADER)];
    let under = |index: usize| &rows[index + 1..];
    let is_understood =
        |&index: &usize| Layout::of(&understand(&top[index], under(index)), &top[index], under(index)).is_some();
    let understood = (0..top.len()).find(is_understood);
    let named = meanings.and_then(|meanings| top.iter().position(|row| meanings.are_of(row)));
    let index = named.or(understood).or_else(|| likeliest_titles(top));
    let index = index.ok_or_else(|| Problem::new(RatingCode::NoMatches))?;

    let titles = &top[index];
    let mut roles = understand(titles, under(index));
    if let Some(meanings) = meanings {
        roles = meanings.correct(roles, titles)?;
    }
    let has_titles = understood == Some(index) || !is_match(titles, &roles, under(index));
    let sample = if has_titles { under(index) } else { &rows[index..] };
    let layout = Layout::of(&roles, titles, sample).ok_or_else(|| {
        let cells: Vec<&str> = titles.cells.iter().map(|cell| &**cell).collect();
        let meanings = roles.titles();
        Problem::new(RatingCode::NoLayout)
            .with("found", excerpt(&cells.join(", ")).as_str())
            .with("titles", cells.as_slice())
            .with("meanings", meanings.iter().map(String::as_str).collect::<Vec<_>>().as_slice())
    })?;
    Ok(Header { index, has_titles, layout })
}
