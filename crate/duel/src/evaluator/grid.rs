//! The chance of each pair of healths: a row for each health of the first fighter, and a cell for each of the second's.

use std::ops::Range;

use wide::f64x4;

#[derive(Default)]
pub(super) struct Row {
    cells: Vec<f64>,
    /// The cells outside it are 0.
    pub span: Range<usize>,
}

impl Row {
    pub fn cells(&self, span: Range<usize>) -> &[f64] {
        &self.cells[span]
    }

    #[inline]
    fn cover(&mut self, span: Range<usize>) -> &mut [f64] {
        if self.cells.len() < span.end {
            self.cells.resize(span.end, 0.0);
        }
        self.span = if self.span.is_empty() {
            span.clone()
        } else {
            self.span.start.min(span.start)..self.span.end.max(span.end)
        };
        &mut self.cells[span]
    }

    /// Adds `chance` times some cells, the first of which goes to the health `start`. Health stays within `0..=cap`.
    #[inline]
    pub fn add(&mut self, cells: &[f64], start: i64, cap: i64, chance: f64) {
        let fallen = (1 - start).clamp(0, cells.len() as i64) as usize;
        let below_cap = cap.saturating_sub(start).saturating_add(1).clamp(fallen as i64, cells.len() as i64) as usize;
        if fallen > 0 {
            // The span is of the living alone, so that it stays narrow.
            if self.cells.is_empty() {
                self.cells.push(0.0);
            }
            self.cells[0] += chance * cells[..fallen].iter().sum::<f64>();
        }
        if fallen < below_cap {
            let first = (start + fallen as i64) as usize;
            add_scaled(self.cover(first..first + below_cap - fallen), &cells[fallen..below_cap], chance);
        }
        if below_cap < cells.len() {
            self.cover(cap as usize..cap as usize + 1)[0] += chance * cells[below_cap..].iter().sum::<f64>();
        }
    }

    /// The chance that the second fighter has fallen, which is then forgotten.
    pub fn take_fallen(&mut self) -> f64 {
        self.cells.first_mut().map_or(0.0, std::mem::take)
    }

    /// Drops the cells at either end that are below `negligible`.
    pub fn trim(&mut self, negligible: f64) {
        while !self.span.is_empty() && self.cells[self.span.start] < negligible {
            self.cells[self.span.start] = 0.0;
            self.span.start += 1;
        }
        while !self.span.is_empty() && self.cells[self.span.end - 1] < negligible {
            self.span.end -= 1;
            self.cells[self.span.end] = 0.0;
        }
    }

    pub fn living(&self) -> impl Iterator<Item = (i64, f64)> {
        self.span.clone().map(|hp| (hp as i64, self.cells[hp])).filter(|(_, chance)| *chance > 0.0)
    }

    pub fn clear(&mut self) {
        self.cells[std::mem::take(&mut self.span)].fill(0.0);
    }

    /// In cells.
    pub fn size(&self) -> usize {
        self.cells.len()
    }
}

#[inline]
pub(crate) fn add_scaled(sums: &mut [f64], cells: &[f64], scale: f64) {
    let (sum_fours, sum_rest) = sums.as_chunks_mut::<4>();
    let (cell_fours, cell_rest) = cells.as_chunks::<4>();
    for (sums, cells) in sum_fours.iter_mut().zip(cell_fours) {
        *sums = (f64x4::from(*sums) + f64x4::from(*cells) * f64x4::splat(scale)).into();
    }
    for (sum, cell) in sum_rest.iter_mut().zip(cell_rest) {
        *sum += cell * scale;
    }
}

/// Rows that are in use are listed, and the others wait in a shared pool.
#[derive(Default)]
pub(super) struct Grid {
    /// For each health of the first fighter, one more than its position among the rows, or 0.
    positions: Vec<u32>,
    pub rows: Vec<(i64, Row)>,
}

impl Grid {
    #[inline]
    pub fn row(&mut self, hp: i64, pool: &mut Vec<Row>) -> &mut Row {
        let index = hp as usize;
        if self.positions.len() <= index {
            self.positions.resize(index + 1, 0);
        }
        if self.positions[index] == 0 {
            self.rows.push((hp, pool.pop().unwrap_or_default()));
            self.positions[index] = self.rows.len() as u32;
        }
        &mut self.rows[self.positions[index] as usize - 1].1
    }

    pub fn take_rows(&mut self) -> Vec<(i64, Row)> {
        for (hp, _) in &self.rows {
            self.positions[*hp as usize] = 0;
        }
        std::mem::take(&mut self.rows)
    }
}
