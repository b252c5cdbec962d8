use super::cells::{Cells, cells_of, pattern_of, seeded};
use crate::pattern::{Builder, LeafPlace, Node, Pattern, Rect, Square, Symmetry};
use num_bigint::{BigInt, BigUint};
use proptest::prelude::*;
use rand_xoshiro::Xoshiro256PlusPlus;
use rand_xoshiro::rand_core::{Rng as _, SeedableRng};
use std::collections::BTreeSet;

fn coordinate() -> impl Strategy<Value = i64> {
    prop_oneof![4 => -4i64..4, 4 => -70i64..70, 1 => -(1i64 << 50)..1 << 50]
}

fn any_cells() -> impl Strategy<Value = Cells> {
    prop::collection::btree_map((coordinate(), coordinate()), prop_oneof![Just(1), 1u8..=255], 0..60)
}

fn moved(cells: &Cells, to: impl Fn(i64, i64) -> (i64, i64)) -> Cells {
    cells.iter().map(|(&(x, y), &state)| (to(x, y), state)).collect()
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn measures_match_the_cells(cells in any_cells()) {
        let pattern = pattern_of(&cells);
        prop_assert_eq!(&cells_of(&pattern), &cells);
        prop_assert_eq!(pattern.population(), cells.len().into());
        prop_assert_eq!(pattern.max_state(), cells.values().copied().max().unwrap_or(0));
        for &(x, y) in cells.keys() {
            for (x, y) in [(x, y), (x + 1, y), (x, y + (1 << 40))] {
                prop_assert_eq!(pattern.get(x, y), cells.get(&(x, y)).copied().unwrap_or(0));
            }
        }
        let (xs, ys): (Vec<i64>, Vec<i64>) = cells.keys().copied().unzip();
        let expected = xs.iter().min().zip(ys.iter().min()).map(|(&x, &y)| {
            Rect { x, y, width: xs.iter().max().unwrap() - x + 1, height: ys.iter().max().unwrap() - y + 1 }
        });
        prop_assert_eq!(pattern.bounds().and_then(|bounds| bounds.to_rect()), expected);
    }

    #[test]
    fn moves_and_turns_match_the_cells(cells in any_cells(), dx in coordinate(), dy in coordinate(), scale in 0i64..7) {
        let pattern = pattern_of(&cells);
        let (dx, dy) = (dx << scale, dy << scale);
        let expected = pattern_of(&moved(&cells, |x, y| (x + dx, y + dy)));
        prop_assert_eq!(pattern.translated(&dx.into(), &dy.into()).unwrap(), expected);
        let turned = |symmetry| cells_of(&pattern.transformed(symmetry));
        prop_assert_eq!(turned(Symmetry::FlipLeftRight), moved(&cells, |x, y| (-1 - x, y)));
        prop_assert_eq!(turned(Symmetry::FlipTopBottom), moved(&cells, |x, y| (x, -1 - y)));
        prop_assert_eq!(turned(Symmetry::RotateClockwise), moved(&cells, |x, y| (-1 - y, x)));
        prop_assert_eq!(turned(Symmetry::RotateAnticlockwise), moved(&cells, |x, y| (y, -1 - x)));
    }

    #[test]
    fn cuts_and_overlays_match_the_cells(
        cells in any_cells(), top in any_cells(), (x, y, width, height) in (coordinate(), coordinate(), 0i64..90, 0i64..90),
    ) {
        let (pattern, rect) = (pattern_of(&cells), Rect { x, y, width, height });
        let (inside, outside): (Cells, Cells) = cells.iter().partition(|&(&(x, y), _)| rect.contains(x, y));
        prop_assert_eq!(pattern.inside(&rect), pattern_of(&inside));
        prop_assert_eq!(pattern.outside(&rect), pattern_of(&outside));
        let both: Cells = cells.iter().chain(&top).map(|(&place, &state)| (place, state)).collect();
        prop_assert_eq!(cells_of(&pattern.overlaid(&pattern_of(&top))), both);
        let halved: Cells = cells.iter().map(|(&place, &state)| (place, state / 2)).filter(|cell| cell.1 > 0).collect();
        prop_assert_eq!(pattern.with_states(&|state| state / 2), pattern_of(&halved));
    }

    #[test]
    fn the_builder_keeps_the_last_state_given(runs in prop::collection::vec((-70i64..70, -2i64..2, 0i64..80, 0u8..5, any::<u32>()), 0..12)) {
        let (mut builder, mut cells) = (Builder::new(), Cells::new());
        for (x, y, length, state, bits) in runs {
            builder.run(x, y, length, state).unwrap();
            cells.extend((x..x + length).map(|x| ((x, y), state)));
            builder.bits(x, y + 1, bits).unwrap();
            cells.extend((0..32).filter(|bit| bits >> bit & 1 == 1).map(|bit| ((x + bit, y + 1), 1)));
        }
        cells.retain(|_, state| *state > 0);
        prop_assert_eq!(cells_of(&builder.finish()), cells);
    }

    #[test]
    fn changing_leaves_in_place_spares_every_copy(versions in prop::collection::vec((any_cells(), any::<bool>()), 1..5)) {
        let mut pattern = Pattern::default();
        let mut copies = Vec::new();
        for (cells, is_copied) in versions {
            let wanted = pattern_of(&cells);
            let old_and_new = cells_of(&pattern).into_keys().chain(cells.keys().copied());
            let leaves = Vec::from_iter(BTreeSet::from_iter(old_and_new.map(|(x, y)| (x >> 5, y >> 5))));
            let mut places = Vec::from_iter(leaves.iter().enumerate().map(|(number, &(x, y))| LeafPlace { x, y, number }));
            pattern.change_leaves(&mut places, &mut |number, leaf| {
                leaf.set_planes(wanted.leaf_at(leaves[number].0, leaves[number].1).planes());
            });
            prop_assert_eq!(&cells_of(&pattern), &cells);
            prop_assert_eq!(&pattern, &wanted);
            prop_assert_eq!((pattern.population(), pattern.max_state()), (wanted.population(), wanted.max_state()));
            copies.extend(is_copied.then(|| (pattern.clone(), cells)));
        }
        for (copy, cells) in copies {
            prop_assert_eq!(cells_of(&copy), cells);
        }
    }
}

