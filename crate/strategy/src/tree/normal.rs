//! The reduced normal form of a tree.

use duelab_input::{Problem, output};

use super::checked::{ROOT, Tree};
use super::induction::Payoffs;
use super::plan::{Plan, plans};
use super::threats::unperfectable_node;
use crate::matrix::{Cell, MatrixGame};
use crate::names::check_two_players;
use crate::table::{TableGame, count_profiles};

output! {
    /// For a game of two.
    pub struct NormalForm {
        pub matrix: MatrixGame,
        /// For each player and strategy, the nodes that its actions lead to.
        pub moves: Vec<Vec<Vec<usize>>>,
        /// With perfect information, the cells that are equilibria with no subgame-perfect completion.
        #[cfg_attr(feature = "types", ts(as = "Vec<[usize; 2]>"))]
        pub empty_threats: Vec<Cell>,
    }
}

/// The plan of each player in a profile.
pub(super) fn chosen<'a>(plans: &'a [Vec<Plan>], profile: &[usize]) -> Vec<&'a Plan> {
    plans.iter().zip(profile).map(|(own, &strategy)| &own[strategy]).collect()
}

impl Tree {
    pub fn table(&self) -> Result<TableGame, Problem> {
        self.table_of(&self.all_plans()?)
    }

    pub fn normal_form(&self) -> Result<NormalForm, Problem> {
        check_two_players(self.player_count())?;
        let plans = self.all_plans()?;
        let table = self.table_of(&plans)?;
        let mut threats = if self.is_perfect() { table.pure_equilibria() } else { Vec::new() };
        threats.retain(|profile| unperfectable_node(self, &chosen(&plans, profile)).is_some());
        Ok(NormalForm {
            matrix: table.into_matrix(),
            moves: plans.iter().map(|plans| plans.iter().map(|plan| plan.destinations(self)).collect()).collect(),
            empty_threats: threats.iter().map(|profile| Cell { row: profile[0], col: profile[1] }).collect(),
        })
    }

    /// By player.
    pub(super) fn all_plans(&self) -> Result<Vec<Vec<Plan>>, Problem> {
        (0..self.player_count()).map(|player| plans(self, player)).collect()
    }

    fn table_of(&self, plans: &[Vec<Plan>]) -> Result<TableGame, Problem> {
        let mut table = TableGame {
            title: self.game.title.clone(),
            players: self.game.players.clone(),
            strategies: plans.iter().map(|plans| plans.iter().map(|plan| plan.name(self)).collect()).collect(),
            payoffs: Vec::new(),
        };
        count_profiles(&table.sizes())?;
        table.payoffs = table.profiles().map(|profile| self.expected_payoffs(ROOT, &chosen(plans, &profile))).collect();
        Ok(table)
    }

    fn expected_payoffs(&self, index: usize, plans: &[&Plan]) -> Payoffs {
        let node = &self.game.nodes[index];
        let children = &self.children[index];
        if let Some(player) = node.mover() {
            // A plan has an action for every node that play can reach.
            let action = plans[player].action_at(self, index).unwrap_or_default();
            return self.expected_payoffs(children[action], plans);
        }
        node.payoffs.clone().unwrap_or_else(|| {
            let by_action: Vec<Payoffs> = children.iter().map(|&child| self.expected_payoffs(child, plans)).collect();
            self.mean_by_chance(index, &by_action)
        })
    }
}
