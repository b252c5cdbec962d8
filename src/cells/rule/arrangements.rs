//! Hensel's letters, which name the arrangements of live neighbours up to rotation and mirroring.

use super::neighbourhood::Neighbourhood;
use super::transitions::Transitions;

const N: u8 = 1;
const NE: u8 = 2;
const E: u8 = 4;
const SE: u8 = 8;
const S: u8 = 16;
const SW: u8 = 32;
const W: u8 = 64;
const NW: u8 = 128;

/// Each neighbour's bit in an arrangement, clockwise from north.
const RING: [usize; 8] = [128, 64, 8, 1, 2, 4, 32, 256];

/// One example of each letter, for 0 to 4 live neighbours. Those for 5 to 8 exchange live and dead.
#[rustfmt::skip]
const EXAMPLES: [&[(u8, u8)]; 5] = [
    &[(b' ', 0)],
    &[(b'c', NW), (b'e', N)],
    &[(b'a', N | NW), (b'c', NE | NW), (b'e', N | W), (b'i', E | W), (b'k', E | NW), (b'n', NE | SW)],
    &[
        (b'a', N | W | NW), (b'c', NE | SW | NW), (b'e', N | E | W), (b'i', N | NE | NW), (b'j', N | NE | W),
        (b'k', N | E | SW), (b'n', NE | W | NW), (b'q', N | NE | SW), (b'r', E | W | NW), (b'y', E | SW | NW),
    ],
    &[
        (b'a', N | NE | W | NW), (b'c', NE | SE | SW | NW), (b'e', N | E | S | W), (b'i', NE | E | W | NW),
        (b'j', N | E | SW | W), (b'k', N | E | SW | NW), (b'n', N | NE | SW | NW), (b'q', N | NE | E | SW),
        (b'r', N | E | W | NW), (b't', E | SW | W | NW), (b'w', N | NE | SW | W), (b'y', NE | E | SW | NW),
        (b'z', NE | E | SW | W),
    ],
];

/// For birth and for survival, and for each count of neighbours, a bit for each of its [`letters`].
pub type Choices = [[u16; 9]; 2];

fn examples(count: usize) -> &'static [(u8, u8)] {
    EXAMPLES[count.min(8 - count)]
}

/// The letters that may follow a count, in order. The single arrangement of 0 and of 8 is a space.
pub fn letters(count: usize) -> impl Iterator<Item = u8> {
    examples(count).iter().map(|&(letter, _)| letter)
}

pub fn all_letters(count: usize) -> u16 {
    (1 << examples(count).len()) - 1
}

/// Whether an arrangement's middle is alive, its count of neighbours, and the index of its letter.
fn classify(arrangement: usize) -> (usize, usize, usize) {
    let ring = (0..8).fold(0u8, |ring, place| ring | u8::from(arrangement & RING[place] != 0) << place);
    let count = ring.count_ones() as usize;
    let ring = if count > 4 { !ring } else { ring };
    let mirrored = ring.reverse_bits().rotate_left(1);
    let is_like = |example: u8| {
        (0..4).map(|turns| example.rotate_left(2 * turns)).any(|turned| turned == ring || turned == mirrored)
    };
    let letter = examples(count).iter().position(|&(_, example)| is_like(example));
    (usize::from(arrangement & Transitions::MIDDLE != 0), count, letter.unwrap_or_default())
}

pub fn transitions(choices: &Choices) -> Transitions {
    Transitions::from_fn(Neighbourhood::Moore, &|arrangement| {
        let (middle, count, letter) = classify(arrangement);
        choices[middle][count] >> letter & 1 == 1
    })
}

/// The letters that spell these transitions, if they are isotropic.
pub fn choices(of: &Transitions) -> Option<Choices> {
    let mut choices = Choices::default();
    for (middle, count, letter) in (0..512).filter(|&arrangement| of.lives(arrangement)).map(classify) {
        choices[middle][count] |= 1 << letter;
    }
    (transitions(&choices) == *of).then_some(choices)
}
