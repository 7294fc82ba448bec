//! Exact odds for any battle whose states are few: it lists them all with the links between them, and then lets chance
//! flow along the links, turn by turn.

use std::ops::Range;
use std::rc::Rc;

use duelab_search::Meter;
use rustc_hash::FxHashMap;

use super::NEGLIGIBLE;
use super::clash::{Clash, Played};
use super::fate::{Fate, Forks};
use super::state::State;
use super::tally::Tally;
use crate::FightOutcome;

// In about nanoseconds.
const WORK_PER_PATH: f64 = 100.0;
const WORK_PER_UNIT_OF_PATH: f64 = 12.0;
/// A new state is copied and kept, which takes as long as this many paths.
const PATHS_PER_STATE: f64 = 2.0;
const WORK_PER_LINK: f64 = 2.0;

#[derive(Clone, Copy)]
struct Link {
    to: usize,
    chance: f64,
}

struct Node {
    state: Rc<State>,
    outcome: Option<FightOutcome>,
    links: Range<usize>,
}

struct Chain<'c, 'a> {
    clash: &'c mut Clash<'a>,
    nodes: Vec<Node>,
    ids: FxHashMap<Rc<State>, usize>,
    links: Vec<Link>,
    /// The states whose links are still to be found: those of the present turn, and those that open the next.
    unexplored: Vec<usize>,
    next_openings: Vec<usize>,
    work_left: f64,
    meter: &'c Meter,
}

/// Gives none if that would take more than `most_work`.
pub(super) async fn exact_tally(clash: &mut Clash<'_>, most_work: f64, meter: &Meter) -> Played<Option<Tally>> {
    let mut chain = Chain {
        clash,
        nodes: Vec::new(),
        ids: FxHashMap::default(),
        links: Vec::new(),
        unexplored: Vec::new(),
        next_openings: Vec::new(),
        work_left: most_work,
        meter,
    };
    let starts = chain.link(None).await?;
    for _ in 0..chain.clash.field.rules.turns {
        chain.unexplored = std::mem::take(&mut chain.next_openings);
        while let Some(id) = chain.unexplored.pop().filter(|_| chain.work_left > 0.0) {
            chain.nodes[id].links = chain.link(Some(chain.nodes[id].state.clone())).await?;
        }
    }
    if chain.work_left <= 0.0 {
        return Ok(None);
    }
    chain.work_left = most_work;
    Ok(chain.flow(starts).await)
}

impl Chain<'_, '_> {
    async fn pay(&mut self, work: f64) {
        self.work_left -= work;
        self.meter.work(work).await;
    }

    /// Takes every path from a state to the next pause, or from nothing to the start.
    async fn link(&mut self, from: Option<Rc<State>>) -> Played<Range<usize>> {
        let first = self.links.len();
        let work_per_path = WORK_PER_PATH + WORK_PER_UNIT_OF_PATH * self.clash.profiles.len() as f64;
        let mut forks = Forks::new();
        loop {
            let fate: &mut dyn Fate = &mut forks;
            match &from {
                Some(state) => {
                    self.clash.restore(state);
                    self.clash.play(fate)?;
                }
                None => self.clash.start(fate),
            }
            let known = self.nodes.len();
            let to = self.present_node();
            self.links.push(Link { to, chance: forks.chance });
            let paths = if to == known { 1.0 + PATHS_PER_STATE } else { 1.0 };
            let work = paths * work_per_path + self.clash.take_work() + std::mem::take(&mut forks.work);
            self.pay(work).await;
            if !forks.turn_to_next_path() || self.work_left <= 0.0 {
                return Ok(first..self.links.len());
            }
        }
    }

    fn present_node(&mut self) -> usize {
        if let Some(&known) = self.ids.get(&self.clash.state) {
            return known;
        }
        let state = Rc::new(self.clash.state.clone());
        let id = self.nodes.len();
        let outcome = self.clash.outcome();
        if outcome.is_none() {
            if state.goes_played == 0 { self.next_openings.push(id) } else { self.unexplored.push(id) }
        }
        self.ids.insert(state.clone(), id);
        self.nodes.push(Node { state, outcome, links: 0..0 });
        id
    }

    async fn flow(&mut self, starts: Range<usize>) -> Option<Tally> {
        let field = self.clash.field;
        // Within a turn, chance flows only to states in which more goes have been played.
        let mut by_goes = vec![Vec::new(); field.units.len()];
        for (id, node) in self.nodes.iter().enumerate().filter(|(_, node)| node.outcome.is_none()) {
            by_goes[node.state.goes_played].push(id);
        }
        let (openings, later) = by_goes.split_first()?;
        let mut tally = Tally::new(field);
        let mut chances = vec![0.0; self.nodes.len()];
        for link in &self.links[starts] {
            chances[link.to] += link.chance;
        }
        for turn in 1..=field.rules.turns {
            let at_opening: Vec<f64> = openings.iter().map(|&id| std::mem::take(&mut chances[id])).collect();
            let mut links = 0;
            for (&id, chance) in openings.iter().zip(at_opening) {
                links += self.spread(id, chance, turn, &mut chances, &mut tally);
            }
            for &id in later.iter().flatten() {
                links += self.spread(id, std::mem::take(&mut chances[id]), turn, &mut chances, &mut tally);
            }
            self.pay(WORK_PER_LINK * (links + self.nodes.len()) as f64).await;
            if self.work_left <= 0.0 {
                return None;
            }
            if tally.ended() > 1.0 - NEGLIGIBLE {
                openings.iter().for_each(|&id| chances[id] = 0.0);
                break;
            }
        }
        for (node, &chance) in self.nodes.iter().zip(&chances).filter(|(_, chance)| **chance > 0.0) {
            if node.outcome.is_none() {
                tally.end(FightOutcome::Timeout, field.rules.turns, chance);
            }
            tally.leave(field, &node.state.hp, chance);
        }
        Some(tally)
    }

    /// Gives how many links it has followed.
    fn spread(&self, from: usize, chance: f64, turn: usize, chances: &mut [f64], tally: &mut Tally) -> usize {
        if chance == 0.0 {
            return 0;
        }
        let links = &self.links[self.nodes[from].links.clone()];
        for link in links {
            chances[link.to] += chance * link.chance;
            if let Some(outcome) = self.nodes[link.to].outcome {
                tally.end(outcome, turn, chance * link.chance);
            }
        }
        links.len()
    }
}
