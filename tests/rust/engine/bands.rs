//! Bands with exchanged borders, against the oracle.

use super::samples::{self, Dice, named};
use super::{run_to, universe};
use crate::clock::Deadline;
use crate::engine::{Algorithm, Band, Cutting, Leap, Outcome};
use crate::kernel;
use crate::pattern::Rect;
use crate::rule::{Grid, Rule};
use crate::tests::cells::{Cells, cells_of, pattern_of, seeded};
use crate::tests::oracle;
use proptest::prelude::*;

/// Patches of cells all down a strip that is eight tiles high, with room between them for tiles to sleep.
fn patches(dice: &mut Dice, rule: &Rule) -> Cells {
    let mut cells = Cells::new();
    for top in (-150..140).step_by(16) {
        let left = dice.between(-24, 12);
        for (x, y) in (0..if dice.one_in(3) { 0 } else { 120 }).map(|at| (left + at % 12, top + at / 12)) {
            let is_on_grid = rule.grid.rect().is_none_or(|grid| grid.contains(x, y));
            cells.extend(
                (is_on_grid && dice.one_in(2)).then(|| ((x, y), dice.between(1, i64::from(rule.states()) - 1) as u8)),
            );
        }
    }
    cells
}

proptest! {
    #![proptest_config(seeded(30))]

    #[test]
    fn a_leap_in_bands_gives_the_oracles_cells(seed: u64) {
        let dice = &mut Dice::new(seed);
        let family = match dice.between(0, 5) {
            0 => samples::two_state(dice),
            1 => samples::generations(dice),
            2 => named("R2,C2,S6-9,B7-8,NM").family,
            _ => named(dice.pick(&["Life", "B36/S23", "B017/S1"])).family,
        };
        let (suffix, wraps) = dice.pick(&[("", false), (":P50,270", false), (":T46,262", true), (":T64+6,256", true), (":K48*,280", true)]);
        let rule = Rule { family, grid: if suffix.is_empty() { Grid::UNBOUNDED } else { named(&format!("Life{suffix}")).grid } };
        let (cells, before) = (patches(dice, &rule), dice.between(1, 4) as u64);
        let mut whole = universe(&rule, &pattern_of(&cells), Algorithm::Tiles);
        run_to(&mut whole, before);

        let interval = 32 / kernel::for_family(&rule.family).traits().range as u32;
        let cutting = Cutting { cuts: dice.pick(&[&[0][..], &[-1, 1], &[-2, -1, 0, 2]]).into(), border: 1, interval, wraps };
        let generations = dice.between(1, 3 * i64::from(interval)) as u32;
        let leap = Leap { cutting, generations, is_from_odd: before % 2 == 1, memory_limit: 1 << 30 };
        let mut parcels = whole.cut(&leap);
        let band = |index| Band::new(&rule, leap.is_from_odd, leap.cutting.clone(), index, leap.memory_limit).unwrap();
        let (mut bands, count) = (Vec::from_iter((0..parcels.len()).map(band)), parcels.len());
        for done in (0..generations).step_by(interval as usize) {
            for (band, records) in bands.iter_mut().zip(&parcels) {
                band.take(records, generations - done);
                prop_assert_eq!(band.run(&Deadline::never()), Outcome::Done);
            }
            let parcel = |at: usize| [bands[(at + count - 1) % count].edge(true), bands[(at + 1) % count].edge(false)].concat();
            parcels = (0..count).map(parcel).collect();
        }
        whole.land(&leap, &Vec::from_iter(bands.iter().flat_map(Band::own_cells)), 1.0);
        let end = before + u64::from(generations) + 2;
        prop_assert!(cells_of(&run_to(&mut whole, end)) == oracle::after(&rule, &cells, 0..end), "{rule} {leap:?}");
    }
}

#[test]
fn a_leap_leaves_a_round_number_to_go_so_that_hashlife_can_be_tried() {
    let soup = crate::sim::soup(&Rect { x: 0, y: 0, width: 3000, height: 3000 }, 0.5, 1).unwrap();
    let mut whole = universe(&Rule::life(), &soup, Algorithm::Tiles);
    run_to(&mut whole, 9u8);
    let leap = whole.leap_towards(&1_000_000_007u32.into(), 2).unwrap();
    assert_eq!((1_000_000_007 - 9 - leap.generations) % 16, 0);
}

#[test]
fn no_leap_holds_up_the_first_trial_of_hashlife_on_the_way_to_a_far_target() {
    let soup = crate::sim::soup(&Rect { x: 0, y: 0, width: 3000, height: 3000 }, 0.5, 1).unwrap();
    let mut whole = universe(&Rule::life(), &soup, Algorithm::Automatic);
    run_to(&mut whole, 9u8);
    let length = |target: u32| whole.leap_towards(&target.into(), 2).map_or(0, |leap| leap.generations);
    assert!(length(1 << 30) < length(60_000));
}
