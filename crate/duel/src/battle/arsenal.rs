//! The forms that effects give to the kinds of a battle, and what each blow between two forms can deal.

use std::rc::Rc;

use duelab_input::Problem;
use rustc_hash::FxHashMap;

use super::lineup::Battlefield;
use super::state::BorneEffect;
use crate::combat::Fighter;
use crate::lottery::Lottery;
use crate::script::{Effect, Situation};
use crate::side::BySide;

// In about nanoseconds.
const WORK_PER_FORM: f64 = 1000.0;
const WORK_PER_OUTCOME: f64 = 60.0;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Origin {
    kind: usize,
    action: usize,
}

#[derive(PartialEq, Eq, Hash)]
struct FormKey {
    kind: usize,
    /// Those of the effects that add to stats.
    origins: Vec<Origin>,
}

struct Form {
    fighter: Rc<Fighter>,
    /// By its action, and then by the form of the target. Each is worked out when it is first struck.
    blows: Vec<Vec<Option<Lottery<i64>>>>,
}

impl Form {
    fn new(fighter: Fighter) -> Self {
        Self { blows: vec![Vec::new(); fighter.actions.len()], fighter: Rc::new(fighter) }
    }
}

#[derive(Clone, Copy)]
pub(super) struct BlowKey {
    /// Of the striker and of the target.
    pub forms: BySide<usize>,
    pub action: usize,
}

/// The first forms are the kinds themselves.
pub(super) struct Arsenal<'a> {
    field: &'a Battlefield<'a>,
    forms: Vec<Form>,
    known: FxHashMap<FormKey, usize>,
    /// In about nanoseconds.
    pub work: f64,
}

impl<'a> Battlefield<'a> {
    pub(super) fn effects<'b>(&'b self, borne: &'b [BorneEffect]) -> impl Iterator<Item = &'a Effect> + 'b {
        borne.iter().filter_map(|borne| self.effect(borne))
    }

    pub(super) fn effect(&self, borne: &BorneEffect) -> Option<&'a Effect> {
        self.kinds[borne.source].fighter.actions[borne.action].effect()
    }
}

impl<'a> Arsenal<'a> {
    pub fn new(field: &'a Battlefield<'a>) -> Self {
        let forms: Vec<Form> = field.kinds.iter().map(|kind| Form::new(kind.fighter.clone())).collect();
        Self { field, work: WORK_PER_FORM * forms.len() as f64, forms, known: FxHashMap::default() }
    }

    #[inline]
    pub fn fighter(&self, form: usize) -> &Rc<Fighter> {
        &self.forms[form].fighter
    }

    pub fn form_of(&mut self, kind: usize, borne: &[BorneEffect]) -> usize {
        let field = self.field;
        let adds = |borne: &&BorneEffect| field.effect(borne).is_some_and(|effect| !effect.additions.is_empty());
        let origins: Vec<Origin> =
            borne.iter().filter(adds).map(|borne| Origin { kind: borne.source, action: borne.action }).collect();
        if origins.is_empty() {
            return kind;
        }
        *self.known.entry(FormKey { kind, origins }).or_insert_with(|| {
            self.work += WORK_PER_FORM;
            self.forms.push(Form::new(field.kinds[kind].fighter.with_effects(field.effects(borne), field.rules)));
            self.forms.len() - 1
        })
    }

    #[inline]
    pub fn known_blow(&self, BlowKey { forms, action }: BlowKey) -> Option<&Lottery<i64>> {
        self.forms[forms.a].blows[action].get(forms.b)?.as_ref()
    }

    /// For an action whose damage does not depend on health.
    #[inline(never)]
    pub fn blow(&mut self, key: BlowKey) -> Result<&Lottery<i64>, Box<Problem>> {
        let BlowKey { forms, action } = key;
        let fighters = forms.map(|form| self.fighter(form).clone());
        let by_target = &mut self.forms[forms.a].blows[action];
        by_target.resize(by_target.len().max(forms.b + 1), None);
        match &mut by_target[forms.b] {
            Some(known) => Ok(known),
            unknown => {
                let fighters = BySide { a: &*fighters.a, b: &*fighters.b };
                let hp = fighters.map(|fighter| fighter.hp);
                let situation =
                    Situation { fighters, hp, action: &fighters.a.actions[action], rules: self.field.rules };
                let outcomes = situation.damages(&mut self.work)?;
                self.work += WORK_PER_OUTCOME * outcomes.len() as f64;
                Ok(unknown.insert(Lottery::new(outcomes.iter().map(|outcome| (outcome.damage, outcome.chance)))))
            }
        }
    }
}
