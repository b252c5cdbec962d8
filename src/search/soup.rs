//! The soups of a seed, numbered as Catagolue numbers them.

use crate::message::Result;
use crate::scan::excerpt;
use serde::Deserialize;
use sha2::{Digest, Sha256};
use tsify::Tsify;

/// The square lies in one quarter of the plane, and is copied into others.
struct Symmetry {
    name: &'static str,
    /// For x and y: 0 if the mirror passes through the square's first line of cells, and 1 if it passes before it.
    gaps: [i64; 2],
    /// A bit for each image of the cells on and above the square's diagonal, and of those on and below it. In the number
    /// of an image, 4 swaps x and y, and then 1 mirrors x and 2 mirrors y.
    images: [u8; 2],
}

const fn symmetry(name: &'static str, gaps: [i64; 2], above: u8, below: u8) -> Symmetry {
    Symmetry { name, gaps, images: [above, below] }
}

const SYMMETRIES: [Symmetry; 16] = [
    symmetry("C1", [0, 0], 0b1, 0b1),
    symmetry("C2_1", [0, 0], 0b1001, 0b1001),
    symmetry("C2_2", [0, 1], 0b1001, 0b1001),
    symmetry("C2_4", [1, 1], 0b1001, 0b1001),
    symmetry("C4_1", [0, 0], 0b0110_1001, 0b0110_1001),
    symmetry("C4_4", [1, 1], 0b0110_1001, 0b0110_1001),
    symmetry("D2_+1", [0, 0], 0b101, 0b101),
    symmetry("D2_+2", [0, 1], 0b101, 0b101),
    symmetry("D2_x", [0, 0], 0b1_0001, 0),
    symmetry("D4_+1", [0, 0], 0b1111, 0b1111),
    symmetry("D4_+2", [1, 0], 0b1111, 0b1111),
    symmetry("D4_+4", [1, 1], 0b1111, 0b1111),
    symmetry("D4_x1", [0, 0], 0b1001_1001, 0b0110_0110),
    symmetry("D4_x4", [1, 1], 0b1001_1001, 0b0110_0110),
    symmetry("D8_1", [0, 0], 0b1111_1111, 0),
    symmetry("D8_4", [1, 1], 0b1111_1111, 0),
];

#[derive(Clone, Deserialize, Tsify)]
pub struct Soups {
    pub seed: String,
    pub symmetry: String,
}

impl Soups {
    pub fn symmetries() -> Vec<&'static str> {
        SYMMETRIES.iter().map(|symmetry| symmetry.name).collect()
    }

    /// Puts the cells of a soup in the place of these. They lie in the square from 0, 0 to 31, 31, some of them twice.
    pub fn make(&self, index: u64, cells: &mut Vec<(i64, i64)>) -> Result<()> {
        let Symmetry { gaps, images, .. } =
            SYMMETRIES.iter().find(|known| known.name.eq_ignore_ascii_case(&self.symmetry)).ok_or_else(|| {
                error!(
                    "There is no symmetry “{0}”. Use one of {1}.",
                    excerpt(&self.symmetry),
                    Self::symmetries().into_iter().collect::<Vec<_>>().join(", ")
                )
            })?;
        let bytes = Sha256::new().chain_update(&self.seed).chain_update(index.to_string()).finalize();
        // A soup with no mirrored part is put in the middle, where it takes longest to leave its tile.
        let middle = if images[0] & 0b1110_1110 == 0 { 8 } else { 16 };
        cells.clear();
        for bit in (0..256).filter(|&bit| bytes[bit / 8] << (bit % 8) & 0x80 != 0) {
            let column = bit as i64 % 16;
            let row = bit as i64 / 16;
            let mut own = if column >= row { images[0] } else { 0 } | if column <= row { images[1] } else { 0 };
            while own != 0 {
                let image = own.trailing_zeros();
                let (x, y) = if image & 4 == 0 { (column, row) } else { (row, column) };
                let place = |at: i64, axis: usize| middle + if image >> axis & 1 == 0 { at } else { -at - gaps[axis] };
                cells.push((place(x, 0), place(y, 1)));
                own &= own - 1;
            }
        }
        Ok(())
    }
}
