//! Colours: the page's theme, and what a rule makes of it.

use serde::Deserialize;
use tsify::Tsify;

/// Red, green, blue and alpha, in that order in memory.
pub type Pixel = u32;

/// In the byte that picks a cell's shade. The other bits count the generations since it last changed.
pub const ALIVE: u8 = 0x80;
/// Counting stops here, and this also stands for a time that is not known.
pub const LONG_AGO: u8 = 0x7f;

#[inline(always)]
pub fn pixel(rgb: u32) -> Pixel {
    Pixel::from_ne_bytes((rgb << 8 | 0xff).to_be_bytes())
}

/// The colour `weight` 256ths of the way from one to the other.
#[inline(always)]
pub fn mix(from: u32, to: u32, weight: u32) -> u32 {
    let pairs = |shift: u32| (from >> shift & 0x00ff_00ff) * (256 - weight) + (to >> shift & 0x00ff_00ff) * weight;
    (pairs(0) >> 8 & 0x00ff_00ff) | (pairs(8) & 0xff00_ff00)
}

/// `slice::fill`, which a build for size would do a pixel at a time.
pub fn fill(pixels: &mut [Pixel], colour: Pixel) {
    let (blocks, rest) = pixels.as_chunks_mut::<8>();
    let vector = wide::u32x4::splat(colour);
    for block in blocks {
        *block = bytemuck::cast([vector, vector]);
    }
    rest.fill(colour);
}

/// The colour a share of the way along some evenly spaced ones.
fn along(stops: &[Pixel], share: f32) -> Pixel {
    let place = (share.clamp(0.0, 1.0) * (256 * (stops.len() - 1)) as f32) as usize;
    mix(stops[place / 256], stops[(place / 256 + 1).min(stops.len() - 1)], place as u32 % 256)
}

/// A look, in light or in dark. Each colour is 0xRRGGBB.
#[derive(Clone, Copy, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Theme {
    pub background: u32,
    pub cell: u32,
    pub grid_line: u32,
    /// Beyond a bounded grid.
    pub outside: u32,
    pub edge: u32,
    pub born: u32,
    pub dying: u32,
    /// A cell passes through these two on its way to the colour `cell`, which takes `ageing` generations.
    pub young: u32,
    pub grown: u32,
    pub ageing: u8,
    /// A cell that has died passes through these two on its way to the background, which takes `trail` generations.
    pub glow: u32,
    pub afterglow: u32,
    pub trail: u8,
    /// 0 for squares that touch, and 1 for circles.
    pub roundness: f32,
}

impl Default for Theme {
    fn default() -> Self {
        Self {
            background: 0xffffff,
            cell: 0x1b2330,
            grid_line: 0xe3e7ec,
            outside: 0xdde2e8,
            edge: 0x7b8796,
            born: 0x0a84d0,
            dying: 0xe07b00,
            young: 0,
            grown: 0,
            ageing: 0,
            glow: 0,
            afterglow: 0,
            trail: 0,
            roundness: 0.0,
        }
    }
}

pub struct Palette {
    pub(super) states: [Pixel; 256],
    pub(super) outside: Pixel,
    pub(super) edge: Pixel,
    pub(super) born: Pixel,
    pub(super) dying: Pixel,
    pub(super) line: Pixel,
    /// Smaller cells have no grid lines.
    pub(super) min_lined_size: f64,
    pub(super) asterisks: bool,
    pub(super) roundness: f32,
    /// The colours of a life and of a trail, each with the generations that they take.
    life: ([Pixel; 3], u8),
    trail: ([Pixel; 4], u8),
}

