//! The two symbols that cells are printed as: their names, and which is likelier to be the dead one.

use super::rows::Row;
use super::screen::Screen;
use super::spelling::{FILLER, Speller};
use crate::scan::excerpt;

pub fn name_of(cell: &[char], speller: &Speller, screen: &Screen) -> String {
    let mut characters = cell.to_vec();
    characters.dedup();
    let name = |&character: &char| speller.word(character).map_or_else(|| screen.name_of(character), excerpt);
    characters.iter().filter(|&&character| character != FILLER).map(name).collect()
}

/// Lower for what people more often print for a dead cell.
fn liveliness(symbol: &str) -> u8 {
    match symbol.to_ascii_lowercase().as_str() {
        " " => 0,
        "." | "·" | "false" | "dead" => 1,
        "_" | "-" => 2,
        "0" | "0." | "0.0" => 3,
        "□" | "○" | "░" | "◻" | "☐" => 4,
        "*" | "#" | "x" | "@" | "1" | "█" | "■" | "●" | "true" | "alive" => 6,
        _ => 5,
    }
}

/// Where the symbols do not tell, the commoner cell is taken for dead.
pub fn put_dead_first(symbols: &mut [String; 2], rows: &mut [Row]) {
    let ones_are_commoner = || {
        let ones: usize = rows.iter().map(|row| row.cells.iter().filter(|&&cell| cell == 1).count()).sum();
        2 * ones > rows.iter().map(|row| row.cells.len()).sum()
    };
    let [zero, one] = [0, 1].map(|cell| liveliness(&symbols[cell]));
    if one < zero || (one == zero && ones_are_commoner()) {
        symbols.swap(0, 1);
        for cell in rows.iter_mut().flat_map(|row| &mut row.cells) {
            *cell ^= 1;
        }
    }
}

/// Whether nearly everyone who prints this symbol means a dead cell by it.
pub fn is_plainly_dead(symbol: &str) -> bool {
    liveliness(symbol) <= liveliness("0")
}
