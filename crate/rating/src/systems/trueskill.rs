//! TrueSkill: expectation propagation along the chain of teams in the order of their ranks.
//!
//! The result between each two neighbours in the chain sends a message to both, which says what it shows of their
//! performances. Each message depends on the others, so they are sent up and down the chain until they settle.

mod truncation;

use std::ops::Add;

use self::truncation::Truncation;
use super::teams::{BETA, Effect, Team, TeamModel};
use crate::curves::normal_below;
use crate::order::ascending;

/// The draw margin for a performance spread of 1: the normal quantile of 55%, for 10% of draws.
const UNIT_DRAW_MARGIN: f64 = 0.125_661_346_855_074_16;
/// A result that took all the variance would send a message of infinite precision.
const MOST_SHRINK: f64 = 1.0 - 1e-12;
const MOST_SWEEPS: usize = 200;
/// The messages have settled once a sweep changes none by this much.
const TOLERANCE: f64 = 1e-10;

pub(crate) struct TrueSkill;

/// A belief about a performance.
#[derive(Clone, Copy)]
struct Normal {
    mean: f64,
    variance: f64,
}

/// A normal belief in the form in which independent ones add up. The default says nothing.
#[derive(Clone, Copy, Default)]
struct Message {
    /// The inverse of the variance.
    precision: f64,
    /// The mean times the precision.
    weighted_mean: f64,
}

impl Add for Message {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self { precision: self.precision + other.precision, weighted_mean: self.weighted_mean + other.weighted_mean }
    }
}

impl Message {
    /// Turns a message about a gap into one about a performance, which is that gap plus `other`.
    fn plus(self, other: Normal) -> Self {
        let damping = 1.0 + self.precision * other.variance;
        Self {
            precision: self.precision / damping,
            weighted_mean: (self.weighted_mean + self.precision * other.mean) / damping,
        }
    }

    fn negated(self) -> Self {
        Self { weighted_mean: -self.weighted_mean, ..self }
    }
}

/// What the results against its two neighbours say of a team.
#[derive(Clone, Copy, Default)]
struct Inbox {
    from_ahead: Message,
    from_behind: Message,
}

/// What the result between two neighbours says of each.
struct Exchange {
    to_ahead: Message,
    to_behind: Message,
}

fn performance_variance(team: &Team) -> f64 {
    team.variance + team.size * BETA * BETA
}

/// What is believed of a team's performance, once a message has been heard.
fn performance(team: &Team, heard: Message) -> Normal {
    let prior_variance = performance_variance(team);
    let variance = 1.0 / (1.0 / prior_variance + heard.precision);
    Normal { mean: variance * (team.mean / prior_variance + heard.weighted_mean), variance }
}

/// Two performances that are nearer than this make a draw.
fn draw_margin(one: &Team, other: &Team) -> f64 {
    UNIT_DRAW_MARGIN * BETA * (one.size + other.size).sqrt()
}

/// Each team comes with what it has heard from its other neighbour.
fn exchange(ahead: &Team, heard_ahead: Message, behind: &Team, heard_behind: Message) -> Exchange {
    let better = performance(ahead, heard_ahead);
    let worse = performance(behind, heard_behind);
    let gap = Normal { mean: better.mean - worse.mean, variance: better.variance + worse.variance };
    let about_gap = message_about_gap(gap, draw_margin(ahead, behind), ahead.rank == behind.rank);
    Exchange { to_ahead: about_gap.plus(worse), to_behind: about_gap.negated().plus(better) }
}

fn message_about_gap(gap: Normal, margin: f64, is_draw: bool) -> Message {
    let deviation = gap.variance.sqrt();
    let lead = gap.mean / deviation;
    let margin = margin / deviation;
    let truncation = if is_draw { Truncation::of_draw(lead, margin) } else { Truncation::of_win(lead, margin) };
    let shrink = truncation.shrink.clamp(0.0, MOST_SHRINK);
    let variance_left = gap.variance * (1.0 - shrink);
    Message {
        precision: shrink / variance_left,
        weighted_mean: (gap.mean * shrink + deviation * truncation.shift) / variance_left,
    }
}

