//! A world's measures in past generations, for its chart.

use super::extinction::Extinction;

pub const MAX_ROWS: usize = 8192;

/// A row for each generation, until there are too many; then for every second, every fourth, and so on.
#[derive(Clone)]
pub struct Chart {
    /// Generations from one row to the next.
    pub interval: u64,
    /// Each row is a generation and then its measures.
    pub rows: Vec<f64>,
    /// One for each measure.
    pub extinctions: Vec<Extinction>,
}

/// Shows each measure in a row to its own `Extinction`.
pub fn observe_row(extinctions: &mut [Extinction], row: &[f64]) {
    for (extinction, &value) in extinctions.iter_mut().zip(&row[1..]) {
        extinction.observe(row[0] as u64, value);
    }
}

impl Chart {
    pub fn new(measures: usize) -> Self {
        Self { interval: 1, rows: Vec::new(), extinctions: vec![Extinction::default(); measures] }
    }

    pub fn columns(&self) -> usize {
        self.extinctions.len() + 1
    }

    /// It must be given the row of every generation.
    pub fn record(&mut self, row: &[f64]) {
        observe_row(&mut self.extinctions, row);
        self.keep_if_due(row);
        self.thin_to(MAX_ROWS);
    }

    fn keep_if_due(&mut self, row: &[f64]) {
        if (row[0] as u64).is_multiple_of(self.interval) {
            self.rows.extend_from_slice(row);
        }
    }

    /// Moves each measure to a new place, or drops it. New measures have always been 0.
    pub fn rearrange(&mut self, places: &[Option<usize>], measures: usize) {
        let mut new = Self { interval: self.interval, ..Self::new(measures) };
        let moves = (0..self.extinctions.len()).filter_map(|old| Some((old, places[old]?)));
        for (from, to) in moves.clone() {
            new.extinctions[to] = self.extinctions[from];
        }
        for old_row in self.rows.chunks_exact(self.columns()) {
            let mut row = vec![0.0; new.columns()];
            row[0] = old_row[0];
            for (from, to) in moves.clone() {
                row[to + 1] = old_row[from + 1];
            }
            new.rows.extend(row);
        }
        *self = new;
    }

    pub fn thin_to(&mut self, most_rows: usize) {
        while self.rows.len() > most_rows * self.columns() && self.interval < 1 << 62 {
            self.interval *= 2;
            for row in std::mem::take(&mut self.rows).chunks_exact(self.columns()) {
                self.keep_if_due(row);
            }
        }
    }
}
