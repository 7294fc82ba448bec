//! Chooses the methods that suit a game, and keeps the best that they find.

use std::cell::RefCell;

use duelab_input::Problems;
use duelab_search::{Meter, Random};
use num_rational::BigRational;
use num_traits::Zero;

use super::fractions::guess_fractions;
use super::moves::Moves;
use super::quantal::{Dual, Quantal};
use super::regret_matching::RegretMatching;
use super::report::{Found, Method, Number, RegretPoint};
use super::sequence_form::SequenceForm;
use super::{lemke, logit};
use crate::game::Game;
use crate::tree::Tree;

/// The usual aims, as shares of the range of the payoffs.
const TABLE_AIM: f64 = 1e-6;
const TREE_AIM: f64 = 1e-4;

/// A game with at most this many moves starts with the logit path.
const FEW_MOVES: usize = 130;
/// A game with at most this many moves turns to the logit path if regret matching falls short.
const MOST_MOVES_FOR_LOGIT: usize = 600;
/// A game with at most this many nodes, and few moves, is worth a try in fractions.
const FEW_NODES: usize = 3000;
/// From the closest on: how far a chance may be from the fraction that it is taken for.
const TOLERANCES: [f64; 3] = [1e-5, 1e-4, 2e-3];

/// A path is followed at least this far if fractions are to be guessed from it.
const TELLING_SHARPNESS: f64 = 1e7;
const MOST_SHARPNESS: f64 = 1e11;
const MOST_STEPS: usize = 1500;
const MOST_PATHS: u64 = 20;
/// A smaller chance is an error that has not quite vanished.
const LEAST_CHANCE: f64 = 1e-14;

/// Where the logit path is still to come, regret matching has this many rounds.
const TRIAL_ROUNDS: usize = 3000;
const MOST_ROUNDS: usize = 1_000_000;
/// The regret is measured each time that the rounds have grown by this share.
const MEASURE_EVERY: f64 = 0.08;
/// In nanoseconds: about what a round takes for each leaf and player, and what one method may take in all.
const LEAF_WORK: f64 = 8.0;
const MOST_WORK: f64 = 2e10;

/// A game that is ready to be solved.
pub struct Finder {
    tree: Tree,
    moves: Moves,
    form: SequenceForm<f64>,
    aim: f64,
    is_constant_sum: bool,
}

/// The best that is known.
struct Best<'a> {
    chances: Vec<f64>,
    limit_beliefs: Vec<f64>,
    found: &'a RefCell<Found>,
}

impl Finder {
    /// `aim` is the regret that is good enough.
    pub fn new(game: Game, aim: Option<f64>) -> Result<Self, Problems> {
        let is_tree = matches!(game, Game::Tree(_));
        let tree = game.into_tree()?;
        let moves = Moves::new(&tree)?;
        let leaves = || {
            tree.game.nodes.iter().filter_map(|node| node.payoffs.as_ref()).map(|payoffs| payoffs.iter().map(f64::of))
        };
        let range = leaves().flatten().fold(f64::MIN, f64::max) - leaves().flatten().fold(f64::MAX, f64::min);
        let first_sum: Option<f64> = leaves().map(Iterator::sum).next();
        let is_constant_sum = is_tree && moves.players == 2 && leaves().all(|payoffs| Some(payoffs.sum()) == first_sum);
        let aim = aim.unwrap_or(range * if is_tree { TREE_AIM } else { TABLE_AIM });
        Ok(Self { form: SequenceForm::new(&tree, &moves, f64::of), tree, moves, aim, is_constant_sum })
    }

    /// Keeps `found` up to date, so that whoever runs the work in slices can show it. It may end short of the aim.
    pub async fn find(&self, found: &RefCell<Found>, meter: &Meter) {
        *found.borrow_mut() = Found { aim: self.aim, regret: f64::MAX, ..Found::default() };
        let mut best = Best { chances: Vec::new(), limit_beliefs: Vec::new(), found };
        if let Some(chances) = self.by_induction() {
            self.show_if_exact(&SequenceForm::new(&self.tree, &self.moves, BigRational::of), &chances, &[], found);
            return;
        }
        self.offer(&mut best, self.moves.chances_by(&vec![0.0; self.moves.count]), Vec::new());
        let may_follow_logit = self.moves.count <= MOST_MOVES_FOR_LOGIT;
        if self.moves.count > FEW_MOVES || self.is_constant_sum {
            self.match_regrets(if may_follow_logit { TRIAL_ROUNDS } else { MOST_ROUNDS }, &mut best, meter).await;
        }
        if may_follow_logit && (!self.is_met(&best) || found.borrow().history.is_empty()) {
            self.follow_logit(&mut best, meter).await;
            if !self.is_met(&best) {
                self.match_regrets(MOST_ROUNDS, &mut best, meter).await;
            }
        }
        if self.is_small() {
            self.make_exact(&best, meter).await;
        }
    }

