use super::{mean, open};
use crate::tests::cells::{Cells, cells_of};

const PLAIN: &str = "width=37 height=23 water=0 desert=0 rock=0";

#[test]
fn on_plain_ground_it_is_life_cell_for_cell() {
    for (seed, rule) in (0..).zip(["B3/S23", "B36/S23", "B2/S", "B3678/S34678", "B1357/S02468", "B0123/S018"]) {
        let (birth, survival) = rule.split_once('/').unwrap();
        let mut world = open("habitat", seed, &format!("{PLAIN} rule={rule}"));
        let mut cells = cells_of(&world.pattern());
        assert!(cells.len() > 200);
        for _ in 0..60 {
            let lives = |&(x, y): &(i64, i64)| {
                let count = (0..9).filter(|i| *i != 4 && cells.contains_key(&(x + i % 3 - 1, y + i / 3 - 1))).count();
                (if cells.contains_key(&(x, y)) { survival } else { birth }).contains(&count.to_string())
            };
            cells = world.places().filter(lives).map(|place| (place, 1)).collect::<Cells>();
            assert_eq!(cells_of(&world.run(1).pattern()), cells, "{rule}");
        }
    }
}

#[test]
fn life_is_denser_near_water_and_thinner_in_the_desert() {
    let worlds: Vec<_> = (0..12).map(|seed| open("habitat", seed, "").run(150).clone()).collect();
    let density = |name| mean(worlds.iter().map(|world| world.measure(name)));
    assert!(density("densityNearWater") > 2.0 * density("densityAwayFromWater"));
    assert!(density("densityInDesert") < 0.5 * density("densityAwayFromWater"));
}

#[test]
fn food_saves_a_dying_cell_once_and_is_not_spent_on_others() {
    let mut world = open("habitat", 0, &format!("{PLAIN} density=0"));
    world.dab("Living cells", 1, [5, 5]).dab("Food", 1, [5, 5]);
    for block in [[20, 10], [21, 10], [20, 11], [21, 11]] {
        world.dab("Living cells", 1, block).dab("Food", 1, block);
    }
    world.run(2);
    assert_eq!(world.series("population"), [5.0, 5.0, 4.0]);
    assert_eq!(world.series("food"), [5.0, 4.0, 4.0]);
}

#[test]
fn rock_is_always_dead_and_a_spring_always_alive() {
    let mut world = open("habitat", 3, &format!("{PLAIN} rule=B1/S desertHarm=1"));
    world.dab("Rock", 1, [8, 8]).dab("Spring", 1, [9, 8]).dab("Desert", 1, [9, 8]).dab("Living cells", 1, [8, 8]);
    for _ in 0..50 {
        let pattern = world.run(1).pattern();
        assert_eq!([pattern.get(8, 8), pattern.get(9, 8)], [0, 1]);
    }
}

#[test]
fn water_helps_exactly_as_far_as_its_reach() {
    let mut world = open("habitat", 0, &format!("{PLAIN} density=0 waterHelp=1 waterReach=4"));
    world.dab("Water", 1, [10, 10]).dab("Living cells", 1, [14, 10]).dab("Living cells", 1, [5, 10]);
    assert_eq!(cells_of(&world.run(9).pattern()), Cells::from([((14, 10), 1)]));
    assert_eq!(world.words_for(14, 10), "A living cell; Plain ground; Near water");
}
