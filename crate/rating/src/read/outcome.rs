//! Who played and who won, in a row that holds a whole match.

use duelab_input::{Decimal, Problem, fold};

use super::builder::{LogBuilder, TypedMatch, TypedSide, TypedSides};
use super::result::{Dialect, Finish, decimal_of, is_forfeit, is_unplayed, points, points_in_column, score_line};
use super::row::{Row, filled_cells};
use super::team::{is_bye, names_all, players_in};
use super::title::{Party, Role, is_colour, role_of, words_of};
use super::wide::{SideColumns, WideLayout};
use crate::RatingCode;
use crate::game::{DRAW, LOSS, WIN, places_after, score_between};

/// This starts `Total`, `Totals` and `Totaux`.
const TOTAL_STEM: &str = "tota";
/// Bracket sites give these points to a player who did not turn up.
const DISQUALIFIED_POINTS: &str = "-1";

/// A column that may tell the whole result.
struct ResultColumn {
    column: usize,
    dialect: Dialect,
}

pub(super) struct WideReader {
    layout: WideLayout,
    /// The most trusted first: a result or a named winner outranks a single cell of scores.
    result_columns: Vec<ResultColumn>,
    /// The words of the title of each side's first column, by which a cell may name the winner.
    side_titles: Vec<Vec<String>>,
    /// The sides are white and black.
    has_colours: bool,
    has_negative_points: bool,
    decimal: Decimal,
}

/// What the cells of a row say of its result, taken from the most trusted down.
#[derive(Default)]
struct Verdict {
    score: Option<f64>,
    is_contradicted: bool,
    unreadable: Option<Problem>,
}

impl Verdict {
    fn hear(&mut self, score: Result<f64, Problem>) {
        match score {
            Ok(score) => self.is_contradicted |= *self.score.get_or_insert(score) != score,
            Err(problem) => self.unreadable = self.unreadable.take().or(Some(problem)),
        }
    }
}

impl WideReader {
    /// The dialects are judged from the `sample` of rows.
    pub fn new(layout: WideLayout, titles: &Row, sample: &[Row]) -> Self {
        let columns = layout.results.iter().chain(&layout.winners).chain(&layout.score_lines);
        let result_column = |&column: &usize| ResultColumn {
            column,
            dialect: Dialect::of(&filled_cells(sample, column).collect::<Vec<_>>()),
        };
        let mut all_points = layout.sides.iter().flat_map(|side| side.points).flat_map(|own| filled_cells(sample, own));
        Self {
            result_columns: columns.map(result_column).collect(),
            side_titles: layout.sides.iter().map(|side| words_of(titles.cell(side.players[0]))).collect(),
            has_colours: is_colour(titles.cell(layout.sides[0].players[0])),
            decimal: decimal_of(all_points.clone()),
            has_negative_points: all_points.any(|cell| points(cell).is_some_and(|points| points < -1.0)),
            layout,
        }
    }

