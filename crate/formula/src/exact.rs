//! The exact distribution of a formula.
//!
//! Every die is rolled anew where it is written, so the operands of an operator are independent. Only a named value
//! ties two places together, and the rest of the formula is counted once for each value that it can take.

use duelab_expression::Comparison;

use crate::arithmetic::{Binary, chance_of, holds, is_true};
use crate::chances::{Chances, Mixture, Truth};
use crate::code::Fallible;
use crate::distribution::{Distribution, Outcome, Tally};
use crate::histogram::Histogram;
use crate::meter::Meter;
use crate::pool::count_pool;
use crate::roll::Roller;
use crate::scope::Values;
use crate::term::{Operation, Step, Term};

const WORK_OF_A_CASE: f64 = 30.0;
const WORK_OF_A_CONVERSION: f64 = 6.0;
const WORK_OF_A_RANDOM_TERM: f64 = 120.0;
const WORK_OF_A_COMPARISON: f64 = 3.0;

pub fn distribution(definitions: &[Term], result: &Term, values: &dyn Values) -> Fallible<Distribution> {
    let remembers = definitions.iter().any(|definition| definition.is_random);
    let mut counter =
        Counter { plain: Roller::new(values, None), meter: Meter::default(), remembers, known: Vec::new() };
    let outcomes = if definitions.is_empty() {
        counter.chances(result)?.into_outcomes()
    } else {
        let mut mixture = Mixture::new();
        counter.add_cases(definitions, 0, result, 1.0, &mut mixture)?;
        mixture.finish(&mut counter.meter)?
    };
    Ok(Distribution::new(outcomes, counter.meter.work))
}

/// A term that reads no named value, and so has the same chances in every case.
struct Known<'a> {
    term: &'a Term,
    chances: Chances,
}

struct Counter<'a> {
    plain: Roller<'a>,
    meter: Meter,
    /// Whether a term may be counted more than once.
    remembers: bool,
    known: Vec<Known<'a>>,
}

impl<'a> Counter<'a> {
    /// Adds the result for each value of the definitions from `index` on.
    fn add_cases(
        &mut self,
        definitions: &'a [Term],
        index: usize,
        result: &'a Term,
        weight: f64,
        mixture: &mut Mixture,
    ) -> Fallible<()> {
        let Some(definition) = definitions.get(index) else { return self.add_term(result, weight, mixture) };
        let cases = self.chances(definition)?;
        self.meter.hold(cases.len())?;
        for case in cases.iter() {
            self.meter.pay(WORK_OF_A_CASE)?;
            self.plain.defined[index] = case.value;
            self.add_cases(definitions, index + 1, result, weight * case.chance, mixture)?;
        }
        self.meter.release(cases.len());
        Ok(())
    }

    fn add_term(&mut self, term: &'a Term, weight: f64, mixture: &mut Mixture) -> Fallible<()> {
        let Operation::Choice { condition, then, otherwise } = &term.operation else {
            let chances = self.while_holding(mixture.size(), |counter| counter.chances(term))?;
            return mixture.add(chances, weight, &mut self.meter);
        };
        let truth = self.while_holding(mixture.size(), |counter| counter.truth(condition))?;
        if truth.yes > 0.0 {
            self.add_term(then, weight * truth.yes, mixture)?;
        }
        if truth.no > 0.0 {
            self.add_term(otherwise, weight * truth.no, mixture)?;
        }
        Ok(())
    }

    fn while_holding<T>(&mut self, outcomes: usize, count: impl FnOnce(&mut Self) -> Fallible<T>) -> Fallible<T> {
        self.meter.hold(outcomes)?;
        let counted = count(self)?;
        self.meter.release(outcomes);
        Ok(counted)
    }

    fn truth(&mut self, term: &'a Term) -> Fallible<Truth> {
        let mut truth = Truth::default();
        for outcome in self.chances(term)?.iter() {
            truth.add(is_true(outcome.value), outcome.chance);
        }
        Ok(truth)
    }

    fn value(&mut self, term: &Term) -> Fallible<f64> {
        self.meter.pay(term.work)?;
        self.plain.value(term)
    }

    fn chances(&mut self, term: &'a Term) -> Fallible<Chances> {
        if !term.is_random {
            return Ok(Chances::Certain(Outcome { value: self.value(term)?, chance: 1.0 }));
        }
        if !self.remembers || term.reads_definitions {
            return self.count(term);
        }
        self.meter.pay(self.known.len() as f64)?;
        if let Some(known) = self.known.iter().find(|known| std::ptr::eq(known.term, term)) {
            self.meter.pay(known.chances.len() as f64)?;
            return Ok(known.chances.clone());
        }
        // The parts of this term are not needed again, so only the whole is kept.
        self.remembers = false;
        let chances = self.count(term)?;
        self.remembers = true;
        self.meter.hold(chances.len())?;
        self.known.push(Known { term, chances: chances.clone() });
        Ok(chances)
    }

