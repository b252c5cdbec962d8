//! The first pass for a pattern: its cells, and what is shown under and over them.

use super::Canvas;
use super::density;
use super::figures::{Figure, Shape};
use super::palette::{Palette, mix};
use super::region::Window;
use super::sample::for_each_block;
use crate::pattern::Pattern;

/// Smaller cells have no room for a shape, and are filled instead.
const MIN_FIGURE_SIZE: f64 = 6.0;
/// Zoomed out, so few blocks are each drawn as a speck larger than a pixel.
const MAX_SPECKS: usize = 300;

pub struct Layers<'a> {
    pub pattern: &'a Pattern,
    pub is_alive: &'a dyn Fn(u8) -> bool,
    /// The generations since the last frame, as far as a byte counts them.
    pub elapsed: u8,
    /// How far the last births and deaths have come, from 0 to 1.
    pub easing: f32,
    /// The next generation, to mark births and deaths by.
    pub next: Option<&'a Pattern>,
    /// Cells about to be pasted, and where.
    pub preview: Option<(&'a Pattern, [i64; 2])>,
    pub foresight: Option<Foresight<'a>>,
}

/// Where those cells and the board’s own will go, and the cells that will be alive only with them or only without them.
pub struct Foresight<'a> {
    pub lane: (&'a Pattern, [i64; 2]),
    pub traffic: &'a Pattern,
    pub gained: &'a Pattern,
    pub lost: &'a Pattern,
}

impl Layers<'_> {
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
        match window.cells().filter(|_| window.shift == 0) {
            Some(area) => {
                self.ages.update(layers.pattern, &area, layers.elapsed, layers.is_alive);
                self.ages.paint(&area, window, &palette.shades_by_age(layers.easing), &mut self.blocks);
                if layers.pattern.max_state() > 1 {
                    self.paint_states(layers.pattern, window, palette, 2);
                }
            }
            None => {
                self.ages.forget();
                self.paint_from_afar(layers.pattern, window, palette);
            }
        }
        if let Some(next) = layers.next {
            self.paint_changes(layers, next, window, palette);
        }
        if let Some(Foresight { lane, traffic, gained, lost }) = layers.foresight {
            let tints = [
                ((traffic, [0; 2]), palette.edge, 44),
                (lane, palette.born, 44),
                ((gained, [0; 2]), palette.born, 110),
                ((lost, [0; 2]), palette.dying, 110),
            ];
            for ((pattern, place), colour, weight) in tints {
                for_each_block(pattern, place, window, &mut |index, _, _| {
                    self.blocks[index] = mix(self.blocks[index], colour, weight);
                });
            }
        }
        if let Some((pattern, place)) = layers.preview {
            for_each_block(pattern, place, window, &mut |index, state, _| {
                self.blocks[index] = mix(palette.born, palette.states[usize::from(state)], 64);
            });
        }
        if palette.asterisks && window.size >= MIN_FIGURE_SIZE && window.shift == 0 {
            for_each_block(layers.pattern, [0; 2], window, &mut |block, _, _| {
                let colour = std::mem::replace(&mut self.blocks[block], palette.states[0]);
                self.figures.push(Figure { block, colour, shape: Shape::Asterisk, turn: 0 });
            });
        }
    }

    /// Paints the blocks whose state is at least `lowest`.
    fn paint_states(&mut self, pattern: &Pattern, window: &Window, palette: &Palette, lowest: u8) {
        let blocks = &mut self.blocks[..];
        for_each_block(pattern, [0; 2], window, &mut |block, state, density| {
            // Even the thinnest block gets two fifths of the colour, so that nothing vanishes.
            let weight = (102 + (154.0 * density.sqrt()) as u32).min(256);
            if state >= lowest {
                blocks[block] = mix(palette.states[0], palette.states[usize::from(state)], weight);
            }
        });
    }

    fn paint_from_afar(&mut self, pattern: &Pattern, window: &Window, palette: &Palette) {
        self.marks.clear();
        self.marks.resize(self.blocks.len(), 0);
        let shares = &mut self.marks[..];
        let specks = &mut self.figures;
        let is_far = window.shift >= 2;
        for_each_block(pattern, [0; 2], window, &mut |block, state, density| {
            shares[block] = ((255.0 * density) as u8).max(1);
            if is_far && specks.len() <= MAX_SPECKS {
                specks.push(Figure { block, colour: palette.states[usize::from(state)], shape: Shape::Speck, turn: 0 });
            }
        });
        let is_crowded = specks.len() > MAX_SPECKS;
        if is_crowded {
            specks.clear();
        }
        if pattern.max_state() > 1 || window.shift == 0 {
            return self.paint_states(pattern, window, palette, 1);
        }
        if is_crowded {
            density::blur(shares, window.columns);
        }
        density::paint(shares, &palette.shades_by_density(), &mut self.blocks);
    }

    fn paint_changes(&mut self, layers: &Layers, next: &Pattern, window: &Window, palette: &Palette) {
        self.marks.clear();
        self.marks.resize(self.blocks.len(), 0);
        layers.for_each_live_block(layers.pattern, window, &mut |index| self.marks[index] = 1);
        layers.for_each_live_block(next, window, &mut |block| match std::mem::take(&mut self.marks[block]) {
            0 if window.size < MIN_FIGURE_SIZE => self.blocks[block] = palette.born,
            0 => self.figures.push(Figure { block, colour: palette.born, shape: Shape::Pip, turn: 0 }),
            _ => {}
        });
        layers.for_each_live_block(layers.pattern, window, &mut |index| {
            if self.marks[index] == 1 {
                self.blocks[index] = palette.dying;
            }
        });
    }
}
