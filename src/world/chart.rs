//! A world's measures in past generations, for its chart.

pub const MAX_ROWS: usize = 8192;

/// A row for each generation, until there are too many; then for every second, every fourth, and so on.
#[derive(Clone)]
pub struct Chart {
    columns: usize,
    /// Generations from one row to the next.
    pub interval: u64,
    /// Each row is a generation and then its measures.
    pub rows: Vec<f64>,
}

impl Chart {
    pub fn new(measures: usize) -> Self {
        Self { columns: measures + 1, interval: 1, rows: Vec::new() }
    }

    pub fn wants(&self, generation: u64) -> bool {
        generation.is_multiple_of(self.interval)
    }

    pub fn add(&mut self, row: &[f64]) {
        self.rows.extend_from_slice(row);
        self.thin_to(MAX_ROWS);
    }

    /// Moves each measure to a new place, or drops it. New measures have always been 0.
    pub fn rearrange(&mut self, places: &[Option<u8>], measures: usize) {
        for old in std::mem::take(&mut self.rows).chunks_exact(self.columns) {
            let first = self.rows.len();
            self.rows.resize(first + measures + 1, 0.0);
            self.rows[first] = old[0];
            for (&value, place) in old[1..].iter().zip(places) {
                place.inspect(|&place| self.rows[first + 1 + usize::from(place)] = value);
            }
        }
        self.columns = measures + 1;
    }

    pub fn thin_to(&mut self, most_rows: usize) {
        while self.rows.len() > most_rows * self.columns && self.interval < 1 << 62 {
            self.interval *= 2;
            for row in std::mem::take(&mut self.rows).chunks_exact(self.columns) {
                if self.wants(row[0] as u64) {
                    self.rows.extend_from_slice(row);
                }
            }
        }
    }
}
