//! A slow step is resumed against a deadline.

use super::random::any_invention;
use super::{invented, sketch};
use crate::clock::Deadline;
use crate::engine::Options;
use crate::sim::{Edit, Moment, Sim};
use crate::tests::cells::seeds;
use crate::world::{self, Laws, SlowStep};
use std::rc::Rc;

#[test]
fn a_step_in_slices_gives_what_a_step_in_one_go_gives() {
    let mut pauses = 0;
    for seed in seeds(40) {
        let mut whole = invented(&any_invention(seed * 4), seed);
        let mut sliced = Rc::new(whole.clone());
        let Laws::Invented(laws) = whole.laws.clone() else { panic!() };
        for _ in 0..3 {
            let mut step = SlowStep::new(&sliced, laws.clone());
            while let Some(unfinished) = step.resume(&mut sliced, &Deadline::after_checks(seed % 3)) {
                step = unfinished;
                pauses += 1;
            }
            assert!(sliced.encode(true) == whole.run(1).encode(true), "seed {seed}");
        }
    }
    assert!(pauses > 200, "{pauses}");
}

#[test]
fn a_slow_world_stays_whole_until_its_step_is_done_and_an_edit_begins_the_step_again() {
    let text = sketch("256 by 256", &format!("start 80% a; start 1% b{}", "; a moves towards b".repeat(8)));
    let mut expected = invented(&text, 1);
    let mut sim = Sim::new(Moment::World(Rc::new(expected.clone())), Options::default());
    let slice = |sim: &mut Sim| sim.advance_to(&1u32.into(), &Deadline::after_checks(0)).unwrap();
    for _ in 0..20 {
        slice(&mut sim);
    }
    assert!(sim.generation() == 0u32.into() && sim.world().unwrap().squares() == expected.squares());
    let edit = world::Edit::Paint(world::Stroke { brush: 2, size: 9, from: [9, 9], to: [99, 99] });
    expected.edit(&edit).and_then(|_| sim.apply(&Edit::World(edit))).unwrap();
    let mut slices = 0;
    while sim.generation() == 0u32.into() {
        slice(&mut sim);
        slices += 1;
    }
    // No slice takes more than 512 turns.
    assert!(slices >= expected.measure("a") as usize / 512, "{slices}");
    assert!(sim.world().unwrap().encode(true) == expected.run(1).encode(true));
}
