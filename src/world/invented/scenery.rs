//! What each cell of an invented world shows: its land, a haze for each amount, and the thing that stands there.

use super::cell::Cell;
use super::layers::PARTS;
use crate::render::{Shape, Spot};
use crate::world::colour::{Key, blend};
use crate::world::field::Field;
use crate::world::invention::{Form, InventedLand, Invention, MOST_KINDS, Sort};
use crate::world::noise;
use crate::world::terrain::{FEATURE_SIZE, SURF, lit};

/// A trait's colours, from the least of its range to the most. They stay apart for colour-blind eyes.
const TRAIT_COLOURS: [u32; 3] = [0x4aa8ff, 0xf4f1e8, 0xff8a1f];
/// In 256ths: how far the ground under a thing takes its colour, and how much the thickest haze hides.
const GLOW: u32 = 72;
const THICKEST_HAZE: f32 = 232.0;

#[derive(Clone, Copy, PartialEq)]
enum Surface {
    Smooth,
    /// It has depth, and a beach around it.
    Water,
    /// Each cell has a shade of its own, as crowns of trees do.
    Uneven,
    /// Each cell shows sharply, since each counts: a wall, or what a thing has painted.
    Tiles,
}

pub struct Scenery {
    surfaces: Vec<Surface>,
    /// A bit for each land whose surface is water.
    water_lands: u32,
    /// For each amount, the level that matters most, in parts.
    pub levels: Vec<u32>,
    /// A bit for each kind whose own sentences mind the way that it faces.
    steering_kinds: u32,
}

fn surface_of(invention: &Invention, place: usize, land: &InventedLand) -> Surface {
    let [_, red, green, blue] = land.colour.to_be_bytes();
    let mut actions = invention.sentences.iter().flat_map(|sentence| &sentence.actions);
    let is_painted = actions.any(|action| action.form == Form::Paints && action.names(Sort::Land.term(place)));
    if is_painted && place > 0 {
        Surface::Tiles
    } else if land.blocks && blue > red.saturating_add(48) && blue >= green {
        Surface::Water
    } else if !land.emoji.is_empty() {
        Surface::Uneven
    } else if land.blocks && place > 0 {
        Surface::Tiles
    } else {
        Surface::Smooth
    }
}

/// The first level that a condition asks about, or else a part of the most that is ever added. An amount's brush goes by
/// this and links hold strokes, so it must never change.
fn level_of(invention: &Invention, amount: usize) -> u32 {
    let term = Sort::Amount.term(amount);
    let mut asked = None;
    let mut added = 0;
    for sentence in &invention.sentences {
        for phrase in sentence.phrases().filter(|phrase| phrase.names(term) || sentence.subject == term) {
            let number = invention.number(phrase.quantity);
            match phrase.form {
                Form::AmountAtLeast | Form::AmountAtMost if phrase.names(term) && number > 0 => {
                    asked = asked.or(Some(number))
                }
                Form::Leaves => added = added.max(number / 4),
                Form::Grows => added = added.max(number * 20),
                _ => {}
            }
        }
    }
    for start in invention.starts.iter().filter(|start| start.phrase.names(term)) {
        added = added.max(invention.number(start.phrase.quantity) / 2);
    }
    asked.unwrap_or(added).max(1).saturating_mul(PARTS).min(invention.amounts[amount].top * PARTS / 2)
}

fn trait_colour(value: u32, [least, most]: [u32; 2]) -> u32 {
    let [low, middle, high] = TRAIT_COLOURS;
    let along = (u64::from(value.saturating_sub(least)) * 512 / u64::from(most - least)).min(512) as u32;
    if along < 256 { blend(low, middle, along) } else { blend(middle, high, along - 256) }
}

