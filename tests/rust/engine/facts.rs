use super::samples::{Dice, named};
use super::{ALGORITHMS, run_to, universe};
use crate::clock::Deadline;
use crate::engine::{Algorithm, Options, Outcome, Universe};
use crate::kernel;
use crate::pattern::{Pattern, Rect};
use crate::rule::{Family, read_file};
use num_bigint::{BigInt, BigUint};

fn picture(rows: &str) -> Pattern {
    let cells =
        (0..).zip(rows.split('/')).flat_map(|(y, row)| (0..).zip(row.bytes()).map(move |(x, cell)| (x, y, cell)));
    Pattern::default().with_cells(&cells.map(|(x, y, cell)| (x, y, u8::from(cell == b'o'))).collect::<Vec<_>>())
}

const GLIDER: &str = ".o./..o/ooo";
const R_PENTOMINO: &str = ".oo/oo./.o.";
const ACORN: &str = ".o/...o/oo..ooo";
const GOSPER_GUN: &str = "........................o/......................o.o/............oo......oo............oo/\
    ...........o...o....oo............oo/oo........o.....o...oo/oo........o...o.oo....o.o/\
    ..........o.....o.......o/...........o...o/............oo";

fn population(rows: &str, algorithm: Algorithm, generation: u32) -> BigUint {
    run_to(&mut universe(&named("Life"), &picture(rows), algorithm), generation).population()
}

fn moved(pattern: &Pattern, distance: BigInt) -> Pattern {
    pattern.translated(&distance, &distance).unwrap()
}

#[test]
fn methuselahs_end_with_their_known_populations() {
    for algorithm in ALGORITHMS {
        assert_eq!(population(R_PENTOMINO, algorithm, 1103), 116u32.into());
        assert_eq!(population(ACORN, algorithm, 5206), 633u32.into());
    }
    assert_eq!(population(R_PENTOMINO, Algorithm::Automatic, 1_000_000), 116u32.into());
}

#[test]
fn the_gosper_gun_has_period_30() {
    let (gun, its_box) = (picture(GOSPER_GUN), Rect { x: 0, y: 0, width: 36, height: 9 });
    for algorithm in ALGORITHMS {
        let mut universe = universe(&named("Life"), &gun, algorithm);
        let returns: Vec<u32> = (1..=90).filter(|&at| run_to(&mut universe, at).inside(&its_box) == gun).collect();
        assert_eq!(returns, [30, 60, 90]);
        assert_eq!(universe.pattern().population(), (36 + 3 * 5u32).into());
    }
}

#[test]
fn a_glider_is_where_arithmetic_puts_it() {
    for generation in [BigUint::from(10u8).pow(30), BigUint::from(1u8) << 1000] {
        let mut universe = universe(&named("Life"), &picture(GLIDER), Algorithm::Automatic);
        assert_eq!(run_to(&mut universe, generation.clone()), moved(&picture(GLIDER), (generation / 4u8).into()));
    }
}

#[test]
fn far_blocks_stay_two() {
    for (algorithm, power) in
        ALGORITHMS.into_iter().flat_map(|algorithm| [32, 61, 64, 200].map(|power| (algorithm, power)))
    {
        let blocks = picture("oo/oo").overlaid(&moved(&picture("oo/oo"), BigInt::from(1) << power));
        assert_eq!(run_to(&mut universe(&named("Life"), &blocks, algorithm), 1001u32), blocks);
    }
}

#[test]
fn a_run_stops_at_the_edge_of_what_can_be_held() {
    let near_the_end = moved(&picture(GLIDER), (BigInt::from(1) << 1001) - 1000);
    let mut glider = universe(&named("Life"), &near_the_end, Algorithm::Automatic);
    assert_eq!(glider.advance_to(&8000u32.into(), &Deadline::never()), Outcome::TooLarge);
    assert_eq!(glider.pattern().population(), 5u8.into());

    let mut wide = universe(&named("R9,C0,M1,S1..5,B3..4,NM"), &near_the_end, Algorithm::Automatic);
    assert_eq!(wide.advance_to(&1u8.into(), &Deadline::never()), Outcome::TooFar);
    assert_eq!(wide.pattern(), near_the_end);
}

#[test]
fn a_full_memory_leaves_an_exact_generation() {
    let (seeds, start) = (named("B2/S"), picture(ACORN));
    for algorithm in ALGORITHMS {
        let mut cramped =
            Universe::new(&seeds, start.clone(), BigUint::ZERO, Options { algorithm, memory_limit: 100_000 });
        assert_eq!(cramped.advance_to(&100_000u32.into(), &Deadline::never()), Outcome::OutOfMemory);
        let reached = cramped.generation().clone();
        assert!(reached > 50u8.into(), "{algorithm:?} gave up at {reached}");
        let mut roomy = universe(&seeds, &start, Algorithm::Tiles);
        assert_eq!(cramped.pattern(), run_to(&mut roomy, reached.clone()));
        cramped.set_options(Options { algorithm, ..Options::default() });
        assert_eq!(run_to(&mut cramped, &reached + 9u8), run_to(&mut roomy, &reached + 9u8));
    }
}

#[test]
fn a_repeating_bounded_grid_reaches_any_generation() {
    let torus = named("B3/S23:T14,22");
    let period = 4 * 7 * 22u32;
    let far = BigUint::from(10u8).pow(30) + 7u8;
    let expected = run_to(&mut universe(&torus, &picture(GLIDER), Algorithm::Tiles), &far % period);
    assert_eq!(run_to(&mut universe(&torus, &picture(GLIDER), Algorithm::Automatic), far), expected);
}

