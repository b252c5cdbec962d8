//! The `@COLORS` section.

use super::words::without_comment;
use crate::rule::colours::{Rgb, blend, distinct};
use crate::scan::{lines, whole_number, words};

/// Rule files choose their colours for a dark ground.
const FILE_GROUND: Rgb = [48, 48, 48];

/// Reads a `@COLORS` section: lines of a state and its colour, or of the two ends of a gradient.
/// Like Golly it passes over anything else, for a wrong colour changes no cell.
pub(super) fn parse(section: &str, states: usize) -> Vec<Rgb> {
    let mut colours: Vec<Rgb> = (0..states).map(|state| state.checked_sub(1).map_or(FILE_GROUND, distinct)).collect();
    for line in lines(section) {
        let numbers = words(without_comment(line), |byte| byte.is_ascii_whitespace() || byte == b',');
        let numbers: Vec<u8> = numbers.map_while(|word| u8::try_from(whole_number(word)?).ok()).take(6).collect();
        match numbers[..] {
            [r, g, b, to_r, to_g, to_b] => {
                for (step, colour) in colours[1..].iter_mut().enumerate() {
                    *colour = blend([[r, g, b], [to_r, to_g, to_b]], step, states - 1);
                }
            }
            [state, r, g, b, ..] if usize::from(state) < states => colours[usize::from(state)] = [r, g, b],
            _ => {}
        }
    }
    colours
}
