//! Chains of margins, against a list of every point.

use duelab_search::{Grid, Margin, Random, Space};

const VARIABLES: usize = 4;

fn values(grid: &Grid) -> Vec<f64> {
    (0..=grid.steps() as u32).map(|step| grid.min() + f64::from(step) * grid.step()).collect()
}

fn keeps(point: &[f64], margins: &[Margin]) -> bool {
    margins.iter().all(|margin| point[margin.leader] >= point[margin.follower] + margin.gap)
}

fn feasible_points(grids: &[Grid], margins: &[Margin]) -> Vec<Vec<f64>> {
    let mut points = vec![Vec::new()];
    for grid in grids {
        let longer = |start: &Vec<f64>| values(grid).into_iter().map(|last| [start, &[last][..]].concat()).collect();
        points = points.iter().flat_map::<Vec<Vec<f64>>, _>(longer).collect();
    }
    points.retain(|point| keeps(point, margins));
    points
}

/// Grids with unlike steps, in one chain whose links come in any order.
fn chain(random: &mut Random) -> (Vec<Grid>, Vec<Margin>) {
    let mut grids = Vec::new();
    for _ in 0..VARIABLES {
        let min = random.below(6) as f64;
        let step = random.pick(&[1.0, 2.0, 3.0]);
        grids.push(Grid::new(min, min + step * random.below(6) as f64, step));
    }
    let mut margins = Vec::new();
    for follower in 0..VARIABLES - 1 {
        let margin = Margin { leader: follower + 1, follower, gap: random.pick(&[-1.0, 0.0, 1.0, 2.0]) };
        margins.insert(random.below(margins.len() + 1), margin);
    }
    (grids, margins)
}

fn space_of(grids: &[Grid], margins: &[Margin]) -> Result<Space, Margin> {
    Space::new(grids.iter().map(|&grid| (grid, 0)).collect(), margins.to_vec())
}

#[test]
fn a_chain_narrows_each_grid_to_the_values_of_its_feasible_points() {
    let mut random = Random::new(1);
    let mut refused = 0;
    for _ in 0..300 {
        let (grids, margins) = chain(&mut random);
        let points = feasible_points(&grids, &margins);
        let Ok(space) = space_of(&grids, &margins) else {
            assert!(points.is_empty(), "{grids:?} {margins:?}");
            refused += 1;
            continue;
        };
        for (variable, grid) in space.grids.iter().enumerate() {
            let mut taken: Vec<f64> = points.iter().map(|point| point[variable]).collect();
            taken.sort_by(f64::total_cmp);
            taken.dedup();
            assert_eq!(values(grid), taken, "{grids:?} {margins:?}");
        }
    }
    assert!((30..270).contains(&refused), "{refused}");
}

#[test]
fn any_point_is_repaired_along_the_whole_chain() {
    let mut random = Random::new(2);
    for _ in 0..300 {
        let (grids, margins) = chain(&mut random);
        let Ok(space) = space_of(&grids, &margins) else { continue };
        let points = feasible_points(&grids, &margins);
        let mut point: Vec<f64> = (0..VARIABLES).map(|_| random.between(-5.0, 25.0)).collect();
        assert!(points.contains(&space.nearest_feasible(&point)), "{point:?} {grids:?} {margins:?}");
        space.snap(&mut point);
        assert!(points.contains(&point), "{point:?} {grids:?} {margins:?}");
    }
}

#[test]
fn a_circle_that_asks_for_more_than_it_has_is_refused() {
    let grids = [Grid::new(0.0, 1e6, 1.0); 3];
    let circle = |gap| [0, 1, 2].map(|follower| Margin { leader: (follower + 1) % 3, follower, gap });
    assert!(space_of(&grids, &circle(1.0)).is_err());
    assert!(space_of(&grids, &circle(0.0)).is_ok());
}
