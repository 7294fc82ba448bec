//! The checked sides of a battle, and the fighters that they come to.

use std::ops::Range;

use duelab_input::{Path, Problem, Problems};

use super::{Squad, Targeting, TargetingInput};
use crate::combat::Fighter;
use crate::limit::{Limit, MOST_FIGHTERS};
use crate::rules::Rules;
use crate::side::{BySide, Side};
use crate::{DuelCode, Field, Roster};

const COUNT: Limit = Limit::whole(0.0, f64::MAX);
pub(super) const BUDGET: Limit = Limit::any(0.0, 1e15);

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Size {
    Count(usize),
    Budget(f64),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Company {
    pub class: usize,
    pub size: Size,
}

impl Company {
    pub fn count(&self, fighters: &[Fighter]) -> usize {
        match self.size {
            Size::Count(count) => count,
            // The margin lets 0.3 buy three at 0.1.
            Size::Budget(budget) => (budget / fighters[self.class].value(Field::Cost) + 1e-9) as usize,
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Lineup {
    pub(super) sides: BySide<Vec<Company>>,
    /// For the blows of each side.
    pub(super) targeting: BySide<Targeting>,
    pub(super) overkill: bool,
    /// Where the sides were written.
    pub(super) path: String,
}

/// The parts of a battle, or of a goal, that say who fights and how.
#[derive(Clone, Copy)]
pub(crate) struct WrittenLineup<'a> {
    pub sides: &'a [Vec<Squad>],
    pub targeting: Option<TargetingInput>,
    pub overkill: Option<bool>,
}

impl Lineup {
    pub fn new(written: WrittenLineup, roster: &Roster, path: &Path) -> Result<Self, Problems> {
        let path = path.key("sides");
        let [a, b] = written.sides else {
            return Err(Problem::new(DuelCode::NotTwoSides).with("found", written.sides.len()).at(&path).into());
        };
        let mut problems = Problems::default();
        let mut companies = |squads: &[Squad], path: Path| -> Vec<Company> {
            let checked = |(index, squad)| company(squad, roster, &path.index(index), &mut problems);
            squads.iter().enumerate().filter_map(checked).collect()
        };
        let sides = BySide { a: companies(a, path.index(0)), b: companies(b, path.index(1)) };
        let lineup = problems.or(Self {
            sides,
            targeting: written.targeting.map(TargetingInput::by_side).unwrap_or_default(),
            overkill: written.overkill == Some(true),
            path: path.text(),
        })?;
        lineup.muster(&roster.fighters, &roster.rules)?;
        Ok(lineup)
    }

    pub fn classes(&self) -> impl Iterator<Item = usize> {
        self.sides.a.iter().chain(&self.sides.b).map(|company| company.class)
    }

    /// `fighters` has one for each class of the roster.
    pub fn muster<'a>(&self, fighters: &'a [Fighter], rules: &'a Rules) -> Result<Battlefield<'a>, Problem> {
        let mut field = Battlefield {
            rules,
            kinds: Vec::new(),
            units: Vec::new(),
            sides: BySide::default(),
            targeting: self.targeting,
            overkill: self.overkill,
        };
        for (number, side) in Side::BOTH.into_iter().enumerate() {
            let companies = &self.sides[side];
            let total = companies.iter().map(|company| company.count(fighters) as f64).sum();
            if let Some(problem) = problem_of_size(total, companies) {
                return Err(Problem { path: Some(format!("{}[{number}]", self.path)), ..problem });
            }
            let first = field.units.len();
            for company in companies {
                let kind = field.kind_of(company.class, fighters);
                field.units.extend(std::iter::repeat_n(Unit { kind, side }, company.count(fighters)));
            }
            field.sides[side] = first..field.units.len();
        }
        Ok(field)
    }
}

fn company(squad: &Squad, roster: &Roster, path: &Path, problems: &mut Problems) -> Option<Company> {
    let class = roster.find(&squad.class, &path.key("class"), problems)?;
    let Some(budget) = squad.budget else {
        let count = COUNT.check(squad.count.unwrap_or(1.0), &path.key("count"), problems);
        return Some(Company { class, size: Size::Count(count as usize) });
    };
    if squad.count.is_some() {
        problems.add(Problem::new(DuelCode::CountAndBudget).at(path));
    }
    if roster.classes[class].cost.is_none_or(|cost| cost <= 0.0) {
        problems.add(Problem::new(DuelCode::BudgetNeedsCost).with("class", squad.class.as_str()).at(path));
    }
    Some(Company { class, size: Size::Budget(BUDGET.check(budget, &path.key("budget"), problems)) })
}

fn problem_of_size(total: f64, companies: &[Company]) -> Option<Problem> {
    if total > MOST_FIGHTERS as f64 {
        return Some(Problem::new(DuelCode::TooManyFighters).with("found", total).with("max", MOST_FIGHTERS));
    }
    let has_budget = companies.iter().any(|company| matches!(company.size, Size::Budget(_)));
    (total == 0.0).then(|| Problem::new(if has_budget { DuelCode::BudgetTooSmall } else { DuelCode::EmptySide }))
}

/// A class that takes part.
#[derive(Clone, Copy)]
pub(super) struct Kind<'a> {
    /// Among the roster's.
    pub class: usize,
    pub fighter: &'a Fighter,
}

/// One fighter. It goes by its position among the units.
#[derive(Clone, Copy)]
pub(super) struct Unit {
    pub kind: usize,
    pub side: Side,
}

/// All that stays the same throughout a battle.
pub(crate) struct Battlefield<'a> {
    pub rules: &'a Rules,
    pub(super) kinds: Vec<Kind<'a>>,
    /// Those of the first side and then those of the second, as they are listed.
    pub(super) units: Vec<Unit>,
    pub(super) sides: BySide<Range<usize>>,
    pub(super) targeting: BySide<Targeting>,
    pub(super) overkill: bool,
}

impl<'a> Battlefield<'a> {
    fn kind_of(&mut self, class: usize, fighters: &'a [Fighter]) -> usize {
        self.kinds.iter().position(|kind| kind.class == class).unwrap_or_else(|| {
            self.kinds.push(Kind { class, fighter: &fighters[class] });
            self.kinds.len() - 1
        })
    }

    /// As it is without any effect.
    #[inline]
    pub(super) fn fighter(&self, unit: usize) -> &'a Fighter {
        self.kinds[self.units[unit].kind].fighter
    }

    /// Whether fighters act one after another, rather than all at once.
    pub(super) fn has_order(&self) -> bool {
        self.fighter(0).initiative.is_some()
    }

    /// Whether anyone may ever be out of range.
    pub(super) fn has_places(&self) -> bool {
        let is_short = |kind: &Kind| {
            let is_short = |action| kind.fighter.range_of(action) < self.rules.distance;
            kind.fighter.actions.iter().any(is_short) || self.has_effects()
        };
        self.rules.distance > 0 && self.kinds.iter().any(is_short)
    }

    pub(super) fn has_effects(&self) -> bool {
        self.kinds.iter().flat_map(|kind| &kind.fighter.actions).any(|action| action.effect().is_some())
    }

    /// Whether a kind does nothing in any go but deal the same blows to one foe at a time.
    pub(super) fn only_strikes(&self, kind: &Kind) -> bool {
        kind.fighter.actions.len() == 1 && self.ends_up_only_striking(kind)
    }

    /// The same, once it has used up any abilities.
    pub(super) fn ends_up_only_striking(&self, kind: &Kind) -> bool {
        let attack = kind.fighter.plain_attack();
        let is_steady = attack.cooldown == 1 && attack.splash == 0 && kind.fighter.heal == 0;
        let is_free = self.rules.front.is_none() || kind.fighter.range > 0;
        is_steady && is_free && attack.strikes_a_blow() && !attack.reads_hp().any(|&reads| reads) && !self.has_effects()
    }
}
