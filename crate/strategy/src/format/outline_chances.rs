//! The branches of chance in an outline, whose names may start or end with a probability.

use duelab_input::Problem;
use num_rational::BigRational;
use num_traits::{One, Signed};

use super::outline_line::read_name;
use crate::exact::{Exact, common_denominator};

/// The text of a branch, as a name and perhaps a chance.
struct Branch<'a> {
    text: &'a str,
    name: &'a str,
    chance: Option<Exact>,
    /// A 0 or a 1 may as well be part of a name, as in `Type 1`.
    is_doubtful: bool,
}

fn chance_in(word: &str) -> Option<Exact> {
    let number = word.trim_matches(['(', ')']).trim_start_matches("p=");
    Exact::parse(number).ok().filter(|chance| !chance.0.is_negative() && chance.0 <= BigRational::one())
}

impl<'a> Branch<'a> {
    /// `Heads 1/2`, `Heads (50 %)` or `0.5 Heads`. A chance alone is its own name.
    fn new(text: &'a str) -> Self {
        let is_plainly_chance = |word: &str| word.contains(['/', '.', ',', '%', '(']);
        let is_between_words = |&(index, _): &(usize, &str)| !text[index..].trim_start().starts_with('%');
        let spaces: Vec<usize> = text.match_indices(' ').filter(is_between_words).map(|(index, _)| index).collect();
        let (before, last_word) = spaces.last().map_or((text, text), |&space| text.split_at(space));
        let (first_word, after) = spaces.first().map_or((text, text), |&space| text.split_at(space));
        let leading = chance_in(first_word).filter(|_| is_plainly_chance(first_word));
        match chance_in(last_word.trim()) {
            Some(chance) if is_plainly_chance(last_word) || (leading.is_none() && !spaces.is_empty()) => {
                Self { text, name: before.trim(), chance: Some(chance), is_doubtful: !is_plainly_chance(last_word) }
            }
            _ => Self {
                text,
                name: if leading.is_some() { after.trim() } else { text },
                chance: leading,
                is_doubtful: false,
            },
        }
    }
}

pub(super) struct Branches {
    pub names: Vec<String>,
    pub chances: Vec<Exact>,
}

/// The chances that are left out share what remains.
pub(super) fn read_branches(texts: &[&str]) -> Result<Branches, Problem> {
    let mut branches: Vec<Branch> = texts.iter().map(|text| Branch::new(text)).collect();
    common_denominator(branches.iter().flat_map(|branch| &branch.chance))?;
    let total = |branches: &[Branch]| {
        branches.iter().flat_map(|branch| &branch.chance).map(|chance| &chance.0).sum::<BigRational>()
    };
    let is_complete = branches.iter().all(|branch| branch.chance.is_some()) && total(&branches).is_one();
    let has_namesake =
        |index: usize| branches[..index].iter().any(|other| other.is_doubtful && other.name == branches[index].name);
    if !is_complete || (0..branches.len()).any(has_namesake) {
        for branch in branches.iter_mut().filter(|branch| branch.is_doubtful) {
            branch.name = branch.text;
            branch.chance = None;
        }
    }
    let left_out = branches.iter().filter(|branch| branch.chance.is_none()).count();
    let share = Exact((BigRational::one() - total(&branches)) / BigRational::from_integer(left_out.max(1).into()));
    Ok(Branches {
        names: branches.iter().map(|branch| read_name(branch.name)).collect(),
        chances: branches.into_iter().map(|branch| branch.chance.unwrap_or_else(|| share.clone())).collect(),
    })
}
