//! A table with a row for each player of each game, as the results of races are kept.

use std::borrow::Cow;

use duelab_input::{Decimal, Problem, Problems, fold_lightly};
use rustc_hash::FxHashMap;

use super::builder::{LogBuilder, TypedSide};
use super::layout::{Circumstances, Roles};
use super::outcome::put_winners_first;
use super::result::{Dialect, Finish, decimal_of, is_unplayed, is_yes, points};
use super::row::{Row, filled_cells};
use super::team::{is_bye, names_all, players_in};
use super::title::{Party, Role};
use crate::RatingCode;
use crate::log::key_of;

/// The column that says how well a player did.
#[derive(Clone, Copy, Debug)]
enum Figure {
    Rank(usize),
    /// A win, a draw or a loss.
    Result(usize),
    Points(usize),
    /// Only the winner is known.
    None,
}

#[derive(Clone, Debug)]
pub(super) struct LongLayout {
    player: usize,
    figure: Figure,
    /// It names the winner, or says whether this player is.
    winner: Option<usize>,
    team: Option<usize>,
    class: Option<usize>,
    /// The rows of one game agree in all of these.
    key: Vec<usize>,
    /// Those of the key that have no other use.
    games: Vec<usize>,
}

impl LongLayout {
    pub fn of(roles: &Roles, sample: &[Row]) -> Option<Self> {
        let team = roles.first(Role::Team(Party::Unsaid));
        let player = roles.first(Role::Player(Party::Unsaid)).or(team)?;
        let holds_ranks = |&column: &usize| filled_cells(sample, column).any(|cell| points(cell) > Some(1.0));
        let result = roles.first(Role::Result);
        let rank = roles.first(Role::Rank(Party::Unsaid)).or(result.filter(holds_ranks));
        let points = roles.first(Role::ScoreLine).or(roles.first(Role::Points(Party::Unsaid)));
        let winner = roles.first(Role::Player(Party::Winner));
        let figure = rank.map(Figure::Rank).or(result.map(Figure::Result)).or(points.map(Figure::Points));
        let key_roles = [Role::Game, Role::Round, Role::MatchNumber, Role::Date, Role::Skill];
        let mut layout = Self {
            player,
            figure: figure.or(winner.map(|_| Figure::None))?,
            winner,
            team: team.filter(|&team| team != player),
            class: roles.first(Role::Class(Party::Unsaid)),
            key: key_roles.into_iter().flat_map(|role| roles.all(role)).collect(),
            games: roles.all(Role::Game),
        };
        // Without a key, a table in which nobody comes twice is more likely a leaderboard than one game.
        let names = || filled_cells(sample, player);
        if layout.key.is_empty() && !names().skip(1).any(|name| names().next() == Some(name)) {
            return None;
        }
        if !layout.do_teams_finish_together(sample) {
            layout.team = None;
        }
        Some(layout)
    }

    /// The two drivers of a racing team each have a place of their own, and so are no side.
    fn do_teams_finish_together(&self, sample: &[Row]) -> bool {
        let mut figures = FxHashMap::default();
        sample.iter().filter(|row| !row.cell_in(self.team).is_empty()).all(|row| {
            let figure = row.cell_in(self.figure.column());
            *figures.entry((self.key_of(row), row.cell_in(self.team))).or_insert(figure) == figure
        })
    }

    fn key_of(&self, row: &Row) -> Vec<String> {
        self.key.iter().map(|&column| fold_lightly(&row.cell(column).to_lowercase())).collect()
    }

    pub fn give_roles(&self, roles: &mut Roles) {
        roles.give([self.player], Role::Player(Party::Unsaid));
        match self.figure {
            Figure::Rank(column) => roles.give([column], Role::Rank(Party::Unsaid)),
            Figure::Result(column) => roles.give([column], Role::Result),
            Figure::Points(column) => roles.give([column], Role::Points(Party::Unsaid)),
            Figure::None => {}
        }
        roles.give(self.winner, Role::Player(Party::Winner));
        roles.give(self.team, Role::Team(Party::Unsaid));
        roles.give(self.class, Role::Class(Party::Unsaid));
        roles.give(self.games.clone(), Role::Game);
    }
}

impl Figure {
    fn column(self) -> Option<usize> {
        match self {
            Self::Rank(column) | Self::Result(column) | Self::Points(column) => Some(column),
            Self::None => None,
        }
    }
}

/// One player of a game.
struct Seat<'a> {
    name: Cow<'a, str>,
    name_key: String,
    team: String,
    class: String,
    place: f64,
    is_winner: bool,
}

/// The rows of a game may be anywhere in the table, so all games wait for its end.
struct OpenGame<'a> {
    first_row: Row<'a>,
    seats: Vec<Seat<'a>>,
}

pub(super) struct LongReader<'a> {
    layout: LongLayout,
    dialect: Dialect,
    decimal: Decimal,
    games: Vec<OpenGame<'a>>,
    /// The position of the latest game that has each key.
    latest: FxHashMap<Vec<String>, usize>,
    last_key: Vec<String>,
}

