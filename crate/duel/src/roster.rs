//! Classes and rules, checked once, with every problem reported together.

use std::ops::Range;

use duelab_input::{Path, Problem, Problems, excerpt};

use crate::fighter::{ARMORS, Action, Fighter};
use crate::limit::{Limit, MOST_ABILITIES, MOST_CLASSES, MOST_KEYS, decimals};
use crate::rules::{Rules, millionths};
use crate::{Ability, Armor, ArmorRule, Class, Dice, DuelCode, Field, RulesInput, Stat};

#[derive(Clone, Debug)]
pub struct Roster {
    pub(crate) classes: Vec<Class>,
    pub(crate) fighters: Vec<Fighter>,
    pub(crate) rules: Rules,
    /// Those that an attack deals or an armour names.
    pub(crate) damage_types: Vec<String>,
    /// Those that a bonus names.
    pub(crate) tags: Vec<String>,
}

fn note(known: &mut Vec<String>, key: &str) {
    if known.len() <= MOST_KEYS && !known.iter().any(|known| known == key) {
        known.push(key.into());
    }
}

fn position(known: &[String], key: &str) -> Option<usize> {
    known.iter().position(|known| known == key)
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
        for (index, class) in classes.iter().enumerate() {
            if class.name.trim().is_empty() {
                problems.add(Problem::new(DuelCode::NoName).at(&paths[index].key("name")));
            } else if classes[..index].iter().any(|other| other.name == class.name) {
                let problem = Problem::new(DuelCode::SameName).with("name", excerpt(&class.name).as_str());
                problems.add(problem.at(&paths[index].key("name")));
            }
        }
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
        let rules = Rules::new(rules, &Path::Root.key("rules"), &mut problems);
        let mut roster = Self { classes, fighters: Vec::new(), rules, damage_types: Vec::new(), tags: Vec::new() };
        roster.gather_keys();
        if roster.damage_types.len().max(roster.tags.len()) > MOST_KEYS {
            return Err(Problem::new(DuelCode::TooManyKeys).with("max", MOST_KEYS).into());
        }
        let stats = roster.stats();
        for (class, path) in roster.classes.iter().zip(paths) {
            roster.check(class, &stats, path, &mut problems);
        }
        let mut roster = problems.or(roster)?;
        roster.arm(0);
        Ok(roster)
    }

    fn gather_keys(&mut self) {
        for class in &self.classes {
            if let Some(Armor::ByType(armors)) = &class.armor {
                armors.iter().for_each(|(kind, _)| note(&mut self.damage_types, kind));
            }
            class.bonus.iter().flat_map(|bonus| bonus.iter()).for_each(|(tag, _)| note(&mut self.tags, tag));
        }
        for class in &self.classes {
            note(&mut self.damage_types, class.damage_type());
            let own_types = class.abilities().iter().filter_map(|ability| ability.damage_type.as_ref());
            own_types.for_each(|kind| note(&mut self.damage_types, kind));
        }
    }

    /// The stats that a name stands for: `armor` is one for each damage type once a class has several,
    /// and `bonus` is one for each tag.
    pub(crate) fn expand(&self, stat: &Stat) -> Vec<Stat> {
        let by_type = || self.classes.iter().any(|class| matches!(class.armor, Some(Armor::ByType(_))));
        let keys = match (stat.field, &stat.key) {
            (Field::Armor, None) if by_type() => &self.damage_types,
            (Field::Bonus, None) => &self.tags,
            _ => return vec![stat.clone()],
        };
        keys.iter().map(|key| Stat::keyed(stat.field, key)).collect()
    }

    pub(crate) fn stats(&self) -> Vec<Stat> {
        let mut stats = Vec::new();
        for &field in Field::ALL {
            stats.append(&mut self.expand(&field.into()));
        }
        stats
    }

    /// The stats that at least one class gives.
    pub(crate) fn used_stats(&self) -> Vec<Stat> {
        let mut stats = self.stats();
        stats.retain(|stat| self.classes.iter().any(|class| stat.given(class).is_some()));
        stats
    }

    /// Where a stat is among a fighter's values, unless its key is unknown.
    pub(crate) fn slots(&self, stat: &Stat) -> Option<Range<usize>> {
        let bonuses = ARMORS + self.damage_types.len();
        let slot = match (stat.field, &stat.key) {
            (Field::Armor, None) => return Some(ARMORS..bonuses),
            (Field::Armor, Some(kind)) => ARMORS + position(&self.damage_types, kind)?,
            (Field::Bonus, tag) => bonuses + position(&self.tags, tag.as_ref()?)?,
            (field, _) => field as usize,
        };
        Some(slot..slot + 1)
    }

    /// Whether a field is counted in units of health.
    pub(crate) fn is_health(&self, field: Field) -> bool {
        matches!(field, Field::Hp | Field::Damage | Field::Heal | Field::Bonus)
            || (field == Field::Armor && self.rules.armor == ArmorRule::Flat)
    }

    /// What a field may be under these rules.
    pub(crate) fn limit(&self, field: Field) -> Limit {
        match (field, self.rules.armor) {
            (Field::Armor, ArmorRule::Percent) => Limit { decimals: None, ..field.limit() },
            // At minus the scale, the formula divides by zero.
            (Field::Armor, ArmorRule::Diminishing) => Limit::any(-0.99 * self.rules.armor_scale, field.limit().max),
            _ => field.limit(),
        }
    }

    fn check(&self, class: &Class, stats: &[Stat], path: &Path, problems: &mut Problems) {
        for stat in stats {
            if let Some(value) = stat.given(class) {
                self.limit(stat.field).check(value, &path.key(&stat.name()), problems);
            }
        }
        check_blow(class.damage, &class.dice, path, problems);
        let path = path.key("abilities");
        if class.abilities().len() > MOST_ABILITIES {
            return problems.add(Problem::new(DuelCode::TooManyAbilities).with("max", MOST_ABILITIES).at(&path));
        }
        for (index, ability) in class.abilities().iter().enumerate() {
            let path = path.index(index);
            let Ability { damage, strikes, heal, cooldown, range, mana_cost, .. } = *ability;
            let fields = [Field::Damage, Field::Strikes, Field::Heal, Field::Cooldown, Field::Range, Field::Mana];
            for (field, value) in fields.into_iter().zip([damage, strikes, heal, cooldown, range, mana_cost]) {
                let key = if field == Field::Mana { "manaCost" } else { field.word() };
                value.map(|value| self.limit(field).check(value, &path.key(key), problems));
            }
            check_blow(damage.unwrap_or(0.0), &ability.dice, &path, problems);
        }
    }

    /// The same rules for a variant of the classes, whose health is counted with at least `least_decimals`.
    pub(crate) fn with_classes(&self, classes: Vec<Class>, least_decimals: u32) -> Self {
        let damage_types = self.damage_types.clone();
        let tags = self.tags.clone();
        let mut roster = Self { classes, fighters: Vec::new(), rules: self.rules, damage_types, tags };
        roster.arm(least_decimals);
        roster
    }

    fn arm(&mut self, least_decimals: u32) {
        let mut stats = self.stats();
        stats.retain(|stat| self.is_health(stat.field));
        let mut places = least_decimals;
        for class in &self.classes {
            let own = stats.iter().map(|stat| stat.given(class));
            let abilities = class.abilities().iter().flat_map(|ability| [ability.damage, ability.heal]);
            places = own.chain(abilities).flatten().map(decimals).fold(places, u32::max);
        }
        self.rules.scale = f64::from(10_u32.pow(places.min(2)));
        self.fighters = self.classes.iter().map(|class| self.fighter(class)).collect();
    }

    fn fighter(&self, class: &Class) -> Fighter {
        let fields = Field::ALL[..ARMORS].iter().map(|&field| Stat::from(field).value(class).unwrap_or(f64::NAN));
        let armors = self.damage_types.iter().map(|kind| class.armor_against(kind));
        let bonus = |tag: &String| class.bonus.as_ref().and_then(|bonus| bonus.get(tag).copied()).unwrap_or(0.0);
        let is_tagged = |tag: &usize| class.tags.as_ref().is_some_and(|tags| tags.contains(&self.tags[*tag]));
        let plain = Ability { dice: class.dice.clone(), ..Ability::default() };
        let mut fighter = Fighter {
            values: fields.chain(armors).chain(self.tags.iter().map(bonus)).collect(),
            weaknesses: (0..self.tags.len())
                .filter(is_tagged)
                .map(|tag| ARMORS + self.damage_types.len() + tag)
                .collect(),
            actions: class.abilities().iter().chain([&plain]).map(|ability| self.action(class, ability)).collect(),
            kites: class.kites.unwrap_or(false),
            ..Fighter::default()
        };
        fighter.refresh(&self.rules);
        fighter
    }

    fn action(&self, class: &Class, ability: &Ability) -> Action {
        let dice = ability.dice.as_deref().and_then(|text| Dice::parse(text).ok());
        let damage_type = ability.damage_type.as_deref().unwrap_or(class.damage_type());
        Action {
            damage: self.rules.units(ability.damage.unwrap_or(0.0)),
            dice,
            rolls: dice.map_or(vec![1.0], Dice::chances),
            strikes: ability.strikes.unwrap_or(1.0) as u32,
            heal: self.rules.units(ability.heal.unwrap_or(0.0)),
            mana_cost: millionths(ability.mana_cost.unwrap_or(0.0)),
            cooldown: self.rules.turns_in(ability.cooldown.unwrap_or(1.0)),
            range: ability.range.map(millionths),
            armor: ARMORS + position(&self.damage_types, damage_type).unwrap_or(0),
        }
    }

    /// Every two classes, the earlier first.
    pub(crate) fn pairs(&self) -> Vec<[usize; 2]> {
        let count = self.classes.len();
        (0..count).flat_map(|a| (a + 1..count).map(move |b| [a, b])).collect()
    }

    /// A problem with one stat of one class.
    pub(crate) fn about(&self, code: DuelCode, class: usize, stat: &Stat) -> Problem {
        Problem::new(code).with("class", self.classes[class].name.as_str()).with("stat", stat.name().as_str())
    }

    pub(crate) fn pair(&self, [a, b]: [usize; 2]) -> [&Fighter; 2] {
        [&self.fighters[a], &self.fighters[b]]
    }

    pub(crate) fn find(&self, name: &str, path: &Path, problems: &mut Problems) -> Option<usize> {
        let index = self.classes.iter().position(|class| class.name == name);
        if index.is_none() {
            let names: Vec<&str> = self.classes.iter().map(|class| class.name.as_str()).collect();
            problems.add(duelab_input::unknown(DuelCode::UnknownClass, name, &names).at(path));
        }
        index
    }
}

/// Damage is negative only as the modifier of a roll, as in `1d4-1`.
fn check_blow(damage: f64, dice: &Option<String>, path: &Path, problems: &mut Problems) {
    match dice.as_deref().map(Dice::parse) {
        Some(Err(problem)) => problems.add(problem.at(&path.key("dice"))),
        Some(Ok(_)) => {}
        None => _ = Limit { min: 0.0, ..Field::Damage.limit() }.check(damage, &path.key("damage"), problems),
    }
}
