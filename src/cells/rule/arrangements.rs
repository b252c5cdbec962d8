//! Letters that name the arrangements of live neighbours up to rotation and mirroring.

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

/// Hensel's letters.
#[rustfmt::skip]
const SQUARE: [&[(u8, u8)]; 5] = [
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

/// Ortho, meta and para, as in chemistry.
const HEXAGONAL: [&[(u8, u8)]; 4] = [
    &[(b' ', 0)],
    &[(b' ', 1)],
    &[(b'o', 0b11), (b'm', 0b101), (b'p', 0b1001)],
    &[(b'o', 0b111), (b'm', 0b1011), (b'p', 0b10101)],
];

/// For birth and for survival, and for each count of neighbours, a bit for each of its [`letters`].
pub type Choices = [[u16; 9]; 2];

/// Each letter of a count, with one of its arrangements round the ring. Above half, live and dead are exchanged.
fn examples(neighbourhood: Neighbourhood, count: usize) -> &'static [(u8, u8)] {
    match neighbourhood {
        Neighbourhood::Moore => SQUARE[count.min(8 - count)],
        Neighbourhood::Hexagonal => HEXAGONAL[count.min(6usize.saturating_sub(count))],
        Neighbourhood::VonNeumann => SQUARE[0],
    }
}

/// The letters that may follow a count, in order. Where all arrangements are alike, there is only a space.
pub fn letters(neighbourhood: Neighbourhood, count: usize) -> impl Iterator<Item = u8> {
    examples(neighbourhood, count).iter().map(|&(letter, _)| letter)
}

pub fn all_letters(neighbourhood: Neighbourhood, count: usize) -> u16 {
    (1 << examples(neighbourhood, count).len()) - 1
}

/// Whether an arrangement's middle is alive, its count of neighbours, and the index of its letter.
fn classify(neighbourhood: Neighbourhood, arrangement: usize) -> (usize, usize, usize) {
    let clockwise = [128, 64, 8, 1, 2, 4, 32, 256].into_iter().filter(|bit| neighbourhood.mask() & bit != 0);
    let ring = clockwise.rev().fold(0, |ring, bit| ring << 1 | u32::from(arrangement & bit != 0));
    let size = neighbourhood.size();
    let count = ring.count_ones();
    let whole = (1 << size) - 1;
    let turn = if size == 8 { 2 } else { 1 };
    let turned = |ring: u32, places: u32| (ring << places | ring >> (size - places)) & whole;
    let ring = if 2 * count > size { ring ^ whole } else { ring };
    let mirrored = turned(ring.reverse_bits() >> (32 - size), 1);
    let is_like = |example| (0..size / turn).any(|turns| [ring, mirrored].contains(&turned(example, turns * turn)));
    let letter = examples(neighbourhood, count as usize).iter().position(|&(_, example)| is_like(example.into()));
    (usize::from(arrangement & Transitions::MIDDLE != 0), count as usize, letter.unwrap_or_default())
}

pub fn transitions(neighbourhood: Neighbourhood, choices: &Choices) -> Transitions {
    let mut transitions = Transitions::from_fn(neighbourhood, &|arrangement| {
        let (middle, count, letter) = classify(neighbourhood, arrangement);
        choices[middle][count] >> letter & 1 == 1
    });
    transitions.has_hexagonal_letters = neighbourhood == Neighbourhood::Hexagonal && transitions.counts().is_none();
    transitions
}

/// The counts and letters that spell these transitions, if any do.
pub fn choices(of: &Transitions) -> Option<Choices> {
    let mut choices = Choices::default();
    for arrangement in (0..512).filter(|&arrangement| of.lives(arrangement)) {
        let (middle, count, letter) = classify(of.neighbourhood, arrangement);
        choices[middle][count] |= 1 << letter;
    }
    (transitions(of.neighbourhood, &choices) == *of).then_some(choices)
}