    /// `typed` is the row's match, as yet without its sides.
    pub fn read<'r>(&self, row: &'r Row, mut typed: TypedMatch<'r>, builder: &mut LogBuilder) -> Result<(), Problem> {
        for columns in &self.layout.sides {
            let mut side = TypedSide { class: row.cell_in(columns.class), ..TypedSide::default() };
            for &column in &columns.players {
                side.names.extend(players_in(row.cell(column)));
            }
            typed.sides.push(side);
        }
        let is_pair = typed.sides[2..].iter().all(|side| side.names.is_empty());
        if is_pair && let Some(bye) = typed.sides.iter().position(|side| side.names.iter().any(|name| is_bye(name))) {
            builder.give_bye(row.line, &typed.sides[1 - bye].names);
            return Ok(());
        }
        let has_ranks = !row.cell_in(self.layout.sides[0].rank).is_empty();
        let is_played = if is_caption_or_total(row, &typed.sides) || self.is_called_off(row) {
            false
        } else if is_pair && !has_ranks {
            self.place_pair(row, &mut typed)?
        } else {
            self.place_field(row, &mut typed)?
        };
        if !is_played {
            builder.skip_unplayed(row.line);
            return Ok(());
        }
        typed.is_neutral |= self.layout.is_in_finishing_order;
        builder.add(&typed)
    }

    fn is_called_off(&self, row: &Row) -> bool {
        self.layout.status.is_some_and(|column| is_forfeit(row.cell(column)) && fold(row.cell(column)) != "ret")
    }

    /// Whether one of two sides was given the match without a game.
    fn is_forfeited(&self, row: &Row, sides: &TypedSides) -> bool {
        let points = [0, 1].map(|side| row.cell_in(self.layout.sides[side].points));
        let is_disqualified =
            |cell: &str| is_forfeit(cell) || (cell == DISQUALIFIED_POINTS && !self.has_negative_points);
        let says_so = |ResultColumn { column, dialect }: &ResultColumn| {
            let cell = row.cell(*column);
            let is_chess = self.has_colours || dialect.is_chess;
            (is_forfeit(cell) && named_side(cell, sides).is_none()) || (is_chess && cell.replace(' ', "") == "0-0")
        };
        points.into_iter().any(is_disqualified)
            || (self.has_colours && points == ["0", "0"])
            || self.result_columns.iter().any(says_so)
    }

    /// Gives the two sides their places, unless the match is unplayed. Two cells of points outrank any one cell.
    fn place_pair(&self, row: &Row, typed: &mut TypedMatch) -> Result<bool, Problem> {
        typed.sides.truncate(2);
        if self.is_forfeited(row, &typed.sides) {
            return Ok(false);
        }
        let mut verdict = Verdict::default();
        if let Some(by_points) = self.score_by_points(row) {
            verdict.hear(by_points);
        }
        if self.layout.is_in_finishing_order {
            self.hear_winner_first(row, &mut verdict);
        } else {
            for result in self.result_columns.iter().filter(|result| !is_unplayed(row.cell(result.column))) {
                let score = self.read_result(row.cell(result.column), result.dialect, &typed.sides);
                verdict.hear(score.ok_or_else(|| row.problem(RatingCode::BadResult, result.column)));
            }
        }
        let Some(score) = verdict.score else { return verdict.unreadable.map_or(Ok(false), Err) };
        for ((side, columns), place) in typed.sides.iter_mut().zip(&self.layout.sides).zip(places_after(score)) {
            if side.names.is_empty() {
                return Err(Problem::new(RatingCode::NoPlayer).in_cell(row.line, columns.players[0] + 1));
            }
            side.place = place;
        }
        typed.is_contradicted = verdict.is_contradicted || verdict.unreadable.is_some();
        Ok(true)
    }

    fn score_by_points(&self, row: &Row) -> Option<Result<f64, Problem>> {
        let first = self.layout.sides[0].points?;
        let second = self.layout.sides[1].points?;
        if is_unplayed(row.cell(first)) || is_unplayed(row.cell(second)) {
            return None;
        }
        let points_in = |column| {
            points_in_column(row.cell(column), self.decimal).ok_or_else(|| row.problem(RatingCode::BadPoints, column))
        };
        Some(points_in(first).and_then(|own| Ok(score_between(own, points_in(second)?))))
    }

    /// A table of winners and losers has no other way to write a draw than equal points, or the word.
    fn hear_winner_first(&self, row: &Row, verdict: &mut Verdict) {
        let says_draw = |result: &ResultColumn| result.dialect.read_word(row.cell(result.column)) == Some(DRAW);
        let by_points = verdict.score;
        let is_draw = by_points == Some(DRAW) || self.result_columns.iter().any(says_draw);
        verdict.score = Some(if is_draw { DRAW } else { WIN });
        // A remark after a score often says that the player who was ahead retired.
        let lines = self.layout.score_lines.iter().map(|&column| row.cell(column));
        let by_lines = lines.filter(|line| !line.contains(char::is_alphabetic)).filter_map(score_line);
        by_points.into_iter().chain(by_lines).for_each(|score| verdict.hear(Ok(score)));
    }

    /// A number outranks a name, and a name outranks a word, so that a player may be called `White`.
    fn read_result(&self, cell: &str, dialect: Dialect, sides: &TypedSides) -> Option<f64> {
        let won_by = |side: usize| if side == 0 { WIN } else { LOSS };
        let by_name = || named_side(cell, sides).map(won_by);
        match points(cell) {
            Some(number) => dialect.read_number(number).or_else(by_name),
            None => (by_name().or_else(|| score_line(cell)).or_else(|| dialect.read_word(cell)))
                .or_else(|| self.titled_side(cell).filter(|&side| side < 2).map(won_by)),
        }
    }

    /// The side whose column a cell names, such as `model_a`.
    fn titled_side(&self, cell: &str) -> Option<usize> {
        let words = words_of(cell);
        let is_in_title = |title: &Vec<String>| !words.is_empty() && title.starts_with(&words);
        let mut titled = (0..self.side_titles.len()).filter(|&side| is_in_title(&self.side_titles[side]));
        let only_titled = titled.next().filter(|_| titled.next().is_none() && !self.layout.is_halved);
        only_titled.or_else(|| match role_of(cell)? {
            Role::Player(Party::Side(number)) | Role::Team(Party::Side(number)) => number.checked_sub(1),
            _ => None,
        })
    }

    /// Gives any number of sides their places, unless the game is unplayed. Those who took no part are dropped.
    fn place_field(&self, row: &Row, typed: &mut TypedMatch) -> Result<bool, Problem> {
        let winners = self.winners(row, &typed.sides)?;
        let has_figures = |side: &SideColumns| !is_unplayed(row.cell_in(side.rank.or(side.points)));
        let has_figures = self.layout.sides.iter().any(has_figures);
        let mut field = TypedSides::new();
        let mut is_winner = Vec::new();
        for (index, (side, columns)) in typed.sides.drain(..).zip(&self.layout.sides).enumerate() {
            if side.names.iter().all(|name| is_bye(name)) {
                continue;
            }
            let finish = match (columns.rank, columns.points) {
                _ if self.layout.is_in_finishing_order => Some(Finish::Placed(index as f64)),
                _ if !has_figures => Some(Finish::Placed(0.0)),
                (Some(rank), _) => Finish::of_rank(row.cell(rank)),
                (None, points) => Finish::of_points(row.cell_in(points), self.decimal),
            };
            let column = columns.rank.or(columns.points).unwrap_or_default();
            let code = if columns.rank.is_some() { RatingCode::BadRank } else { RatingCode::BadPoints };
            if let Finish::Placed(place) = finish.ok_or_else(|| row.problem(code, column))? {
                field.push(TypedSide { place, ..side });
                is_winner.push(winners.as_ref().is_some_and(|winners| winners.contains(&index)));
            } else {
                typed.has_non_starter = true;
            }
        }
        typed.is_contradicted = put_winners_first(&mut field, &is_winner);
        typed.sides = field;
        Ok(has_figures || winners.is_some() || self.layout.is_in_finishing_order)
    }

    /// The sides that a cell names as winners, which are none in a tie. It gives nothing if no cell is filled.
    fn winners(&self, row: &Row, sides: &TypedSides) -> Result<Option<Vec<usize>>, Problem> {
        let mut filled = self.result_columns.iter().filter(|result| !is_unplayed(row.cell(result.column)));
        let Some(&ResultColumn { column, dialect }) = filled.next().filter(|_| !self.layout.is_in_finishing_order)
        else {
            return Ok(None);
        };
        let cell = row.cell(column);
        let sharing = || cell.split(['+', '&', ',', '/']).map(|name| named_side(name.trim(), sides)).collect();
        let winners = (named_side(cell, sides).map(|side| vec![side]).or_else(sharing))
            .or_else(|| (dialect.read_word(cell) == Some(DRAW)).then(Vec::new))
            .or_else(|| self.titled_side(cell).filter(|&side| side < sides.len()).map(|side| vec![side]));
        winners.map(Some).ok_or_else(|| row.problem(RatingCode::BadResult, column))
    }
}

