//! Sparse, far and large patterns read back from every format, or come with a warning.

use super::round_trip::FORMATS;
use super::*;
use crate::format::{Packer, can_be_unpacked, pack_cells, pack_cells_tightly, reading_warning, unpack_cells};
use crate::pattern::{Builder, Node, Pattern, Square};
use crate::rule::Rule;
use crate::tests::cells::seeded;
use num_bigint::BigInt;
use proptest::prelude::*;
use rand_xoshiro::Xoshiro256PlusPlus;
use rand_xoshiro::rand_core::{Rng as _, SeedableRng};

/// So many words of cells, thinned by a mask, at random places in a box whose corner is the origin.
pub fn scattered(seed: u64, count: usize, [width, height]: [u64; 2], mask: u32) -> Pattern {
    let (mut random, mut cells) = (Xoshiro256PlusPlus::seed_from_u64(seed), Builder::new());
    for _ in 0..count {
        let [x, y] = [width, height].map(|side| (random.next_u64() % side) as i64);
        cells.bits(x, y, random.next_u32() & mask | 1).unwrap();
    }
    cells.finish()
}

fn warning_for(text: &str) -> Option<String> {
    at_once(async |slices| reading_warning(text, slices).await).map(|warning| warning.to_string())
}

fn unpacked(bytes: &[u8]) -> Pattern {
    at_once(async |slices| unpack_cells(bytes, slices).await).unwrap()
}

/// Only plaintext, which spells out every dead cell, may refuse a pattern for its size.
#[track_caller]
fn assert_reads_back(pattern: Pattern, formats: &[Format]) {
    let file = PatternFile::new(pattern, Rule::life());
    for &format in formats {
        match write(&file, format) {
            Ok(text) => assert_eq!(open(text), (file.clone(), vec![]), "{format:?}"),
            Err(error) => {
                assert!(format == Format::Plaintext && error.to_string().contains("256 MiB"), "{format:?}: {error}")
            }
        }
    }
    assert_eq!(unpacked(&at_once(async |slices| pack_cells(&file.pattern, slices).await)), file.pattern);
    assert_eq!(unpacked(&at_once(async |slices| pack_cells_tightly(&file.pattern, slices).await)), file.pattern);
}

proptest! {
    #![proptest_config(seeded(24))]

    #[test]
    fn scattered_cells_read_back_from_every_format(
        seed: u64,
        count in prop_oneof![1..30usize, 1000..4000usize],
        powers in prop_oneof![[0..11u32, 0..11u32], [28..61u32, 0..61u32], [0..61u32, 28..61u32]],
        mask in prop_oneof![Just(0), any::<u32>()],
        far in prop_oneof![Just(0u32), 55..66u32, 0..990u32],
        shift: [i16; 2],
    ) {
        let [dx, dy] = shift.map(|shift| BigInt::from(shift) * ((BigInt::from(1) << far) - 1) / 1000);
        let pattern = scattered(seed, count, powers.map(|power| 1 << power), mask);
        assert_reads_back(pattern.translated(&dx, &dy).unwrap(), &FORMATS);
    }
}

#[test]
fn fifty_thousand_cells_scattered_over_a_million_squared_read_back() {
    let pattern = scattered(1, 50_000, [1_000_000; 2], 0);
    assert_reads_back(pattern.translated(&(-500_001).into(), &77.into()).unwrap(), &FORMATS);
}

#[test]
fn scattered_runs_open_as_the_first_release_packed_them() {
    let pattern = scattered(2, 50_000, [1_000_000; 2], 0);
    let mut places: Vec<_> = cells_of(&pattern).into_keys().map(|(x, y)| (y, x)).collect();
    places.sort();
    for corner in [BigInt::from(-333_333), (BigInt::from(1) << 200) + 12_345] {
        let (mut packer, mut pen) = (Packer(vec![0]), (0, 0));
        packer.big(&corner).big(&corner);
        for &(y, x) in &places {
            packer.number((y - pen.0) as u64).number(if y == pen.0 { x - pen.1 } else { x } as u64).number(0).byte(1);
            pen = (y, x + 1);
        }
        assert_eq!(unpacked(&packer.0).translated(&-&corner, &-&corner).unwrap(), pattern);
    }
}

#[test]
fn a_long_row_of_spaced_cells_reads_back_from_macrocell() {
    let cells: Vec<_> = (0..300_000).map(|index| (index * 1001, 0, 1)).collect();
    assert_reads_back(Pattern::default().with_cells(&cells), &[Format::Macrocell]);
}

#[test]
fn a_file_that_would_be_refused_comes_with_a_warning() {
    let warning = |input: &[u8], format| warning_for(&write(&open(input).0, format).unwrap());
    assert_eq!(FORMATS.map(|format| warning(b"bo$2bo$3o!", format)), [const { None }; 5]);
    assert!(warning(b"x=0,y=0,rule=/2/3\nAB!", Format::Csv).unwrap().contains("lacks the rule"));
    assert!(warning_for(&"ob".repeat((32 << 20) + 1)).unwrap().contains("64 MiB"));

    // A line 2^26 long is a few bytes of RLE, and two million squares to whoever reads them.
    let leaf = Node::leaf(&[Square::rectangle(0..32, 0..1)]);
    let root =
        (Node::LEAF_LEVEL..26).fold(leaf, |node, _| Node::branch([node.clone(), node, Node::EMPTY, Node::EMPTY]));
    let line = PatternFile::new(Pattern::from_root(26, root).unwrap(), Rule::life());
    assert!(warning_for(&write(&line, Format::Rle).unwrap()).unwrap().contains("more than Vivarium can read"));
    assert_eq!(warning_for(&write(&line, Format::Macrocell).unwrap()), None);
}

#[test]
fn cells_are_said_to_be_past_unpacking_only_if_they_would_be_refused() {
    // Half a million leaves of eight planes pass the limit, unless packing can merge them.
    for (kinds, opens) in [(1000, true), (u32::MAX, false)] {
        let mut count = 0;
        let mut leaf = || {
            count += 1;
            let mut planes = [Square::EMPTY; 8];
            planes[7].set_row(0, 1 + count % kinds);
            Node::leaf(&planes)
        };
        let mut nodes: Vec<_> = (0..1 << 19).map(|_| leaf()).collect();
        for _ in 0..9 {
            nodes = nodes.as_chunks().0.iter().cloned().map(Node::branch).collect();
        }
        let root = Node::branch_from(&mut |_| nodes.pop().unwrap_or_default());
        let pattern = Pattern::from_root(Node::LEAF_LEVEL + 10, root).unwrap();
        assert_eq!(at_once(async |slices| can_be_unpacked(&pattern, slices).await), opens);
        let packed = at_once(async |slices| pack_cells(&pattern, slices).await);
        drop(pattern);
        assert_eq!(at_once(async |slices| unpack_cells(&packed, slices).await).is_ok(), opens);
    }
}
