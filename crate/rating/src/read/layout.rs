//! Which columns of a table make up a match.

use duelab_input::fold;

use super::title::{Party, Role, role_of};
use crate::game::BySide;

#[derive(Clone, Debug)]
pub(super) struct Layout {
    /// The columns of each side's players. Each side has at least one.
    pub sides: BySide<Vec<usize>>,
    pub points: Option<BySide<usize>>,
    /// Those that may each give the whole result, the most trusted first.
    pub results: Vec<usize>,
    /// The sides are the winner and the loser.
    pub is_winner_first: bool,
    pub date: Option<usize>,
    pub skill: Option<usize>,
    pub neutral: Option<usize>,
}

/// The role of each column.
struct Roles(Vec<Option<Role>>);

impl Roles {
    fn all(&self, role: Role) -> Vec<usize> {
        (0..self.0.len()).filter(|&column| self.0[column] == Some(role)).collect()
    }

    fn first(&self, role: Role) -> Option<usize> {
        self.0.iter().position(|&own| own == Some(role))
    }

    fn has_player(&self, party: Party) -> bool {
        self.first(Role::Player(party)).is_some()
    }

    /// Players who are numbered 1 to 4 are two against two. An odd number of them make no sides.
    fn halve(&self, sides: BySide<Vec<usize>>) -> Option<BySide<Vec<usize>>> {
        let unsided = self.all(Role::UnsidedPlayer);
        if unsided.is_empty() {
            return Some(sides);
        }
        let columns = [sides.a, sides.b, unsided].concat();
        let (a, b) = columns.split_at(columns.len() / 2);
        (a.len() == b.len()).then(|| BySide { a: a.to_vec(), b: b.to_vec() })
    }

    /// Beside `Opponent score`, a bare `Score` is the first side's.
    fn points(&self, parties: BySide<Party>) -> Option<BySide<usize>> {
        let a = self.first(Role::Points(parties.a)).or(self.first(Role::ScoreLine))?;
        let b = self.first(Role::Points(parties.b))?;
        Some(BySide { a, b })
    }

    fn results(&self, points: Option<BySide<usize>>) -> Vec<usize> {
        let mut columns = self.all(Role::ScoreLine);
        columns.retain(|&column| points.is_none_or(|points| points.a != column));
        columns.extend(self.all(Role::Result));
        columns.extend(self.all(Role::Player(Party::Winner)));
        columns
    }

    /// A title that says "date" is preferred, since `Day` may count the days of a season.
    fn date(&self, titles: &[&str]) -> Option<usize> {
        let columns = self.all(Role::Date);
        let outright = columns.iter().find(|&&column| fold(titles[column]).contains("date"));
        outright.or(columns.first()).copied()
    }
}

impl Layout {
    pub fn reads(&self, column: usize) -> bool {
        let is_side = self.sides.a.contains(&column) || self.sides.b.contains(&column);
        let is_points = self.points.as_ref().is_some_and(|points| points.a == column || points.b == column);
        let is_detail = [self.date, self.skill, self.neutral].contains(&Some(column));
        is_side || is_points || is_detail || self.results.contains(&column)
    }

    /// Nothing unless the titles give two sides and a way to tell who won.
    pub fn of(titles: &[&str]) -> Option<Self> {
        let roles = Roles(titles.iter().map(|title| role_of(title)).collect());
        let is_winner_first =
            roles.has_player(Party::Winner) && roles.has_player(Party::Loser) && !roles.has_player(Party::Second);
        let parties = if is_winner_first {
            BySide { a: Party::Winner, b: Party::Loser }
        } else {
            BySide { a: Party::First, b: Party::Second }
        };
        let mut sides = parties.map(|party| roles.all(Role::Player(party)));
        let points = roles.points(parties);
        let mut results = Vec::new();
        if !is_winner_first {
            sides = roles.halve(sides)?;
            results = roles.results(points);
        }

        let has_sides = !sides.a.is_empty() && !sides.b.is_empty();
        let tells_who_won = is_winner_first || points.is_some() || !results.is_empty();
        (has_sides && tells_who_won).then(|| Self {
            sides,
            points,
            results,
            is_winner_first,
            date: roles.date(titles),
            skill: roles.first(Role::Skill),
            neutral: roles.first(Role::Neutral),
        })
    }
}
