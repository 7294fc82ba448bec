//! Edits that keep a scenario whole when something that it refers to is renamed or removed.

use super::condition::mentions;
use super::input::{Action, Country, ScenarioInput, Tie};
use super::names::NameKind;
use super::rules_input::RulesInput;
use crate::vocabulary::Verb;

impl ScenarioInput {
    /// Renames a thing where it is defined and wherever it is mentioned. The result is yet to be checked.
    pub fn rename(&mut self, kind: NameKind, old: &str, new: &str) {
        let renaming = Renaming { kind, old, new };
        for country in &mut self.countries {
            renaming.in_country(country);
        }
        for tie in self.ties.iter_mut().flatten() {
            renaming.in_tie(tie);
        }
        for action in self.script.iter_mut().flatten() {
            renaming.in_action(action);
        }
        renaming.in_rules(&mut self.rules);
    }

    /// Removes a country, with the ties, actions and journal entries that involve it. Its subjects become free.
    pub fn remove_country(&mut self, name: &str) {
        self.countries.retain(|country| country.name != name);
        for country in &mut self.countries {
            country.overlord.take_if(|overlord| overlord == name);
            remove_where(&mut country.neighbours, |neighbour| neighbour == name);
            remove_where(&mut country.lost_lands, |holder| holder == name);
            remove_where(&mut country.journal, |entry| entry.target == name);
        }
        remove_where(&mut self.ties, |tie| tie.a == name || tie.b == name);
        remove_where(&mut self.script, |action| action.involves(name));
    }
}

impl Action {
    /// Follows [`ScenarioInput::rename`], for an action that is kept outside the scenario.
    pub fn rename(&mut self, kind: NameKind, old: &str, new: &str) {
        Renaming { kind, old, new }.in_action(self);
    }

    pub fn involves(&self, country: &str) -> bool {
        self.country == country || self.target.as_deref() == Some(country)
    }
}

fn remove_where<T>(list: &mut Option<Vec<T>>, is_removed: impl Fn(&T) -> bool) {
    if let Some(list) = list {
        list.retain(|item| !is_removed(item));
    }
}

struct Renaming<'a> {
    kind: NameKind,
    old: &'a str,
    new: &'a str,
}

impl Renaming<'_> {
    /// Things of different kinds may share a name, so each place says which kind it holds.
    fn apply<'n>(&self, kind: NameKind, names: impl IntoIterator<Item = &'n mut String>) {
        for name in names {
            if kind == self.kind && name == self.old {
                self.new.clone_into(name);
            }
        }
    }

    fn in_country(&self, country: &mut Country) {
        self.apply(NameKind::Country, [&mut country.name]);
        self.apply(NameKind::Country, &mut country.overlord);
        self.apply(NameKind::Country, country.neighbours.iter_mut().flatten());
        self.apply(NameKind::Country, country.lost_lands.iter_mut().flatten());
        self.apply(NameKind::Strategy, [&mut country.strategy]);
        self.apply(NameKind::Ideology, [&mut country.ideology]);
        self.apply(NameKind::Ideology, country.groups.iter_mut().flatten().map(|group| &mut group.ideology));
        for entry in country.journal.iter_mut().flatten() {
            self.apply(NameKind::Journal, [&mut entry.name]);
            self.apply(NameKind::Country, [&mut entry.target]);
        }
    }

    fn in_tie(&self, tie: &mut Tie) {
        self.apply(NameKind::Country, [&mut tie.a, &mut tie.b]);
        self.apply(NameKind::Pact, tie.pacts.iter_mut().flatten().map(|pact| &mut pact.kind));
    }

    fn in_action(&self, action: &mut Action) {
        self.apply(NameKind::Country, [&mut action.country]);
        self.apply(NameKind::Country, &mut action.target);
        self.in_what(action.action, &mut action.what);
    }

    fn in_what(&self, verb: Verb, what: &mut Option<String>) {
        if let Some(kind) = NameKind::of_what(verb) {
            self.apply(kind, what);
        }
    }

    fn in_rules(&self, rules: &mut RulesInput) {
        self.apply(NameKind::Strategy, rules.strategies.iter_mut().map(|strategy| &mut strategy.name));
        self.apply(NameKind::Ideology, rules.ideologies.iter_mut().map(|ideology| &mut ideology.name));
        self.apply(NameKind::Pact, rules.pacts.iter_mut().map(|pact| &mut pact.name));
        self.apply(NameKind::Journal, &mut rules.journal);
        for catalyst in &mut rules.catalysts {
            self.apply(NameKind::Catalyst, [&mut catalyst.name]);
            self.in_conditions(&mut catalyst.when);
        }
        for boost in &mut rules.boosts {
            self.apply(NameKind::Catalyst, [&mut boost.catalyst]);
            self.in_conditions([&mut boost.when]);
        }
        for behaviour in &mut rules.behaviours {
            self.in_what(behaviour.action, &mut behaviour.what);
            self.in_conditions(&mut behaviour.when);
        }
        self.in_conditions(rules.terms.iter_mut().map(|term| &mut term.when));
        self.in_conditions(rules.score.iter_mut().flat_map(|term| &mut term.when));
    }

    /// Only the names change, so a condition keeps its spacing and its signs as they were typed.
    fn in_conditions<'c>(&self, conditions: impl IntoIterator<Item = &'c mut String>) {
        for condition in conditions {
            // Going from the last to the first leaves the positions of the others valid.
            for span in mentions(condition, self.kind, self.old).into_iter().rev() {
                condition.replace_range(span.range(), self.new);
            }
        }
    }
}
