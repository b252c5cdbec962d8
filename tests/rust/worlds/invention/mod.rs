//! Inventions: their language, their engine against a naive one, the starters' figures, and changing one on a board.

mod amounts;
mod changing;
mod data;
mod editing;
mod engine;
mod figures;
mod language;
mod naive;
mod pausing;
mod random;
mod starters;

use crate::world::World;
use crate::world::invention::Invention;
use naive::{Square, Thing};

/// With the kinds `ground`, `a`, `b` and `c`, each with 10 energy.
fn sketch(size: &str, lines: &str) -> String {
    let kinds = ["ground", "a", "b", "c"].map(|name| format!("kind {name} #102030 energy 10\n")).concat();
    format!("world Sketch\nsize {size}\n{kinds}{}", lines.replace("; ", "\n"))
}

fn invented(text: &str, seed: u64) -> World {
    World::open(Invention::read(text).unwrap().into(), seed, &[]).unwrap()
}

impl World {
    fn kind_at(&self, x: i64, y: i64) -> u8 {
        self.cell_bytes(x, y)[0] & 15
    }

    /// All that it holds, as the naive interpreter would.
    fn squares(&self) -> Vec<Square> {
        let square = |(x, y)| {
            let &[bits, _, low, high, a, b, c, d] = self.cell_bytes(x, y) else { panic!() };
            let (land, amounts, traits) = self.layers_at(x, y);
            let thing = Thing {
                kind: self.kind_at(x, y).into(),
                energy: u16::from_le_bytes([low, high]).into(),
                age: self.generation() as u32 - u32::from_le_bytes([a, b, c, d]),
                facing: (bits >= 128).then_some(usize::from(bits >> 4 & 7)),
                traits,
                is_waiting: false,
            };
            Square { thing, land: land.into(), amounts }
        };
        self.places().map(square).collect()
    }

    fn until_none(&mut self, kind: &str) -> &mut Self {
        while self.measure(kind) > 0.0 {
            self.run(10);
        }
        self
    }

    fn places_of(&self, kind: u8) -> Vec<(i64, i64)> {
        self.places().filter(|&(x, y)| self.kind_at(x, y) == kind).collect()
    }
}
