//! A result in any of the ways that people write one.

use duelab_input::fold;

pub(super) fn is_blank(cell: &str) -> bool {
    matches!(cell, "" | "-" | "–" | "—" | "*" | "?" | ":" | "-:-")
        || ["na", "n/a", "#n/a", "null", "tbd", "v", "vs"]
            .iter()
            .any(|word| word.len() > 1 && cell.eq_ignore_ascii_case(word))
}

pub(super) fn is_postponed(cell: &str) -> bool {
    matches!(fold(cell).as_str(), "p p" | "pp" | "postponed" | "cancelled" | "canceled" | "reporte" | "annule")
}

/// One side's score.
pub(super) fn points(cell: &str) -> Option<f64> {
    if let &[digit @ b'0'..=b'9'] = cell.as_bytes() {
        return Some(f64::from(digit - b'0'));
    }
    let number = match cell.trim() {
        "½" | "1/2" => 0.5,
        text => text
            .strip_suffix('½')
            .map_or_else(
                || text.parse().or_else(|_| text.replace(',', ".").parse()),
                |whole| whole.parse().map(|whole: f64| whole + 0.5),
            )
            .ok()?,
    };
    (0.0..1e15).contains(&number).then_some(number)
}

pub(super) fn outcome(own: f64, other: f64) -> f64 {
    if own == other { 0.5 } else { f64::from(own > other) }
}

/// Such as `4-1`, `2:2` or `½-½`. A remark in brackets or in words may follow.
pub(super) fn score_line(cell: &str) -> Option<f64> {
    let (own, rest) = cell.split(['(', '[']).next()?.split_once(['-', '–', '—', '−', ':'])?;
    let other = rest.trim_end_matches(|letter: char| letter.is_alphabetic() || matches!(letter, ' ' | '.' | '*'));
    Some(outcome(points(own)?, points(other)?))
}

/// Some letters mean different things beside others, so a column is looked at as a whole.
#[derive(Clone, Copy, Default)]
pub(super) struct Dialect {
    /// V, N, D: a D is a defeat.
    is_french: bool,
    /// A, B: an A is the first side.
    is_lettered: bool,
    /// 1, X, 2: there is no 0.
    is_pools: bool,
}

impl Dialect {
    pub fn of<'a>(cells: impl Iterator<Item = &'a str> + Clone) -> Self {
        let has = |words: &[&str]| cells.clone().any(|cell| words.iter().any(|word| cell.eq_ignore_ascii_case(word)));
        Self {
            is_french: has(&["v", "n"]) && !has(&["l", "p"]),
            is_lettered: has(&["b"]),
            is_pools: !has(&["0", "0.0", "0.5", "0,5"]),
        }
    }

    pub fn read(self, cell: &str) -> Option<f64> {
        if let Some(score) = points(cell) {
            return [0.0, 0.5, 1.0]
                .contains(&score)
                .then_some(score)
                .or((score == 2.0 && self.is_pools).then_some(0.0));
        }
        Some(match fold(cell).as_str() {
            "a" if self.is_lettered => 1.0,
            "d" if self.is_french => 0.0,
            "h" | "w" | "v" | "g" | "home" | "win" | "won" | "white" | "victoire" | "gagne" | "blancs" => 1.0,
            "d" | "n" | "x" | "t" | "draw" | "tie" | "nul" | "nulle" | "match nul" | "egalite" => 0.5,
            "a" | "b" | "l" | "p" | "away" | "loss" | "lost" | "black" | "defaite" | "perdu" | "noirs" => 0.0,
            _ => return None,
        })
    }
}
