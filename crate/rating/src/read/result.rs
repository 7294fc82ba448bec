//! A result in any of the ways that people write one.

use duelab_input::{Decimal, Number, fold};

use crate::game::{DRAW, LOSS, WIN, score_between};

const BLANK_MARKS: &[&str] = &["", "-", "–", "—", "*", "?", ":", "-:-"];
const BLANK_WORDS: &[&str] = &["na", "n/a", "#n/a", "null", "tbd", "vs"];
const YES_WORDS: &[&str] = &["true", "1", "yes", "y", "oui", "vrai"];
/// These and the words below are as [`fold`] gives them.
const POSTPONED_WORDS: &[&str] = &["p p", "pp", "postponed", "cancelled", "canceled", "reporte", "annule"];
/// A result that ends with one of these was given without a game.
const FORFEIT_ENDINGS: &[&str] = &["w o", "wo", "walkover", "walk over", "ff", "forfeit", "forfait", "bye", "unplayed"];
/// A player may also be thrown out of a match that has begun, so these count only alone.
const DEFAULT_WORDS: &[&str] = &["dq", "def", "default", "f", "ret"];
const WIN_WORDS: &[&str] = &["h", "w", "v", "g", "home", "win", "won", "white", "victoire", "gagne", "blancs", "true"];
const DRAW_WORDS: &[&str] = &["d", "n", "x", "t", "match nul", "both bad", "bothbad", "both good"];
/// A remark may follow these, as in `tie (bothbad)`.
const DRAW_OPENINGS: &[&str] = &["draw", "drawn", "tie", "tied", "nul", "nulle", "egalite"];
const LOSS_WORDS: &[&str] =
    &["a", "b", "l", "p", "away", "loss", "lose", "lost", "black", "defaite", "perdu", "noirs", "false"];
/// A racer who started, and has no place.
const UNPLACED_WORDS: &[&str] = &["nc", "dnf", "dq", "dsq", "ret", "r", "retired", "ab", "abd", "abandon", "out"];
const NON_STARTER_WORDS: &[&str] = &["dns", "dnq", "wd", "np", "absent"];
const SCORE_SEPARATORS: [char; 5] = ['-', '–', '—', '−', ':'];
/// Beyond this, two whole numbers may be too near to tell apart.
const MOST_POINTS: f64 = 1e15;

/// The words are ASCII, so no other letter can be a capital of theirs.
fn is_among(words: &[&str], cell: &str) -> bool {
    words.iter().any(|word| cell.eq_ignore_ascii_case(word))
}

pub(super) fn is_blank(cell: &str) -> bool {
    BLANK_MARKS.contains(&cell) || is_among(BLANK_WORDS, cell)
}

pub(super) fn is_yes(cell: &str) -> bool {
    is_among(YES_WORDS, cell)
}

#[inline]
fn ends_with_digit(cell: &str) -> bool {
    cell.as_bytes().last().is_some_and(u8::is_ascii_digit)
}

/// Whether a cell that should hold points or a result says that there is none yet.
#[inline]
pub(super) fn is_unplayed(cell: &str) -> bool {
    !ends_with_digit(cell) && (is_blank(cell) || POSTPONED_WORDS.contains(&fold(cell).as_str()))
}

/// Such as `W/O`, `3-0 ff`, `1F-0F` or `+/-`. A loss on time was played, although some sites call it a forfeit.
#[inline]
pub(super) fn is_forfeit(cell: &str) -> bool {
    if cell.is_empty() || ends_with_digit(cell) {
        return false;
    }
    let is_in_signs = cell.contains('+') && cell.chars().all(|sign| "+-–−/: ".contains(sign)) && cell.len() > 1;
    let words = fold(cell);
    let ends_with =
        |ending: &&str| words.strip_suffix(ending).is_some_and(|rest| rest.is_empty() || rest.ends_with(' '));
    is_in_signs
        || (FORFEIT_ENDINGS.iter().any(ends_with) && !words.starts_with("time"))
        || DEFAULT_WORDS.contains(&words.as_str())
        || words.ends_with("0f")
        || words.ends_with("1f")
}

/// Where a side finished, by a cell of ranks.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Finish {
    /// The lower is the better.
    Placed(f64),
    DidNotStart,
}

impl Finish {
    pub const LAST: Self = Self::Placed(f64::INFINITY);

    /// From such as `3`, `3rd`, `=3`, `T3` or `DNF`.
    pub fn of_rank(cell: &str) -> Option<Self> {
        let number =
            cell.trim_start_matches(['=', 'T', 'P', '#']).trim_end_matches(|letter: char| !letter.is_numeric());
        points(number).map(Self::Placed).or_else(|| Self::of_word(cell))
    }

    /// More points make a better place.
    pub fn of_points(cell: &str, decimal: Decimal) -> Option<Self> {
        points_in_column(cell, decimal).map(|points| Self::Placed(-points)).or_else(|| Self::of_word(cell))
    }

    fn of_word(cell: &str) -> Option<Self> {
        if is_among(UNPLACED_WORDS, cell) {
            return Some(Self::LAST);
        }
        (is_unplayed(cell) || is_among(NON_STARTER_WORDS, cell)).then_some(Self::DidNotStart)
    }
}

