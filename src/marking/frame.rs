//! One generation of a small board, as a pupil's program holds it.

/// A cell's row and column, counted from 0.
pub type Place = (usize, usize);

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Frame {
    pub rows: usize,
    pub columns: usize,
    /// In reading order, with 1 for alive.
    pub cells: Vec<u8>,
}

/// How many rows or columns are meant at the top, the bottom, the left and the right.
pub type Margins = [usize; 4];

impl Frame {
    pub fn empty(rows: usize, columns: usize) -> Self {
        Self { rows, columns, cells: vec![0; rows * columns] }
    }

    #[inline(always)]
    pub fn get(&self, (row, column): Place) -> u8 {
        self.cells[row * self.columns + column]
    }

    #[inline(always)]
    pub fn set(&mut self, (row, column): Place, cell: u8) {
        self.cells[row * self.columns + column] = cell;
    }

    pub fn size(&self) -> (usize, usize) {
        (self.rows, self.columns)
    }

    pub fn row(&self, row: usize) -> &[u8] {
        &self.cells[row * self.columns..][..self.columns]
    }

    pub fn population(&self) -> usize {
        self.cells.iter().filter(|&&cell| cell == 1).count()
    }

    /// How many cells lie between this one and the nearest edge.
    #[inline(always)]
    pub fn depth(&self, (row, column): Place) -> usize {
        row.min(column).min(self.rows - 1 - row).min(self.columns - 1 - column)
    }

    /// In reading order.
    pub fn places(&self) -> impl Iterator<Item = Place> + use<> {
        let columns = self.columns;
        (0..self.cells.len()).map(move |index| (index / columns, index % columns))
    }

    /// The cells of the outermost rings, in reading order.
    pub fn border(&self, rings: usize) -> Vec<Place> {
        self.places().filter(|&place| self.depth(place) < rings).collect()
    }

    /// The places at which another frame of this size differs, in reading order.
    pub fn differences(&self, other: &Self) -> Vec<Place> {
        if self == other {
            return Vec::new();
        }
        self.places().filter(|&place| self.get(place) != other.get(place)).collect()
    }

    pub fn inverted(&self) -> Self {
        Self { cells: self.cells.iter().map(|cell| cell ^ 1).collect(), ..*self }
    }

    pub fn without(&self, [top, bottom, left, right]: Margins) -> Self {
        let mut cells = Vec::with_capacity(self.cells.len());
        for row in top..self.rows - bottom {
            cells.extend_from_slice(&self.row(row)[left..self.columns - right]);
        }
        Self { rows: self.rows - top - bottom, columns: self.columns - left - right, cells }
    }

    /// With so many rings of dead cells around it.
    pub fn surrounded(&self, rings: usize) -> Self {
        let mut larger = Self::empty(self.rows + 2 * rings, self.columns + 2 * rings);
        for (row, column) in self.places() {
            larger.set((row + rings, column + rings), self.get((row, column)));
        }
        larger
    }
}

/// What a program made of one board. Both frames have one size, of at least three rows and three columns.
#[derive(Clone, Copy)]
pub struct Step<'a> {
    pub before: &'a Frame,
    pub after: &'a Frame,
    /// How many generations lie between the two.
    pub generations: u32,
    /// Whether `before` is a start, and not the `after` of the step before.
    pub is_first: bool,
}
