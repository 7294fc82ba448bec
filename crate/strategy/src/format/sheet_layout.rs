//! Finds the matrix in a table, among names, titles, totals and blank lines.

use duelab_input::{Problem, Table, fold};

use crate::code::GameCode;
use crate::marks::Marks;
use crate::matrix::{Cell, check_size};
use crate::payoff_list::count_numbers;

/// What stands between the players' names in the corner of an exported table, as in `Ann \ Bob`.
pub(super) const CORNER_MARK: &str = " \\ ";

const TOTAL_WORDS: [&str; 5] = ["total", "totals", "totaux", "sum", "somme"];
/// One number alone among this many pairs, or more, is taken for a slip.
const PAIRS_PER_SLIP: usize = 3;
/// The word for a row of totals is looked for in this many columns.
const COLUMNS_OF_NAMES: usize = 2;

/// Where the parts of a matrix are, by the rows and columns of its table.
pub(super) struct Layout {
    pub rows: Vec<usize>,
    pub cols: Vec<usize>,
    /// The row that names the columns.
    pub header: Option<usize>,
    /// The column that names the rows.
    pub side: Option<usize>,
    /// Names that are typed above the cells alone start one column early.
    pub is_header_shifted: bool,
    /// Whether each cell holds one number, and not a pair.
    pub is_zero_sum: bool,
    /// Whether the pairs are all written as `3,2`, which could as well be decimals.
    pub has_pairs_like_decimals: bool,
}

impl Layout {
    pub fn find(table: &Table) -> Result<Self, Problem> {
        // Under a corner, the first row and column are names, even those that look like payoffs or totals.
        let has_corner = table.cell(0, 0).contains(CORNER_MARK) && is_filled(table, 0, 1);
        let size = Size::without_totals(table, has_corner);
        let numeric = numeric_cells(table, size, has_corner);
        let has_pairs_like_decimals =
            numeric.iter().all(|it| Marks::is_number(table.cell(it.cell.row, it.cell.col)) || it.numbers == 1);
        let is_zero_sum = has_pairs_like_decimals && has_enough_lone_numbers(&numeric);
        let numbers_per_cell = if is_zero_sum { 1 } else { 2 };
        let mut area = Area::around(&numeric, numbers_per_cell).ok_or_else(|| Problem::new(GameCode::NoMatrix))?;
        if is_zero_sum && has_numbers_as_names(table, area) {
            area.top += 1;
            area.left += 1;
        }
        let cols = payoff_columns(table, area, size);
        let rows = payoff_rows(table, area, size, &cols);
        check_size(rows.len(), cols.len())?;
        let header = header_row(table, area, &cols);
        let side = (0..area.left).rfind(|&col| rows.iter().any(|&row| is_filled(table, row, col)));
        let is_header_short = header.is_some_and(|row| cols.last() == Some(&table.row_width(row)));
        Ok(Self {
            rows,
            cols,
            header,
            side,
            is_header_shifted: is_header_short && area.left == 1,
            is_zero_sum,
            has_pairs_like_decimals,
        })
    }

    /// The first cell that holds something which is no part of the matrix.
    pub fn first_skipped_cell(&self, table: &Table) -> Option<Cell> {
        filled_cells(table).find(|&Cell { row, col }| {
            let is_in_row = self.rows.contains(&row) && (self.side == Some(col) || self.cols.contains(&col));
            self.header != Some(row) && !is_in_row
        })
    }
}

fn is_filled(table: &Table, row: usize, col: usize) -> bool {
    !table.cell(row, col).is_empty()
}

/// Row by row.
fn filled_cells(table: &Table) -> impl Iterator<Item = Cell> {
    let cells = (0..table.height()).flat_map(|row| (0..table.row_width(row)).map(move |col| Cell { row, col }));
    cells.filter(|cell| is_filled(table, cell.row, cell.col))
}

#[derive(Clone, Copy)]
struct Size {
    height: usize,
    width: usize,
}

impl Size {
    fn without_totals(table: &Table, has_corner: bool) -> Self {
        let is_total = |row, col| !has_corner && TOTAL_WORDS.contains(&fold(table.cell(row, col)).as_str());
        let last_row = filled_cells(table).map(|cell| cell.row).max().unwrap_or(0);
        let last_col = filled_cells(table).map(|cell| cell.col).max().unwrap_or(0);
        let has_total_row = (0..COLUMNS_OF_NAMES).any(|col| is_total(last_row, col));
        let height = if has_total_row { last_row } else { last_row + 1 };
        let has_total_col = (0..height).any(|row| is_total(row, last_col));
        let width = if has_total_col { last_col } else { last_col + 1 };
        Self { height, width }
    }
}

