//! Checks the formulas, conditions and effects of a roster, and reports what is wrong with them.

use std::rc::Rc;

use duelab_formula::{Formula, Values};
use duelab_input::{Path, Problem, Problems};
use rustc_hash::FxHashMap;

use super::names::{Names, Property, Words, properties};
use super::{ActionScript, Addition, Aim, BoundFormula, Chart, ChartCell, Effect, Quantity, Source};
use crate::limit::{Limit, MOST_ROWS};
use crate::side::{BySide, Side};
use crate::{Ability, Bearer, DuelCode, Field, Recipient, Roster, RulesInput, StatValue, StatusEffect};

const USUAL_CURVE: &str = "level - 1";
const COUNT: Limit = Limit::whole(0.0, MOST_ROWS);
const GOES: Limit = Limit::whole(1.0, MOST_ROWS);
const CHANCE: Limit = Limit::any(0.0, 100.0);
const DRAIN: Limit = Limit::any(0.0, 1000.0);
const AMOUNT: Limit = Limit::any(-1e9, 1e9);
const DICE_NAME: &str = "a.dice";

#[derive(Debug, Default)]
pub(crate) struct Script {
    /// For each class, one for each of its actions. It is empty for a roster that has only plain fights.
    pub actions: Vec<Vec<Rc<ActionScript>>>,
    pub initiative: Option<Rc<BoundFormula>>,
    pub words: Words,
    pub notes: Vec<Problem>,
    curve: Option<Rc<BoundFormula>>,
}

struct AtLevel(f64);

impl Values for AtLevel {
    fn variable(&self, _: usize) -> f64 {
        self.0
    }

    fn chart(&self, _: usize, _: f64, _: f64) -> f64 {
        1.0
    }
}

impl Script {
    /// `paths` says where each class is.
    pub fn new(roster: &Roster, rules: &RulesInput, paths: &[Path], problems: &mut Problems) -> Self {
        let is_written = |text: &Option<String>| written(text).is_some();
        let mut abilities = roster.classes.iter().flat_map(|class| class.abilities());
        let is_scripted = is_written(&rules.formula)
            || is_written(&rules.initiative)
            || roster.classes.iter().any(|class| class.drain.is_some() || class.effect.is_some())
            || abilities.any(has_script);
        if !is_scripted && roster.growing.is_empty() && rules.curve.is_none() {
            return Self::default();
        }
        let mut compiler = Compiler::new(roster, rules, problems);
        let path = Path::Root.key("rules");
        let curve = compiler.formula(written(&rules.curve).unwrap_or(USUAL_CURVE), &[], &path.key("curve"));
        if curve.as_ref().is_some_and(|curve| curve.is_random()) {
            compiler.problems.add(Problem::new(DuelCode::CurveHasDice).at(&path.key("curve")));
        }
        let initiative =
            written(&rules.initiative).and_then(|text| compiler.formula(text, &[Side::A], &path.key("initiative")));
        let mut actions = Vec::new();
        for (class, path) in paths.iter().enumerate().filter(|_| is_scripted) {
            compiler.check_stats(initiative.as_deref(), class);
            actions.push(compiler.actions(class, written(&rules.formula), path));
        }
        Self { actions, initiative, curve, words: compiler.words, notes: compiler.notes }
    }

    /// How many times its growth a stat has gained at a level.
    pub fn curve_at(&self, level: f64) -> Result<f64, Problem> {
        let Some(curve) = &self.curve else { return Ok(0.0) };
        curve.formula.value(&AtLevel(level)).map_err(|problem| *curve.placed(problem))
    }
}

/// A blank field of a form is no formula.
pub(crate) fn written(text: &Option<String>) -> Option<&str> {
    text.as_deref().filter(|text| !text.trim().is_empty())
}

fn has_script(ability: &Ability) -> bool {
    let Ability { formula, when, uses, target, drain, effect, .. } = ability;
    written(formula).or(written(when)).is_some() || uses.or(*drain).is_some() || target.is_some() || effect.is_some()
}

struct Compiler<'a> {
    roster: &'a Roster,
    problems: &'a mut Problems,
    properties: Vec<Property>,
    chart_names: Vec<String>,
    charts: Rc<[Chart]>,
    words: Words,
    notes: Vec<Problem>,
    /// The rules' formula, by the dice that are written into it.
    general: FxHashMap<Option<String>, Option<Rc<BoundFormula>>>,
    /// The name of each effect that has been met.
    effects: Vec<Option<String>>,
    /// For each slot, a class that lacks it, once that has been looked for.
    lacking: FxHashMap<usize, Option<usize>>,
}

