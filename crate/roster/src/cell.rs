//! What a cell says by itself, whatever its column.

use duelab_input::{Decimal, Number, Path, Problem, Read, Value, excerpt, fold};

use crate::{SheetCode, words};

const BLANKS: &[&str] = &["", "-", "--", "–", "—", "−", "n/a", "na", "none", "null", "aucun", "aucune"];
const TICKS: &[&str] = &["✓", "✔", "✅"];
const TAG_SEPARATORS: [char; 5] = [',', ';', '|', '/', '\n'];
const MOST_TAGS: usize = 64;
/// Rounding to this many decimals removes what arithmetic adds to a typed number, and nothing that was typed.
const TYPED_DECIMALS: u32 = 9;
/// A larger number is left as it is, since scaling it up would lose digits.
const LARGEST_ROUNDED: f64 = 1e9;

/// The words for "no" and for "yes" that go together. The first pair is the default.
const ANSWERS: &[[&str; 2]] =
    &[["no", "yes"], ["false", "true"], ["non", "oui"], ["faux", "vrai"], ["0", "1"], ["n", "y"], ["", "x"]];

/// A problem that quotes what the user typed.
pub(crate) fn quoting(code: SheetCode, found: &str) -> Problem {
    Problem::new(code).with("found", excerpt(found).as_str())
}

pub(crate) fn is_blank(cell: &str) -> bool {
    BLANKS.iter().any(|blank| cell.eq_ignore_ascii_case(blank))
}

pub(crate) fn has_digit(cell: &str) -> bool {
    cell.bytes().any(|byte| byte.is_ascii_digit())
}

/// Such as `12`, `-3` or `2d6`.
pub(crate) fn starts_with_number(cell: &str) -> bool {
    cell.starts_with(|letter: char| letter.is_ascii_digit()) || Number::find(cell).is_some()
}

/// A list or an object of JSON.
pub(crate) fn is_nested(cell: &str) -> bool {
    cell.starts_with(['[', '{'])
}

/// What a spreadsheet shows for a formula that fails, in any language: `#DIV/0!`, `#NAME?`, `#VALEUR!`, `#N/A`.
pub(crate) fn is_error(cell: &str) -> bool {
    let Some(code) = cell.strip_prefix('#') else { return false };
    code == "N/A" || (code.starts_with(char::is_uppercase) && code.ends_with(['!', '?']) && code == code.to_uppercase())
}

pub(crate) fn is_formula(cell: &str) -> bool {
    cell.starts_with('=')
}

pub(crate) fn rounded(value: f64, decimals: u32) -> f64 {
    let scale = f64::from(10_u32.pow(decimals));
    // Adding zero turns −0 into 0.
    if value.abs() < LARGEST_ROUNDED { (value * scale).round() / scale + 0.0 } else { value }
}

/// A result of arithmetic as someone would have typed it: 0.3, not 0.30000000000000004.
pub(crate) fn tidy(value: f64) -> f64 {
    rounded(value, TYPED_DECIMALS)
}

/// A number under a convention, or under the other one if only that can read it.
pub(crate) fn value_of(number: &Number, decimal: Decimal) -> Option<f64> {
    [decimal, Decimal::Point, Decimal::Comma].into_iter().find_map(|decimal| number.value(decimal))
}

/// Tags with separators between them, or a JSON list for those that hold a separator.
pub(crate) fn split_tags(cell: &str) -> Result<Vec<String>, Problem> {
    let listed = Value::parse(cell).ok().and_then(|list| Vec::from_value(&list, &Path::Root).ok());
    let tags = listed.unwrap_or_else(|| {
        let tags = cell.split(TAG_SEPARATORS).map(str::trim).filter(|tag| !tag.is_empty());
        tags.take(MOST_TAGS + 1).map(String::from).collect()
    });
    if tags.len() > MOST_TAGS { Err(Problem::new(SheetCode::TooManyTags).with("max", MOST_TAGS)) } else { Ok(tags) }
}

/// The inverse of [`split_tags`].
pub(crate) fn join_tags(tags: &[String]) -> String {
    let tags: Vec<&str> = tags.iter().map(String::as_str).collect();
    let is_plain =
        |tag: &&str| !is_blank(tag) && tag.trim() == *tag && !tag.contains(TAG_SEPARATORS) && !tag.starts_with('[');
    if tags.iter().all(is_plain) { tags.join(", ") } else { Value::from(tags.as_slice()).json() }
}

pub(crate) fn read_yes_or_no(cell: &str) -> Result<bool, Problem> {
    let word = fold(cell);
    if words::YES.contains(&word.as_str()) || TICKS.contains(&cell) {
        Ok(true)
    } else if words::NO.contains(&word.as_str()) {
        Ok(false)
    } else {
        Err(quoting(SheetCode::BadYesNo, cell))
    }
}

/// In the words and the case of `model`.
pub(crate) fn write_yes_or_no(is_yes: bool, model: &str) -> String {
    let folded = fold(model);
    let like_model = ANSWERS.iter().find(|pair| !model.is_empty() && pair.contains(&folded.as_str()));
    let &[no, yes] = like_model.unwrap_or(&ANSWERS[0]);
    let word = if is_yes { yes } else { no };
    match model.chars().take_while(|letter| letter.is_uppercase()).count() {
        0 => word.into(),
        1 => {
            let mut letters = word.chars();
            letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
        }
        _ => word.to_uppercase(),
    }
}
