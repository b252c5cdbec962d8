//! All the state of a world.

use super::chance::Chance;
use super::invention::MOST_KINDS;
use super::parameter::Settings;
use super::size::Size;
use super::terrain::{Ground, Terrain};
use bytemuck::Pod;
use std::rc::Rc;

#[derive(Clone)]
pub struct Field {
    pub size: Size,
    pub seed: u64,
    pub generation: u64,
    pub settings: Settings,
    pub chance: Chance,
    /// Shared between copies until one is painted. That of an invention has no cells.
    pub terrain: Rc<Terrain>,
    /// The model's own cells, which [`cast`] gives their type.
    pub words: Vec<u32>,
    /// An invention's lands, amounts and traits.
    pub layers: Layers,
    /// Running totals, for the model to use as it likes.
    pub tallies: [u64; 2],
    /// How often each sentence of an invention fired in each of the last few steps. No save holds it.
    pub firings: Vec<Vec<u32>>,
}

/// What an invented world holds beside its cells. Each layer has an entry for every place, and a margin at the end.
#[derive(Clone, Default)]
pub struct Layers {
    /// Empty if the invention declares no land.
    pub lands: Box<[u8]>,
    /// In parts. The ring holds 0.
    pub amounts: Vec<Box<[u32]>>,
    /// Those of the thing in each place. The ground has each trait's first value.
    pub traits: Vec<Box<[u32]>>,
    /// For each kind, the cause that last took one of them away. No save holds it.
    pub last_losses: [u8; MOST_KINDS],
}

#[inline(always)]
pub fn cast<Cell: Pod>(words: &mut [u32]) -> &mut [Cell] {
    bytemuck::cast_slice_mut(words)
}

impl Field {
    pub fn new(seed: u64, settings: Settings, cell_bytes: usize, has_land: bool) -> Self {
        let size = settings.size();
        let terrain = Rc::new(Terrain::plain(if has_land { size } else { Size { width: 0, height: 0 } }));
        let words = vec![0; size.places() * cell_bytes / 4];
        let chance = Chance::new(seed);
        let layers = Layers::default();
        Self {
            size,
            seed,
            generation: 0,
            settings,
            chance,
            terrain,
            words,
            layers,
            tallies: [0; 2],
            firings: Vec::new(),
        }
    }

    #[inline(always)]
    pub fn cells<Cell: Pod>(&self) -> &[Cell] {
        bytemuck::cast_slice(&self.words)
    }

    pub fn cell<Cell: Pod>(&mut self, at: usize) -> &mut Cell {
        &mut cast(&mut self.words)[at]
    }

    pub fn ground(&self, at: usize) -> Ground {
        self.terrain.ground[at]
    }

    pub fn set_ground(&mut self, at: usize, ground: Ground) {
        if self.ground(at) != ground {
            Rc::make_mut(&mut self.terrain).set(at, ground);
        }
    }

    /// Makes a landscape: the share of `water` that the settings name, then this cover and this much rock.
    pub fn shape_land(&mut self, cover: Ground, cover_share: f64, rock_share: f64) {
        let shares = [self.settings.number("water"), cover_share, rock_share];
        Rc::make_mut(&mut self.terrain).generate(&mut self.chance, cover, shares);
    }

    /// Paints each cell with the chance that a parameter names.
    pub fn scatter(&mut self, key: &str, paint: fn(&mut Self, usize)) {
        let odds = self.settings.odds(key);
        self.size.for_each_place(&mut |at| {
            if self.chance.happens(odds) {
                paint(self, at);
            }
        });
    }

    /// A fresh order for [`Size::take_turns`].
    pub fn turn_order(&mut self) -> [u32; 9] {
        let mut lattices = [0, 1, 2, 3, 4, 5, 6, 7, 8];
        self.chance.shuffle(&mut lattices);
        lattices
    }

    /// Brings what follows from the ground up to date, once painting is over.
    pub fn settle(&mut self) {
        if self.terrain.is_stale() {
            Rc::make_mut(&mut self.terrain).refresh();
        }
    }
}