impl<'a> Compiler<'a> {
    fn new(roster: &'a Roster, rules: &RulesInput, problems: &'a mut Problems) -> Self {
        let mut words = Words::default();
        for (_, value) in roster.classes.iter().filter_map(|class| class.stats.as_ref()).flat_map(|stats| stats.iter())
        {
            if let StatValue::Word(word) = value {
                words.add(word);
            }
        }
        let mut chart_names = Vec::new();
        let mut charts = Vec::new();
        for (name, rows) in rules.charts.iter().flat_map(|charts| charts.iter()) {
            let mut entries = FxHashMap::default();
            for (row, cells) in rows.iter() {
                for (column, &value) in cells.iter() {
                    entries.insert(
                        ChartCell { row: words.add(row).to_bits(), column: words.add(column).to_bits() },
                        value,
                    );
                }
            }
            chart_names.push(name.into());
            charts.push(Chart { entries });
        }
        Self {
            roster,
            problems,
            properties: properties(roster),
            chart_names,
            charts: charts.into(),
            words,
            notes: Vec::new(),
            general: FxHashMap::default(),
            effects: Vec::new(),
            lacking: FxHashMap::default(),
        }
    }

    fn formula(&mut self, text: &str, sides: &[Side], path: &Path) -> Option<Rc<BoundFormula>> {
        let mut names = Names {
            properties: &self.properties,
            charts: &self.chart_names,
            words: &mut self.words,
            sides,
            sources: Vec::new(),
        };
        let formula = Formula::compile(text, &mut names).map_err(|problem| self.problems.add(problem.at(path))).ok()?;
        let sources = names.sources;
        if self.notes.iter().all(|note| note.path != Some(path.text())) {
            self.notes.extend(formula.notes().iter().map(|note| note.clone().at(path)));
        }
        let reads_hp = BySide::from_fn(|side| sources.contains(&Source::Of(side, Quantity::Hp)));
        Some(Rc::new(BoundFormula { formula, sources, charts: self.charts.clone(), reads_hp, path: path.text() }))
    }

    /// The dice of an action are rolled anew wherever a formula names them, so they are written into it.
    fn formula_of_blow(&mut self, text: &str, dice: Option<&str>, path: &Path) -> Option<Rc<BoundFormula>> {
        let plain = self.formula(text, &Side::BOTH, path)?;
        let Some(dice) = dice.filter(|_| plain.sources.contains(&Source::Of(Side::A, Quantity::Dice))) else {
            return Some(plain);
        };
        self.formula(&with_dice(text, dice), &Side::BOTH, path)
    }

    fn general_formula(&mut self, text: &str, dice: Option<&str>) -> Option<Rc<BoundFormula>> {
        let key = dice.map(String::from);
        if !self.general.contains_key(&key) {
            let formula = self.formula_of_blow(text, dice, &Path::Root.key("rules").key("formula"));
            self.general.insert(key.clone(), formula);
        }
        self.general[&key].clone()
    }

    fn actions(&mut self, class: usize, general: Option<&str>, path: &Path) -> Vec<Rc<ActionScript>> {
        let own = &self.roster.classes[class];
        let list = path.key("abilities");
        let mut actions = Vec::new();
        for (index, ability) in own.abilities().iter().enumerate() {
            let path = list.index(index);
            let formula = self.formula_of_ability(ability, general, &path);
            actions.push(self.action(class, ability, formula, &path));
        }
        let formula = general.and_then(|text| self.general_formula(text, own.dice.as_deref()));
        actions.push(self.action(class, &own.plain_attack(), formula, path));
        actions
    }

    /// An ability with a damage of its own goes through the rules' formula only if that has a use for it.
    fn formula_of_ability(
        &mut self,
        ability: &Ability,
        general: Option<&str>,
        path: &Path,
    ) -> Option<Rc<BoundFormula>> {
        if let Some(text) = written(&ability.formula) {
            return self.formula_of_blow(text, ability.dice.as_deref(), &path.key("formula"));
        }
        let general = general.filter(|_| ability.has_own_damage())?;
        let sources = &self.general_formula(general, None)?.sources;
        let reads_damage =
            [Quantity::Damage, Quantity::Dice].iter().any(|&own| sources.contains(&Source::Of(Side::A, own)));
        self.general_formula(general, ability.dice.as_deref()).filter(|_| reads_damage)
    }

