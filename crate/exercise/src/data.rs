//! A widget's data as it is, and patterns of places in it such as `classes.*.hp`.

use duelab_input::{Path, Problems, Read, Value};
use serde::Serialize;

/// In a pattern, it stands for any key or position.
pub(crate) const ANY: &str = "*";

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS), ts(rename = "WidgetData", type = "object"))]
pub struct Data(pub Value);

impl Read for Data {
    fn read(value: &Value, _: &Path, _: &mut Problems) -> Self {
        Self(value.clone())
    }
}

impl Data {
    pub(crate) fn part(&self, key: &str) -> &Value {
        self.0.get(key).unwrap_or(&Value::Null)
    }

    pub(crate) fn read_part<T: Read>(&self, key: &str) -> Result<T, Problems> {
        T::from_value(self.part(key), &Path::Root)
    }

    /// Every value whose place fits a pattern.
    pub(crate) fn all_at(&mut self, pattern: &str) -> Vec<&mut Value> {
        let mut found = vec![&mut self.0];
        for wanted in pattern.split('.') {
            let children = found.into_iter().flat_map(|value| match value {
                Value::List(items) => {
                    items.iter_mut().enumerate().map(|(index, item)| (index.to_string(), item)).collect()
                }
                Value::Map(map) => map.0.iter_mut().map(|(key, item)| (key.clone(), item)).collect(),
                _ => Vec::new(),
            });
            found = children.filter(|(key, _)| wanted == ANY || wanted == key).map(|(_, item)| item).collect();
        }
        found
    }
}
