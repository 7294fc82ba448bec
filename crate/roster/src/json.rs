//! A JSON roster as CSV text, so that it is mapped, checked and exported as any sheet is.

mod flat;

use duelab_duel::{Class, RulesInput};
use duelab_input::{Map, Path, Problem, Problems, Read, Table, Value};

use self::flat::FlatTable;
use crate::cell::quoting;
use crate::clean::{clean_csv, meanings_for};
use crate::limits::{check_class_count, check_column_count, check_size, parse_within_limits};
use crate::{Import, SheetCode};

const MOST_IGNORED_NOTES: usize = 20;

pub(crate) struct JsonRoster {
    pub csv: String,
    pub rules: Option<RulesInput>,
    pub notes: Vec<Problem>,
    /// The path of each class in the file.
    paths: Vec<String>,
    /// The titles of the columns that come from one item of a list.
    item_titles: Vec<String>,
    table: Table,
}

/// The object of one class, and its path in the file.
struct Entry {
    path: String,
    object: Value,
}

/// A sheet may open with a caption such as `[Draft]`.
pub(crate) fn is_json(text: &str) -> bool {
    let mut marks = text.chars().filter(|letter| !letter.is_whitespace() && *letter != '\u{feff}');
    match marks.next() {
        Some('{') => true,
        Some('[') => matches!(marks.next(), None | Some('{' | '[' | ']' | '"')),
        _ => false,
    }
}

fn is_object(value: &Value) -> bool {
    matches!(value, Value::Map(_))
}

impl JsonRoster {
    pub fn read(text: &str) -> Result<Self, Problems> {
        check_size(text)?;
        let root = Value::parse(text.trim_start_matches('\u{feff}'))?;
        let rules: Option<RulesInput> =
            Read::from_value(root.get("rules").unwrap_or(&Value::Null), &Path::Root.key("rules"))?;
        let mut notes = Vec::new();
        let entries = match &root {
            Value::Map(fields) if !is_keyed_by_name(fields) => {
                let (key, list) = class_list(fields).ok_or_else(|| Problem::new(SheetCode::NoClassList))?;
                notes = ignored_fields(fields, key);
                entries(list, &Path::Root.key(key))?
            }
            _ => entries(&root, &Path::Root)?,
        };
        let (csv, item_titles) = to_csv(&entries, &rules)?;
        let table = parse_within_limits(&csv)?;
        let paths = entries.into_iter().map(|entry| entry.path).collect();
        Ok(Self { csv, rules, notes, paths, item_titles, table })
    }

    /// Says which of the columns that are read come from one item of a list, whose other items go unused.
    pub fn note_lists(&self, Import { sheet, notes, .. }: &mut Import) {
        let read = sheet.columns.iter().filter(|column| column.field.is_some());
        let titles: Vec<&str> = read
            .filter(|column| self.item_titles.contains(&column.title))
            .map(|column| column.title.as_str())
            .collect();
        if titles.is_empty() {
            return;
        }
        // A list is not said to be unread when one of its items is read.
        let is_drawn_from = |list: &str| titles.iter().any(|title| title.rsplit_once('.').unzip().0 == Some(list));
        notes.retain(|note| match note.values.get("title") {
            Some(Value::Text(title)) if note.is(SheetCode::ListColumn) => !is_drawn_from(title),
            _ => true,
        });
        notes.push(Problem::new(SheetCode::OneItemOfList).with("titles", titles.as_slice()));
    }

    /// Moves problems from their cells in the CSV, which the user never saw, to their paths in the file.
    pub fn relocate(&self, problems: &mut [Problem]) {
        for problem in problems {
            let (Some(line), Some(column)) = (problem.line.take(), problem.column.take()) else { continue };
            let class_path = (1..).zip(&self.paths).find(|&(row, _)| self.table.line(row) == line);
            let within = problem.path.take().unwrap_or_else(|| self.table.cell(0, column - 1).into());
            problem.path = class_path.map(|(_, path)| format!("{path}.{within}"));
        }
    }
}

/// Such as `{ "Mage": { … }, "Knight": { … } }`.
fn is_keyed_by_name(fields: &Map<Value>) -> bool {
    fields.iter().all(|(key, value)| is_object(value) && key != "classes")
}

/// The field `classes`, or else the first that lists objects.
fn class_list(fields: &Map<Value>) -> Option<(&str, &Value)> {
    let lists_objects = |value: &Value| matches!(value, Value::List(items) if items.iter().any(is_object));
    let named = fields.iter().find(|&(key, _)| key == "classes");
    named.or_else(|| fields.iter().find(|(_, value)| lists_objects(value)))
}

fn ignored_fields(fields: &Map<Value>, list_key: &str) -> Vec<Problem> {
    let ignored = fields.iter().map(|(key, _)| key).filter(|key| ![list_key, "rules", "version"].contains(key));
    let note = |key: &str| quoting(SheetCode::IgnoredField, key).at(&Path::Root.key(key));
    ignored.take(MOST_IGNORED_NOTES).map(note).collect()
}

/// The objects of a list, or those of an object whose keys are their names.
fn entries(list: &Value, path: &Path) -> Result<Vec<Entry>, Problem> {
    let mut entries = Vec::new();
    match list {
        Value::List(items) => {
            check_class_count(items.len())?;
            for (index, item) in items.iter().enumerate() {
                entries.push(Entry { path: path.index(index).text(), object: item.clone() });
            }
        }
        Value::Map(items) => {
            check_class_count(items.iter().count())?;
            for (name, item) in items.iter() {
                entries.push(Entry { path: path.key(name).text(), object: with_name(item, name) });
            }
        }
        _ => {}
    }
    if entries.is_empty() || !entries.iter().all(|entry| is_object(&entry.object)) {
        return Err(Problem::new(SheetCode::NoClassList).at(path));
    }
    Ok(entries)
}

/// An object that has no name of its own is given one, as its first field.
fn with_name(object: &Value, name: &str) -> Value {
    let mut named = object.clone();
    if object.get("name").is_none()
        && let Value::Map(Map(fields)) = &mut named
    {
        fields.insert(0, ("name".into(), name.into()));
    }
    named
}

/// Classes in Duelab's own shape are written as a clean export is. The keys of any other objects are read as titles.
/// Beside the text come the titles of the columns that were drawn from a list.
fn to_csv(entries: &[Entry], rules: &Option<RulesInput>) -> Result<(String, Vec<String>), Problem> {
    let classes: Result<Vec<Class>, _> =
        entries.iter().map(|entry| Class::from_value(&entry.object, &Path::Root)).collect();
    // Without a formula, a class that leaves out its damage is an oversight, which reading the keys as titles reports.
    let has_formula = rules.as_ref().is_some_and(|rules| rules.formula.is_some());
    let agree =
        |classes: &Vec<Class>| classes.iter().all(|class| class.damage.is_some() == classes[0].damage.is_some());
    let Some(classes) = classes.ok().filter(|classes| has_formula || agree(classes)) else {
        let flat = FlatTable::of(entries.iter().map(|entry| &entry.object))?;
        return Ok((flat.csv(), flat.item_titles));
    };
    check_column_count(meanings_for(&classes).len())?;
    Ok((clean_csv(&classes), Vec::new()))
}
