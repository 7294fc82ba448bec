//! What TrueSkill and Weng-Lin share: a player's skill is a normal number, and a team's is the sum of its players'.

use std::marker::PhantomData;

use duelab_input::{InputCode, Path, Problem, Problems, record, unknown, within};
use smallvec::{SmallVec, smallvec};

use super::trueskill::TrueSkill;
use super::weng_lin::WengLin;
use super::{RATING_RANGE, Rating, RatingSystem, System};
use crate::RatingCode;
use crate::game::{Game, Player, Sides};
use crate::log::Log;
use crate::options::RateOptions;

const NEWCOMER: Skill = Skill { mu: 25.0, sigma: 25.0 / 3.0 };
/// How far a performance in one game strays from the skill behind it.
pub(super) const BETA: f64 = 25.0 / 6.0;
const SIGMA_RANGE: [f64; 2] = [1e-9, 1e6];
const MOST_TEAMS: usize = 1000;

record! {
    #[derive(Copy)]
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

/// A team as it enters a game, and the rank that it leaves with.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Team {
    pub mean: f64,
    pub variance: f64,
    pub size: f64,
    /// The lower is the better, and equal ranks draw.
    pub rank: f64,
}

/// What a game does to each player of a team, for each unit of that player's variance.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Effect {
    /// How far the mean moves.
    pub shift: f64,
    /// The share of the variance that goes.
    pub shrink: f64,
}

/// How a game between any number of teams changes what is believed of them.
pub(crate) trait TeamModel {
    /// Skills change over time, so this deviation is added to each before a game.
    const DRIFT: f64;
    /// A game leaves at least this share of a player's variance.
    const LEAST_VARIANCE_KEPT: f64;

    /// What a team is expected to score against another.
    fn expected(own: &Team, other: &Team) -> f64;

    /// Fills in the effect on each of two or more teams.
    fn play(teams: &[Team], effects: &mut [Effect]);
}

fn variance_before_game<M: TeamModel>(skill: Skill) -> f64 {
    skill.sigma * skill.sigma + M::DRIFT * M::DRIFT
}

fn team_of<M: TeamModel>(skills: impl Iterator<Item = Skill>, rank: f64) -> Team {
    let mut team = Team { rank, ..Team::default() };
    for skill in skills {
        team.mean += skill.mu;
        team.variance += variance_before_game::<M>(skill);
        team.size += 1.0;
    }
    team
}

fn skill_after<M: TeamModel>(skill: Skill, effect: Effect) -> Skill {
    let variance = variance_before_game::<M>(skill);
    let kept = (1.0 - variance * effect.shrink).max(M::LEAST_VARIANCE_KEPT);
    Skill { mu: skill.mu + variance * effect.shift, sigma: (variance * kept).sqrt() }
}

/// One game between any number of teams, by TrueSkill or Weng-Lin.
pub fn rate_teams(game: &TeamGame) -> Result<Vec<Vec<Skill>>, Problems> {
    let mut problems = Problems::default();
    let play = match game.system {
        System::Trueskill => TeamGame::play::<TrueSkill>,
        System::WengLin => TeamGame::play::<WengLin>,
        other => {
            let known = [System::Trueskill.word(), System::WengLin.word()];
            problems.add(unknown(InputCode::UnknownChoice, other.word(), &known).at(&Path::Root.key("system")));
            game.check_teams(&mut problems);
            return Err(problems);
        }
    };
    game.check_teams(&mut problems);
    problems.or(game).map(play)
}

impl TeamGame {
    fn check_teams(&self, problems: &mut Problems) {
        let path = Path::Root.key("teams");
        let count = self.teams.len();
        if !(2..=MOST_TEAMS).contains(&count) || self.teams.iter().any(Vec::is_empty) || self.ranks.len() != count {
            problems.add(Problem::new(RatingCode::BadTeams).with("max", MOST_TEAMS).at(&path));
        }
        for (index, team) in self.teams.iter().enumerate() {
            for (place, skill) in team.iter().enumerate() {
                within(skill.mu, RATING_RANGE, &path.index(index).index(place).key("mu"), problems);
                within(skill.sigma, SIGMA_RANGE, &path.index(index).index(place).key("sigma"), problems);
            }
        }
    }

    fn play<M: TeamModel>(&self) -> Vec<Vec<Skill>> {
        let ranked = self.teams.iter().zip(&self.ranks);
        let teams: Vec<Team> = ranked.map(|(skills, &rank)| team_of::<M>(skills.iter().copied(), rank)).collect();
        let mut effects = vec![Effect::default(); teams.len()];
        M::play(&teams, &mut effects);
        let affected = self.teams.iter().zip(effects);
        affected.map(|(skills, effect)| skills.iter().map(|&skill| skill_after::<M>(skill, effect)).collect()).collect()
    }
}

/// Makes a rating system of any [`TeamModel`].
pub(crate) struct TeamSystem<M> {
    skills: Vec<Skill>,
    model: PhantomData<M>,
}

impl<M: TeamModel> TeamSystem<M> {
    fn team(&self, side: &[Player], rank: f64) -> Team {
        team_of::<M>(side.iter().map(|&player| self.skills[player as usize]), rank)
    }

    fn apply(&mut self, side: &[Player], effect: Effect) {
        for &player in side {
            let skill = &mut self.skills[player as usize];
            *skill = skill_after::<M>(*skill, effect);
        }
    }
}

impl<M: TeamModel> RatingSystem for TeamSystem<M> {
    fn start(log: &Log, _options: &RateOptions) -> Result<Self, Problem> {
        Ok(Self { skills: vec![NEWCOMER; log.players.count()], model: PhantomData })
    }

    fn rating(&self, player: Player) -> Rating {
        let skill = self.skills[player as usize];
        Rating { value: skill.mu, deviation: Some(skill.sigma) }
    }

    fn expected(&self, sides: Sides) -> f64 {
        let teams = sides.map(|side| self.team(side, 0.0));
        M::expected(&teams.a, &teams.b)
    }

    fn play(&mut self, game: &Game) {
        let teams: SmallVec<[Team; 2]> = game.sides().map(|side| self.team(side.players, side.rank.into())).collect();
        let mut effects: SmallVec<[Effect; 2]> = smallvec![Effect::default(); teams.len()];
        M::play(&teams, &mut effects);
        for (side, &effect) in game.sides().zip(&effects) {
            self.apply(side.players, effect);
        }
    }
}
