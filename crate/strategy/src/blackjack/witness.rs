//! An opponent and a deal that show one strategy doing better than another.

use duelab_input::output;

use super::check::Check;
use super::deal::{Deal, Decision};
use super::game::{Action, Situation};
use super::table::Table;
use crate::analysis::Objective;
use crate::automaton::Turn;
use crate::dominance::Lead;
use crate::list_output::list_output;
use crate::rule_language::Language;
use crate::seat::{BySeat, Seat};

/// Some deal shows the lead, and at this many tries only one that is rarer than anyone would look for is missed.
const MAX_DEALS: u64 = 20_000;

list_output! {
    /// The opponent's rules until the two strategies differ, then against the favoured one, then against the other.
    pub struct OpponentRules {
        pub before_fork: String,
        pub against_favoured: String,
        pub against_other: String,
    }
}

list_output! {
    /// The same cards, played by the favoured strategy and by the other.
    pub struct WitnessDeals {
        pub favoured: Deal,
        pub other: Deal,
    }
}

output! {
    /// The opponent that most favours one strategy over another.
    pub struct Witness {
        /// The two strategies' seat.
        pub seat: Seat,
        pub lead: f64,
        #[cfg_attr(feature = "types", ts(as = "[String; 3]"))]
        pub opponent: OpponentRules,
        /// Where they differ in the deal.
        pub situation: Situation,
        #[cfg_attr(feature = "types", ts(as = "[Deal; 2]"))]
        pub deals: WitnessDeals,
    }
}

impl Table {
    /// Gives nothing if no opponent favours the one strategy over the other.
    pub fn witness(&self, favoured: &Check, other: &Check, language: Language) -> Option<Witness> {
        let leads = BySeat::from_fn(|seat| self.lead(seat, favoured, other));
        let greatest = BySeat::from_fn(|seat| self.greatest_lead(&leads[seat]));
        let seat = if greatest.second > greatest.first { Seat::Second } else { Seat::First };
        if greatest[seat] <= 0.0 {
            return None;
        }
        let opponent = Opponent { table: self, strategies_seat: seat, favoured, other, lead: &leads[seat] };
        let fork = opponent.widest_fork()?;
        let deals = opponent.telling_deals(&fork)?;
        Some(Witness {
            seat,
            lead: greatest[seat],
            opponent: opponent.rules(language),
            situation: self.graph.nodes[fork.node].state.situation(),
            deals,
        })
    }
}

/// What the opponent knows of the strategy that it faces.
#[derive(Clone, Copy, PartialEq)]
enum Phase {
    BeforeFork,
    AgainstFavoured,
    AgainstOther,
}

/// A node at which the two strategies first differ.
struct Fork {
    node: usize,
    /// The indices of the cards that are drawn on the way there.
    cards: Vec<usize>,
}

struct Opponent<'a> {
    table: &'a Table,
    strategies_seat: Seat,
    favoured: &'a Check,
    other: &'a Check,
    lead: &'a Lead<f64>,
}

