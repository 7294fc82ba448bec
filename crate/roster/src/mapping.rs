//! Gives each column its meaning, from the user's choices, then from its title and its cells.

use duelab_duel::{Field, Stat};
use duelab_input::{Map, Number, Path, Problem, Problems, excerpt, unknown};

use crate::SheetCode;
use crate::cell::{has_digit, is_blank, is_error, is_formula, is_nested};
use crate::compound::{lists_bonuses, with_several_values};
use crate::grid::{Grid, Heading};
use crate::keys::spell_keys_as_cells;
use crate::meaning::Meaning;
use crate::own_stats::is_own_number;
use crate::preset::wargame_columns;
use crate::title::{Guess, understand};

/// For each title that the user has spoken of, the name of its meaning, or nothing to leave its column unread.
pub(crate) type Choices = Map<Option<String>>;

/// How good a column's claim to its meaning is, from the weakest.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Claim {
    None,
    /// The title is known, but the column holds nothing.
    Empty,
    /// The end of a JSON path, and how many cells the column has.
    Nested(usize),
    Likely,
    Sure,
    Chosen,
}

/// What is made of one column by itself.
struct Reading {
    meaning: Option<Meaning>,
    claim: Claim,
    note: Option<Problem>,
}

impl Reading {
    fn unread(note: Problem) -> Self {
        Self { meaning: None, claim: Claim::None, note: Some(note) }
    }
}

/// Maps the columns of `grid`, and gives a note for each that stays unread.
pub(crate) fn map_columns(grid: &mut Grid, choices: &Choices) -> Result<Vec<Problem>, Problems> {
    check_choices(grid, choices)?;
    let mut claims = Vec::new();
    let mut notes = Vec::new();
    for index in 0..grid.headings.len() {
        let reading = read_column(grid, &grid.headings[index], choices);
        grid.headings[index].meaning = reading.meaning;
        claims.push(reading.claim);
        notes.push(reading.note);
    }

    if !grid.has(&Meaning::Name)
        && let Some(index) = likeliest_names(grid, &claims)
    {
        grid.headings[index].meaning = Some(Meaning::Name);
        let has_title = !grid.headings[index].label.is_empty();
        notes[index] = has_title.then(|| Problem::new(SheetCode::GuessedNames));
    }

    for (index, meaning) in wargame_columns(grid) {
        if !grid.has(meaning) && claims[index] == Claim::None {
            grid.headings[index].meaning = Some(meaning.clone());
            notes[index] = None;
        }
    }

    // Two titles may turn out to have one key, so keys are spelt before rivals are looked for.
    let is_chosen: Vec<bool> = claims.iter().map(|&claim| claim == Claim::Chosen).collect();
    spell_keys_as_cells(grid, &is_chosen);
    for (index, note) in notes.iter_mut().enumerate() {
        if let Some(rival) = stronger_rival(grid, &claims, index) {
            *note = Some(Problem::new(SheetCode::RepeatedColumn).with("other", excerpt(&rival.title).as_str()));
            grid.headings[index].meaning = None;
        }
    }

    let noted = notes.into_iter().zip(&grid.headings);
    Ok(noted.filter_map(|(note, heading)| Some(grid.place(note?, grid.header, heading))).collect())
}

fn check_choices(grid: &Grid, choices: &Choices) -> Result<(), Problems> {
    let mut problems = Problems::default();
    let path = Path::Root.key("columns");
    let titles: Vec<&str> = grid.headings.iter().map(|heading| heading.title.as_str()).collect();
    for (title, meaning) in choices.iter() {
        if !titles.contains(&title) {
            problems.add(unknown(SheetCode::UnknownTitle, title, &titles).at(&path.key(title)));
        } else if let Some(Err(problem)) = meaning.as_deref().map(Meaning::parse) {
            problems.add(problem.at(&path.key(title)));
        }
    }
    problems.or(())
}

fn read_column(grid: &Grid, heading: &Heading, choices: &Choices) -> Reading {
    let cells: Vec<&str> = grid.cells(heading.column).filter(|cell| !is_blank(cell)).collect();
    let read_as = |meaning: Meaning| with_several_values(meaning, &heading.label, &cells);
    if let Some(choice) = choices.get(&heading.title) {
        let meaning = choice.as_deref().and_then(|name| Meaning::parse(name).ok());
        return Reading { meaning: meaning.map(read_as), claim: Claim::Chosen, note: None };
    }
    if let Some(meaning) = exported_meaning(grid, heading) {
        return Reading { meaning: Some(meaning), claim: Claim::Sure, note: None };
    }
    if grid.grown_by(heading).is_some() {
        // It is read later, if its stat is.
        return Reading::unread(Problem::new(SheetCode::UnknownColumn));
    }
    let (meaning, claim) = match understand(&heading.label) {
        _ if lists_bonuses(&heading.label, &cells) => (Meaning::Bonuses, Claim::Likely),
        Guess::Sure(meaning) => (meaning, Claim::Sure),
        Guess::Likely(meaning) => (meaning, Claim::Likely),
        // What only a few classes have is no stat of the game.
        Guess::Nested(meaning) if 2 * cells.len() > grid.rows.len() => (meaning, Claim::Nested(cells.len())),
        Guess::Ambiguous(meanings) if suits_none(&cells, meanings) => {
            return Reading::unread(Problem::new(SheetCode::TextColumn));
        }
        Guess::Ambiguous(meanings) => {
            return Reading::unread(Problem::new(SheetCode::AmbiguousColumn).with("choices", meanings));
        }
        Guess::Nested(_) | Guess::Unknown => return Reading::unread(Problem::new(SheetCode::UnknownColumn)),
    };
    if cells.is_empty() {
        Reading { meaning: Some(meaning), claim: Claim::Empty, note: None }
    } else if meaning.field().is_some() && cells.iter().all(|cell| is_nested(cell)) {
        Reading::unread(Problem::new(SheetCode::ListColumn))
    } else if is_prose(&cells, &meaning, claim) {
        Reading::unread(Problem::new(SheetCode::TextColumn))
    } else {
        Reading { meaning: Some(read_as(meaning)), claim, note: None }
    }
}

