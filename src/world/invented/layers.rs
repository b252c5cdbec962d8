//! Making an invented world's layers, carrying them over to a changed invention, and saving them.

use super::map::{BEYOND, LANES};
use crate::format::{Packer, Unpacker, damaged};
use crate::message::Result;
use crate::world::field::Layers;
use crate::world::invention::{Invention, MOST_KINDS, Sort, Successors};
use crate::world::size::Size;

/// An amount is kept in so many whole parts to the unit.
pub const PARTS: u32 = 1000;

impl Layers {
    pub fn new(invention: &Invention, size: Size) -> Self {
        let length = size.places() + LANES;
        let mut lands = Box::default();
        if !invention.lands.is_empty() {
            lands = vec![BEYOND; length].into_boxed_slice();
            (0..size.height).for_each(|y| lands[size.row(y)].fill(0));
        }
        let layer = |value: u32| vec![value; length].into_boxed_slice();
        Self {
            lands,
            amounts: invention.amounts.iter().map(|_| layer(0)).collect(),
            traits: invention.traits.iter().map(|it| layer(it.scale.value)).collect(),
            last_losses: [0; MOST_KINDS],
        }
    }

    pub fn bytes(&self) -> usize {
        self.lands.len() + self.amounts.iter().chain(&self.traits).map(|layer| size_of_val(&layer[..])).sum::<usize>()
    }

    /// The same for a later version of the invention. A land that is gone becomes the first.
    pub fn carried_over(&self, earlier: &Invention, later: &Invention, size: Size) -> Self {
        let successors = Successors::new(earlier, later);
        let mut new = Self::new(later, size);
        if !self.lands.is_empty() && !new.lands.is_empty() {
            let lands = earlier.terms(&[Sort::Land]).into_iter();
            let places = Vec::from_iter(lands.map(|land| successors.of(land).map_or(0, |new| new.place() as u8)));
            size.for_each_place(&mut |at| new.lands[at] = places[usize::from(self.lands[at])]);
        }
        for (place, layer) in new.amounts.iter_mut().enumerate() {
            if let Some(old) = successors.predecessor_of(Sort::Amount.term(place)) {
                layer.clone_from(&self.amounts[old.place()]);
            }
        }
        for (place, layer) in new.traits.iter_mut().enumerate() {
            if let Some(old) = successors.predecessor_of(Sort::Trait.term(place))
                && earlier.traits[old.place()].scale.is_share == later.traits[place].scale.is_share
            {
                layer.clone_from(&self.traits[old.place()]);
            }
        }
        new.keep_in_range(later);
        new
    }

    fn keep_in_range(&mut self, invention: &Invention) {
        let amounts = self.amounts.iter_mut().zip(invention.amounts.iter().map(|amount| [0, amount.top * PARTS]));
        let traits = self.traits.iter_mut().zip(invention.traits.iter().map(|it| it.scale.bounds()));
        for (layer, [least, most]) in amounts.chain(traits) {
            layer.iter_mut().for_each(|value| *value = (*value).clamp(least, most));
        }
    }

    /// Nothing is written for an invention that has no layers. Like bytes go together, which deflates better.
    pub fn write(&self, size: Size, out: &mut Packer) {
        if !self.lands.is_empty() {
            (0..size.height).for_each(|y| out.0.extend_from_slice(&self.lands[size.row(y)]));
        }
        for layer in self.amounts.iter().chain(&self.traits) {
            for byte in 0..4 {
                size.for_each_place(&mut |at| out.0.push((layer[at] >> (8 * byte)) as u8));
            }
        }
    }

    pub fn read(invention: &Invention, size: Size, input: &mut Unpacker) -> Result<Self> {
        let mut layers = Self::new(invention, size);
        if !layers.lands.is_empty() {
            for y in 0..size.height {
                let row = input.take(size.width)?;
                if row.iter().any(|&land| usize::from(land) >= invention.lands.len()) {
                    return Err(damaged());
                }
                layers.lands[size.row(y)].copy_from_slice(row);
            }
        }
        for layer in layers.amounts.iter_mut().chain(&mut layers.traits) {
            layer.fill(0);
            for byte in 0..4 {
                for y in 0..size.height {
                    for (value, &bits) in layer[size.row(y)].iter_mut().zip(input.take(size.width)?) {
                        *value |= u32::from(bits) << (8 * byte);
                    }
                }
            }
        }
        layers.keep_in_range(invention);
        Ok(layers)
    }
}