#[test]
fn sleeping_tiles_keep_their_phase() {
    let mut blinker = universe(&named("Life"), &picture("/ooo"), Algorithm::Tiles);
    let far = BigUint::from(10u8).pow(40);
    assert_eq!(run_to(&mut blinker, far.clone()), picture("/ooo"));
    assert_eq!(run_to(&mut blinker, &far + 1u8), picture(".o/.o/.o"));
    assert_eq!(run_to(&mut blinker, &far * 3u8), picture("/ooo"));
}

#[test]
fn an_irregular_tree_is_walked_instead_of_searched_for_a_circuit() {
    // Only state 1 counts as a neighbour, and each arrangement of those has its own answers.
    let (mut dice, states, mut text) = (Dice::new(1), 8, String::new());
    for arrangement in 0..256 {
        let answers = (0..states).map(|state| if arrangement + state == 0 { 0 } else { dice.between(0, states - 1) });
        text += &answers.fold("1".to_string(), |line, answer| format!("{line} {answer}"));
        text += "\n";
    }
    for (node, level) in (2..=9).flat_map(|level| vec![level; 512 >> level]).enumerate() {
        text += &format!("{level} {0} {1}{2}\n", 2 * node, 2 * node + 1, format!(" {}", 2 * node).repeat(6));
    }
    let tree = read_file(&format!("@RULE Odd\n@TREE\nnum_states=8\nnum_neighbors=8\nnum_nodes=511\n{text}")).unwrap();
    assert_eq!(kernel::for_family(&Family::Tree(tree)).traits().stride, 1, "a circuit has a longer stride");
    assert!(kernel::for_family(&named("WireWorld").family).traits().stride > 1);
}

#[test]
fn a_shifted_klein_bottle_joins_as_in_golly() {
    assert_eq!(named("B3/S23:K6*,4").grid.cell_at(-3, -3), Some((2, 1)));
    assert_eq!(named("B3/S23:K6*+1,4").grid.cell_at(-3, -3), Some((1, 1)));
    assert_eq!(named("B3/S23:K6,4*+1").grid.cell_at(-4, -2), Some((2, 0)));
}

#[test]
fn the_choice_of_engine_starts_over_with_a_new_pattern() {
    let far_apart = picture(GLIDER).overlaid(&moved(&picture(GLIDER), BigInt::from(1) << 100));
    let mut universe = universe(&named("Life"), &far_apart, Algorithm::Automatic);
    run_to(&mut universe, 4u8);
    assert_eq!(universe.algorithm(), Algorithm::HashLife);
    universe.replace(picture(ACORN), BigUint::ZERO);
    run_to(&mut universe, 1u8);
    assert_eq!(universe.algorithm(), Algorithm::Tiles);
}

#[test]
fn hashlife_goes_first_on_a_pattern_with_few_different_leaves_even_if_none_is_shared() {
    let first_engine = |place_in_leaf: &dyn Fn(i64) -> i64, target: u32| {
        let cell = |leaf| (leaf % 30 * 32 + place_in_leaf(leaf) % 32, leaf / 30 * 32 + place_in_leaf(leaf) / 32, 1);
        let pattern = Pattern::default().with_cells(&(0..900).map(cell).collect::<Vec<_>>());
        let mut universe = universe(&named("Life"), &pattern, Algorithm::Automatic);
        universe.advance_to(&target.into(), &Deadline::after_checks(0));
        (pattern.leaves_and_kinds(), universe.algorithm())
    };
    assert_eq!(first_engine(&|leaf| leaf % 101, 4096), ((900.0, 101), Algorithm::HashLife));
    assert_eq!(first_engine(&|leaf| leaf, 4096), ((900.0, 900), Algorithm::Tiles));
    // With only a third of them copies, the run must be long enough to pay for learning the others.
    assert_eq!(first_engine(&|leaf| leaf % 600, 4096), ((900.0, 600), Algorithm::HashLife));
    assert_eq!(first_engine(&|leaf| leaf % 600, 16), ((900.0, 600), Algorithm::Tiles));
}

#[test]
fn a_solid_block_gives_birth_exactly_as_far_out_as_the_count_allows() {
    let block = Pattern::default().with_cells(&(0..900).map(|at| (at % 30 - 3, at / 30 + 1, 1)).collect::<Vec<_>>());
    // At range 5, a cell that is d away from a long side sees 11 × (6 - d) live ones.
    for (least, distance) in [(1, 5), (11, 5), (12, 4), (33, 3), (34, 2), (55, 1), (56, 0)] {
        let rule = named(&format!("R5,C0,M1,S1..121,B{least}..120,NM"));
        let bounds = run_to(&mut universe(&rule, &block, Algorithm::Tiles), 1u8).bounds().unwrap().to_rect().unwrap();
        assert_eq!(bounds, block.bounds().unwrap().to_rect().unwrap().grown(distance), "B{least}");
    }
}

/// A turn on tiles is a power of two, so a glider can lie on few tiles at the end of each. That once looked as if the
/// pattern were settling, which put off HashLife for ever.
#[test]
fn a_glider_reaches_a_far_generation_wherever_it_lies_on_the_tiles() {
    for offset in 0..32 {
        let start = moved(&picture(GLIDER), offset.into());
        let mut universe = universe(&named("Life"), &start, Algorithm::Automatic);
        let outcome = universe.advance_to(&(1u64 << 62).into(), &Deadline::after_checks(50_000));
        assert_eq!(outcome, Outcome::Done, "from {offset}");
        assert_eq!(universe.pattern(), moved(&start, (1u64 << 60).into()));
    }
}
