//! Colours for the states of a rule.

pub type Rgb = [u8; 3];

/// Mid-tones that show on light and dark ground alike, and stay apart for colour-blind eyes.
const DISTINCT: [Rgb; 7] =
    [[230, 159, 0], [86, 180, 233], [213, 94, 0], [204, 121, 167], [0, 114, 178], [190, 180, 50], [130, 130, 140]];

pub fn distinct(index: usize) -> Rgb {
    let round = index / DISTINCT.len();
    blend([DISTINCT[index % DISTINCT.len()], DISTINCT[(index + round) % DISTINCT.len()]], round % 4, 6)
}

/// Colour number `step` of `steps` that run evenly between two ends.
pub fn blend([from, to]: [Rgb; 2], step: usize, steps: usize) -> Rgb {
    let last = steps.max(2) - 1;
    std::array::from_fn(|channel| {
        ((usize::from(from[channel]) * (last - step) + usize::from(to[channel]) * step) / last) as u8
    })
}
