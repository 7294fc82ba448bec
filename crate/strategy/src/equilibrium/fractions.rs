//! Guesses the fractions that some chances are near. A guess counts only once its exact regret proves to be 0.

use num_rational::BigRational;
use num_traits::One;

use super::moves::Moves;

const LARGEST_DENOMINATOR: u32 = 2000;

/// Fractions that add up to 1, with the least denominator that brings each within a tolerance.
fn simplest_near(chances: &[f64], tolerance: f64) -> Option<Vec<BigRational>> {
    (1..=LARGEST_DENOMINATOR).find_map(|denominator| {
        let parts = f64::from(denominator);
        let numerators = chances.iter().map(|chance| (chance * parts).round());
        let is_near =
            numerators.clone().zip(chances).all(|(numerator, chance)| (numerator / parts - chance).abs() <= tolerance);
        let fraction = |numerator: f64| BigRational::new((numerator as u32).into(), denominator.into());
        (is_near && numerators.clone().sum::<f64>() == parts).then(|| numerators.map(fraction).collect())
    })
}

pub(super) fn guess_fractions(moves: &Moves, chances: &[f64], tolerance: f64) -> Option<Vec<BigRational>> {
    let mut fractions = vec![BigRational::one(); moves.players];
    for set in &moves.sets {
        fractions.extend(simplest_near(&chances[set.moves.clone()], tolerance)?);
    }
    Some(fractions)
}
