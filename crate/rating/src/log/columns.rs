//! Matches as columns of numbers, which is how millions of them cross to JavaScript and back, a batch at a time.

use duelab_input::{InputCode, Path, Problem, Problems, within};

use super::Log;

/// Each text is listed once, and matches refer to it by its position.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct MatchColumns {
    /// The players' names that no earlier batch has listed. Their positions count on from those.
    pub names: Vec<String>,
    /// Such as `2026-12-25`.
    pub dates: Vec<String>,
    pub skills: Vec<String>,
    pub classes: Vec<String>,
    /// How many sides each match has.
    pub side_counts: Vec<u32>,
    /// How many players each side has, match after match.
    pub side_sizes: Vec<u32>,
    /// Positions of names, side after side.
    pub players: Vec<u32>,
    /// 1 where a match gives a rank for each side, and 0 where it gives the score of the first of two.
    pub is_ranked: Vec<u8>,
    /// Those ranks and scores, match after match.
    pub results: Vec<f64>,
    /// For each match, a position in `dates`, or [`Self::NONE`]. The next three are alike.
    pub date: Vec<i32>,
    pub skill: Vec<i32>,
    pub class_a: Vec<i32>,
    pub class_b: Vec<i32>,
    /// 1 where nobody plays at home, else 0.
    pub neutral: Vec<u8>,
}

impl MatchColumns {
    /// The position that stands for no text.
    pub const NONE: i32 = -1;

    /// Checks that the columns agree in length, and that every position is in its list.
    pub(super) fn check_shape(&self, earlier_names: usize) -> Result<(), Problems> {
        let mut problems = Problems::default();
        let path = Path::Root.key("columns");
        let total = |counts: &[u32]| counts.iter().map(|&count| f64::from(count)).sum();
        let matches = self.side_counts.len() as f64;
        let results_of = |(&sides, &is_ranked): (&u32, &u8)| if is_ranked == 0 { 1.0 } else { f64::from(sides) };
        let results = self.side_counts.iter().zip(&self.is_ranked).map(results_of).sum();

        let mut check_length = |column: &str, length: usize, wanted: f64| {
            within(length as f64, [wanted, wanted], &path.key(column).key("length"), &mut problems);
        };
        check_length("isRanked", self.is_ranked.len(), matches);
        check_length("date", self.date.len(), matches);
        check_length("skill", self.skill.len(), matches);
        check_length("classA", self.class_a.len(), matches);
        check_length("classB", self.class_b.len(), matches);
        check_length("neutral", self.neutral.len(), matches);
        check_length("sideSizes", self.side_sizes.len(), total(&self.side_counts));
        check_length("players", self.players.len(), total(&self.side_sizes));
        check_length("results", self.results.len(), results);

        let positions_in = |list: &[String]| [f64::from(Self::NONE), list.len() as f64 - 1.0];
        let last_name = (earlier_names + self.names.len()) as f64 - 1.0;
        check_values(&self.players, [0.0, last_name], &path.key("players"), &mut problems);
        check_values(&self.date, positions_in(&self.dates), &path.key("date"), &mut problems);
        check_values(&self.skill, positions_in(&self.skills), &path.key("skill"), &mut problems);
        check_values(&self.class_a, positions_in(&self.classes), &path.key("classA"), &mut problems);
        check_values(&self.class_b, positions_in(&self.classes), &path.key("classB"), &mut problems);
        problems.or(())
    }
}

/// Reports the first value of a column that is out of range. The range is empty if it is that of an empty list.
fn check_values<T: Copy + Into<f64>>(column: &[T], [min, max]: [f64; 2], path: &Path, problems: &mut Problems) {
    let mut values = column.iter().map(|&value| value.into());
    if let Some(found) = values.find(|value| !(min..=max).contains(value)) {
        let problem = Problem::new(InputCode::OutOfRange).with("found", found).with("min", min).with("max", max);
        problems.add(problem.at(path));
    }
}

impl Log {
    /// A batch of at most `count` matches. The batch that starts at 0 lists all the names.
    pub fn columns(&self, first: usize, count: usize) -> MatchColumns {
        let mut columns = MatchColumns {
            names: if first == 0 { self.players.all().to_vec() } else { Vec::new() },
            skills: self.skills.all().to_vec(),
            classes: self.classes.all().to_vec(),
            ..MatchColumns::default()
        };
        let position = |number: Option<u32>| number.map_or(MatchColumns::NONE, |number| number as i32);
        let mut last_date = None;
        for stored in self.matches.iter().skip(first).take(count) {
            let game = self.unpack(stored);
            // A log is in order of date, so a date is new if it is not the last one.
            if let Some(date) = game.date
                && last_date.replace(date) != Some(date)
            {
                columns.dates.push(date.to_string());
            }
            columns.side_counts.push(game.placings.len() as u32);
            columns.side_sizes.extend(game.placings.iter().map(|placing| placing.size));
            columns.players.extend_from_slice(game.players);
            let meeting = game.as_meeting();
            columns.is_ranked.push(meeting.is_none().into());
            match meeting {
                Some(meeting) => columns.results.push(meeting.score),
                None => columns.results.extend(game.placings.iter().map(|placing| f64::from(placing.rank))),
            }
            columns.date.push(position(game.date.map(|_| columns.dates.len() as u32 - 1)));
            columns.skill.push(position(game.labels.skill));
            columns.class_a.push(position(game.labels.classes.a));
            columns.class_b.push(position(game.labels.classes.b));
            columns.neutral.push(game.labels.is_neutral.into());
        }
        columns
    }
}
