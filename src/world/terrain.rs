//! The ground that worlds stand on, with each cell's distance from a shore and its colour.

use super::chance::Chance;
use super::colour::{Key, blend};
use super::noise;
use super::size::Size;
use crate::message::Message;
use crate::render::{Shape, Spot};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Ground {
    Plain,
    Desert,
    Forest,
    Water,
    Rock,
}

impl Ground {
    pub const ALL: [Self; 5] = [Self::Plain, Self::Desert, Self::Forest, Self::Water, Self::Rock];

    #[inline(always)]
    pub fn is_habitable(self) -> bool {
        (self as u8) < Self::Water as u8
    }

    pub const fn key(self) -> Key {
        match self {
            Self::Plain => Key(text!("Plain ground"), 0x2f4a2c),
            Self::Desert => Key(text!("Desert"), 0x9a7440),
            Self::Forest => Key(text!("Trees"), 0x1f8a4c),
            Self::Water => Key(text!("Water"), 0x2478b4),
            Self::Rock => Key(text!("Rock"), 0x6d727c),
        }
    }

    pub fn name(self) -> Message {
        Message::new(self.key().0, &[])
    }
}

/// Distances are in fifths of a cell, which makes a diagonal step very nearly 7.
pub const PER_CELL: u8 = 5;
/// No distance is counted beyond this many cells.
const HORIZON: u8 = 16;
const FAR: u8 = HORIZON * PER_CELL;

/// The width of a typical lake or hill, in cells. A larger world has more of them.
pub const FEATURE_SIZE: f32 = 52.0;
const CLIMATE_SIZE: f32 = 65.0;
const LEVELS: usize = 1024;

const SAND: u32 = 0xb9a56a;
pub const SURF: u32 = 0x8fd6e6;

/// A distance from the shore as 255 at the water's edge, down to 0 at the horizon.
#[inline(always)]
pub fn dampness(shore: u8) -> u32 {
    u32::from(FAR - shore) * 17 / 5
}

#[derive(Clone)]
pub struct Terrain {
    size: Size,
    pub ground: Vec<Ground>,
    /// From land to the nearest water, and from water to the nearest land.
    pub shore: Vec<u8>,
    /// Light and shade on the hills, 128 being level. Only the picture uses it.
    pub light: Vec<u8>,
    colours: Vec<u32>,
    /// The left, top, right and bottom of the ground that changed since the last refresh.
    stale: Option<[usize; 4]>,
}

impl Terrain {
    pub fn plain(size: Size) -> Self {
        let places = size.places();
        let mut ground = vec![Ground::Rock; places];
        size.for_each_place(&mut |at| ground[at] = Ground::Plain);
        let stale = Some([0, 0, size.width, size.height]);
        Self { size, ground, shore: vec![FAR; places], light: vec![128; places], colours: vec![0; places], stale }
    }

    pub fn bytes(&self) -> usize {
        self.size.places() * 7
    }

    /// Floods the lowest ground, bares the highest, and covers what lies highest on a second, climate-like map.
    pub fn generate(&mut self, chance: &mut Chance, cover: Ground, [water, covered, rock]: [f64; 3]) {
        let size = self.size;
        let seed = chance.bits();
        let climate_seed = chance.bits();
        let level = |value: f32| (((value + 1.0) * (LEVELS / 2) as f32) as usize).min(LEVELS - 1) as u16;
        let mut heights = vec![0; size.places()];
        let mut climate = vec![0; size.places()];
        let mut hills = vec![0.0; size.width];
        let mut weather = vec![0.0; size.width];
        for y in 0..size.height {
            noise::fractal(seed, [0.0, y as f32 / FEATURE_SIZE], 1.0 / FEATURE_SIZE, 4, &mut hills);
            noise::fractal(climate_seed, [0.0, y as f32 / CLIMATE_SIZE], 1.0 / CLIMATE_SIZE, 4, &mut weather);
            for (x, at) in size.row(y).enumerate() {
                heights[at] = level(hills[x]);
                climate[at] = level(0.6 * hills[x] + 0.7 * weather[x]);
                let slope =
                    if x > 0 && y > 0 { heights[at] as i16 - heights[at - 1 - size.stride()] as i16 } else { 0 };
                self.light[at] =
                    (120 + slope * 2 + (noise::hash(seed, x as u32, y as u32) % 16) as i16).clamp(0, 255) as u8;
            }
        }
        self.cover(&heights, Ground::Water, water, |level| level);
        self.cover(&heights, Ground::Rock, rock, |level| LEVELS - 1 - level);
        self.cover(&climate, cover, covered, |level| LEVELS - 1 - level);
        self.refresh();
    }

