//! Estimating how many of the awake tiles only oscillate. They cost tiles as much as chaos does, and HashLife nothing.

use super::Tiles;

/// Generations between samples. Most small periods divide it, and so does every stride.
const INTERVAL: u32 = 120;
const SAMPLE_SIZE: usize = 48;

#[derive(Default)]
pub struct Probe {
    /// The places of some tiles that were awake, each with a digest of its cells.
    sample: Vec<((i64, i64), u64)>,
    generations: u32,
    /// The share of the tiles sampled of late that were the same after the interval.
    pub repeating: f64,
}

impl Tiles {
    /// To be called after each stride.
    pub(super) fn probe(&mut self) {
        let Some(probe) = &mut self.probe else { return };
        probe.generations += self.traits.stride as u32;
        if probe.generations == INTERVAL {
            self.renew_sample();
        }
    }

    #[cold]
    fn renew_sample(&mut self) {
        let is_same = |(place, digest): &&((i64, i64), u64)| {
            self.digest(self.by_place.get(place).map_or(0, |&tile| tile as usize)) == *digest
        };
        let (last, before) = self.probe.as_ref().map_or((&[][..], 0.0), |probe| (&probe.sample, probe.repeating));
        // A few tiles can be the same by chance, so a small sample counts only in part.
        let earlier = before * (SAMPLE_SIZE / 2).saturating_sub(last.len()) as f64;
        let repeating = (last.iter().filter(is_same).count() as f64 + earlier) / last.len().max(SAMPLE_SIZE / 2) as f64;
        let mut sample = Vec::new();
        for &tile in self.awake.iter().step_by(self.awake.len() / SAMPLE_SIZE + 1) {
            sample.push((self.places[tile as usize], self.digest(tile as usize)));
        }
        self.probe = Some(Probe { sample, generations: 0, repeating });
    }

    fn digest(&self, tile: usize) -> u64 {
        let size = self.traits.squares_per_block();
        let words: &[u64] = bytemuck::cast_slice(&self.cells[usize::from(self.odd)][tile * size..][..size]);
        words.iter().fold(0, |digest: u64, word| (digest.rotate_left(23) ^ word).wrapping_mul(0x9e37_79b9_7f4a_7c15))
    }
}
