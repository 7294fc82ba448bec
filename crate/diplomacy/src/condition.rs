//! Conditions, such as `strength >= 4 and not allied and strategy = acquire-colonies`.

use duelab_input::{Problem, excerpt, unknown};

use crate::DiplomacyCode;
use crate::fact::Fact;
use crate::world::World;

const MOST_CLAUSES: usize = 20;

/// Each sign, and whether it holds below, at and above its value. Longer signs come first.
const SIGNS: [(&str, [bool; 3]); 9] = [
    ("<=", [true, true, false]),
    (">=", [false, true, true]),
    ("!=", [true, false, true]),
    ("≤", [true, true, false]),
    ("≥", [false, true, true]),
    ("≠", [true, false, true]),
    ("<", [true, false, false]),
    (">", [false, false, true]),
    ("=", [false, true, false]),
];

#[derive(Clone, Debug)]
struct Clause {
    fact: Fact,
    /// For a name, its place in its list.
    value: f64,
    holds: [bool; 3],
}

/// All its clauses must hold. The empty one always does.
#[derive(Clone, Debug, Default)]
pub struct Condition(Vec<Clause>);

pub fn fact_named(word: &str) -> Result<Fact, Problem> {
    let place = Fact::WORDS.iter().position(|known| *known == word);
    place.map(|place| Fact::ALL[place]).ok_or_else(|| unknown(DiplomacyCode::UnknownFact, word, Fact::WORDS))
}

impl Clause {
    fn parse<'a>(text: &str, names: &impl Fn(Fact) -> &'a [&'a str]) -> Result<Self, Problem> {
        let bad = |code: Problem| code.with("found", excerpt(text).as_str());
        let found = SIGNS.iter().filter_map(|(sign, holds)| Some((text.find(sign)?, sign.len(), *holds)));
        let Some((at, length, holds)) = found.min_by_key(|(at, ..)| *at) else {
            let denied = text.strip_prefix("not ");
            let fact = fact_named(denied.unwrap_or(text).trim())?;
            let holds = [denied.is_none(), denied.is_some(), denied.is_none()];
            return if fact.is_name() {
                Err(bad(Problem::new(DiplomacyCode::NameClause)))
            } else {
                Ok(Self { fact, value: 0.0, holds })
            };
        };
        let fact = fact_named(text[..at].trim())?;
        let value = text[at + length..].trim();
        if !fact.is_name() {
            let number =
                value.replace(',', ".").replace('−', "-").parse().ok().filter(|number: &f64| number.is_finite());
            return Ok(Self {
                fact,
                value: number.ok_or_else(|| bad(Problem::new(DiplomacyCode::NumberClause)))?,
                holds,
            });
        }
        if holds[0] != holds[2] {
            return Err(bad(Problem::new(DiplomacyCode::NameClause)));
        }
        let place = names(fact).iter().position(|name| *name == value);
        Ok(Self {
            fact,
            value: place.ok_or_else(|| unknown(DiplomacyCode::UnknownName, value, names(fact)))? as f64,
            holds,
        })
    }
}

impl Condition {
    /// `names` lists what a fact that is a name may be.
    pub fn parse<'a>(text: &str, names: impl Fn(Fact) -> &'a [&'a str]) -> Result<Self, Problem> {
        if text.trim().is_empty() {
            return Ok(Self::default());
        }
        if text.split(" and ").count() > MOST_CLAUSES {
            return Err(Problem::new(DiplomacyCode::TooMany).with("max", MOST_CLAUSES));
        }
        text.split(" and ").map(|clause| Clause::parse(clause.trim(), &names)).collect::<Result<_, _>>().map(Self)
    }

    #[inline]
    pub fn holds(&self, world: &World, from: usize, to: usize) -> bool {
        self.0.is_empty() || self.clauses_hold(world, from, to)
    }

    fn clauses_hold(&self, world: &World, from: usize, to: usize) -> bool {
        self.0.iter().all(|&Clause { fact, value, holds }| {
            let found = match fact {
                Fact::Journal if world.view(from, to).journal.contains(&(value as usize)) => value,
                _ => world.fact(fact, from, to),
            };
            holds[usize::from(found >= value) + usize::from(found > value)]
        })
    }
}
