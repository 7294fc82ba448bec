//! Sorting by a key that must be worked out only once, because it is dear or random.

/// The items from the least key up. Equal keys keep their order.
pub(crate) fn sorted_by<T>(items: impl IntoIterator<Item = T>, mut key: impl FnMut(&T) -> f64) -> Vec<T> {
    let keyed = items.into_iter().map(|item| (key(&item), item));
    sorted_by_keys(keyed.collect())
}

/// The same, for items that come with their keys.
pub(crate) fn sorted_by_keys<T>(mut keyed: Vec<(f64, T)>) -> Vec<T> {
    keyed.sort_by(|(left, _), (right, _)| left.total_cmp(right));
    keyed.into_iter().map(|(_, item)| item).collect()
}
