use std::cell::RefCell;
use std::rc::Rc;

use duelab_search::{
    Annealer, Band, ChangeBudget, Fit, Grid, Landscape, Margin, Meter, Model, Owners, Progress, Random, Schedule,
    Space, Task,
};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

fn space(count: usize, margins: Vec<Margin>) -> Space {
    Space::new((0..count).map(|variable| (Grid::new(0.0, 100.0, 1.0), variable / 2)).collect(), margins).unwrap()
}

#[test]
fn steps_count_from_the_minimum_and_stay_decimal() {
    let grid = Grid::new(0.1, 1.0, 0.2);
    assert_eq!((0..5).map(|step| grid.at(step.into())).collect::<Vec<_>>(), [0.1, 0.3, 0.5, 0.7, 0.9]);
    assert_eq!([grid.max(), grid.nearest(0.65), grid.floor(0.65), grid.ceil(0.51)], [0.9, 0.7, 0.5, 0.7]);
}

#[test]
fn a_margin_that_no_point_can_meet_is_named() {
    let margin = Margin { leader: 0, follower: 1, gap: 11.0 };
    assert_eq!(Space::new(vec![(Grid::new(0.0, 10.0, 1.0), 0); 2], vec![margin]).err(), Some(margin));
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn any_values_snap_to_a_point_that_keeps_every_constraint(mut point in vec(-50.0..150.0_f64, 4), gap in 0.0..100.0) {
        let margins: Vec<Margin> = (1..4).map(|follower| Margin { leader: 0, follower, gap }).collect();
        space(4, margins).snap(&mut point);
        prop_assert!(point.iter().all(|value| (0.0..=100.0).contains(value) && value.fract() == 0.0));
        prop_assert!(point[1..].iter().all(|follower| point[0] - follower >= gap));
    }
}

/// The distance to a point, with a ripple that traps a plain descent.
struct Ripples(Rc<RefCell<Vec<f64>>>);

const BOTTOM: [f64; 4] = [17.0, 83.0, 5.0, 60.0];

impl Landscape for Ripples {
    fn attempt(&mut self, point: &mut [f64]) -> f64 {
        point.iter().zip(BOTTOM).map(|(value, bottom)| (value - bottom).abs()).map(|gap| gap + 3.0 * (gap % 3.0)).sum()
    }

    fn keep(&mut self, point: &[f64]) -> bool {
        self.0.replace(point.to_vec());
        point == BOTTOM
    }

    fn work(&mut self) -> f64 {
        10.0
    }
}

fn annealed(budget: u64, fuel: f64) -> (Progress<bool>, Vec<f64>, u64) {
    let kept = Rc::new(RefCell::new(Vec::new()));
    let mut ripples = Ripples(kept.clone());
    let mut task = Task::new(budget, |meter| async move {
        let schedule = Schedule { moves: 20_000, hot: 5.0, cold: 0.2 };
        let kinds = [vec![0, 2], vec![1, 3]];
        let space = space(4, Vec::new());
        Annealer::new(&space, &kinds, None, &meter)
            .run(&mut ripples, vec![50.0; 4], schedule, &mut Random::new(1))
            .await
    });
    let end = std::iter::repeat_with(|| task.step(fuel)).find(|progress| *progress != Progress::Running).unwrap();
    (end, kept.take(), task.evaluations())
}

#[test]
fn annealing_crosses_ripples() {
    let (end, point, _) = annealed(u64::MAX, 1e9);
    assert_eq!((end, &point[..]), (Progress::Done(true), &BOTTOM[..]));
}

#[test]
fn a_result_depends_on_the_budget_and_not_on_the_slices() {
    let whole = annealed(300, 1e9);
    assert_eq!((&whole.0, whole.2), (&Progress::Spent, 300));
    assert_eq!(annealed(300, 25.0), whole);
}

/// Each group is a rectangle, and all their areas must be within 1% of 600. It keeps the solution with the fewest changes.
struct Areas {
    bands: Vec<Band>,
    origin: Vec<f64>,
    best: Option<Vec<f64>>,
}

impl Areas {
    fn changes(&self, point: &[f64]) -> usize {
        point.iter().zip(&self.origin).filter(|(to, from)| to != from).count()
    }
}

impl Model for Areas {
    fn bands(&self) -> &[Band] {
        &self.bands
    }

    async fn measure(&mut self, point: &[f64], _: &[Band], _: f64, _: &Meter) -> Option<Vec<f64>> {
        Some(point.chunks(2).map(|sides| sides[0] * sides[1]).collect())
    }

    fn keep(&mut self) {}

    async fn offer(&mut self, point: &[f64], loss: f64, _: &Meter) -> bool {
        if loss == 0.0 && self.best.as_ref().is_none_or(|best| self.changes(point) < self.changes(best)) {
            self.best = Some(point.to_vec());
        }
        loss == 0.0
    }
}

fn fitted(origin: [f64; 6], margins: Vec<Margin>, fewest: bool) -> (Vec<f64>, usize) {
    let mut task = Task::new(100_000, |meter| async move {
        let band =
            |group| Band { low: 594.0, high: 606.0, weight: 0.1, slack: 0.0, stake: 1.0, owners: Owners::One(group) };
        let areas = Areas { bands: (0..3).map(band).collect(), origin: origin.into(), best: None };
        let mut fit = Fit::new(areas, Random::new(1), &meter);
        let space = space(6, margins);
        if fewest {
            let budget = ChangeBudget { origin: origin.into(), most: None, fewest };
            let first = fit.solve_locally(&space, &budget, origin.into()).await;
            fit.solve_sparsely(&space, &budget, first, 50).await;
        } else {
            fit.solve(&space, space.nearest_feasible(&origin), 50).await;
        }
        let best = fit.model.best.clone().unwrap();
        (best.clone(), fit.model.changes(&best))
    });
    task.finish().unwrap()
}

#[test]
fn a_fit_brings_every_residual_into_its_band_within_the_margins() {
    let (point, _) =
        fitted([5.0, 5.0, 90.0, 90.0, 1.0, 70.0], vec![Margin { leader: 0, follower: 2, gap: 40.0 }], false);
    assert!(point.chunks(2).all(|sides| (594.0..=606.0).contains(&(sides[0] * sides[1]))), "{point:?}");
    assert!(point[0] >= point[2] + 40.0);
}

#[test]
fn a_sparse_fit_changes_one_side_of_each_rectangle_that_is_off() {
    assert_eq!(fitted([20.0, 30.0, 10.0, 10.0, 50.0, 40.0], Vec::new(), true).1, 2);
}