#[test]
fn a_solid_square_2_to_the_200_wide_costs_by_its_nodes() {
    let leaf = Node::leaf(&[Square::rectangle(0..32, 0..32)]);
    let root = (Node::LEAF_LEVEL..200).fold(leaf, |node, _| Node::branch_from(&mut |_| node.clone()));
    let solid = Pattern::from_root(200, root).unwrap();
    let all = BigUint::from(1u8) << 400;
    assert_eq!(solid.population(), all);

    let shifted = solid.translated(&3.into(), &(-7).into()).unwrap();
    assert_eq!(shifted.bounds().unwrap().x, 3 - (BigInt::from(1) << 199));
    assert_eq!(shifted.bounds().unwrap().height, BigInt::from(1) << 200);
    assert_eq!(shifted.translated(&(-3).into(), &7.into()).unwrap(), solid);

    let hole = Rect { x: -5, y: 9, width: 1 << 50, height: 3 };
    assert_eq!(solid.inside(&hole).population(), (3u64 << 50).into());
    assert_eq!(solid.outside(&hole).with_cells(&[(0, 0, 0)]).population(), all - (3u64 << 50) - 1u8);
    assert!(solid.for_each_run(&mut |_| Ok(())).unwrap_err().to_string().contains("macrocell"));
}

#[test]
fn what_is_past_a_limit_is_refused() {
    assert!(Builder::new().run(0, 0, 2_000_000_000, 1).unwrap_err().to_string().contains("too large"));
    let cell = Pattern::default().with_cells(&[(0, 0, 1)]);
    assert!(cell.translated(&(BigInt::from(1) << 1000), &0.into()).is_ok());
    assert!(cell.translated(&(BigInt::from(1) << 1001), &0.into()).unwrap_err().to_string().contains("2^1000"));
}

#[test]
fn nodes_that_multiply_when_they_are_moved_are_refused() {
    // At each level there are 256 different nodes, and each has four of the level below, picked at random.
    let mut random = Xoshiro256PlusPlus::seed_from_u64(1);
    let mut nodes: Vec<_> = (1..=256).map(|row| Node::leaf(&[Square::from_rows(&|_| row)])).collect();
    for _ in Node::LEAF_LEVEL..900 {
        let mut pick = |_| nodes[random.next_u32() as usize % 256].clone();
        nodes = (0..256).map(|_| Node::branch_from(&mut pick)).collect();
    }
    let pattern = Pattern::from_root(900, nodes[0].clone()).unwrap();
    assert!(pattern.translated(&1.into(), &1.into()).unwrap_err().to_string().contains("too intricate"));
}
