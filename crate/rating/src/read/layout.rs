//! Which columns of a table make up a match.

use duelab_input::{fold, time_of_day};

use super::builder::TypedMatch;
use super::dates::{DateCell, is_date};
use super::long::LongLayout;
use super::result::is_yes;
use super::row::{Row, filled_cells};
use super::stage::{serial_of, stage_of};
use super::title::Role;
use super::wide::WideLayout;
use crate::log::Moment;

/// The role of each column.
#[derive(Clone, Debug)]
pub(super) struct Roles(pub Vec<Option<Role>>);

impl Roles {
    pub fn all(&self, role: Role) -> Vec<usize> {
        (0..self.0.len()).filter(|&column| self.0[column] == Some(role)).collect()
    }

    pub fn first(&self, role: Role) -> Option<usize> {
        self.0.iter().position(|&own| own == Some(role))
    }

    pub fn has(&self, role: Role) -> bool {
        self.first(role).is_some()
    }

    pub fn give(&mut self, columns: impl IntoIterator<Item = usize>, role: Role) {
        for column in columns {
            self.0[column] = Some(role);
        }
    }

    /// For each column, a title that has its role, or none.
    pub fn titles(&self) -> Vec<String> {
        self.0.iter().map(|role| role.map(Role::title).unwrap_or_default()).collect()
    }
}

/// The columns that say when a match was played, and at what.
#[derive(Clone, Debug)]
pub(super) struct Circumstances {
    pub date: Option<usize>,
    pub time: Option<usize>,
    pub round: Option<usize>,
    pub match_number: Option<usize>,
    pub skill: Option<usize>,
    pub neutral: Option<usize>,
}

impl Circumstances {
    fn of(roles: &Roles, titles: &Row, sample: &[Row]) -> Self {
        // `Day` may hold weekdays, or count the days of a season. `Time` may hold dates, or how long a match took.
        let holds_dates = |&column: &usize| filled_cells(sample, column).any(is_date);
        let dates = roles.all(Role::Date);
        let outright = dates.iter().copied().find(|&column| fold(titles.cell(column)).contains("date"));
        let likely = dates.iter().copied().filter(holds_dates).find(|&column| outright.is_none_or(|own| own == column));
        let date = likely.or(outright).or_else(|| roles.all(Role::Time).into_iter().find(holds_dates));
        let holds_times = |&column: &usize| filled_cells(sample, column).all(|cell| time_of_day(cell).is_some());
        Self {
            date,
            time: roles.first(Role::Time).filter(|&time| date.is_some_and(|date| date != time)).filter(holds_times),
            round: roles.first(Role::Round),
            match_number: roles.first(Role::MatchNumber),
            skill: roles.first(Role::Skill),
            neutral: roles.first(Role::Neutral),
        }
    }

    /// The match of a row, as yet without its sides.
    #[inline]
    pub fn read<'r>(&self, row: &'r Row) -> TypedMatch<'r> {
        TypedMatch {
            line: row.line,
            number: row.number,
            date: DateCell { text: row.cell_in(self.date), column: self.date.map(|column| column + 1) },
            moment: Moment {
                rough_date: None,
                time: self.time.and_then(|column| time_of_day(row.cell(column))),
                stage: self.round.and_then(|column| stage_of(row.cell(column))),
                serial: self.match_number.or(self.round).and_then(|column| serial_of(row.cell(column))),
            },
            skill: row.cell_in(self.skill),
            is_neutral: self.neutral.is_some_and(|column| is_yes(row.cell(column))),
            ..TypedMatch::default()
        }
    }
}

#[derive(Clone, Debug)]
pub(super) enum Shape {
    /// A row for each match.
    Wide(WideLayout),
    /// A row for each player of each match.
    Long(LongLayout),
}

#[derive(Clone, Debug)]
pub(super) struct Layout {
    pub shape: Shape,
    pub circumstances: Circumstances,
}

impl Layout {
    /// Nothing unless the roles give the sides and a way to tell who won. `sample` is the first rows under the titles.
    pub fn of(roles: &Roles, titles: &Row, sample: &[Row]) -> Option<Self> {
        let shape = match WideLayout::of(roles, sample) {
            Some(wide) => Shape::Wide(wide),
            None => Shape::Long(LongLayout::of(roles, sample)?),
        };
        Some(Self { shape, circumstances: Circumstances::of(roles, titles, sample) })
    }

    /// The roles that the columns really play. They give this same layout.
    pub fn roles(&self, width: usize) -> Roles {
        let mut roles = Roles(vec![None; width]);
        let Circumstances { date, time, round, match_number, skill, neutral } = self.circumstances;
        roles.give(date, Role::Date);
        roles.give(time, Role::Time);
        roles.give(round, Role::Round);
        roles.give(match_number, Role::MatchNumber);
        roles.give(skill, Role::Skill);
        roles.give(neutral, Role::Neutral);
        match &self.shape {
            Shape::Wide(wide) => wide.give_roles(&mut roles),
            Shape::Long(long) => long.give_roles(&mut roles),
        }
        roles
    }
}