    fn action(
        &mut self,
        class: usize,
        ability: &Ability,
        formula: Option<Rc<BoundFormula>>,
        path: &Path,
    ) -> Rc<ActionScript> {
        let when = written(&ability.when).and_then(|text| self.formula(text, &Side::BOTH, &path.key("when")));
        self.check_stats(formula.as_deref(), class);
        self.check_stats(when.as_deref(), class);
        let strikes = formula.is_some() || ability.has_own_damage();
        let aim = match ability.target {
            None => Aim::Unstated,
            Some(Recipient::Foe | Recipient::Foes) if strikes => Aim::Unstated,
            Some(Recipient::Foe | Recipient::Foes) => Aim::Foe,
            Some(_) => Aim::User,
        };
        if strikes && aim == Aim::User {
            self.problems.add(Problem::new(DuelCode::BlowOnFriend).at(&path.key("target")));
        }
        Rc::new(ActionScript {
            formula,
            when,
            uses: ability.uses.map(|uses| COUNT.check(uses, &path.key("uses"), self.problems) as u16),
            drain: DRAIN.check(ability.drain.unwrap_or(0.0), &path.key("drain"), self.problems),
            effect: ability.effect.as_ref().map(|effect| self.effect(effect, &path.key("effect"))),
            aim,
            recipient: ability.target,
            damage_type: self.words.add(self.roster.classes[class].damage_type_of(ability)),
        })
    }

    fn effect(&mut self, effect: &StatusEffect, path: &Path) -> Effect {
        let known = self.effects.iter().position(|name| name.is_some() && *name == effect.name);
        let identity = known.unwrap_or_else(|| {
            self.effects.push(effect.name.clone());
            self.effects.len() - 1
        });
        let mut health =
            |key, amount: Option<f64>| Field::Heal.limit().check(amount.unwrap_or(0.0), &path.key(key), self.problems);
        Effect {
            identity,
            name: effect.name.clone(),
            damage: health("damage", effect.damage),
            heal: health("heal", effect.heal),
            shield: health("shield", effect.shield),
            goes: GOES.check(effect.turns, &path.key("turns"), self.problems) as u32,
            chance: CHANCE.check(effect.chance.unwrap_or(100.0), &path.key("chance"), self.problems) / 100.0,
            is_on_user: effect.on == Some(Bearer::User),
            stuns: effect.stun == Some(true),
            additions: self.additions(effect, &path.key("add")),
        }
    }

    fn additions(&mut self, effect: &StatusEffect, path: &Path) -> Vec<Addition> {
        let mut additions = Vec::new();
        for (name, &amount) in effect.add.iter().flat_map(|add| add.iter()) {
            let path = path.key(name);
            let Some(stat) = self.roster.number_named(name, &path, self.problems) else { continue };
            if matches!(stat.field, Field::Hp | Field::Mana) {
                self.problems.add(Problem::new(DuelCode::CantAddTo).with("stat", name).at(&path));
            }
            let amount = AMOUNT.check(amount, &path, self.problems);
            additions.push(Addition { slots: self.roster.slots(&stat).unwrap_or_default(), amount });
        }
        additions
    }

    /// A class must have what its formula reads of it, and every class what that reads of a target.
    fn check_stats(&mut self, formula: Option<&BoundFormula>, class: usize) {
        let Some(formula) = formula else { return };
        let roster = self.roster;
        for &source in &formula.sources {
            let Source::Of(side, quantity @ Quantity::Slot(slot)) = source else { continue };
            let lacks = |class: &usize| roster.lacks_slot(*class, slot);
            let lacking = match side {
                Side::A => Some(class).filter(lacks),
                Side::B => *self.lacking.entry(slot).or_insert_with(|| (0..roster.classes.len()).find(lacks)),
            };
            if let Some(lacking) = lacking {
                let name = self
                    .properties
                    .iter()
                    .find(|property| property.quantity == quantity)
                    .map_or("", |property| &property.name);
                let problem =
                    Problem::new(DuelCode::FormulaNeedsStat).with("name", roster.classes[lacking].name.as_str());
                self.problems.add(*formula.placed(problem.with("stat", name)));
            }
        }
    }
}

impl Ability {
    fn has_own_damage(&self) -> bool {
        self.damage.is_some_and(|damage| damage != 0.0) || self.dice.is_some()
    }
}

fn with_dice(text: &str, dice: &str) -> String {
    let is_in_name = |letter: char| letter.is_alphanumeric() || matches!(letter, '_' | '.');
    let piece = |piece: &str| {
        let name = piece.trim_end_matches(|letter| !is_in_name(letter));
        if name.eq_ignore_ascii_case(DICE_NAME) { format!("({dice}){}", &piece[name.len()..]) } else { piece.into() }
    };
    text.split_inclusive(|letter| !is_in_name(letter)).map(piece).collect()
}
