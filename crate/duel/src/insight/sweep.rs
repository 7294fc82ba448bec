//! A class's matchups as one of its stats goes through its range.

use duelab_input::{Path, Problems, output};
use duelab_search::Meter;

use crate::side::Pair;
use crate::{Matchup, Project, Stat};

const MOST_STEPS: f64 = 60.0;

output! {
    pub struct SweepPoint {
        pub value: f64,
        /// The class's matchups, in the roster's order.
        pub pairs: Vec<Matchup>,
    }
}

impl Project {
    pub async fn sweep(&self, class: &str, stat: &str, meter: &Meter) -> Result<Vec<SweepPoint>, Problems> {
        let class = self.class_named(class, "class")?;
        let mut problems = Problems::default();
        let stat = self.roster.stats_named(stat, &Path::Root.key("stat"), &mut problems).pop().ok_or(problems)?;
        let mut points = Vec::new();
        for value in self.swept_values(class, &stat) {
            let Some(variant) = self.variant(class, &stat, value) else { continue };
            let mut pairs = Vec::new();
            for other in (0..variant.classes.len()).filter(|&other| other != class) {
                pairs.push(self.matchup_in(&variant, Pair { a: class, b: other }, meter).await?);
            }
            points.push(SweepPoint { value, pairs });
        }
        Ok(points)
    }

    /// Values spread evenly over the cell's grid, with its current one among them.
    fn swept_values(&self, class: usize, stat: &Stat) -> Vec<f64> {
        let grid = self.grid_of(class, stat);
        let steps = grid.steps().min(MOST_STEPS);
        let value_at = |step: u32| grid.at((f64::from(step) * grid.steps() / steps.max(1.0)).floor());
        let mut values: Vec<f64> = (0..=steps as u32).map(value_at).collect();
        if let Some(current) = stat.value(&self.roster.classes[class]).filter(|current| !values.contains(current)) {
            values.insert(values.partition_point(|value| *value < current), current);
        }
        values
    }
}
