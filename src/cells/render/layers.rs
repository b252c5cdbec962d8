//! The first pass for a pattern: its cells, and what is shown under and over them.

use super::Canvas;
use super::glyphs::{Glyph, Shape};
use super::palette::{Palette, mix};
use super::past::Past;
use super::region::Window;
use super::sample::for_each_block;
use crate::pattern::Pattern;

/// Smaller cells have no room for a shape, and are filled instead.
const MIN_GLYPH_SIZE: f64 = 6.0;
/// Zoomed out, so few blocks are each drawn as a speck larger than a pixel.
const MAX_SPECKS: usize = 300;

pub struct Layers<'a> {
    pub pattern: &'a Pattern,
    pub is_alive: &'a dyn Fn(u8) -> bool,
    /// The generations just before this one, latest first.
    pub past: &'a [Pattern],
    pub ages: bool,
    pub trails: bool,
    /// The next generation, to mark births and deaths by.
    pub next: Option<&'a Pattern>,
    /// Cells about to be pasted, and where.
    pub preview: Option<(&'a Pattern, [i64; 2])>,
}

impl Layers<'_> {
    /// How many past generations ages and trails use.
    pub const MEMORY: usize = 16;

    fn for_each_live_block(&self, pattern: &Pattern, window: &Window, visit: &mut dyn FnMut(usize)) {
        for_each_block(pattern, [0; 2], window, &mut |index, state, _| {
            if (self.is_alive)(state) {
                visit(index);
            }
        });
    }
}

impl Canvas {
    pub(super) fn paint_layers(&mut self, layers: &Layers, window: &Window, palette: &Palette) {
        let shows_the_past = (layers.ages || layers.trails) && !layers.past.is_empty();
        let area = window.cells().filter(|_| shows_the_past);
        let past = area.map(|area| Past::new(layers.pattern, layers.past, &area, layers.is_alive));
        if let Some(past) = past.as_ref().filter(|_| layers.trails) {
            for_each_block(&past.trails, [0; 2], window, &mut |block, ago, _| {
                self.blocks[block] = mix(palette.states[0], palette.dying, 600 / (2 * u32::from(ago) + 3));
            });
        }
        self.paint_cells(layers.pattern, window, palette);
        if let Some(past) = past.as_ref().filter(|_| layers.ages) {
            for_each_block(&past.ages, [0; 2], window, &mut |block, state, _| {
                let age = f32::from(state - 1) / Layers::MEMORY as f32;
                self.blocks[block] = mix(palette.born, self.blocks[block], (256.0 * age.sqrt()) as u32);
            });
        }
        if let Some(next) = layers.next {
            self.paint_changes(layers, next, window, palette);
        }
        if let Some((pattern, place)) = layers.preview {
            for_each_block(pattern, place, window, &mut |index, state, _| {
                self.blocks[index] = mix(palette.born, palette.states[usize::from(state)], 64);
            });
        }
        if palette.asterisks && window.size >= MIN_GLYPH_SIZE && window.shift == 0 {
            for_each_block(layers.pattern, [0; 2], window, &mut |block, _, _| {
                let colour = std::mem::replace(&mut self.blocks[block], palette.states[0]);
                self.glyphs.push(Glyph { block, colour, shape: Shape::Asterisk });
            });
        }
    }

    fn paint_cells(&mut self, pattern: &Pattern, window: &Window, palette: &Palette) {
        let (blocks, specks) = (&mut self.blocks[..], &mut self.glyphs);
        let speck_limit = if window.shift >= 2 { MAX_SPECKS + 1 } else { 0 };
        for_each_block(pattern, [0; 2], window, &mut |block, state, density| {
            let colour = palette.states[usize::from(state)];
            // Even the thinnest block gets two fifths of the colour, so that nothing vanishes.
            let weight = 102 + (154.0 * density.sqrt()) as u32;
            blocks[block] = if weight >= 256 { colour } else { mix(palette.states[0], colour, weight) };
            if specks.len() < speck_limit {
                specks.push(Glyph { block, colour, shape: Shape::Speck });
            }
        });
        if specks.len() > MAX_SPECKS {
            specks.clear();
        }
    }

    fn paint_changes(&mut self, layers: &Layers, next: &Pattern, window: &Window, palette: &Palette) {
        self.marks.clear();
        self.marks.resize(self.blocks.len(), 0);
        layers.for_each_live_block(layers.pattern, window, &mut |index| self.marks[index] = 1);
        layers.for_each_live_block(next, window, &mut |block| match std::mem::take(&mut self.marks[block]) {
            0 if window.size < MIN_GLYPH_SIZE => self.blocks[block] = palette.born,
            0 => self.glyphs.push(Glyph { block, colour: palette.born, shape: Shape::Dot }),
            _ => {}
        });
        layers.for_each_live_block(layers.pattern, window, &mut |index| {
            if self.marks[index] == 1 {
                self.blocks[index] = palette.dying;
            }
        });
    }
}
