//! What some soups have left.

use crate::analysis::Identity;
use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};
use tsify::Tsify;

/// So many of the longest-lived soups are kept, and of the soups that made each find.
const MOST_SOUPS: usize = 5;

/// An object or, with no identity, a way of not settling.
#[derive(Serialize, Deserialize, Tsify)]
pub struct Find {
    pub apgcode: String,
    pub identity: Option<Identity>,
    pub count: u64,
    /// The first few soups that made it.
    pub soups: Vec<u64>,
    /// The middle of its top edge in the first of them.
    pub place: [i64; 2],
}

#[derive(Clone, Copy, Serialize, Deserialize, Tsify)]
pub struct LongLived {
    pub soup: u64,
    /// To within a sample.
    pub generations: u32,
}

#[derive(Default, Serialize, Deserialize, Tsify)]
pub struct Finds {
    pub finds: Vec<Find>,
    /// The longest first, and of equal ones the earliest.
    pub longest: Vec<LongLived>,
    #[serde(skip)]
    places: FxHashMap<String, usize>,
}

impl Finds {
    pub fn add(&mut self, apgcode: &str, identity: Option<Identity>, soup: u64, place: [i64; 2]) {
        self.count(apgcode, identity, place, 1, &[soup]);
    }

    /// The other's soups must all come after this one's.
    pub fn append(&mut self, later: Self) {
        for find in later.finds {
            self.count(&find.apgcode, find.identity, find.place, find.count, &find.soups);
        }
        for LongLived { soup, generations } in later.longest {
            self.note_lifespan(soup, generations);
        }
    }

    fn count(&mut self, apgcode: &str, identity: Option<Identity>, place: [i64; 2], count: u64, soups: &[u64]) {
        let index = self.places.get(apgcode).copied().unwrap_or(self.finds.len());
        if index == self.finds.len() {
            self.places.insert(apgcode.into(), index);
            self.finds.push(Find { apgcode: apgcode.into(), identity, count: 0, soups: Vec::new(), place });
        }
        let find = &mut self.finds[index];
        find.count += count;
        for &soup in soups {
            if find.soups.len() < MOST_SOUPS && find.soups.last() != Some(&soup) {
                find.soups.push(soup);
            }
        }
    }

    pub fn note_lifespan(&mut self, soup: u64, generations: u32) {
        let rank = self.longest.partition_point(|other| other.generations >= generations);
        if rank < MOST_SOUPS {
            self.longest.insert(rank, LongLived { soup, generations });
            self.longest.truncate(MOST_SOUPS);
        }
    }
}