/// An export titles an own stat `stats.atk`, and its growth `growth.atk`. A game's JSON that keeps its hit points under
/// `stats` means no such thing.
fn exported_meaning(grid: &Grid, heading: &Heading) -> Option<Meaning> {
    let meaning = Meaning::parse(&heading.label).ok().filter(Meaning::is_for_formulas)?;
    if let Some(grown) = heading.label.strip_prefix("growth.") {
        let is_own = grid.headings.iter().any(|other| other.label.strip_prefix("stats.") == Some(grown));
        let are_numbers = grid.cells(heading.column).all(|cell| is_blank(cell) || is_own_number(cell));
        return (are_numbers && (is_own || Stat::parse(grown).is_ok())).then_some(meaning);
    }
    let is_hp = |other: &Heading| match understand(&other.label) {
        Guess::Sure(meaning) | Guess::Likely(meaning) => meaning == *Meaning::HP,
        _ => false,
    };
    grid.headings.iter().any(|other| !other.label.starts_with("stats.") && is_hp(other)).then_some(meaning)
}

/// A cell that failed to give a number is still meant to be one.
fn is_meant_as_number(cell: &str) -> bool {
    has_digit(cell) || is_error(cell) || is_formula(cell)
}

/// Whether a column holds words, while every meaning that it might have needs numbers.
pub(crate) fn suits_none(cells: &[&str], meanings: &[&str]) -> bool {
    let needs_numbers = |name: &&str| Meaning::parse(name).is_ok_and(|meaning| meaning.field().is_some());
    !cells.is_empty() && meanings.iter().all(needs_numbers) && !cells.iter().any(|cell| is_meant_as_number(cell))
}

/// `Armor` may name a breastplate and `Abilities` may be prose. One stray word among blanks is a bad cell instead.
fn is_prose(cells: &[&str], meaning: &Meaning, claim: Claim) -> bool {
    let lacks_numbers = !cells.iter().any(|cell| is_meant_as_number(cell));
    match meaning.field() {
        None if *meaning == Meaning::Effect => !cells.iter().any(|cell| cell.starts_with('{')),
        None if matches!(meaning, Meaning::Drain | Meaning::Splash) => lacks_numbers,
        None => *meaning == Meaning::Abilities && !cells.iter().any(|cell| cell.starts_with('[')),
        Some(Field::Hp | Field::Damage) => lacks_numbers && claim != Claim::Sure,
        Some(Field::Armor) => lacks_numbers,
        Some(_) => lacks_numbers && cells.len() > 1,
    }
}

/// The first unread column of words, or else the one under the table's empty corner.
fn likeliest_names(grid: &Grid, claims: &[Claim]) -> Option<usize> {
    let holds_words = |heading: &Heading| {
        let words = grid.cells(heading.column).filter(|cell| Number::find(cell).is_none());
        2 * words.count() > grid.rows.len()
    };
    let mut columns = grid.headings.iter().zip(claims);
    let of_words = columns.position(|(heading, &claim)| claim == Claim::None && holds_words(heading));
    let is_corner_empty = grid.headings.first()?.label.is_empty();
    of_words.or((is_corner_empty && claims[0] == Claim::None).then_some(0))
}

/// Another column with a better claim to the same meaning. Of two equal claims the first wins.
fn stronger_rival<'a>(grid: &'a Grid, claims: &[Claim], index: usize) -> Option<&'a Heading> {
    let meaning = grid.headings[index].meaning.as_ref()?;
    if claims[index] == Claim::Chosen {
        return None;
    }
    let wins = |other: usize| claims[other] > claims[index] || (claims[other] == claims[index] && other < index);
    let clashes = |other: usize| grid.headings[other].meaning.as_ref().is_some_and(|rival| rival.clashes_with(meaning));
    (0..claims.len()).find(|&other| wins(other) && clashes(other)).map(|other| &grid.headings[other])
}
