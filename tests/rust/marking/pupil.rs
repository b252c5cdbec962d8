//! Life as a pupil would write it, right or with slips. It shares no code with the checker's model.

use crate::world::Chance;

pub type Grid = Vec<Vec<u8>>;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Border {
    Dead,
    Wrap,
    Fixed,
}

pub const BORDERS: [Border; 3] = [Border::Dead, Border::Wrap, Border::Fixed];

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Bug {
    InPlace,
    InPlaceByColumns,
    CountsItself,
    Misses(i64, i64),
    OnlyFourNeighbours,
    ReturnsTheOld,
    SurvivesOn(usize),
    BornOn(usize),
    NegativeIndex,
    FlatArray,
    Clamps,
    Transposes,
    NeverCountsFirstRow,
    NeverUpdatesLastColumn,
}

pub const BUGS: [Bug; 16] = [
    Bug::InPlace,
    Bug::InPlaceByColumns,
    Bug::CountsItself,
    Bug::Misses(1, 1),
    Bug::Misses(0, -1),
    Bug::OnlyFourNeighbours,
    Bug::ReturnsTheOld,
    Bug::SurvivesOn(4),
    Bug::SurvivesOn(1),
    Bug::BornOn(2),
    Bug::NegativeIndex,
    Bug::FlatArray,
    Bug::Clamps,
    Bug::Transposes,
    Bug::NeverCountsFirstRow,
    Bug::NeverUpdatesLastColumn,
];

impl Bug {
    pub fn name(self) -> &'static str {
        match self {
            Self::InPlace | Self::InPlaceByColumns => "in-place",
            Self::CountsItself => "counts-itself",
            Self::Misses(..) | Self::OnlyFourNeighbours => "missing-neighbours",
            Self::ReturnsTheOld => "never-changes",
            Self::SurvivesOn(_) | Self::BornOn(_) => "other-rule",
            Self::NegativeIndex => "negative-index",
            Self::FlatArray => "rows-run-on",
            Self::Clamps => "clamped",
            Self::Transposes => "transposed",
            Self::NeverCountsFirstRow | Self::NeverUpdatesLastColumn => "missed-edge",
        }
    }

    pub fn reads_outside(self) -> bool {
        matches!(self, Self::NegativeIndex | Self::FlatArray | Self::Clamps)
    }
}

#[derive(Clone, Debug)]
pub struct Pupil {
    pub border: Border,
    pub bugs: Vec<Bug>,
}

impl Pupil {
    pub fn right(border: Border) -> Self {
        Self { border, bugs: Vec::new() }
    }

    fn has(&self, bug: Bug) -> bool {
        self.bugs.contains(&bug)
    }

    fn neighbour(&self, grid: &Grid, mut row: i64, mut column: i64) -> u8 {
        let rows = grid.len() as i64;
        let columns = grid[0].len() as i64;
        if self.has(Bug::NegativeIndex) {
            row += if row < 0 { rows } else { 0 };
            column += if column < 0 { columns } else { 0 };
        } else if self.has(Bug::FlatArray) {
            row += column.div_euclid(columns);
            column = column.rem_euclid(columns);
        } else if self.has(Bug::Clamps) {
            row = row.clamp(0, rows - 1);
            column = column.clamp(0, columns - 1);
        } else if self.border == Border::Wrap {
            row = row.rem_euclid(rows);
            column = column.rem_euclid(columns);
        }
        let first_row = i64::from(self.has(Bug::NeverCountsFirstRow));
        let is_on_board = row >= first_row && row < rows && column >= 0 && column < columns;
        if is_on_board { grid[row as usize][column as usize] } else { 0 }
    }

    fn lives(&self, grid: &Grid, row: usize, column: usize) -> bool {
        let mut count = usize::from(self.has(Bug::CountsItself) && grid[row][column] == 1);
        for down in -1..=1 {
            for across in -1..=1 {
                let is_skipped = (down, across) == (0, 0)
                    || self.has(Bug::Misses(down, across))
                    || (self.has(Bug::OnlyFourNeighbours) && down != 0 && across != 0);
                if !is_skipped {
                    count += usize::from(self.neighbour(grid, row as i64 + down, column as i64 + across));
                }
            }
        }
        if grid[row][column] == 1 {
            count == 2 || count == 3 || self.has(Bug::SurvivesOn(count))
        } else {
            count == 3 || self.has(Bug::BornOn(count))
        }
    }

    pub fn step(&self, grid: &Grid) -> Grid {
        let ring = usize::from(self.border == Border::Fixed);
        let last_column = grid[0].len() - ring.max(self.has(Bug::NeverUpdatesLastColumn).into());
        let mut places: Vec<_> =
            (ring..grid.len() - ring).flat_map(|row| (ring..last_column).map(move |column| (row, column))).collect();
        if self.has(Bug::InPlaceByColumns) {
            places.sort_by_key(|&(row, column)| (column, row));
        }
        let mut next = grid.clone();
        for (row, column) in places {
            let source = if self.has(Bug::InPlace) || self.has(Bug::InPlaceByColumns) { &next } else { grid };
            let lives = if self.has(Bug::Transposes) {
                self.lives(source, column, row)
            } else {
                self.lives(source, row, column)
            };
            next[row][column] = lives.into();
        }
        if self.has(Bug::ReturnsTheOld) { grid.clone() } else { next }
    }

    pub fn run(&self, start: &Grid, generations: usize) -> Vec<Grid> {
        std::iter::successors(Some(start.clone()), |grid| Some(self.step(grid))).take(generations + 1).collect()
    }
}

pub fn soup(chance: &mut Chance, rows: usize, columns: usize, percent: usize) -> Grid {
    (0..rows).map(|_| (0..columns).map(|_| u8::from(chance.below(100) < percent)).collect()).collect()
}

/// A picture in `.` and `#`, at a place on an empty board.
pub fn placed(picture: &str, top: usize, left: usize, rows: usize, columns: usize) -> Grid {
    let mut grid = vec![vec![0; columns]; rows];
    for (row, line) in picture.split(' ').enumerate() {
        for (column, character) in line.chars().enumerate() {
            grid[top + row][left + column] = u8::from(character == '#');
        }
    }
    grid
}

/// What is left of each grid without its outermost rings.
pub fn inside(grids: &[Grid], rings: usize) -> Vec<Grid> {
    let cut = |grid: &Grid| {
        grid[rings..grid.len() - rings].iter().map(|row| row[rings..row.len() - rings].to_vec()).collect()
    };
    grids.iter().map(cut).collect()
}
