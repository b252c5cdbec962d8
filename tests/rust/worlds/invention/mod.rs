//! Inventions: their language, their engine against a naive one, the starters' figures, and changing one on a board.

mod changing;
mod data;
mod editing;
mod engine;
mod language;
mod naive;
mod random;
mod starters;

use crate::world::World;
use crate::world::invention::Invention;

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
        self.cell_bytes(x, y)[0]
    }

    fn places_of(&self, kind: u8) -> Vec<(i64, i64)> {
        self.places().filter(|&(x, y)| self.kind_at(x, y) == kind).collect()
    }
}