fn effect_of(heard: Message, team: &Team) -> Effect {
    let damping = 1.0 + heard.precision * performance_variance(team);
    Effect { shift: (heard.weighted_mean - heard.precision * team.mean) / damping, shrink: heard.precision / damping }
}

/// A chain of two teams settles at once. Nearly every game of a log is one.
fn play_pair(teams: &[Team], ahead: usize, behind: usize, effects: &mut [Effect]) {
    let sent = exchange(&teams[ahead], Message::default(), &teams[behind], Message::default());
    effects[ahead] = effect_of(sent.to_ahead, &teams[ahead]);
    effects[behind] = effect_of(sent.to_behind, &teams[behind]);
}

fn play_chain(teams: &[Team], effects: &mut [Effect]) {
    let ranks: Vec<f64> = teams.iter().map(|team| team.rank).collect();
    let order = ascending(&ranks);
    let chain: Vec<Team> = order.iter().map(|&index| teams[index]).collect();
    let mut inboxes = vec![Inbox::default(); chain.len()];
    for _ in 0..MOST_SWEEPS {
        if sweep(&chain, &mut inboxes) < TOLERANCE {
            break;
        }
    }
    for (index, inbox) in order.into_iter().zip(inboxes) {
        effects[index] = effect_of(inbox.from_ahead + inbox.from_behind, &teams[index]);
    }
}

/// Sends messages down the chain and up again, and gives the largest change that this made.
fn sweep(chain: &[Team], inboxes: &mut [Inbox]) -> f64 {
    let mut largest_change = 0.0_f64;
    let downwards = 0..chain.len() - 1;
    for ahead in downwards.clone().chain(downwards.rev()) {
        let behind = ahead + 1;
        let sent = exchange(&chain[ahead], inboxes[ahead].from_ahead, &chain[behind], inboxes[behind].from_behind);
        let change_ahead = sent.to_ahead.weighted_mean - inboxes[ahead].from_behind.weighted_mean;
        let change_behind = sent.to_behind.weighted_mean - inboxes[behind].from_ahead.weighted_mean;
        largest_change = largest_change.max(change_ahead.abs()).max(change_behind.abs());
        inboxes[ahead].from_behind = sent.to_ahead;
        inboxes[behind].from_ahead = sent.to_behind;
    }
    largest_change
}

impl TeamModel for TrueSkill {
    /// TrueSkill's τ.
    const DRIFT: f64 = 25.0 / 300.0;
    const LEAST_VARIANCE_KEPT: f64 = 0.0;

    fn expected(own: &Team, other: &Team) -> f64 {
        let lead = own.mean - other.mean;
        let margin = draw_margin(own, other);
        let spread = (performance_variance(own) + performance_variance(other)).sqrt();
        let win = normal_below((lead - margin) / spread);
        let win_or_draw = normal_below((lead + margin) / spread);
        (win + win_or_draw) / 2.0
    }

    fn play(teams: &[Team], effects: &mut [Effect]) {
        match teams {
            [first, second] if first.rank <= second.rank => play_pair(teams, 0, 1, effects),
            [_, _] => play_pair(teams, 1, 0, effects),
            _ => play_chain(teams, effects),
        }
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    fn team() -> impl Strategy<Value = Team> {
        let parts = (-50.0..100.0, 0.01..200.0, 1..4_u8, 0..2_u8);
        parts.prop_map(|(mean, variance, size, rank)| Team { mean, variance, size: size.into(), rank: rank.into() })
    }

    proptest! {
        #![proptest_config(ProptestConfig {
            rng_seed: proptest::test_runner::RngSeed::Fixed(1),
            failure_persistence: None,
            ..ProptestConfig::default()
        })]

        #[test]
        fn the_short_way_for_two_teams_agrees_with_the_chain(teams in [team(), team()]) {
            let mut short = [Effect::default(); 2];
            let mut long = [Effect::default(); 2];
            TrueSkill::play(&teams, &mut short);
            play_chain(&teams, &mut long);
            for (short, long) in short.iter().zip(long) {
                prop_assert_eq!((short.shift, short.shrink), (long.shift, long.shrink));
            }
        }
    }
}
