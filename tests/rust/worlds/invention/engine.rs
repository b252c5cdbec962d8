use super::naive::{Naive, Thing};
use super::random::{self, MOVES, OTHER_ACTIONS};
use super::{invented, sketch};
use crate::tests::cells::seeds;
use crate::world::World;
use crate::world::invention::Invention;

fn things(world: &World) -> Vec<Thing> {
    let thing = |(x, y)| {
        let &[kind, _, low, high, a, b, c, d] = world.cell_bytes(x, y) else { panic!() };
        let age = world.generation() as u32 - u32::from_le_bytes([a, b, c, d]);
        Thing::new(kind, u16::from_le_bytes([low, high]).into(), age)
    };
    world.places().map(thing).collect()
}

fn any_invention(seed: u64) -> String {
    random::invention(seed, &[&MOVES[..], &OTHER_ACTIONS].concat())
}

#[test]
fn random_inventions_run_as_the_naive_interpreter_runs_them() {
    for seed in seeds(160) {
        let text = any_invention(seed);
        let (mut world, mut naive) = (invented(&text, seed), Naive::new(Invention::read(&text).unwrap(), seed));
        for step in 0..6 {
            assert!(things(&world).iter().eq(naive.things.values()), "seed {seed}, step {step}:\n{text}");
            for (kind, (name, count)) in world.measures().into_iter().enumerate() {
                assert_eq!(count as usize, world.places_of(kind as u8).len(), "{name}");
            }
            world.step();
            naive.step();
        }
    }
}

#[test]
fn movers_are_conserved_and_each_acts_exactly_once_in_a_step() {
    for seed in seeds(100) {
        let mut text = random::invention(seed, &MOVES);
        for kind in Invention::read(&text).unwrap().kinds {
            text += &format!("\n{} gains 100", kind.name);
        }
        let mut world = invented(&text, seed);
        let before = world.measures();
        assert_eq!(world.run(5).measures(), before);
        assert!(things(&world).iter().all(|thing| thing.energy / 100 == 5), "seed {seed}:\n{text}");
    }
}

#[test]
fn what_is_born_or_turned_first_acts_in_the_next_step() {
    for action in ["breeds", "turns a neighbouring ground into a", "turns any ground into a"] {
        let mut world = invented(&sketch("99 by 99", &format!("start 1 a in the middle; a {action}")), 3);
        assert_eq!(
            [1, 1].map(|steps| world.run(steps).measure("a") <= 2f64.powi(world.generation() as i32)),
            [true; 2]
        );
        assert!(world.measure("a") >= 2.0);
    }
    let mut world = invented(&sketch("9 by 9", "start 1 a; a becomes b; b gains 5"), 1);
    assert!(things(world.run(1)).contains(&Thing::new(2, 15, 0)));
}

/// In a crowd, a sweep in any fixed order would let whole queues move up at once in one direction.
#[test]
fn no_direction_is_favoured() {
    let crowds = [
        "start 70% a; start 200 b in the middle; a moves; b moves; b moves onto a, with chance 10%",
        "start 60% a; start 200 b in the middle; a moves towards a; b moves away from b onto ground or a",
        "start 200 b in the middle; b breeds",
        "start 100% a; start 200 b in the middle; a turns a neighbouring b into a, with chance 5%; b eats a; b breeds",
    ];
    for (crowd, neighbours) in crowds.iter().flat_map(|crowd| [(crowd, 4), (crowd, 8)]) {
        let drifts = (0..60).map(|seed| {
            let places =
                invented(&sketch("51 by 51", &format!("neighbours {neighbours}; {crowd}")), seed).run(12).places_of(2);
            let drift =
                |axis: fn(&(i64, i64)) -> i64| places.iter().map(axis).sum::<i64>() as f64 / places.len() as f64 - 25.0;
            [drift(|place| place.0), drift(|place| place.1)]
        });
        let drifts: Vec<_> = drifts.collect();
        for axis in 0..2 {
            let sum: f64 = drifts.iter().map(|drift| drift[axis]).sum();
            let spread = drifts.iter().map(|drift| drift[axis].powi(2)).sum::<f64>().sqrt();
            assert!(sum.abs() < 3.5 * spread, "{crowd} with {neighbours}: {sum} against {spread}");
        }
    }
}

#[test]
fn a_mover_sees_five_cells() {
    let gap_after = |verb: &str, gap: i32, seed| {
        let mut world = invented(&sketch("40 by 9", &format!("neighbours 4; a moves {verb} b")), seed);
        world.dab("a", 1, [20, 4]).dab("b", 1, [20 + gap, 4]).run(1);
        20 + i64::from(gap) - world.places_of(1)[0].0
    };
    assert!((0..20).all(|seed| gap_after("towards", 5, seed) == 4 && gap_after("away from", 5, seed) == 6));
    assert!((0..20).any(|seed| gap_after("towards", 6, seed) == 7));
}

#[test]
fn a_world_at_rest_never_changes_and_a_sentence_that_cannot_fire_never_does() {
    let (mut rests, mut obstacles) = (0, 0);
    for seed in seeds(300) {
        let mut world = invented(&any_invention(seed * 8 + 1), seed);
        let dead: Vec<_> = world.run(4).review().into_iter().map(|review| review.1).collect();
        let (is_at_rest, kinds) = (world.is_at_rest(), world.picture_of_kinds());
        // Long enough for the first four steps to be forgotten.
        for (obstacle, (firings, _)) in
            dead.iter().zip(world.run(10).review()).filter(|(obstacle, _)| obstacle.is_some())
        {
            assert_eq!(firings, Some(0.0), "seed {seed}: {obstacle:?}");
            obstacles += 1;
        }
        assert!(!is_at_rest || world.picture_of_kinds() == kinds, "seed {seed}");
        rests += u32::from(is_at_rest);
    }
    assert!(rests > 10 && obstacles > 100, "{rests} {obstacles}");
}

impl World {
    fn picture_of_kinds(&self) -> Vec<(u8, u32)> {
        things(self).iter().map(|thing| (thing.kind, thing.energy)).collect()
    }
}

#[test]
fn each_reason_why_a_sentence_cannot_fire_is_named() {
    for (sentences, reason) in [
        ("a moves, with chance 0%", "chance is 0"),
        ("neighbours 4; a breeds if at least 5 neighbours are a", "only 4 neighbours"),
        ("a breeds if age is at least 5 and age is at most 4", "cannot all hold"),
        ("a breeds if at least 5 neighbours are a and at least 4 neighbours are ground", "cannot all hold"),
        ("a breeds if exactly 2 neighbours are a and at most 1 neighbour is a or b", "cannot all hold"),
        ("b becomes c; c moves", "nothing makes"),
        ("a eats c", "nothing makes"),
        ("a loses 1; a breeds if energy is at least 11", "so much energy"),
        ("a becomes b if age is at least 2; a becomes c if age is at least 3", "sentence 1 always comes first"),
        ("a becomes b, with chance 99%; a becomes c", ""),
        ("a becomes b; b turns any a into c; c gains 1; c moves if energy is at least 999", ""),
    ] {
        let review = invented(&sketch("9 by 9", &format!("start 9 a; {sentences}")), 1).review();
        let obstacle = review.last().unwrap().1.as_ref().map(ToString::to_string).unwrap_or_default();
        assert!(obstacle.contains(reason) && obstacle.is_empty() == reason.is_empty(), "{sentences}: {obstacle}");
    }
}
