//! Sorting by a key that must be worked out only once, because it is dear or random.

/// The items from the least key up. Equal keys keep their order.
pub(crate) fn sorted_by(items: impl IntoIterator<Item = usize>, mut key: impl FnMut(usize) -> f64) -> Vec<usize> {
    sorted_by_keys(items.into_iter().map(|item| (key(item), item)).collect())
}

/// The same, for items that come with their keys.
pub(crate) fn sorted_by_keys(mut keyed: Vec<(f64, usize)>) -> Vec<usize> {
    keyed.sort_by(|(left, _), (right, _)| left.total_cmp(right));
    keyed.into_iter().map(|(_, item)| item).collect()
}
