//! Dice and their modifiers.

use std::ops::RangeInclusive;

use duelab_expression::{self as syntax, Chain, Comparison, Modifier, ModifierKind, Node, Token};

use super::Compiler;
use crate::code::{Fallible, FormulaCode};
use crate::dice::{Dice, MAX_SIDES, Reroll, Selection, Test};
use crate::term::{Operation, Step, Term};

impl Compiler<'_> {
    pub(super) fn dice(&mut self, written: &syntax::Dice) -> Fallible<Operation> {
        let count = match &written.count {
            Some(count) => self.number(count)?,
            None => Term::new(Operation::Constant(1.0), written.die.span.column(self.text)),
        };
        let faces = self.faces(written.die)?;
        let mut dice = Box::new(Dice { count, faces, explodes: false, reroll: None, selection: None, success: None });
        for modifier in &written.modifiers {
            self.modify(&mut dice, modifier)?;
        }
        Ok(Operation::Dice(dice))
    }

    fn faces(&self, die: Token) -> Fallible<RangeInclusive<i64>> {
        match &die.text[1..] {
            "%" => Ok(1..=100),
            "f" | "F" => Ok(-1..=1),
            digits => match digits.parse() {
                Ok(sides @ 1..=MAX_SIDES) => Ok(1..=sides as i64),
                _ => Err(self.problem(FormulaCode::BadSides, die.span).with("max", MAX_SIDES).into()),
            },
        }
    }

    fn modify(&mut self, dice: &mut Dice, modifier: &Modifier) -> Fallible<()> {
        use ModifierKind::{DropHighest, DropLowest, KeepHighest, KeepLowest, RerollAlways, RerollOnce};

        let is_repeated = match modifier.kind {
            ModifierKind::Reroll => return Err(self.problem(FormulaCode::BareReroll, modifier.span).into()),
            ModifierKind::Explode => std::mem::replace(&mut dice.explodes, true),
            ModifierKind::CountSuccesses => dice.success.replace(self.test(modifier)?).is_some(),
            RerollOnce | RerollAlways => {
                let reroll = Reroll { test: self.test(modifier)?, only_once: modifier.kind == RerollOnce };
                dice.reroll.replace(reroll).is_some()
            }
            KeepHighest | KeepLowest | DropHighest | DropLowest => {
                let selection = Selection {
                    keeps_highest: matches!(modifier.kind, KeepHighest | DropLowest),
                    drops: matches!(modifier.kind, DropHighest | DropLowest),
                    count: self.operand(modifier)?,
                };
                dice.selection.replace(selection).is_some()
            }
        };
        if is_repeated { Err(self.problem(FormulaCode::ModifierTwice, modifier.span).into()) } else { Ok(()) }
    }

    fn test(&mut self, modifier: &Modifier) -> Fallible<Test<Term>> {
        if modifier.operand.is_none() {
            return Err(self.problem(FormulaCode::MissingFaces, modifier.span).into());
        }
        Ok(Test { comparison: modifier.comparison.unwrap_or(Comparison::Equal), target: self.operand(modifier)? })
    }

    /// The number after a modifier, which is 1 if none is written.
    fn operand(&mut self, modifier: &Modifier) -> Fallible<Term> {
        let Some(operand) = &modifier.operand else {
            return Ok(Term::new(Operation::Constant(1.0), modifier.span.column(self.text)));
        };
        let term = self.number(operand)?;
        if term.is_random { Err(self.problem(FormulaCode::RandomModifier, operand.span).into()) } else { Ok(term) }
    }

    /// Some dice rollers read `10d6>=4` as a count of successes. A target that one die can't reach leaves no doubt.
    pub(super) fn note_compared_sum(&mut self, chain: &Chain<Comparison>, first: &Term, steps: &[Step<Comparison>]) {
        if let Node::Dice(_) = chain.first.node
            && let Operation::Dice(dice) = &first.operation
            && let [step] = steps
            && let Operation::Constant(target) = step.operand.operation
            && dice.count.operation != Operation::Constant(1.0)
            && dice.success.is_none()
            && dice.selection.is_none()
            && target <= *dice.faces.end() as f64
        {
            let link = &chain.links[0];
            let pool = chain.first.span.text(self.text);
            let counted = format!("{pool}cs{}{}", step.operator.symbol(), link.operand.span.text(self.text));
            let note = FormulaCode::ComparesSum.at(step.column).with("found", pool);
            self.notes.push(note.with("counted", counted.as_str()));
        }
    }
}
