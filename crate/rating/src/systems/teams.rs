//! What TrueSkill and Weng-Lin share: a team's strength is the sum of its players' normal skills.

use duelab_input::{InputCode, Path, Problem, Problems, record};

use super::{trueskill, weng_lin};
use crate::{RATINGS, RatingCode, System, within};

pub(crate) const SKILL_START: [f64; 3] = [25.0, 25.0 / 3.0, 0.0];
pub(super) const BETA: f64 = 25.0 / 6.0;
/// TrueSkill's τ, added to each σ before a game.
const DRIFT: f64 = 25.0 / 300.0;
const KAPPA: f64 = 1e-4;
const MOST_TEAMS: usize = 1000;

record! {
    pub struct Skill {
        mu "mu": f64,
        sigma "sigma": f64;
    }
}

record! {
    pub struct TeamGame {
        system "system": System,
        teams "teams": Vec<Vec<Skill>>,
        /// 1 is best, and equal ranks draw.
        ranks "ranks": Vec<f64>;
    }
}

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Team {
    pub mean: f64,
    pub variance: f64,
    pub size: f64,
    pub rank: f64,
    /// What the game does to a player, for each unit of its variance: to its mean, and to the share of variance that goes.
    pub(super) push: f64,
    pub(super) shrink: f64,
}

fn variance(system: System, sigma: f64) -> f64 {
    sigma * sigma + if system == System::Trueskill { DRIFT * DRIFT } else { 0.0 }
}

impl Team {
    pub fn new(system: System, players: impl Iterator<Item = [f64; 2]>, rank: f64) -> Self {
        let add = |team: Self, [mu, sigma]: [f64; 2]| Self {
            mean: team.mean + mu,
            variance: team.variance + variance(system, sigma),
            size: team.size + 1.0,
            ..team
        };
        players.fold(Self { rank, ..Self::default() }, add)
    }

    /// The first team's expected score.
    pub fn expected(system: System, teams: &[Self; 2]) -> f64 {
        if system == System::Trueskill { trueskill::expected(teams) } else { weng_lin::odds(&teams[0], &teams[1]).0 }
    }

    pub fn play(system: System, teams: &mut [Self]) {
        if system == System::Trueskill { trueskill::play(teams) } else { weng_lin::play(teams) }
    }

    /// One of its players, after the game.
    pub fn update(&self, system: System, [mu, sigma]: [f64; 2]) -> [f64; 2] {
        let variance = variance(system, sigma);
        let least = if system == System::Trueskill { 0.0 } else { KAPPA };
        [mu + variance * self.push, (variance * (1.0 - variance * self.shrink).max(least)).sqrt()]
    }
}

pub fn rate_teams(TeamGame { system, teams, ranks }: &TeamGame) -> Result<Vec<Vec<Skill>>, Problems> {
    let mut problems = Problems::default();
    let path = Path::Root.key("teams");
    if !matches!(system, System::Trueskill | System::WengLin) {
        problems.add(
            duelab_input::unknown(InputCode::UnknownChoice, system.word(), &["trueskill", "weng-lin"])
                .at(&Path::Root.key("system")),
        );
    }
    if !(2..=MOST_TEAMS).contains(&teams.len()) || teams.iter().any(Vec::is_empty) || ranks.len() != teams.len() {
        problems.add(Problem::new(RatingCode::BadTeams).with("max", MOST_TEAMS).at(&path));
    }
    for (index, team) in teams.iter().enumerate() {
        for (place, Skill { mu, sigma }) in team.iter().enumerate() {
            within(*mu, RATINGS, &path.index(index).index(place).key("mu"), &mut problems);
            within(*sigma, [1e-9, 1e6], &path.index(index).index(place).key("sigma"), &mut problems);
        }
    }
    let team = |(players, &rank): (&Vec<Skill>, &f64)| {
        Team::new(*system, players.iter().map(|player| [player.mu, player.sigma]), rank)
    };
    let mut played: Vec<Team> = problems.or(teams)?.iter().zip(ranks).map(team).collect();
    Team::play(*system, &mut played);
    let updated = |(players, team): (&Vec<Skill>, Team)| {
        players
            .iter()
            .map(|player| team.update(*system, [player.mu, player.sigma]))
            .map(|[mu, sigma]| Skill { mu, sigma })
            .collect()
    };
    Ok(teams.iter().zip(played).map(updated).collect())
}
