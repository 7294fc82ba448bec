//! The layout of a table with a row for each match.

use super::layout::Roles;
use super::row::Row;
use super::team::{names_all, players_in};
use super::title::{Party, Role};

/// The columns of one side.
#[derive(Clone, Debug, Default)]
pub(super) struct SideColumns {
    /// There is at least one.
    pub players: Vec<usize>,
    pub points: Option<usize>,
    pub rank: Option<usize>,
    pub class: Option<usize>,
}

#[derive(Clone, Debug, Default)]
pub(super) struct WideLayout {
    /// There are at least two.
    pub sides: Vec<SideColumns>,
    /// Those that give the result in a word, or name the winner.
    pub results: Vec<usize>,
    pub winners: Vec<usize>,
    pub score_lines: Vec<usize>,
    pub status: Option<usize>,
    /// The first side is the winner, and the others follow as they finished.
    pub is_in_finishing_order: bool,
    /// Players who are only numbered were taken for two teams.
    pub is_halved: bool,
}

/// The numbers of the sides that some title has.
fn side_numbers(roles: &Roles) -> Vec<usize> {
    let mut numbers: Vec<usize> = (roles.0.iter().flatten())
        .filter_map(|role| match *role {
            Role::Player(Party::Side(number)) => Some(number),
            _ => None,
        })
        .collect();
    numbers.sort_unstable();
    numbers.dedup();
    numbers
}

/// Gives every side's columns a [`Role::Player`] with the side's number, where the titles only imply it.
fn spelt_out(roles: &Roles) -> Roles {
    let mut spelt = roles.clone();
    // Beside `Player 1`, `Team 1` is what that player plays for. Without it, the team is the player.
    let has_players = |party| roles.has(Role::Player(party)) || roles.has(Role::Player(Party::Unsaid));
    for role in spelt.0.iter_mut().flatten() {
        if let Role::Team(party) = *role
            && !has_players(party)
        {
            *role = Role::Player(party);
        }
    }
    // Bare titles are the first side's beside `Opponent`, and each side's in turn if they come again.
    let is_repeated = spelt.all(Role::Player(Party::Unsaid)).len() > 1 && side_numbers(&spelt).is_empty();
    let is_beside_opponent = side_numbers(&spelt) == [2];
    if is_repeated && spelt.all(Role::ScoreLine).len() > 1 {
        spelt.give(spelt.all(Role::ScoreLine), Role::Points(Party::Unsaid));
    }
    for kind in [Role::Player, Role::Points, Role::Rank, Role::Class] {
        let bare = spelt.all(kind(Party::Unsaid));
        if is_repeated && bare.len() > 1 {
            bare.into_iter().zip(1..).for_each(|(column, number)| spelt.give([column], kind(Party::Side(number))));
        } else if is_beside_opponent {
            spelt.give(bare.first().copied(), kind(Party::Side(1)));
        }
    }
    if !spelt.has(Role::Points(Party::Side(1))) && spelt.has(Role::Points(Party::Side(2))) {
        spelt.give(spelt.first(Role::ScoreLine), Role::Points(Party::Side(1)));
    }
    spelt
}

fn side_of(roles: &Roles, party: Party) -> SideColumns {
    SideColumns {
        players: roles.all(Role::Player(party)),
        points: roles.first(Role::Points(party)),
        rank: roles.first(Role::Rank(party)),
        class: roles.first(Role::Class(party)),
    }
}

/// The sides of `Winner, Loser` or of `1st, 2nd, 3rd`, where a rank would be a seed.
fn finishers(roles: &Roles) -> Vec<SideColumns> {
    let seedless = |party| SideColumns { rank: None, ..side_of(roles, party) };
    let placed = |place| SideColumns { players: roles.all(Role::Finisher(place)), ..SideColumns::default() };
    let mut sides = vec![if roles.has(Role::Finisher(1)) { placed(1) } else { seedless(Party::Winner) }];
    sides.extend((2..).map(placed).take_while(|side| !side.players.is_empty()));
    sides.extend(roles.has(Role::Player(Party::Loser)).then(|| seedless(Party::Loser)));
    sides
}

