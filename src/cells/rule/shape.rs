//! The neighbourhoods of Larger than Life, as a weight for each place within the range.

use super::neighbourhood::Lattice;
use std::fmt::{self, Display, Write};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Shape {
    Square,
    Diamond,
    /// The cells whose centres are nearer than the range plus a half.
    Disc,
    /// The cells whose centres are no further than the range.
    Euclidean,
    /// The cells of the other colour on a chessboard, and those of the same.
    Checkerboard,
    AlignedCheckerboard,
    Cross,
    Saltire,
    Star,
    Hash,
    Hexagon,
    Asterisk,
    Tripod,
    /// For a cell that points down. It is twice as wide as the range.
    Triangle,
    Gaussian,
    /// Weights in reading order. Those of a custom shape are 0 or 1.
    Weighted(Vec<i8>, Lattice),
    Custom(Vec<i8>, Lattice),
}

const LETTERED: [(u8, Shape); 15] = [
    (b'M', Shape::Square),
    (b'N', Shape::Diamond),
    (b'C', Shape::Disc),
    (b'2', Shape::Euclidean),
    (b'B', Shape::Checkerboard),
    (b'D', Shape::AlignedCheckerboard),
    (b'+', Shape::Cross),
    (b'X', Shape::Saltire),
    (b'*', Shape::Star),
    (b'#', Shape::Hash),
    (b'H', Shape::Hexagon),
    (b'A', Shape::Asterisk),
    (b'3', Shape::Tripod),
    (b'L', Shape::Triangle),
    (b'G', Shape::Gaussian),
];

impl Shape {
    /// The weight of a place within `reach` each way. The middle has one where the shape covers it.
    pub fn weight(&self, range: i32, dx: i32, dy: i32) -> i32 {
        let x = dx.abs();
        let y = dy.abs();
        i32::from(match self {
            Self::Square => true,
            Self::Diamond => x + y <= range,
            Self::Disc => x * x + y * y <= range * range + range,
            Self::Euclidean => x * x + y * y <= range * range,
            Self::Checkerboard => (x + y) % 2 == 1,
            Self::AlignedCheckerboard => (x + y) % 2 == 0,
            Self::Cross => x * y == 0,
            Self::Saltire => x == y,
            Self::Star => x * y == 0 || x == y,
            Self::Hash => x == 1 || y == 1,
            Self::Hexagon => (dx - dy).abs() <= range,
            Self::Asterisk => x * y == 0 || dx == dy,
            Self::Tripod => dx.max(dy) == 0 && x * y == 0 || dx == dy && dx > 0,
            Self::Triangle => y <= range && x + y <= 2 * range + i32::from(dy < 0),
            Self::Gaussian => return (range + 1 - x) * (range + 1 - y),
            Self::Weighted(weights, _) | Self::Custom(weights, _) => {
                return weights[((dy + range) * (2 * range + 1) + dx + range) as usize].into();
            }
        })
    }

    pub fn reach(&self, range: u32) -> u32 {
        if *self == Self::Triangle { 2 * range } else { range }
    }

    /// Counting costs by the area where each place has a weight of its own.
    pub fn longest_range(&self) -> u32 {
        match self {
            Self::Gaussian | Self::Weighted(..) | Self::Custom(..) => 50,
            Self::Triangle => 250,
            _ => 500,
        }
    }

    pub fn lattice(&self) -> Lattice {
        match self {
            Self::Hexagon | Self::Asterisk | Self::Tripod => Lattice::Hexagonal,
            Self::Triangle => Lattice::Triangular,
            Self::Weighted(_, lattice) | Self::Custom(_, lattice) => *lattice,
            _ => Lattice::Square,
        }
    }

    /// Whether it is known to look the same however it is turned or mirrored.
    pub fn is_isotropic(&self) -> bool {
        self.lattice() == Lattice::Square && !matches!(self, Self::Weighted(..) | Self::Custom(..))
    }

    /// Reads what follows the `N` of a rule, in capitals, and gives the weights of the states too if it has them.
    pub fn read(text: &[u8], range: usize) -> Option<(Self, Vec<u8>)> {
        let (&letter, rest) = text.split_first()?;
        if let Some((_, shape)) = LETTERED.iter().find(|(known, _)| *known == letter && rest.is_empty()) {
            return Some((shape.clone(), Vec::new()));
        }
        let (rest, lattice) = match rest {
            [rest @ .., b'H'] => (rest, Lattice::Hexagonal),
            [rest @ .., b'L'] => (rest, Lattice::Triangular),
            _ => (rest, Lattice::Square),
        };
        let values = |digits: &[u8]| -> Option<Vec<u8>> {
            digits.iter().map(|&digit| Some(char::from(digit).to_digit(16)? as u8)).collect()
        };
        let comma = rest.iter().position(|&byte| byte == b',');
        let digits = values(&rest[..comma.unwrap_or(rest.len())])?;
        let state_weights =
            comma.map_or(Some(Vec::new()), |at| values(&rest[at + 1..]).filter(|all| !all.is_empty()))?;
        let places = (2 * range + 1).pow(2);
        if letter == b'@' && comma.is_none() && digits.len() == places / 4 {
            let mut weights: Vec<_> = (0..places - 1).map(|bit| (digits[bit / 4] >> (3 - bit % 4) & 1) as i8).collect();
            weights.insert(places / 2, 0);
            return Some((Self::Custom(weights, lattice), state_weights));
        }
        // The highest bit of a weight is its sign.
        let signed = |value: u8, sign: u8| if value < sign { value as i8 } else { -((value - sign) as i8) };
        let is_narrow = digits.len() == places;
        let weight =
            |at| if is_narrow { signed(digits[at], 8) } else { signed(digits[2 * at] << 4 | digits[2 * at + 1], 128) };
        (letter == b'W' && (is_narrow || digits.len() == 2 * places))
            .then(|| (Self::Weighted((0..places).map(weight).collect(), lattice), state_weights))
    }

    /// What `read` reads.
    pub fn spelling<'a>(&'a self, state_weights: &'a [u8]) -> impl Display + 'a {
        fmt::from_fn(move |out| {
            let digit = |out: &mut fmt::Formatter, value: u8| {
                out.write_char(b"0123456789abcdef"[usize::from(value & 15)].into())
            };
            match self {
                Self::Weighted(weights, _) => {
                    out.write_char('W')?;
                    let is_wide = weights.iter().any(|weight| weight.abs() > 7);
                    for &weight in weights {
                        let size = weight.unsigned_abs();
                        let sign = 8 * u8::from(weight < 0);
                        digit(out, sign | if is_wide { size >> 4 } else { size })?;
                        if is_wide {
                            digit(out, size)?;
                        }
                    }
                }
                Self::Custom(weights, _) => {
                    out.write_char('@')?;
                    let (before, after) = weights.split_at(weights.len() / 2);
                    for bits in before.chunks(4).chain(after[1..].chunks(4)) {
                        digit(out, bits.iter().fold(0, |value, &bit| value << 1 | bit as u8))?;
                    }
                }
                _ => {
                    return out
                        .write_char(LETTERED.iter().find(|(_, known)| known == self).map_or(b'M', |it| it.0).into());
                }
            }
            if !state_weights.is_empty() {
                out.write_char(',')?;
                state_weights.iter().try_for_each(|&weight| digit(out, weight))?;
            }
            out.write_str(match self.lattice() {
                Lattice::Square => "",
                Lattice::Hexagonal => "H",
                _ => "L",
            })
        })
    }
}
