//! From a painted grid back to a few rules.

use duelab_input::{Problems, lines};

use super::cover::{Need, cover};
use super::game::Action;
use super::table::Table;
use crate::rule_language::{Connective, Language, is_painted, painted_mark};

impl Table {
    /// A whole strategy without overlaps. Where an action is missing, either will do.
    pub fn write(&self, actions: &[Option<Action>], language: Language) -> String {
        let by_hits = self.rules_then_otherwise(actions, Action::Hit, Action::Stand, language);
        let by_stands = self.rules_then_otherwise(actions, Action::Stand, Action::Hit, language);
        let shorter = if by_stands.len() < by_hits.len() { by_stands } else { by_hits };
        shorter.join("\n") + "\n"
    }

    /// Gives some situations an action. The typed rules stay as they are, under painted ones that make the exceptions.
    pub fn paint(&self, text: &str, cells: &[usize], action: Action, language: Language) -> Result<String, Problems> {
        let mut wanted = self.check(text)?.actions;
        for &cell in cells {
            if let Some(painted) = wanted.get_mut(cell) {
                *painted = Some(action);
            }
        }
        let typed = without_painted_rules(text);
        let beneath = self.check(&typed)?.actions;
        let mut painted = String::new();
        for &action in Action::ALL {
            for rule in self.rules(action, needs_of_exceptions(action, &wanted, &beneath), language) {
                painted += &format!("{rule}  {}\n", painted_mark(language));
            }
        }
        Ok(painted + &typed)
    }

    /// The rules for one action, and a last one that takes the other everywhere else.
    fn rules_then_otherwise(
        &self,
        actions: &[Option<Action>],
        listed: Action,
        fallback: Action,
        language: Language,
    ) -> Vec<String> {
        let need = |action: &Option<Action>| match *action {
            None => Need::Free,
            Some(action) if action == listed => Need::Wanted,
            Some(_) => Need::Barred,
        };
        let mut rules = self.rules(listed, actions.iter().map(need).collect(), language);
        rules.push(format!("{} {}", Connective::Otherwise.spelling(language), fallback.spelling(language)));
        rules
    }

    /// Rules that match every wanted situation and no barred one.
    fn rules(&self, action: Action, needs: Vec<Need>, language: Language) -> Vec<String> {
        let limit = i32::from(self.game.limit);
        let opening = format!("{} {}", action.spelling(language), Connective::If.spelling(language));
        let regions = cover(&self.situations, needs, limit);
        regions.iter().map(|region| format!("{opening} {}", region.condition(limit, language))).collect()
    }
}

/// A painted rule is about its own situations, and no other.
fn needs_of_exceptions(action: Action, wanted: &[Option<Action>], beneath: &[Option<Action>]) -> Vec<Need> {
    let need = |(wanted, beneath): (&Option<Action>, &Option<Action>)| {
        if *wanted == Some(action) && wanted != beneath { Need::Wanted } else { Need::Barred }
    };
    wanted.iter().zip(beneath).map(need).collect()
}

fn without_painted_rules(text: &str) -> String {
    let typed: Vec<&str> = lines(text).map(|(_, line)| line).filter(|line| !is_painted(line)).collect();
    typed.join("\n")
}