/// One side's points, such as `3`, `-2`, `2,5` or `4½`.
#[inline]
pub(super) fn points(cell: &str) -> Option<f64> {
    // Nearly every cell of a long log is one digit.
    if let &[digit @ b'0'..=b'9'] = cell.as_bytes() {
        return Some(f64::from(digit - b'0'));
    }
    let text = cell.trim();
    let points = if matches!(text, "½" | "1/2") {
        0.5
    } else if let Some(whole) = text.strip_suffix('½') {
        whole.parse::<f64>().ok()? + 0.5
    } else {
        text.parse().or_else(|_| text.replace(',', ".").replace('−', "-").parse()).ok()?
    };
    (points.abs() < MOST_POINTS).then_some(points)
}

/// The decimal mark of some cells of points. It is a point unless one of them shows otherwise.
pub(super) fn decimal_of<'a>(cells: impl Iterator<Item = &'a str>) -> Decimal {
    Decimal::shown_by(cells).unwrap_or(Decimal::Point)
}

/// As [`points`], in a column whose thousands may be grouped.
#[inline]
pub(super) fn points_in_column(cell: &str, decimal: Decimal) -> Option<f64> {
    const SHORTEST_GROUPED: usize = "1,000".len();
    let grouped = || Number::find(cell).filter(|number| number.suffix.is_empty())?.value(decimal);
    (cell.len() >= SHORTEST_GROUPED).then(grouped).flatten().or_else(|| points(cell))
}

/// The first side's score, from such as `4-1`, `2:2` or `½-½`, or from the sets of `7-6(5) 3-6 2-6`.
/// A remark in brackets or in words may follow.
pub(super) fn score_line(cell: &str) -> Option<f64> {
    by_sets(cell).or_else(|| {
        let before_brackets = cell.split(['(', '[']).next()?;
        let is_remark = |letter: char| letter.is_alphabetic() || matches!(letter, ' ' | '.' | '*');
        one_score(before_brackets.trim_end_matches(is_remark), &SCORE_SEPARATORS)
    })
}

fn one_score(text: &str, separators: &[char]) -> Option<f64> {
    let (own, other) = text.split_once(separators)?;
    Some(score_between(points(own)?, points(other)?))
}

/// A tie-break in round brackets decides nothing more, whereas one in square brackets stands for a last set.
fn by_sets(cell: &str) -> Option<f64> {
    if !cell.contains([' ', ',', ';']) {
        return None;
    }
    let outside_brackets = cell.split('(').map(|part| part.rsplit(')').next().unwrap_or(part));
    let sets = outside_brackets.flat_map(|part| part.split([' ', ',', ';'])).filter(|set| !set.is_empty());
    let mut count = 0;
    let mut lead = 0.0;
    for set in sets {
        if set.starts_with('[') && count < 2 {
            return None;
        }
        lead += one_score(set.trim_matches(['[', ']']), &['-', '–', ':', '/']).filter(|_| set != "1/2")? - DRAW;
        count += 1;
    }
    (count > 1).then(|| score_between(lead, 0.0))
}

/// Some letters mean different things beside others, so a column is looked at as a whole.
#[derive(Clone, Copy)]
pub(super) struct Dialect {
    /// V, N, D: a D is a defeat.
    is_french: bool,
    /// A, B: an A is the first side.
    is_lettered: bool,
    /// 1, X, 2, as on a betting slip: a 2 is the second side.
    is_betting: bool,
    /// A 0-0 is a game that both sides forfeit.
    pub is_chess: bool,
}

impl Dialect {
    pub fn of(cells: &[&str]) -> Self {
        let has = |words: &[&str]| cells.iter().any(|cell| is_among(words, cell));
        Self {
            is_french: has(&["v", "n"]) && !has(&["l", "p"]),
            is_lettered: has(&["b"]),
            is_betting: !has(&["0", "0.0", "0.5", "0,5"]),
            is_chess: has(&["½-½", "1/2-1/2", "½–½"]),
        }
    }

    /// The first side's score, from a number.
    pub fn read_number(self, number: f64) -> Option<f64> {
        if [LOSS, DRAW, WIN].contains(&number) {
            return Some(number);
        }
        (self.is_betting && number == 2.0).then_some(LOSS)
    }

    /// The first side's score, from a letter or a word.
    pub fn read_word(self, cell: &str) -> Option<f64> {
        match fold(cell).as_str() {
            // At go, W+R is a win for white by resignation.
            _ if cell.starts_with("W+") => Some(WIN),
            _ if cell.starts_with("B+") => Some(LOSS),
            "a" if self.is_lettered => Some(WIN),
            "d" if self.is_french => Some(LOSS),
            word if WIN_WORDS.contains(&word) => Some(WIN),
            word if DRAW_WORDS.contains(&word) => Some(DRAW),
            words if words.split(' ').next().is_some_and(|word| DRAW_OPENINGS.contains(&word)) => Some(DRAW),
            word if LOSS_WORDS.contains(&word) => Some(LOSS),
            _ => None,
        }
    }
}