    fn is_small(&self) -> bool {
        self.moves.count <= FEW_MOVES && self.tree.game.nodes.len() <= FEW_NODES
    }

    fn is_met(&self, best: &Best) -> bool {
        best.found.borrow().regret <= self.aim
    }

    fn by_induction(&self) -> Option<Vec<BigRational>> {
        let mut chances = vec![BigRational::zero(); self.moves.count];
        for step in self.tree.backward_induction().ok()?.steps {
            if let Some(first) = self.moves.first_move_at(step.node) {
                chances[first + step.best[0]] = num_traits::one();
            }
        }
        Some(chances)
    }

    /// Keeps some chances if they are the best yet, or the latest to meet the aim. Gives their regret.
    fn offer(&self, best: &mut Best, chances: Vec<f64>, limit_beliefs: Vec<f64>) -> f64 {
        let assessment = self.form.assess(&self.moves, &chances);
        let mut found = best.found.borrow_mut();
        if assessment.regret <= found.regret.max(self.aim) {
            found.show(&self.tree, &self.moves, &chances, &assessment, &limit_beliefs);
            best.chances = chances;
            best.limit_beliefs = limit_beliefs;
        }
        assessment.regret
    }

    async fn match_regrets(&self, most_rounds: usize, best: &mut Best<'_>, meter: &Meter) {
        best.start(Method::Regret);
        let round_work = LEAF_WORK * self.form.payoffs.len() as f64;
        let most_rounds = most_rounds.min((MOST_WORK / round_work) as usize);
        let mut learning = RegretMatching::new(&self.moves);
        while learning.rounds < most_rounds {
            for _ in 0..=(learning.rounds as f64 * MEASURE_EVERY) as usize {
                learning.play_round(&self.moves, &self.form);
                meter.work(round_work).await;
            }
            let regret = self.offer(best, learning.mean_chances(&self.moves), Vec::new());
            best.record(learning.rounds, regret);
            if regret <= self.aim {
                return;
            }
        }
    }

    /// The first path starts from equal chances, and each of the others from random ones.
    async fn follow_logit(&self, best: &mut Best<'_>, meter: &Meter) {
        let game = Quantal::new(&self.tree, &self.moves);
        let least_sharpness = if self.is_small() { TELLING_SHARPNESS } else { 0.0 };
        let values = |duals: Vec<Dual>| duals.into_iter().map(|dual| dual.value);
        let mut work = 0.0;
        for seed in 0..MOST_PATHS {
            best.start(Method::Logit);
            let mut random = Random::new(seed);
            let biases = (0..self.moves.count).map(|_| if seed == 0 { 0.0 } else { random.normal() }).collect();
            let mut path = logit::Path::new(&game, biases);
            for step in 1..=MOST_STEPS {
                work += path.step_work();
                if !path.advance(meter).await || path.sharpness() > MOST_SHARPNESS || work > MOST_WORK {
                    break;
                }
                let behaviour = path.behaviour();
                let weights: Vec<f64> =
                    values(behaviour.chances).map(|chance| if chance < LEAST_CHANCE { 0.0 } else { chance }).collect();
                let regret = self.offer(best, self.moves.chances_by(&weights), values(behaviour.beliefs).collect());
                best.record(step, regret);
                if regret <= self.aim && path.sharpness() >= least_sharpness {
                    break;
                }
            }
            if self.is_met(best) || work > MOST_WORK {
                return;
            }
        }
    }

    /// Fractions near the logit path's limit come first, since Lemke's equilibrium may rest on an empty threat.
    async fn make_exact(&self, best: &Best<'_>, meter: &Meter) {
        let form = SequenceForm::new(&self.tree, &self.moves, BigRational::of);
        let mut guesses =
            TOLERANCES.iter().filter_map(|&tolerance| guess_fractions(&self.moves, &best.chances, tolerance));
        let is_guessed = guesses.any(|chances| self.show_if_exact(&form, &chances, &best.limit_beliefs, best.found));
        if !is_guessed
            && lemke::suits(&self.moves)
            && let Some(chances) = lemke::solve(&self.moves, &form, &best.chances, meter).await
        {
            self.show_if_exact(&form, &chances, &[], best.found);
        }
    }

    fn show_if_exact(
        &self,
        form: &SequenceForm<BigRational>,
        chances: &[BigRational],
        limit_beliefs: &[f64],
        found: &RefCell<Found>,
    ) -> bool {
        let assessment = form.assess(&self.moves, chances);
        let is_equilibrium = assessment.regret.is_zero();
        if is_equilibrium {
            found.borrow_mut().show(&self.tree, &self.moves, chances, &assessment, limit_beliefs);
        }
        is_equilibrium
    }
}

impl Best<'_> {
    fn start(&self, method: Method) {
        let mut found = self.found.borrow_mut();
        found.method = method;
        found.history.clear();
    }

    fn record(&self, step: usize, regret: f64) {
        self.found.borrow_mut().history.push(RegretPoint { step, regret });
    }
}
