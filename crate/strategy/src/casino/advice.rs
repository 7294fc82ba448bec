//! One hand: what each action is worth with it, and which to deal to somebody who is learning.

use duelab_input::{Problem, Problems, output, record};
use duelab_search::Random;

use super::best::Solution;
use super::cards::{BEST_TOTAL, Cards, face_of, rank_of};
use super::chart::{Cell, FACES};
use super::policy::{Action, Stage};
use super::visits::{Visit, visits};
use crate::code::RuleCode;

/// This share of a drill's hands come from anywhere in the chart, so that it finds mistakes that it does not know of.
const SHARE_AT_LARGE: f64 = 0.25;
/// At large, a hand is dealt more often the closer its two best actions are, up to a gap of this size.
const CLOSEST_CALL: f64 = 0.05;

record! {
    /// An ace is 11.
    #[cfg_attr(feature = "types", ts(rename = "CasinoHand"))]
    pub struct HandRequest {
        cards "cards": Vec<f64>,
        dealer "dealer": f64;
    }
}

record! {
    /// What a reader has lost in one cell, by the answers of a drill.
    pub struct DrillLoss {
        cell "cell": Cell,
        loss "loss": f64;
    }
}

output! {
    pub struct ActionValue {
        pub action: Action,
        /// In first bets, once the dealer has peeked, with the best play afterwards.
        pub value: f64,
    }
}

output! {
    pub struct DrillHand {
        pub hand: HandRequest,
        pub cell: Cell,
        /// The best first.
        pub values: Vec<ActionValue>,
        /// What the best chart does, which is right too.
        pub by_chart: Action,
    }
}

impl Solution {
    fn action_values(&self, position: usize, upcard: usize) -> Vec<ActionValue> {
        let hand = &self.table.hands[position];
        let goes_on = self.table.shoe(hand.cards).chance_of_no_blackjack(upcard);
        let is_blackjack = hand.size == 2 && hand.total == BEST_TOTAL;
        let valued = |&action: &Action| ActionValue {
            action,
            value: if is_blackjack {
                self.rules.payout
            } else {
                self.best.values.of(position, action, upcard) / goes_on
            },
        };
        let allowed = Action::ALL.iter().filter(|&&action| self.rules.allows(action, hand, Stage::Unsplit));
        let mut values: Vec<ActionValue> = allowed.map(valued).collect();
        values.sort_by(|one, other| other.value.total_cmp(&one.value));
        values
    }

    /// The actions that are allowed, the best first.
    pub fn advise(&self, request: &HandRequest) -> Result<Vec<ActionValue>, Problem> {
        let refusal = || Problem::new(RuleCode::BadHand);
        let rank =
            |&face: &f64| FACES.map(f64::from).any(|own| own == face).then(|| rank_of(face as u8)).ok_or_else(refusal);
        let upcard = rank(&request.dealer)?;
        let ranks = request.cards.iter().map(rank).collect::<Result<Vec<_>, _>>()?;
        let position = self.table.hand_of(ranks.iter().copied()).filter(|_| ranks.len() > 1).ok_or_else(refusal)?;
        let seen = self.table.hands[position].cards.with(upcard, 1);
        let full = self.table.shoe(Cards::default());
        if seen.ranks().any(|rank| f64::from(seen.count(rank)) > full.counts[rank]) {
            return Err(refusal());
        }
        Ok(self.action_values(position, upcard))
    }

    /// Deals mostly where the reader loses most: by the mistakes of a strategy, and by earlier answers.
    pub fn drill(&self, text: &str, losses: &[DrillLoss], seed: u64) -> Result<DrillHand, Problems> {
        let mut visits = visits(&self.table, &self.rules, &self.basic.policy);
        visits.retain(|visit| visit.stage == Stage::Unsplit && self.table.hands[visit.hand].size <= 3);
        let cell_of = |visit: &Visit| Cell::of(&self.table.hands[visit.hand], visit.upcard);
        let mut rates = vec![0.0; Cell::all().count()];
        visits.iter().for_each(|visit| rates[cell_of(visit).index()] += visit.rate);

        // What is lost each time that a cell comes.
        let mut stakes = vec![0.0; rates.len()];
        for mistake in self.check(text)?.mistakes {
            let index = Cell::new(mistake.row, mistake.value, mistake.dealer).index();
            stakes[index] += mistake.cost / rates[index];
        }
        for (cell, stake) in Cell::all().zip(&mut stakes) {
            *stake += losses.iter().filter(|lost| lost.cell == cell).map(|lost| lost.loss.max(0.0)).sum::<f64>();
        }
        let mut random = Random::new(seed);
        let is_at_large = random.chance(SHARE_AT_LARGE) || stakes.iter().all(|&stake| stake == 0.0);
        let closeness = |visit: &Visit| {
            let values = self.action_values(visit.hand, visit.upcard);
            (values[0].value - values[1].value).max(CLOSEST_CALL).powi(-2)
        };
        let weight =
            |visit: &Visit| visit.rate * if is_at_large { closeness(visit) } else { stakes[cell_of(visit).index()] };
        let weights: Vec<f64> = visits.iter().map(weight).collect();
        let mut left = random.unit() * weights.iter().sum::<f64>();
        let drawn = weights.iter().position(|weight| {
            left -= weight;
            left < 0.0
        });

        let visit = visits[drawn.unwrap_or(0)];
        let cards = self.table.hands[visit.hand].cards.ranks().map(|rank| face_of(rank).into()).collect();
        Ok(DrillHand {
            hand: HandRequest { cards, dealer: face_of(visit.upcard).into() },
            cell: cell_of(&visit),
            values: self.action_values(visit.hand, visit.upcard),
            by_chart: self.basic.policy.actions(visit.hand, visit.stage)[visit.upcard].unwrap_or_default(),
        })
    }
}
