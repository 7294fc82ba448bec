//! The share of time that a Markov chain spends in each state, by the method of Grassmann, Taksar and Heyman.
//!
//! It never subtracts, so it keeps its precision when some steps are all but impossible.

/// `steps[from][to]` is the chance of a step. Every state must be able to step to the first.
pub(super) fn stationary(mut steps: Vec<Vec<f64>>) -> Vec<f64> {
    // The states are taken out from the last, and the paths through each are added to those that are left.
    for last in (1..steps.len()).rev() {
        let (kept, removed) = steps.split_at_mut(last);
        let exits = &removed[0][..last];
        let leaving: f64 = exits.iter().sum();
        for row in kept {
            row[last] /= leaving;
            let through = row[last];
            row.iter_mut().zip(exits).for_each(|(chance, exit)| *chance += through * exit);
        }
    }
    let mut weights = vec![1.0];
    for state in 1..steps.len() {
        weights.push(weights.iter().zip(&steps).map(|(weight, row)| weight * row[state]).sum());
    }
    let total: f64 = weights.iter().sum();
    weights.into_iter().map(|weight| weight / total).collect()
}
