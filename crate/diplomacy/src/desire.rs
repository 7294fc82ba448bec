//! The weighted draw of a desire, and the hidden bar that calls for it in the old model.

use duelab_input::output;

use crate::fact::Fact;
use crate::vocabulary::{Desire, Direction};
use crate::world::World;

output! {
    pub struct Weight { pub name: String, pub weight: f64 }
}

output! {
    /// A desire that lies in the catalyst's direction, or the present one.
    pub struct Candidate {
        pub desire: Desire,
        /// Its strategy first, then each term that applies.
        pub terms: Vec<Weight>,
        /// Their sum, or 0 if that is less.
        pub weight: f64,
        /// In percent.
        pub chance: f64,
        /// The term that rules it out.
        #[serde(skip_serializing_if = "Option::is_none")]
        pub forbidden_by: Option<String>,
    }
}

output! {
    pub struct Draw {
        pub options: Vec<Candidate>,
        /// From 0 to 100. The options' chances lie end to end, and it falls in the one that is drawn.
        pub roll: f64,
    }
}

/// Where a roll from 0 to 100 falls among weights, unless they are all 0.
pub fn drawn(weights: &[f64], roll: f64) -> Option<usize> {
    let mut left = weights.iter().sum::<f64>() * roll / 100.0;
    let hit = weights.iter().position(|weight| {
        left -= weight;
        left < 0.0
    });
    hit.or_else(|| weights.iter().rposition(|weight| *weight > 0.0))
}

impl World<'_> {
    /// `stay` is the extra weight of the present desire.
    pub(crate) fn weigh(&self, from: usize, to: usize, direction: Direction, stay: f64) -> Draw {
        let current = self.view(from, to).desire;
        let strategy = &self.rules().strategies[self.nations[from].strategy];
        let terms = self.rules().terms.iter().zip(&self.stage.terms);
        let terms: Vec<_> = terms.filter(|(_, when)| when.holds(self, from, to)).map(|(term, _)| term).collect();
        let rows = terms.iter().filter_map(|term| Some((&term.name, term.weights.as_ref()?.list())));
        let rows: Vec<_> = [(&strategy.name, strategy.weights.list())].into_iter().chain(rows).collect();
        let bans: Vec<_> = terms.iter().filter_map(|term| Some((&term.name, term.forbids.as_ref()?))).collect();
        let candidate = |&desire: &Desire| {
            if let Some(&(ban, _)) = bans.iter().find(|(_, forbids)| forbids.contains(&desire)) {
                return Candidate { desire, forbidden_by: Some(ban.clone()), ..Candidate::default() };
            }
            let parts = rows.iter().map(|(name, weights)| (name.as_str(), weights[desire as usize]));
            let parts = parts.chain((desire == current).then_some(("stay", stay))).filter(|(_, weight)| *weight != 0.0);
            let terms: Vec<_> = parts.map(|(name, weight)| Weight { name: name.into(), weight }).collect();
            let weight = terms.iter().fold(0.0, |sum, term| sum + term.weight).max(0.0);
            Candidate { desire, terms, weight, chance: 0.0, forbidden_by: None }
        };
        let open = Desire::ALL.iter().filter(|&&desire| desire == current || direction.leads(current, desire));
        let mut options: Vec<_> = open.map(candidate).collect();
        let total: f64 = options.iter().map(|option| option.weight).sum();
        for option in &mut options {
            option.chance =
                100.0 * if total > 0.0 { option.weight / total } else { f64::from(option.desire == current) };
        }
        Draw { options, roll: 0.0 }
    }

    pub(crate) fn draw(&mut self, from: usize, to: usize, direction: Direction, stay: f64) -> (Desire, Draw) {
        let draw = Draw { roll: self.roll(), ..self.weigh(from, to, direction, stay) };
        let chances: Vec<_> = draw.options.iter().map(|option| option.chance).collect();
        (drawn(&chances, draw.roll).map_or(self.view(from, to).desire, |place| draw.options[place].desire), draw)
    }

    pub(crate) fn fill_bars(&mut self) {
        let it = self.constants();
        for (from, to) in self.pairs() {
            let view = self.view_mut(from, to);
            view.bar += it.bar_speed;
            if view.bar >= 100.0 {
                view.bar = 0.0;
                let is_bound = !view.pacts.is_empty() && self.fact(Fact::PactYears, from, to) >= it.bar_pact_years;
                let stay = it.bar_stay + if is_bound { it.bar_pact_stay } else { 0.0 };
                let (desire, _) = self.draw(from, to, Direction::Any, stay);
                if desire != self.view(from, to).desire {
                    self.react(from, to, desire, None);
                }
            }
        }
    }
}