/// A caption has only one cell, and a total lacks a side.
fn is_caption_or_total(row: &Row, sides: &TypedSides) -> bool {
    if sides.iter().take(2).all(|side| !side.names.is_empty()) {
        return false;
    }
    let mut filled = row.filled_columns();
    let (Some(first), Some(_)) = (filled.next(), filled.next()) else { return true };
    fold(row.cell(first)).starts_with(TOTAL_STEM)
}

fn named_side(cell: &str, sides: &TypedSides) -> Option<usize> {
    sides.iter().position(|side| names_all(cell, &side.names))
}

/// Puts the named winners ahead, and says whether the figures had put another side ahead of them. If a winner has the
/// worst figure of all, the game is one like golf, and the whole order is turned round.
pub(super) fn put_winners_first(field: &mut [TypedSide], is_winner: &[bool]) -> bool {
    let places =
        |wanted: bool| field.iter().zip(is_winner).filter(move |(_, own)| **own == wanted).map(|(side, _)| side.place);
    let Some(winning_place) = places(true).reduce(f64::min) else { return false };
    let is_contradicted = places(false).any(|place| place < winning_place);
    let is_lowest_best = is_contradicted && places(false).all(|place| place < winning_place);
    for (side, &is_winner) in field.iter_mut().zip(is_winner) {
        if is_winner {
            side.place = f64::NEG_INFINITY;
        } else if is_lowest_best {
            side.place = -side.place;
        }
    }
    is_contradicted
}
