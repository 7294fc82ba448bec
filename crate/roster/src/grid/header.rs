//! Finds the titles of a sheet, and which way its classes run.

use duelab_input::{Problem, Table};

use super::{Direction, Grid, Heading, Topic};
use crate::SheetCode;
use crate::limits::{MOST_COLUMNS, check_column_count, parse_within_limits};

/// How many rows of remarks may come before the titles.
const DEEPEST_HEADER: usize = 40;

/// A table seen in one direction, with the rows and the columns that hold something.
struct View<'a> {
    table: &'a Table,
    direction: Direction,
    rows: Vec<usize>,
    columns: Vec<usize>,
}

/// How much a row looks like the titles. Hit points among them outweigh any number of other topics.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
struct Evidence {
    has_hit_points: bool,
    topics: usize,
}

fn positions_of_true(flags: &[bool]) -> Vec<usize> {
    (0..flags.len()).filter(|&index| flags[index]).collect()
}

impl<'a> View<'a> {
    fn down(table: &'a Table) -> Self {
        let mut is_row_used = vec![false; table.height()];
        let mut is_column_used = vec![false; table.width()];
        for (row, is_used) in is_row_used.iter_mut().enumerate() {
            for column in (0..table.row_width(row)).filter(|&column| !table.cell(row, column).is_empty()) {
                *is_used = true;
                is_column_used[column] = true;
            }
        }
        let rows = positions_of_true(&is_row_used);
        let columns = positions_of_true(&is_column_used);
        Self { table, direction: Direction::Down, rows, columns }
    }

    fn turned(&self) -> Self {
        Self { table: self.table, direction: Direction::Across, rows: self.columns.clone(), columns: self.rows.clone() }
    }

    fn top_rows(&self) -> impl Iterator<Item = usize> {
        self.rows.iter().copied().take(DEEPEST_HEADER)
    }

    fn cells(&self, row: usize) -> impl Iterator<Item = &str> {
        self.columns.iter().map(move |&column| self.direction.cell(self.table, row, column))
    }

    /// The first row that is about as full as any. There is none in a text that has no columns.
    fn first_full_row(&self) -> Option<usize> {
        let filled = |row: usize| self.cells(row).filter(|cell| !cell.is_empty()).count();
        let fullest = self.top_rows().map(filled).max().filter(|&fullest| fullest > 1)?;
        self.top_rows().find(|&row| 2 * filled(row) > fullest)
    }

    /// One title may be chance, so it takes two to make any evidence.
    fn evidence(&self, row: usize, topic: Topic) -> Option<Evidence> {
        let mut topics: Vec<String> = Vec::new();
        for found in self.cells(row).take(MOST_COLUMNS).filter(|cell| !cell.is_empty()).filter_map(topic) {
            if !topics.contains(&found) {
                topics.push(found);
            }
        }
        let has_hit_points = topics.iter().any(|topic| topic == "hp");
        (topics.len() > 1).then_some(Evidence { has_hit_points, topics: topics.len() })
    }
}

impl Grid {
    /// Takes for its header the row or the column whose cells are about the most things, hit points above all.
    /// Without one, the header is the first row that is about as full as any.
    pub fn find(text: &str, topic: Topic) -> Result<Self, Problem> {
        let table = parse_within_limits(text)?;
        let down = View::down(&table);
        let across = down.turned();
        let mut header = down.first_full_row().ok_or_else(|| Problem::new(SheetCode::NoTable))?;
        let mut best_view = &down;
        let mut best_evidence = None;
        for view in [&down, &across] {
            for row in view.top_rows() {
                let evidence = view.evidence(row, topic);
                if evidence > best_evidence {
                    header = row;
                    best_view = view;
                    best_evidence = evidence;
                }
            }
        }
        check_column_count(best_view.columns.len())?;

        let direction = best_view.direction;
        let rows = best_view.rows.iter().copied().filter(|&row| row > header).collect();
        let mut columns = best_view.columns.clone();
        let mut grid =
            Self { table, direction, header, headings: Vec::new(), rows, left_out: 0, spilled_rows: Vec::new() };
        let mut stacked_labels = None;
        if direction == Direction::Across {
            grid.drop_captions(&mut columns, topic);
        } else {
            stacked_labels = grid.take_stacked_titles(&columns, topic);
        }
        let own_labels = || columns.iter().map(|&column| grid.cell(grid.header, column).into()).collect();
        let labels: Vec<String> = stacked_labels.unwrap_or_else(own_labels);
        let last_titled = columns.iter().zip(&labels).rfind(|(_, label)| !label.is_empty());
        if let (Direction::Down, Some((&last, _))) = (direction, last_titled) {
            grid.join_spilled_cells(last);
        }
        grid.name_columns(&columns, labels);
        Ok(grid)
    }

    /// Where classes run across, the lines above and below the table are not stats.
    fn drop_captions(&self, columns: &mut Vec<usize>, topic: Topic) {
        let mut has_begun = false;
        columns.retain(|&column| {
            let filled = self.cells(column).count();
            let is_title = topic(self.cell(self.header, column)).is_some();
            has_begun |= 2 * filled > self.rows.len() || (filled > 0 && is_title);
            has_begun && (filled > 0 || is_title)
        });
    }

    /// A missing or repeated title is made unique by its column's number.
    fn name_columns(&mut self, columns: &[usize], labels: Vec<String>) {
        for (&column, label) in columns.iter().zip(labels) {
            let mut title = label.clone();
            if title.is_empty() {
                if self.cells(column).next().is_none() {
                    continue;
                }
                title = format!("#{}", column + 1);
            }
            while self.headings.iter().any(|heading| heading.title == title) {
                title = format!("{title} #{}", column + 1);
            }
            self.headings.push(Heading { column, label, title, meaning: None });
        }
    }
}
