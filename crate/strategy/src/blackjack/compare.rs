//! Dominance between two strategies, with an opponent and a deal that show it.

use duelab_input::{choice, output};

use super::check::TOLERANCE;
use super::{Action, Check, Deal, Language, Situation, Table};
use crate::analysis::Aim;
use crate::dominance::Lead;
use crate::{Seat, Turn};

/// Some deal shows the lead, and at this many tries only one that is rarer than anyone would look for is missed.
const MOST_DEALS: u64 = 20_000;

choice! {
    /// Of the first strategy, against the second.
    pub enum Verdict { Equivalent "equivalent", Dominates "dominates", Dominated "dominated", Neither "neither", }
}

output! {
    /// The least and the greatest of `payoff(a) − payoff(b)`, over all opponents.
    pub struct Gap {
        pub min: f64,
        pub max: f64,
    }
}

output! {
    pub struct Comparison {
        pub verdict: Verdict,
        pub first: Gap,
        pub second: Gap,
    }
}

output! {
    /// The opponent that most favours one strategy over another.
    pub struct Witness {
        /// The two strategies' seat.
        pub seat: usize,
        pub lead: f64,
        /// Its rules until the two strategies differ, then against the favoured one, then against the other.
        pub opponent: [String; 3],
        /// Where they differ in the deal.
        pub situation: Situation,
        /// The same cards, played by the favoured strategy and by the other.
        pub deals: [Deal; 2],
    }
}

impl Table {
    fn leads(&self, a: &Check, b: &Check) -> [Lead<f64>; 2] {
        Seat::BOTH.map(|seat| self.graph.lead(seat, &self.strategy(&a.actions), &self.strategy(&b.actions)))
    }

    fn greatest(&self, lead: &Lead<f64>) -> f64 {
        Some(lead.gap[self.graph.start()]).filter(|gap| gap.abs() > TOLERANCE).unwrap_or(0.0)
    }

    pub fn compare(&self, a: &Check, b: &Check) -> Comparison {
        let of_a = self.leads(a, b);
        let of_b = self.leads(b, a);
        let [first, second] =
            Seat::BOTH.map(|seat| Gap { min: 0.0 - self.greatest(&of_b[seat]), max: self.greatest(&of_a[seat]) });
        let verdict = match (first.max.max(second.max) > 0.0, first.min.min(second.min) < 0.0) {
            (true, true) => Verdict::Neither,
            (true, false) => Verdict::Dominates,
            (false, true) => Verdict::Dominated,
            (false, false) => Verdict::Equivalent,
        };
        Comparison { verdict, first, second }
    }

    /// Nothing if no opponent favours `a` over `b`.
    pub fn witness(&self, a: &Check, b: &Check, language: Language) -> Option<Witness> {
        let graph = &self.graph;
        let leads = self.leads(a, b);
        let seat = if self.greatest(&leads[1]) > self.greatest(&leads[0]) { Seat::Second } else { Seat::First };
        let lead = &leads[seat];
        let greatest = Some(self.greatest(&leads[seat])).filter(|&gap| gap > 0.0)?;
        let phases = [(&lead.gap, Aim::Most), (&lead.best_of_a, Aim::Most), (&lead.worst_of_b, Aim::Least)];
        let reply = |phase: usize, node: usize| graph.extreme(node, phases[phase].1, |next| &phases[phase].0[next]);
        let action_to = |node: usize, next: usize| Action::ALL[usize::from(graph.edges(node)[0].to != next)];
        let of_a = self.strategy(&a.actions);
        let of_b = self.strategy(&b.actions);

        // The cards that lead to the difference that weighs the most.
        let mut fork = graph.start();
        let mut stacked = Vec::new();
        loop {
            fork = match graph.nodes[fork].turn {
                Turn::Chance => {
                    let next = reply(0, fork);
                    stacked.push(graph.edges(fork).iter().position(|edge| edge.to == next)?);
                    next
                }
                Turn::Player(mover) if mover != seat => reply(0, fork),
                Turn::Player(_) if of_a(fork) == of_b(fork) => graph.chosen(fork, &of_a),
                _ => break,
            };
        }
        let deal = |own: &Check, later: usize, seed| {
            let mut phase = 0;
            let mut choose = |mover, node| {
                phase = if node == fork { later } else { phase };
                if mover == seat { self.by_rules(own, node) } else { Some((action_to(node, reply(phase, node)), None)) }
            };
            self.play_out(&mut choose, &stacked, seed)
        };
        let payoff = |deal: &Deal| deal.payoff.unwrap_or(0.0) * [1.0, -1.0][seat];
        let deals =
            (0..MOST_DEALS).map(|seed| [deal(a, 1, seed), deal(b, 2, seed)]).find(|[a, b]| payoff(a) > payoff(b))?;

        // Its rules only have to say what it does in the states that each phase can reach.
        let mut is_met = vec![[false; 3]; graph.nodes.len()];
        let mut actions = [0; 3].map(|_| vec![None; self.situations.len()]);
        is_met[graph.start()][0] = true;
        for (node, phase) in (0..graph.nodes.len()).rev().flat_map(|node| [0, 1, 2].map(|phase| (node, phase))) {
            match (&graph.nodes[node].turn, self.situation_of[node]) {
                _ if !is_met[node][phase] => {}
                (Turn::Player(mover), Some(index)) if *mover != seat => {
                    actions[phase][index] = Some(action_to(node, reply(phase, node)));
                    is_met[reply(phase, node)][phase] = true;
                }
                (Turn::Player(_), _) if phase == 0 && of_a(node) != of_b(node) => {
                    is_met[graph.chosen(node, &of_a)][1] = true;
                    is_met[graph.chosen(node, &of_b)][2] = true;
                }
                (Turn::Player(_), _) => {
                    is_met[graph.chosen(node, if phase == 2 { &of_b } else { &of_a })][phase] = true
                }
                _ => graph.edges(node).iter().for_each(|edge| is_met[edge.to][phase] = true),
            }
        }
        let opponent = actions.map(|actions| self.write(&actions, language));
        Some(Witness {
            seat: seat as usize,
            lead: greatest,
            opponent,
            situation: graph.nodes[fork].state.situation(),
            deals,
        })
    }
}
