//! What a student has changed in some data, and whether that was allowed.

use std::collections::BTreeMap;

use duelab_input::{Problem, Value};

use crate::code::ExerciseCode;
use crate::data::{ANY, Data};
use crate::exercise::Question;

type Place = Vec<String>;

/// Each single value, by its place. An empty list or map has none, as if it were absent.
fn gather<'a>(value: &'a Value, place: &mut Place, values: &mut BTreeMap<Place, &'a Value>) {
    let children: Vec<(String, &Value)> = match value {
        Value::Null => Vec::new(),
        Value::List(items) => items.iter().enumerate().map(|(index, item)| (index.to_string(), item)).collect(),
        Value::Map(map) => map.iter().map(|(key, item)| (key.into(), item)).collect(),
        single => {
            values.insert(place.clone(), single);
            Vec::new()
        }
    };
    for (key, child) in children {
        place.push(key);
        gather(child, place, values);
        place.pop();
    }
}

fn changed_places(start: &Data, now: &Data) -> Vec<Place> {
    let [before, after] = [start, now].map(|data| {
        let mut values = BTreeMap::new();
        gather(&data.0, &mut Vec::new(), &mut values);
        values
    });
    let added = after.keys().filter(|place| !before.contains_key(*place));
    before.keys().filter(|place| before.get(*place) != after.get(*place)).chain(added).cloned().collect()
}

/// A pattern also covers all that is under it.
fn covers(pattern: &str, place: &Place) -> bool {
    pattern
        .split('.')
        .enumerate()
        .all(|(depth, wanted)| place.get(depth).is_some_and(|key| wanted == ANY || wanted == key))
}

impl Question {
    pub(crate) fn check_changes(&self, start: &Data, now: &Data) -> Result<(), Problem> {
        let changed = changed_places(start, now);
        let is_free = |place: &Place| self.free.iter().flatten().any(|pattern| covers(pattern, place));
        if !changed.iter().all(is_free) {
            return Err(Problem::new(ExerciseCode::Strayed));
        }
        match self.most_changes {
            Some(most) if changed.len() as f64 > most => {
                Err(Problem::new(ExerciseCode::TooManyChanges).with("count", changed.len()).with("max", most))
            }
            _ => Ok(()),
        }
    }
}