/// A cell that holds numbers and nothing else.
struct NumericCell {
    cell: Cell,
    numbers: usize,
}

fn numeric_cells(table: &Table, size: Size, has_corner: bool) -> Vec<NumericCell> {
    let first = usize::from(has_corner);
    let is_inside = |cell: &Cell| (first..size.height).contains(&cell.row) && (first..size.width).contains(&cell.col);
    let counted = |cell: Cell| NumericCell { cell, numbers: count_numbers(table.cell(cell.row, cell.col)) };
    filled_cells(table).filter(is_inside).map(counted).filter(|counted| counted.numbers > 0).collect()
}

/// A rectangle of cells. All four ends are included.
#[derive(Clone, Copy)]
struct Area {
    top: usize,
    bottom: usize,
    left: usize,
    right: usize,
}

impl Area {
    /// The smallest that has every cell of at least so many numbers.
    fn around(numeric: &[NumericCell], numbers: usize) -> Option<Self> {
        let cells = numeric.iter().filter(|it| it.numbers >= numbers).map(|it| it.cell);
        let rows = cells.clone().map(|cell| cell.row);
        let cols = cells.map(|cell| cell.col);
        Some(Self { top: rows.clone().min()?, bottom: rows.max()?, left: cols.clone().min()?, right: cols.max()? })
    }

    fn contains(self, cell: Cell) -> bool {
        (self.top..=self.bottom).contains(&cell.row) && (self.left..=self.right).contains(&cell.col)
    }
}

/// `0,5` may be a pair or a decimal. It is a decimal if more payoffs stand alone than a slip would explain.
fn has_enough_lone_numbers(numeric: &[NumericCell]) -> bool {
    let (Some(pairs), Some(all)) = (Area::around(numeric, 2), Area::around(numeric, 1)) else { return true };
    let has_one_pair = pairs.top == pairs.bottom && pairs.left == pairs.right;
    // A number in the first row or the first column may be a name.
    let is_payoff = |cell: Cell| match (cell.row == all.top, cell.col == all.left) {
        (false, false) => true,
        (true, true) if has_one_pair => true,
        _ => pairs.contains(cell),
    };
    let lone_count = numeric.iter().filter(|it| it.numbers == 1 && is_payoff(it.cell)).count();
    let pair_count = numeric.iter().filter(|it| it.numbers > 1).count();
    lone_count * PAIRS_PER_SLIP > pair_count
}

/// An empty corner lies between names that are numbers, unless there are other names around it.
fn has_numbers_as_names(table: &Table, Area { top, bottom, left, right }: Area) -> bool {
    let has_names_beside = left > 0 && is_filled(table, top + 1, left - 1);
    let has_names_above = top > 0 && is_filled(table, top - 1, left + 1);
    !has_names_beside && !has_names_above && !is_filled(table, top, left) && top < bottom && left < right
}

/// A whole last column of bad cells is still part of the matrix, so that its problems are reported.
fn payoff_columns(table: &Table, area: Area, size: Size) -> Vec<usize> {
    let is_used = |&col: &usize| (area.top..=area.bottom).any(|row| is_filled(table, row, col));
    (area.left..size.width).filter(is_used).collect()
}

/// So is a whole last row. But under a matrix without names, a lone cell is taken for a remark.
fn payoff_rows(table: &Table, area: Area, size: Size, cols: &[usize]) -> Vec<usize> {
    let is_used = |&row: &usize| {
        let filled = cols.iter().filter(|&&col| is_filled(table, row, col)).count();
        let may_be_remark = row > area.bottom && area.left == 0;
        if may_be_remark { filled > 1 } else { filled > 0 }
    };
    (area.top..size.height).filter(is_used).collect()
}

/// The nearest row above the payoffs. It is a title, and no header, unless it could name more than half the columns.
fn header_row(table: &Table, area: Area, cols: &[usize]) -> Option<usize> {
    let row = (0..area.top).rfind(|&row| cols.iter().any(|&col| is_filled(table, row, col)))?;
    let filled = (0..table.row_width(row)).filter(|&col| is_filled(table, row, col)).count();
    (2 * filled > cols.len()).then_some(row)
}