impl Opponent<'_> {
    /// The next node that the opponent likes best.
    fn preferred_next(&self, node: usize, phase: Phase) -> usize {
        let (values, objective) = match phase {
            Phase::BeforeFork => (&self.lead.difference, Objective::Maximise),
            Phase::AgainstFavoured => (&self.lead.best_of_a, Objective::Maximise),
            Phase::AgainstOther => (&self.lead.worst_of_b, Objective::Minimise),
        };
        self.table.graph.best_next(node, objective, |next| &values[next])
    }

    fn action(&self, node: usize, phase: Phase) -> Action {
        let after_standing = self.table.graph.edges(node)[Action::Stand as usize].to;
        if self.preferred_next(node, phase) == after_standing { Action::Stand } else { Action::Hit }
    }

    /// The strategy that is faced. Before the fork, either would do.
    fn faced(&self, phase: Phase) -> &Check {
        if phase == Phase::AgainstOther { self.other } else { self.favoured }
    }

    fn next_of_faced(&self, node: usize, phase: Phase) -> usize {
        self.table.graph.follow(node, &self.table.strategy(&self.faced(phase).actions))
    }

    fn is_fork(&self, node: usize) -> bool {
        self.table.graph.nodes[node].mover() == Some(self.strategies_seat)
            && self.next_of_faced(node, Phase::AgainstFavoured) != self.next_of_faced(node, Phase::AgainstOther)
    }

    /// Picks the cards too as the opponent would like them, which leads to the difference that weighs the most.
    fn widest_fork(&self) -> Option<Fork> {
        let graph = &self.table.graph;
        let mut node = graph.start();
        let mut cards = Vec::new();
        while !self.is_fork(node) {
            node = match graph.nodes[node].turn {
                Turn::Final(_) => return None,
                Turn::Player(mover) if mover == self.strategies_seat => self.next_of_faced(node, Phase::BeforeFork),
                Turn::Player(_) => self.preferred_next(node, Phase::BeforeFork),
                Turn::Chance => {
                    let next = self.preferred_next(node, Phase::BeforeFork);
                    cards.push(graph.edges(node).iter().position(|edge| edge.to == next)?);
                    next
                }
            };
        }
        Some(Fork { node, cards })
    }

    /// The first seed's deals, through the fork, in which the favoured strategy does better.
    fn telling_deals(&self, fork: &Fork) -> Option<WitnessDeals> {
        let sign = BySeat { first: 1.0, second: -1.0 }[self.strategies_seat];
        let payoff = |deal: &Deal| sign * deal.payoff.unwrap_or(0.0);
        let deals_of = |seed| WitnessDeals {
            favoured: self.deal(fork, Phase::AgainstFavoured, seed),
            other: self.deal(fork, Phase::AgainstOther, seed),
        };
        (0..MAX_DEALS).map(deals_of).find(|deals| payoff(&deals.favoured) > payoff(&deals.other))
    }

    fn deal(&self, fork: &Fork, after_fork: Phase, seed: u64) -> Deal {
        let mut phase = Phase::BeforeFork;
        let decide = |mover, node| {
            if node == fork.node {
                phase = after_fork;
            }
            if mover == self.strategies_seat {
                self.table.decide_by_rules(self.faced(after_fork), node)
            } else {
                Some(Decision { action: self.action(node, phase), line: None })
            }
        };
        self.table.play_out(decide, &fork.cards, seed)
    }

    /// The rules of a phase only have to say what the opponent does at the nodes which that phase can reach.
    fn rules(&self, language: Language) -> OpponentRules {
        let graph = &self.table.graph;
        let before_fork = self.reachable(vec![graph.start()], Phase::BeforeFork);
        let forks: Vec<usize> = before_fork.iter().copied().filter(|&node| self.is_fork(node)).collect();
        let rules_after_fork = |phase| {
            let starts = forks.iter().map(|&fork| self.next_of_faced(fork, phase)).collect();
            self.write(&self.reachable(starts, phase), phase, language)
        };
        OpponentRules {
            before_fork: self.write(&before_fork, Phase::BeforeFork, language),
            against_favoured: rules_after_fork(Phase::AgainstFavoured),
            against_other: rules_after_fork(Phase::AgainstOther),
        }
    }

    /// The nodes that play can reach within one phase, from some nodes that it starts at.
    fn reachable(&self, mut pending: Vec<usize>, phase: Phase) -> Vec<usize> {
        let graph = &self.table.graph;
        let mut is_reached = vec![false; graph.nodes.len()];
        while let Some(node) = pending.pop() {
            if is_reached[node] {
                continue;
            }
            is_reached[node] = true;
            match graph.nodes[node].mover() {
                None => pending.extend(graph.edges(node).iter().map(|edge| edge.to)),
                Some(mover) if mover != self.strategies_seat => pending.push(self.preferred_next(node, phase)),
                Some(_) if phase == Phase::BeforeFork && self.is_fork(node) => {}
                Some(_) => pending.push(self.next_of_faced(node, phase)),
            }
        }
        (0..graph.nodes.len()).filter(|&node| is_reached[node]).collect()
    }

    fn write(&self, nodes: &[usize], phase: Phase, language: Language) -> String {
        let table = self.table;
        let mut actions = vec![None; table.situations.len()];
        for &node in nodes {
            if let Some(situation) = table.situation_of[node]
                && table.graph.nodes[node].mover() != Some(self.strategies_seat)
            {
                actions[situation] = Some(self.action(node, phase));
            }
        }
        table.write(&actions, language)
    }
}
