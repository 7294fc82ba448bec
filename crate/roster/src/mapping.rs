//! Gives each column its meaning, from the user's choices, then from its title and its cells.

use duelab_duel::{Field, Stat};
use duelab_input::{Map, Number, Path, Problem, Problems, excerpt, unknown};

use crate::SheetCode;
use crate::grid::{Grid, Heading};
use crate::meaning::Meaning;
use crate::notation::{has_digit, is_blank};
use crate::reader::split_tags;
use crate::title::{Guess, key_of, stem, understand};

/// How good a column's claim to its meaning is, from the weakest.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Claim {
    None,
    Empty,
    Likely,
    Sure,
    Chosen,
}

/// Maps the columns of `grid`, and gives a note for each that stays unread.
pub(crate) fn map_columns(grid: &mut Grid, chosen: &Map<Option<String>>) -> Result<Vec<Problem>, Problems> {
    check_choices(grid, chosen)?;
    let mut claims = Vec::new();
    let mut notes = Vec::new();
    for index in 0..grid.headings.len() {
        let (meaning, claim, note) = match chosen.get(&grid.headings[index].title) {
            Some(name) => (name.as_ref().and_then(|name| Meaning::parse(name).ok()), Claim::Chosen, None),
            None => guess(grid, &grid.headings[index]),
        };
        grid.headings[index].meaning = meaning;
        claims.push(claim);
        notes.push(note);
    }
    if let (None, Some(index)) = (grid.heading(&Meaning::Name), likeliest_names(grid, &claims)) {
        grid.headings[index].meaning = Some(Meaning::Name);
        let has_title = !grid.cell(grid.header, grid.headings[index].column).is_empty();
        notes[index] = has_title.then(|| Problem::new(SheetCode::GuessedNames));
    }
    settle_keys(grid, &claims);
    for (index, note) in notes.iter_mut().enumerate() {
        if let Some(rival) = stronger_rival(grid, &claims, index) {
            *note = Some(Problem::new(SheetCode::RepeatedColumn).with("other", excerpt(&rival.title).as_str()));
            grid.headings[index].meaning = None;
        }
    }
    let placed = notes.into_iter().zip(&grid.headings);
    Ok(placed.filter_map(|(note, heading)| Some(grid.place(note?, grid.header, heading))).collect())
}

fn check_choices(grid: &Grid, chosen: &Map<Option<String>>) -> Result<(), Problems> {
    let mut problems = Problems::default();
    let path = Path::Root.key("columns");
    let titles: Vec<&str> = grid.headings.iter().map(|heading| heading.title.as_str()).collect();
    for (title, meaning) in chosen.iter() {
        if !titles.contains(&title) {
            problems.add(unknown(SheetCode::UnknownTitle, title, &titles).at(&path.key(title)));
        } else if let Some(Err(problem)) = meaning.as_deref().map(Meaning::parse) {
            problems.add(problem.at(&path.key(title)));
        }
    }
    problems.or(())
}

fn guess(grid: &Grid, heading: &Heading) -> (Option<Meaning>, Claim, Option<Problem>) {
    let unread = |note| (None, Claim::None, Some(note));
    let (meaning, claim) = match understand(grid.cell(grid.header, heading.column)) {
        Guess::Sure(meaning) => (meaning, Claim::Sure),
        Guess::Likely(meaning) => (meaning, Claim::Likely),
        Guess::Ambiguous(choices) => {
            let choices: Vec<&str> = choices.split(',').collect();
            return unread(Problem::new(SheetCode::AmbiguousColumn).with("choices", &choices[..]));
        }
        Guess::Unknown => return unread(Problem::new(SheetCode::UnknownColumn)),
    };
    let cells: Vec<&str> = grid.cells(heading.column).filter(|cell| !is_blank(cell)).collect();
    let lacks_numbers = !cells.iter().any(|cell| has_digit(cell));
    // `Armor` may name a breastplate and `Abilities` may be prose. One stray word among blanks is a bad cell instead.
    let is_prose = match meaning.field() {
        _ if cells.is_empty() => false,
        None => meaning == Meaning::Abilities && !cells.iter().any(|cell| cell.starts_with('[')),
        Some(Field::Hp | Field::Damage) => lacks_numbers && claim == Claim::Likely,
        Some(Field::Armor) => lacks_numbers,
        Some(_) => lacks_numbers && cells.len() > 1,
    };
    if is_prose {
        return unread(Problem::new(SheetCode::TextColumn));
    }
    (Some(meaning), if cells.is_empty() { Claim::Empty } else { claim }, None)
}

/// The first unread column of words, or else the one under the table's empty corner.
fn likeliest_names(grid: &Grid, claims: &[Claim]) -> Option<usize> {
    let holds_words = |index: usize| {
        let words = grid.cells(grid.headings[index].column).filter(|cell| Number::find(cell).is_none());
        words.count() * 2 > grid.rows.len()
    };
    let is_corner = grid.cell(grid.header, grid.headings.first()?.column).is_empty() && claims[0] == Claim::None;
    (0..claims.len()).find(|&index| claims[index] == Claim::None && holds_words(index)).or(is_corner.then_some(0))
}

/// Another column with a better claim to the same meaning. Of two equal claims the first wins.
fn stronger_rival<'a>(grid: &'a Grid, claims: &[Claim], index: usize) -> Option<&'a Heading> {
    let meaning = grid.headings[index].meaning.as_ref().filter(|_| claims[index] != Claim::Chosen)?;
    let wins = |other: usize| claims[other] > claims[index] || (claims[other] == claims[index] && other < index);
    let clashes = |other: usize| grid.headings[other].meaning.as_ref().is_some_and(|rival| rival.clashes_with(meaning));
    (0..claims.len()).find(|&other| wins(other) && clashes(other)).map(|other| &grid.headings[other])
}

/// Spells the key of `Melee armor` or `Bonus vs archers` as the cells spell that damage type or tag.
fn settle_keys(grid: &mut Grid, claims: &[Claim]) {
    let spellings = |meaning: &Meaning| -> Map<String> {
        let mut words = Vec::new();
        for &row in grid.rows.iter().take(200) {
            words.append(&mut split_tags(grid.cell_for(row, meaning)).unwrap_or_default());
        }
        Map(words.into_iter().map(|word| (stem(&word), word)).collect())
    };
    let mut damage_types = spellings(&Meaning::DamageType);
    let tags = spellings(&Meaning::Tags);
    if damage_types.get(&stem("physical")).is_none() {
        damage_types.0.push((stem("physical"), "physical".into()));
    }
    for (heading, &claim) in grid.headings.iter_mut().zip(claims) {
        let is_literal = heading.is_literal();
        let Some(Meaning::Stat(Stat { field, key })) = &mut heading.meaning else { continue };
        let known = if *field == Field::Armor { &damage_types } else { &tags };
        let word = match (*field, &*key) {
            (_, Some(key)) if claim != Claim::Chosen && !is_literal => key.clone(),
            (Field::Armor | Field::Bonus, None) if claim == Claim::Chosen => match key_of(&heading.title) {
                (word, _) if *field == Field::Bonus && word.is_empty() => heading.title.clone(),
                (word, _) if *field == Field::Bonus || known.get(&stem(&word)).is_some() => word,
                (word, true) if !word.is_empty() => word,
                _ => continue,
            },
            _ => continue,
        };
        let is_spelt_alike = known.iter().any(|(_, spelling)| *spelling == word);
        *key = Some(known.get(&stem(&word)).filter(|_| !is_spelt_alike).cloned().unwrap_or(word));
    }
}
