//! The worlds, through the calls that the board makes. Every run is seeded.

mod classic;
mod evolution;
mod framework;
mod habitat;
mod invention;
mod pollution;
mod predators;
mod rumour;
mod saving;

use crate::world::{self, Edit, Opened, Stroke, World};

/// Reads the likes of `width=40 water=0`.
fn settings(text: &str) -> Vec<(String, String)> {
    text.split_whitespace().map(|pair| pair.split_once('=').unwrap()).map(|(a, b)| (a.into(), b.into())).collect()
}

fn open(name: &str, seed: u64, text: &str) -> World {
    match world::open(name, seed, &settings(text)).unwrap() {
        Opened::World(world) => world,
        Opened::Classic { .. } => panic!("{name} is a classic board"),
    }
}

fn mean(values: impl IntoIterator<Item = f64>) -> f64 {
    let values: Vec<_> = values.into_iter().collect();
    values.iter().sum::<f64>() / values.len() as f64
}

impl World {
    fn run(&mut self, steps: u64) -> &mut Self {
        (0..steps).for_each(|_| self.step());
        self
    }

    fn measure(&self, name: &str) -> f64 {
        self.measures().into_iter().find(|measure| measure.0 == name).unwrap().1
    }

    /// A measure in each recorded generation.
    fn series(&self, name: &str) -> Vec<f64> {
        let column = self.laws.measures().iter().position(|measure| measure.name == name).unwrap() + 1;
        self.chart_rows().chunks(self.laws.measures().len() + 1).map(|row| row[column]).collect()
    }

    fn paint(&mut self, label: &str, size: u8, from: [i32; 2], to: [i32; 2]) -> &mut Self {
        let brush = self.laws.brushes().iter().position(|(key, _)| key.0 == label).unwrap() as u8;
        self.edit(&Edit::Paint(Stroke { brush, size, from, to })).unwrap();
        self
    }

    fn dab(&mut self, label: &str, size: u8, at: [i32; 2]) -> &mut Self {
        self.paint(label, size, at, at)
    }

    fn set(&mut self, key: &str, value: &str) -> &mut Self {
        self.edit(&Edit::Set(self.setting(key, value).unwrap())).unwrap();
        self
    }

    fn places(&self) -> impl Iterator<Item = (i64, i64)> + use<> {
        let rect = self.rect();
        (0..rect.height).flat_map(move |y| (0..rect.width).map(move |x| (x, y)))
    }

    fn picture(&self) -> Vec<u32> {
        let mut picture = vec![crate::render::Spot::default(); self.places().count()];
        for (y, row) in (0..).zip(picture.chunks_mut(self.rect().width as usize)) {
            self.spot_row(0, y, 1, row);
        }
        picture.iter().map(|spot| spot.colour()).collect()
    }

    fn words_for(&self, x: i64, y: i64) -> String {
        self.describe(x, y).iter().map(ToString::to_string).collect::<Vec<_>>().join("; ")
    }
}