/// The two ends of a trait's colours, for the legend.
pub fn trait_keys([least, most]: [&'static str; 2]) -> [Key; 2] {
    [Key(least, TRAIT_COLOURS[0]), Key(most, TRAIT_COLOURS[2])]
}

/// The emoji that a spot's number stands for. The kinds' come before the lands'.
pub fn emoji_of(invention: &Invention, number: u8) -> &str {
    let number = usize::from(number);
    let term = number.checked_sub(MOST_KINDS).map_or(Sort::Kind.term(number), |land| Sort::Land.term(land));
    invention.look(term).map_or("", |look| look.emoji)
}

impl Scenery {
    pub fn new(invention: &Invention) -> Self {
        let steering = invention.sentences.iter().filter(|sentence| sentence.uses_facing());
        let surfaces: Vec<_> =
            invention.lands.iter().enumerate().map(|(place, it)| surface_of(invention, place, it)).collect();
        Self {
            water_lands: surfaces.iter().rfold(0, |bits, &surface| bits << 1 | u32::from(surface == Surface::Water)),
            surfaces,
            levels: (0..invention.amounts.len()).map(|amount| level_of(invention, amount)).collect(),
            steering_kinds: steering.fold(0, |bits, sentence| bits | 1 << sentence.subject.place()),
        }
    }

    /// Fills a row whose entries stand for every `stride`th cell from a place onwards.
    pub fn draw(
        &self,
        invention: &Invention,
        field: &Field,
        shown_trait: Option<usize>,
        first: usize,
        stride: usize,
        spots: &mut [Spot],
    ) {
        let left = first % field.size.stride() - 1;
        let y = first / field.size.stride() - 1;
        let mut hills = vec![0.0; spots.len()];
        let scale = 2.0 / FEATURE_SIZE;
        noise::fractal(
            field.seed as u32,
            [left as f32 * scale, y as f32 * scale],
            stride as f32 * scale,
            2,
            &mut hills,
        );
        let cells = field.cells::<Cell>();
        for (index, (spot, hill)) in spots.iter_mut().zip(hills).enumerate() {
            let at = first + index * stride;
            let x = left + index * stride;
            let grain = noise::hash(0, x as u32, y as u32);
            let light = (116.0 + 40.0 * hill) as u32 + grain % 12;
            *spot = match field.layers.lands.get(at) {
                Some(&land) => self.land_spot(invention, field, [x, y], land.into(), light, grain),
                None => bare_ground(invention, light),
            };
            self.add_hazes(invention, field, at, spot);
            if cells[at].kind() != 0 {
                let inherited = shown_trait
                    .map(|it| trait_colour(field.layers.traits[it][at], invention.traits[it].scale.bounds()));
                self.add_thing(invention, cells[at], inherited, spot);
            }
        }
    }

    fn land_spot(
        &self,
        invention: &Invention,
        field: &Field,
        place: [usize; 2],
        land: usize,
        light: u32,
        grain: u32,
    ) -> Spot {
        let colour = invention.lands[land].colour;
        let is_on_shore = self.water_lands != 0 && matches!(self.water_around(field, place, 1), 1..8);
        let mut spot = Spot::default();
        match self.surfaces[land] {
            Surface::Water if is_on_shore => spot.ground = blend(colour, SURF, 96),
            Surface::Water => {
                let depth: u32 = [2, 3, 5, 7].into_iter().map(|reach| self.water_around(field, place, reach)).sum();
                spot.ground = blend(blend(colour, SURF, 32), blend(colour, 0, 112), depth * depth / 4);
                spot.figure = (grain % 7 < 2).then_some((Shape::Wave, blend(spot.ground, SURF, 110)));
            }
            Surface::Smooth => spot.ground = lit(colour, light, is_on_shore),
            Surface::Uneven => spot.ground = lit(blend(colour, 0, (grain >> 8) % 80), light, is_on_shore),
            Surface::Tiles => {
                spot.ground = blend(lit(invention.lands[0].colour, light, false), colour, GLOW);
                spot.figure = Some((Shape::Tile, colour));
            }
        }
        spot.emoji = (!invention.lands[land].emoji.is_empty()).then_some((MOST_KINDS + land) as u8);
        spot
    }

    /// How many of the eight cells that are so far away are water. The edge is no shore.
    fn water_around(&self, field: &Field, [x, y]: [usize; 2], reach: usize) -> u32 {
        let size = field.size;
        let lands = &field.layers.lands;
        let (left, right) = (x.saturating_sub(reach), (x + reach).min(size.width - 1));
        let above = size.place(0, y.saturating_sub(reach));
        let level = size.place(0, y);
        let below = size.place(0, (y + reach).min(size.height - 1));
        let water_above =
            self.water(lands[above + left]) + self.water(lands[above + x]) + self.water(lands[above + right]);
        let water_below =
            self.water(lands[below + left]) + self.water(lands[below + x]) + self.water(lands[below + right]);
        water_above + self.water(lands[level + left]) + self.water(lands[level + right]) + water_below
    }

    /// 1 for a land that is water, and otherwise 0.
    #[inline(always)]
    fn water(&self, land: u8) -> u32 {
        self.water_lands >> (land & 31) & 1
    }

    fn add_hazes(&self, invention: &Invention, field: &Field, at: usize, spot: &mut Spot) {
        for ((layer, amount), &level) in field.layers.amounts.iter().zip(&invention.amounts).zip(&self.levels) {
            let parts = layer[at] as f32;
            let thickness = (THICKEST_HAZE * parts / (parts + level as f32 / 2.0)) as u32;
            spot.ground = blend(spot.ground, amount.colour, thickness);
            if let Some((_, colour)) = &mut spot.figure {
                *colour = blend(*colour, amount.colour, thickness / 2);
            }
        }
    }

    /// `inherited` is the colour of its trait, if the board is coloured by one. An emoji would hide that.
    fn add_thing(&self, invention: &Invention, cell: Cell, inherited: Option<u32>, spot: &mut Spot) {
        let Some(kind) = invention.kinds.get(cell.kind()) else { return };
        let colour = inherited.unwrap_or(kind.colour);
        let steers = self.steering_kinds >> cell.kind() & 1 == 1;
        let shape = if steers {
            Shape::Arrow
        } else if kind.emoji.is_empty() {
            Shape::Tile
        } else {
            Shape::Dot
        };
        *spot = Spot {
            ground: blend(spot.ground, colour, GLOW),
            figure: Some((shape, colour)),
            emoji: (!kind.emoji.is_empty() && inherited.is_none()).then_some(cell.kind() as u8),
            // One that only wanders stays upright, and looks to the left or the right.
            facing: if steers { cell.facing() } else { cell.facing().filter(|way| (1..4).contains(way)).and(Some(2)) },
        };
    }
}

/// Where there are no lands, the first kind is the land.
fn bare_ground(invention: &Invention, light: u32) -> Spot {
    let ground = &invention.kinds[0];
    Spot { ground: lit(ground.colour, light, false), emoji: (!ground.emoji.is_empty()).then_some(0), ..Spot::default() }
}
