//! Glickman's Glicko-2, step by step as in his worked example.

use duelab_input::{Path, Problems, record};

use crate::{RATINGS, check_score, logistic, within};

const SCALE: f64 = 173.7178;
const TAU: f64 = 0.5;
pub(crate) const GLICKO_START: [f64; 3] = [1500.0, 350.0, 0.06];

record! {
    pub struct Glicko {
        rating "rating": f64,
        deviation "deviation": f64;
        /// 0.06 unless given.
        volatility "volatility": f64,
    }
}

record! {
    pub struct GlickoGame {
        /// The opponent's.
        rating "rating": f64,
        deviation "deviation": f64,
        score "score": f64;
    }
}

record! {
    pub struct GlickoPeriod {
        player "player": Glicko,
        games "games": Vec<GlickoGame>;
        /// 0.5 unless given.
        tau "tau": f64,
    }
}

/// What the games of a rating period say of a player.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Evidence {
    /// The inverse of Glickman's v.
    information: f64,
    surprise: f64,
    pub games: u32,
}

fn discount(deviation: f64) -> f64 {
    1.0 / (1.0 + 3.0 * (deviation / SCALE / std::f64::consts::PI).powi(2)).sqrt()
}

impl Evidence {
    pub fn expected(lead: f64, deviation: f64) -> f64 {
        logistic(discount(deviation) * lead / SCALE)
    }

    pub fn add(&mut self, lead: f64, opponent_deviation: f64, score: f64) {
        let weight = discount(opponent_deviation);
        let expected = Self::expected(lead, opponent_deviation);
        self.information += weight * weight * expected * (1.0 - expected);
        self.surprise += weight * (score - expected);
        self.games += 1;
    }

    /// The root of Glickman's f, by the Illinois method.
    fn volatility(&self, phi2: f64, volatility: f64, tau: f64) -> f64 {
        // A result that was thought certain carries no information, and would divide by zero.
        let v = 1.0 / self.information.max(1e-30);
        let delta2 = (v * self.surprise).powi(2);
        let start = libm::log(volatility * volatility);
        let f = |x: f64| {
            let grown = libm::exp(x);
            grown * (delta2 - phi2 - v - grown) / (2.0 * (phi2 + v + grown).powi(2)) - (x - start) / (tau * tau)
        };
        let below = || (1..100).map(|steps| start - f64::from(steps) * tau).find(|&x| f(x) >= 0.0).unwrap_or(start);
        let mut a = start;
        let mut b = if delta2 > phi2 + v { libm::log(delta2 - phi2 - v) } else { below() };
        let mut at_a = f(a);
        let mut at_b = f(b);
        for _ in 0..200 {
            if (b - a).abs() <= 1e-6 || at_a == at_b {
                break;
            }
            let c = a + (a - b) * at_a / (at_b - at_a);
            let at_c = f(c);
            (a, at_a) = if at_c * at_b <= 0.0 { (b, at_b) } else { (a, at_a / 2.0) };
            (b, at_b) = (c, at_c);
        }
        // Absurd streaks would make it run away.
        libm::exp(a / 2.0).min(volatility.max(2.0))
    }

    /// A rating, deviation and volatility, at the end of the period.
    pub fn apply(&self, [rating, deviation, volatility]: [f64; 3], tau: Option<f64>) -> [f64; 3] {
        let phi2 = (deviation / SCALE).powi(2);
        let volatility =
            if self.games == 0 { volatility } else { self.volatility(phi2, volatility, tau.unwrap_or(TAU)) };
        let phi2 = 1.0 / (1.0 / (phi2 + volatility * volatility) + self.information);
        [rating + SCALE * phi2 * self.surprise, SCALE * phi2.sqrt(), volatility]
    }

    /// The deviation after some periods without a game, which is never more than a newcomer's.
    pub fn rested([_, deviation, volatility]: [f64; 3], periods: f64) -> f64 {
        (deviation * deviation + periods * (SCALE * volatility).powi(2)).sqrt().min(GLICKO_START[1].max(deviation))
    }
}

pub fn glicko2(GlickoPeriod { player, games, tau }: &GlickoPeriod) -> Result<Glicko, Problems> {
    let mut problems = Problems::default();
    let mut evidence = Evidence::default();
    let root = Path::Root;
    let mut check = |path: &Path, rating, deviation| {
        [
            within(rating, RATINGS, &path.key("rating"), &mut problems),
            within(deviation, [0.0, 1e6], &path.key("deviation"), &mut problems),
        ]
    };
    let [rating, deviation] = check(&root.key("player"), player.rating, player.deviation);
    let mut refused = Vec::new();
    for (index, game) in games.iter().enumerate() {
        let [other, spread] = check(&root.key("games").index(index), game.rating, game.deviation);
        refused.extend(
            check_score(game.score).err().map(|problem| problem.at(&root.key("games").index(index).key("score"))),
        );
        evidence.add(rating - other, spread, game.score);
    }
    problems.0.append(&mut refused);
    let volatility = within(
        player.volatility.unwrap_or(GLICKO_START[2]),
        [1e-6, 10.0],
        &root.key("player").key("volatility"),
        &mut problems,
    );
    let tau = tau.map(|tau| within(tau, [1e-3, 10.0], &root.key("tau"), &mut problems));
    let [rating, deviation, volatility] = problems.or(evidence)?.apply([rating, deviation, volatility], tau);
    Ok(Glicko { rating, deviation, volatility: Some(volatility) })
}
