//! The colours of a rule's states.

use super::file::without_comment;
use super::{Family, Rule};
use crate::scan::{lines, whole_number, words};

pub type Rgb = [u8; 3];

/// Mid-tones that show on light and dark ground alike, and stay apart for colour-blind eyes.
const DISTINCT: [Rgb; 7] =
    [[230, 159, 0], [86, 180, 233], [213, 94, 0], [204, 121, 167], [0, 114, 178], [190, 180, 50], [130, 130, 140]];

/// Once on, marked on, marked off, on from the start, and wall.
const HISTORY: [Rgb; 5] = [[120, 150, 205], [230, 159, 0], [213, 70, 60], [204, 121, 167], [125, 125, 125]];

const DYING: [Rgb; 2] = [[240, 160, 30], [130, 70, 160]];

/// Rule files choose their colours for a dark ground.
const FILE_GROUND: Rgb = [48, 48, 48];

impl Rule {
    /// A colour for each state. States 0 and 1 have none unless a rule file gives it: they follow the theme.
    pub fn colours(&self) -> Vec<Option<Rgb>> {
        let states = usize::from(self.states());
        let colour = |state: usize| match &self.family {
            Family::Tree(tree) if !tree.colours.is_empty() => Some(tree.colours[state]),
            _ if state < 2 => None,
            Family::Tree(_) => Some(distinct(state - 2)),
            Family::History(_) => Some(HISTORY[state - 2]),
            _ => Some(blend(DYING, state - 2, states - 2)),
        };
        (0..states).map(colour).collect()
    }
}

fn distinct(index: usize) -> Rgb {
    let round = index / DISTINCT.len();
    blend([DISTINCT[index % DISTINCT.len()], DISTINCT[(index + round) % DISTINCT.len()]], round % 4, 6)
}

/// Colour number `step` of `steps` that run evenly between two ends.
fn blend([from, to]: [Rgb; 2], step: usize, steps: usize) -> Rgb {
    let last = steps.max(2) - 1;
    std::array::from_fn(|channel| {
        ((usize::from(from[channel]) * (last - step) + usize::from(to[channel]) * step) / last) as u8
    })
}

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
