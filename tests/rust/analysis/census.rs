use super::{PULSAR, R_PENTOMINO, SPACESHIP, after, counted, counts, read};
use crate::pattern::Pattern;
use crate::rule::Rule;

#[test]
fn the_r_pentomino_leaves_its_known_ash() {
    let (rule, pattern) = read("Life", R_PENTOMINO);
    let pattern = after(&rule, &pattern, 1103);
    let ash =
        [("xp2_7", 4), ("xq4_153", 6), ("xs4_33", 8), ("xs5_253", 1), ("xs6_356", 1), ("xs6_696", 4), ("xs7_2596", 1)];
    assert_eq!(counted((rule, pattern)), (counts(&ash), 0));
}

#[test]
fn a_census_parts_neighbours_and_joins_what_belongs_together() {
    let (rule, mut pattern) = (Rule::life(), Pattern::default());
    let pieces = [
        ("2ob2o$2ob2o!", 0),
        (PULSAR, 40),
        ("xs6_39c", 80),
        ("xp15_4r4z4r4", 120),
        (SPACESHIP, 180),
        (R_PENTOMINO, 220),
    ];
    for (source, x) in pieces {
        pattern = pattern.overlaid(&read("Life", source).1.translated(&x.into(), &0.into()).unwrap());
    }
    let objects = [("xp15_4r4z4r4", 1), (PULSAR, 1), ("xq4_6frc", 1), ("xs4_33", 2), ("xs6_39c", 1)];
    assert_eq!(counted((rule, pattern)), (counts(&objects), 5));
    let disturbed = read("B2/S013V", "xp4_1c1");
    for phase in 0..4 {
        let cells = after(&disturbed.0, &disturbed.1, phase);
        assert_eq!(counted((disturbed.0.clone(), cells)), (counts(&[("xp4_1c1", 1)]), 0));
    }
    let torus = read("B3/S23:T10,10", "x = 10, y = 10\no8bo9$o8bo!");
    assert_eq!(counted(torus), (counts(&[("xs4_33", 1)]), 0));
}
