//! Classes and rules, checked once, with every problem reported together.

mod check;
mod fighters;

use std::rc::Rc;

use duelab_input::{InputCode, Path, Problem, Problems, unknown};

use crate::combat::{Duel, Fighter};
use crate::limit::{MOST_CLASSES, MOST_KEYS, MOST_OWN_STATS};
use crate::rules::Rules;
use crate::script::{Script, written};
use crate::side::Pair;
use crate::stat::ability_stats;
use crate::table::{bonus_tags, damage_types, growing_stats, is_word_stat, own_stats};
use crate::{Armor, Class, DuelCode, Field, RulesInput, Stat};

#[derive(Clone, Debug)]
pub struct Roster {
    pub(crate) classes: Vec<Class>,
    pub(crate) fighters: Vec<Fighter>,
    pub(crate) rules: Rules,
    /// Those that an attack deals or an armour names.
    pub(crate) damage_types: Vec<String>,
    /// Those that a bonus names.
    pub(crate) tags: Vec<String>,
    /// The names of the designer's own stats, and of the stats that grow.
    pub(crate) own_stats: Vec<String>,
    pub(crate) growing: Vec<String>,
    pub(crate) script: Rc<Script>,
    /// As the designer wrote them.
    pub(crate) written_rules: Rc<RulesInput>,
}

impl Roster {
    /// The problems of a class are at `classes[index]`.
    pub fn new(classes: &[Class], rules: &RulesInput) -> Result<Self, Problems> {
        let path = Path::Root.key("classes");
        if classes.len() > MOST_CLASSES {
            let problem = Problem::new(DuelCode::TooManyClasses).with("found", classes.len()).with("max", MOST_CLASSES);
            return Err(problem.at(&path).into());
        }
        let mut problems = Problems::default();
        let paths: Vec<Path> = (0..classes.len()).map(|index| path.index(index)).collect();
        check::check_names(classes, &paths, &mut problems);
        Self::checked(classes.to_vec(), rules, &paths, problems)
    }

    /// Two classes, which may be the same. Their problems are at `a` and `b`.
    pub fn duel(a: Class, b: Class, rules: &RulesInput) -> Result<Self, Problems> {
        Self::checked(vec![a, b], rules, &[Path::Root.key("a"), Path::Root.key("b")], Problems::default())
    }

    fn checked(
        classes: Vec<Class>,
        rules: &RulesInput,
        paths: &[Path],
        mut problems: Problems,
    ) -> Result<Self, Problems> {
        let mut roster = Self::unchecked(classes, rules, &mut problems);
        if roster.damage_types.len().max(roster.tags.len()) > MOST_KEYS {
            return Err(Problem::new(DuelCode::TooManyKeys).with("max", MOST_KEYS).into());
        }
        if roster.own_stats.len().max(roster.growing.len()) > MOST_OWN_STATS {
            return Err(Problem::new(DuelCode::TooManyStats).with("max", MOST_OWN_STATS).into());
        }
        let stats = roster.stats();
        let words: Vec<&String> = roster.own_stats.iter().filter(|name| is_word_stat(&roster.classes, name)).collect();
        for (class, path) in roster.classes.iter().zip(paths) {
            if class.damage.is_none() && written(&rules.formula).is_none() {
                problems.add(Problem::new(InputCode::MissingField).at(&path.key("damage")));
            }
            check::check_class(class, &stats, &roster.rules, path, &mut problems);
            check::check_own_stats(class, &words, path, &mut problems);
            for (name, _) in class.growth.iter().flat_map(|growth| growth.iter()) {
                roster.number_named(name, &path.key("growth").key(name), &mut problems);
            }
        }
        roster = problems.or(roster)?;
        let mut problems = Problems::default();
        roster.script = Rc::new(Script::new(&roster, rules, paths, &mut problems));
        roster = problems.or(roster)?;
        roster.script.curve_at(roster.rules.level)?;
        roster.make_fighters(0);
        Ok(roster)
    }

    /// It has no fighters yet.
    pub(crate) fn unchecked(classes: Vec<Class>, rules: &RulesInput, problems: &mut Problems) -> Self {
        Self {
            rules: Rules::new(rules, &Path::Root.key("rules"), problems),
            damage_types: damage_types(&classes),
            tags: bonus_tags(&classes),
            own_stats: own_stats(&classes),
            growing: growing_stats(&classes),
            script: Rc::default(),
            written_rules: Rc::new(rules.clone()),
            fighters: Vec::new(),
            classes,
        }
    }

    /// The same rules for a variant of the classes, whose health is counted with at least `least_decimals`.
    pub(crate) fn with_classes(&self, classes: Vec<Class>, least_decimals: u32) -> Self {
        self.variant(classes, self.rules.level, least_decimals)
    }

    /// The curve must have a value at `level`.
    pub(crate) fn variant(&self, classes: Vec<Class>, level: f64, least_decimals: u32) -> Self {
        let mut roster = Self {
            classes,
            fighters: Vec::new(),
            rules: Rules { level, ..self.rules },
            damage_types: self.damage_types.clone(),
            tags: self.tags.clone(),
            own_stats: self.own_stats.clone(),
            growing: self.growing.clone(),
            script: self.script.clone(),
            written_rules: self.written_rules.clone(),
        };
        roster.make_fighters(least_decimals);
        roster
    }