impl<'a> LongReader<'a> {
    pub fn new(layout: LongLayout, sample: &[Row]) -> Self {
        let figures: Vec<&str> = layout.figure.column().into_iter().flat_map(|own| filled_cells(sample, own)).collect();
        Self {
            layout,
            dialect: Dialect::of(&figures),
            decimal: decimal_of(figures.into_iter()),
            games: Vec::new(),
            latest: FxHashMap::default(),
            last_key: Vec::new(),
        }
    }

    fn finish_of(&self, row: &Row) -> Result<Finish, Problem> {
        let or_problem = |finish: Option<Finish>, code, column| finish.ok_or_else(|| row.problem(code, column));
        match self.layout.figure {
            Figure::Rank(column) => or_problem(Finish::of_rank(row.cell(column)), RatingCode::BadRank, column),
            Figure::Points(column) => {
                or_problem(Finish::of_points(row.cell(column), self.decimal), RatingCode::BadPoints, column)
            }
            Figure::Result(column) if is_unplayed(row.cell(column)) => Ok(Finish::DidNotStart),
            Figure::Result(column) => {
                let score = points(row.cell(column)).or_else(|| self.dialect.read_word(row.cell(column)));
                or_problem(score.map(|score| Finish::Placed(-score)), RatingCode::BadResult, column)
            }
            Figure::None => Ok(Finish::Placed(0.0)),
        }
    }

    pub fn read(&mut self, row: &Row<'a>, builder: &mut LogBuilder) -> Result<(), Problem> {
        let name = row.cell(self.layout.player);
        let finish = if row.filled_columns().nth(1).is_some() { self.finish_of(row)? } else { Finish::DidNotStart };
        let (Finish::Placed(place), false) = (finish, is_bye(name)) else {
            builder.skip_non_starter(row.line);
            return Ok(());
        };
        if name.is_empty() {
            return Err(Problem::new(RatingCode::NoPlayer).in_cell(row.line, self.layout.player + 1));
        }
        let winner = row.cell_in(self.layout.winner);
        let team = row.cell_in(self.layout.team);
        let seat = Seat {
            name: row.cells[self.layout.player].clone(),
            name_key: key_of(name),
            team: key_of(team),
            class: row.cell_in(self.layout.class).into(),
            place,
            is_winner: is_yes(winner) || winner.eq_ignore_ascii_case("x") || names_all(winner, &[name, team]),
        };
        // A sheet may give a game's name and date only on its first row.
        let key = self.layout.key_of(row);
        if key.iter().any(|part| !part.is_empty()) {
            self.last_key = key;
        }
        match self.latest.get(&self.last_key).filter(|&&game| self.has_room_for(&self.games[game], &seat)) {
            Some(&game) => self.games[game].seats.push(seat),
            None => {
                self.latest.insert(self.last_key.clone(), self.games.len());
                self.games.push(OpenGame { first_row: row.clone(), seats: vec![seat] });
            }
        }
        Ok(())
    }

    /// Another game starts under the same key when a player comes again, or when the places start again from the first.
    fn has_room_for(&self, game: &OpenGame, seat: &Seat) -> bool {
        const MOST_SEATS: usize = 5000;
        let is_first = |seat: &Seat| matches!(self.layout.figure, Figure::Rank(_)) && seat.place == 1.0;
        let has_run_down = game.seats.is_sorted_by(|one, next| one.place <= next.place)
            && game.seats.first().is_some_and(is_first)
            && game.seats.last().is_some_and(|last| last.place > 1.0);
        let starts_again = self.layout.games.is_empty() && is_first(seat) && has_run_down;
        !starts_again && game.seats.len() < MOST_SEATS && game.seats.iter().all(|own| own.name_key != seat.name_key)
    }

    pub fn finish(self, circumstances: &Circumstances, builder: &mut LogBuilder) -> Result<(), Problems> {
        for game in &self.games {
            let mut typed = circumstances.read(&game.first_row);
            let mut leaders: Vec<&Seat> = Vec::new();
            for seat in &game.seats {
                let mates = leaders.iter().position(|leader| !seat.team.is_empty() && leader.team == seat.team);
                let side = mates.unwrap_or_else(|| {
                    leaders.push(seat);
                    typed.sides.push(TypedSide { place: seat.place, class: &seat.class, ..TypedSide::default() });
                    leaders.len() - 1
                });
                typed.sides[side].names.extend(players_in(&seat.name));
            }
            let is_winner: Vec<bool> = leaders.iter().map(|leader| leader.is_winner).collect();
            if matches!(self.layout.figure, Figure::None) && !is_winner.contains(&true) {
                builder.skip_unplayed(typed.line);
                continue;
            }
            typed.is_contradicted = put_winners_first(&mut typed.sides, &is_winner);
            typed.is_neutral = true;
            let added = builder.add(&typed);
            builder.forgive(added)?;
        }
        Ok(())
    }
}
