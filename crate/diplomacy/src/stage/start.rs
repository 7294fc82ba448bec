//! The countries and their ties, as they stand before month 0.

use duelab_input::{Path, Problem};

use crate::DiplomacyCode;
use crate::check::{Checker, List, PERCENT, SIGNED};
use crate::scenario::{Country, ScenarioInput, Tie};
use crate::vocabulary::Desire;
use crate::world::{Nation, Signed, View, importance};

const MOST_GROUPS: usize = 20;

struct Start<'a, 'b> {
    scenario: &'a ScenarioInput,
    checker: &'a mut Checker<'b>,
    nations: Vec<Nation>,
    views: Vec<View>,
}

pub fn read(scenario: &ScenarioInput, checker: &mut Checker) -> (Vec<Nation>, Vec<View>) {
    let count = scenario.countries.len();
    if count < 2 {
        checker.add(Problem::new(DiplomacyCode::TwoCountries), &Path::Root.key("countries"));
        return Default::default();
    }
    let stranger = View { desire: Desire::None, ..View::default() };
    let mut start = Start { scenario, checker, nations: Vec::new(), views: vec![stranger; count * count] };
    for (index, country) in scenario.countries.iter().enumerate() {
        start.country(country, &Path::Root.key("countries").index(index));
    }
    for from in 0..count {
        start.nations[from].neighbours = (0..count).filter(|&to| start.view(from, to).is_neighbour).collect();
        if let Some(overlord) = start.nations[from].overlord {
            start.view(from, overlord).desire = Desire::Comply;
            if start.nations[overlord].overlord.is_some() {
                start.checker.add(
                    Problem::new(DiplomacyCode::SubjectOverlord),
                    &Path::Root.key("countries").index(from).key("overlord"),
                );
            }
        }
    }
    let mut is_listed = vec![false; count * count];
    for (index, tie) in scenario.ties.iter().flatten().enumerate() {
        start.tie(tie, &mut is_listed, &Path::Root.key("ties").index(index));
    }
    (start.nations, start.views)
}

impl Start<'_, '_> {
    fn view(&mut self, from: usize, to: usize) -> &mut View {
        &mut self.views[from * self.scenario.countries.len() + to]
    }

    fn country(&mut self, country: &Country, path: &Path) {
        let own = self.nations.len();
        let name = &country.name;
        for (index, other) in country.neighbours.iter().flatten().enumerate() {
            let other = self.checker.other(name, other, &path.key("neighbours").index(index));
            self.view(own, other).is_neighbour = true;
            self.view(other, own).is_neighbour = true;
        }
        for (index, other) in country.lost_lands.iter().flatten().enumerate() {
            let other = self.checker.other(name, other, &path.key("lostLands").index(index));
            self.view(own, other).has_lost_land = true;
        }
        for (index, entry) in country.journal.iter().flatten().enumerate() {
            let list = path.key("journal");
            let other = self.checker.other(name, &entry.target, &list.index(index).key("target"));
            let entry = self.checker.find(List::Journal, &entry.name, &list.index(index).key("name"));
            self.view(own, other).journal.push(entry);
        }
        let groups = self.groups(country, &path.key("groups"));
        let checker = &mut *self.checker;
        checker.number(country.power, [0.1, 1e6], path, "power");
        checker.number(country.infamy, [0.0, 1000.0], path, "infamy");
        for (value, key) in [(country.autonomy, "autonomy"), (country.x, "x"), (country.y, "y")] {
            checker.number(value, PERCENT, path, key);
        }
        self.nations.push(Nation {
            power: country.power,
            potential: country.power,
            is_recognised: country.recognised.unwrap_or(true),
            infamy: country.infamy.unwrap_or(0.0),
            ideology: checker.find(List::Ideologies, &country.ideology, &path.key("ideology")),
            strategy: checker.find(List::Strategies, &country.strategy, &path.key("strategy")),
            overlord: country.overlord.as_ref().map(|other| checker.other(name, other, &path.key("overlord"))),
            autonomy: country.autonomy.unwrap_or(50.0),
            groups,
            ..Nation::default()
        });
    }

    /// The ideology of each group.
    fn groups(&mut self, country: &Country, path: &Path) -> Vec<usize> {
        let groups = country.groups.as_deref().unwrap_or_default();
        if groups.len() > MOST_GROUPS {
            self.checker.add(Problem::new(DiplomacyCode::TooMany).with("max", MOST_GROUPS), path);
            return Vec::new();
        }
        self.checker.distinct(&groups.iter().map(|group| group.name.as_str()).collect::<Vec<_>>(), path);
        let ideologies = groups.iter().enumerate().map(|(index, group)| {
            self.checker.number(group.clout, PERCENT, &path.index(index), "clout");
            self.checker.find(List::Ideologies, &group.ideology, &path.index(index).key("ideology"))
        });
        ideologies.collect()
    }

    fn tie(&mut self, tie: &Tie, is_listed: &mut [bool], path: &Path) {
        let a = self.checker.find(List::Countries, &tie.a, &path.key("a"));
        let b = self.checker.other(&tie.a, &tie.b, &path.key("b"));
        let countries = &self.scenario.countries;
        let is_known = countries[a].name == tie.a && countries[b].name == tie.b;
        if is_known && std::mem::replace(&mut is_listed[a.min(b) * countries.len() + a.max(b)], true) {
            self.checker.add(
                Problem::new(DiplomacyCode::Repeated).with("found", format!("{}, {}", tie.a, tie.b).as_str()),
                path,
            );
        }
        self.checker.number(tie.relations, SIGNED, path, "relations");
        for (from, to, desire) in [(a, b, tie.desire_a), (b, a, tie.desire_b)] {
            let view = self.view(from, to);
            view.relations = tie.relations.unwrap_or(0.0);
            view.desire = desire.unwrap_or(view.desire);
            if tie.rivalry == Some(true) {
                self.nations[from].rivals.push(to);
            }
        }
        for (index, pact) in tie.pacts.iter().flatten().enumerate() {
            let list = path.key("pacts");
            let path = list.index(index);
            let kind = self.checker.find(List::Pacts, &pact.kind, &path.key("kind"));
            if is_known && self.view(a, b).pacts.iter().any(|known| known.kind == kind) {
                self.checker
                    .add(Problem::new(DiplomacyCode::Repeated).with("found", pact.kind.as_str()), &path.key("kind"));
                continue;
            }
            let usual = self.scenario.rules.pacts.get(kind).map_or(0.0, |kind| kind.importance);
            for (from, to, given, key) in
                [(a, b, pact.importance_a, "importanceA"), (b, a, pact.importance_b, "importanceB")]
            {
                self.checker.number(given, PERCENT, &path, key);
                let importance = given.unwrap_or(importance(usual, &self.nations[from], &self.nations[to]));
                self.view(from, to).pacts.push(Signed { kind, importance, since: 0 });
            }
        }
    }
}
