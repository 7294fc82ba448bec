//! What a strategy does in each situation, and where it says nothing or contradicts itself.

use std::collections::BTreeSet;

use duelab_input::{Problem, Problems, output};

use super::game::{Action, Situation};
use super::table::Table;
use super::vocabulary::Words;
use crate::code::RuleCode;
use crate::list_output::list_output;
use crate::rule_language::{Rule, read_rules};

/// Lines count from 1.
const NO_LINE: usize = 0;

list_output! {
    /// The line of the rule that fires, and of the first later one that would do the opposite; 0 for none.
    pub struct RuleLines {
        pub firing: usize,
        pub opposing: usize,
    }
}

output! {
    /// The lists by situation are in the order of the table's situations.
    pub struct Check {
        pub gaps: Vec<Situation>,
        pub overlaps: Vec<Situation>,
        /// The lines of the rules that never fire.
        pub dead: Vec<usize>,
        pub actions: Vec<Option<Action>>,
        #[cfg_attr(feature = "types", ts(as = "Vec<[usize; 2]>"))]
        pub lines: Vec<RuleLines>,
    }
}

impl Table {
    pub fn check(&self, text: &str) -> Result<Check, Problems> {
        let rules = read_rules::<Words>(text, &self.situations)?;
        let mut check = Check::default();
        let mut has_fired = vec![false; rules.len()];
        for (index, &situation) in self.situations.iter().enumerate() {
            let Some(first_match) = rules.iter().position(|rule| rule.matches(index)) else {
                check.actions.push(None);
                check.lines.push(RuleLines { firing: NO_LINE, opposing: NO_LINE });
                continue;
            };
            let firing = &rules[first_match];
            let opposing = first_opposing(firing, &rules[first_match + 1..], index);
            has_fired[first_match] = true;
            if opposing.is_some() {
                check.overlaps.push(situation);
            }
            check.actions.push(Some(firing.action));
            check.lines.push(RuleLines { firing: firing.line, opposing: opposing.map_or(NO_LINE, |rule| rule.line) });
        }
        let dead_rules = rules.iter().zip(has_fired).filter(|(_, has_fired)| !has_fired);
        check.dead = dead_rules.map(|(rule, _)| rule.line).collect();
        check.gaps = self.gaps(&check.actions);
        Ok(check)
    }

    fn gaps(&self, actions: &[Option<Action>]) -> Vec<Situation> {
        let strategy = self.strategy(actions);
        let gaps: BTreeSet<usize> = self.graph.gaps(&strategy).filter_map(|node| self.situation_of[node]).collect();
        gaps.into_iter().map(|index| self.situations[index]).collect()
    }

    /// The check of a strategy that can be played: one without a gap.
    pub fn playable(&self, text: &str) -> Result<Check, Problems> {
        let check = self.check(text)?;
        let Some(gap) = check.gaps.first() else { return Ok(check) };
        let code = if gap.opponent_stood { RuleCode::GapStood } else { RuleCode::Gap };
        let problem = Problem::new(code).with("count", check.gaps.len());
        Err(problem.with("me", f64::from(gap.me)).with("opponent", f64::from(gap.opponent)).into())
    }
}

/// The first later rule that matches too and would do the opposite. `otherwise` overlaps with none, above or below.
fn first_opposing<'a>(firing: &Rule<Action>, later: &'a [Rule<Action>], situation: usize) -> Option<&'a Rule<Action>> {
    if firing.is_otherwise() {
        return None;
    }
    later.iter().find(|rule| rule.action != firing.action && !rule.is_otherwise() && rule.matches(situation))
}