impl WideLayout {
    pub fn of(roles: &Roles, sample: &[Row]) -> Option<Self> {
        let roles = spelt_out(roles);
        let numbers = side_numbers(&roles);
        let is_in_finishing_order = numbers.len() < 2;
        let mut layout = Self {
            results: roles.all(Role::Result),
            score_lines: roles.all(Role::ScoreLine),
            status: roles.first(Role::Status),
            is_in_finishing_order,
            ..Self::default()
        };
        if is_in_finishing_order {
            layout.sides = finishers(&roles);
            return (layout.sides.len() > 1 && !layout.sides[0].players.is_empty()).then_some(layout);
        }
        layout.sides = numbers.into_iter().map(|number| side_of(&roles, Party::Side(number))).collect();
        layout.winners = roles.all(Role::Player(Party::Winner));
        if layout.sides.len() > 2 && !layout.is_free_for_all(sample) {
            layout.halve()?;
        }
        layout.drop_unused_figures();
        (layout.has_result_cell() || layout.sides[0].points.or(layout.sides[0].rank).is_some()).then_some(layout)
    }

    fn has_result_cell(&self) -> bool {
        !(self.results.is_empty() && self.winners.is_empty() && self.score_lines.is_empty())
    }

    /// Players 1 to 4 each play for themselves if each has a figure, or if the winner is one of them alone.
    fn is_free_for_all(&self, sample: &[Row]) -> bool {
        if self.sides[2].points.or(self.sides[2].rank).is_some() {
            return true;
        }
        let has_two_scores = self.sides[0].points.is_some() || !self.score_lines.is_empty();
        let Some(&winner) = self.winners.first().or(self.results.first()).filter(|_| !has_two_scores) else {
            return false;
        };
        let names_one_side = |row: &&Row| {
            let has_winner = |side: &SideColumns| {
                let names: Vec<&str> = side.players.iter().flat_map(|&column| players_in(row.cell(column))).collect();
                names_all(row.cell(winner), &names)
            };
            self.sides.iter().any(has_winner)
        };
        let decided = sample.iter().filter(|row| !row.cell(winner).is_empty());
        !self.sides.len().is_multiple_of(2) || 2 * decided.clone().filter(names_one_side).count() >= decided.count()
    }

    /// Makes two teams of the numbered players. An odd number of them make none.
    fn halve(&mut self) -> Option<()> {
        let columns: Vec<usize> = self.sides.iter().flat_map(|side| side.players.clone()).collect();
        let (first, second) = columns.split_at(columns.len() / 2);
        self.sides.truncate(2);
        for (side, players) in self.sides.iter_mut().zip([first, second]) {
            *side = SideColumns { players: players.to_vec(), points: side.points, ..SideColumns::default() };
        }
        self.is_halved = true;
        (first.len() == second.len()).then_some(())
    }

    /// A figure counts only if every side has it. Beside another result, the ranks of two sides are their seeds.
    fn drop_unused_figures(&mut self) {
        let has_points = self.sides.iter().all(|side| side.points.is_some());
        let is_pair = self.sides.len() == 2;
        let are_seeds = is_pair && (has_points || self.has_result_cell());
        let has_ranks = !are_seeds && self.sides.iter().all(|side| side.rank.is_some());
        for (index, side) in self.sides.iter_mut().enumerate() {
            side.points = side.points.filter(|_| has_points);
            side.rank = side.rank.filter(|_| has_ranks);
            side.class = side.class.filter(|_| index < 2 && (is_pair || has_ranks));
        }
    }

    pub fn give_roles(&self, roles: &mut Roles) {
        for (side, number) in self.sides.iter().zip(1..) {
            let party = match number {
                _ if !self.is_in_finishing_order => Party::Side(number),
                1 => Party::Winner,
                _ if number == self.sides.len() && number == 2 => Party::Loser,
                _ => {
                    roles.give(side.players.clone(), Role::Finisher(number));
                    continue;
                }
            };
            roles.give(side.players.clone(), Role::Player(party));
            roles.give(side.points, Role::Points(party));
            roles.give(side.rank, Role::Rank(party));
            roles.give(side.class, Role::Class(party));
        }
        roles.give(self.results.clone(), Role::Result);
        roles.give(self.winners.clone(), Role::Player(Party::Winner));
        roles.give(self.score_lines.clone(), Role::ScoreLine);
        roles.give(self.status, Role::Status);
    }
}