    fn count(&mut self, term: &'a Term) -> Fallible<Chances> {
        self.meter.column = term.column;
        self.meter.pay(WORK_OF_A_RANDOM_TERM)?;
        let mut tally = Tally::default();
        match &term.operation {
            Operation::Chain(first, steps) => {
                return steps.iter().try_fold(self.chances(first)?, |left, step| self.step(&left, step));
            }
            Operation::Comparison(first, steps) => return Ok(self.comparison(first, steps)?.chances()),
            Operation::Logic { stops_at, operands } => return Ok(self.logic(*stops_at, operands)?.chances()),
            Operation::Chance(percent) => return Ok(self.chance(percent)?.chances()),
            Operation::Dice(dice) => {
                let counts = self.chances(&dice.count)?;
                let pool = dice.pool(term.column, |operand| self.value(operand))?;
                self.meter.column = term.column;
                return Ok(count_pool(&pool, &counts, term.column, &mut self.meter)?.to_outcomes().into());
            }
            Operation::Unary(operator, operand) => {
                let operands = self.chances(operand)?;
                tally.reserve(operands.len());
                for outcome in operands.iter() {
                    tally.add(operator.apply(outcome.value, term.column)?, outcome.chance, &mut self.meter)?;
                }
            }
            Operation::Draw(draw, first, second) => {
                let firsts = self.chances(first)?;
                let seconds = self.while_holding(firsts.len(), |counter| counter.chances(second))?;
                self.meter.column = term.column;
                for first in firsts.iter() {
                    for second in seconds.iter() {
                        let mut range = draw.range(first.value, second.value, term.column)?;
                        tally.reserve((range.end() - range.start() + 1) as usize);
                        let chance = first.chance * second.chance / (range.end() - range.start() + 1) as f64;
                        range.try_for_each(|value| tally.add(value as f64, chance, &mut self.meter))?;
                    }
                }
            }
            Operation::Choice { .. } | Operation::Constant(_) | Operation::Variable(_) | Operation::Defined(_) => {
                let mut mixture = Mixture::new();
                self.add_term(term, 1.0, &mut mixture)?;
                return Ok(mixture.finish(&mut self.meter)?.into());
            }
        }
        Ok(tally.finish(&mut self.meter)?.into())
    }

    fn step(&mut self, lefts: &[Outcome], step: &'a Step<Binary>) -> Fallible<Chances> {
        let rights = self.while_holding(lefts.len(), |counter| counter.chances(&step.operand))?;
        self.meter.column = step.column;
        if let Some(sum) = self.sum_of_whole_numbers(lefts, step.operator, &rights)? {
            return Ok(sum.to_outcomes().into());
        }
        let values = self.plain.values;
        self.meter.pay(step.operator.work() * lefts.len() as f64 * rights.len() as f64)?;
        if let ([left], [right]) = (lefts, &*rights) {
            let value = step.operator.apply(left.value, right.value, values, step.column)?;
            return Ok(Chances::Certain(Outcome { value, chance: 1.0 }));
        }
        self.meter.pay(WORK_OF_A_RANDOM_TERM)?;
        let mut tally = Tally::with_capacity(lefts.len() * rights.len());
        for right in rights.iter() {
            for left in lefts {
                let value = step.operator.apply(left.value, right.value, values, step.column)?;
                tally.add(value, left.chance * right.chance, &mut self.meter)?;
            }
        }
        Ok(tally.finish(&mut self.meter)?.into())
    }

    /// The quick way to add or subtract, where it applies.
    fn sum_of_whole_numbers(
        &mut self,
        lefts: &[Outcome],
        operator: Binary,
        rights: &[Outcome],
    ) -> Fallible<Option<Histogram>> {
        if !matches!(operator, Binary::Add | Binary::Subtract) || lefts.len() == 1 || rights.len() == 1 {
            return Ok(None);
        }
        self.meter.pay(WORK_OF_A_RANDOM_TERM + WORK_OF_A_CONVERSION * (lefts.len() + rights.len()) as f64)?;
        let Some(left) = Histogram::of(lefts) else { return Ok(None) };
        let Some(mut right) = Histogram::of(rights) else { return Ok(None) };
        if operator == Binary::Subtract {
            right.negate();
        }
        left.plus(&right, &mut self.meter).map(Some)
    }

    /// In `3 < d6 <= 5` the die is rolled once, so each step passes on the values for which all has held so far.
    fn comparison(&mut self, first: &'a Term, steps: &'a [Step<Comparison>]) -> Fallible<Truth> {
        let mut holding = self.chances(first)?.into_outcomes();
        let mut no = 0.0;
        for step in steps {
            let mut rights =
                self.while_holding(holding.len(), |counter| counter.chances(&step.operand))?.into_outcomes();
            self.meter.column = step.column;
            self.meter.pay(WORK_OF_A_COMPARISON * holding.len() as f64 * rights.len() as f64)?;
            for right in &mut rights {
                let mut truth = Truth::default();
                for left in &holding {
                    truth.add(holds(step.operator, left.value, right.value), left.chance);
                }
                no += right.chance * truth.no;
                right.chance *= truth.yes;
            }
            holding = rights;
        }
        Ok(Truth { yes: holding.iter().map(|outcome| outcome.chance).sum(), no })
    }

    fn logic(&mut self, stops_at: bool, operands: &'a [Term]) -> Fallible<Truth> {
        let mut result = Truth::default();
        let mut chance_to_go_on = 1.0;
        for operand in operands {
            let truth = self.truth(operand)?;
            result.add(stops_at, chance_to_go_on * if stops_at { truth.yes } else { truth.no });
            chance_to_go_on *= if stops_at { truth.no } else { truth.yes };
            if chance_to_go_on == 0.0 {
                break;
            }
        }
        result.add(!stops_at, chance_to_go_on);
        Ok(result)
    }

    fn chance(&mut self, percent: &'a Term) -> Fallible<Truth> {
        let mut truth = Truth::default();
        for outcome in self.chances(percent)?.iter() {
            let chance = chance_of(outcome.value);
            truth.yes += outcome.chance * chance;
            truth.no += outcome.chance * (1.0 - chance);
        }
        Ok(truth)
    }
}
