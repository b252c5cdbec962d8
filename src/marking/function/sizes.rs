//! The sizes that a program may have been written for, as with `ROWS = 20` or `range(20)`.

use super::boards::Size;
use super::exchange::ProgramEvidence;
use std::ops::RangeInclusive;

/// Of a board that a program is given.
pub const PROGRAM_SIDES: RangeInclusive<usize> = 3..=200;
/// Every Life program has a 3 in it.
const LEAST_LITERAL: usize = 4;
/// A new board that is written out cell by cell has no number to go by.
const SPELT_OUT_SIDES: [usize; 3] = [4, 5, 6];
const MOST_SIDES: usize = 8;
const MOST_CELLS: usize = 100_000;

/// The likeliest first. `returned` is the size of what the function gave for a board of another size.
pub fn written_sizes(evidence: &ProgramEvidence, returned: Option<Size>) -> Vec<Size> {
    let namespace = &evidence.namespace;
    let globals = namespace.numbers.iter().map(|&number| number as usize);
    let words = evidence.source.split(|letter: char| !letter.is_alphanumeric() && letter != '_');
    let literals = words.filter_map(|word| word.parse().ok()).filter(|&number| number >= LEAST_LITERAL);
    let mut sides = Vec::new();
    for side in globals.chain(literals).filter(|side| PROGRAM_SIDES.contains(side)) {
        if !sides.contains(&side) && sides.len() < MOST_SIDES {
            sides.push(side);
        }
    }
    let mut all: Vec<Size> = returned.into_iter().collect();
    all.extend(namespace.grids.iter().map(|grid| (grid.rows, grid.columns)));
    for (index, &side) in sides.iter().enumerate() {
        all.extend(sides[..=index].iter().flat_map(|&earlier| [(earlier, side), (side, earlier)]));
    }
    all.extend(SPELT_OUT_SIDES.map(|side| (side, side)));
    let mut sizes = Vec::new();
    let mut cells = 0;
    for size @ (rows, columns) in all {
        let is_possible = PROGRAM_SIDES.contains(&rows) && PROGRAM_SIDES.contains(&columns);
        if is_possible && !sizes.contains(&size) && cells + rows * columns <= MOST_CELLS {
            cells += rows * columns;
            sizes.push(size);
        }
    }
    sizes
}
