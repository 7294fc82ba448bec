//! A player's reduced strategies, which say nothing of the nodes that its own choices rule out.

use duelab_input::Problem;

use super::checked::{ROOT, Tree};
use crate::code::GameCode;
use crate::matrix::MAX_STRATEGIES;

/// A reduced strategy.
#[derive(Clone)]
pub(super) struct Plan {
    /// The action for each information set, by the first node of the set.
    actions: Vec<Option<usize>>,
}

impl Plan {
    pub fn action_at(&self, tree: &Tree, node: usize) -> Option<usize> {
        self.actions[tree.sets[node]]
    }

    /// The names of its actions, such as `In · Left`.
    pub fn name(&self, tree: &Tree) -> String {
        let mut names = Vec::new();
        for (node, action) in tree.game.nodes.iter().zip(&self.actions) {
            names.extend(action.map(|action| node.action_names()[action].as_str()));
        }
        if names.is_empty() { "–".into() } else { names.join(" · ") }
    }

    /// The nodes that its actions lead to.
    pub fn destinations(&self, tree: &Tree) -> Vec<usize> {
        let destination = |node| self.action_at(tree, node).map(|action| tree.children[node][action]);
        (0..tree.game.nodes.len()).filter_map(destination).collect()
    }
}

/// All the plans of a player, unless they are too many for a table.
pub(super) fn plans(tree: &Tree, player: usize) -> Result<Vec<Plan>, Problem> {
    let mut search = PlanSearch { tree, player, found: Vec::new() };
    search.complete(Plan { actions: vec![None; tree.game.nodes.len()] }, vec![ROOT], 0)?;
    Ok(search.found)
}

struct PlanSearch<'a> {
    tree: &'a Tree,
    player: usize,
    found: Vec<Plan>,
}

impl PlanSearch<'_> {
    /// Finds every way to complete a plan that has made so many `choices`, given the nodes that are still to be seen.
    fn complete(&mut self, mut plan: Plan, mut pending: Vec<usize>, choices: usize) -> Result<(), Problem> {
        // Each choice on the way has another action, and so stands for one more plan at least.
        if choices >= MAX_STRATEGIES || self.found.len() >= MAX_STRATEGIES {
            let problem = Problem::new(GameCode::TooManyStrategies).with("found", self.tree.player_name(self.player));
            return Err(problem.with("max", MAX_STRATEGIES));
        }
        let Some(node) = self.advance_to_choice(&mut plan, &mut pending) else {
            self.found.push(plan);
            return Ok(());
        };
        for (action, &child) in self.tree.children[node].iter().enumerate() {
            plan.actions[self.tree.sets[node]] = Some(action);
            let mut pending = pending.clone();
            pending.push(child);
            self.complete(plan.clone(), pending, choices + 1)?;
        }
        Ok(())
    }

    /// Goes through the pending nodes, up to the next one at which the player has a choice that is still open.
    fn advance_to_choice(&self, plan: &mut Plan, pending: &mut Vec<usize>) -> Option<usize> {
        let tree = self.tree;
        while let Some(node) = pending.pop() {
            let children = &tree.children[node];
            if tree.game.nodes[node].mover() != Some(self.player) {
                pending.extend(children.iter().rev());
                continue;
            }
            if children.len() == 1 {
                plan.actions[tree.sets[node]] = Some(0);
            }
            match plan.action_at(tree, node) {
                Some(action) => pending.push(children[action]),
                None => return Some(node),
            }
        }
        None
    }
}