    /// Whether it has formulas, conditions, effects or an order of turns.
    pub(crate) fn is_scripted(&self) -> bool {
        !self.script.actions.is_empty()
    }

    /// The designer's own stats go by their bare names too, and come before the built-in ones.
    fn parse_stat(&self, name: &str) -> Option<Stat> {
        let own = self.own_stats.iter().find(|own| own.to_lowercase() == name.to_lowercase() && name != "hp");
        own.map(|own| Stat::keyed(Field::Own, own)).or(Stat::parse(name).ok())
    }

    /// The number of a class that can grow, or be added to, under a name.
    pub(crate) fn number_named(&self, name: &str, path: &Path, problems: &mut Problems) -> Option<Stat> {
        let is_number = |stat: &Stat| !matches!((stat.field, &stat.key), (Field::Own, Some(own)) if is_word_stat(&self.classes, own));
        let stat = self
            .parse_stat(name)
            .filter(|stat| stat.field != Field::Growth && self.slots(stat).is_some() && is_number(stat));
        if stat.is_none() {
            let names =
                Field::WORDS[..Field::Bonus as usize].iter().copied().chain(self.own_stats.iter().map(String::as_str));
            problems.add(unknown(DuelCode::UnknownStat, name, &names.collect::<Vec<_>>()).at(path));
        }
        stat
    }

    /// The stats that a name stands for: `armor` is one for each damage type once a class has several,
    /// and `bonus` is one for each tag.
    pub(crate) fn expand(&self, stat: &Stat) -> Vec<Stat> {
        let by_type = || self.classes.iter().any(|class| matches!(class.armor, Some(Armor::ByType(_))));
        let keys = match (stat.field, &stat.key) {
            (Field::Armor, None) if by_type() => &self.damage_types,
            (Field::Bonus, None) => &self.tags,
            (Field::Own, None) => {
                &self.own_stats.iter().filter(|name| !is_word_stat(&self.classes, name)).cloned().collect()
            }
            (Field::Growth, None) => &self.growing,
            _ => return vec![stat.clone()],
        };
        keys.iter().map(|key| Stat::keyed(stat.field, key)).collect()
    }

    pub(crate) fn stats(&self) -> Vec<Stat> {
        Field::ALL.iter().flat_map(|&field| self.expand(&field.into())).collect()
    }

    /// The stats that at least one class gives.
    pub(crate) fn used_stats(&self) -> Vec<Stat> {
        let mut stats = self.stats();
        stats.retain(|stat| self.classes.iter().any(|class| stat.given(class).is_some()));
        stats.extend(ability_stats(&self.classes));
        stats
    }

    /// The stats that a name in a constraint stands for. It is a problem if there are none.
    pub(crate) fn stats_named(&self, name: &str, path: &Path, problems: &mut Problems) -> Vec<Stat> {
        let mut stats =
            Stat::parse(name).ok().or_else(|| self.parse_stat(name)).map_or(Vec::new(), |stat| self.expand(&stat));
        let of_abilities = ability_stats(&self.classes);
        stats.retain(|stat| self.slots(stat).is_some() || of_abilities.contains(stat));
        if stats.is_empty() {
            let names: Vec<String> = self.stats().iter().chain(&of_abilities).map(Stat::name).collect();
            let names: Vec<&str> = names.iter().map(String::as_str).collect();
            problems.add(unknown(DuelCode::UnknownStat, name, &names).at(path));
        }
        stats
    }

    /// Every two classes, the earlier first.
    pub(crate) fn pairs(&self) -> Vec<Pair> {
        let count = self.classes.len();
        (0..count).flat_map(|a| (a + 1..count).map(move |b| Pair { a, b })).collect()
    }

    pub(crate) fn pair_count(&self) -> usize {
        pairs_among(self.classes.len())
    }

    /// Where a pair is among [`Self::pairs`].
    pub(crate) fn position_of(&self, pair: Pair) -> usize {
        let with_an_earlier_class = self.pair_count() - pairs_among(self.classes.len() - pair.a);
        with_an_earlier_class + (pair.b - pair.a - 1)
    }

    #[inline]
    pub(crate) fn duel_of(&self, pair: Pair) -> Duel<'_> {
        Duel { fighters: pair.map(|class| &self.fighters[class]), rules: &self.rules, first: None }
    }

    /// A problem with one stat of one class.
    pub(crate) fn about(&self, code: DuelCode, class: usize, stat: &Stat) -> Problem {
        Problem::new(code).with("class", self.classes[class].name.as_str()).with("stat", stat.name().as_str())
    }

    pub(crate) fn find(&self, name: &str, path: &Path, problems: &mut Problems) -> Option<usize> {
        let index = self.classes.iter().position(|class| class.name == name);
        if index.is_none() {
            let names: Vec<&str> = self.classes.iter().map(|class| class.name.as_str()).collect();
            problems.add(unknown(DuelCode::UnknownClass, name, &names).at(path));
        }
        index
    }
}

fn pairs_among(classes: usize) -> usize {
    classes * classes.saturating_sub(1) / 2
}
