use super::{mean, open};

/// The share who never hear, for each of some seeds.
fn never_hear(far_contacts: f64, seeds: u64) -> Vec<f64> {
    let share = |seed| {
        let mut world = open("rumour", seed, &format!("width=200 height=200 farContacts={far_contacts}"));
        while world.run(10).measure("spreading") > 0.0 {}
        world.measure("unaware") / 40_000.0
    };
    (0..seeds).map(share).collect()
}

#[test]
fn well_mixed_it_reaches_sudburys_limit() {
    assert!((mean(never_hear(1.0, 20)) - 0.2032).abs() < 0.002);
}

#[test]
fn fewer_far_contacts_leave_more_unaware() {
    assert!((mean(never_hear(0.3, 10)) - 0.23).abs() < 0.01);
    let local = never_hear(0.0, 40);
    assert!(local.iter().all(|&share| share > 0.9 && share < 1.0), "{local:?}");
}

#[test]
fn the_three_counts_always_sum_to_the_crowd() {
    let mut world = open("rumour", 4, "width=50 height=40 farContacts=0.2");
    world.run(5).dab("Wall", 9, [25, 20]).run(5).dab("Sceptic", 9, [5, 5]).run(5).dab("Eraser", 20, [30, 20]);
    world.dab("Spreader", 7, [25, 20]).run(40);
    let [unaware, spreading, stifled] = ["unaware", "spreading", "stifled"].map(|name| world.series(name));
    assert!((0..=55).all(|at| unaware[at] + spreading[at] + stifled[at] == 2000.0));
    let count = |words: &str| world.places().filter(|&(x, y)| world.words_for(x, y) == words).count() as f64;
    assert_eq!([count("Has not heard"), count("Spreading it")], [unaware[55], spreading[55]]);
}

#[test]
fn only_far_contacts_cross_a_wall_or_a_line_of_sceptics() {
    for (barrier, far_contacts) in [("Wall", "0"), ("Sceptic", "0"), ("Wall", "0.2")] {
        let mut world = open("rumour", 1, "width=40 height=40 spreaders=0");
        world.set("farContacts", far_contacts).paint("Spreader", 9, [14, 0], [14, 39]).paint(
            barrier,
            1,
            [20, 0],
            [20, 39],
        );
        let beyond = world.run(100).pattern().inside(&crate::pattern::Rect { x: 21, y: 0, width: 19, height: 40 });
        assert_eq!(beyond.is_empty(), far_contacts == "0");
    }
}