    /// Changes the plain ground of lowest rank, until that makes up a share of the world or none is left.
    fn cover(&mut self, levels: &[u16], ground: Ground, share: f64, rank: fn(usize) -> usize) {
        let mut counts = vec![0; LEVELS];
        for (&level, &old) in levels.iter().zip(&self.ground) {
            counts[rank(level.into())] += usize::from(old == Ground::Plain);
        }
        let mut wanted = (share * self.size.area() as f64) as usize;
        let mut limit = 0;
        while wanted > 0 && limit < LEVELS {
            wanted = wanted.saturating_sub(counts[limit]);
            limit += 1;
        }
        for (&level, old) in levels.iter().zip(&mut self.ground) {
            if *old == Ground::Plain && rank(level.into()) < limit {
                *old = ground;
            }
        }
    }

    pub fn set(&mut self, at: usize, ground: Ground) {
        self.ground[at] = ground;
        let x = at % self.size.stride() - 1;
        let y = at / self.size.stride() - 1;
        let [left, top, right, bottom] = self.stale.unwrap_or([x, y, x, y]);
        self.stale = Some([left.min(x), top.min(y), right.max(x + 1), bottom.max(y + 1)]);
    }

    pub fn is_stale(&self) -> bool {
        self.stale.is_some()
    }

    /// Works out distances and colours again, as far from the change as it can be felt.
    pub fn refresh(&mut self) {
        let Some([left, top, right, bottom]) = self.stale.take() else { return };
        let size = self.size;
        let margin = usize::from(HORIZON);
        let left = left.saturating_sub(margin);
        let right = (right + margin).min(size.width);
        let rows = top.saturating_sub(margin)..(bottom + margin).min(size.height);
        for y in rows.clone() {
            self.shore[size.place(left, y)..size.place(right, y)].fill(FAR);
        }
        for y in rows.clone() {
            (left..right).for_each(|x| self.look_for_shore(x, y));
        }
        for y in rows.rev() {
            for x in (left..right).rev() {
                self.look_for_shore(x, y);
                self.colours[size.place(x, y)] = self.colour(size.place(x, y));
            }
        }
    }

    /// One step of a chamfer distance transform.
    fn look_for_shore(&mut self, x: usize, y: usize) {
        let size = self.size;
        let at = self.size.place(x, y);
        let is_water = self.ground[at] == Ground::Water;
        let mut nearest = self.shore[at];
        // The ring is no shore, or a lake that reaches the edge would look shallow there.
        for other_y in y.saturating_sub(1)..(y + 2).min(size.height) {
            for other_x in x.saturating_sub(1)..(x + 2).min(size.width) {
                let other = size.place(other_x, other_y);
                let onward = if (self.ground[other] == Ground::Water) == is_water { self.shore[other] } else { 0 };
                nearest = nearest.min(onward + if other_x == x || other_y == y { PER_CELL } else { 7 });
            }
        }
        self.shore[at] = nearest;
    }

    fn colour(&self, at: usize) -> u32 {
        let ground = self.ground[at];
        let closeness = dampness(self.shore[at]);
        let near = closeness * closeness / 255;
        match ground {
            Ground::Water if self.is_on_shore(at) => blend(0x2f8fc6, SURF, 72),
            Ground::Water => blend(0x0f3566, 0x2f8fc6, near * near / 255),
            Ground::Plain => self.lit(at, blend(0x33432a, 0x21593a, near)),
            // Uneven shades read as crowns of trees.
            Ground::Forest => self.lit(at, blend(0x0b4429, ground.key().1, noise::hash(0, at as u32, 0) % 256)),
            _ => self.lit(at, ground.key().1),
        }
    }

    #[inline(always)]
    fn is_on_shore(&self, at: usize) -> bool {
        self.shore[at] < 2 * PER_CELL
    }

    /// The bare land, with scenery here and there.
    #[inline(always)]
    pub fn spot(&self, at: usize) -> Spot {
        let ground = self.colours[at];
        let is_picked = (at as u32).wrapping_mul(0x9e37_79b9).rotate_left(9) % 7 < 2;
        let figure = match self.ground[at] {
            Ground::Forest => Some((Shape::Tree, blend(ground, 0x3fbf6f, 150))),
            Ground::Rock => Some((Shape::Stone, blend(ground, 0xffffff, 40))),
            Ground::Water if is_picked => Some((Shape::Wave, blend(ground, SURF, 110))),
            _ => None,
        };
        Spot::new(ground, figure)
    }

    /// A colour of the land, in the light of its hills, and sandy by the water.
    #[inline(always)]
    pub fn lit(&self, at: usize, colour: u32) -> u32 {
        lit(colour, self.light[at].into(), self.is_on_shore(at))
    }
}

/// A colour of the land in a light, 128 being level, and sandy on a shore.
#[inline(always)]
pub fn lit(colour: u32, light: u32, is_on_shore: bool) -> u32 {
    let colour = blend(colour, SAND, 128 * u32::from(is_on_shore));
    if light < 128 { blend(colour, 0, 128 - light) } else { blend(colour, 0xfff4d0, (light - 128) / 3) }
}
