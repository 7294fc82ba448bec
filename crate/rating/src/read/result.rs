//! A result in any of the ways that people write one.

use duelab_input::fold;

use crate::game::{DRAW, LOSS, WIN, score_between};

const BLANK_MARKS: &[&str] = &["", "-", "–", "—", "*", "?", ":", "-:-"];
const BLANK_WORDS: &[&str] = &["na", "n/a", "#n/a", "null", "tbd", "vs"];
/// These and the words below are as [`fold`] gives them.
const POSTPONED_WORDS: &[&str] = &["p p", "pp", "postponed", "cancelled", "canceled", "reporte", "annule"];
const WIN_WORDS: &[&str] = &["h", "w", "v", "g", "home", "win", "won", "white", "victoire", "gagne", "blancs"];
const DRAW_WORDS: &[&str] = &["d", "n", "x", "t", "draw", "tie", "nul", "nulle", "match nul", "egalite"];
const LOSS_WORDS: &[&str] = &["a", "b", "l", "p", "away", "loss", "lost", "black", "defaite", "perdu", "noirs"];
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

/// Whether a cell that should hold points or a result says that there is none yet.
pub(super) fn is_unplayed(cell: &str) -> bool {
    points(cell).is_none() && (is_blank(cell) || POSTPONED_WORDS.contains(&fold(cell).as_str()))
}

/// One side's points, such as `3`, `2,5` or `4½`.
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
        text.parse().or_else(|_| text.replace(',', ".").parse()).ok()?
    };
    (0.0..MOST_POINTS).contains(&points).then_some(points)
}

/// The first side's score, from such as `4-1`, `2:2` or `½-½`. A remark in brackets or in words may follow.
pub(super) fn score_line(cell: &str) -> Option<f64> {
    let before_brackets = cell.split(['(', '[']).next()?;
    let (own, rest) = before_brackets.split_once(SCORE_SEPARATORS)?;
    let other = rest.trim_end_matches(|letter: char| letter.is_alphabetic() || matches!(letter, ' ' | '.' | '*'));
    Some(score_between(points(own)?, points(other)?))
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
}

impl Dialect {
    pub fn of(cells: &[&str]) -> Self {
        let has = |words: &[&str]| cells.iter().any(|cell| is_among(words, cell));
        Self {
            is_french: has(&["v", "n"]) && !has(&["l", "p"]),
            is_lettered: has(&["b"]),
            is_betting: !has(&["0", "0.0", "0.5", "0,5"]),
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
            "a" if self.is_lettered => Some(WIN),
            "d" if self.is_french => Some(LOSS),
            word if WIN_WORDS.contains(&word) => Some(WIN),
            word if DRAW_WORDS.contains(&word) => Some(DRAW),
            word if LOSS_WORDS.contains(&word) => Some(LOSS),
            _ => None,
        }
    }
}
