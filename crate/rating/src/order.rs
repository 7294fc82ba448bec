//! Players in order of a number.

/// The positions of `keys`, from the greatest down. Equal keys keep their order.
pub(crate) fn descending(keys: &[f64]) -> Vec<usize> {
    let mut order: Vec<usize> = (0..keys.len()).collect();
    order.sort_by(|&one, &other| keys[other].total_cmp(&keys[one]));
    order
}

/// The positions of `keys`, from the least up. Equal keys keep their order.
pub(crate) fn ascending(keys: &[f64]) -> Vec<usize> {
    // Unlike negation, subtraction gives one result for 0 and −0, so that the two stay equal.
    let opposites: Vec<f64> = keys.iter().map(|key| 0.0 - key).collect();
    descending(&opposites)
}