impl Palette {
    /// The theme supplies the colours that are not given.
    pub fn new(theme: &Theme, colours: &[Option<u32>]) -> Self {
        let mut states = [pixel(theme.cell); 256];
        states[0] = pixel(theme.background);
        for (state, colour) in states.iter_mut().zip(colours) {
            *state = colour.map_or(*state, pixel);
        }
        let line = colours.first().copied().flatten().map_or(theme.grid_line, |ground| mix(ground, 0x808080, 56));
        let [outside, edge, born, dying, line] = [theme.outside, theme.edge, theme.born, theme.dying, line].map(pixel);
        let [ground, cell] = [states[0], states[1]];
        let has_own_colours = colours.iter().take(2).any(Option::is_some);
        let life = match theme.ageing {
            1.. if !has_own_colours => ([pixel(theme.young), pixel(theme.grown), cell], theme.ageing),
            _ => ([cell; 3], 0),
        };
        let afterglow = pixel(theme.afterglow);
        // With more states, a trail could be mistaken for one of them.
        let trail = match theme.trail {
            1.. if !has_own_colours && colours.len() <= 2 => {
                ([pixel(theme.glow), afterglow, mix(afterglow, ground, 168), ground], theme.trail.min(LONG_AGO - 1))
            }
            _ => ([ground; 4], 0),
        };
        let roundness = theme.roundness;
        let min_lined_size = if theme.roundness > 0.0 { 14.0 } else { 8.0 };
        Self { states, outside, edge, born, dying, line, min_lined_size, asterisks: false, roundness, life, trail }
    }

    /// For a rule whose higher states are stages of dying: they take the colours of the theme's trail, if it has one.
    pub fn fading(theme: &Theme, colours: &[Option<u32>]) -> Self {
        let mut palette = Self::new(theme, colours);
        if theme.trail == 0 {
            return palette;
        }
        let stops = [theme.glow, theme.afterglow, mix(theme.afterglow, theme.background, 100)].map(pixel);
        for state in 2..colours.len() {
            palette.states[state] = along(&stops, (state - 2) as f32 / (colours.len() - 2) as f32);
        }
        palette
    }

    /// For each byte of `Ages`, when the last births and deaths have come so far.
    pub(super) fn shades_by_age(&self, easing: f32) -> [Pixel; 256] {
        // A cell that has died has no asterisk, so it would fade as a square.
        let easing = if self.asterisks { 1.0 } else { easing };
        let newborn = self.life.0[0];
        let just_dead = self.trail.0[0];
        let ground = self.states[0];
        let mut shades = [0; 256];
        for (byte, shade) in (0..=u8::MAX).zip(&mut shades) {
            let is_alive = byte >= ALIVE;
            let time = f32::from(byte & LONG_AGO) - 1.0 + easing;
            *shade = match is_alive {
                true if time < 0.0 => along(&[ground, newborn], easing),
                false if time < 0.0 => along(&[newborn, just_dead], easing),
                true => along(&self.life.0, (time / f32::from(self.life.1.max(1))).sqrt()),
                false => along(&self.trail.0, (time / f32::from(self.trail.1.max(1))).sqrt()),
            };
        }
        shades
    }

    /// For each share of live cells, in 255ths. Even the least shows, and half is as full as patterns get.
    pub(super) fn shades_by_density(&self) -> [Pixel; 256] {
        let [ground, cell] = [self.states[0], self.states[1]];
        let [glow, afterglow, ..] = self.trail.0;
        let stops: &[_] = if self.trail.1 > 0 { &[ground, afterglow, glow, cell] } else { &[ground, cell] };
        std::array::from_fn(|share| along(stops, 0.22 + 0.78 * (share as f32 / 128.0).sqrt()))
    }

    /// Red cells on blue, with light grey lines.
    pub fn classroom(theme: &Theme) -> Self {
        let plain = Self::new(theme, &[Some(0x1238c4), Some(0xff3b30)]);
        let [line, born, dying] = [0xd3d3d3, 0x7fe7ff, 0xffd23f].map(pixel);
        Self { line, born, dying, min_lined_size: 4.0, roundness: 0.0, ..plain }
    }

    /// Pale asterisks on black, with no lines.
    pub fn console(theme: &Theme) -> Self {
        let plain = Self::new(theme, &[Some(0x0c0c0c), Some(0xe6e6e6)]);
        Self { line: plain.states[0], asterisks: true, roundness: 0.0, ..plain }
    }

    /// A state's colour as 0xRRGGBB.
    pub fn colour(&self, state: u8) -> u32 {
        u32::from_be_bytes(self.states[usize::from(state)].to_ne_bytes()) >> 8
    }
}
