//! A JSON roster as CSV text, so that it is mapped, checked and exported as any sheet is.

use duelab_duel::{Class, RulesInput};
use duelab_input::{Map, Path, Problem, Problems, Read, Table, Value, number_text};

use crate::SheetCode;
use crate::clean::{clean_csv, meanings};
use crate::grid::{check_class_count, check_column_count, check_size, quoting};

pub(crate) struct Converted {
    pub csv: String,
    pub rules: Option<RulesInput>,
    pub notes: Vec<Problem>,
    /// The path of each class in the file.
    paths: Vec<String>,
    table: Table,
}

/// A sheet may open with a caption such as `[Draft]`.
pub(crate) fn is_json(text: &str) -> bool {
    let mut marks = text.chars().filter(|letter| !letter.is_whitespace() && *letter != '\u{feff}');
    matches!((marks.next(), marks.next()), (Some('{'), _) | (Some('['), None | Some('{' | '[' | ']' | '"')))
}

fn is_object(value: &Value) -> bool {
    matches!(value, Value::Map(_))
}

impl Converted {
    pub fn new(text: &str) -> Result<Self, Problems> {
        check_size(text)?;
        let root = Value::parse(text.trim_start_matches('\u{feff}'))?;
        let rules = Read::from_value(root.get("rules").unwrap_or(&Value::Null), &Path::Root.key("rules"))?;
        let mut notes = Vec::new();
        let (list, path) = match &root {
            Value::Map(fields) if !fields.iter().all(|(key, value)| is_object(value) && key != "classes") => {
                let lists = || {
                    fields
                        .iter()
                        .filter(|(_, value)| matches!(value, Value::List(items) if items.iter().any(is_object)))
                };
                let found = fields.iter().find(|(key, _)| *key == "classes").or_else(|| lists().next());
                let (name, list) = found.ok_or(Problem::new(SheetCode::NoClassList))?;
                for (key, _) in fields.iter().filter(|(key, _)| ![name, "rules", "version"].contains(key)).take(20) {
                    notes.push(quoting(Problem::new(SheetCode::IgnoredField), key).at(&Path::Root.key(key)));
                }
                (list, Path::Root.key(name))
            }
            _ => (&root, Path::Root),
        };
        let entries = entries(list, &path)?;
        let objects = Value::List(entries.iter().map(|(_, entry)| entry.clone()).collect());
        let csv = match Vec::<Class>::from_value(&objects, &path) {
            Ok(classes) => check_column_count(meanings(&classes).len()).map(|()| clean_csv(&classes))?,
            Err(_) => flat_csv(&entries)?,
        };
        let table = Table::parse(&csv, usize::MAX)?;
        Ok(Self { csv, rules, notes, paths: entries.0.into_iter().map(|(path, _)| path).collect(), table })
    }

    /// Moves a problem from its cell in the CSV, which the user never saw, to its path in the file.
    pub fn relocate(&self, problem: &mut Problem) {
        let (Some(line), Some(column)) = (problem.line.take(), problem.column.take()) else { return };
        let class = (0..self.paths.len()).find(|index| self.table.line(index + 1) == line);
        let title = problem.path.take().unwrap_or_else(|| self.table.cell(0, column - 1).into());
        problem.path = class.map(|index| self.paths[index].clone() + "." + &title);
    }
}

/// The objects of a list, or those of an object whose keys are their names, by path.
fn entries(list: &Value, path: &Path) -> Result<Map<Value>, Problem> {
    let mut entries = Vec::new();
    match list {
        Value::List(items) => {
            check_class_count(items.len())?;
            entries.extend(items.iter().enumerate().map(|(index, item)| (path.index(index).text(), item.clone())));
        }
        Value::Map(items) => {
            check_class_count(items.0.len())?;
            for (name, item) in items.iter() {
                let mut item = item.clone();
                if let (None, Value::Map(fields)) = (item.get("name").cloned(), &mut item) {
                    fields.0.insert(0, ("name".into(), name.into()));
                }
                entries.push((path.key(name).text(), item));
            }
        }
        _ => {}
    }
    if entries.is_empty() || !entries.iter().all(|(_, entry)| is_object(entry)) {
        return Err(Problem::new(SheetCode::NoClassList).at(path));
    }
    Ok(Map(entries))
}

fn flat_csv(entries: &Map<Value>) -> Result<String, Problem> {
    let mut table = Table::csv();
    let mut titles = Vec::new();
    for (index, (_, entry)) in entries.iter().enumerate() {
        flatten(entry, &Path::Root, index + 1, &mut titles, &mut table)?;
    }
    for row in 1..=entries.0.len() {
        if table.row_width(row) < titles.len() {
            table.set(row, titles.len() - 1, "");
        }
    }
    Ok(table.text())
}

/// Nested objects give titles such as `stats.hp`.
fn flatten(value: &Value, path: &Path, row: usize, titles: &mut Vec<String>, table: &mut Table) -> Result<(), Problem> {
    if let Value::Map(fields) = value {
        return fields.iter().try_for_each(|(key, value)| flatten(value, &path.key(key), row, titles, table));
    }
    let title = path.text();
    let column = titles.iter().position(|known| *known == title).unwrap_or(titles.len());
    if column == titles.len() {
        check_column_count(column + 1)?;
        table.set_text(0, column, &title);
        titles.push(title);
    }
    match value {
        Value::Null => {}
        Value::Number(number) => table.set(row, column, &number_text(*number)),
        Value::Text(text) => table.set_text(row, column, text),
        _ => table.set(row, column, &value.json()),
    }
    Ok(())
}
