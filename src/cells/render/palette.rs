//! Colours: the page's theme, and what a rule makes of it.

use serde::Deserialize;
use tsify::Tsify;

/// Red, green, blue and alpha, in that order in memory.
pub type Pixel = u32;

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

/// Each colour is 0xRRGGBB.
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
        Self { states, outside, edge, born, dying, line, min_lined_size: 8.0, asterisks: false }
    }

    /// Red cells on blue, with light grey lines.
    pub fn classroom(theme: &Theme) -> Self {
        let plain = Self::new(theme, &[Some(0x1238c4), Some(0xff3b30)]);
        Self { line: pixel(0xd3d3d3), min_lined_size: 4.0, born: pixel(0x7fe7ff), dying: pixel(0xffd23f), ..plain }
    }

    /// Pale asterisks on black, with no lines.
    pub fn console(theme: &Theme) -> Self {
        let plain = Self::new(theme, &[Some(0x0c0c0c), Some(0xe6e6e6)]);
        Self { line: plain.states[0], asterisks: true, ..plain }
    }

    /// A state's colour as 0xRRGGBB.
    pub fn colour(&self, state: u8) -> u32 {
        u32::from_be_bytes(self.states[usize::from(state)].to_ne_bytes()) >> 8
    }
}
