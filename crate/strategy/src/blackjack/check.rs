//! One strategy against the game: its gaps and overlaps, its odds against another, and what its mistakes cost.

use duelab_input::{Problem, Problems, output};

use super::game::Blackjack;
use super::{Action, Language, Settings, Situation, rules};
use crate::analysis::Aim;
use crate::automaton::Lookup;
use crate::{Graph, RuleCode, Seat, Turn};

/// A difference within this of zero is zero.
pub(super) const TOLERANCE: f64 = 1e-12;

output! {
    /// The lists by situation are in the order of the table's situations.
    pub struct Check {
        pub gaps: Vec<Situation>,
        pub overlaps: Vec<Situation>,
        /// The lines of the rules that never fire.
        pub dead: Vec<usize>,
        pub actions: Vec<Option<Action>>,
        /// The line of the rule that fires, and of the first later one that would do the opposite; 0 for none.
        pub lines: Vec<[usize; 2]>,
    }
}

output! {
    /// For the first player.
    pub struct Match {
        pub win: f64,
        pub draw: f64,
        pub loss: f64,
        pub value: f64,
    }
}

output! {
    /// A strategy's payoff against its best reply.
    pub struct Exploitability {
        pub as_first: f64,
        pub as_second: f64,
    }
}

output! {
    pub struct Optimum {
        /// To the first player.
        pub value: f64,
        pub strategy: String,
        pub situations: Vec<Situation>,
        /// For each situation, how much better it is to hit than to stand, with perfect play afterwards.
        pub margins: Vec<f64>,
    }
}

/// The game with its settings, explored and solved once.
pub struct Table {
    pub(super) game: Blackjack,
    pub(super) graph: Graph<Blackjack>,
    pub(super) situations: Vec<Situation>,
    /// For each state in which a player moves.
    pub(super) situation_of: Vec<Option<usize>>,
    margins: Vec<f64>,
    value: f64,
}

impl Table {
    pub fn new(settings: &Settings) -> Result<Self, Problems> {
        let game = Blackjack::new(settings)?;
        let graph = Graph::explore(&game);
        let values = graph.solve();
        let mut margins = Lookup::default();
        let decisions = || (0..graph.nodes.len()).filter(|&node| matches!(graph.nodes[node].turn, Turn::Player(_)));
        for node in decisions() {
            let state = graph.nodes[node].state;
            let edges = graph.edges(node);
            let worth = |action: Action| values[edges[action as usize].to][state.mover];
            margins.insert(state.situation(), worth(Action::Hit) - worth(Action::Stand));
        }
        let scores = || 0..=i32::from(game.limit);
        let grid = |opponent_stood| {
            scores().flat_map(move |me| scores().map(move |opponent| Situation { me, opponent, opponent_stood }))
        };
        let situations: Vec<Situation> =
            grid(false).chain(grid(true)).filter(|situation| margins.contains_key(situation)).collect();
        let key = |situation: &Situation| (situation.opponent_stood, situation.me, situation.opponent);
        let mut situation_of = vec![None; graph.nodes.len()];
        decisions().for_each(|node| {
            situation_of[node] = situations.binary_search_by_key(&key(&graph.nodes[node].state.situation()), key).ok()
        });
        let margins = situations
            .iter()
            .map(|situation| margins[situation])
            .map(|margin| if margin.abs() < TOLERANCE { 0.0 } else { margin })
            .collect();
        Ok(Self { value: values[graph.start()][Seat::First], game, graph, situations, situation_of, margins })
    }

    /// The reachable states in which a player moves.
    pub fn decision_states(&self) -> usize {
        self.situation_of.iter().flatten().count()
    }

