//! From a chart back to rules.

use super::chart::{Cell, Chart, FACES, Row};
use super::policy::Action;
use super::vocabulary::Variable;
use crate::rule_language::{Connective, Language, painted_mark};

/// A condition that a variable is among some values, which rise.
fn among(variable: Variable, values: &[u8], language: Language) -> String {
    let name = variable.spelling(language);
    let run = |run: &[u8]| match run {
        [first, .., last] => format!("{first} <= {name} <= {last}"),
        _ => format!("{name} = {}", run[0]),
    };
    let runs: Vec<String> = values.chunk_by(|one, next| one + 1 == *next).map(run).collect();
    let any = runs.join(&format!(" {} ", Connective::Or.spelling(language)));
    if runs.len() > 1 { format!("({any})") } else { any }
}

/// The rules that take an action in the cells of one row that `wants` it. Lines that agree share a rule.
fn rules(
    row: Row,
    action: Action,
    wants: &dyn Fn(Cell) -> bool,
    spares_pairs: bool,
    language: Language,
) -> Vec<String> {
    let dealers_of = |value: u8| -> Vec<u8> { FACES.filter(|&face| wants(Cell::new(row, value, face))).collect() };
    let values: Vec<u8> = row.values().collect();
    let soft = Variable::Soft.spelling(language);
    let rule = |values: &[u8]| {
        let dealers = Some(dealers_of(values[0])).filter(|dealers| !dealers.is_empty())?;
        let mut conditions = match row {
            Row::Pair => vec![among(Variable::Pair, values, language)],
            Row::Soft => vec![soft.into(), among(Variable::Total, values, language)],
            Row::Hard => {
                vec![format!("{} {soft}", Connective::Not.spelling(language)), among(Variable::Total, values, language)]
            }
        };
        conditions.extend((spares_pairs && row != Row::Pair).then(|| among(Variable::Pair, &[0], language)));
        conditions.extend((dealers.len() < FACES.len()).then(|| among(Variable::Dealer, &dealers, language)));
        let condition = conditions.join(&format!(" {} ", Connective::And.spelling(language)));
        Some(format!("{} {} {condition}", action.spelling(language), Connective::If.spelling(language)))
    };
    values.chunk_by(|&one, &next| dealers_of(one) == dealers_of(next)).filter_map(rule).collect()
}

/// The cell of totals that a pair falls to, if no rule about pairs takes it. Without one, it hits.
fn under_pair(cell: Cell) -> Option<Cell> {
    let total = 2 * cell.value as u8;
    Row::Hard.values().contains(&total).then(|| Cell::new(Row::Hard, total, cell.dealer as u8))
}

/// A whole strategy. Pairs have rules only where they differ from their totals.
pub(super) fn write_chart(chart: &Chart, language: Language) -> String {
    let actions = |cell: Cell| chart[cell.index()].0.as_slice();
    let is_written = |cell: Cell, action: Action| {
        if cell.row != Row::Pair {
            return action != Action::Hit;
        }
        let own = actions(cell);
        let place = own.iter().position(|&other| other == action).unwrap_or(0);
        // What is left of the entry may be just what the total says. Nobody surrenders after a split.
        let of_total = under_pair(cell).map_or(&[Action::Hit][..], actions);
        let is_after_split = own.contains(&Action::Split) && action != Action::Surrender;
        let of_total = of_total.strip_prefix(&[Action::Surrender]).filter(|_| is_after_split).unwrap_or(of_total);
        (0..=place).all(|start| own[start..] != *of_total)
    };
    let mut lines = Vec::new();
    for &row in Row::ALL {
        for &action in Action::ALL {
            let wants = |cell: Cell| actions(cell).contains(&action) && is_written(cell, action);
            lines.extend(rules(row, action, &wants, false, language));
        }
    }
    lines.push(format!("{} {}", Connective::Otherwise.spelling(language), Action::Hit.spelling(language)));
    lines.join("\n") + "\n"
}

/// Marked rules for the cells in which a chart differs from the one `beneath` it, and for no other hand.
pub(super) fn write_exceptions(chart: &Chart, beneath: &Chart, language: Language) -> String {
    let mut text = String::new();
    for &row in Row::ALL {
        for &action in Action::ALL {
            let wants =
                |cell: Cell| chart[cell.index()] != beneath[cell.index()] && chart[cell.index()].0.contains(&action);
            for rule in rules(row, action, &wants, true, language) {
                text += &format!("{rule}  {}\n", painted_mark(language));
            }
        }
    }
    text
}
