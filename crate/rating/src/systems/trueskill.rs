//! TrueSkill: expectation propagation along the chain of teams in the order of their ranks.
//!
//! The truncated normals are worked out from Mills' ratio, by a continued fraction in the tail, so that no upset
//! divides zero by zero.

use super::teams::{BETA, Team};
use crate::{descending, normal_below};

/// The draw margin for a performance spread of 1: the normal quantile of 55%, for 10% of draws.
const MARGIN: f64 = 0.125_661_346_855_074_16;

/// A normal message, as its precision and its precision times its mean.
type Message = [f64; 2];

/// The normal density at `x` over the chance of being below it, and that plus `x`.
fn hazard(x: f64) -> (f64, f64) {
    if x < -5.0 {
        let excess = (1..=40).rev().fold(0.0, |tail, term| f64::from(term) / (tail - x));
        return (excess - x, excess);
    }
    let hazard = libm::exp(-x * x / 2.0) / std::f64::consts::TAU.sqrt() / normal_below(x);
    (hazard, hazard + x)
}

/// TrueSkill's v and w, for a lead and a margin in standard deviations.
fn corrections(lead: f64, margin: f64, is_draw: bool) -> (f64, f64) {
    if !is_draw {
        let (v, excess) = hazard(lead - margin);
        return (v, v * excess);
    }
    let low = -margin - lead.abs();
    let high = margin - lead.abs();
    let ratio = libm::exp(-2.0 * margin * lead.abs());
    let mass = 1.0 / hazard(high).0 - ratio / hazard(low).0;
    let v = ((ratio - 1.0) / mass).max(low).min(high);
    if mass > 0.0 {
        (v * lead.signum(), (v * v + (high - ratio * low) / mass).max(1.0 - margin * margin))
    } else {
        (-lead, 1.0)
    }
}

fn performance(team: &Team) -> f64 {
    team.variance + team.size * BETA * BETA
}

fn margin(one: &Team, other: &Team) -> f64 {
    MARGIN * BETA * (one.size + other.size).sqrt()
}

pub(super) fn expected([own, other]: &[Team; 2]) -> f64 {
    let lead = own.mean - other.mean;
    let margin = margin(own, other);
    let spread = (performance(own) + performance(other)).sqrt();
    (normal_below((lead - margin) / spread) + normal_below((lead + margin) / spread)) / 2.0
}

/// What the result between two neighbours says of each, given what the rest of the chain says.
fn exchange(teams: [&Team; 2], outer: [Message; 2]) -> [Message; 2] {
    let [ahead, behind] = [0, 1].map(|side| {
        let variance = 1.0 / (1.0 / performance(teams[side]) + outer[side][0]);
        (variance * (teams[side].mean / performance(teams[side]) + outer[side][1]), variance)
    });
    let lead = ahead.0 - behind.0;
    let variance = ahead.1 + behind.1;
    let (v, w) = corrections(
        lead / variance.sqrt(),
        margin(teams[0], teams[1]) / variance.sqrt(),
        teams[0].rank == teams[1].rank,
    );
    let w = w.clamp(0.0, 1.0 - 1e-12);
    let [precision, shift] = [w, lead * w + variance.sqrt() * v].map(|part| part / (variance * (1.0 - w)));
    [(behind, shift), (ahead, -shift)].map(|((mean, variance), shift)| {
        [precision, shift + precision * mean].map(|part| part / (1.0 + precision * variance))
    })
}

fn settle(team: &mut Team, [precision, shift]: Message) {
    let damping = 1.0 + precision * performance(team);
    (team.push, team.shrink) = ((shift - precision * team.mean) / damping, precision / damping);
}

pub(super) fn play(teams: &mut [Team]) {
    if let [one, other] = teams {
        let (ahead, behind) = if one.rank <= other.rank { (one, other) } else { (other, one) };
        let messages = exchange([ahead, behind], [[0.0; 2]; 2]);
        settle(ahead, messages[0]);
        return settle(behind, messages[1]);
    }
    let order = descending(&teams.iter().map(|team| 0.0 - team.rank).collect::<Vec<_>>());
    // For each place, the messages from the team ahead and from the one behind.
    let mut inbox = vec![[[0.0; 2]; 2]; order.len()];
    let links = 0..order.len() - 1;
    for _ in 0..200 {
        let mut change = 0.0_f64;
        for link in links.clone().chain(links.clone().rev()) {
            let [to_ahead, to_behind] =
                exchange([&teams[order[link]], &teams[order[link + 1]]], [inbox[link][0], inbox[link + 1][1]]);
            change =
                change.max((to_ahead[1] - inbox[link][1][1]).abs()).max((to_behind[1] - inbox[link + 1][0][1]).abs());
            (inbox[link][1], inbox[link + 1][0]) = (to_ahead, to_behind);
        }
        if change < 1e-10 {
            break;
        }
    }
    order
        .into_iter()
        .zip(inbox)
        .for_each(|(team, [one, other])| settle(&mut teams[team], [one[0] + other[0], one[1] + other[1]]));
}