    pub(super) fn strategy<'a>(&'a self, actions: &'a [Option<Action>]) -> impl Fn(usize) -> Option<usize> {
        |node| Some(actions[self.situation_of[node]?]? as usize)
    }

    pub fn check(&self, text: &str) -> Result<Check, Problems> {
        let count = self.situations.len();
        let mut check = Check { actions: vec![None; count], lines: vec![[0; 2]; count], ..Check::default() };
        let mut has_fallback = false;
        for rule in rules::read(text, &self.situations)? {
            let mut fires = false;
            for index in (0..count).filter(|&index| rule.matches.as_ref().is_none_or(|matches| matches[index])) {
                match (check.actions[index], &mut check.lines[index]) {
                    (None, lines) => (check.actions[index], lines[0], fires) = (Some(rule.action), rule.line, true),
                    (Some(first), [_, rival @ 0]) if first != rule.action && rule.matches.is_some() => {
                        *rival = rule.line
                    }
                    _ => {}
                }
            }
            // What `otherwise` decides never overlaps, even with a rule below it.
            if rule.matches.is_none() && !std::mem::replace(&mut has_fallback, true) {
                check.lines.iter_mut().filter(|lines| lines[0] == rule.line).for_each(|lines| lines[1] = usize::MAX);
            }
            check.dead.extend((!fires).then_some(rule.line));
        }
        check.lines.iter_mut().filter(|lines| lines[1] == usize::MAX).for_each(|lines| lines[1] = 0);
        let mut is_gap = vec![false; count];
        self.graph
            .gaps(&self.strategy(&check.actions))
            .filter_map(|node| self.situation_of[node])
            .for_each(|index| is_gap[index] = true);
        let picked = |test: &dyn Fn(usize) -> bool| {
            (0..count).filter(|&index| test(index)).map(|index| self.situations[index]).collect()
        };
        (check.gaps, check.overlaps) = (picked(&|index| is_gap[index]), picked(&|index| check.lines[index][1] > 0));
        Ok(check)
    }

    /// The check of a strategy that can be played: one without a gap.
    pub fn playable(&self, text: &str) -> Result<Check, Problems> {
        let check = self.check(text)?;
        let Some(&Situation { me, opponent, opponent_stood }) = check.gaps.first() else { return Ok(check) };
        let problem = if opponent_stood { Problem::new(RuleCode::GapStood) } else { Problem::new(RuleCode::Gap) };
        Err(problem
            .with("count", check.gaps.len())
            .with("me", f64::from(me))
            .with("opponent", f64::from(opponent))
            .into())
    }

    pub fn play(&self, first: &Check, second: &Check) -> Match {
        let reach = self.graph.reach([&self.strategy(&first.actions), &self.strategy(&second.actions)]);
        let mut odds = [0.0; 3];
        for (node, chance) in self.graph.nodes.iter().zip(reach) {
            if let Turn::Final([payoff, _]) = node.turn {
                odds[(payoff + 1.0) as usize] += chance;
            }
        }
        let [loss, draw, win] = odds.map(|chance: f64| chance.min(1.0));
        Match { win, draw, loss, value: win - loss }
    }

    /// The payoff of each strategy against each other, over both seats.
    pub fn round_robin(&self, checks: &[Check]) -> Vec<Vec<f64>> {
        let as_first: Vec<Vec<f64>> =
            checks.iter().map(|first| checks.iter().map(|second| self.play(first, second).value).collect()).collect();
        (0..checks.len())
            .map(|own| (0..checks.len()).map(|other| (as_first[own][other] - as_first[other][own]) / 2.0).collect())
            .collect()
    }

    pub fn exploit(&self, check: &Check) -> Exploitability {
        let [as_first, as_second] = Seat::BOTH
            .map(|seat| self.graph.against(seat, &self.strategy(&check.actions), Aim::Least)[self.graph.start()]);
        Exploitability { as_first, as_second }
    }

    fn best_actions(&self) -> Vec<Option<Action>> {
        self.margins.iter().map(|&margin| Some(if margin > 0.0 { Action::Hit } else { Action::Stand })).collect()
    }

    pub fn optimum(&self, language: Language) -> Optimum {
        let strategy = self.write(&self.best_actions(), language);
        Optimum { value: self.value, strategy, situations: self.situations.clone(), margins: self.margins.clone() }
    }

    /// What each situation's action loses in a game against the optimal strategy, over both seats.
    /// They add up to all that the strategy loses.
    pub fn costs(&self, check: &Check) -> Vec<f64> {
        let best = self.best_actions();
        let mut costs = vec![0.0; self.situations.len()];
        let own = self.strategy(&check.actions);
        let perfect = self.strategy(&best);
        for seat in Seat::BOTH {
            let reach = self.graph.reach(if seat == Seat::First { [&own, &perfect] } else { [&perfect, &own] });
            for ((node, index), chance) in self.graph.nodes.iter().zip(&self.situation_of).zip(reach) {
                if let Some(index) =
                    index.filter(|&index| node.state.mover == seat && check.actions[index] != best[index])
                {
                    costs[index] += chance * self.margins[index].abs() / 2.0;
                }
            }
        }
        costs
    }
}
